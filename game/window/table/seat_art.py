"""Draws what marks the seats: faces, circles, their light, and mats under split hands."""

from collections.abc import Iterator

from pygame import Surface

from game.model.events import SECRET
from game.model.spots import MIDDLE, Circle, Seat
from game.play.rooms import Room
from game.text.seats import side_bet_name
from game.window.table import seat_layout
from game.window.table.chip_art import draw_pile
from game.window.table.layout import CARD_SHAPE
from game.window.table.portraits import Mood, colour_of, draw_portrait
from game.window.table.room_art import draw_circle
from game.window.table.scene import HandSprite, Scene
from game.window.ui import shapes, theme
from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Box, Point

_WIDE = 166  # a hand that has room for its side circles
_RAISED = 30  # a hand that stands this much higher is over an end seat


def draw_glow(canvas: Canvas, box: Box) -> None:
    canvas.place(canvas.picture("glow.svg", box.width * 1.4), box.centre)


def draw_side_circle(canvas: Canvas, room: Room, box: Box, opacity: float) -> None:
    """It is filled, since the outermost ones reach the rail."""
    cloth = theme.mix(theme.rgb(room.felt[0]), theme.rgb(room.felt[1]), 0.55)
    canvas.place(canvas.cached(("side", room.id), lambda: _oval(canvas, box, cloth)), box.centre)
    draw_circle(canvas, room, box, opacity)


def _oval(canvas: Canvas, box: Box, colour: theme.Colour) -> Surface:
    size = canvas.to_rect(box).size
    x, y = size[0] / 2, size[1] / 2
    place = f'cx="{x}" cy="{y}" rx="{x * 0.95}" ry="{y * 0.9}"'
    return shapes.draw_svg(f"<ellipse {place} {shapes.paint('fill', colour)}/>", size)


def _draw_mats(canvas: Canvas, scene: Scene) -> None:
    """Once splits have moved hands from their seats, each seat's lie on a mat of its colour."""
    for seat in scene.seats_with_hands if any(hand.split for hand in scene.hands) else ():
        hands, colour = scene.hands_at(seat), colour_of(seat)[:3]
        bottom = max(hand.place.label.bottom for hand in hands)
        # A raised hand stands out of the mat, whose edge would otherwise cross the lettering.
        low = (hand.place for hand in hands if bottom - hand.place.label.bottom < _RAISED)
        top = min(pose.y - pose.width * CARD_SHAPE / 2 for each in low for pose in each.poses)
        left, right = hands[-1].place.label.left, hands[0].place.label.right
        mat = Box(left - 3, top - 5, right - left + 6, bottom - top + 9)
        canvas.panel(mat, (*colour, 22), (*colour, 120), radius=10, line=1.2)


def draw_side_name(canvas: Canvas, key: str, box: Box, opacity: float = 1) -> None:
    canvas.text(side_bet_name(key), box.centre, theme.KEY, theme.GOLD, opacity=opacity)


def draw_seats(canvas: Canvas, scene: Scene, room: Room) -> None:
    _draw_mats(canvas, scene)
    for seat in () if canvas.is_sketch else scene.seats:
        box = portrait_box(scene, seat)
        if box:
            draw_portrait(canvas, box, seat, _mood(scene.hands_at(seat)))
    if not scene.is_betting:
        _draw_circles(canvas, scene, room)
        for hand in scene.hands:
            if hand.pile and scene.hands_at(hand.seat)[0].stake == SECRET:
                draw_envelope(canvas, hand.pile.at)
        for insurance in scene.insurances.values():
            if insurance.pile and insurance.stake == SECRET:
                draw_envelope(canvas, insurance.pile.at, 40)
        for circle, chips in scene.waiting.items():  # while the shoe is shuffled
            draw_pile(
                canvas,
                scene.chip_set,
                chips,
                scene.circle_box(circle).centre,
                1,
                scene.chip_width(circle),
            )


def portrait_box(scene: Scene, seat: Seat) -> Box | None:
    """Where a seat's face is, if it has one and there is room for it beside its circle."""
    hands = scene.hands_at(seat)
    if seat.is_players and not seat.name:
        return None
    if scene.is_betting or not hands:
        return seat_layout.portrait_beside(seat_layout.SEATS[seat.place])
    others = [hand.seat.place for hand in scene.hands if hand.seat != seat]
    is_a_duel = abs(seat.place - MIDDLE) == 1 and others in ([MIDDLE], [MIDDLE] * 2)
    if is_a_duel and len(hands) == 2:  # there is room beyond the outer hand of a split
        return seat_layout.portrait_beside(hands[-1 if seat.place > MIDDLE else 0].place.stake)
    is_cramped = hands[0].split or hands[0].place.label.width < _WIDE
    box = seat_layout.portrait_beside(hands[0].place.stake)
    sides = (side.pile for at, side in scene.side_bets.items() if at.place == seat.place)
    return None if is_cramped or any(pile and box.holds(pile.at) for pile in sides) else box


def _mood(hands: list[HandSprite]) -> Mood:
    if hands and all(hand.result for hand in hands):
        return Mood.after(sum(hand.result.net for hand in hands if hand.result))
    return Mood.after(sum(hand.shown.natural - hand.shown.total.bust for hand in hands))


def draw_envelope(canvas: Canvas, centre: Point, width: float = 70) -> None:
    """Draw what stands for a secret bet."""
    canvas.place(canvas.picture("rivals/envelope.svg", width), centre)


def _draw_circles(canvas: Canvas, scene: Scene, room: Room) -> None:
    """A spot's circles go with its hand. A split spot has only its stakes."""
    for hand in scene.hands:
        if hand.split:
            continue
        box = seat_layout.circle_beside(hand.place.stake)
        if hand is scene.active and hand.seat.is_a_persons:
            draw_glow(canvas, box)
        draw_circle(canvas, room, box, 1 if hand.seat.is_a_persons else 0.5)
        for circle, side in side_circles(scene, hand):
            draw_side_circle(canvas, room, side, 0.7)
            draw_side_name(canvas, circle.side_bet, side, 0.8)


def side_circles(scene: Scene, hand: HandSprite) -> Iterator[tuple[Circle, Box]]:
    """Those that were bet on, if the hand has the room for them."""
    for circle in scene.side_bets:
        has_room = not hand.split and hand.place.label.width >= _WIDE
        if circle.place == hand.seat.place and hand.seat.is_players and has_room:
            yield circle, seat_layout.circle_beside(hand.place.stake, circle.side_bet)
