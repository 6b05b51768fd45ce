"""What follows a game move by move, as the coach and a counter do."""

from typing import NamedTuple

from game.model import Move
from game.model.events import Event
from game.store.records import Note


class Pause(NamedTuple):
    """Something that must be answered before the next bet."""

    hint: str
    bet_refusal: str


class Companion:
    """A feature's `Follower` makes one for each game that is taken up. The mode is one too."""

    def note_for_the_deal(self, *, shuffles: bool) -> Note | None:
        """What to save with the round that is about to be dealt."""
        return None

    def note_deal(self) -> None:
        """A round has been dealt, and none of it is shown yet."""

    def before_move(self, move: Move) -> None:
        """A person's move is about to be made."""

    def see(self, event: Event) -> None:
        """An event has been shown."""

    @property
    def pause(self) -> Pause | None:
        """What holds up the next bet, if anything does."""
        return None

    @property
    def hint(self) -> str:
        """What the hint line should say before anything else."""
        return ""

    @property
    def hides_totals(self) -> bool:
        """Whether the table must neither show nor speak any hand's total."""
        return False
