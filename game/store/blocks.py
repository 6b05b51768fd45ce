"""Keeps a text that sums up each block of rounds, for as long as those rounds stay the same.

The file's own triggers delete it when any program changes one of them.
"""

from collections.abc import Iterator
from zlib import crc32

from game.store.database import Database, State
from game.store.rounds import Rounds, of_game
from game.store.rows import RoundRow

BLOCK = 256  # ids; the triggers in `schema` have it as `id >> 8`


class Blocks:
    """A block goes by its number. A text that was saved under another `layout` is ignored."""

    def __init__(self, database: Database, rounds: Rounds, layout: str) -> None:
        self._database = database
        self._rounds = rounds
        self._layout = layout

    def of_game(self, game: int | None) -> Iterator[int]:
        """The blocks that hold one game's rounds, or with None any rounds."""
        following = f"SELECT id FROM rounds WHERE {of_game(game)} AND id > ? ORDER BY id LIMIT 1"
        round_id = self._database.value(following, -(2**63))
        while round_id is not None:
            yield round_id // BLOCK
            round_id = self._database.value(following, round_id | (BLOCK - 1))

    @property
    def can_save(self) -> bool:
        """Whether sums are saved. In a fault they are not, since rounds may be out of reach."""
        return self._database.state is State.SAVING

    def rounds_in(self, block: int) -> list[RoundRow]:
        return self._rounds.select("id BETWEEN ? AND ? ORDER BY id", *_ends_of(block))

    def saved_sums(self, block: int) -> str | None:
        """A block's text, unless it is missing or bad, or an unsaved round outdates it."""
        query = """SELECT totals, checksum FROM sums WHERE block = ?
            AND NOT EXISTS (SELECT 1 FROM main.rounds WHERE id BETWEEN ? AND ?)"""
        for text, checksum in self._database.query(query, (block, *_ends_of(block))):
            if checksum == self._checksum(block, text):
                return str(text)
        return None

    def save_sums(self, block: int, text: str) -> None:
        """Save a block's text, unless new rounds may still join the block."""
        _, last = _ends_of(block)
        if self._rounds.first("id > ?", last) and self.can_save:
            row = {"block": block, "totals": text, "checksum": self._checksum(block, text)}
            self._database.write([("sums", row)])

    def _checksum(self, block: int, text: object) -> int:
        return crc32(f"{self._layout} {block} {text}".encode())


def _ends_of(block: int) -> tuple[int, int]:
    return block * BLOCK, (block + 1) * BLOCK - 1
