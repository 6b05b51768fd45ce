"""The seats in use at a full table between rounds, with the player's bets in their circles."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.analysis.edge_text import side_edge_sentence
from game.model.money import short_dollars
from game.model.side_bets import SIDE_BETS
from game.model.spots import Circle, Seat
from game.play import computers
from game.play.betting import Betting
from game.play.chips import chips_for
from game.play.rooms import Room
from game.play.side_edges import SideEdges
from game.text.seats import (
    seat_name,
    side_bet_name,
)
from game.window.table import seat_art, seat_layout
from game.window.table.chip_art import FAINT, draw_pile
from game.window.table.empty_seats import NEXT_KEY
from game.window.table.pay_table import (
    pay_table_above,
    pay_table_in_words,
)
from game.window.table.room_art import draw_circle
from game.window.table.scene import Scene
from game.window.table.seat_labels import SIDE_TAG_WIDTH, name_plate, own_plate, plate
from game.window.table.tags import GOLDEN, INK, PLATE
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.elements import Control, Element, Group, Look, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at


class CircleActions(NamedTuple):
    press: Callable[[Circle], None]
    choose: Callable[[Circle], None]
    take_away: Callable[[Circle], None]


def taken_seats(
    betting: Betting, scene: Scene, room: Room, actions: CircleActions, edges: SideEdges
) -> Iterator[Element]:
    """Every seat that is in use at a full table."""
    for seat in betting.seating.computers:
        draw = partial(_draw_theirs, room)
        yield at(seat_layout.circle_box(Circle(seat.place)), art=draw)
        box = seat_layout.tag_under(seat_layout.SEATS[seat.place], 184)
        yield name_plate(seat, box, computers.chips_of(betting.view, seat))
    own = {seat.place: seat for seat in betting.seating.own}
    for circle in betting.circles:
        seat = own[circle.place]
        is_lit = circle == betting.slip.circle and len(betting.circles) > 1
        art = partial(_draw_own, scene, room, circle, is_lit)
        yield at(
            seat_layout.circle_box(circle), _control(betting, seat, circle, actions, edges), art=art
        )
        tag = _tag(betting, seat, circle, is_lit)
        if tag:
            yield tag


def side_bets_in_play(scene: Scene, edges: SideEdges) -> Iterator[Group]:
    """While a round is on the felt, each side bet's circle still shows its pay table."""
    for hand in scene.hands:
        for circle, box in seat_art.side_circles(scene, hand):
            key = circle.side_bet
            words = side_edge_sentence(edges[key], "from a full shoe")
            control = Control(f"pays.{circle.place}.{key}", "", lambda: None, look=Look.OVAL)
            control = control._replace(
                tip=pay_table_in_words(key, words),
                tip_panel=partial(pay_table_above, box, key, words),
                spoken=f"What {side_bet_name(key)} pays",
                order=3,
            )
            yield at(box, control)


def in_words(betting: Betting) -> Iterator[str]:
    """The bets in the player's circles, and which one takes the next chips."""
    for seat in betting.seating.own:
        for circle in (each for each in betting.circles if each.place == seat.place):
            amount, is_chosen = _amount(betting, circle), circle == betting.slip.circle
            if amount or is_chosen:
                name = _name(seat, circle) + (", chosen" if is_chosen else "")
                yield f"{name}: {amount or 'no bet'}"


def _draw_theirs(room: Room, canvas: Canvas, box: Box) -> None:
    draw_circle(canvas, room, box, 0.5)


def _draw_own(
    scene: Scene, room: Room, circle: Circle, is_lit: bool, canvas: Canvas, box: Box
) -> None:
    if is_lit:
        seat_art.draw_glow(canvas, box)
    if circle.side_bet:
        seat_art.draw_side_circle(canvas, room, box, 1 if is_lit else 0.7)
    else:
        draw_circle(canvas, room, box)
    chips, width = scene.landed(circle), scene.chip_width(circle)
    last = chips_for(scene.last_bets.get(circle, 0))
    if circle.side_bet and not chips and not last:
        seat_art.draw_side_name(canvas, circle.side_bet, box)
    # Beside new chips, a faint bet would look as if it had been taken away.
    opacity = 1 if scene.waiting and not is_lit else FAINT
    draw_pile(canvas, scene.chip_set, last, box.centre, opacity, width)
    draw_pile(canvas, scene.chip_set, chips, box.centre, width=width)


def _amount(betting: Betting, circle: Circle) -> str:
    """What the circle would play for, if anything."""
    last = betting.repeated.get(circle)
    if last:
        return short_dollars(last)
    pile = betting.slip.piles.get(circle)
    return pile.text if pile and (pile.amount or pile.typed) else ""


def _name(seat: Seat, circle: Circle) -> str:
    side = side_bet_name(circle.side_bet)
    return ", ".join(filter(None, (seat_name(seat), side))) or "Your bet"


def _control(
    betting: Betting, seat: Seat, circle: Circle, actions: CircleActions, edges: SideEdges
) -> Control:
    key, is_chosen = circle.side_bet, circle == betting.slip.circle
    tip = "Bet here. A right-click takes chips back"
    if len(betting.seating.own) > 1:
        tip = "Bet here. A right-click takes chips back, and then closes the spot"
    panel = None
    if key:
        words = side_edge_sentence(edges[key])
        tip = pay_table_in_words(key, words)
        panel = partial(pay_table_above, seat_layout.circle_box(circle), key, words)
    return Control(
        ".".join(filter(None, ("circle", str(circle.place), key))),
        "",
        partial(actions.press, circle),
        NEXT_KEY if circle == betting.next_circle and not is_chosen else "",
        Look.OVAL,
        tip=tip,
        tip_panel=panel,
        other_action=partial(actions.take_away, circle),
        select=partial(actions.choose, circle),
        chosen=is_chosen,
        spoken=f"{_name(seat, circle)}: {_amount(betting, circle) or 'no bet'}",
        order=1,
    )


def _tag(betting: Betting, seat: Seat, circle: Circle, is_lit: bool) -> Group | None:
    amount, name = _amount(betting, circle), f"bet.{circle.place}.{circle.side_bet or 'main'}"
    if circle.side_bet and not amount:
        return None
    has_sides = any(_amount(betting, Circle(seat.place, key)) for key in SIDE_BETS)
    width = SIDE_TAG_WIDTH if circle.side_bet else seat_layout.CIRCLE[0] - 4 if has_sides else 180
    soft, ink = (INK, INK) if is_lit else (theme.TEXT_SOFT, theme.TEXT)
    box = seat_layout.tag_under(seat_layout.circle_box(circle).centre, width)
    figure = Text(name, amount, theme.KEY, ink) if amount else None
    is_chosen = circle == betting.slip.circle
    spoken = f"{_name(seat, circle)}: {amount or 'no bet'}" if is_chosen else ""
    frame, tag_id = GOLDEN if is_lit else PLATE, f"{name}.tag"
    if circle.side_bet:
        return plate(box, figure, frame=frame, id=tag_id, spoken=spoken, live=True)
    whose = Text(f"{name}.whose", _name(seat, circle), theme.KEY, soft)
    return own_plate(box, seat, whose, figure, frame, id=tag_id, spoken=spoken, live=True)
