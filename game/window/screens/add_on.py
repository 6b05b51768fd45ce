"""What a feature, or the mode, adds to the table in play."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.model import Move
from game.model.events import Events
from game.parts import Summary
from game.play.notices import Rank
from game.window.shell import Shell
from game.window.table.director import Director
from game.window.table.labels import bankroll
from game.window.table.move_bar import lone_button
from game.window.ui.elements import Control, Group


class TableAtHand(NamedTuple):
    """The table in play, as an add-on may use it."""

    shell: Shell
    director: Director
    deal: Callable[[], None]
    sit_out: Callable[[], None] = lambda: None  # deals to the others alone
    show: Callable[[Events], None] = lambda events: None


class Aside(NamedTuple):
    """A message with a look of its own. Unless `line` has a place, it is by the controls."""

    line: Group
    words: str
    rank: Rank
    note_read: Callable[[], object] | None = None  # called once it has been on show for a moment
    narrow: Group | None = None  # the same in two lines, for where one is too long
    is_in_a_corner: bool = False


class AddOn:
    """One is made for each game that is taken up. Every method has a default that adds nothing."""

    def __init__(self, table: TableAtHand) -> None:
        self.table = table
        self.shell = table.shell
        self.session = table.shell.session

    def links(self) -> Iterable[Control]:
        """Buttons for the top bar. They are asked for again when a round or a setting changes.

        One of the mode's takes the place of another add-on's that has the same id.
        """
        return ()

    def plate(self) -> Group | None:
        """What stands in the left corner above the felt."""
        return None

    def aside(self) -> Aside | None:
        """What it has to say. It is shown unless a message of a higher `Rank` is due."""
        return None

    def advised_move(self) -> Move | None:
        """The move to light up."""
        return None

    def before_the_bet(self) -> Group | None:
        """What takes the place of betting while its companion has a pause."""
        return None

    def beside_the_message(self) -> Group | None:
        """Buttons for between rounds, in `layout.BESIDE_THE_MESSAGE`."""
        return None

    @property
    def shows_counters(self) -> bool:
        """Whether it wants the felt to say how many cards are played and left."""
        return False

    def in_words(self) -> Iterable[str]:
        """Its part of the table when that is read out."""
        return ()

    def unanswered(self, key: str) -> None:
        """No control has taken this key."""

    def note_deal(self) -> None:
        """A round is about to be dealt."""

    def advance(self) -> bool:
        """Follow the session on each frame between rounds. True if that changes what is on show."""
        return False


class ModeControls(AddOn):
    """The mode's own part of the table: what it says of the game, and what comes between rounds."""

    corners_drop = 0.0  # how far the other add-ons' plates must move down

    def fixtures(self) -> Iterable[Group]:
        """What stands on the table all through the game."""
        return (bankroll(self.table.director.scene, self.session.lobby.venue.money),)

    def about(self) -> str:
        """What the top bar says beside the title."""
        raise NotImplementedError

    def between_rounds(self) -> Group:
        """The controls that lead to the next deal."""
        raise NotImplementedError

    def how_to_go_on(self) -> Iterable[str]:
        """Those controls in words."""
        raise NotImplementedError

    def at_the_end(self) -> Group:
        """The button that the table shows once the game is over."""
        for summary in self.shell.features.of(Summary):
            return lone_button("summary", "Summary", self.shell.opener(summary.make), 190)
        return lone_button("new-game", "New game", self.session.new_game, 190)

    def takes_key(self, key: str) -> bool:
        """See a key before the controls do. True keeps it from them."""
        return False

    def hint(self) -> str:
        """What to say of these controls, in place of any other hint or tip."""
        return ""

    def spoken_hint(self) -> str | None:
        """What a screen reader says between rounds in place of the hint."""
        return None

    def follow_the_session(self) -> None:
        """Put the seats and the bets on the felt as they now stand."""
