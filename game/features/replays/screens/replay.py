"""Finished rounds played back on the table, with next, previous and replay."""

from collections.abc import Iterator
from functools import partial

from game.analysis.decisions import is_a_move
from game.analysis.questions import advise
from game.features.coach import remarks
from game.features.coach.remarks import Remark
from game.features.coach.screens.table import CoachedView, coach_link
from game.features.coach.settings import CoachMode, coach_mode
from game.features.replays.replay import Replays
from game.features.replays.screens.try_again import TryAgain
from game.model.events import Event
from game.model.money import short_dollars
from game.parts import Shortcut
from game.play.rooms import Room
from game.text.rules import limits_line
from game.window.screens.add_on import Aside
from game.window.screens.core_links import HELP
from game.window.screens.help import Help
from game.window.screens.top_bar import back_link, link_to, subtitle, top_bar
from game.window.shell import Shell
from game.window.table import layout
from game.window.table.labels import bankroll, bet_tag
from game.window.table.tags import PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Element, Group, Look, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, column, paragraph, row
from game.window.ui.inputs import Intent, Key

_ERROR = Box.around((layout.PLAYER_ROW.x, 440), 900, 180)
_STEPS = Box(432, layout.DOCK.top + 4, 580, 56)
_LEAPS = {"PageUp": -10, "PageDown": 10}
# Characters. A longer title leaves no room for the limits, and then is repeated below.
_SHORT_TITLE, _LONG_TITLE = 50, 62
_SHORTCUTS = (
    Shortcut(("Right", "Enter"), "The next round"),
    Shortcut(("Left",), "The one before"),
    Shortcut(("PageDown",), "Ten rounds on"),
    Shortcut(("PageUp",), "Ten rounds back"),
    Shortcut(("R",), "This one again"),
)


class ReplayScreen(CoachedView):
    """Shows one of these replays at a time, starting with the one numbered `first`."""

    def __init__(self, shell: Shell, replays: Replays, first: int = 0) -> None:
        super().__init__(shell)
        self._replays = replays
        self.go_to(first)

    def go_to(self, index: int) -> None:
        replay = self._replays(index)
        assert replay is not None
        self.index, self.replay = index, replay
        self._moves_shown = 0
        self.notice.clear()
        self.set_table(replay.rules, replay.bankroll, discards=replay.discards)
        self.introduce()
        self.show(replay.events)

    @property
    def room(self) -> Room:
        return self.replay.room or super().room

    def corner(self) -> Group:
        """What stands beside the bankroll's dish."""
        return bankroll(self.director.scene, self.replay.money)

    def introduce(self) -> None:
        """Say which round this is, before it is shown."""
        self.shell.announce(self.replay.title)
        self.shell.announce(self.replay.error)

    def way_out(self) -> Control:
        """The top bar's link that leaves this screen."""
        return back_link(self.shell)

    def extra_button(self) -> Control | None:
        """The button at the right of the bar."""
        replay = self.replay
        if replay.retry is None:
            return None
        refusal = None if replay.choices else "This round had no decision to make"
        action = self.shell.opener(TryAgain, replay)
        tip = "Try it with another move"
        return Control("try-again", "Try it again", action, "T", refusal=refusal, tip=tip)

    def describe(self) -> Element:
        return self.table(self._top_bar(), self.corner(), *self._parts())

    def _top_bar(self) -> Group:
        shell, replay = self.shell, self.replay
        extra, out = self.extra_button(), self.way_out()
        own = [Shortcut((extra.key,), extra.tip)] if extra else []
        shortcuts = [*_SHORTCUTS, *own, Shortcut((out.key,), out.label)]
        links = [
            coach_link(shell),
            link_to(
                shell, HELP._replace(make=lambda _: Help(shell, self.rules, self.room, shortcuts))
            ),
            out,
        ]
        is_roomy = len(replay.title) <= _SHORT_TITLE and not replay.error
        about = subtitle(limits_line(replay.rules)) if is_roomy else None
        return top_bar(shell, self.room, replay.title, about, links)

    def _parts(self) -> Iterator[Element]:
        scene = self.director.scene
        if scene.settled and scene.is_plain and len(scene.hands) == 1:
            yield bet_tag("bet", "Bet", short_dollars(scene.hands[0].stake))
        if self.replay.error:
            words = column(
                Text(
                    "error.heading", "This cannot be played", theme.HEADING, align=CENTRE, height=52
                ),
                paragraph("error", self.replay.error, align=CENTRE),
            )
            frame = PLATE._replace(edge=theme.WARNING)
            yield at(_ERROR, words, padding=(24, 8, 24, 0), frame=frame)
        steps = (
            self._step("previous", "Previous", -1, "Left", "This is the first one"),
            self._step("again", "Replay", 0, "R", ""),
            self._step("next", "Next", 1, "Right", "This is the last one")._replace(
                look=Look.PRIMARY
            ),
        )
        yield at(_STEPS, row(*steps, gap=12))
        extra = self.extra_button()
        if extra:
            yield at(_STEPS._replace(left=_STEPS.right + 24, width=220), extra._replace(tip=""))

    def _step(self, control_id: str, label: str, by: int, key: str, refusal: str) -> Control:
        index = self.index + by
        why = None if self._replays(index) else refusal
        return Control(control_id, label, partial(self.go_to, index), key, refusal=why)

    def in_words(self) -> Iterator[str]:
        yield from (self.replay.title, self.replay.error)
        yield from super().in_words()

    def on_shown(self, event: Event) -> None:
        super().on_shown(event)
        if is_a_move(event):
            self._moves_shown += 1

    def remark(self) -> Remark | None:
        mode = coach_mode(self.shell.lobby)
        if mode is CoachMode.OFF:
            return None
        analyst, decisions = self.shell.analyst, self.replay.decisions[: self._moves_shown]
        if mode is CoachMode.BEFORE and decisions:  # every move gets a word
            last = decisions[-1]
            advice = analyst.ask(advise, last.position, last.strategy, urgent=True)
            return remarks.about_a_decision(advice, last) if advice else None
        return remarks.latest_note(analyst, decisions)

    def intercept(self, event: Intent) -> bool:
        if isinstance(event, Key) and event.name in _LEAPS:
            leap = _LEAPS[event.name]
            targets = range(self.index + leap, self.index, -1 if leap > 0 else 1)
            self.go_to(next((index for index in targets if self._replays(index)), self.index))
            return True
        return super().intercept(event)

    def aside(self) -> Aside | None:
        return None if self.replay.warning else super().aside()

    def hint(self) -> str:
        if self.replay.warning:
            return f"Warning: {self.replay.warning}"
        return self.replay.title if len(self.replay.title) > _LONG_TITLE else ""
