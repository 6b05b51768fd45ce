"""Everything that is saved, behind typed methods."""

from pathlib import Path

from game.store.database import Database, State
from game.store.games import GameSlot
from game.store.grades import Grades
from game.store.history import History
from game.store.own_tables import OwnTables
from game.store.preferences import Preferences
from game.store.records import Place, ReadNote
from game.store.rounds import Rounds


class Store:
    """All that is saved. Without a `folder` it keeps nothing; no method fails if the file does.

    A feature keeps its own queries, and runs them on `database`.
    """

    def __init__(
        self,
        folder: Path | None = None,
        *,
        read_only: bool = False,
        read_note: ReadNote = lambda text: None,
    ) -> None:
        self.database = database = Database(folder, read_only=read_only)
        self.rounds = rounds = Rounds(database, read_note)
        self.preferences = Preferences(database)
        self.own_tables = OwnTables(database)
        self.history = History(database, rounds)
        self.grades = Grades(database, rounds)
        self._slots: dict[str, GameSlot] = {}
        self._bad_rounds_told = 0
        database.after_loss = self._save_again

    def slot(self, place: Place) -> GameSlot:
        """Where the current game of a table, a match or the like is loaded from and saved."""
        self._slots[place.key] = GameSlot(self.database, self.rounds, place)
        return self._slots[place.key]

    def _save_again(self) -> None:
        for slot in self._slots.values():
            slot.save_again()
        self.preferences.save_again()
        self.own_tables.save_again()

    def saved_game_is_back(self, key: str) -> bool:
        """Whether a game that was out of reach when it was loaded can now be loaded again."""
        return self._slots[key].stands_in and not self.database.ids.are_provisional

    @property
    def is_unsaved(self) -> bool:
        """Whether a fault is keeping what is played from the file."""
        return bool(self.cause)

    @property
    def cause(self) -> str:
        """Why nothing is being saved, or for a reader why the file cannot be read."""
        return self.database.cause

    def refusal_of(self, activities: str) -> str | None:
        """Why activities that depend on the saved games must wait for them, if they must."""
        if self.database.ids.are_provisional and self.database.is_waiting:
            return f"{activities} must wait while {self.cause}"
        return None

    @property
    def notice(self) -> str:
        """What the player should know about the saved games."""
        return f"This game is not being saved: {self.cause}." if self.is_unsaved else self.news

    def notice_at(self, key: str) -> str:
        """The notice, with what will become of the game that is loaded under this key."""
        if self.saved_game_is_back(key) and not self.is_unsaved:
            return "Saving works again. Your saved game comes back after this round."
        if self._slots[key].stands_in and self.database.is_waiting:
            return f"{self.notice} Any saved game will take its place later."
        return self.notice

    @property
    def bad_rounds_notice(self) -> str:
        """A sentence that counts the damaged rounds found so far, if there are any."""
        count = len(self.rounds.bad)
        if count == 1:
            return "1 saved round is damaged, and is left out of the history."
        several = f"{count:,} saved rounds are damaged, and are left out of the history."
        return several if count else ""

    @property
    def news(self) -> str:
        """What has been mended or found damaged since `forget_news`."""
        found_more = len(self.rounds.bad) > self._bad_rounds_told
        return f"{self.database.news} {self.bad_rounds_notice if found_more else ''}".strip()

    def forget_news(self) -> None:
        """Take the news as told."""
        self.database.news, self._bad_rounds_told = "", len(self.rounds.bad)

    def tick(self, seconds: float) -> None:
        """Let time pass, so that saving resumes by itself."""
        self.database.tick(seconds)

    def what_closing_would_lose(self) -> str:
        """Try once more to save. Returns a sentence about any play that waiting may yet save."""
        if self.database.state is not State.BEHIND:
            return ""
        self.database.catch_up()
        return self._loss()

    def close(self) -> str:
        """Close the saves, and return a sentence about any play that could not be saved."""
        if self.database.is_closed:
            return ""
        self.database.catch_up_patiently()
        loss = self._loss()
        self.database.close()
        return loss

    def _loss(self) -> str:
        rounds = self.database.count_unsaved_rounds() if self.is_unsaved else 0
        if rounds == 1:
            return f"Your last round could not be saved: {self.cause}."
        return f"Your last {rounds:,} rounds could not be saved: {self.cause}." if rounds else ""
