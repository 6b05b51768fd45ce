"""Saves the sums of older rounds in the background, so that a review never waits for them."""

from game.play.service import Service
from game.play.session import Session


class Summing(Service):
    """Goes through the history once, a step on each idle frame."""

    def __init__(self, session: Session) -> None:
        self._ledger = session.lobby.store.ledger
        self.read_again()

    def read_again(self) -> None:
        self._steps = self._ledger.save_missing_sums()

    def step(self) -> bool:
        next(self._steps, None)
        return False
