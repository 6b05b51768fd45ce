"""Keeps the results of days' deals up to date from the saved rounds, in the background.

A result is worked out from the record, so whatever a crash interrupts is taken up again.
"""

from datetime import date

from game.analysis.analyst import NoAnswer
from game.analysis.grader import grade
from game.features.daily.days import HANDS, find_deal
from game.features.daily.points import MEDALS_FOR_A_TROPHY, medal_for
from game.features.daily.records import DayRecords, Result
from game.play.mode import Mode
from game.play.service import Service
from game.play.session import Session
from game.store.records import DealtRound


def judge(game: int, key: str, rounds: tuple[DealtRound, ...]) -> Result:
    """The result of a game's rounds so far. This needs the odds engine, so ask the analyst."""
    hands = [grade(each) for each in rounds]
    moves = [move for hand in hands for move in hand]
    mistakes = [move for move in moves if move.mistake]
    return Result(
        game=game,
        contest=key,
        right_moves=len(moves) - len(mistakes),
        decisions=len(moves),
        given_up=sum(round(move.best_value) - round(move.value) for move in mistakes),
        marks="".join("-" if any(move.mistake for move in hand) else "+" for hand in hands),
    )


class Results(Service):
    """`all` has every result, oldest first, and is a new list whenever it changes."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._store = session.lobby.store
        self.records = DayRecords(self._store)
        self.read_again()

    def read_again(self) -> None:
        self.failed: set[int] = set()  # the games whose results could not be worked out
        self._unjudged: list[tuple[int, str, tuple[DealtRound, ...]]] = []
        self._looked_at: tuple[Mode, bool] | None = None
        keys = self.records.tries()
        self.all = [each for each in self.records.results() if self._fits(each, keys)]

    def _fits(self, result: Result, keys: dict[int, str]) -> bool:
        """Whether a result can be that of its game. One that cannot is worked out again."""
        deal = find_deal(result.contest)
        if deal is None or find_deal(keys.get(result.game, "")) not in (None, deal):
            return False
        marked = len(result.marks)  # a damaged round has no mark
        return marked == HANDS or marked == len(self.records.rounds_of(result.game))

    def of_game(self, game: int) -> Result | None:
        return next((result for result in self.all if result.game == game), None)

    def rounds_played(self) -> dict[str, int]:
        """For each deal that has been begun, the rounds of its latest game."""
        latest = {key: game for game, key in self.records.tries().items()}
        return {key: self._store.history.tally(game).rounds for key, game in latest.items()}

    def step(self) -> bool:
        self._look_for_finished_games()
        if not self._unjudged:
            return False
        game, key, rounds = self._unjudged[0]
        result = self._session.analyst.ask(judge, game, key, rounds, urgent=True)
        if result is NoAnswer.PENDING:
            return False
        del self._unjudged[0]
        if result and rounds:
            self.records.write_result(result)
            keys = self.records.tries()
            self.all = [each for each in self.records.results() if self._fits(each, keys)]
        else:
            self.failed.add(game)
        return True

    def _look_for_finished_games(self) -> None:
        """Look again whenever a game ends, or another is taken up."""
        now = self._session.mode, self._session.mode.is_over
        if self._looked_at == now:
            return
        judged, history = {result.game for result in self.all}, self._store.history
        self._looked_at = now
        self._unjudged = [
            (game, key, self.records.rounds_of(game))
            for game, key in self.records.tries().items()
            if game not in judged and find_deal(key) and history.tally(game).rounds >= HANDS
        ]


def first_tries(session: Session) -> dict[date, Result]:
    """The result that counts, for each day that has one."""
    found: dict[date, Result] = {}
    for result in session.service(Results).all:
        deal = find_deal(result.contest)
        if deal:
            found.setdefault(deal.day, result)
    return found


def medal_days(month: date, results: dict[date, Result]) -> list[date]:
    """The days of this date's month that have a medal, in the order that they were played."""
    days = (day for day in results if (day.year, day.month) == (month.year, month.month))
    return [day for day in days if medal_for(results[day].points)]


def wins_the_trophy(day: date, results: dict[date, Result]) -> bool:
    """Whether this day's medal is the one that won its month's trophy."""
    return medal_days(day, results)[MEDALS_FOR_A_TROPHY - 1 : MEDALS_FOR_A_TROPHY] == [day]
