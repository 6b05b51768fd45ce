"""A quick estimate of a shoe's house edge, for the review.

The first three cards of a round come out of the shoe exactly. Every later card is taken to leave
the shoe's proportions as they are, so that all 550 starts can be solved at once. What this misses
shrinks as one over the cards left, and is measured on the full shoe.
docs/contributors/methods.md gives the error.
"""

from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np

from game.model import Move
from game.model.cards import ACE
from game.model.hands import BEST_TOTAL, best_total
from game.model.rules import CHARLIE_CARDS, Charlie, HoleCard, Rules
from game.odds.analysis import insurance_value
from game.odds.dealer import CHARLIE, SCORES
from game.odds.draws import Floats, chance_in_order
from game.odds.edge import NATURAL, edge_of
from game.odds.position import (
    VALUES,
    Counts,
    can_resplit,
    completing_value,
    opening_moves,
    split_hand_moves,
    unseen_after,
)
from game.odds.solution import surrender_value

_HANDS = list(combinations_with_replacement(VALUES, 2))
# Arrays over starts have the shape [hand, up card].
_DEALT = np.array(
    [[np.bincount((*hand, up), minlength=11)[1:] for up in VALUES] for hand in _HANDS]
)
_ORDERINGS = np.array([[1 if first == second else 2] for first, second in _HANDS])


def estimated_edge(rules: Rules, unseen: Counts) -> float:
    """Estimate the house edge, exactly for a full shoe."""
    full = sum(unseen_after(rules))
    return _rough_edge(rules, unseen) + _missed_in_a_full_shoe(rules) * full / sum(unseen)


@lru_cache(maxsize=16)
def _missed_in_a_full_shoe(rules: Rules) -> float:
    full = unseen_after(rules)
    return edge_of(rules, full).value - _rough_edge(rules, full)


def _rough_edge(rules: Rules, unseen: Counts) -> float:
    shoe = np.array(unseen)
    chances = chance_in_order(shoe, _DEALT.reshape(-1, 10)).reshape(-1, 10) * _ORDERINGS
    left = np.maximum(shoe - _DEALT, 0)
    draw = np.moveaxis(left / left.sum(axis=2, keepdims=True), 2, 0).copy()  # [value, hand, up]
    natural = np.zeros(chances.shape)
    for up in VALUES:
        value = completing_value(up)
        if value:
            natural[:, up - 1] = draw[value - 1, :, up - 1]
    # As in `solution`: a payoff counts only if the dealer has no natural.
    live = np.ones(chances.shape) if rules.hole_card is HoleCard.NONE else 1 - natural
    player = _Player(rules, draw, _standing_values(rules, draw, natural, live), live)
    values = np.array([player.opening(row, hand) for row, hand in enumerate(_HANDS)])
    insured = np.zeros(chances.shape)
    if rules.insurance:
        insured[:, ACE - 1] = np.maximum(insurance_value(natural[:, ACE - 1]), 0)
    # A hand that surrenders before the peek is not offered insurance.
    given_up = surrender_value(rules, live) - (insured if rules.asks_about_surrender(ACE) else 0)
    is_allowed = [rules.surrender.allows(up) for up in VALUES]
    values = np.maximum(values, np.where(is_allowed, given_up, -np.inf)) - (1 - live)
    blackjack = _HANDS.index(NATURAL)
    values[blackjack] = (1 - natural[blackjack]) * rules.blackjack.won / rules.blackjack.staked
    return -float(((values + insured) * chances).sum())


def _standing_values(rules: Rules, draw: Floats, natural: Floats, live: Floats) -> Floats:
    """[score]: what standing on each score is worth, from below 17 up to a Charlie."""
    most_cards = CHARLIE_CARDS if rules.charlie is Charlie.BOTH else 1

    @cache
    def endings(hard: int, has_ace: bool, cards: int) -> Floats:
        total = best_total(hard, has_ace)
        found = np.zeros((len(SCORES), *natural.shape))
        if not rules.dealer_hits(cards, total):
            score = CHARLIE if rules.dealer_has_charlie(cards, total) else total.points
            found[SCORES.index(score)] = 1
            return found
        for value in VALUES[: BEST_TOTAL - hard]:
            after = endings(hard + value, has_ace or value == ACE, min(cards + 1, most_cards))
            found += draw[value - 1] * after
        return found

    scores = np.stack([endings(up, up == ACE, 1)[..., up - 1] for up in VALUES], axis=-1)
    scores[SCORES.index(BEST_TOTAL)] -= natural
    beaten_by = np.cumsum(scores[::-1], axis=0)[::-1]  # this score or a higher one
    below_17, charlie = 1 - natural - beaten_by[:1], (1 - natural)[None]
    wins = np.concatenate([below_17, 1 - natural - beaten_by[:-1], charlie])
    pushes = np.concatenate([0 * charlie, scores[:-1], 0 * charlie])
    values: Floats = 2 * wins + pushes - live
    return values


class _Player:
    def __init__(self, rules: Rules, draw: Floats, standing: Floats, live: Floats) -> None:
        self._rules, self._draw, self._standing, self._live = rules, draw, standing, live
        self._most_cards = CHARLIE_CARDS if rules.has_charlie else 2
        self._known: dict[tuple[Move, int, bool, int], Floats] = {}

    def opening(self, row: int, hand: tuple[int, ...]) -> Floats:
        """Value the best that the hand can do without surrendering."""
        moves = opening_moves(self._rules, hand, up=10)
        values = [self._best_of(moves, hand)[row]]
        if Move.SPLIT in moves:
            values.append(self._split(row, hand[0]))
        best: Floats = np.max(values, axis=0)
        return best

    def _best_of(self, moves: tuple[Move, ...], hand: tuple[int, ...]) -> Floats:
        state = sum(hand), ACE in hand, 2
        best: Floats = np.maximum.reduce(
            [self._value(m, *state) for m in moves if m not in (Move.SPLIT, Move.SURRENDER)]
        )
        return best

    def _split(self, row: int, pair: int) -> Floats:
        rules, draw = self._rules, self._draw[:, row]
        after = [self._best_of(split_hand_moves(rules, pair, v), (pair, v))[row] for v in VALUES]
        any_card, paired = (draw * after).sum(axis=0), draw[pair - 1]
        unpaired = any_card - paired * after[pair - 1]

        def value(waiting: int, spare: int) -> Floats:
            if not (waiting and spare):
                return np.asarray(waiting * any_card)
            again, next_hand = value(waiting + 1, spare - 1), value(waiting - 1, spare)
            return np.asarray(paired * again + unpaired + (1 - paired) * next_hand)

        return value(2, rules.max_hands - 2 if can_resplit(rules, pair) else 0)

    def _value(self, move: Move, hard: int, has_ace: bool, cards: int) -> Floats:
        key = move, hard, has_ace, cards
        if key not in self._known:
            self._known[key] = self._work_out(*key)
        return self._known[key]

    def _work_out(self, move: Move, hard: int, has_ace: bool, cards: int) -> Floats:
        total = best_total(hard, has_ace)
        if move is Move.STAND or self._rules.hand_ends(cards, total):
            score = CHARLIE if self._rules.player_has_charlie(cards, total) else total.points
            return np.asarray(self._standing[max(score - SCORES.start + 1, 0)])
        value = -self._live
        for card in VALUES[: BEST_TOTAL - hard]:
            state = hard + card, has_ace or card == ACE, min(cards + 1, self._most_cards)
            after = self._value(Move.STAND, *state)
            if move is Move.HIT:
                after = np.maximum(after, self._value(Move.HIT, *state))
            value = value + self._draw[card - 1] * (after + self._live)
        return 2 * value if move is Move.DOUBLE else value
