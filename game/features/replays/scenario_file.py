"""A scenario file as rounds to watch."""

from collections import Counter
from functools import lru_cache
from pathlib import Path

from game.analysis.decisions import decisions_of
from game.features.replays.replay import Replay
from game.model import InvalidInput
from game.model.errors import FileTrouble
from game.model.rules import Rules
from game.scenario.files import open_lines
from game.scenario.playing import play_scenario
from game.scenario.reading import read_scenarios
from game.scenario.records import Fault, Played, Scenario
from game.scenario.reports import result_line
from game.scenario.scoring import Score
from game.scenario.writing import write_header
from game.stepwise import Reading, Steps
from game.store.records import RoundRecord

_CASES_A_STEP = 200


class ScenarioFile:
    """A long file opens at once, and `reading` takes in the rest while it is watched.

    Raises BlackjackError if the file cannot be read, or has nothing to show.
    """

    def __init__(self, path: Path, rules: Rules) -> None:
        self.name = path.name
        self._rules = rules
        self._cases: list[Scenario | Fault] = []
        self.replay = lru_cache(maxsize=32)(self._replay)
        self.reading = Reading(self._read(path))
        if not self._cases:
            raise InvalidInput(f"{path} has no scenarios; expected a header such as #1")

    def __len__(self) -> int:
        return len(self._cases)

    def place(self, index: int) -> str:
        """Where a case stands in the file, as in "6 of 70"."""
        return f"{index + 1:,} of {len(self):,}{'' if self.reading.value else ' or more'}"

    def replay_at(self, index: int) -> Replay | None:
        """The case at this index, or None beyond either end of the file."""
        return self.replay(index) if 0 <= index < len(self) else None

    def _read(self, path: Path) -> Steps[bool]:
        try:
            with open_lines(path) as lines:
                for case in read_scenarios(lines, self._rules):
                    self._cases.append(case)
                    if len(self._cases) % _CASES_A_STEP == 0:
                        yield 0.0
        except FileTrouble as trouble:
            if not self._cases:
                raise
            self._cases.append(Fault(None, "", self._cases[-1].line, str(trouble)))
        return True

    def _replay(self, index: int) -> Replay:
        case = self._cases[index]
        if isinstance(case, Fault):
            return _failed(case, self._rules)
        record = play_scenario(case)
        return _played(record) if isinstance(record, Played) else _failed(record, case.rules)


def _failed(fault: Fault, rules: Rules) -> Replay:
    if fault.id is None:
        title, result = f"Line {fault.line}, outside any scenario", "no result"
    else:
        title, result = write_header(fault.id, fault.title), result_line(Score.of(fault))
    return Replay(title, rules, 0, (), error=f"Line {fault.line}: {fault.message}", result=result)


def _played(played: Played) -> Replay:
    scenario, bankroll = played.scenario, played.bankroll
    record = RoundRecord(
        rules=scenario.rules,
        position=0,
        time="",
        opening_bankroll=bankroll,
        spots=scenario.spots,
        cards=played.cards,
        moves=played.moves,
    )
    could_be_dealt = max(Counter(played.cards).values()) <= scenario.rules.decks
    return Replay(
        write_header(scenario.id, scenario.title),
        scenario.rules,
        bankroll,
        played.events,
        decisions_of(record) if could_be_dealt else (),
        warning="; ".join(played.warnings),
        result=result_line(Score.of(played)),
    )
