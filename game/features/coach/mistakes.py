"""Past mistakes, put back into their situations."""

from collections.abc import Iterable
from typing import NamedTuple

from game.analysis.decisions import Decision, decisions_of
from game.features.coach.figures_text import move_as_activity
from game.features.coach.remarks import situation_in_words
from game.model import Card, Move
from game.model.money import Cents
from game.model.view import View
from game.store.grades import StoredMistake
from game.store.history import History
from game.store.records import PastRound


class Mistake(NamedTuple):
    """A saved mistake, with the round and the hand that it was made in."""

    past: PastRound
    number: int  # of the move in its round
    decision: Decision  # as if from a fresh shoe
    best: Move
    cost: Cents
    cards: tuple[Card, ...]  # the hand as it then was
    dealer: tuple[Card, ...]  # the face-up cards

    @property
    def what(self) -> str:
        """The hand that was misplayed, as in "13 against a 10"."""
        return situation_in_words(self.decision.position).capitalize()

    @property
    def instead(self) -> str:
        """A sentence that sets the best move against the one that was made."""
        best = move_as_activity(self.best, self.decision.position)
        made = move_as_activity(self.decision.move, self.decision.position)
        return f"{best.capitalize()} was better than {made}"


def in_their_situations(history: History, stored: Iterable[StoredMistake]) -> list[Mistake]:
    """Replay each mistake's round. One that is bad, or now plays out otherwise, is left out."""
    mistakes = []
    for each in stored:
        past = history.round(each.round)
        decisions = decisions_of(past.record) if past and past.record.replayed() else ()
        if past and each.number < len(decisions):
            cost = round(each.best_value) - round(each.value)  # as the coach rounds it
            state, _ = list(past.record.steps())[each.number]
            cards, up = state.spot.hands[state.turn].cards, View.of(state).dealer
            decision = decisions[each.number]
            mistakes.append(Mistake(past, each.number, decision, each.best_move, cost, cards, up))
    return mistakes
