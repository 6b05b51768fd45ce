"""A file's scenarios, played and reduced to their results."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal

from game.model.money import Cents
from game.model.rule_keys import HOUSE
from game.model.rules import Rules
from game.scenario.decoding import NotScenarios, NumberedLine, numbered_lines
from game.scenario.playing import play_scenario
from game.scenario.reading import read_scenarios
from game.scenario.records import Fault, Played

Result = Literal["Player", "Dealer", "Push", "Error"]

# Reading, playing and reporting each run faster in a stretch than taking turns.
_BATCH = 64


@dataclass(frozen=True, slots=True)
class Score:
    id: str | None  # the header's number, as written; None for a faulty line outside any scenario
    result: Result
    net: Cents | None  # negative for a loss; None for an error
    error: str | None

    @classmethod
    def of(cls, record: Played | Fault) -> "Score":
        if isinstance(record, Fault):
            return cls(record.id, "Error", None, record.message)
        net = record.net
        result: Result = "Player" if net > 0 else "Dealer" if net < 0 else "Push"
        return cls(record.scenario.id, result, net, None)


def score_file(path: str | os.PathLike[str]) -> Iterator[Score]:
    """Yield each scenario's `id`, `result`, `net` (cents) and `error` as the file is read.

    A mistake in the file is a result, not an exception; one outside any scenario has no `id`.
    Raises OSError, while iterating, if the file cannot be read.
    """
    with Path(path).open("rb") as stream:
        try:
            yield from map(Score.of, play_lines(numbered_lines(stream)))
        except NotScenarios as error:
            yield Score(None, "Error", None, f"the file {error}")


def play_lines(lines: Iterable[NumberedLine], rules: Rules = HOUSE) -> Iterator[Played | Fault]:
    """Read and play each scenario. `rules` hold until the first `table:` line."""
    records = read_scenarios(lines, rules)
    while True:
        batch = list(islice(records, _BATCH))
        if not batch:
            return
        yield from [item if isinstance(item, Fault) else play_scenario(item) for item in batch]
