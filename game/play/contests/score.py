"""How a match or a day's deal has been played so far."""

from game.play.game import Game
from game.store.progress import Progress
from game.store.records import DealtRound
from game.training.analyst import Analyst, NoAnswer
from game.training.verdict import judge


class RunningScore:
    """It takes in each finished round once, a moment after it has ended."""

    def __init__(self, game: Game, progress: Progress, analyst: Analyst) -> None:
        self._game = game
        self._progress = progress
        self._analyst = analyst
        self._rounds = self.right_moves = self.decisions = self.given_up = 0
        self._waiting: tuple[DealtRound, ...] | None = None

    def step(self) -> bool:
        """Do a little, without waiting. True if the score has changed."""
        if self._rounds >= self._game.tally.rounds:
            return False
        if self._waiting is None:
            self._waiting = self._progress.rounds_of(self._game.id, skip=self._rounds)
        verdict = self._analyst.ask(judge, self._waiting, False)
        if verdict is NoAnswer.PENDING:
            return False
        self._rounds, self._waiting = self._rounds + max(len(self._waiting), 1), None
        if verdict:
            self.right_moves += verdict.right_moves
            self.decisions += verdict.decisions
            self.given_up += verdict.given_up
        return True
