"""A scenario file as rounds to watch."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game.model import InvalidInput
from game.model.rules import Rules
from game.play.slides import Slide, Slides
from game.scenario.files import open_lines
from game.scenario.records import Fault, Played
from game.scenario.scoring import play_lines
from game.scenario.writing import write_header
from game.store.records import RoundRecord
from game.training.decisions import decisions_of


def scenario_slides(path: Path, rules: Rules) -> Slides:
    """Raises BlackjackError if the file cannot be read, or has nothing to show."""
    unread = _read_scenarios(path, rules)
    read: list[Slide] = []

    def slide_at(index: int) -> Slide | None:
        while len(read) <= index and (slide := next(unread, None)):  # so a huge file opens at once
            read.append(slide)
        return read[index] if 0 <= index < len(read) else None

    if slide_at(0) is None:
        raise InvalidInput(f"{path} has no scenarios; expected a header such as #1")
    return slide_at


def _read_scenarios(path: Path, rules: Rules) -> Iterator[Slide]:
    with open_lines(path) as lines:
        for record in play_lines(lines, rules):
            if isinstance(record, Fault):
                title = (
                    write_header(record.id, record.title) if record.id else "Outside any scenario"
                )
                yield Slide(title, rules, 0, (), error=f"Line {record.line}: {record.message}")
            else:
                rules = record.scenario.rules
                yield _slide(record)


def _slide(played: Played) -> Slide:
    scenario, bankroll = played.scenario, played.bankroll
    record = RoundRecord(scenario.rules, 0, "", bankroll, scenario.bet, played.cards, played.moves)
    could_be_dealt = max(Counter(played.cards).values()) <= scenario.rules.decks
    return Slide(
        write_header(scenario.id, scenario.title),
        scenario.rules,
        bankroll,
        played.events,
        decisions_of(record) if could_be_dealt else (),
        warning="; ".join(played.warnings),
    )
