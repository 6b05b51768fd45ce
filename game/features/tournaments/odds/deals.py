"""Many deals of one round, played by the chart as far as each seat's chips allow.

A seat that goes by the chart ignores the other seats' cards, so the order of drawing does not
matter. Each seat and the dealer therefore draw from a *lane* of their own in a shuffled shoe, and
one seat's hand can be played again with other chips while the rest stay as they are.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.model import Move
from game.model.hands import Hand
from game.model.money import Cents
from game.model.rules import Rules
from game.odds.chart import chart_of
from game.odds.lookups import BET, WIDTH, DealerTables, PlayerTables, net_of, shuffles
from game.odds.position import Position
from game.odds.results import chart_move
from game.play import printed_charts

Ints = NDArray[np.int64]
MOST_STAKES = 7  # besides the bet: three splits, and four doubles

# What a hand can pay for, as the cases of the look-up tables.
_NOTHING, _A_DOUBLE_FOR_LESS, _ANYTHING = range(3)
_BEYOND_ITS_MEANS = ((Move.DOUBLE, Move.SPLIT), (Move.SPLIT,), ())


class Means(NamedTuple):
    """What a seat has left, in terms of its bet."""

    stakes: int  # whole ones
    has_rest: bool  # for a double for less

    @classmethod
    def of(cls, bet: Cents, left: Cents) -> "Means":
        stakes, rest = divmod(left, bet)
        return cls(stakes, rest > 0) if stakes < MOST_STAKES else AMPLE


AMPLE = Means(MOST_STAKES, has_rest=False)


class Nets(NamedTuple):
    """What a seat wins in each deal, in tenths: of its bet, and of the rest of its chips."""

    of_the_bet: Ints
    of_the_rest: Ints

    def in_cents(self, bet: Cents, left: Cents) -> Ints:
        return (bet * self.of_the_bet + left % bet * self.of_the_rest) // BET


class Lookups:
    """A table's chart and payouts. Nets are by whether a hand is a later one, ending, and hand."""

    def __init__(self, rules: Rules) -> None:
        name, is_exact = printed_charts.nearest(rules)
        chart = printed_charts.read(name) if is_exact else chart_of(rules)

        def choose(position: Position) -> list[Move]:
            affordable = (
                position._replace(moves=tuple(m for m in position.moves if m not in beyond))
                for beyond in _BEYOND_ITS_MEANS
            )
            return [chart_move(each, chart[position.up]) for each in affordable]

        self.rules, self.chart = rules, chart
        self.player = PlayerTables(rules, choose, len(_BEYOND_ITS_MEANS))
        self.dealer = DealerTables(rules)
        self.endings = self.dealer.hands[: self.dealer.finished]
        hands = self.player.hands
        self.is_doubled = np.array([hand.stake > BET for hand in hands] + [False])
        self.first_nets = self._nets([hand._replace(stake=BET) for hand in hands])
        self.second_nets = self._nets(hands) - self.first_nets

    def _nets(self, hands: list[Hand]) -> Ints:
        """The last of each row is for the state of splitting, which itself pays nothing."""
        return np.array(
            [
                [
                    [net_of(self.rules, hand, index, end) for hand in hands] + [0]
                    for end in self.endings
                ]
                for index in (0, 1)
            ]
        )


@lru_cache(maxsize=2)
def lookups_for(rules: Rules) -> Lookups:
    return Lookups(rules)


class Lane:
    """One seat's part of every shoe. One that runs on too far wraps round into another's."""

    def __init__(self, shoes: NDArray[np.uint8], start: int) -> None:
        self._shoes = shoes
        self._next = np.full(len(shoes), start)

    def draw(self, rows: Ints) -> Ints:
        """Take the next card in each of these deals."""
        places = self._next[rows]
        self._next[rows] = places + 1
        cards: NDArray[np.uint8] = self._shoes[rows, places % self._shoes.shape[1]]
        return cards.astype(np.int64)


class Deals:
    """So many shuffles of the same cards, with the dealer's hand played out in each."""

    def __init__(
        self,
        rules: Rules,
        values: Sequence[int],
        seats: int,
        count: int,
        seed: Sequence[int],
        up: int = 0,
    ) -> None:
        """With an `up` card, that is already on the table and is not among the `values`."""
        self.lookups = lookups_for(rules)
        self.rows = rows = np.arange(count)
        self._shoes = shuffles(values, np.random.PCG64(list(seed)), count)
        self._lane_length = len(values) // (seats + 1)
        lane, dealer = self.lane(seats), self.lookups.dealer
        self.ups = np.full(count, up) if up else lane.draw(rows)
        self.endings: Ints = dealer.showing[self.ups]
        while len(rows):
            self.endings[rows] = dealer.after[self.endings[rows] * WIDTH + lane.draw(rows)]
            rows = rows[self.endings[rows] >= dealer.finished]
        self.has_natural = self.endings == dealer.natural

    def lane(self, seat: int) -> Lane:
        """A seat's cards, from the first again."""
        return Lane(self._shoes, seat * self._lane_length)


class SeatPlay:
    """One seat's hands in every deal. `spent` counts the further stakes that each deal took."""

    def __init__(self, deals: Deals, seat: int, means: Means) -> None:
        count = len(deals.rows)
        self._deals, self._lookups, self._player = deals, deals.lookups, deals.lookups.player
        self._lane = deals.lane(seat)
        self._stakes, self._has_rest = means.stakes, np.full(count, means.has_rest)
        self._firsts, self._waiting, self._is_later = np.zeros((3, count), np.int64)
        self._hands = np.ones(count, np.int64)
        self.spent = np.zeros(count, np.int64)
        self.nets = Nets(np.zeros(count, np.int64), np.zeros(count, np.int64))

    def from_the_deal(self, rows: Ints, cards: Sequence[int] = ()) -> Nets:
        """Play these deals from the seat's first two cards, which are drawn unless given."""
        deals, player, rules = self._deals, self._player, self._lookups.rules
        firsts, seconds = (
            np.full(len(rows), cards[number]) if cards else self._lane.draw(rows)
            for number in (0, 1)
        )
        self._firsts[rows] = firsts
        states = player.opening[(firsts * WIDTH + deals.ups[rows]) * WIDTH + seconds]
        if rules.peeks:
            action = player.actions[states * len(_BEYOND_ITS_MEANS) + _ANYTHING]
            gives_up = rules.surrender.is_early & (action == player.surrendered * WIDTH)
            is_stopped = deals.has_natural[rows] & (states >= player.finished) & ~gives_up
            states[is_stopped] = player.any_standing
        self._play_hand(rows, states)
        return self._play_waiting(rows)

    def from_a_split(self, value: int, hands: int, waiting: int, *, is_later: bool) -> Nets:
        """Play the last so many of a seat's `hands`, which each have one card of this value."""
        self._firsts[:], self._hands[:], self._waiting[:] = value, hands, waiting
        self._is_later[:] = is_later
        return self._play_waiting(self._deals.rows)

    def _play_waiting(self, rows: Ints) -> Nets:
        while self._waiting[rows].any():
            rows = rows[self._waiting[rows] > 0]
            self._waiting[rows] -= 1
            has_room = self._hands[rows] < self._lookups.rules.max_hands
            pair = (has_room * WIDTH + self._firsts[rows]) * WIDTH + self._deals.ups[rows]
            self._play_hand(rows, self._player.after_a_split[pair * WIDTH + self._lane.draw(rows)])
        return self.nets

    def _play_hand(self, rows: Ints, states: Ints) -> None:
        player, lookups = self._player, self._lookups
        has_a_stake = self.spent[rows] < self._stakes
        short = np.where(self._has_rest[rows], _A_DOUBLE_FOR_LESS, _NOTHING)
        cases = np.where(has_a_stake, _ANYTHING, short)
        going = np.flatnonzero(states >= player.finished)
        while len(going):
            actions = player.actions[states[going] * len(_BEYOND_ITS_MEANS) + cases[going]]
            states[going] = player.after[actions + self._lane.draw(rows[going])]
            going = going[states[going] >= player.finished]
        splits, doubles = states == player.splitting, lookups.is_doubled[states]
        at = self._is_later[rows], self._deals.endings[rows], states
        self.nets.of_the_bet[rows] += lookups.first_nets[at] + lookups.second_nets[at] * has_a_stake
        self.nets.of_the_rest[rows] += lookups.second_nets[at] * ~has_a_stake
        self._has_rest[rows] &= has_a_stake | ~doubles
        self.spent[rows] += (splits | doubles) & has_a_stake
        self._hands[rows] += splits
        self._waiting[rows] += 2 * splits
        self._is_later[rows] |= ~splits


class Target(NamedTuple):
    """In each deal, the stack that a seat must beat, and what it is worth to equal it."""

    stack: Ints
    tie: NDArray[np.float64]
    least: Cents  # a seat that ends with less is out, whatever the others have

    @classmethod
    def of(cls, others: Sequence[Ints], rules: Rules, *, must_win: bool) -> "Target":
        """A tie is played off, and so is shared."""
        stacks = np.array(others)
        stack = stacks.max(axis=0) if must_win else stacks.min(axis=0)
        share = 1 / (1 + (stacks == stack).sum(axis=0))
        return cls(stack, share, 0) if must_win else cls(stack, 1 - share, rules.min_bet)

    def chance(self, stacks: Ints, weights: NDArray[np.float64]) -> float:
        """The chance of coming through with these stacks. The weights add up to 1."""
        shares = (stacks > self.stack) + (stacks == self.stack) * self.tie
        return float(shares * (stacks >= self.least) @ weights)
