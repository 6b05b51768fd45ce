"""How a match or a day's deal has been played so far."""

from typing import NamedTuple

from game.model.money import Cents
from game.play.game import Game
from game.store.progress import Progress
from game.store.records import DealtRound
from game.training.analyst import Analyst, NoAnswer
from game.training.verdict import judge


class Score(NamedTuple):
    rounds: int = 0
    right_moves: int = 0
    decisions: int = 0
    given_up: Cents = 0


class RunningScore:
    """It has each finished round judged once, and remembers the sums."""

    def __init__(self, game: Game, progress: Progress, analyst: Analyst) -> None:
        self._game = game
        self._progress = progress
        self._analyst = analyst
        self._before = self._latest = Score()
        self._waiting: tuple[DealtRound, ...] | None = None

    def so_far(self, *, is_shown: bool) -> Score:
        """The score, without a round whose end is still being shown."""
        is_ahead = self._latest.rounds >= self._game.tally.rounds and not self._game.view.is_open
        return self._before if is_ahead and not is_shown else self._latest

    def step(self) -> bool:
        """Do a little, without waiting. True if the score has changed."""
        score = self._latest
        if score.rounds >= self._game.tally.rounds:
            return False
        if self._waiting is None:
            self._waiting = self._progress.rounds_of(self._game.id, skip=score.rounds)
        verdict = self._analyst.ask(judge, self._waiting, False)
        if verdict is NoAnswer.PENDING:
            return False
        rounds, self._waiting = score.rounds + max(len(self._waiting), 1), None
        self._before, self._latest = score, score._replace(rounds=rounds)
        if verdict:
            self._latest = Score(
                rounds,
                score.right_moves + verdict.right_moves,
                score.decisions + verdict.decisions,
                score.given_up + verdict.given_up,
            )
        return True
