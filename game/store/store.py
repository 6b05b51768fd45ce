"""Everything that is saved, behind typed methods."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.store.database import Database
from game.store.games import GameSlot
from game.store.grades import Grades
from game.store.history import History
from game.store.own_tables import OwnTables
from game.store.preferences import Preferences
from game.store.rounds import Rounds
from game.store.state import State

if TYPE_CHECKING:  # these are loaded when first used, which is after the first frame
    from game.store.answers import Answers
    from game.store.drills import Drills
    from game.store.ledger import Ledger
    from game.store.lessons import Lessons
    from game.store.past_games import PastGames
    from game.store.progress import Progress


class Store:
    """All that is saved. Without a `folder` it keeps nothing; no method fails if the file does.

    `lock_later` leaves locking the folder to the first `tick` or write, where it is safe to: the
    library that does it takes a tenth of the time to the first frame to load.
    """

    def __init__(
        self, folder: Path | None = None, *, read_only: bool = False, lock_later: bool = False
    ) -> None:
        self._database = database = Database(folder, read_only=read_only, lock_later=lock_later)
        self._rounds = rounds = Rounds(database)
        self._slots: dict[str, GameSlot] = {}
        self._bad_rounds_told = 0
        self.preferences = Preferences(database)
        self.own_tables = OwnTables(database)
        self.history = History(database, rounds)
        self.grades = Grades(database, rounds)
        database.after_loss = self._save_again

    @cached_property
    def ledger(self) -> "Ledger":
        from game.store.ledger import Ledger

        return Ledger(self._database, self._rounds, self.history, self.grades)

    @cached_property
    def drills(self) -> "Drills":
        from game.store.drills import Drills

        return Drills(self._database)

    @cached_property
    def answers(self) -> "Answers":
        from game.store.answers import Answers

        return Answers(self._database)

    @cached_property
    def lessons(self) -> "Lessons":
        from game.store.lessons import Lessons

        return Lessons(self._database)

    @cached_property
    def past_games(self) -> "PastGames":
        from game.store.past_games import PastGames

        return PastGames(self._database, self._rounds)

    @cached_property
    def progress(self) -> "Progress":
        from game.store.progress import Progress

        return Progress(self._database, self._rounds)

    @property
    def has_provisional_ids(self) -> bool:
        """Whether new rows will get other ids, once the file is within reach."""
        return self._database.ids.are_provisional

    def slot(self, table: str) -> GameSlot:
        self._slots[table] = GameSlot(self._database, self._rounds, table)
        return self._slots[table]

    def _save_again(self) -> None:
        for slot in self._slots.values():
            slot.save_again()
        self.preferences.save_again()
        self.own_tables.save_again()

    @property
    def state(self) -> State:
        return self._database.state

    @property
    def cause(self) -> str:
        """Why nothing is being saved, or for a reader why the file cannot be read."""
        return self._database.cause

    @property
    def may_share_shoes(self) -> bool:
        """Whether another window may be dealing from the stored shoes."""
        return self.state in (State.SECOND_WINDOW, State.CUT_OFF)

    @property
    def bad_rounds_notice(self) -> str:
        match len(self._rounds.bad):
            case 0:
                return ""
            case 1:
                return "1 saved round is damaged, and is left out of the history."
            case count:
                return f"{count:,} saved rounds are damaged, and are left out of the history."

    @property
    def notice(self) -> str:
        """What the player should know about the saved games."""
        if self.state.is_fault:
            return f"This game is not being saved: {self.cause}."
        return self.news

    @property
    def news(self) -> str:
        """What has been mended or found damaged since `forget_news`."""
        found_more = len(self._rounds.bad) > self._bad_rounds_told
        return f"{self._database.news} {self.bad_rounds_notice if found_more else ''}".strip()

    def forget_news(self) -> None:
        self._database.news, self._bad_rounds_told = "", len(self._rounds.bad)

    def tick(self, seconds: float) -> None:
        """Let time pass, so that saving resumes by itself."""
        self._database.tick(seconds)

    def what_closing_would_lose(self) -> str:
        """Try once more to save. Returns a sentence about the play that is still not saved."""
        database = self._database
        database.catch_up()
        query = "SELECT count(*) FROM main.rounds"
        if database.has_file:  # rounds that only wait for their grades are not lost
            saved = (
                "SELECT 1 FROM saved.rounds AS old WHERE old.id = new.id AND old.moves = new.moves"
            )
            query += f" AS new WHERE NOT EXISTS ({saved})"
        (rounds,) = database.query(query)[0]
        if not self.state.is_fault or not rounds:
            return ""
        what = "round" if rounds == 1 else f"{rounds:,} rounds"
        return f"Your last {what} could not be saved: {self.cause}."

    def close(self) -> str:
        """Close the saves, and return a sentence about any play that could not be saved."""
        if self._database.is_closed:
            return ""
        self._database.catch_up(patiently=True)
        lost = self.what_closing_would_lose()
        self._database.close()
        return lost
