"""The marks as text for a terminal of 80 columns."""

import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from game.features.classroom import wording
from game.features.classroom.grading import Graded, Row
from game.features.classroom.marking import Failure, Marks
from game.text.plurals import counted

WIDTH = 79
_WIDEST_NAME = 22  # a longer one has a line to itself
_MOST_LISTED = 5  # scenarios that the class failed on
_MOST_TOLD = 10  # rounds that one submission failed on
_HEADINGS = ("passed", "slips", "wrong", "missing")


def wrapped(text: str, start: str = "") -> list[str]:
    """Break text into lines that fit. Those after the first line up after `start`."""
    indent = " " * _width(start)
    first, *others = textwrap.wrap(text, WIDTH - len(indent), break_on_hyphens=False) or [""]
    return [(start + first).rstrip(), *(indent + line for line in others)]


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(each) in "WF" for each in text)
    return len(text) + wide - sum(unicodedata.combining(each) > 0 for each in text)


def report(graded: Graded) -> Iterator[str]:
    """Yield the table, and then the class's common failures, or a lone submission's own."""
    yield from _table(graded)
    if len(graded.rows) == 1:
        sections = _about_one(graded.rows[0].marks)
    else:
        sections = _about_the_class(graded)
    for heading, lines in sections.items():
        if lines:
            yield from ("", heading, *lines)


def _table(graded: Graded) -> Iterator[str]:
    fitting = (_width(row.name) for row in graded.rows if _width(row.name) <= _WIDEST_NAME)
    names = max(len("name"), *fitting, 0)
    total = len(graded.key.cases)
    widths = [max(len("passed"), len(f"{total}/{total}")), *map(len, _HEADINGS[1:])]

    def line(name: str, figures: Sequence[object], words: str) -> Iterator[str]:
        if _width(name) > names:
            yield from wrapped(name)
            name = ""
        cells = (f"{figure:>{width}}" for figure, width in zip(figures, widths, strict=True))
        yield from wrapped(words, "  ".join([name + " " * (names - _width(name)), *cells, ""]))

    yield from line("name", _HEADINGS, "likely mistakes")
    for name, marks in graded.rows:
        counts = [len(marks.that_are(how)) or "-" for how in Failure]
        yield from line(name, [f"{marks.passed}/{total}", *counts], _in_brief(marks))


def _in_brief(marks: Marks) -> str:
    if marks.trouble:
        return "(could not be read)"
    diagnosis, words = marks.diagnosis, marks.mistake_ids
    if diagnosis is None:
        words.append("(none known fits)")
    elif diagnosis.one_of:
        words.append(wording.alternatives(diagnosis))
    stop = wording.stops_before(marks)
    if stop:
        words.append(f"(stops before #{stop.case.id})")
    return ", ".join(words)


def _about_the_class(graded: Graded) -> dict[str, list[str]]:
    rows = graded.rows
    read = [row.marks for row in rows if not row.marks.trouble]
    failed = Counter(each.at for marks in read for each in marks.failed)
    made = Counter(each for marks in read if marks.diagnosis for each in marks.diagnosis.mistakes)
    scenarios, mistakes = [], []
    for at, count in sorted(failed.items(), key=lambda item: (-item[1], item[0]))[:_MOST_LISTED]:
        case = graded.key.cases[at]
        scenarios += wrapped(wording.why(case), f"{count:>5}  {case.line:<21}")
    for mistake, count in made.most_common():
        mistakes += wrapped(mistake.sentence, f"{count:>5}  {mistake.id:<21}")
    perfect = sum(not marks.failed for marks in read)
    average = sum(row.marks.passed for row in rows) / len(rows)
    return {
        "Notes": [line for row in rows for line in _notes_on(row)],
        "Hardest scenarios, with how many failed each": scenarios,
        "Likely mistakes, with how many made each": mistakes,
        "In all": wrapped(
            f"{len(rows):,} submissions passed {average:.1f} of "
            f"{counted(len(graded.key.cases), 'scenario', 'scenarios')} on average. "
            f"{perfect:,} passed every one.",
            "  ",
        ),
    }


def _notes_on(row: Row) -> list[str]:
    notes = " ".join([*wording.remarks(row.marks), *wording.examples(row.marks)])
    if not notes:
        return []
    first, *others = wrapped(f"{row.name}: {notes}", "    ")
    return [first[2:], *others]


def _about_one(marks: Marks) -> dict[str, list[str]]:
    def listed(sentences: Iterator[str]) -> list[str]:
        return [line for sentence in sentences for line in wrapped(sentence, "  ")]

    stop = wording.stops_before(marks)
    failed = [
        *marks.that_are(Failure.WRONG),
        *([stop] if stop else marks.that_are(Failure.MISSING)),
    ]
    if len(marks.that_are(Failure.MISSING)) == marks.total:
        failed = []
    rounds = []
    for each in failed[:_MOST_TOLD]:
        yours = f"the file has {wording.quote(each.written)}" if each.written else "it is missing"
        rounds += wrapped(f"{each.case.line} is right, but {yours}.", "  ")
        rounds += [
            *wrapped(wording.card_line(each.case), "    "),
            *wrapped(wording.why(each.case), "    "),
        ]
    if len(failed) > _MOST_TOLD:
        rounds.append(f"  And {len(failed) - _MOST_TOLD:,} more, which --feedback DIR shows.")
    slips = marks.that_are(Failure.SLIP)
    forms = (
        f"{wording.quote(slip.written)} should be {slip.case.line}" for slip in slips[:_MOST_TOLD]
    )
    others = (f"Line {number}: {wording.quote(text)}" for number, text in marks.first_others)
    return {
        "Likely mistakes": listed(wording.likely_mistakes(marks)),
        "Notes": listed(wording.remarks(marks)),
        "Rounds that failed": rounds,
        _counted_heading("Right results in the wrong form", len(slips), _MOST_TOLD): listed(forms),
        _counted_heading("Other lines", marks.other_count, len(marks.first_others)): listed(others),
    }


def _counted_heading(heading: str, count: int, shown: int) -> str:
    return (
        f"{heading} (the first {shown} of {count:,})" if count > shown else f"{heading} ({count})"
    )
