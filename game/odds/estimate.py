"""A quick estimate of a shoe's house edge, for the review.

The face-up cards of a deal come out of the shoe exactly. Every later card is taken to leave
the shoe's proportions as they are, so that all the starts can be solved at once. What this misses
shrinks as one over the cards left, and is measured on the full shoe.
docs/contributors/methods.md gives the error.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.model import Move
from game.model.cards import ACE
from game.model.hands import BEST_TOTAL, Total, best_total
from game.model.outcomes import win_at_once
from game.model.rules import CHARLIE_CARDS, Charlie, HoleCard, Rules
from game.odds import dealer
from game.odds.analysis import insurance_value
from game.odds.bonuses import is_one_card_from, pays_to, suited_hands
from game.odds.draws import Floats, Ints, chance_in_order, counts_of
from game.odds.edge import edge_of, natural_value
from game.odds.position import (
    Counts,
    can_resplit,
    cards_of,
    opening_moves,
    split_hand_moves,
    splits_free,
    unseen_after,
)
from game.odds.results import most_cards_charted
from game.odds.solution import Holding, surrender_value
from game.odds.ups import NATURAL, TWO_CARDS, VALUES, completing_value, every_showing, up_of

Showings = tuple[tuple[int, ...], ...]


def estimated_edge(rules: Rules, unseen: Counts) -> float:
    """Estimate the house edge, exactly for a full shoe."""
    full = sum(unseen_after(rules))
    return _rough_edge(rules, unseen) + _missed_in_a_full_shoe(rules) * full / sum(unseen)


@lru_cache(maxsize=16)
def _missed_in_a_full_shoe(rules: Rules) -> float:
    full = unseen_after(rules)
    return edge_of(rules, full).value - _rough_edge(rules, full)


@cache
def _starts(showings: Showings) -> tuple[Ints, Ints]:
    """[hand, showing], as every array over starts is: the cards dealt, and their orders."""
    dealt = [[counts_of(hand + shown) for shown in showings] for hand in TWO_CARDS]
    orders = [[len(set(hand)) * len(set(shown)) for shown in showings] for hand in TWO_CARDS]
    return np.array(dealt), np.array(orders)


def _rough_edge(rules: Rules, unseen: Counts) -> float:
    shoe, showings = np.array(unseen), every_showing(rules)
    dealt, orders = _starts(showings)
    chances = chance_in_order(shoe, dealt.reshape(-1, 10)).reshape(orders.shape) * orders
    left = np.maximum(shoe - dealt, 0)
    draw = np.moveaxis(left / left.sum(axis=2, keepdims=True), 2, 0).copy()  # [value, hand, shown]
    natural = np.zeros(chances.shape)
    for at, shown in enumerate(showings):
        value = completing_value(up_of(shown))
        natural[:, at] = draw[value - 1, :, at] if value else shown == NATURAL
    # As in `solution`: a payoff counts only if the dealer has no natural.
    live = np.ones(chances.shape) if rules.hole_card is HoleCard.NONE else 1 - natural
    player = _Player(rules, draw, _standing_chances(rules, draw, natural), live)
    values = np.array([player.opening(row, hand) for row, hand in enumerate(TWO_CARDS)])
    insured = np.zeros(chances.shape)
    if rules.insurance:
        insured[:, ACE - 1] = np.maximum(insurance_value(natural[:, ACE - 1]), 0)
    # A hand that surrenders before the peek is not offered insurance.
    given_up = surrender_value(rules, live) - (insured if rules.asks_about_surrender(ACE) else 0)
    is_allowed = [rules.surrender.allows(shown[0]) for shown in showings]
    values = np.maximum(values, np.where(is_allowed, given_up, -np.inf)) - (1 - live)
    blackjack = TWO_CARDS.index(NATURAL)
    values[blackjack] = natural_value(rules, 1 - natural[blackjack])
    insured[blackjack] *= not rules.game.natural_always_wins
    return -float(((values + insured) * chances).sum())


def _standing_chances(rules: Rules, draw: Floats, natural: Floats) -> dict[int, tuple[Floats, ...]]:
    """For the points of a hand that stands, the chances that it wins and that it pushes."""
    most_cards = CHARLIE_CARDS if rules.charlie is Charlie.BOTH else 1
    scores = dealer.scores(rules)

    @cache
    def endings(hard: int, has_ace: bool, cards: int) -> Floats:
        total = best_total(hard, has_ace)
        found = np.zeros((len(scores), *natural.shape))
        if not rules.dealer_hits(cards, total):
            score = dealer.score_of(rules, cards, total)
            found[[each == score for each in scores]] = 1
            return found
        for value in VALUES[: (rules.game.dealer_pushes_on or BEST_TOTAL) - hard]:
            after = endings(hard + value, has_ace or value == ACE, min(cards + 1, most_cards))
            found += draw[value - 1] * after
        return found

    showings = enumerate(every_showing(rules))
    by_score = np.stack([endings(sum(s), ACE in s, 1)[..., at] for at, s in showings], axis=-1)
    by_score[scores.index(BEST_TOTAL)] -= natural
    chances: dict[int, tuple[Floats, ...]] = {dealer.WON: (1 - natural, 0 * natural)}
    for points in dealer.STANDINGS:
        results = [dealer.result_against(rules, points, score) for score in scores]
        push, loss = (
            by_score[[result == kind for result in results]].sum(axis=0)
            for kind in (dealer.PUSH, dealer.LOSS)
        )
        chances[points] = 1 - natural - push - loss, push
    return chances


class _Hand(NamedTuple):
    hard: int
    has_ace: bool
    cards: int  # as far as that matters
    holding: Holding

    @property
    def total(self) -> Total:
        return best_total(self.hard, self.has_ace)


class _Player:
    """Within this, amounts are what comes back, so that a bust is worth nothing."""

    def __init__(
        self, rules: Rules, draw: Floats, standing: dict[int, tuple[Floats, ...]], live: Floats
    ) -> None:
        self._rules, self._draw, self._standing, self._live = rules, draw, standing, live
        self._most_cards = max(most_cards_charted(rules) + 1, 2)
        self._unsplit = Holding.of(rules)
        self._amount, self._best = cache(self._work_out), cache(self._at_its_best)
        self._doubled = cache(self._once_doubled)

    def opening(self, row: int, hand: tuple[int, ...]) -> Floats:
        """Value the best that the hand can do without surrendering."""
        moves = opening_moves(self._rules, hand, up=10)
        values = [self._best_of(moves, hand, self._unsplit, row)]
        if Move.SPLIT in moves:
            values.append(self._split(row, hand[0]))
        best: Floats = np.max(values, axis=0)
        return best

    def _best_of(
        self, moves: tuple[Move, ...], values: tuple[int, ...], holding: Holding, row: int
    ) -> Floats:
        hand = _Hand(sum(values), ACE in values, 2, holding)
        played = (move for move in moves if move not in (Move.SPLIT, Move.SURRENDER))
        amounts = {move: self._amount(move, hand)[row] for move in played}
        for cards, pays in zip(suited_hands(self._rules.game), holding.pays, strict=True):
            if Move.HIT in amounts and is_one_card_from(values, cards):
                third = sum(cards) - sum(values)
                bonus = self._draw[third - 1, row] * self._live[row] * (pays - 1)
                amounts[Move.HIT] = amounts[Move.HIT] + bonus
        best: Floats = np.maximum.reduce(list(amounts.values()))
        return np.asarray(best - holding.money * self._live[row])

    def _split(self, row: int, pair: int) -> Floats:
        rules, draw = self._rules, self._draw[:, row]
        paired = draw[pair - 1]

        @cache
        def one_hand(token: bool) -> tuple[Floats, Floats]:
            """Its value with any second card, and with only those that make no pair."""
            holding = Holding.of(rules, token=token, split=True)
            moves = (split_hand_moves(rules, pair, v) for v in VALUES)
            after = [self._best_of(m, (pair, v), holding, row) for v, m in enumerate(moves, 1)]
            any_card = (draw * after).sum(axis=0)
            return any_card, any_card - paired * after[pair - 1]

        def value(waiting: int, spare: int, token: bool) -> Floats:
            if not waiting:
                return np.zeros(1)
            any_card, unpaired = one_hand(token)
            others = value(waiting - 1, spare, splits_free(rules, pair))
            if not spare:
                return any_card + others
            again = value(waiting + 1, spare - 1, token)
            return np.asarray(paired * again + unpaired + (1 - paired) * others)

        return value(2, rules.max_hands - 2 if can_resplit(rules, pair) else 0, False)

    def _work_out(self, move: Move, hand: _Hand) -> Floats:
        rules, total, money = self._rules, hand.total, hand.holding.money
        if move is Move.STAND or rules.hand_ends(hand.cards, total):
            has_bonus = total.points == BEST_TOTAL and rules.game.bonuses
            pays = pays_to(rules.game, cards_of(*[ACE] * hand.cards)) if has_bonus else 1
            return self._stood(hand, pays, money)
        pays_to_double = move is Move.DOUBLE and not rules.game.doubles_free(total)
        amount = -self._live * pays_to_double
        for card in VALUES[: BEST_TOTAL - hand.hard]:
            cards = min(hand.cards + 1, self._most_cards)
            more = _Hand(hand.hard + card, hand.has_ace or card == ACE, cards, hand.holding)
            is_hit = move is Move.HIT
            after = self._best(more) if is_hit else self._doubled(more, money + pays_to_double)
            amount = amount + self._draw[card - 1] * after
        return amount

    def _at_its_best(self, hand: _Hand) -> Floats:
        best = np.maximum(self._amount(Move.STAND, hand), self._amount(Move.HIT, hand))
        if hand.holding.doubles_later and self._rules.double.allows(hand.total):
            return np.maximum(best, self._amount(Move.DOUBLE, hand))
        return best

    def _once_doubled(self, hand: _Hand, money: int) -> Floats:
        stood = self._stood(hand, 2, money)
        return np.maximum(stood, self._live) if self._rules.has_rescue else stood

    def _stood(self, hand: _Hand, pays: float, money: int) -> Floats:
        has_won = win_at_once(self._rules, hand.cards, hand.total)
        points = dealer.WON if has_won else max(hand.total.points, dealer.STANDINGS.start)
        win, push = self._standing[points]
        return (pays + money) * win + money * push
