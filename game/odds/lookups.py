"""A table's rules and a way to play, as arrays that simulations look things up in.

A *state* numbers a hand against an up card. The first few are finished hands, whatever the up card.
Nets are in tenths of the bet, which makes every payout whole.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from game.model import Card, Move, outcomes
from game.model.cards import ACE
from game.model.hands import Hand, is_natural, total_of
from game.model.legality import hand_refusal
from game.model.rules import CHARLIE_CARDS, DEALER_STANDS_ON, Charlie, Rules
from game.odds.position import Position, cards_of
from game.odds.ups import VALUES

BET = 10
CARD = 15  # the bits that hold a card's value
WIDTH = CARD + 1  # of a row that has an entry for each card
_SHUFFLED_AT_ONCE = 128  # shoes, so that a shuffle stays in the processor's cache

Cards = tuple[Card, ...]


def shuffles(
    values: Sequence[int], source: np.random.BitGenerator, count: int
) -> NDArray[np.uint8]:
    """[shoe, place]: sorting by random keys, with the card in their lowest bits."""
    cards, low_bits = np.empty((count, len(values)), np.uint8), np.array(values, np.uint32)
    for first in range(0, count, _SHUFFLED_AT_ONCE):
        some = cards[first : first + _SHUFFLED_AT_ONCE]
        halves = source.random_raw((some.size + 1) // 2).view(np.uint32)
        keys = halves[: some.size].reshape(some.shape)
        keys &= ~np.uint32(CARD)
        keys |= low_bits
        keys.sort(axis=1)
        np.bitwise_and(keys, CARD, out=some, casting="unsafe")
    return cards


class DealerTables:
    """The dealer's states. One that draws no more is below `finished`."""

    def __init__(self, rules: Rules) -> None:
        def kind(cards: Cards) -> tuple[object, ...]:
            total, count = total_of(cards), len(cards)
            if not draws(cards):
                special = is_natural(cards), rules.dealer_has_charlie(count, total)
                is_bust = total.bust and not rules.game.dealer_pushes(total)
                return False, *special, 0 if is_bust else total.points
            return True, total, count if rules.charlie is Charlie.BOTH else min(count, 2)

        def draws(cards: Cards) -> bool:
            return rules.dealer_hits(len(cards), total_of(cards))

        self.hands = [cards_of(up) for up in VALUES]  # one of each kind
        known = set(map(kind, self.hands))
        for cards in self.hands:  # it grows on the way
            for more in (cards + cards_of(value) for value in VALUES if draws(cards)):
                if kind(more) not in known:
                    known.add(kind(more))
                    self.hands.append(more)
        self.hands.sort(key=draws)
        numbers = {kind(cards): number for number, cards in enumerate(self.hands)}
        self.finished = sum(not draws(cards) for cards in self.hands)
        self.natural = numbers[kind(cards_of(ACE, 10))]
        self.showing = np.array([0, *(numbers[kind(cards_of(up))] for up in VALUES)])
        after = np.zeros((len(numbers), WIDTH), np.intp)
        for number, cards in enumerate(self.hands[self.finished :], self.finished):
            after[number, VALUES] = [numbers[kind(cards + cards_of(value))] for value in VALUES]
        self.after = after.ravel()


class PlayerTables:
    """The player's states. One that takes no more moves is below `finished`.

    `choose` gives a hand's move in each of so many `cases`, such as counts. `actions[state, case]`
    gives a row of `after`, where the next card finds the next state. The rows from
    `first_drawing_row` on are those that take that card.
    """

    def __init__(self, rules: Rules, choose: Callable[[Position], list[Move]], cases: int) -> None:
        self._rules, self._choose = rules, choose
        self.hands = list(_finished_hands(rules))
        self._ends = {self._ending(hand): number for number, hand in enumerate(self.hands)}
        self.surrendered = self._ends[self._ending(Hand(cards_of(10, 6), BET, surrendered=True))]
        self.any_standing = self._ends[self._ending(Hand(cards_of(10, 6), BET))]
        self.splitting = len(self.hands)
        self.finished = self.splitting + 1
        self.first_drawing_row = self.finished * WIDTH
        self._after = [[state] * WIDTH for state in range(self.finished)]
        self._actions = [[state * WIDTH] * cases for state in range(self.finished)]
        self._states: dict[object, int] = {}

        opening = np.zeros((WIDTH, WIDTH, WIDTH), np.intp)  # by first card, up card, second card
        after_a_split = np.zeros((2, *opening.shape), np.intp)  # the first index: is there room?
        for first, up, second in ((a, up, b) for a in VALUES for up in VALUES for b in VALUES):
            hand = Hand(cards_of(first, second), BET)
            opening[first, up, second] = self._state(hand, up)
            for has_room in (0, 1) if rules.max_hands > 1 else ():
                state = self._state(hand._replace(split=True), up, rules.max_hands - has_room)
                after_a_split[has_room, first, up, second] = state
        self.opening, self.after_a_split = opening.ravel(), after_a_split.ravel()
        self.actions = np.array(self._actions, np.int32).ravel()
        self.after = np.array(self._after, np.intp).ravel()

    def _ending(self, hand: Hand) -> tuple[object, ...]:
        """All that a finished hand's result depends on."""
        total = hand.total
        if hand.natural or hand.surrendered:
            return hand.natural, hand.surrendered
        if total.bust or self._rules.player_has_charlie(len(hand.cards), total):
            return hand.stake, total.bust, None
        return hand.stake, False, max(total.points, DEALER_STANDS_ON - 1)

    def _state(self, hand: Hand, up: int, hand_count: int = 1) -> int:
        rules, count = self._rules, len(hand.cards)
        if hand.natural or rules.hand_ends(count, hand.total):
            return self._ends[self._ending(hand)]
        moves = tuple(m for m in rules.moves if not hand_refusal(rules, hand, up, hand_count, m))
        pair = hand.cards[0].value if Move.SPLIT in moves else 0
        key = up, hand.total, count if rules.has_charlie else 0, moves, pair
        if key not in self._states:
            values = tuple(card.value for card in hand.cards)
            by_case = self._choose(Position(rules, values, up, (), moves))
            rows = {move: self._row(hand, up, move) for move in dict.fromkeys(by_case)}
            if set(by_case) == {Move.STAND}:  # no step is spent on asking
                self._states[key] = self._ends[self._ending(hand)]
            else:
                self._states[key] = len(self._actions)
                self._actions.append([rows[move] * WIDTH for move in by_case])
        return self._states[key]

    def _row(self, hand: Hand, up: int, move: Move) -> int:
        if move is Move.SPLIT:
            return self.splitting
        if move in (Move.STAND, Move.SURRENDER):
            return self._ends[self._ending(hand._replace(surrendered=move is Move.SURRENDER))]
        row = [0] * WIDTH
        for value in VALUES:
            more = hand._replace(cards=hand.cards + cards_of(value))
            if move is Move.HIT:
                row[value] = self._state(more, up)
            else:
                row[value] = self._ends[self._ending(more._replace(stake=2 * BET))]
        self._after.append(row)
        return len(self._after) - 1


def _finished_hands(rules: Rules) -> Iterator[Hand]:
    """One hand of each kind that can be settled."""
    yield Hand(cards_of(ACE, 10), BET)
    yield Hand(cards_of(10, 6), BET, surrendered=True)
    if rules.has_charlie:
        yield Hand(cards_of(*[2] * CHARLIE_CARDS), BET)
    for stake in (BET, 2 * BET):
        yield from (Hand(cards_of(10, 2, value), stake) for value in range(4, 11))


def net_of(rules: Rules, hand: Hand, index: int, dealer: Cards, bet: int = BET) -> int:
    """What hand `index` of a spot wins or loses against the dealer's last card."""
    outcome = outcomes.outcome_before_dealer_draws(rules, hand, dealer)
    outcome = outcome or outcomes.showdown(rules, hand.total.points, len(dealer), total_of(dealer))
    _, net = outcomes.settle(rules, outcome, hand, index, bet, dealer)
    return net
