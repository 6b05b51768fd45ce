"""Grades a class."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.features.classroom.key import Key
from game.features.classroom.marking import Failure, Marker, Marks
from game.features.classroom.names import names_of, without_results
from game.features.classroom.submissions import NOT_TEXT, Found, Place, find, place_of

_NOTHING_FOUND = "It holds no file whose name ends in .out."
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0e-\x19]")


class Row(NamedTuple):
    name: str
    marks: Marks


class Graded(NamedTuple):
    key: Key
    rows: list[Row]  # in the order of their names
    without_results: list[str]  # those who seem to be students, but have no row


def grade(key: Key, paths: Sequence[Path]) -> Graded:
    """Mark every submission at these paths. One that cannot be read has a row that says why."""
    marker = Marker(key)
    marked: list[tuple[Place, Marks]] = []
    lacking: list[str] = []
    seen: set[Place] = set()  # a file may be named, and lie in a folder that is named too
    for path in paths:
        within, others = [], []
        for found in find(path):
            if found.lines is None and not found.trouble:
                others.append(found.place)
            else:
                within.append((found.place, _marks_of(found, marker)))
        lacking += without_results([place for place, _ in within], others)
        within = _without_programs(within) or [(place_of(path), marker.unread(_NOTHING_FOUND))]
        marked += [(place, marks) for place, marks in within if place not in seen]
        seen.update(place for place, _ in within)
    places = [place for place, _ in marked]
    names = names_of(places, {"test", Path(key.name).stem.lower()})
    rows = [Row(name, marks) for name, (_, marks) in zip(names, marked, strict=True)]
    rows.sort(key=lambda row: _as_people_sort(row.name))
    return Graded(key, rows, lacking)


def _marks_of(found: Found, marker: Marker) -> Marks:
    if found.lines is None:
        return marker.unread(found.trouble)
    marks = marker.mark(found.lines)
    has_no_result = len(marks.that_are(Failure.MISSING)) == marks.total
    if has_no_result and any(_CONTROL_CHARACTER.search(text) for _, text in found.lines):
        return marker.unread(NOT_TEXT)
    return marks


def _without_programs(marked: list[tuple[Place, Marks]]) -> list[tuple[Place, Marks]]:
    """A C compiler calls its program `a.out`. Beside a results file, that is no submission."""
    in_folder = Counter(place[:-1] for place, _ in marked)
    return [
        (place, marks)
        for place, marks in marked
        if not (place[-1] == "a.out" and marks.trouble and in_folder[place[:-1]] > 1)
    ]


def _as_people_sort(name: str) -> str:
    """Ignore case and accents, and put 9 before 10."""
    plain = unicodedata.normalize("NFKD", name).casefold()
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), re.sub("[\u0300-\u036f]", "", plain))
