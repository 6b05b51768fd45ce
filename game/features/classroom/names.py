"""Names each submission by the part of its path that tells it from the others."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from os.path import commonprefix
from statistics import median_low

from game.features.classroom.submissions import RESULTS_ENDING, Place

_ENDING = re.compile(rf"(?<=.)({RESULTS_ENDING}|\.zip|\.txt)$", re.IGNORECASE)
_ADDED_BY_A_COURSE = re.compile(r"(?<=\d)_(assignsubmission_file_?|test(-\d+)?)$")
_OWNER = re.compile(r"[^_]+(?=_(LATE_)?\d+_)")  # of a loose file, as in `ada_12_345_main.py`


def printable(text: str) -> str:
    """Spell out whatever could steer a terminal or cannot be written to a file."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _stem(name: str) -> str:
    return printable(unicodedata.normalize("NFC", _ENDING.sub("", name)))


def _shared_start(places: Sequence[Place]) -> int:
    """How many names all the paths begin with. The last of each is always its own."""
    return len(commonprefix([place[:-1] for place in places]))  # noqa: RUF071 - these are tuples


def names_of(places: Sequence[Place], usual_stems: Collection[str]) -> list[str]:
    """Name each place. A file with one of `usual_stems`, such as `test`, names nobody."""
    if len(places) == 1:
        *_, folder, file = ("", *map(_stem, places[0]))
        return [folder if folder and file.lower() in usual_stems else file]
    start = _shared_start(places)
    paths = [tuple(map(_stem, place[start:])) for place in places]
    beneath = Counter(path[:depth] for path in paths for depth in range(1, len(path) + 1))
    needed = [
        next((depth for depth in range(1, len(path)) if beneath[path[:depth]] == 1), len(path))
        for path in paths
    ]
    usual = median_low(needed)  # so that the only student of a section is not called by it
    names = []
    for path, depth in zip(paths, needed, strict=True):
        telling = len(path) - (path[-1].lower() in usual_stems)
        names.append("/".join(path[: max(depth, min(usual, telling))]))
    return made_distinct(_ADDED_BY_A_COURSE.sub("", n) for n in _without_shared_ending(names))


def _without_shared_ending(names: list[str]) -> list[str]:
    """Course systems add the same words to every name, as in `ada_assignsubmission_file_`."""
    shared = commonprefix([name[::-1] for name in names])[::-1]  # noqa: RUF071 - not paths
    _, mark, words = shared.partition("_")
    shorter = [name.removesuffix(mark + words) for name in names]
    return shorter if all(shorter) else names


def made_distinct(names: Iterable[str]) -> list[str]:
    """Number the names that repeat, in any case, as `ada (2)`."""
    copies: Counter[str] = Counter()
    distinct = []
    for name in names:
        numbered = name
        while copies[numbered.casefold()]:
            copies[name.casefold()] += 1
            numbered = f"{name} ({copies[name.casefold()]})"
        copies[numbered.casefold()] = 1
        distinct.append(numbered)
    return distinct


def without_results(graded: Sequence[Place], others: Sequence[Place]) -> list[str]:
    """Name those who handed in something beside the other students, but no results."""
    if not graded:
        return []
    start = _shared_start(graded if len(graded) > 1 else [*graded, *others])

    def owner(place: Place) -> str:
        loose = _OWNER.match(place[start])
        if len(place) > start + 1:
            return _ADDED_BY_A_COURSE.sub("", _stem(place[start]))
        return printable(loose[0]) if loose else ""

    beside = (place for place in others if place[:start] == graded[0][:start] and place[start:])
    return sorted({*map(owner, beside)} - {"", *map(owner, graded)})
