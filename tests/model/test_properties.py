from collections import Counter

from hypothesis import given

from game.model import events as ev
from tests.model.random_play import games
from tests.model.rounds import cards_shown, only, quick


def points(cards):
    low = sum(min(card.rank, 10) for card in cards)
    return low + 10 if low <= 11 and any(card.rank == 1 for card in cards) else low


def net_by_the_rules(rules, hand, dealer):
    """Worked out from the cards on the table, apart from the model's own settlement."""
    mine, theirs, stake = points(hand.cards), points(dealer), hand.stake
    natural = (mine, len(hand.cards), hand.split) == (21, 2, False)
    if hand.surrendered:
        return stake // 2 - stake
    if (theirs, len(dealer)) == (21, 2):
        return 0 if natural else -stake
    if natural:
        return stake * rules.blackjack.won // rules.blackjack.staked
    if mine > 21:
        return -stake
    if theirs > 21 or (len(hand.cards) == 5 and rules.charlie != "no"):
        return stake
    if len(dealer) == 5 and rules.charlie == "both":
        return -stake
    assert theirs >= 17
    return stake * ((mine > theirs) - (mine < theirs))


@quick
@given(games)
def test_money_is_conserved_and_follows_the_cards(game):
    for before, events, after in game.rounds():
        bet = only(ev.BetPlaced, events).stake
        net = sum(net_by_the_rules(game.rules, hand, after.dealer) for hand in after.hands)
        if any(isinstance(event, ev.Insured) for event in events):
            net += bet // 2 * (2 if points(after.dealer[:2]) == 21 else -1)
        extra_stakes = sum(isinstance(event, ev.Doubled | ev.Split) for event in events)
        assert sum(hand.stake for hand in after.hands) == bet * (1 + extra_stakes)
        paid = [e.net for e in events if isinstance(e, ev.HandSettled | ev.InsuranceSettled)]
        settled = only(ev.RoundSettled, events)
        assert settled.net == sum(paid) == net
        assert after.bankroll == settled.bankroll == before.bankroll + net >= 0
        assert type(after.bankroll) is int


@quick
@given(games)
def test_no_card_is_in_two_places(game):
    since_the_shuffle = Counter()
    for before, events, after in game.rounds():
        on_table = Counter([*(card for hand in after.hands for card in hand.cards), *after.dealer])
        assert on_table == Counter(cards_shown(events))
        shuffled = any(isinstance(event, ev.Shuffled | ev.DiscardsShuffled) for event in events)
        if shuffled or not before.hands or game.pair_rich:  # practice cards may be discards
            since_the_shuffle.clear()
        since_the_shuffle += on_table
        assert max(since_the_shuffle.values()) <= game.rules.decks


@quick
@given(games)
def test_every_round_ends_with_whole_hands(game):
    rules = game.rules
    for _, events, after in game.rounds():
        assert isinstance(events[-1], ev.RoundSettled)
        assert after.moves == ()
        assert 1 <= len(after.hands) <= rules.max_hands
        for hand in after.hands:
            assert 2 <= len(hand.cards) <= (21 if rules.charlie == "no" else 5)
            assert len(hand.cards) == 2 or not (hand.split and hand.cards[0].rank == 1)
        assert len(after.dealer) >= (2 if rules.hole_card else 1)
        assert len(after.dealer) <= 5 or rules.charlie != "both"
