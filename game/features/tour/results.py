"""The results of stops, which are worked out from the saved rounds in the background.

Whatever a crash interrupts is therefore taken up again.
"""

from typing import NamedTuple

from game.analysis.analyst import NoAnswer
from game.features.tour.stop import Stop
from game.features.tour.stops import STOPS, find_stop
from game.features.tour.verdict import Verdict, judge
from game.features.tournaments.records import Saved, TournamentRecords
from game.play.mode import Mode
from game.play.service import Service
from game.play.session import Session
from game.store.rows import AS_PLAYED


class StopResult(NamedTuple):
    game: int
    stop: int  # its number
    stars: int
    is_won: int
    moves: int
    slips: int

    @property
    def is_sound(self) -> bool:
        """Whether a row can be a result. One that cannot is worked out again."""
        are_counts = all(type(each) is int for each in self) and 0 <= self.slips <= self.moves
        return are_counts and 1 <= self.stop <= len(STOPS) and 1 <= self.stars <= 3


class StopResults(Service):
    """`all` has every result, oldest first, and is a new list whenever it changes."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._store = session.lobby.store
        self._records = TournamentRecords(self._store)
        self.read_again()

    def read_again(self) -> None:
        rows = self._store.database.select(StopResult, f"stops ORDER BY {AS_PLAYED}")
        self.all = [row for row in rows if row.is_sound]
        self._looked_at: tuple[Mode, bool] | None = None
        self._unjudged: list[tuple[int, Stop, Saved]] = []

    def of_game(self, game: int) -> StopResult | None:
        return next((result for result in self.all if result.game == game), None)

    def under_way(self) -> dict[str, int]:
        """For each stop that has been begun and not finished, the rounds played."""
        query = """SELECT table_name, max(id), place, wins + losses + pushes FROM games
            LEFT JOIN tournaments ON game = id WHERE mode = 'stop' GROUP BY table_name"""
        rows = self._store.database.query(query)
        return {key: rounds for key, _, place, rounds in rows if rounds and not place}

    def verdict(self, saved: Saved) -> Verdict | NoAnswer:
        rounds = self._store.rounds
        rows = ((played, rounds.with_id(played.round_id)) for played in saved.played)
        dealt = ((played, rounds.dealt(row)) for played, row in rows if row and row.bet)
        own = tuple((played, each) for played, each in dealt if each)
        return self._session.analyst.ask(judge, own, urgent=True)

    def step(self) -> bool:
        self._look_for_finished_games()
        verdict = self.verdict(self._unjudged[0][2]) if self._unjudged else NoAnswer.PENDING
        if verdict is NoAnswer.PENDING:
            return False
        game, stop, saved = self._unjudged.pop(0)
        if verdict:
            is_won = saved.now.standing_of(saved.entry.player).rank == 1
            stars = verdict.stars(stop, is_won=is_won)
            result = StopResult(game, stop.number, stars, int(is_won), verdict.moves, verdict.slips)
            self._store.database.write([("stops", result._asdict())])
            self.all = [*self.all, result]
        return True

    def _look_for_finished_games(self) -> None:
        """Look again whenever a game ends, or another is taken up."""
        now = self._session.mode, self._session.mode.is_over
        if self._looked_at == now:
            return
        self._looked_at, self._unjudged = now, []
        query = """SELECT game, table_name FROM tournaments JOIN games ON id = game
            WHERE mode = 'stop' AND place IS NOT NULL ORDER BY game"""
        judged = {result.game for result in self.all}
        for game, key in self._store.database.query(query):
            stop = None if game in judged else find_stop(key)
            saved = self._records.read(game, stop) if isinstance(stop, Stop) else None
            if isinstance(stop, Stop) and saved and saved.now.is_over:
                self._unjudged.append((game, stop, saved))
