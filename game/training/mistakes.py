"""Past mistakes, put back into their situations."""

from sqlite3 import Connection
from typing import NamedTuple

from game.model import Move
from game.model.money import Cents
from game.store import history, ledger
from game.store.records import PastRound
from game.training.coach import doing, situation
from game.training.decisions import Decision, decisions_of


class Mistake(NamedTuple):
    past: PastRound
    number: int  # of the move in its round
    decision: Decision  # as if from a fresh shoe
    best: Move
    cost: Cents

    @property
    def what(self) -> str:
        return situation(self.decision.position).capitalize()

    @property
    def instead(self) -> str:
        return f"{doing(self.best).capitalize()} was better than {doing(self.decision.move)}"


def read_mistakes(
    connection: Connection, game: int | None, most: int, *, costliest: bool
) -> list[Mistake]:
    found = []
    for round_id, number, best, cost in ledger.mistakes(
        connection, game, most, costliest=costliest
    ):
        past = history.one_round(connection, round_id)
        found.append(
            Mistake(past, number, decisions_of(past.record)[number], Move(best), round(cost))
        )
    return found
