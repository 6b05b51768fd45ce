"""Works out what a game's moves gained over copying the dealer, a few rounds at a time."""

from game.analysis.analyst import NoAnswer
from game.analysis.gain import gain_in_words, gain_over_the_dealer
from game.model.money import Cents
from game.play.session import Session
from game.store.records import DealtRound

MOST_ROUNDS = 300  # the latest, so that a long game takes no longer than this many
_BATCH = 25


class GainReader:
    """`gain` is over all of a game, or over the last rounds of a long one."""

    def __init__(self, session: Session, game: int) -> None:
        self.gain: Cents | NoAnswer = NoAnswer.PENDING
        self._rounds, self._analyst = session.lobby.store.rounds, session.analyst
        latest = f"game = ? AND net IS NOT NULL ORDER BY id DESC LIMIT {MOST_ROUNDS + 1}"
        rows = self._rounds.select(latest, game)
        self._unread, self._is_cut_short = rows[:MOST_ROUNDS], len(rows) > MOST_ROUNDS
        self._batch, self._so_far = self._read_a_batch(), 0

    def _read_a_batch(self) -> tuple[DealtRound, ...]:
        rows, self._unread = self._unread[:_BATCH], self._unread[_BATCH:]
        return tuple(filter(None, map(self._rounds.dealt, rows)))

    def advance(self) -> bool:
        """Do a little, without waiting. True once, when `gain` has come."""
        if self.gain is not NoAnswer.PENDING:
            return False
        answer = self._analyst.ask(gain_over_the_dealer, self._batch, urgent=True)
        if isinstance(answer, NoAnswer):
            self.gain = answer
        elif self._unread:
            self._batch, self._so_far = self._read_a_batch(), self._so_far + answer
        else:
            self.gain = self._so_far + answer
        return self.gain is not NoAnswer.PENDING

    @property
    def sentence(self) -> str:
        """The gain in words, or what to show in its place."""
        if isinstance(self.gain, NoAnswer):
            return self.gain.value
        when = f"In the last {MOST_ROUNDS} rounds" if self._is_cut_short else ""
        return gain_in_words(self.gain, when)
