"""Everything that is saved, behind typed methods."""

from pathlib import Path

from game.store.database import Database
from game.store.games import GameSlot
from game.store.grades import Grades
from game.store.history import History
from game.store.ledger import Ledger
from game.store.own_tables import OwnTables
from game.store.past_games import PastGames
from game.store.preferences import Preferences
from game.store.records import Place, ReadNote
from game.store.rounds import Rounds
from game.store.state import State


class Store:
    """All that is saved. Without a `folder` it keeps nothing; no method fails if the file does.

    A feature keeps its own queries, and runs them on `database`.

    `lock_later` leaves locking the folder to the first `tick` or write, where it is safe to: the
    library that does it takes a tenth of the time to the first frame to load.
    """

    def __init__(
        self,
        folder: Path | None = None,
        *,
        read_only: bool = False,
        lock_later: bool = False,
        read_note: ReadNote = lambda text: None,
    ) -> None:
        self.database = database = Database(folder, read_only=read_only, lock_later=lock_later)
        self.rounds = rounds = Rounds(database, read_note)
        self._slots: dict[str, GameSlot] = {}
        self._bad_rounds_told = 0
        self.preferences = Preferences(database)
        self.own_tables = OwnTables(database)
        self.history = History(database, rounds)
        self.grades = Grades(database, rounds)
        self.ledger = Ledger(database, rounds, self.history, self.grades)
        self.past_games = PastGames(database, rounds)
        database.after_loss = self._save_again

    @property
    def stands_in(self) -> bool:
        """Whether new games only stand in for saved ones, which may yet come within reach."""
        return self.has_provisional_ids and self.state.is_waiting

    @property
    def has_provisional_ids(self) -> bool:
        """Whether new rows will get other ids, once the file is within reach."""
        return self.database.ids.are_provisional

    def slot(self, place: Place) -> GameSlot:
        """Where the current game of a table, a match or the like is loaded from and saved."""
        self._slots[place.key] = GameSlot(self.database, self.rounds, place)
        return self._slots[place.key]

    def _save_again(self) -> None:
        for slot in self._slots.values():
            slot.save_again()
        self.preferences.save_again()
        self.own_tables.save_again()

    @property
    def state(self) -> State:
        return self.database.state

    @property
    def cause(self) -> str:
        """Why nothing is being saved, or for a reader why the file cannot be read."""
        return self.database.cause

    @property
    def may_share_shoes(self) -> bool:
        """Whether another window may be dealing from the stored shoes."""
        return self.state in (State.SECOND_WINDOW, State.CUT_OFF)

    @property
    def bad_rounds_notice(self) -> str:
        match len(self.rounds.bad):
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
        found_more = len(self.rounds.bad) > self._bad_rounds_told
        return f"{self.database.news} {self.bad_rounds_notice if found_more else ''}".strip()

    def forget_news(self) -> None:
        self.database.news, self._bad_rounds_told = "", len(self.rounds.bad)

    def tick(self, seconds: float) -> None:
        """Let time pass, so that saving resumes by itself."""
        self.database.tick(seconds)

    def what_closing_would_lose(self) -> str:
        """Try once more to save. Returns a sentence about the play that is still not saved."""
        database = self.database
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
        if self.database.is_closed:
            return ""
        self.database.catch_up(patiently=True)
        lost = self.what_closing_would_lose()
        self.database.close()
        return lost
