"""How a round proceeds."""

from game.model import events as ev
from game.model import outcomes
from game.model.cards import ACE, Card
from game.model.drawing import CardSource
from game.model.errors import IllegalMove
from game.model.hands import NO_CARDS, Hand, is_natural, may_be_natural, total_after, total_of
from game.model.in_play import HandInPlay, SpotInPlay
from game.model.legality import insurance_stake, is_free, move_refusal, second_stake
from game.model.money import Cents
from game.model.moves import HIT, STAND, Move
from game.model.phase import BETTING, INSURANCE, PLAYING, SURRENDER
from game.model.round import Round
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.side_bets import SIDE_BETS
from game.model.spots import Spots, seats_of

_Outcomes = dict[HandInPlay, outcomes.Outcome | None]


class Croupier:
    """Runs one round, and adds what happens to `events`.

    After the deal and after each move, someone must decide or the round is settled.
    """

    def __init__(
        self, rules: Rules, bankroll: Cents, cards: CardSource, events: list[ev.Event]
    ) -> None:
        self.rules = rules
        self.bankroll = bankroll
        self.cards = cards
        self.events = events
        self.spots: list[SpotInPlay] = []
        self.dealer: tuple[Card, ...] = ()
        self.dealer_total = NO_CARDS  # of the face-up cards
        self.phase = BETTING
        self.at = 0
        self.turn = 0

    def resume(self, state: Round) -> None:
        """Take up an open round where it was left, in place of a deal."""
        self.spots = list(map(SpotInPlay, state.spots))
        self.dealer = state.dealer
        self.dealer_total = total_of(state.dealer[: self.rules.cards_shown])
        self.phase, self.at, self.turn = state.phase, state.at, state.turn

    def frozen(self, shoe: Shoe) -> Round:
        """Return the round as it stands now. Later moves do not change it."""
        spots = tuple(map(SpotInPlay.frozen, self.spots))
        return Round(
            self.rules, shoe, self.bankroll, spots, self.dealer, self.phase, self.at, self.turn
        )

    def deal(self, spots: Spots) -> None:
        """Deal to these spots, whose bets must be legal."""
        seats = seats_of(spots)
        for wagers in spots:
            spot = SpotInPlay(wagers)
            self.spots.append(spot)
            self._pay(spot, -spot.bet)
            self.events.append(ev.BetPlaced(_shown(spot, spot.bet), spot.seat, seats))
            for key, stake in spot.side_bets:
                self._pay(spot, -stake)
                self.events.append(ev.SideBetPlaced(key, stake, spot.seat))
        for spot in self.spots:
            self._deal_to(spot)
        self._deal_dealer()
        for spot in self.spots:
            self._deal_to(spot)
        if self.rules.game.shows_both:
            self._deal_dealer()
        elif self.rules.peeks:
            self.dealer += (self.cards.draw(for_dealer=True, hit=False),)
            self.events.append(ev.HoleDealt())
        if self.rules.side_bets:
            for spot in self.spots:
                self._settle_side_bets(spot)
        self._offer_surrender(0)

    def play(self, move: Move) -> None:
        """Make one move. Raises IllegalMove, and then changes nothing."""
        refusal = move_refusal(self, move)
        if refusal:
            raise IllegalMove(refusal)
        if self.phase is PLAYING:
            self._play_hand(move)
        elif self.phase is INSURANCE:
            self._answer_insurance(move)
        else:
            self._answer_surrender(move)

    def _pay(self, spot: SpotInPlay, amount: Cents) -> None:
        """Give money to a spot's owner, or take it if the amount is negative."""
        if spot.is_players:
            self.bankroll += amount
        else:
            spot.chips += amount

    def _settle_side_bets(self, spot: SpotInPlay) -> None:
        for key, stake in spot.side_bets:
            made, net = SIDE_BETS[key].settle(stake, (*spot.hands[0].cards, self.dealer[0]))
            spot.side_net += net
            self._pay(spot, stake + net)
            self.events.append(ev.SideBetSettled(key, stake, net, made, spot.seat))

    def _offer_surrender(self, first: int) -> None:
        if self.rules.asks_about_surrender(self.dealer[0].value):
            for at, spot in enumerate(self.spots[first:], first):
                if not spot.hands[0].natural:
                    self.phase, self.at = SURRENDER, at
                    self.events.append(ev.SurrenderOffered(spot.hands[0].total, spot.seat))
                    return
        self._offer_insurance(0)

    def _answer_surrender(self, move: Move) -> None:
        spot = self.spots[self.at]
        if move is Move.SURRENDER:
            self._surrender(spot)
        else:
            spot.played_on = True
            self.events.append(ev.SurrenderDeclined(spot.seat))
        self._offer_surrender(self.at + 1)

    def _surrender(self, spot: SpotInPlay) -> None:
        hand = spot.hands[self.turn]
        hand.surrendered = True
        self.events.append(ev.Surrendered(self.turn, spot.seat, hand.doubled))

    def _offer_insurance(self, first: int) -> None:
        if self.rules.insurance and self.dealer[0].rank == ACE:
            for at, spot in enumerate(self.spots[first:], first):
                if insurance_stake(spot.bet) and outcomes.is_insurable(self.rules, spot.hands[0]):
                    self.phase, self.at = INSURANCE, at
                    stake, even_money = self._insurance_terms(spot)
                    self.events.append(
                        ev.InsuranceOffered(_shown(spot, stake), even_money, spot.seat)
                    )
                    return
        self._open_play()

    def _answer_insurance(self, move: Move) -> None:
        spot = self.spots[self.at]
        if move is Move.INSURE:
            spot.insurance, even_money = self._insurance_terms(spot)
            self._pay(spot, -spot.insurance)
            self.events.append(ev.Insured(_shown(spot, spot.insurance), even_money, spot.seat))
        else:
            self.events.append(ev.InsuranceDeclined(spot.seat))
        self._offer_insurance(self.at + 1)

    def _insurance_terms(self, spot: SpotInPlay) -> tuple[Cents, bool]:
        """The stake that insures this spot, and whether taking it is even money."""
        stake = insurance_stake(spot.bet)
        return stake, outcomes.is_even_money(self.rules, spot.hands[0], stake)

    def _open_play(self) -> None:
        self.phase = PLAYING
        may_peek = self.rules.peeks and may_be_natural(self.dealer[0].value)
        if may_peek and not all(spot.hands[0].surrendered for spot in self.spots):
            if not self.rules.game.shows_both:
                self.events.append(ev.Peeked())
            if is_natural(self.dealer):
                self._finish()
                return
            self._settle_open_insurance()
        self._next_spot(0)

    def _next_spot(self, first: int) -> None:
        for at in range(first, len(self.spots)):
            spot = self.spots[at]
            if not (spot.hands[0].natural or spot.hands[0].surrendered):
                self.at, self.turn = at, 0
                self._start_turn(spot)
                return
        self._finish()

    def _start_turn(self, spot: SpotInPlay) -> None:
        total, shown = spot.hands[self.turn].total, self.rules.cards_shown
        self.events.append(ev.TurnStarted(self.turn, total, self.dealer_total, spot.seat, shown))

    def _play_hand(self, move: Move) -> None:
        spot, index = self.spots[self.at], self.turn
        hand = spot.hands[index]
        if move is HIT:
            self._deal_to(spot, move)
            if self.rules.hand_ends(len(hand.cards), hand.total):
                self._next_hand(spot)
        elif move is STAND:
            self.events.append(ev.Stood(index, hand.total, spot.seat))
            self._next_hand(spot)
        elif move is Move.DOUBLE:
            self._double(spot, hand)
        elif move is Move.SPLIT:
            self._split(spot, hand)
        else:
            self._surrender(spot)
            self._next_hand(spot)

    def _double(self, spot: SpotInPlay, hand: HandInPlay) -> None:
        is_token = is_free(self.rules, hand, Move.DOUBLE)
        money, free = (0, spot.bet) if is_token else (second_stake(self), 0)
        self._pay(spot, -money)
        self.events.append(ev.Doubled(self.turn, _shown(spot, money), spot.seat, free))
        hand.stake, hand.free, hand.doubled = hand.stake + money, hand.free + free, True
        self._deal_to(spot, Move.DOUBLE)
        if self.rules.has_rescue and not self.rules.hand_ends(len(hand.cards), hand.total):
            self._start_turn(spot)
        else:
            self._next_hand(spot)

    def _split(self, spot: SpotInPlay, hand: HandInPlay) -> None:
        money, free = (0, spot.bet) if is_free(self.rules, hand, Move.SPLIT) else (spot.bet, 0)
        self._pay(spot, -money)
        halves = (
            Hand(hand.cards[:1], hand.stake, split=True, free=hand.free),
            Hand(hand.cards[1:], money, split=True, free=free),
        )
        spot.hands[self.turn : self.turn + 1] = map(HandInPlay.of, halves)
        self.events.append(ev.Split(self.turn, _shown(spot, money), spot.seat, free))
        self._start_split_hand(spot)

    def _start_split_hand(self, spot: SpotInPlay) -> None:
        self.events.append(ev.SplitHandStarted(self.turn, spot.seat))
        self._deal_to(spot)
        hand = spot.hands[self.turn]
        gets_one_card = hand.split_ace and not self.rules.hit_split_aces
        has_no_move = gets_one_card and move_refusal(self, Move.SPLIT)
        if has_no_move or self.rules.hand_ends(len(hand.cards), hand.total):
            self._next_hand(spot)
        else:
            self._start_turn(spot)

    def _next_hand(self, spot: SpotInPlay) -> None:
        if self.turn + 1 < len(spot.hands):
            self.turn += 1
            self._start_split_hand(spot)
        else:
            self._next_spot(self.at + 1)

    def _deal_to(self, spot: SpotInPlay, move: Move | None = None) -> None:
        card = self.cards.draw(for_dealer=False, hit=move is HIT)
        hand = spot.hands[self.turn]
        hand.take(card)
        self.events.append(ev.PlayerDealt(self.turn, card, hand.total, move, spot.seat))

    def _deal_dealer(self) -> None:
        hit = len(self.dealer) >= 2
        card = self.cards.draw(for_dealer=True, hit=hit)
        self.dealer += (card,)
        self.dealer_total = total_after(self.dealer_total, card)
        self.events.append(ev.DealerDealt(card, self.dealer_total, hit))

    def _settle_open_insurance(self) -> None:
        for spot in self.spots:
            if spot.insurance and not spot.is_secret:
                self._settle_insurance(spot)

    def _settle_insurance(self, spot: SpotInPlay) -> None:
        net = outcomes.insurance_net(spot.insurance, self.dealer)
        self._pay(spot, spot.insurance + net)
        self.events.append(ev.InsuranceSettled(spot.insurance, net, spot.seat))

    def _show_secret(self, spot: SpotInPlay) -> None:
        stakes = tuple(hand.stake for hand in spot.hands)
        self.events.append(ev.SecretShown(stakes, spot.insurance, spot.seat))
        if spot.insurance:
            self._settle_insurance(spot)

    def _show_second_card(self) -> None:
        if self.rules.game.shows_both:
            return
        if self.rules.peeks:
            self.dealer_total = total_after(self.dealer_total, self.dealer[1])
            self.events.append(ev.HoleRevealed(self.dealer[1], self.dealer_total))
        elif any(map(self._needs_second_card, self.spots)):
            self._deal_dealer()
        if not self.rules.peeks or is_natural(self.dealer):
            self._settle_open_insurance()  # otherwise it was lost at the peek

    def _needs_second_card(self, spot: SpotInPlay) -> bool:
        if spot.insurance:
            return True
        up = self.dealer[0].value
        return outcomes.depends_on_second_card(self.rules, spot.bet, spot.hands, up)

    def _finish(self) -> None:
        self._show_second_card()
        decided = self._outcomes_before_dealer_draws()
        if None in decided.values():
            while self.rules.dealer_hits(len(self.dealer), self.dealer_total):
                self._deal_dealer()
        for spot in self.spots:
            if spot.is_secret:
                self._show_secret(spot)
        round_net = 0
        own_spots = []
        for at, spot in enumerate(self.spots):
            net = self._settle_hands(spot, decided) + spot.side_net
            if spot.insurance:
                net += outcomes.insurance_net(spot.insurance, self.dealer)
            if spot.is_players:
                round_net += net
                own_spots.append(at)
        self.events.append(ev.RoundSettled(round_net, self.bankroll))
        self.phase, self.at, self.turn = BETTING, own_spots[0] if own_spots else 0, 0

    def _outcomes_before_dealer_draws(self) -> _Outcomes:
        decided = {}
        for spot in self.spots:
            for hand in spot.hands:
                decided[hand] = outcomes.outcome_before_dealer_draws(self.rules, hand, self.dealer)
        return decided

    def _settle_hands(self, spot: SpotInPlay, decided: _Outcomes) -> Cents:
        rules, dealer, spot_net = self.rules, self.dealer, 0
        for index, hand in enumerate(spot.hands):
            outcome = decided[hand] or outcomes.showdown(
                rules, hand.total.points, len(dealer), self.dealer_total
            )
            outcome, net = outcomes.settle(rules, outcome, hand, index, spot.bet, dealer)
            spot_net += net
            self._pay(spot, hand.stake + net)
            self.events.append(
                ev.HandSettled(
                    index,
                    outcome,
                    hand.stake,
                    net,
                    hand.total,
                    self.dealer_total,
                    hand.split,
                    spot.seat,
                    hand.free,
                    outcomes.bonus_of(rules, outcome, hand) if rules.game.bonuses else None,
                )
            )
        return spot_net


def _shown(spot: SpotInPlay, stake: Cents) -> Cents:
    """A stake as an event tells of it."""
    return ev.SECRET if spot.is_secret else stake
