"""The text that the `test` command writes about a scenario."""

import json

from game.model.money import plain_dollars
from game.scenario.records import Fault, Played, Scenario
from game.scenario.scoring import Score
from game.scenario.writing import write_header
from game.text.narration import narrate, narrate_bankroll


def result_line(score: Score) -> str:
    """Write a line of the results file, such as `#1-Player-10`."""
    if score.net is not None and score.net > 0:
        return f"#{score.id}-{score.result}-{plain_dollars(score.net)}"
    return f"#{score.id}-{score.result}"


def json_line(score: Score, narration: list[str] | None = None, file: str | None = None) -> str:
    """Write a score as one JSON object."""
    # Put together by hand so that money never passes through a float.
    net = "null" if score.net is None else plain_dollars(score.net)
    extra = "" if narration is None else f', "narration": {json.dumps(narration)}'
    extra += "" if file is None else f', "file": {json.dumps(file)}'
    return f'{{"id": {json.dumps(score.id)}, "result": "{score.result}", "net": {net}{extra}}}'


def narration_of(record: Played | Fault) -> list[str]:
    """Narrate a scenario as far as it could be played."""
    if not record.events:
        return []
    return [narrate_bankroll(record.bankroll), *map(narrate, record.events)]


def explanation(record: Played | Fault, score: Score) -> str:
    """Write the header, the narration or the error, the result, and a blank line."""
    if isinstance(record, Fault):
        title, story = record.title, [*narration_of(record), f"Error: {record.message}"]
    else:
        title, story = record.scenario.title, narration_of(record)
    return "\n".join([write_header(score.id or "", title), *story, result_line(score), ""])


def error_line(file_name: str, fault: Fault) -> str:
    """Write a fault with its file and line in front."""
    scenario = "" if fault.id is None else f"#{fault.id}: "
    return f"{file_name}:{fault.line}: {scenario}{fault.message}"


def warning_line(file_name: str, scenario: Scenario, warning: str) -> str:
    """Write a warning with its file and line in front."""
    return f"{file_name}:{scenario.line}: #{scenario.id}: warning: {warning}"
