"""The six prizes: what each holds, how it is won, and which of them are in use."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.features.tour.progress import host_of, how_to_win_the_prize, prize_refusal, tour_so_far
from game.features.tour.screens.card import TourCard
from game.model.money import DOLLAR
from game.play.rooms import PRIZE_ROOMS, ROOMS, Room
from game.text.seats import owner_name
from game.window.screens.base import Sheet
from game.window.screens.illustrations import artwork
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.table.card_art import Deck, draw_hand
from game.window.table.chip_art import chip_asset
from game.window.table.portraits import Mood, portrait
from game.window.table.room_art import cloth_of
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import FILL, FIT, Control, Element, Frame, Group, Look, Text
from game.window.ui.groups import column, eyebrow, heading, icon, inset, note, paragraph, row, stack
from game.window.ui.surfaces import swatch

_ABOUT = (
    "Each room of the Tour has a prize. Once it is won, you can use its felt, chips and card back "
    "at any table, and seat its host as a rival."
)
_SMALL = theme.NOTE._replace(size=18)
_CHOICE_HEIGHT = 112


def trophy(room_id: str, height: float, opacity: float = 1) -> Group:
    return artwork(f"rooms/{room_id}/trophy.svg", height * 0.75, height, opacity)


def _felt(room_id: str) -> Group:
    return artwork(f"rooms/{room_id}/swatch.svg", 140, 92)


def _chips(chip_set: str, size: float = 56) -> Group:
    """Three chips that overlap a little."""
    chips = (artwork(chip_asset(chip_set, value * DOLLAR), size, size) for value in (5, 25, 100))
    return row(*chips, gap=-size / 6, width=size * 8 / 3, height=size)


def _back(room_id: str, height: float = 92) -> Group:
    draw = partial(draw_hand, [None], Deck(room_id, four_colour=False))
    return stack(art=draw, width=height * 0.72, height=height)


class _Kind(NamedTuple):
    """One of the things in a prize that can be chosen."""

    setting: str
    name: str
    usual: str  # what the player has while no prize's is chosen
    picture: Callable[[str], Group]


_KINDS = (
    _Kind("felt", "Felt", "Each room’s own", _felt),
    _Kind("chip_set", "Chips", "The usual ones", _chips),
    _Kind("card_back", "Card back", "Each room’s own", _back),
)


class Prizes(Sheet):
    title = "Prizes"
    gives_way = True

    def describe(self) -> Element:
        won = tour_so_far(self.shell.session).won_rooms
        usual = column(
            column(paragraph("about", _ABOUT, _SMALL), justify=CENTRE, height=FILL),
            *(self._choice(kind, "") for kind in _KINDS),
            gap=6,
            padding=inset(0, 6),
            width=152,
        )
        prizes = (self._prize(ROOMS[room], is_won=room in won) for room in PRIZE_ROOMS)
        total = Text("won", f"{len(won)} of {len(PRIZE_ROOMS)} won", theme.HEADING, width=FIT)
        return self.sheet(row(usual, *prizes, gap=8), total)

    def _prize(self, room: Room, *, is_won: bool) -> Group:
        name, host = f"prize.{room.id}", host_of(room.id)
        words = (
            f"You can seat {owner_name(host)} as a rival."
            if is_won
            else f"{how_to_win_the_prize(room.id)}."
        )
        face = portrait(host, 84, Mood.PLEASED if is_won else Mood.CALM)
        return swatch(
            cloth_of(room),
            heading(name, room.name, align=CENTRE, height=40),
            row(trophy(room.id, 136), face, gap=-22, align=RIGHT, justify=CENTRE, height=140),
            eyebrow(f"{name}.state", "Won" if is_won else "To win it", align=CENTRE, height=26),
            paragraph(f"{name}.how", words, _SMALL, align=CENTRE, height=FILL),
            *(self._choice(kind, room.id) for kind in _KINDS),
            gap=6,
            padding=inset(6, 6),
        )

    def _choice(self, kind: _Kind, room_id: str) -> Control:
        name = f"{kind.setting}.{room_id or 'usual'}"
        is_chosen = getattr(self.shell.settings, kind.setting) == room_id
        refusal = None
        if room_id:
            picture = row(kind.picture(room_id), justify=CENTRE)
            # A back that was chosen before there were prizes stays in use.
            refusal = None if is_chosen else prize_refusal(self.shell.session, room_id)
        else:
            picture = column(
                heading(f"{name}.kind", kind.name, align=CENTRE, spoken="", height=36),
                note(f"{name}.usual", kind.usual, align=CENTRE, spoken="", height=26),
                justify=CENTRE,
            )
        mark = None
        if is_chosen or refusal:
            sign = icon("tick", 16, theme.INK) if is_chosen else icon("lock", 16, theme.TEXT)
            frame = Frame(theme.GOLD if is_chosen else theme.INK, radius=12)
            disc = stack(sign, frame=frame, width=24, height=24)
            mark = column(disc, align=RIGHT, padding=inset(4, 4))
        choose = partial(self.lobby.change_settings, **{kind.setting: room_id})
        return Control(
            name,
            room_id.capitalize() or kind.usual,
            choose,
            look=Look.ROW,
            refusal=refusal,
            content=stack(picture, mark),
            chosen=is_chosen,
            has_cursor=is_chosen,
            group=kind.name,
            height=_CHOICE_HEIGHT,
        )


def prize_picture(room: Room, mood: Mood, size: float, caption: Text | None = None) -> Group:
    """A prize laid out on its felt. `size` is the height of the trophy."""
    small = column(
        _back(room.id, size * 0.56), _chips(room.id, size * 0.38), gap=3, justify=CENTRE, width=FIT
    )
    host = portrait(host_of(room.id), size * 0.94, mood)
    things = row(host, trophy(room.id, size), small, gap=size / 20, justify=CENTRE, height=FILL)
    return swatch(cloth_of(room), things, caption, padding=inset(4, 4), height=FILL)


class PrizeWon(TourCard):
    """A prize as it is won, with a button that puts it all to use."""

    def __init__(self, shell: Shell, room: Room, *, is_by_stars: bool) -> None:
        super().__init__(shell)
        self._room, self._is_by_stars = room, is_by_stars
        self.title = f"The {room.name} prize is yours"
        shell.play(Sound.JACKPOT)

    def describe(self) -> Element:
        room, shell = self._room, self.shell
        host = owner_name(host_of(room.id))
        how = "Two stars at all three stops have won it. " if self._is_by_stars else ""
        words = (
            f"{how}The trophy stands in the lobby. You can use the felt, chips and card back at "
            f"any table, though the Tour keeps its own felts. To play against {host}, "
            "look under Hosts in Seats, or when you set up a tournament."
        )
        body = column(
            prize_picture(room, Mood.PLEASED, 250),
            paragraph("prize.why", words, align=CENTRE, live=True, height=84),
            gap=12,
        )
        chosen = {kind.setting: room.id for kind in _KINDS}
        is_in_use = all(getattr(shell.settings, setting) == room.id for setting in chosen)
        use = Control(
            "prize.use",
            "In use" if is_in_use else "Use them now",
            partial(shell.lobby.change_settings, **chosen),
            "U",
            tip="Play with this felt, chips and card back. Prizes, on the map, changes them back",
            chosen=is_in_use,
            width=260,
        )
        go_on = Control("close", "Go on", shell.close, "Enter", Look.PRIMARY, width=260)
        return self.panel((940, 590), body, row(use, go_on, gap=16, justify=CENTRE))
