"""Who sits at the table, and where."""

from collections.abc import Callable
from functools import partial

from game.model.spots import MIDDLE, MOST_SPOTS, PLACES, Seat
from game.play.rivals.cast import Rival
from game.play.seating import NO_ROOM, Seating
from game.text.seats import PLACE_NAMES, owner_name
from game.window.screens.base import Dialog
from game.window.screens.rival_pages import LOCKED, RivalPages
from game.window.shell import Shell
from game.window.table.portraits import portrait
from game.window.table.room_art import cloth_of
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT
from game.window.ui.elements import Control, Element, Frame, Group, Look, Text
from game.window.ui.groups import column, grid, icon, inset, note, paragraph, row, space, stack
from game.window.ui.surfaces import swatch

_HOW = "Click a seat to move there. Cards are dealt from the right."
_THEIRS = (
    "Computer players have their own chips. On average, their moves neither help nor hurt you."
)
_SMALL = theme.NOTE._replace(size=17)
_RISE = (0, 8, 34)  # of a seat, by its distance from the middle


class SeatsDialog(Dialog):
    title = "Seats"
    key = "F6"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._session = shell.session
        self._pages = RivalPages(shell)

    @property
    def _seating(self) -> Seating:
        return self._session.seats.seating

    def _change(self, seating: Seating) -> None:
        self._session.seats.change(seating)
        self._session.mode.prepare_computers()

    def describe(self) -> Element:
        seating = self._seating
        own, theirs = len(seating.own), len(seating.computers)
        table = swatch(
            cloth_of(self.lobby.room),
            note("how", _HOW, align=CENTRE, height=34),
            row(*map(self._seat, reversed(PLACES)), gap=14, align=LEFT, height=134),
            padding=(24, 8, 24, 12),
        )
        counts = row(
            self._count("spots", "Your spots", range(1, MOST_SPOTS + 1), own, seating.with_spots),
            self._count(
                "computers", "Computer players", range(len(PLACES)), theirs, seating.with_computers
            )._replace(width=520),
            gap=44,
            height=46,
        )
        body = column(
            table,
            counts,
            grid([self._rival(rival) for rival in self._pages.rivals], 2, (10, 10)),
            note("theirs", _THEIRS, align=CENTRE),
            gap=16,
        )
        footer = stack(row(self._pages.tabs()), self.main_close_button("Done"))
        return self.panel((1160, 750), body, footer)

    def _seat(self, place: int) -> Group:
        seat, name = self._seating.at(place), f"seat.{place}"
        words = "Empty" if seat is None else "You" if seat.is_players else owner_name(seat)
        ring = stack(frame=Frame(None, theme.TEXT_SOFT, radius=26), width=52, height=52)
        content = column(
            portrait(seat, 52) if seat else ring,
            Text(f"{name}.name", words, theme.LABEL, align=CENTRE, height=32),
            padding=(6, 8, 6, 0),
        )
        is_own = bool(seat and seat.is_players)
        move = partial(self._session.seats.move_to, place)
        control = Control(name, "", move, look=Look.ROW, content=content, chosen=is_own)
        spoken = f"{PLACE_NAMES[place].capitalize()} seat"
        control = control._replace(has_cursor=is_own, spoken=spoken, height=96)
        return column(space(_RISE[-1] - _RISE[abs(place - MIDDLE)]), control)

    def _count(
        self, name: str, words: str, counts: range, now: int, seat: Callable[[int], Seating]
    ) -> Group:
        def option(count: int) -> Control:
            refusal = NO_ROOM if count - now > len(self._seating.empty) else None
            control = Control(f"{name}.{count}", str(count), lambda: self._change(seat(count)))
            return control._replace(refusal=refusal, chosen=count == now, group=words)

        label = Text(name, words, theme.LABEL, width=11 * len(words))
        return row(label, *map(option, counts), gap=6)

    def _rival(self, rival: Rival) -> Control:
        seating, owner, name = self._seating, rival.owner, f"style.{rival.owner}"
        lock = self._session.rival_refusal(owner)
        seat = next((seat for seat in seating.computers if seat.owner is owner), None)

        def toggle() -> None:
            self._change(seating.without(seat.place) if seat else seating.with_computer(owner))

        face = Seat(owner=owner)
        title = row(
            Text(f"{name}.name", owner_name(face), theme.LABEL),
            icon(
                "tick" if seat else "lock" if lock else "plus",
                20,
                theme.PINE if seat else theme.INK_SOFT,
            ),
            height=30,
        )
        words = column(title, paragraph(f"{name}.meaning", lock or rival.plays, _SMALL))
        content = row(
            portrait(face, 72, opacity=LOCKED if lock else 1), words, gap=8, padding=inset(8, 6)
        )
        refusal = None if seat else lock or (None if seating.empty else NO_ROOM)
        control = Control(
            name, "", toggle, look=Look.ROW, refusal=refusal, content=content, height=116
        )
        return control._replace(chosen=bool(seat), has_cursor=bool(seat), spoken="Computer player")
