"""Saves the sums of older rounds in the background, so that a review never waits for them."""

from game.features.history.ledger import Ledger
from game.play.service import Service
from game.play.session import Session


class Summing(Service):
    """Keeps the window's ledger, and goes through the history once, a step an idle frame."""

    def __init__(self, session: Session) -> None:
        self.ledger = Ledger(session.lobby.store)
        self.read_again()

    def read_again(self) -> None:
        self._steps = self.ledger.save_missing_sums()

    def step(self) -> bool:
        next(self._steps, None)
        return False
