"""Finished rounds as the lines of a CSV file or of a scenario file."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.features.history.parts import NoteColumns
from game.features.history.past import as_scenario, own_cards
from game.features.history.records import has_rounds
from game.model.errors import FileTrouble
from game.model.money import plain_dollars
from game.model.spots import players
from game.output import FileKind, open_output
from game.parts import Features
from game.stepwise import Reading, Steps
from game.store import records
from game.store.folder import new_document
from game.store.records import PastRound
from game.store.store import Store
from game.text.plurals import counted
from game.text.spreadsheets import as_text, csv_line

_HEADER = "time,table,bet,net,bankroll,game,cards,moves,rules,spots,side_bets,side_net,others"
_EXPORTED_HEADER = re.compile(r"#\d+ - \S+ table, \S+, net \S+\s*")
_ROUNDS_A_STEP = 100


def csv_lines(features: Features, store: Store, rounds: Iterable[PastRound]) -> Iterator[str]:
    """The header, and a line for each round."""
    added = features.of(NoteColumns)
    yield ",".join([_HEADER, *(name for each in added for name in each.names)])
    for past in rounds:
        cells, note = _csv_cells(store, past), past.record.note
        for each in added:
            cells += (note and each.cells(note)) or ("",) * len(each.names)
        yield csv_line(cells)


def scenario_lines(rounds: Iterable[PastRound]) -> Iterator[str]:
    """A scenario for each round, with a table line wherever the rules change."""
    rules = None
    for past in rounds:
        yield as_scenario(past, with_table=past.record.rules != rules).rstrip("\n")
        rules = past.record.rules


class Export:
    """Saves rounds as CSV among the player's documents, a few between each two frames.

    `news` says how far it is, and then where the file went or why there is none.
    """

    def __init__(self, features: Features, store: Store) -> None:
        self.news = ""
        self._features = features
        self._store = store
        self._writing: Reading[None] | None = None

    def refusal(self, game: int | None) -> str | None:
        """Why one game's rounds, or with None those of all time, cannot be exported now."""
        if self._writing and not self._writing.is_done:
            return "The last export is not finished"
        return None if has_rounds(self._store, game) else "There are no rounds to export yet"

    def start(self, game: int | None) -> None:
        """Begin to export one game's rounds, or with None those of all time."""
        self._writing = Reading(self._write(game))

    def advance(self) -> bool:
        """Write a little more. False if there was nothing left to do."""
        return self._writing is not None and self._writing.advance()

    def forget_news(self) -> None:
        self.news = ""

    def _write(self, game: int | None) -> Steps[None]:
        path = new_document("blackjack-history", ".csv")
        lines = csv_lines(self._features, self._store, self._store.history.oldest_first(game))
        try:
            with open_output(path, CSV) as stream:
                for written, line in enumerate(lines):
                    stream.write(f"{line}\n")
                    if written % _ROUNDS_A_STEP == 0:
                        self.news = f"Keep History open: {written:,} rounds are exported so far…"
                        yield 0.0
        except FileTrouble as trouble:
            self.news = f"Nothing was exported: {trouble}"
        else:
            self.news = f"Saved {counted(written, 'round', 'rounds')} in {path}"


def _csv_cells(store: Store, past: PastRound) -> tuple[object, ...]:
    record = past.record
    own_spots = len(players(record.spots))
    return (
        record.time,
        as_text(store.own_tables.name_of(past.table)),
        plain_dollars(record.bet),
        plain_dollars(past.net),
        plain_dollars(past.bankroll),
        past.game,
        records.write_words(own_cards(record)),
        records.write_words(record.moves),
        records.write_rules(record.rules),
        own_spots,
        plain_dollars(sum(stake for _, stake in record.side_bets)),
        plain_dollars(record.side_net),
        len(record.spots) - own_spots,
    )


def _is_exported_csv(path: Path) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        return stream.read(len(_HEADER) + 1) in (f"{_HEADER},", f"{_HEADER}\n", _HEADER)


def _is_exported_scenarios(path: Path) -> bool:
    """A scenario that someone wrote has a title of its own, and must not be lost."""
    with path.open(encoding="utf-8", errors="replace") as stream:
        is_exported = [
            _EXPORTED_HEADER.fullmatch(line) is not None for line in stream if "#" in line
        ]
    return bool(is_exported) and all(is_exported)


# Without the byte-order mark, Excel takes UTF-8 for the system's own code page.
CSV = FileKind("an earlier CSV export", _is_exported_csv, "utf-8-sig")
SCENARIOS = FileKind("an earlier export of scenarios", _is_exported_scenarios)
