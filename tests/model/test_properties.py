from collections import Counter

from hypothesis import given

from game.model import events as ev
from tests.model.random_play import games
from tests.model.rounds import cards_shown, only, quick


def points(cards):
    low = sum(min(card.rank, 10) for card in cards)
    return low + 10 if low <= 11 and any(card.rank == 1 for card in cards) else low


def spanish_21_pays(cards):
    """In halves of the stake."""
    suits = {card.suit for card in cards}
    if sorted(card.rank for card in cards) in ([6, 7, 8], [7, 7, 7]):
        return 6 if suits == {"S"} else 4 if len(suits) == 1 else 3
    return 6 if len(cards) >= 7 else {5: 3, 6: 4}.get(len(cards), 2)


def net_by_the_rules(rules, hand, dealer):
    """Worked out from the cards on the table, apart from the model's own settlement."""
    mine, theirs, stake, game = points(hand.cards), points(dealer), hand.stake, rules.game.key
    natural = (mine, len(hand.cards), hand.split) == (21, 2, False)
    dealer_natural = (theirs, len(dealer)) == (21, 2)
    if hand.surrendered:
        return stake // 2 - stake
    if natural and (game in ("spanish", "exposure") or not dealer_natural):
        return stake * rules.blackjack.won // rules.blackjack.staked
    if dealer_natural or mine > 21:
        return 0 if natural else -stake
    if (game, mine) == ("spanish", 21):
        return stake if hand.doubled else stake * spanish_21_pays(hand.cards) // 2
    if (game, theirs) == ("free-bet", 22):
        return 0
    has_charlie = len(hand.cards) == 5 and rules.charlie != "no"
    if theirs <= 21 and not has_charlie and len(dealer) == 5 and rules.charlie == "both":
        return -stake
    assert theirs >= 17 or has_charlie
    if theirs > 21 or has_charlie or mine > theirs:
        return stake + hand.free
    return -stake if mine < theirs or game == "exposure" else 0


def side_bet_pays(key, cards):
    ranks, suits = sorted(card.rank for card in cards), "".join(sorted(card.suit for card in cards))
    if key == "pairs":
        colours = 25 if suits[0] == suits[1] else 12 if suits in ("CS", "DH") else 6
        return colours if ranks[0] == ranks[1] else -1
    is_flush = len(set(suits)) == 1
    if len(set(ranks)) == 1:
        return 100 if is_flush else 30
    if ranks in ([ranks[0], ranks[0] + 1, ranks[0] + 2], [1, 12, 13]):
        return 40 if is_flush else 10
    return 5 if is_flush else -1


def net_of_a_spot(rules, spot, dealer, events):
    has_natural = (points(dealer), len(dealer)) == (21, 2)
    net = sum(net_by_the_rules(rules, hand, dealer) for hand in spot.hands)
    if has_natural and rules.hole_card == "obo":
        net = max(net, -spot.bet)
    if any(isinstance(event, ev.Insured) for event in events):
        net += spot.bet // 2 * (2 if has_natural else -1)
    first = [event.card for event in events if isinstance(event, ev.PlayerDealt)][:2]
    for key, stake in spot.side_bets:
        net += stake * side_bet_pays(key, first if key == "pairs" else [*first, dealer[0]])
    return net


@quick
@given(games)
def test_money_is_conserved_at_every_seat_and_follows_the_cards(game):
    for before, events, after in game.rounds():
        own = 0
        for placed, spot in zip(game.bets, after.spots, strict=True):
            here = [event for event in events if getattr(event, "seat", None) == spot.seat]
            net = net_of_a_spot(game.rules, spot, after.dealer, here)
            extra_stakes = sum(isinstance(event, ev.Doubled | ev.Split) for event in here)
            tokens = sum(hand.free for hand in spot.hands)
            assert sum(h.stake for h in spot.hands) + tokens == placed.bet * (1 + extra_stakes)
            assert not tokens or game.rules.game.key == "free-bet"
            assert sum(getattr(event, "net", 0) for event in here) == net
            if spot.seat.is_players:
                own += net
            else:
                assert spot.chips == placed.chips + net >= 0
        settled = only(ev.RoundSettled, events)
        assert settled.net == own
        assert after.bankroll == settled.bankroll == before.bankroll + own >= 0
        assert type(after.bankroll) is int


@quick
@given(games)
def test_no_card_is_in_two_places(game):
    since_the_shuffle = Counter()
    for before, events, after in game.rounds():
        hands = [hand for spot in after.spots for hand in spot.hands]
        on_table = Counter([*(card for hand in hands for card in hand.cards), *after.dealer])
        assert on_table == Counter(cards_shown(events))
        shuffled = any(isinstance(event, ev.Shuffled | ev.DiscardsShuffled) for event in events)
        if shuffled or not before.hands or game.pair_rich:  # practice cards may be discards
            since_the_shuffle.clear()
        since_the_shuffle += on_table
        assert game.rules.game.key != "spanish" or all(card.rank != 10 for card in on_table)
        assert max(since_the_shuffle.values()) <= game.rules.decks


@quick
@given(games)
def test_every_round_ends_with_whole_hands(game):
    rules = game.rules
    for _, events, after in game.rounds():
        assert isinstance(events[-1], ev.RoundSettled)
        assert after.moves == ()
        assert all(1 <= len(spot.hands) <= rules.max_hands for spot in after.spots)
        for hand in (hand for spot in after.spots for hand in spot.hands):
            assert 2 <= len(hand.cards) <= (21 if rules.charlie == "no" else 5)
            assert len(hand.cards) == 2 or not hand.split_ace or rules.hit_split_aces
        assert len(after.dealer) >= (2 if rules.hole_card == "peek" else 1)
        assert len(after.dealer) <= 5 or rules.charlie != "both"
