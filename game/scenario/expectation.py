"""Compares results with a file of expected ones."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from game.scenario.card_line import WORD, quoted
from game.scenario.decoding import NumberedLine

_ID = re.compile(r"#?\s*(.*?)\W*(?:Player|Dealer|Push|Error|$)", re.IGNORECASE)
_LONGEST_RESULT = 80  # characters; a longer line is no result


class _Line(NamedTuple):
    id: str
    text: str
    number: int = 0

    @classmethod
    def of(cls, text: str, number: int = 0) -> "_Line":
        match = _ID.match(text[:_LONGEST_RESULT])
        return cls(match[1].lower() if match else text, text, number)


class Expectation:
    """A file of expected results, read in step with the results as they come.

    Lines are paired by their scenario numbers, so a missing one puts no other out of step.
    Blank lines, and the padding that editors and spreadsheets add, do not count.
    """

    def __init__(self, file_name: str, lines: Iterable[NumberedLine]) -> None:
        self._file_name = file_name
        self._unread = (
            _Line.of(" ".join(words), n) for n, line in lines if (words := WORD.findall(line))
        )
        # The lines of each side that have no partner yet, and the first place of each number.
        self._wanted: list[_Line] = []
        self._got: list[_Line] = []
        self._places: tuple[dict[str, int], dict[str, int]] = {}, {}
        # The lines of each side that have been read, and wait for their turn.
        self._wanted_ahead: deque[_Line] = deque()
        self._got_ahead: deque[_Line] = deque()

    def differences(self, result: str) -> Iterator[str]:
        """The differences that are certain once this result has come."""
        results = self._got_ahead
        results.append(_Line.of(result))
        while results:
            yield from self._advance(self._next_wanted(), results.popleft())

    def remaining_differences(self) -> Iterator[str]:
        """The differences that are left after the last result."""
        results = self._got_ahead
        while (wanted := self._next_wanted()) or results:
            yield from self._advance(wanted, results.popleft() if results else None)
        yield from self._describe(self._wanted, self._got)

    def _next_wanted(self) -> _Line | None:
        return self._wanted_ahead.popleft() if self._wanted_ahead else next(self._unread, None)

    def _advance(self, wanted: _Line | None, got: _Line | None) -> Iterator[str]:
        """Take a line from each side, and settle all before the first pair that has one number."""
        sides = self._wanted, self._got
        for line, side, places in zip((wanted, got), sides, self._places, strict=True):
            if line:
                places.setdefault(line.id, len(side))
                side.append(line)
        paired = [
            line for line in (got, wanted) if line and all(line.id in p for p in self._places)
        ]
        if not paired:
            return
        # Where numbers repeat, either side may be the one that is ahead: the next line tells.
        if len(paired) == 2 and paired[0].id != paired[1].id and (following := self._next_wanted()):
            self._wanted_ahead.appendleft(following)
            if following.id == paired[0].id:
                paired.reverse()
        first, second = (places[paired[0].id] for places in self._places)
        yield from self._describe(self._wanted[:first], self._got[:second])
        yield from self._describe([self._wanted[first]], [self._got[second]])
        self._wanted_ahead.extendleft(reversed(self._wanted[first + 1 :]))
        self._got_ahead.extendleft(reversed(self._got[second + 1 :]))
        self._wanted, self._got, self._places = [], [], ({}, {})

    def _describe(self, wanted: list[_Line], got: list[_Line]) -> Iterator[str]:
        for line, result in zip_longest(wanted, got):
            if line is None:
                yield f"{self._file_name}: no line for this scenario, got {result.text}"
            elif result is None or line.text != result.text:
                text = line.text
                shown = text if text.isprintable() and len(text) < _LONGEST_RESULT else quoted(text)
                found = result.text if result else "nothing"
                if result and _without_spelling(text) == _without_spelling(found):
                    found += " (the same result, written differently)"
                yield f"{self._file_name}:{line.number}: expected {shown}, got {found}"


def _without_spelling(line: str) -> list[str]:
    """A result line's words and figures, in one case and with no zeros after the cents."""
    words = re.findall(r"\w+(?:\.\d+)?", line.lower())
    if words and "." in words[-1]:
        words[-1] = words[-1].rstrip("0").rstrip(".")
    return words
