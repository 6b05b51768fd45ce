"""Deals and plays one round from each of many shoes at once."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.features.counting.plays import Playbook
from game.features.counting.simulator.shoes import COUNTS, Shoes, Small
from game.features.counting.systems import FARTHEST_COUNT
from game.model import Card, Move, outcomes
from game.model.cards import ACE
from game.model.rules import INSURANCE_PAYS, Rules
from game.odds.lookups import BET, CARD, WIDTH, DealerTables, PlayerTables, net_of
from game.odds.position import Position
from game.odds.results import Chart, ranking_for
from game.odds.ups import VALUES

Rows = NDArray[np.intp]
_INSURANCE = BET // 2


class RoundResults(NamedTuple):
    """One round from each shoe that is still in play."""

    starts: Rows  # of their first cards, in the flattened entries
    counts: NDArray[np.uint8]  # before the deal, numbered from the lowest
    nets: Rows


def _by_count(chart: Chart, playbook: Playbook, position: Position) -> list[Move]:
    """The playbook's move at each count, from the lowest."""
    ranking, by_count = ranking_for(position, chart[position.up]), list[Move]()
    totals, up = (position.hand[0], position.total.points), position.up
    plays = (p for p in playbook.plays if p.up == up and p.row and p.row.total in totals)
    for count in sorted({-FARTHEST_COUNT, *(play.index_count for play in plays)}):
        first = max(count + FARTHEST_COUNT, 0)
        by_count[first:] = [playbook.call(position, ranking, count).move] * (COUNTS - first)
    return by_count


class Simulator:
    """The look-up tables for one set of rules and one playbook, and the play from them."""

    def __init__(self, rules: Rules, chart: Chart, playbook: Playbook) -> None:
        self.rules = rules
        self.shoes = Shoes(rules, playbook.system)
        self.player = player = PlayerTables(rules, partial(_by_count, chart, playbook), COUNTS)
        self.dealer = dealer = DealerTables(rules)
        insurance = next((play for play in playbook.plays if play.row is None), None)
        self.insures_from = insurance.index_count + FARTHEST_COUNT if insurance else COUNTS

        hands, no_natural = player.hands, (Card(2, "S"),)
        # A split's own state pays nothing and needs nothing, so that its hands can be added to it.
        self.first_nets, self.later_nets = (
            np.array(
                [[net_of(rules, h, index, d) for h in hands] + [0] for d in dealer.hands]
            ).ravel()
            for index in (0, 1)
        )
        self.awaits_the_dealer = np.array(
            [not outcomes.outcome_before_dealer_draws(rules, h, no_natural) for h in hands]
            + [False]
        )
        # By up card and state. A split that leaves no hand standing is like a doubled bust.
        doubled_bust = next(hand for hand in hands if hand.total.bust and hand.stake > BET)
        self.needs_second_card = np.array(
            [
                outcomes.depends_on_second_card(rules, BET, [hand], up)
                for up in (0, *VALUES)
                for hand in (*hands, doubled_bust)
            ]
        )
        self.surrenders_early = np.array([False, *map(rules.asks_about_surrender, VALUES)])

    def play_out(self, cards: NDArray[np.uint8]) -> Iterator[RoundResults]:
        """Play these shoes to their cut cards. Each is a row of values, in the order dealt."""
        entries, stride = self.shoes.entries(cards).ravel(), len(cards)
        starts = np.arange(stride)
        while len(starts):
            dealt = _Round(self, entries, stride, starts)
            counts, nets = dealt.play()
            yield RoundResults(starts, counts, nets)
            starts = dealt.places[dealt.places < (self.shoes.last_start + 1) * stride]


class _Round:
    """Each array has a row for each shoe. A step narrows `rows` to those that it concerns."""

    def __init__(self, simulator: Simulator, entries: Small, stride: int, starts: Rows) -> None:
        self._simulator, self._entries, self._stride = simulator, entries, stride
        self._shoes = simulator.shoes
        self._player = simulator.player
        self._dealer = simulator.dealer
        self._first_entries = entries.take(starts)
        self._firsts = self._first_entries & CARD
        self._ups = entries[stride:].take(starts) & CARD
        seconds = entries[2 * stride :].take(starts) & CARD
        self._states = self._player.opening.take(
            (self._firsts * WIDTH + self._ups) * WIDTH + seconds
        )
        self._dealers = self._dealer.showing.take(self._ups)
        self._hidden = np.zeros(len(starts), np.int32)  # the weight of a card that is face down
        self.places = starts + 3 * stride
        if simulator.rules.peeks:
            holes = entries.take(self.places) & CARD
            self._dealers = self._dealer.after.take(self._dealers * WIDTH + holes)
            self._hidden = self._shoes.weights.take(holes)
            self.places += stride

    def play(self) -> tuple[NDArray[np.uint8], Rows]:
        """The counts before the deal, and the nets."""
        simulator, player, states = self._simulator, self._player, self._states
        insured = self._offer_surrender_and_insurance()
        is_open = states >= player.finished
        if simulator.rules.peeks:
            states[is_open & (self._dealers == self._dealer.natural)] = player.any_standing
        rows = np.flatnonzero(states >= player.finished)
        states[rows] = self._play_hands(rows, states.take(rows))
        split_hands = list(self._play_splits(np.flatnonzero(states == player.splitting)))

        awaits = simulator.awaits_the_dealer.take(states)
        for rows, hands, _ in split_hands:
            awaits[rows] |= simulator.awaits_the_dealer.take(hands)
        if not simulator.rules.peeks:
            needs = simulator.needs_second_card.take(self._ups * player.finished + states) | awaits
            needs[insured] = True
            self._deal_dealer(np.flatnonzero(needs))
        rows = np.flatnonzero(awaits & (self._dealers >= self._dealer.finished))
        while len(rows):
            rows = rows[self._deal_dealer(rows) >= self._dealer.finished]

        endings = self._dealers * player.finished
        nets = simulator.first_nets.take(endings + states)
        for rows, hands, is_first in split_hands:
            at = endings.take(rows) + hands
            nets[rows] += np.where(is_first, simulator.first_nets[at], simulator.later_nets[at])
        is_won = self._dealers.take(insured) == self._dealer.natural
        nets[insured] += np.where(is_won, INSURANCE_PAYS * _INSURANCE, -_INSURANCE)
        return self._shoes.counts(self._first_entries), nets

    def _offer_surrender_and_insurance(self) -> Rows:
        """Settle the surrenders that come before the peek. Returns the rows that insure."""
        simulator, player = self._simulator, self._player
        rows = np.flatnonzero(self._ups == ACE)
        if simulator.surrenders_early.any():
            asked = np.flatnonzero(simulator.surrenders_early.take(self._ups))
            actions = player.actions.take(self._states[asked] * COUNTS + self._counts(asked))
            self._states[asked[actions == player.surrendered * WIDTH]] = player.surrendered
            rows = rows[self._states[rows] != player.surrendered]
        return rows[self._counts(rows) >= simulator.insures_from]

    def _counts(self, rows: Rows) -> NDArray[np.uint8]:
        return self._shoes.counts(
            self._entries.take(self.places.take(rows)) - self._hidden.take(rows)
        )

    def _play_hands(self, rows: Rows, states: Rows, *, is_split: bool = False) -> Rows:
        """Play one hand in each of these rows, and return the states that they finish in."""
        player, shoes = self._player, self._shoes
        finished, left = states.copy(), np.flatnonzero(states >= player.finished)
        rows, states = rows.take(left), states.take(left)
        while len(rows):
            places = self.places.take(rows)
            entries = self._entries.take(places)
            if is_split and shoes.have_run_out(entries).any():
                refilled = shoes.after_a_refill(entries, self._first_entries.take(rows))
                entries = np.where(shoes.have_run_out(entries), refilled, entries)
            counts = shoes.counts(entries - self._hidden.take(rows))
            actions = player.actions.take(states * COUNTS + counts)
            self.places[rows] = places + (actions >= player.first_drawing_row) * self._stride
            finished[left] = states = player.after.take(actions + (entries & CARD))
            going_on = np.flatnonzero(states >= player.finished)
            rows, left, states = rows.take(going_on), left.take(going_on), states.take(going_on)
        return finished

    def _play_splits(self, rows: Rows) -> Iterator[tuple[Rows, Rows, NDArray[np.bool_]]]:
        """Each pass plays one hand a row: the rows, their states, and which are first hands."""
        player, most_hands = self._player, self._simulator.rules.max_hands
        hands, played = np.full(len(rows), 2), np.zeros(len(rows), np.intp)
        while len(rows):
            pair = ((hands < most_hands) * WIDTH + self._firsts.take(rows)) * WIDTH
            states = player.after_a_split.take((pair + self._ups[rows]) * WIDTH + self._draw(rows))
            states = self._play_hands(rows, states, is_split=True)
            yield rows, states, played == 0
            splits_again = states == player.splitting
            hands, played = hands + splits_again, played + ~splits_again
            going_on = np.flatnonzero(played < hands)
            rows, hands, played = rows.take(going_on), hands.take(going_on), played.take(going_on)

    def _deal_dealer(self, rows: Rows) -> Rows:
        states: Rows = self._dealer.after.take(self._dealers.take(rows) * WIDTH + self._draw(rows))
        self._dealers[rows] = states
        return states

    def _draw(self, rows: Rows) -> Small:
        places = self.places.take(rows)
        self.places[rows] = places + self._stride
        return self._entries.take(places) & CARD
