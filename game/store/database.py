"""Rows that can always be read and written, and every decision about the save file's faults."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.store import folder as files
from game.store import schema
from game.store.faults import (
    FILE_FAULTS,
    InUse,
    Unusable,
    cause_of,
    is_corrupt,
    is_the_files_fault,
    require_room,
)
from game.store.layers import Columns, Layers, Row
from game.store.rescue import rescue
from game.store.row_ids import RowIds
from game.store.save_file import SaveFile

Named = TypeVar("Named", bound=NamedTuple)

# Seconds.
_LOOKS_AGAIN_AFTER = 1.0
_PATIENCE_IN_PLAY = 0.05
_PATIENCE_OUTSIDE_PLAY = 2.0  # when opening and closing, nobody is waiting for a card


class State(Enum):
    """Whether what is played reaches the save file."""

    PRACTICE = auto()  # there is no file
    OPENING = auto()  # the file is being read, and is locked at the first tick or write
    SAVING = auto()
    BEHIND = auto()  # the file cannot be written just now; what it lacks waits in memory
    SECOND_WINDOW = auto()  # another window has the file; this one takes over when that closes
    CUT_OFF = auto()  # the file will not be written before the next start


class Database:
    """The connection to the saves. With no folder it lives in memory, for practice.

    `cause` says why the state is a fault, and `news` what has been mended.
    """

    def __init__(self, folder: Path | None, *, read_only: bool) -> None:
        self.state = State.PRACTICE
        self.cause = ""
        self.news = ""
        self.is_closed = False
        self.after_loss: Callable[[], None] = lambda: None  # puts back what is still known
        self._layers = Layers()
        self.ids = RowIds(self._layers)
        self._file = SaveFile(folder, _PATIENCE_OUTSIDE_PLAY) if folder else None
        self._since_last_look = 0.0
        self._was_mended = False
        if self._file:
            self._open(self._file, read_only)
            self._file.patience = _PATIENCE_IN_PLAY

    def _open(self, file: SaveFile, read_only: bool) -> None:
        self.state, self.ids.are_provisional = State.OPENING, True
        if read_only:
            self.state = State.CUT_OFF
            self.cause = self._read_if_possible(file)
            if not self.cause and not self._layers.has_file and file.path.exists():
                self.cause = "the save file is empty"
            return
        if not self._read_ahead_of_the_lock(file):
            self.catch_up()
        if self.state is State.BEHIND and self._layers.has_file:
            with suppress(*FILE_FAULTS):  # the saved games can go on, and be written later
                self.ids.follow_the_file()
        self._since_last_look = _LOOKS_AGAIN_AFTER

    def _read_ahead_of_the_lock(self, file: SaveFile) -> bool:
        """Put off loading `filelock`, which would add a tenth to the time to the first frame."""
        with suppress(*FILE_FAULTS):  # `catch_up` meets the same fault, and deals with it
            if file.is_at_rest and file.is_current() and not self._read_if_possible(file):
                self.ids.follow_the_file()
                return True
        return False

    @property
    def is_waiting(self) -> bool:
        """Whether the file is not being written, and is worth trying again."""
        return self.state in (State.OPENING, State.BEHIND, State.SECOND_WINDOW)

    @property
    def is_left_to_others(self) -> bool:
        """Whether another window or program may be using the file."""
        return self.state in (State.SECOND_WINDOW, State.CUT_OFF)

    def count_unsaved_rounds(self) -> int:
        """Count the rounds that the file lacks. Those that only wait for a grade are saved."""
        query = "SELECT count(*) FROM main.rounds AS new"
        if self._layers.has_file:
            query += """ WHERE (new.moves, new.computer_moves) IS NOT
                (SELECT moves, computer_moves FROM saved.rounds WHERE id = new.id)"""
        return int(self.value(query))

    def select(self, kind: type[Named], source: str, *values: object) -> list[Named]:
        """Read the columns that a named tuple's fields name. `source` is the SQL after FROM."""
        rows = self.query(f"SELECT {', '.join(kind._fields)} FROM {source}", values)
        return list(map(kind._make, rows))

    def value(self, sql: str, *values: object) -> Any:
        """The first value that a query finds, or None."""
        return next((value for (value,) in self.query(sql, values)), None)

    def query(self, sql: str, values: Sequence[object] | Columns = ()) -> list[Row]:
        """Run a query. If the file fails, answer from the mended file, or else without it."""
        try:
            return self._layers.query(sql, values)
        except sqlite3.Error as error:
            if not (self._file and self._layers.has_file and self._blames_the_file(error)):
                raise
            self._recover(self._file, error)
        return self.query(sql, values)

    def write(self, rows: Iterable[tuple[str, Columns]]) -> None:
        """Add or replace whole rows, each in its table. They reach the file together."""
        for table, row in list(rows):
            self._layers.put(table, self.ids.with_current_ids(table, row))
        if self.state in (State.OPENING, State.SAVING):
            self.catch_up()

    def tick(self, seconds: float) -> None:
        """Let time pass. Now and then, try a file that failed and check on one that did not."""
        self._since_last_look += seconds
        if self._since_last_look >= _LOOKS_AGAIN_AFTER:
            self._since_last_look = 0
            self.catch_up()

    def tell(self, news: str) -> None:
        """Add a sentence to the news, unless it is there already."""
        if news not in self.news:
            self.news = f"{self.news} {news}".strip()

    def close(self) -> None:
        """Let go of the file and the folder."""
        self.is_closed = True
        self._layers.close()
        if self._file:
            self._file.close()
            self._file = None

    def catch_up_patiently(self) -> None:
        """Catch up for the last time, when there is time to wait for another program."""
        if self._file:
            self._file.patience = _PATIENCE_OUTSIDE_PLAY
        self.catch_up()

    def catch_up(self) -> None:
        """Write what the file lacks, if that can be done now."""
        file = self._file
        if not file or not (self.is_waiting or self.state is State.SAVING):
            return
        try:
            self._save(file)
        except FILE_FAULTS as error:
            self._fail(file, error)

    def _save(self, file: SaveFile) -> None:
        layers = self._layers
        file.lock()
        if layers.has_file and file.is_gone():
            require_room(file.path.parent, layers.file_size)
            file.replace(layers.copy_file_to)
            layers.detach()
            self.news = "The save file was deleted during play, so it has been written again."
        elif file.path.exists() and file.is_empty():
            self._begin_again(file)
        if not layers.can_write or layers.tables_have_changed:
            layers.attach(file.uri_to_write(), file.patience, to_write=True)
            try:
                self.ids.follow_the_file()
            except BaseException:
                layers.detach()
                raise
        layers.flush(file.patience)
        self.state, self.cause = State.SAVING, ""

    def _fail(self, file: SaveFile, error: Exception) -> None:
        if is_corrupt(error):
            self._mend(file)
            return
        if not is_the_files_fault(error):
            if isinstance(error, sqlite3.ProgrammingError):
                raise error
            error = Unusable(f"the save file cannot be used ({error})")
        self.cause = cause_of(error, file.path)
        if isinstance(error, InUse):
            # Two windows cannot both go on with one game.
            self.state = State.SECOND_WINDOW if self.ids.are_provisional else State.CUT_OFF
        else:
            self.state = State.CUT_OFF if isinstance(error, Unusable) else State.BEHIND
        if not self._layers.has_file and self._read_if_possible(file):
            self.ids.are_provisional = True

    def _read_if_possible(self, file: SaveFile) -> str:
        """Lay what is unsaved over the file. Returns why that cannot be done, if it cannot."""
        try:
            uri = file.uri_to_read()
            if uri:
                self._layers.attach(uri, file.patience, to_write=False)
        except FILE_FAULTS as error:
            return cause_of(error, file.path)
        return ""

    def _blames_the_file(self, error: sqlite3.Error) -> bool:
        if isinstance(error, sqlite3.ProgrammingError):
            return False
        return is_the_files_fault(error) or self._layers.tables_have_changed

    def _recover(self, file: SaveFile, error: sqlite3.Error) -> None:
        """Mend the file, or go on without it, after a read has failed."""
        self._layers.detach()
        if self.is_left_to_others:
            self.cause = self.cause or cause_of(error, file.path)
        elif is_corrupt(error):
            self._mend(file)
        elif is_the_files_fault(error):
            self.state, self.cause = State.BEHIND, cause_of(error, file.path)
        else:
            self.catch_up()
        if not self._layers.has_file:
            self.ids.are_provisional = True

    def _mend(self, file: SaveFile) -> None:
        """Set a corrupt file aside, and move what can be read of it into a new one."""
        self._layers.detach()
        try:
            if self._was_mended:
                raise Unusable("the new save file is damaged too, so the disk may be failing")
            file.lock()
            require_room(file.path.parent, 2 * file.path.stat().st_size)
            aside = files.dated_name(file.path.parent, "damaged")
            file.replace(partial(rescue, file.path), keep_old_as=aside)
        except FILE_FAULTS as error:
            self.ids.are_provisional = True
            self.state = State.CUT_OFF if isinstance(error, Unusable) else State.BEHIND
            self.cause = cause_of(error, file.path)
            if self.state is State.BEHIND:
                self.cause = f"the save file is damaged, and cannot be mended while {self.cause}"
            return
        self._was_mended = True
        self.catch_up()
        query = "SELECT count(net), (SELECT total(wins + losses + pushes) FROM games) FROM rounds"
        ((kept, played),) = self.query(query)
        lost = max(int(min(played, 2**62)) - kept, 0)
        counts = f"past rounds kept: {kept:,}" + (f", lost: {lost:,}" if lost else "")
        self.news = (
            f"The save file was damaged, and has been repaired ({counts}). "
            f"The old file has been renamed to {aside.name}."
        )
        self.after_loss()

    def _begin_again(self, file: SaveFile) -> None:
        """Replace a file that was cut to nothing. Any log is kept, since it may help an expert."""
        aside = files.dated_name(file.path.parent, "damaged") if files.has_log(file.path) else None
        file.replace(schema.migrate, keep_old_as=aside)
        self._layers.detach()
        self.news = "The save file was found empty, so the games and history in it are gone."
        self.state = State.BEHIND  # so that what is put back waits for the new file
        self.after_loss()
