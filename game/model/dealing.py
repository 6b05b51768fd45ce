"""How a round proceeds: a state and a move in, the next state and its events out."""

from game.model import events as ev
from game.model.cards import ACE, Card
from game.model.errors import IllegalMove
from game.model.hands import Hand, Total, is_natural, total_of
from game.model.money import Cents
from game.model.moves import Move
from game.model.outcomes import net_of, outcome_before_dealer_draws, showdown
from game.model.round import Round

Step = tuple[Round, ev.Events]


def check_bet(before: Round, bet: Cents) -> None:
    if type(bet) is not int:
        raise IllegalMove(f"A bet is a whole number of cents, not {bet!r}")
    if refusal := before.bet_refusal(bet):
        raise IllegalMove(refusal)


def deal(before: Round, bet: Cents) -> Step:
    """Start the next round from the shoe as it lies."""
    check_bet(before, bet)
    shoe = before.shoe
    if shoe.round_start != shoe.position:
        shoe = shoe._replace(round_start=shoe.position)
    croupier = _Croupier(Round(before.rules, shoe, before.bankroll, bet))
    croupier.deal()
    return croupier.step()


def play(before: Round, move: Move) -> Step:
    if not isinstance(move, Move):
        try:
            move = Move(move)
        except ValueError:
            raise IllegalMove(f"{move!r} is not a move; expected {', '.join(Move)}") from None
    if refusal := before.move_refusal(move):
        raise IllegalMove(refusal)
    croupier = _Croupier(before)
    croupier.play(move)
    return croupier.step()


class _Croupier:
    """Works on a scratch copy of a round until the player must decide or it is settled."""

    def __init__(self, before: Round) -> None:
        self.rules = before.rules
        self.shoe = before.shoe
        self.bankroll = before.bankroll
        self.bet = before.bet
        self.hands = list(before.hands)
        self.dealer = before.dealer
        self.active = before.active or 0
        self.settled = False
        self.events: list[ev.Event] = []

    def step(self) -> Step:
        active = None if self.settled else self.active
        hands = tuple(self.hands)
        after = Round(self.rules, self.shoe, self.bankroll, self.bet, hands, self.dealer, active)
        return after, tuple(self.events)

    def deal(self) -> None:
        self.bankroll -= self.bet
        self.hands.append(Hand((), self.bet))
        self.events.append(ev.BetPlaced(self.bet))
        self._deal_player()
        showing = self._deal_dealer()
        total = self._deal_player()
        self.dealer += (self._draw(),)
        self.events.append(ev.HoleDealt())
        if self.dealer[0].value in (ACE, 10):
            self.events.append(ev.Peeked())
        if self.hands[0].natural or is_natural(self.dealer):
            self._finish()
        else:
            self.events.append(ev.TurnStarted(0, total, showing))

    def play(self, move: Move) -> None:
        match move:
            case Move.HIT:
                total = self._deal_player(move)
                hand = self.hands[self.active]
                if total.bust or self.rules.player_has_charlie(len(hand.cards), total):
                    self._finish()
            case Move.STAND:
                self.events.append(ev.Stood(self.active, self.hands[self.active].total))
                self._finish()

    def _draw(self) -> Card:
        while self.shoe.stacked:
            wanted = self.shoe.stacked[0]
            raised, self.shoe = self.shoe.raise_stacked_card()
            if raised:
                break
            self.events.append(ev.StackedCardRefused(wanted))
        card, self.shoe = self.shoe.draw()
        return card

    def _deal_player(self, move: Move | None = None) -> Total:
        card = self._draw()
        hand = self.hands[self.active]
        cards = (*hand.cards, card)
        self.hands[self.active] = Hand(cards, hand.stake)
        total = total_of(cards)
        self.events.append(ev.PlayerDealt(self.active, card, total, move))
        return total

    def _deal_dealer(self) -> Total:
        card = self._draw()
        self.dealer += (card,)
        total = total_of(self.dealer)
        self.events.append(ev.DealerDealt(card, total, hit=len(self.dealer) > 2))
        return total

    def _finish(self) -> None:
        rules = self.rules
        dealer_total = total_of(self.dealer)
        self.events.append(ev.HoleRevealed(self.dealer[1], dealer_total))
        decided = [outcome_before_dealer_draws(rules, hand, self.dealer) for hand in self.hands]
        if None in decided:
            while rules.dealer_hits(len(self.dealer), dealer_total):
                dealer_total = self._deal_dealer()
        round_net = 0
        for index, hand in enumerate(self.hands):
            outcome = decided[index] or showdown(rules, hand, self.dealer)
            net = net_of(rules, outcome, hand.stake)
            round_net += net
            self.bankroll += hand.stake + net
            self.events.append(
                ev.HandSettled(index, outcome, hand.stake, net, hand.total, dealer_total)
            )
        self.events.append(ev.RoundSettled(round_net, self.bankroll))
        self.settled = True
