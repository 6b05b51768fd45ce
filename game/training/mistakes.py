"""Past mistakes, put back into their situations."""

from sqlite3 import Connection
from typing import NamedTuple

from game.model import Move
from game.model.money import Cents
from game.model.rules import Rules
from game.store import history, ledger
from game.store.records import PastRound
from game.training.coach import doing, situation
from game.training.decisions import Decision, decisions_of
from game.training.schedule import for_strategy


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


def costliest_mistakes(connection: Connection, game: int | None, most: int) -> list[Mistake]:
    return [_mistake(connection, row) for row in ledger.costliest_mistakes(connection, game, most)]


def latest_mistakes(connection: Connection, rules: Rules, most: int) -> list[Mistake]:
    """In playing a hand, at tables with the same strategy."""
    rule_sets = ledger.rule_sets(connection).items()
    alike = [number for number, other in rule_sets if for_strategy(other) == for_strategy(rules)]
    return [_mistake(connection, row) for row in ledger.latest_mistakes(connection, alike, most)]


def _mistake(connection: Connection, row: ledger.MistakeRow) -> Mistake:
    round_id, number, best, value, best_value = row
    past = history.one_round(connection, round_id)
    cost = round(best_value) - round(value)  # as the coach rounds it
    return Mistake(past, number, decisions_of(past.record)[number], Move(best), cost)
