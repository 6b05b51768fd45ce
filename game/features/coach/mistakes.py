"""Past mistakes, put back into their situations."""

from collections.abc import Iterable
from typing import NamedTuple

from game.analysis.decisions import Decision, decisions_of
from game.features.coach.reasons import move_as_activity
from game.features.coach.remarks import situation_in_words
from game.model import Card, Move
from game.model.money import Cents
from game.store.grades import StoredMistake
from game.store.history import History
from game.store.records import PastRound


class Mistake(NamedTuple):
    past: PastRound
    number: int  # of the move in its round
    decision: Decision  # as if from a fresh shoe
    best: Move
    cost: Cents
    cards: tuple[Card, ...]  # the hand as it then was
    up: Card

    @property
    def what(self) -> str:
        return situation_in_words(self.decision.position).capitalize()

    @property
    def instead(self) -> str:
        best, made = (
            move_as_activity(move, self.decision.position)
            for move in (self.best, self.decision.move)
        )
        return f"{best.capitalize()} was better than {made}"


def in_their_situations(history: History, stored: Iterable[StoredMistake]) -> list[Mistake]:
    """A mistake is left out if its round is bad, or no longer plays out as it did."""
    mistakes = []
    for each in stored:
        past = history.round(each.round)
        decisions = decisions_of(past.record) if past and past.record.replayed() else ()
        if past and each.number < len(decisions):
            cost = round(each.best_value) - round(each.value)  # as the coach rounds it
            state, _ = list(past.record.steps())[each.number]
            seen = state.spot.hands[state.turn].cards, state.dealer[0]
            decision = decisions[each.number]
            mistakes.append(Mistake(past, each.number, decision, each.best_move, cost, *seen))
    return mistakes
