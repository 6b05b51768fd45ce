"""What every screen that shows the table shares."""

from collections.abc import Iterator

from game.model.events import Event, Events
from game.model.money import Cents
from game.model.rules import Rules
from game.play.notices import Notice
from game.play.rooms import Room
from game.text.speech import in_words, spoken
from game.window.screens.add_on import Aside
from game.window.shell import Shell
from game.window.table import layout, pictures
from game.window.table.card_art import Deck
from game.window.table.director import Director
from game.window.table.labels import labels, table_in_words
from game.window.table.move_bar import MOVE_KEYS
from game.window.table.tags import PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FIT, Group, Overflow, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import Child, at, column, inset, stack
from game.window.ui.inputs import Activated, Intent, Pressed
from game.window.ui.outline import sentences
from game.window.ui.screen import Screen

_ACTING_KEYS = {*MOVE_KEYS.values(), "Enter", "Space"}
_LINE_WIDTH = 920
# Characters.
_LONGEST_CENTRED = 130
_LONGEST_HINT = 200


class TableView(Screen):
    """Shows events on the felt, hurries them on input, and has a line for hints and notices."""

    def __init__(self, shell: Shell, notice: Notice | None = None) -> None:
        self.shell = shell
        self.notice = notice or Notice()

    @property
    def room(self) -> Room:
        return self.shell.lobby.room

    @property
    def deck(self) -> Deck:
        return self.shell.deck_in(self.room)

    def set_table(
        self, rules: Rules, bankroll: Cents, so_far: Events = (), discards: int = 0
    ) -> None:
        """Start a new scene, with the events `so_far` already on the felt."""
        self.rules = rules
        self.director = Director(rules, bankroll, self.shell.play, self.on_shown)
        self.director.lay_out(so_far)
        self.director.scene.discards = discards
        self.director.scene.chip_set = self.shell.settings.chip_set
        self.unseen = False  # the latest cards have not yet been drawn at rest
        self.shell.needs_warm_up = True

    def show(self, events: Events) -> None:
        """Have these events acted out, after any that are still waiting."""
        if events:
            self.unseen = True
            self.director.show(events)

    def on_shown(self, event: Event) -> None:
        """The player can now see this event."""
        self.shell.announce(spoken(event))
        self.notice.see(event, self.rules)

    def intercept(self, event: Intent) -> bool:
        self.notice.clear()
        if self.director.busy:
            self.director.motion.finish()
        if isinstance(event, Pressed):
            return self.unseen and event.at[1] > layout.TOP_BAR_HEIGHT
        if isinstance(event, Activated):
            return self.unseen and not event.id.startswith("link.")
        return self.unseen and event.name in _ACTING_KEYS

    def refused(self, reason: str) -> bool:
        self.notice.text = reason
        return True

    def advance(self, seconds: float) -> bool:
        self.director.scene.chip_set = self.shell.settings.chip_set
        changed = self.director.advance(seconds, self.shell.settings.speed) or self.unseen
        self.unseen = self.director.busy
        return changed

    def warm_up(self, canvas: Canvas) -> Iterator[object]:
        return pictures.warm_up(canvas, self.director.scene, self.rules, self.room, self.deck)

    def aside(self) -> Aside | None:
        """What is said in the row above the controls, as the coach's remarks are."""
        return None

    def warning(self) -> str:
        """What the player must be told now. It takes the hint's place."""
        return self.notice.text

    def hint(self) -> str:
        """The line by the controls, when there is no warning."""
        return ""

    def spoken_hint(self, hint: str) -> str:
        """The hint, with what someone who cannot see the table needs to act on it."""
        return hint

    def in_words(self) -> Iterator[str]:
        """The sentences that read the table out."""
        yield from table_in_words(self.director.scene, self.rules)
        aside = self.aside()
        if aside:
            yield aside.words
        yield self.warning() or self.hint()

    def summary(self) -> str:
        return sentences(self.in_words())

    def table(self, top_bar: Group, *parts: Child, moves: Group | None = None) -> Group:
        """The table as it stands, with this screen's own parts over it."""
        scene, aside = self.director.scene, self.aside()
        return stack(
            *pictures.felt(scene, self.rules, self.shell.with_its_felt(self.room), self.deck),
            *pictures.cards(scene, self.deck),
            *labels(scene, self.rules, self.room),
            aside.line if aside else None,
            self._line(layout.DOCK if moves else layout.MOVE_BAR),
            moves,
            *parts,
            pictures.in_the_air(scene, self.deck),
            top_bar,
        )

    def _line(self, free_row: Box) -> Group:
        """The warning or else the hint, in the row that has no controls now."""
        line = Text("hint", "", theme.NOTE, align=CENTRE, overflow=Overflow.WRAP, live=True)
        warning = self.warning()
        if warning:
            line = line._replace(id="warning", words=warning, spoken=in_words(warning))
            line = line._replace(style=theme.CAPTION, colour=theme.WARNING)
        elif not self.director.busy:
            hint = self.hint()
            line = line._replace(words=hint[:_LONGEST_HINT], spoken=self.spoken_hint(hint))
        room = Box.around(free_row.centre, _LINE_WIDTH, free_row.height)
        if free_row is layout.DOCK:  # the bankroll is in the way
            is_short = len(line.words) <= _LONGEST_CENTRED
            left = layout.BANKROLL.right + 8
            room = free_row._replace(left=left, width=2 * (room.x - left) if is_short else 926)
        frame = PLATE._replace(radius=16, edge=line.colour if warning else None)
        plate = column(line, padding=inset(18, 3), frame=frame if line.words else None, width=FIT)
        return at(room, column(plate, justify=CENTRE), gives_way_to_tips=True)
