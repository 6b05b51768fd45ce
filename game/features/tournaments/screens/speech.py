"""A rival's remark, in a bubble under its seat, at any table."""

from functools import partial

from game.deferred import deferred_imports
from game.features.tournaments.settings import RivalSettings
from game.play.notices import Rank
from game.text.seats import owner_name
from game.window.screens.add_on import AddOn, Aside
from game.window.shell import Shell
from game.window.table import seat_layout
from game.window.ui import shapes, theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FIT, Frame, Group, Text
from game.window.ui.geometry import STAGE, Box
from game.window.ui.groups import OFF_ON, Subject, at, inset, row

with deferred_imports():  # the plain table has no rivals
    from game.features.tournaments import banter
    from game.window.screens import settings as settings_screen

_WORDS = theme.SCRIPT._replace(size=18, gilt=False)
_WIDTH, _HEIGHT = 224, 30
_BUBBLE = Frame(theme.PAPER, theme.WHITE, radius=12, line=1)


class RivalsSpeak(AddOn):
    """The bubble is on show from the end of a round until its cards go."""

    def aside(self) -> Aside | None:
        session, scene = self.session, self.table.director.scene
        has_others = scene.settled and not all(seat.is_players for seat in scene.seats)
        if not (has_others and session.is_between_rounds and _speak(self.shell)):
            return None
        remark = banter.remark_on(session.game.events, session.view, session.mode)
        if remark is None:
            return None
        seat, words = remark
        spoken = f"{owner_name(seat)} says: {words}"
        hands = scene.hands_at(seat)
        x, y = seat_layout.SEATS[seat.place] if scene.is_betting else hands[0].place.stake
        # Under an end seat it keeps clear of the next seat's circles.
        middle = x + (x - STAGE.x) * 0.09 if y < seat_layout.SEATS[1][1] else x
        box = Box.around(
            (min(max(middle, _WIDTH / 2), STAGE.width - _WIDTH / 2), y + 73), _WIDTH, _HEIGHT
        )
        text = Text("remark", words, _WORDS, theme.INK, CENTRE, spoken=spoken, live=True)
        bubble = row(text, padding=inset(12), frame=_BUBBLE, width=FIT)
        return Aside(at(box, bubble, art=partial(_draw_tail, x)), spoken, Rank.RIVAL)


def _draw_tail(x: float, canvas: Canvas, box: Box) -> None:
    size = canvas.pixels(16), canvas.pixels(10)
    corners = shapes.points([(0, size[1]), (size[0] / 2, 0), size])
    tail = f'<polygon points="{corners}" {shapes.paint("fill", theme.PAPER)}/>'
    image = canvas.cached(("tail", size), lambda: shapes.draw_svg(tail, size))
    canvas.place(image, (min(max(x, box.x - 16), box.x + 16), box.top - 3))


def _speak(shell: Shell) -> bool:
    return shell.lobby.settings_of(RivalSettings).rivals_speak


def speech_setting(shell: Shell) -> Group:
    """The choice of whether the rivals speak."""

    def choose(speak: bool) -> None:
        shell.lobby.change_settings(RivalSettings, rivals_speak=speak)

    subject = Subject("rivals_speak", "Rivals speak")
    return settings_screen.setting_row(
        subject, "A remark now and then", OFF_ON, _speak(shell), choose
    )
