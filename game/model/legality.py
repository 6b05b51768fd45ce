"""Which moves are legal. Each answer is the reason for a refusal, or None."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from game.model.cards import Card
from game.model.hands import BEST_TOTAL
from game.model.in_play import AnyHand, AnySpot
from game.model.money import Cents, dollars, short_dollars
from game.model.moves import HIT, INSURANCE_ANSWERS, STAND, Move
from game.model.phase import BETTING, INSURANCE, PLAYING, SURRENDER, Phase
from game.model.rules import DEALER_STANDS_ON, Rules, Surrender
from game.model.variants import Variant

_NO_HAND = {
    Move.HIT: "There is no hand to hit: deal first",
    Move.STAND: "There is no hand to stand: deal first",
    Move.DOUBLE: "There is no hand to double: deal first",
    Move.SPLIT: "There is no hand to split: deal first",
    Move.SURRENDER: "There is no hand to surrender: deal first",
    Move.INSURE: "There is no hand to insure: deal first",
    Move.DECLINE: "There is no hand to decline: deal first",
}
_NOT_OFFERED = {
    Move.DOUBLE: "You cannot double at this table",
    Move.SPLIT: "You cannot split at this table",
    Move.SURRENDER: "You cannot surrender at this table",
}
_ONLY_ON_TWO_CARDS = {
    Move.DOUBLE: "You can double only on two cards",
    Move.SPLIT: "You can split only on two cards",
    Move.SURRENDER: "You can surrender only on two cards",
}
_TOO_DEAR = {
    Move.DOUBLE: "Doubling takes another {cost}, and you have {money}",
    Move.SPLIT: "Splitting takes another {cost}, and you have {money}",
    Move.INSURE: "Insurance takes another {cost}, and you have {money}",
}


class Situation(Protocol):
    """What legality depends on. None of it is secret, so even a `View` has it all."""

    @property
    def rules(self) -> Rules: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def bankroll(self) -> Cents: ...
    @property
    def spots(self) -> Sequence[AnySpot]: ...
    @property
    def at(self) -> int: ...
    @property
    def turn(self) -> int: ...
    @property
    def dealer(self) -> tuple[Card, ...]: ...  # only the first card is looked at


def insurance_stake(bet: Cents) -> Cents:
    """Return half the bet, rounded down to a cent."""
    return bet // 2


def _money(now: Situation) -> Cents:
    """What the spot in play has left to stake."""
    spot = now.spots[now.at]
    return now.bankroll if spot.seat.is_players else spot.chips


def second_stake(now: Situation) -> Cents:
    """Return what a double would add to the hand in play."""
    spot, money = now.spots[now.at], _money(now)
    return min(spot.bet, money) if spot.doubles_for_less and money else spot.bet


def is_free(rules: Rules, hand: AnyHand, move: Move) -> bool:
    """Say whether a token would pay for this move, if it is legal."""
    if move is Move.DOUBLE:
        return rules.game.doubles_free(hand.total)
    return move is Move.SPLIT and hand.cards[0].value in rules.game.free_splits


def between_rounds_refusal(now: Situation) -> str | None:
    """Say why a bet, a new game or other rules must wait, if they must."""
    return None if now.phase is BETTING else "Finish this round first"


def move_refusal(now: Situation, move: Move) -> str | None:
    """Say why this move cannot be made now, if it cannot."""
    if now.phase is BETTING:
        return _NO_HAND[move]
    if now.phase is PLAYING and move is STAND:
        return None
    if now.phase is SURRENDER:
        is_answer = move is Move.SURRENDER or move is Move.DECLINE
        return None if is_answer else "Answer the surrender question first"
    spot = now.spots[now.at]
    money = _money(now)
    if now.phase is INSURANCE:
        if move is Move.INSURE:
            return _shortfall(move, insurance_stake(spot.bet), money, spot.is_secret)
        return None if move is Move.DECLINE else "Answer the insurance question first"
    if move in INSURANCE_ANSWERS:
        return "Insurance is not on offer"
    hand, up = spot.hands[now.turn], now.dealer[0].value
    refusal = hand_refusal(now.rules, hand, up, len(spot.hands), move)
    if not refusal and move in _TOO_DEAR and not is_free(now.rules, hand, move):
        cost = second_stake(now) if move is Move.DOUBLE else spot.bet
        refusal = _shortfall(move, cost, money, spot.is_secret)
    if not refusal and move is Move.SURRENDER and spot.played_on:
        return "You chose to play on, so it is too late to surrender"
    if not refusal and move is Move.SPLIT and _split_could_empty_the_shoe(now):
        return "With one more hand, the round could need more cards than the shoe holds"
    return refusal


def legal_moves(now: Situation) -> tuple[Move, ...]:
    return tuple(move for move in Move if not move_refusal(now, move))


@cache
def _points_in_a_deck(game: Variant) -> int:
    return sum(card.value for card in game.deck)


def _split_could_empty_the_shoe(now: Situation) -> bool:
    """Whether every point in the shoe could be on the table while the dealer still must draw."""
    most = 10 + (BEST_TOTAL if now.rules.has_charlie else BEST_TOTAL - 1)
    points = most + DEALER_STANDS_ON - 1  # the new hand's and the dealer's
    for at, spot in enumerate(now.spots):
        hands: Sequence[AnyHand] = spot.hands
        for turn, hand in enumerate(hands):
            is_over = (at, turn) < (now.at, now.turn) or hand.natural or hand.surrendered
            points += sum(card.value for card in hand.cards) if is_over else most
    return points >= _points_in_a_deck(now.rules.game) * now.rules.decks


def hand_refusal(rules: Rules, hand: AnyHand, up: int, hand_count: int, move: Move) -> str | None:
    """Say why a hand that awaits a move cannot be played this way, money aside, if it cannot."""
    if move not in rules.moves:
        return _NOT_OFFERED[move]
    if hand.doubled:
        is_answer = move is STAND or move is Move.SURRENDER
        return None if is_answer else "A doubled hand gets no more cards: stand, or rescue it"
    if hand.split_ace and move in (HIT, Move.DOUBLE) and not rules.hit_split_aces:
        return "A split ace gets only one card"
    if move is HIT or move is STAND:
        return None
    if move is Move.SURRENDER and rules.surrender is Surrender.NO:
        return "At this table you can give up only a hand that you have doubled"
    doubles_any_hand = move is Move.DOUBLE and rules.game.doubles_any_hand
    if len(hand.cards) != 2 and not doubles_any_hand:
        return _ONLY_ON_TWO_CARDS[move] + _or_after_a_double(rules, move)
    if move is Move.SURRENDER:
        refusal = _surrender_refusal(rules, hand, up)
        return refusal and refusal + _or_after_a_double(rules, move)
    if move is Move.DOUBLE:
        if hand.split_ace and not doubles_any_hand:
            return "You cannot double a split ace"
        if hand.split and not rules.double_after_split:
            return "You cannot double after a split at this table"
        if not rules.double.allows(hand.total):
            return f"You can double only on hard {rules.double} at this table"
        return None
    if hand.cards[0].value != hand.cards[1].value:
        return "You can split only two cards of equal value"
    if hand_count >= rules.max_hands:
        return f"This table allows at most {rules.max_hands} hands"
    if hand.split_ace and not rules.resplit_aces:
        return "You cannot split aces again at this table"
    return None


def _or_after_a_double(rules: Rules, move: Move) -> str:
    return ", unless you have doubled" if move is Move.SURRENDER and rules.has_rescue else ""


def _surrender_refusal(rules: Rules, hand: AnyHand, up: int) -> str | None:
    if hand.split:
        return "You cannot surrender after a split"
    is_allowed = rules.surrender.allows(up)
    return None if is_allowed else "You cannot surrender against an ace at this table"


def _shortfall(move: Move, cost: Cents, bankroll: Cents, is_secret: bool) -> str | None:
    if cost <= bankroll:
        return None
    if is_secret:
        return "You have too few chips left for that"
    return _TOO_DEAR[move].format(cost=short_dollars(cost), money=dollars(bankroll))
