"""Adds up rounds: a short history from its rows, and a long one from each block's saved sums.

`game` is one game's id, or None for all time at the tables: a mode's chips are no bankroll.
"""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import fields
from typing import NamedTuple

from game.features.history.sums import Sums
from game.stepwise import Steps
from game.store.blocks import BLOCK, Blocks
from game.store.decoding import BadRow
from game.store.rounds import of_game
from game.store.rows import RoundRow
from game.store.store import Store

_MOST_STRETCHES = 512
_LONG_HISTORY = 128 * BLOCK  # rounds; fewer make too few blocks for a smooth graph
_ROWS_A_STEP = 512
_COST_OF_A_QUERY = 3  # in rows
_COST_OF_A_SAVED_PART = 3
_COST_OF_A_KNOWN_ROW = 0.25
_LAYOUT = " ".join(each.name for each in fields(Sums))


class _Part(NamedTuple):
    """The sums of some rounds of one game, under one set of rules."""

    game: int
    rule_set: int
    sums: Sums


class Ledger:
    """The sums of a game or of all time."""

    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._rounds = store.rounds
        self._grades = store.grades
        self._blocks = Blocks(store.database, store.rounds, _LAYOUT)
        self._work = 0.0  # since the last step, in rows
        self._known: dict[int | None, dict[int, Sums]] = {}  # by game and the hash of their rows

    def stretches(self, game: int | None) -> Steps[list[Sums]]:
        """The sums of consecutive stretches of rounds, of about equal length."""
        some = f"SELECT net FROM rounds WHERE {of_game(game)} LIMIT {2 * _LONG_HISTORY}"
        count = self._database.value(f"SELECT count(net) FROM ({some})")
        if count < _LONG_HISTORY:
            return (yield from self._stretches_of_rounds(game, count))
        return (yield from self._stretches_of_blocks(game))

    def _stretches_of_rounds(self, game: int | None, count: int) -> Steps[list[Sums]]:
        earlier, known, length = self._known.get(game, {}), {}, _stretch_length(count)
        for number, rows in enumerate(self._rounds.batches(game, length)):
            key = hash(tuple(rows))
            if key in earlier:
                known[key] = earlier[key]
                self._work += _COST_OF_A_KNOWN_ROW * len(rows)
            else:
                known[key] = Sums.of(self._of_game(game, self._parts_of(rows)))
            yield from self._pause_if_due(min(number * length / (count + 1), 1))
        self._known[game] = known
        return [sums for sums in known.values() if sums.rounds or sums.noted_rounds]

    def _stretches_of_blocks(self, game: int | None) -> Steps[list[Sums]]:
        blocks = list(self._blocks.of_game(game))
        length, stretches = _stretch_length(len(blocks)), []
        for start in range(0, len(blocks), length):
            found = []
            for block in blocks[start : start + length]:
                found += self._of_game(game, self._parts_of_block(block))
                yield from self._pause_if_due(start / len(blocks))
            stretches.append(Sums.of(found))
        return [sums for sums in stretches if sums.rounds or sums.noted_rounds]

    def by_game(self) -> dict[int, Sums]:
        """The sums of every game at a table."""
        found = defaultdict(list)
        for block in self._blocks.of_game(None):
            for part in filter(self._is_at_a_table, self._parts_of_block(block)):
                found[part.game].append(part.sums)
        return {game: Sums.of(sums) for game, sums in found.items()}

    def save_missing_sums(self) -> Steps[None]:
        """Add up the blocks whose sums are not saved, for as long as they can be."""
        for block in self._blocks.of_game(None):
            if not self._blocks.can_save:
                return
            if self._blocks.saved_sums(block) is None:
                self._add_up_and_save(block)
            yield from self._pause_if_due(0)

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

    def _parts_of_block(self, block: int) -> list[_Part]:
        text = self._blocks.saved_sums(block)
        if text is not None:
            with suppress(BadRow):  # its rules have been lost since
                return self._read(text)
        return self._add_up_and_save(block)

    def _read(self, text: str) -> list[_Part]:
        saved, parts = json.loads(text), []
        for game, rule_set, written in saved["parts"]:
            rules = self._rounds.origin(game, rule_set).rules
            parts.append(_Part(game, rule_set, Sums.read(written, rules, self._rounds.read_note)))
        self._work += _COST_OF_A_SAVED_PART * len(parts)
        self._rounds.bad.update(saved["bad"])
        return parts

    def _add_up_and_save(self, block: int) -> list[_Part]:
        rows = self._blocks.rounds_in(block)
        parts = self._parts_of(rows)
        saved = {
            "parts": [(part.game, part.rule_set, part.sums.written()) for part in parts],
            "bad": [row.id for row in rows if row.id in self._rounds.bad],
        }
        self._blocks.save_sums(block, json.dumps(saved, default=repr))  # a bad id may be bytes
        return parts

    def _parts_of(self, rows: list[RoundRow]) -> list[_Part]:
        self._work += len(rows)
        groups = defaultdict(list)
        for row in rows:
            record = self._rounds.record(row)
            if record and (record.net is not None or (record.note and not record.bet)):
                groups[row.game, row.rule_set].append((self._grades.mended(row), record))
        parts = []
        for (game, rule_set), rounds in groups.items():
            sums = Sums()
            sums.add_rounds(self._rounds.origin(game, rule_set).rules, rounds)
            mistakes = self._grades.mistakes_in(
                row.id
                for row, record in rounds
                # A missed index play may have cost nothing.
                if row.decisions is not None and (row.mistake_cost or record.strategy)
            )
            sums.right_moves = max(sums.decisions - len(mistakes), 0)
            sums.keep_costliest(mistakes)
            parts.append(_Part(game, rule_set, sums))
        return parts


def _stretch_length(count: int) -> int:
    """A power of two, so that a stretch that is known stays one as rounds are added."""
    return 1 << (count // _MOST_STRETCHES).bit_length()
