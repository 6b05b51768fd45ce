"""A scenario file with its right answers."""

from pathlib import Path
from typing import NamedTuple

from game.features.classroom.program import PlainRound
from game.model import events as ev
from game.model.errors import FileTrouble
from game.model.moves import HIT, STAND, Move
from game.model.rules import Rules
from game.scenario.files import open_lines
from game.scenario.reading import NO_SCENARIOS
from game.scenario.records import Fault, Played, SidedCard
from game.scenario.reports import result_line
from game.scenario.scoring import Score, play_lines


class Case(NamedTuple):
    """One scenario of the key."""

    id: str
    line: str  # the right one, such as `#7-Player-10`
    record: Played | Fault
    plain: PlainRound | None  # None if the known mistakes say nothing about such a round

    @property
    def answer(self) -> str:
        """What the right line has after the number."""
        return self.line.removeprefix(f"#{self.id}-")


class Key(NamedTuple):
    name: str  # of the file
    cases: list[Case]
    faults: list[Fault]

    @property
    def plain_rounds(self) -> list[PlainRound]:
        return [case.plain for case in self.cases if case.plain]


def read_key(path: Path, rules: Rules) -> Key:
    """Score a scenario file. Raises FileTrouble."""
    with open_lines(path) as lines:
        records = list(play_lines(lines, rules))
    faults = [record for record in records if isinstance(record, Fault)]
    if not records:
        raise FileTrouble(f"{path} {NO_SCENARIOS}")
    if len(faults) == len(records):
        raise FileTrouble(
            f"{path} has no scenario that can be played (line {faults[0].line}: "
            f"{faults[0].message}). Name the scenario file first, and then the results."
        )
    scores = ((record, Score.of(record)) for record in records)
    cases = [
        Case(score.id, result_line(score), record, plain_round(record))
        for record, score in scores
        if score.id is not None
    ]
    return Key(path.name, cases, faults)


def plain_round(record: Played | Fault) -> PlainRound | None:
    """Give the round as a student's program sees it, if it is one hand that hits and stands."""
    if isinstance(record, Fault):
        return None
    rules, (spot, *other_spots) = record.scenario.rules, record.scenario.spots
    has_other_moves = not set(record.moves) <= {HIT, STAND, Move.DECLINE}
    if (
        other_spots
        or spot.side_bets
        or has_other_moves
        or not rules.peeks
        or not rules.game.is_classic
    ):
        return None
    player = tuple(event.card.rank for event in record.events if isinstance(event, ev.PlayerDealt))
    cards = (item for item in record.scenario.items if isinstance(item, SidedCard))
    dealer = tuple(each.card.rank for each in cards if each.for_dealer)
    return PlainRound(rules, spot.bet, player, dealer, len(player + dealer) > len(record.cards))
