"""The card that introduces a stop: its idea, its rivals and its step in betting."""

from collections.abc import Iterator

from game.features.tour.screens.lesson_offer import lesson_offer
from game.features.tour.stop import Stop
from game.model.spots import Seat
from game.play.rivals.cast import RIVALS
from game.text.seats import owner_name
from game.window.screens.base import Dialog, Guarded
from game.window.shell import Shell
from game.window.table.portraits import portrait
from game.window.table.room_art import cloth_of
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import column, inset, note, paragraph, row
from game.window.ui.surfaces import swatch

_SMALL = theme.NOTE._replace(size=18)


class TourCard(Guarded, Dialog):
    """A card that comes up by itself. Its button takes Enter, and Esc closes it too."""

    def unanswered(self, key: str) -> None:
        if key == "Esc":
            self.shell.close()


class StopCard(TourCard):
    def __init__(self, shell: Shell, stop: Stop) -> None:
        super().__init__(shell)
        self._stop, self.title = stop, stop.title

    def describe(self) -> Element:
        stop = self._stop
        terms = f"{stop.format.rounds} rounds."
        if stop.pools:
            but = (
                "in elimination rounds and the last"
                if stop.format.eliminations
                else "in the last round"
            )
            terms += f" The game picks everyone’s first two cards, except {but}."
        is_alone = len(stop.rivals) == 1
        rivals = swatch(
            cloth_of(stop.room),
            row(*map(_host if is_alone else _rival, stop.rivals), gap=12, align=LEFT, height=FILL),
            padding=inset(16, 12),
            height=206 if is_alone else 252,
        )
        body = column(
            Text("idea", stop.idea, theme.LABEL, align=CENTRE, live=True, height=28),
            note("terms", terms, align=CENTRE, height=24),
            rivals,
            _point("bend", f"{owner_name(stop.rivals[0])}’s rule", stop.bend)
            if stop.bend
            else None,
            _point("tip", "The bet", stop.tip),
            gap=8,
        )
        play = Control("close", "Play", self.shell.close, "Enter", Look.PRIMARY, width=260)
        lesson = lesson_offer(self.shell, stop)._replace(width=380) if stop.lesson else None
        height = 318 + (206 if is_alone else 252) + (52 if stop.bend else 0)
        return self.panel((1040, height), body, row(lesson, play, gap=16, justify=CENTRE))


def _point(name: str, label: str, words: str) -> Group:
    return row(
        Text(f"{name}.label", label, theme.LABEL, theme.GOLD, width=150),
        paragraph(name, words, live=True),
        gap=10,
        height=44,
    )


def _about(seat: Seat, align: float) -> Iterator[Text]:
    rival, name = RIVALS[seat.owner], f"rival.{seat.place}"
    yield Text(
        f"{name}.name", f"{owner_name(seat)}", theme.HEADING, align=align, live=True, height=32
    )
    yield paragraph(f"{name}.bets", rival.bets, _SMALL, align=align, live=True)


def _rival(seat: Seat) -> Group:
    return column(portrait(seat, 120), *_about(seat, CENTRE))


def _host(seat: Seat) -> Group:
    """A lone rival has room for its way of playing too."""
    plays = paragraph(f"rival.{seat.place}.plays", RIVALS[seat.owner].plays, _SMALL)
    words = column(*_about(seat, LEFT), plays, gap=6, justify=CENTRE, width=480)
    return row(portrait(seat, 180), words, gap=24, justify=CENTRE)
