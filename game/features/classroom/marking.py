"""Marks one submission against the key."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.features.classroom.answers import Answer, plain_number, read_answer
from game.features.classroom.diagnosis import Diagnoser, Diagnosis
from game.features.classroom.key import Case, Key
from game.scenario.decoding import NumberedLine

_OTHER_LINES_KEPT = 10
_LONGEST_KEPT = 200  # characters


class Failure(StrEnum):
    SLIP = "slip"
    WRONG = "wrong"
    MISSING = "missing"


class Failed(NamedTuple):
    """A scenario that did not pass."""

    at: int  # its place in the key
    case: Case
    how: Failure
    written: str = ""


@dataclass
class Marks:
    """How one submission did."""

    total: int
    failed: list[Failed]
    diagnosis: Diagnosis | None = field(default_factory=Diagnosis)  # None if no mistakes fit
    other_count: int = 0  # of lines that are no scenario's result
    unmatched: int = 0  # those of them that are results, with a wrong or repeated number
    first_others: list[NumberedLine] = field(default_factory=list)
    trouble: str = ""  # why it could not be read

    @property
    def passed(self) -> int:
        return self.total - len(self.failed)

    def that_are(self, how: Failure) -> list[Failed]:
        return [each for each in self.failed if each.how is how]

    @property
    def mistake_ids(self) -> list[str]:
        return [mistake.id for mistake in self.diagnosis.mistakes] if self.diagnosis else []


class _Try(NamedTuple):
    answer: Answer
    line: NumberedLine


class Marker:
    """Marks any number of submissions against one key."""

    def __init__(self, key: Key) -> None:
        self._cases = key.cases
        self._diagnoser = Diagnoser(key)
        self._places: defaultdict[str, list[int]] = defaultdict(list)  # numbers may repeat
        for at, case in enumerate(key.cases):
            self._places[plain_number(case.id)].append(at)

    def unread(self, trouble: str) -> Marks:
        """Give the marks of a submission that could not be read."""
        marks = self.mark(())
        marks.trouble = trouble
        return marks

    def mark(self, lines: Iterable[NumberedLine]) -> Marks:
        tries, others = self._pair(lines)
        failed, answers = [], {}
        for at, case in enumerate(self._cases):
            if at not in tries:
                failed.append(Failed(at, case, Failure.MISSING))
                continue
            answer, (_, written) = tries[at]
            answers[at] = answer.meaning
            if written != case.line:
                how = Failure.SLIP if answer.meaning == case.answer else Failure.WRONG
                failed.append(Failed(at, case, how, written))
        first = [(number, text[:_LONGEST_KEPT]) for number, text in others[:_OTHER_LINES_KEPT]]
        marks = Marks(len(self._cases), failed, other_count=len(others), first_others=first)
        marks.unmatched = sum(read_answer(text) is not None for _, text in others)
        if marks.that_are(Failure.WRONG):
            marks.diagnosis = self._diagnoser.diagnose(answers)
        return marks

    def _pair(self, lines: Iterable[NumberedLine]) -> tuple[dict[int, _Try], list[NumberedLine]]:
        """Give each case its line, and list the lines that are left.

        What a line says never decides whether it counts, or writing every result would pass.
        """
        by_number: defaultdict[str, list[_Try]] = defaultdict(list)
        others = []
        for line in lines:
            answer = read_answer(line[1])
            if answer and answer.number in self._places:
                by_number[answer.number].append(_Try(answer, line))
            elif line[1].strip():
                others.append(line)
        paired: dict[int, _Try] = {}
        for number, tries in by_number.items():
            places = self._places[number]
            if len(tries) > len(places):
                tries.sort(key=lambda each: each.answer.form)
                others += [each.line for each in tries[len(places) :]]
                tries = sorted(tries[: len(places)], key=lambda each: each.line)
            paired.update(zip(places, tries, strict=False))
        return paired, sorted(others)
