"""Results that are slow to work out, kept as files beside the saves. Losing one costs only time."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.features.counting.indices import Indices, Worths
from game.features.counting.plays import IndexPlay
from game.features.counting.tallies import AtCount, Tallies
from game.model import Move
from game.odds.results import Row

_EDITION = 2  # raise it when a change to the engine or the simulator changes a result


class ResultCache:
    """One result, known by all that it depends on. With no `folder`, nothing is kept."""

    def __init__(self, folder: Path | None, *about: object) -> None:
        name = _digest(repr((_EDITION, *about)))
        self._path = folder and folder / "computed" / f"{name}.json"

    def indices(self) -> Indices | None:
        saved = self._read()
        if saved is None:
            return None
        insurance, plays, worths, are_published = saved
        return Indices(
            insurance and _read_play(insurance),
            tuple(map(_read_play, plays)),
            {key: Worths(*each) for key, each in worths.items()},
            are_published,
        )

    def tallies(self) -> Tallies | None:
        saved = self._read()
        if not saved:
            return None
        return {
            int(count): AtCount(rounds, net, squares)
            for count, (rounds, net, squares) in saved.items()
        }

    def _read(self) -> Any:
        """The first line vouches for the second, so a damaged or half-written file is no result."""
        if self._path is None:
            return None
        try:
            digest, _, text = self._path.read_text("ascii").partition("\n")
        except (OSError, UnicodeDecodeError):
            return None
        return json.loads(text) if digest == _digest(text) else None

    def write(self, result: Indices | Tallies) -> None:
        if self._path is None:
            return
        text = json.dumps(result)
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_text(f"{_digest(text)}\n{text}", "ascii")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _read_play(columns: list[Any]) -> IndexPlay:
    row, up, index, above, below, usual, worth, unless, pair = columns
    moves = Move(above), Move(below), Move(usual)
    return IndexPlay(row and Row(*row), up, index, *moves, worth, unless and Move(unless), pair)
