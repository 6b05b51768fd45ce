"""Finds the results files in what a teacher names: files, folders and zip files."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from game.scenario.decoding import NotScenarios, NumberedLine, numbered_lines

MEGABYTE = 1_000_000
LARGEST_RESULTS = 2 * MEGABYTE
LARGEST_EXPANSION = 200 * MEGABYTE  # of the results and zip files within one zip file

Place = tuple[str, ...]  # the names along a path, which may lead on into zip files

# A course system numbers a file that is handed in again, as in `test.out-2.txt`.
RESULTS_ENDING = r"\.out(-\d+| ?\(\d+\))?(\.txt)?"
_RESULTS = re.compile(f".*{RESULTS_ENDING}", re.IGNORECASE | re.DOTALL)
_SEPARATOR = re.compile(r"(?<!\.\.)[/\\]+")  # `../x` is one name, since `..` names nobody
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1  # flags of a zip file's entry
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
NOT_TEXT = "It is not plain text."


class Unreadable(Exception):
    """Its message is a sentence that says why."""


class Found(NamedTuple):
    """A file that was handed in. Only results, and what could not be read, are graded."""

    place: Place
    lines: list[NumberedLine] | None = None  # None unless it holds results
    trouble: str = ""


def place_of(path: Path) -> Place:
    return Path(os.path.abspath(path)).parts  # noqa: PTH100 - a link keeps the name it was given


def find(path: Path) -> Iterator[Found]:
    """Yield what is at or beneath a path, one file at a time, so that memory stays small."""
    place = place_of(path)
    if os.path.isdir(path):  # noqa: PTH112 - this one raises nothing
        yield from _in_folder(path, place)
    else:
        yield from _in_file(place, lambda: path.open("rb"), _Allowance())


class _Allowance:
    """What one zip file, with those inside it, may still expand to."""

    def __init__(self) -> None:
        self.left = LARGEST_EXPANSION
        self.depth = 0


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_wanted(name: str) -> bool:
    return _is_zip(name) or _RESULTS.fullmatch(name) is not None


def _is_clutter(name: str) -> bool:
    """Whether this is what a system or a tool adds, such as `__MACOSX`, `._test.out` or `.git`."""
    return name == "__MACOSX" or (name.startswith(".") and not name.startswith(".."))


def _in_folder(folder: Path, place: Place) -> Iterator[Found]:
    refusals: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=refusals.append):
        here = (*place, *Path(parent).relative_to(folder).parts)
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        yield from (Found((*here, name, "")) for name in folders)
        for name in sorted(name for name in files if not _is_clutter(name)):
            if _is_wanted(name):
                opener = partial(_open_plain_file, Path(parent, name))
                yield from _in_file((*here, name), opener, _Allowance())
            else:
                yield Found((*here, name))
    for error in refusals:
        within = Path(error.filename).relative_to(folder).parts
        yield Found((*place, *within), trouble=_sentence(error))


def _open_plain_file(path: Path) -> IO[bytes]:
    """A student's link could lead to the key, or copy a teacher's file into the feedback."""
    if path.is_symlink() or not path.is_file():
        raise Unreadable("It is a link or a device, and not a file.")
    return path.open("rb")


def _in_file(
    place: Place, opener: Callable[[], IO[bytes]], allowance: _Allowance
) -> Iterator[Found]:
    try:
        with opener() as stream:
            if _is_zip(place[-1]):
                yield from _in_zip(stream, place, allowance)
            else:
                yield Found(place, _lines_in(stream))
    except Unreadable as error:
        yield Found(place, trouble=str(error))
    except OSError as error:
        yield Found(place, trouble=_sentence(error))


def _sentence(error: OSError) -> str:
    return f"{error.strerror or error}."


def _lines_in(stream: IO[bytes]) -> list[NumberedLine]:
    data = stream.read(LARGEST_RESULTS + 1)
    if len(data) > LARGEST_RESULTS:
        raise Unreadable(_too_large("A results file", LARGEST_RESULTS))
    try:
        return [line for line in numbered_lines(io.BufferedReader(io.BytesIO(data))) if line[1]]
    except NotScenarios:
        raise Unreadable(NOT_TEXT) from None


def _too_large(what: str, limit: int) -> str:
    return f"It is too large. {what} may hold {limit // MEGABYTE} MB."


def _in_zip(stream: IO[bytes], place: Place, allowance: _Allowance) -> Iterator[Found]:
    if allowance.depth == 2:  # the class's, and a student's within it
        raise Unreadable("It is a zip file within two others, which is one too many.")
    try:
        archive = zipfile.ZipFile(stream)
    except _ZIP_FAULTS:
        raise Unreadable("It is damaged, or not a zip file.") from None
    entries = [(entry, _names_along(entry)) for entry in archive.infolist()]
    entries = [(entry, names) for entry, names in entries if not any(map(_is_clutter, names))]
    size = sum(_expansion(entry) for entry, names in entries if _is_wanted(names[-1]))
    if size > allowance.left:
        raise Unreadable(_too_large("Unpacked, the results in a zip file", LARGEST_EXPANSION))
    allowance.left -= size
    allowance.depth += 1
    yield Found((*place, ""))
    for entry, names in entries:
        if _is_wanted(names[-1]):
            opener = partial(_unpack, archive, entry)
            yield from _in_file((*place, *names), opener, allowance)
        else:
            yield Found((*place, *names))
    allowance.depth -= 1


def _names_along(entry: zipfile.ZipInfo) -> list[str]:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:  # macOS writes UTF-8 and does not say so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    *folders, last = _SEPARATOR.split(name)
    return [*(folder for folder in folders if folder not in ("", ".")), last]


def _expansion(entry: zipfile.ZipInfo) -> int:
    """An entry that is too large by itself is never read, and so costs only its own row."""
    return entry.file_size if entry.file_size <= _limit_for(entry) else 0


def _limit_for(entry: zipfile.ZipInfo) -> int:
    return LARGEST_EXPANSION if _is_zip(entry.filename) else LARGEST_RESULTS


def _unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    if entry.file_size > _limit_for(entry):
        what = "A zip file within another" if _is_zip(entry.filename) else "A results file"
        raise Unreadable(_too_large(what, _limit_for(entry)))
    if entry.flag_bits & _ENCRYPTED:
        raise Unreadable("It is locked with a password.")
    # Python unpacks the other methods without a limit, whatever size the entry claims.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable(
            "It is packed in an unusual way. Unpack the zip file, and name the folder."
        )
    try:
        with archive.open(entry) as stream:
            return io.BytesIO(stream.read(entry.file_size + 1))
    except _ZIP_FAULTS:
        raise Unreadable("Its part of the zip file is damaged.") from None
