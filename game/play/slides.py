"""Finished rounds to watch one after another."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.model import InvalidInput
from game.model.events import Events
from game.model.money import Cents
from game.model.rules import Rules
from game.scenario.files import open_lines
from game.scenario.records import Fault
from game.scenario.scoring import play_lines
from game.scenario.writing import write_header


class Slide(NamedTuple):
    title: str
    rules: Rules
    bankroll: Cents  # before the bet
    events: Events
    warning: str = ""
    error: str = ""


class Slides:
    """Reads only one slide ahead, so that a huge file opens at once."""

    def __init__(self, slides: Iterable[Slide]) -> None:
        self._unread = iter(slides)
        self._read: list[Slide] = []

    def get(self, index: int) -> Slide | None:
        while len(self._read) <= index and (slide := next(self._unread, None)):
            self._read.append(slide)
        return self._read[index] if 0 <= index < len(self._read) else None


def scenario_slides(path: Path, rules: Rules) -> Slides:
    """Raises BlackjackError if the file cannot be read, or has nothing to show."""
    slides = Slides(_read_scenarios(path, rules))
    if slides.get(0) is None:
        raise InvalidInput(f"{path} has no scenarios; expected a header such as #1")
    return slides


def _read_scenarios(path: Path, rules: Rules) -> Iterator[Slide]:
    with open_lines(path) as lines:
        for record in play_lines(lines, rules):
            if isinstance(record, Fault):
                title = (
                    write_header(record.id, record.title) if record.id else "Outside any scenario"
                )
                yield Slide(title, rules, 0, (), error=f"Line {record.line}: {record.message}")
            else:
                scenario, rules = record.scenario, record.scenario.rules
                title = write_header(scenario.id, scenario.title)
                yield Slide(
                    title, rules, record.bankroll, record.events, "; ".join(record.warnings)
                )
