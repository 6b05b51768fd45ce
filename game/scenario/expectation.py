"""Compares results, line by line, with a file of expected ones."""

from collections.abc import Iterable, Iterator

from game.scenario.card_line import WORD, quoted
from game.scenario.decoding import NumberedLine


class Expectation:
    """Blank lines, and the padding that editors and spreadsheets add, do not count."""

    def __init__(self, file_name: str, lines: Iterable[NumberedLine]) -> None:
        self._file_name = file_name
        self._lines = (
            (number, " ".join(words)) for number, line in lines if (words := WORD.findall(line))
        )

    def difference(self, result: str) -> str | None:
        """How the next result differs from the next expected line, if it does."""
        line = next(self._lines, None)
        if line is None:
            return f"{self._file_name}: expected no more lines, got {result}"
        return None if line[1] == result else self._describe(line, result)

    def unmet(self) -> Iterator[str]:
        """The expected lines that remain after the last result."""
        return (self._describe(line, "nothing") for line in self._lines)

    def _describe(self, line: NumberedLine, result: str) -> str:
        number, text = line
        shown = text if text.isprintable() and len(text) < 80 else quoted(text)
        return f"{self._file_name}:{number}: expected {shown}, got {result}"
