"""Adds up rounds, and saves the sums of each block of ids so that a long history is read once.

`game` is one game's id, or None for all time at the tables: a mode's chips are no bankroll.
The file's own triggers delete a block's sums when any program changes one of its rounds.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields
from typing import NamedTuple
from zlib import crc32

from game.deferred import deferred_imports
from game.stepwise import Steps
from game.store.database import Database, State
from game.store.decoding import BadRow
from game.store.grades import Grades
from game.store.rounds import Rounds, of_game
from game.store.rows import RoundRow
from game.store.sums import Sums

with deferred_imports():
    import json

_BLOCK = 256  # ids; the triggers in `schema` have it as `id >> 8`
_MOST_STRETCHES = 512
_LONG_HISTORY = 128 * _BLOCK  # rounds; fewer make too few blocks for a smooth graph
_ROWS_A_STEP = 512
_COST_OF_A_QUERY = 3  # in rows
_FIELDS = " ".join(each.name for each in fields(Sums))


class _Part(NamedTuple):
    """The sums of some rounds of one game, under one set of rules."""

    game: int
    rule_set: int
    sums: Sums


class Ledger:
    """The sums of a game or of all time."""

    def __init__(self, database: Database, rounds: Rounds, grades: Grades) -> None:
        self._database = database
        self._rounds = rounds
        self._grades = grades
        self._work = 0.0  # since the last step, in rows
        self._known: dict[int | None, dict[int, Sums]] = {}  # by game and the hash of their rows

    def stretches(self, game: int | None) -> Steps[list[Sums]]:
        """The sums of consecutive stretches of rounds, of about equal length."""
        some = f"SELECT net FROM rounds WHERE {of_game(game)} LIMIT {2 * _LONG_HISTORY}"
        count = self._database.value(f"SELECT count(net) FROM ({some})")
        if count < _LONG_HISTORY:
            return (yield from self._stretches_from_rounds(game, count))
        found = []
        for block, share_done in self._blocks():
            found.append(self._of_game(game, self._parts_of_block(block)))
            yield from self._pause_if_due(share_done)
        found = list(filter(None, found))
        length = _stretch_length(len(found))
        return [
            Sums.of(sums for block in found[start : start + length] for sums in block)
            for start in range(0, len(found), length)
        ]

    def _stretches_from_rounds(self, game: int | None, count: int) -> Steps[list[Sums]]:
        earlier, known, length = self._known.get(game, {}), {}, _stretch_length(count)
        for number, rows in enumerate(self._rounds.batches(game, length)):
            key = hash(tuple(rows))
            known[key] = earlier.get(key) or Sums.of(self._of_game(game, self._parts_of(rows)))
            self._work += len(rows) / 4
            yield from self._pause_if_due(number * length / (count + 1))
        self._known[game] = known
        return [sums for sums in known.values() if sums.rounds]

    def by_game(self) -> dict[int, Sums]:
        """The sums of every game at a table."""
        found = defaultdict(list)
        for block, _ in self._blocks():
            for part in filter(self._is_at_a_table, self._parts_of_block(block)):
                found[part.game].append(part.sums)
        return {game: Sums.of(sums) for game, sums in found.items()}

    def save_missing_sums(self) -> Steps[None]:
        """Add up the blocks whose sums the file lacks, for as long as it can be written."""
        for block, share_done in self._blocks():
            if self._database.state is not State.SAVING:
                return
            if self._saved_text(block) is None:
                self._add_up_and_save(block)
            yield from self._pause_if_due(share_done)

    def _pause_if_due(self, share_done: float) -> Steps[None]:
        self._work += _COST_OF_A_QUERY
        if self._work >= _ROWS_A_STEP:
            self._work = 0
            yield share_done

    def _of_game(self, game: int | None, parts: list[_Part]) -> list[Sums]:
        if game is None:
            return [part.sums for part in parts if self._is_at_a_table(part)]
        return [part.sums for part in parts if part.game == game]

    def _is_at_a_table(self, part: _Part) -> bool:
        return self._rounds.origin(part.game, part.rule_set).mode is None

    def _blocks(self) -> Iterator[tuple[int, float]]:
        """The number of each block that has rounds, and the share of the ids before it."""
        value, following = self._database.value, "SELECT id FROM rounds WHERE id > ? ORDER BY id"
        newest = value("SELECT id FROM rounds ORDER BY id DESC LIMIT 1") or 0
        round_id = value(f"{following} LIMIT 1", -(2**63))
        while round_id is not None:
            yield round_id // _BLOCK, round_id / max(newest, round_id, 1)
            round_id = value(f"{following} LIMIT 1", round_id | (_BLOCK - 1))

    def _parts_of_block(self, block: int) -> list[_Part]:
        text = self._saved_text(block)
        if text is not None:
            with suppress(BadRow):  # its rules have been lost since
                return self._read(text)
        return self._add_up_and_save(block)

    def _saved_text(self, block: int) -> str | None:
        """A block's saved sums, unless they are bad or a round that is unsaved outdates them."""
        query = """SELECT totals, checksum FROM sums WHERE block = ?
            AND NOT EXISTS (SELECT 1 FROM main.rounds WHERE id BETWEEN ? AND ?)"""
        for text, checksum in self._database.query(query, (block, *_ends_of(block))):
            if checksum == _checksum(block, text):
                return str(text)
        return None

    def _read(self, text: str) -> list[_Part]:
        saved, parts = json.loads(text), []
        for game, rule_set, written in saved["parts"]:
            rules = self._rounds.origin(game, rule_set).rules
            parts.append(_Part(game, rule_set, Sums.read(written, rules, self._rounds.read_note)))
        self._rounds.bad.update(saved["bad"])
        return parts

    def _add_up_and_save(self, block: int) -> list[_Part]:
        first, last = _ends_of(block)
        rows = self._rounds.select("id BETWEEN ? AND ? ORDER BY id", first, last)
        parts = self._parts_of(rows)
        is_complete = self._rounds.first("id > ?", last) is not None
        if is_complete and self._database.state is State.SAVING:  # or rounds may be out of reach
            saved = {
                "parts": [(part.game, part.rule_set, part.sums.written()) for part in parts],
                "bad": [row.id for row in rows if row.id in self._rounds.bad],
            }
            text = json.dumps(saved, default=repr)  # a rule set's id may be anything
            row = {"block": block, "totals": text, "checksum": _checksum(block, text)}
            self._database.write([("sums", row)])
        return parts

    def _parts_of(self, rows: list[RoundRow]) -> list[_Part]:
        self._work += len(rows)
        sums_of: defaultdict[tuple[int, int], Sums] = defaultdict(Sums)
        with_mistakes = defaultdict(list)
        for stored in rows:
            record = self._rounds.record(stored)
            if record and record.net is not None:
                row = self._grades.mended(stored)
                sums_of[row.game, row.rule_set].add_round(row, record)
                # A missed index play may have cost nothing.
                if row.decisions is not None and (row.mistake_cost or record.strategy):
                    with_mistakes[row.game, row.rule_set].append(row.id)
        for key, sums in sums_of.items():
            mistakes = self._grades.mistakes_in(with_mistakes[key])
            sums.right_moves = max(sums.decisions - len(mistakes), 0)
            sums.keep_costliest(mistakes)
        return [_Part(game, rule_set, sums) for (game, rule_set), sums in sums_of.items()]


def _stretch_length(count: int) -> int:
    """A power of two, so that a stretch that is known stays one as rounds are added."""
    return 1 << (count // _MOST_STRETCHES).bit_length()


def _ends_of(block: int) -> tuple[int, int]:
    return block * _BLOCK, (block + 1) * _BLOCK - 1


def _checksum(block: int, text: object) -> int:
    """It covers the fields of `Sums`, so that a release with other fields adds up afresh."""
    return crc32(f"{_FIELDS} {block} {text}".encode())
