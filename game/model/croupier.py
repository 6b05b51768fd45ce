"""How a round proceeds."""

from collections.abc import Iterator

from game.model import events as ev
from game.model import outcomes
from game.model.cards import ACE, Card
from game.model.hands import Hand, Total, is_natural, may_be_natural, total_of
from game.model.legality import insurance_stake, move_refusal
from game.model.money import Cents
from game.model.moves import Move
from game.model.phase import Phase
from game.model.round import Round
from game.model.side_bets import SIDE_BETS
from game.model.spots import Spot


class _Draft:
    """A copy of a spot that can be changed while a step is worked out."""

    def __init__(self, spot: Spot) -> None:
        self.seat, self.bet, self.side_bets, self.chips = spot[:4]
        self.hands = list(spot.hands)
        self.insurance, self.side_net, self.played_on = spot[5:]
        self.is_players = spot.seat.is_players

    def finished(self) -> Spot:
        wagers = self.seat, self.bet, self.side_bets, self.chips
        return Spot(*wagers, tuple(self.hands), self.insurance, self.side_net, self.played_on)


class Croupier:
    """Works on a scratch copy of a round until someone must decide or it is settled."""

    def __init__(self, before: Round) -> None:
        self.rules = before.rules
        self.shoe = before.shoe
        self.position = before.shoe.position  # runs ahead of the shoe's own
        self.bankroll = before.bankroll
        self.spots = list(map(_Draft, before.spots))
        self.dealer = before.dealer
        self.phase = before.phase
        self.at = before.at
        self.turn = before.turn
        self.events: list[ev.Event] = []

    def step(self) -> tuple[Round, ev.Events]:
        spots, shoe = tuple(map(_Draft.finished, self.spots)), self.shoe.at(self.position)
        state = self.rules, shoe, self.bankroll, spots, self.dealer, self.phase, self.at, self.turn
        return Round._make(state), tuple(self.events)

    def deal(self) -> None:
        seats = tuple([spot.seat for spot in self.spots])
        for spot in self.spots:
            self._pay(spot, -spot.bet)
            spot.hands.append(Hand((), spot.bet))
            self.events.append(ev.BetPlaced(spot.bet, spot.seat, seats))
            for key, stake in spot.side_bets:
                self._pay(spot, -stake)
                self.events.append(ev.SideBetPlaced(key, stake, spot.seat))
        for spot in self.spots:
            self._deal_to(spot)
        self._deal_dealer()
        for spot in self.spots:
            self._deal_to(spot)
        if self.rules.peeks:
            self.dealer += (self._draw(),)
            self.events.append(ev.HoleDealt())
        if self.rules.side_bets:
            for spot in self.spots:
                self._settle_side_bets(spot)
        self._offer_surrender(0)

    def play(self, move: Move) -> None:
        if self.phase is Phase.PLAYING:
            self._play_hand(move)
        elif self.phase is Phase.INSURANCE:
            self._answer_insurance(move)
        else:
            self._answer_surrender(move)

    def _pay(self, spot: _Draft, amount: Cents) -> None:
        """Give money to a spot's owner, or take it if the amount is negative."""
        if spot.is_players:
            self.bankroll += amount
        else:
            spot.chips += amount

    def _settle_side_bets(self, spot: _Draft) -> None:
        for key, stake in spot.side_bets:
            made, net = SIDE_BETS[key].settle(stake, (*spot.hands[0].cards, self.dealer[0]))
            spot.side_net += net
            self._pay(spot, stake + net)
            self.events.append(ev.SideBetSettled(key, stake, net, made, spot.seat))

    def _offer_surrender(self, first: int) -> None:
        if self.rules.asks_about_surrender(self.dealer[0].value):
            for at, spot in enumerate(self.spots[first:], first):
                if not spot.hands[0].natural:
                    self.phase, self.at = Phase.SURRENDER, at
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

    def _surrender(self, spot: _Draft) -> None:
        spot.hands[0] = spot.hands[0]._replace(surrendered=True)
        self.events.append(ev.Surrendered(0, spot.seat))

    def _offer_insurance(self, first: int) -> None:
        if self.rules.insurance and self.dealer[0].rank == ACE:
            for at, spot in enumerate(self.spots[first:], first):
                if insurance_stake(spot.bet) and not spot.hands[0].surrendered:
                    self.phase, self.at = Phase.INSURANCE, at
                    self.events.append(ev.InsuranceOffered(*self._insurance_terms(spot), spot.seat))
                    return
        self._open_play()

    def _answer_insurance(self, move: Move) -> None:
        spot = self.spots[self.at]
        if move is Move.INSURE:
            spot.insurance, even_money = self._insurance_terms(spot)
            self._pay(spot, -spot.insurance)
            self.events.append(ev.Insured(spot.insurance, even_money, spot.seat))
        else:
            self.events.append(ev.InsuranceDeclined(spot.seat))
        self._offer_insurance(self.at + 1)

    def _insurance_terms(self, spot: _Draft) -> tuple[Cents, bool]:
        """The stake that insures this spot, and whether taking it is even money."""
        stake = insurance_stake(spot.bet)
        return stake, outcomes.is_even_money(self.rules, spot.hands[0], stake)

    def _open_play(self) -> None:
        self.phase = Phase.PLAYING
        may_peek = self.rules.peeks and may_be_natural(self.dealer[0].value)
        if may_peek and not all(spot.hands[0].surrendered for spot in self.spots):
            self.events.append(ev.Peeked())
            if is_natural(self.dealer):
                self._finish()
                return
            self._settle_insurance()
        self._next_spot(0)

    def _next_spot(self, first: int) -> None:
        for at, spot in enumerate(self.spots[first:], first):
            if not (spot.hands[0].natural or spot.hands[0].surrendered):
                self.at, self.turn = at, 0
                self._start_turn(spot)
                return
        self._finish()

    def _start_turn(self, spot: _Draft) -> None:
        total = spot.hands[self.turn].total
        self.events.append(ev.TurnStarted(self.turn, total, total_of(self.dealer[:1]), spot.seat))

    def _play_hand(self, move: Move) -> None:
        spot, index = self.spots[self.at], self.turn
        hand = spot.hands[index]
        match move:
            case Move.HIT:
                total = self._deal_to(spot, move)
                if self.rules.hand_ends(len(hand.cards) + 1, total):
                    self._next_hand(spot)
            case Move.STAND:
                self.events.append(ev.Stood(index, hand.total, spot.seat))
                self._next_hand(spot)
            case Move.DOUBLE:
                self._pay(spot, -hand.stake)
                spot.hands[index] = hand._replace(stake=2 * hand.stake)
                self.events.append(ev.Doubled(index, hand.stake, spot.seat))
                self._deal_to(spot, move)
                self._next_hand(spot)
            case Move.SPLIT:
                self._pay(spot, -hand.stake)
                spot.hands[index : index + 1] = [Hand((c,), hand.stake, True) for c in hand.cards]
                self.events.append(ev.Split(index, hand.stake, spot.seat))
                self._start_split_hand(spot)
            case Move.SURRENDER:
                self._surrender(spot)
                self._next_hand(spot)

    def _start_split_hand(self, spot: _Draft) -> None:
        self.events.append(ev.SplitHandStarted(self.turn, spot.seat))
        total = self._deal_to(spot)
        hand = spot.hands[self.turn]
        gets_one_card = hand.split_ace and not self.rules.hit_split_aces
        has_no_move = gets_one_card and move_refusal(self.step()[0], Move.SPLIT)
        if has_no_move or self.rules.hand_ends(len(hand.cards), total):
            self._next_hand(spot)
        else:
            self._start_turn(spot)

    def _next_hand(self, spot: _Draft) -> None:
        if self.turn + 1 < len(spot.hands):
            self.turn += 1
            self._start_split_hand(spot)
        else:
            self._next_spot(self.at + 1)

    def _draw(self) -> Card:
        if self.position == len(self.shoe.cards) or self.shoe.stacked:
            self._prepare_shoe()
        self.position += 1
        return self.shoe.cards[self.position - 1]

    def _prepare_shoe(self) -> None:
        """Refill a shoe that is empty, and bring the next practice card to its top."""
        self.shoe = self.shoe.at(self.position)
        if self.position == len(self.shoe.cards):
            self.events.append(ev.DiscardsShuffled(self.shoe.round_start))
            self.shoe = self.shoe.refill()
        while self.shoe.stacked:
            wanted = self.shoe.stacked[0]
            raised, self.shoe = self.shoe.raise_stacked_card()
            if raised:
                break
            self.events.append(ev.StackedCardRefused(wanted))
        self.position = self.shoe.position

    def _deal_to(self, spot: _Draft, move: Move | None = None) -> Total:
        card = self._draw()
        hand = spot.hands[self.turn]
        cards = (*hand.cards, card)
        spot.hands[self.turn] = Hand(cards, hand.stake, hand.split)
        total = total_of(cards)
        self.events.append(ev.PlayerDealt(self.turn, card, total, move, spot.seat))
        return total

    def _deal_dealer(self) -> Total:
        card = self._draw()
        self.dealer += (card,)
        total = total_of(self.dealer)
        self.events.append(ev.DealerDealt(card, total, len(self.dealer) > 2))
        return total

    def _settle_insurance(self) -> None:
        for spot in self.spots:
            if spot.insurance:
                net = outcomes.insurance_net(spot.insurance, self.dealer)
                self._pay(spot, spot.insurance + net)
                self.events.append(ev.InsuranceSettled(spot.insurance, net, spot.seat))

    def _show_second_card(self) -> None:
        rules, up = self.rules, self.dealer[0].value
        if rules.peeks:
            self.events.append(ev.HoleRevealed(self.dealer[1], total_of(self.dealer)))
        elif any(
            spot.insurance or outcomes.depends_on_second_card(rules, spot.bet, spot.hands, up)
            for spot in self.spots
        ):
            self._deal_dealer()
        if not rules.peeks or is_natural(self.dealer):
            self._settle_insurance()  # otherwise it was lost at the peek

    def _finish(self) -> None:
        rules = self.rules
        self._show_second_card()
        dealer_total = total_of(self.dealer)
        decided = [
            outcomes.outcome_before_dealer_draws(rules, hand, self.dealer)
            for spot in self.spots
            for hand in spot.hands
        ]
        if None in decided:
            while rules.dealer_hits(len(self.dealer), dealer_total):
                dealer_total = self._deal_dealer()
        round_net, each_decided, first_own = 0, iter(decided), None
        for at, spot in enumerate(self.spots):
            net = self._settle_hands(spot, each_decided, dealer_total) + spot.side_net
            if spot.insurance:
                net += outcomes.insurance_net(spot.insurance, self.dealer)
            if spot.is_players:
                round_net += net
                first_own = at if first_own is None else first_own
        self.events.append(ev.RoundSettled(round_net, self.bankroll))
        self.phase, self.at, self.turn = Phase.BETTING, first_own or 0, 0

    def _settle_hands(
        self, spot: _Draft, decided: Iterator[outcomes.Outcome | None], dealer_total: Total
    ) -> Cents:
        rules, spot_net = self.rules, 0
        for index, hand in enumerate(spot.hands):
            outcome = next(decided) or outcomes.showdown(rules, hand, self.dealer)
            outcome, net = outcomes.settle(rules, outcome, hand, index, spot.bet, self.dealer)
            spot_net += net
            self._pay(spot, hand.stake + net)
            self.events.append(
                ev.HandSettled(
                    index, outcome, hand.stake, net, hand.total, dealer_total, hand.split, spot.seat
                )
            )
        return spot_net
