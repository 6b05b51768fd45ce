"""The felt between a tournament's rounds: the round's name, the faces, and the bets so far."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.features.tournaments import news
from game.features.tournaments.tournament import Tournament
from game.model.money import short_dollars
from game.model.spots import Circle, Seat
from game.play.rivals.turn import Bettor
from game.play.rooms import Room
from game.text.seats import name_or_you, seat_name
from game.window.screens.illustrations import artwork
from game.window.table import seat_art, seat_layout
from game.window.table.chip_art import SEAT_CHIP_WIDTH, draw_pile
from game.window.table.portraits import Mood, colour_of, portrait
from game.window.table.room_art import draw_circle
from game.window.table.scene import Scene
from game.window.table.seat_labels import plate
from game.window.table.tags import GOLDEN, INK, PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FILL, Element, Frame, Group, Text
from game.window.ui.geometry import STAGE, Box
from game.window.ui.groups import at, column, row

_FACE = 136
_ABOVE_THE_CIRCLE = 118  # to the middle of the face
_HEADING = Box.around((STAGE.x, 218), 560, 116)
_ACROSS_THE_TABLE = Box.around((STAGE.x, 340), 480, 54)
_IN_THE_CORNER = Box(20, 734, 300, 54)
_TITLE = theme.TITLE._replace(size=46)
_NAME = theme.HEADING._replace(size=20)
_FADED = 0.35


def round_heading(now: Tournament, opacity: float) -> Group:
    """A round that decides something is lettered in gold."""
    name, stakes = news.round_name(now), news.what_is_at_stake(now)
    style, colour = _TITLE._replace(size=54, gilt=True), (255, 240, 189)
    if now.rounds_left:
        style, colour = _TITLE, theme.TEXT
    lines = column(
        Text("round", name, style, colour, CENTRE, opacity=opacity, height=68),
        Text("round.stakes", stakes, theme.LABEL, align=CENTRE, opacity=opacity, height=30),
        justify=CENTRE,
    )
    return at(_HEADING, lines, id="round.heading", spoken=f"{name}. {stakes}")


def whose_turn(seat: Seat, words: str, *, is_asked: bool = False) -> Group:
    """A large notice for people who share the screen. It gives its place up to a question."""
    text = Text("turn", words, theme.for_a_name(words, theme.TITLE._replace(size=32)), INK, CENTRE)
    colour = colour_of(seat)
    frame = Frame(theme.mix(colour, theme.WHITE, 0.4), theme.WHITE, radius=26, foot=colour)
    notice = row(
        portrait(seat, 46),
        text._replace(live=True),
        gap=10,
        padding=(5, 0, 24 if is_asked else 56, 0),
        frame=frame,
    )
    return at(_IN_THE_CORNER if is_asked else _ACROSS_THE_TABLE, notice)


def seats(
    now: Tournament, bets: Mapping[Seat, str], turn: Seat | None, scene: Scene, room: Room
) -> Iterator[Element]:
    """Each seat's face, chips and circle. `bets` has the words under each circle that has any."""
    playing = [each.seat for each in now.playing]
    for entrant in now.entrants:
        bettor, is_in = entrant.bettor, entrant.bettor.seat in playing
        seat, name = bettor.seat, f"seat.{bettor.seat.place}"
        x, y = seat_layout.SEATS[seat.place]
        mood = Mood.DISMAYED if entrant.out_after else _mood(now, bettor)
        face = portrait(seat, _FACE, mood, 1 if is_in else _FADED)
        yield at(Box.around((x, y - _ABOVE_THE_CIRCLE), _FACE, _FACE), face)
        who = name_or_you(seat)
        yield plate(
            Box.around((x, y - 50), 220, 30),
            Text(f"{name}.name", who, theme.for_a_name(who, _NAME), colour_of(seat), width=FILL),
            Text(
                f"{name}.chips",
                _is_out(seat) if entrant.out_after else short_dollars(bettor.chips),
                theme.BUTTON._replace(size=20),
            ),
            spoken="",
        )
        if is_in:
            circle = seat_layout.circle_box(Circle(seat.place))
            yield at(circle, art=partial(_draw_circle, scene, room, seat, seat == turn))
        if seat in bets:
            words = Text(
                f"{name}.bet", bets[seat], theme.CAPTION, INK if seat == turn else theme.TEXT
            )
            box = seat_layout.tag_under((x, y + 2), 200)._replace(height=26)
            frame = GOLDEN if seat == turn else PLATE
            yield plate(box, words, frame=frame, id=f"{name}.tag", spoken=f"{who}: {bets[seat]}")
    yield _button(playing[0])


def _is_out(seat: Seat) -> str:
    return "is out" if seat_name(seat) else "are out"


def _mood(now: Tournament, bettor: Bettor) -> Mood:
    """Only a swing of a tenth of the first stack still shows after the cards have gone."""
    is_a_swing = 10 * abs(bettor.last_net) >= now.rules.bankroll
    return Mood.after(bettor.last_net) if is_a_swing else Mood.CALM


def _draw_circle(
    scene: Scene, room: Room, seat: Seat, is_lit: bool, canvas: Canvas, box: Box
) -> None:
    if is_lit:
        seat_art.draw_glow(canvas, box)
    draw_circle(canvas, room, box, 1 if is_lit else 0.6)
    circle = Circle(seat.place)
    if scene.waiting.get(circle) == ():
        seat_art.draw_envelope(canvas, box.centre)
    draw_pile(canvas, scene.chip_set, scene.landed(circle), box.centre, width=SEAT_CHIP_WIDTH)


def _button(seat: Seat) -> Group:
    """The disc that marks who bets and plays first."""
    box = Box.around(seat_layout.portrait_beside(seat_layout.SEATS[seat.place]).centre, 76, 58)
    words = Text(
        "button", "First", theme.KEY, theme.INK, CENTRE, spoken=f"First to bet: {name_or_you(seat)}"
    )
    return at(box, artwork("tournaments/button.svg", 76, 58), column(words._replace(height=50)))
