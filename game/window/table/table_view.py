"""What every screen that shows the table shares."""

from collections.abc import Iterator

from game.model.events import DiscardsShuffled, Event, Events, Shuffled, StackedCardRefused
from game.model.money import Cents
from game.model.rules import Rules
from game.scenario.narration import narrate
from game.training.coach import Remark
from game.window.table import layout, painter
from game.window.table.coach_panel import as_one_line, draw_remark, draw_wide_remark
from game.window.table.director import Director
from game.window.table.move_bar import MOVE_KEYS
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.inputs import Key, Pressed
from game.window.ui.screen import Screen

_ACTING_KEYS = {*MOVE_KEYS.values(), "Enter", "Space"}


class TableView(Screen):
    """Shows events on the felt, hurries them on input, and has a line for hints and notices."""

    def set_table(
        self, rules: Rules, bankroll: Cents, so_far: Events = (), discards: int = 0
    ) -> None:
        self.rules = rules
        self.director = Director(self.shell, rules, bankroll, self.on_shown)
        self.director.lay_out(so_far)
        self.director.scene.discards = discards
        self.notice = ""
        self.unseen = False  # the latest cards have not yet been drawn at rest
        self.shell.needs_warm_up = True

    def show(self, events: Events) -> None:
        self.unseen = True
        self.director.show(events)

    def say(self, line: str) -> None:
        """Only the first screen narrates: replays and drills over it are not the game."""
        if self.shell.screens[:1] in ([], [self]):
            self.shell.say(line)

    def on_shown(self, event: Event) -> None:
        self.say(narrate(event))
        match event:
            case Shuffled() if self.rules.penetration:
                self.notice = "The shoe has been shuffled"
            case DiscardsShuffled():
                self.notice = "The shoe ran out, so the discards have been shuffled"
            case StackedCardRefused(card):
                self.notice = f"The shoe has no other {card}, so that practice card is left out"

    def intercept(self, happening: Key | Pressed) -> bool:
        self.notice = ""
        if self.director.busy:
            self.director.motion.finish()
        if isinstance(happening, Pressed):
            return self.unseen and happening.at[1] > self.shell.bounds.top + layout.TOP_BAR_HEIGHT
        return self.unseen and happening.name in _ACTING_KEYS

    def refused(self, reason: str) -> bool:
        self.notice = reason
        return True

    def advance(self, seconds: float) -> bool:
        changed = self.director.advance(seconds) or self.unseen
        self.unseen = self.director.busy
        return changed

    def warm_up(self, canvas: Canvas) -> Iterator[object]:
        return painter.warm_up(canvas, self.rules, self.shell.settings.four_colour)

    def remark(self) -> Remark | None:
        """What the coach has to say now."""
        return None

    def warning(self) -> str:
        return self.notice

    def hint(self) -> str:
        """For the line above the controls, when there is no warning."""
        return ""

    def draw(self, canvas: Canvas) -> None:
        scene, remark = self.director.scene, self.remark()
        hint = "" if self.director.busy else self.hint()
        colour = theme.TEXT_SOFT
        # Split hands fill the felt: the coach takes the lettering's place until the result does.
        wide = remark is not None and len(scene.hands) > 1 and not scene.message_opacity.value
        four_colour = self.shell.settings.four_colour
        painter.draw_table(canvas, scene, self.rules, four_colour, lettered=not wide)
        if remark and wide:
            draw_wide_remark(canvas, remark)
        elif remark and len(scene.hands) > 1:
            hint, colour = as_one_line(remark), theme.GOLD
        elif remark:
            draw_remark(canvas, remark)
        if self.shell.tip_showing:
            return
        line = layout.HINT
        if warning := self.warning():
            canvas.text(warning, line.centre, theme.LABEL, theme.WARNING, fit=line.width)
        else:
            canvas.text(hint, line.centre, colour=colour, fit=line.width)
