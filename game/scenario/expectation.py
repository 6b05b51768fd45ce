"""Compares results with a file of expected ones."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable
from typing import NamedTuple

from game.scenario.card_line import WORD, quoted
from game.scenario.decoding import NumberedLine

_ID = re.compile(r"#?\s*(.*?)\W*(?:Player|Dealer|Push|Error|$)", re.IGNORECASE)
_LONGEST_RESULT = 80  # characters; a longer line is no result


class _Line(NamedTuple):
    number: int
    text: str


class Expectation:
    """A file of expected results, to hold against those of one scenario file.

    Lines are paired by their scenario numbers, in any order. Those that share a number are paired
    in turn. Blank lines, and the padding that editors and spreadsheets add, do not count.
    """

    def __init__(self, file_name: str, lines: Iterable[NumberedLine], scenario_file: str) -> None:
        self._file_name = file_name
        self._scenario_file = scenario_file
        self._unpaired: defaultdict[str, deque[_Line]] = defaultdict(deque)
        for number, line in lines:
            text = " ".join(WORD.findall(line))
            if text:
                self._unpaired[_id_in(text)].append(_Line(number, text))

    def difference(self, result: str, scenario_line: int) -> str | None:
        """Pair a result with its line, and say how the two differ, if they do."""
        given = f"{self._scenario_file}:{scenario_line} gives {result}"
        waiting = self._unpaired.get(_id_in(result))
        if not waiting:
            return f"{given}, but {self._file_name} has no line for it"
        line = waiting.popleft()
        if line.text == result:
            return None
        if _without_spelling(line.text) == _without_spelling(result):
            given += " (the same result, written differently)"
        return f"{self._quote(line)}, but {given}"

    def unpaired_lines(self) -> list[str]:
        """Describe each line that no result has been paired with."""
        lines = sorted(line for waiting in self._unpaired.values() for line in waiting)
        return [
            f"{self._quote(line)}, but {self._scenario_file} has no such scenario" for line in lines
        ]

    def _quote(self, line: _Line) -> str:
        is_plain = line.text.isprintable() and len(line.text) < _LONGEST_RESULT
        return f"{self._file_name}:{line.number} has {line.text if is_plain else quoted(line.text)}"


def _id_in(result: str) -> str:
    match = _ID.match(result[:_LONGEST_RESULT])
    return match[1].lower() if match else result


def _without_spelling(line: str) -> list[str]:
    """A result line's words and figures, in one case and with no zeros after the cents."""
    words = re.findall(r"\w+(?:\.\d+)?", line.lower())
    if words and "." in words[-1]:
        words[-1] = words[-1].rstrip("0").rstrip(".")
    return words
