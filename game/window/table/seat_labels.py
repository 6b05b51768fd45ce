"""The words and the circles at each seat of a full table, while a round is on show."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.model.money import Cents, short_dollars
from game.model.outcomes import Outcome
from game.model.rules import Rules
from game.model.spots import Circle, Owner, Seat
from game.play.rooms import Room
from game.text.results import hand_text, stake_text
from game.text.seats import NAMES, seat_name, side_bet_name
from game.window.table import arc
from game.window.table.scene import HandSprite, Scene
from game.window.table.tags import GOLDEN, INK, PLATE
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.elements import FIT, Element, Frame, Group, Text
from game.window.ui.geometry import Box, Point
from game.window.ui.groups import at, icon, inset, row, stack

# Each owner's icon and colour.
EMBLEMS = {
    Owner.PLAYER: ("you", theme.GOLD),
    Owner.BOOK: ("help", theme.rgb("#9ccbf5")),
    Owner.CAUTIOUS: ("shield", theme.rgb("#a5dfb6")),
    Owner.HUNCH: ("bolt", theme.rgb("#f7b98a")),
    Owner.COPYCAT: ("copy", theme.rgb("#d9bdf5")),
}
SIDE_TAG_WIDTH = 56
_TOTAL = theme.BUTTON._replace(size=20)
_WIDE, _MEDIUM = 166, 120  # labels that have room for every word, and for an amount
_NAMED = 135  # a tag that has room for a name


def plate(box: Box, *parts: Element | None, frame: Frame = PLATE, **options: Any) -> Group:
    """A plate in the middle of its box. Its last part shrinks if the box is too narrow."""
    *first, last = (part for part in parts if part)
    fitted = (each._replace(width=FIT) if isinstance(each, Text) else each for each in first)
    padding = inset(10 if box.width > _MEDIUM else 5)
    line = row(*fitted, last, gap=6, padding=padding, frame=frame, width=FIT)
    return at(box, line, **options)


def emblem(owner: Owner, size: float) -> Group:
    name, colour = EMBLEMS[owner]
    disc = Frame(colour, radius=size / 2)
    return stack(icon(name, size * 0.7, theme.PLATE), frame=disc, width=size, height=size)


def name_plate(seat: Seat, box: Box, chips: Cents | None = None) -> Group:
    name, plate_id = NAMES[seat.owner], f"seat.{seat.place}"
    words = Text(f"{plate_id}.name", name, theme.KEY) if box.width >= _NAMED else None
    money = short_dollars(chips) if chips is not None else ""
    figure = Text(f"{plate_id}.chips", money, theme.KEY, theme.TEXT_SOFT) if money else None
    spoken = f"Computer player {name} has {money}" if money else ""
    return plate(box, emblem(seat.owner, 20), words, figure, id=plate_id, spoken=spoken)


def draw_circle(canvas: Canvas, room: Room, box: Box, opacity: float = 1) -> None:
    canvas.place(canvas.picture(f"rooms/{room.id}/circle.svg", box.width), box.centre, opacity)


def draw_glow(canvas: Canvas, box: Box) -> None:
    canvas.place(canvas.picture("glow.svg", box.width * 1.4), box.centre)


def draw_side_name(canvas: Canvas, key: str, box: Box, opacity: float = 1) -> None:
    canvas.text(side_bet_name(key), box.centre, theme.KEY, theme.GOLD, opacity=opacity)


def draw_circles(canvas: Canvas, scene: Scene, room: Room) -> None:
    """A spot's circles go with its hand. A split spot has only its stakes."""
    for hand in scene.hands:
        if hand.split:
            continue
        box = arc.circle_beside(hand.place.stake)
        if hand is scene.active and hand.seat.is_players:
            draw_glow(canvas, box)
        draw_circle(canvas, room, box, 1 if hand.seat.is_players else 0.5)
        for circle, side in _side_circles(scene, hand):
            draw_circle(canvas, room, side, 0.7)
            draw_side_name(canvas, circle.side_bet, side, 0.8)


def _side_circles(scene: Scene, hand: HandSprite) -> Iterator[tuple[Circle, Box]]:
    """Those that were bet on, if the hand has the room for them."""
    for circle in scene.side_bets:
        has_room = not hand.split and hand.place.label.width >= _WIDE
        if circle.place == hand.seat.place and hand.seat.is_players and has_room:
            yield circle, arc.circle_beside(hand.place.stake, circle.side_bet)


def seat_labels(scene: Scene, rules: Rules) -> Iterator[Element]:
    for index, hand in enumerate(scene.hands):
        if hand.shown.cards:
            yield _total(scene, index, rules)
    for seat in scene.seats if scene.hands and not scene.is_betting else ():
        hands = scene.hands_at(seat)
        left, right = hands[-1].place.label.left, hands[0].place.label.right
        centre = (left + right) / 2, max(hand.place.stake[1] for hand in hands)
        box = arc.tag_under(centre, right - left)
        if seat.is_players:
            yield from _stakes(scene, hands, box)
        else:
            yield name_plate(seat, box)


def _total(scene: Scene, index: int, rules: Rules) -> Group:
    hand, name = scene.hands[index], f"hand.{index}"
    box, shown, is_own = hand.place.label, hand.shown, hand.seat.is_players
    in_full = hand_text(shown, rules)
    words = in_full if box.width >= _WIDE else in_full.partition(", four")[0]
    is_in_play, note = hand is scene.active, _note(hand)
    if box.width < (_WIDE if note or is_in_play else _MEDIUM) and not shown.natural:
        words = str(shown.total.points)
    frame = PLATE._replace(edge=theme.GOLD) if is_in_play else PLATE
    ink: theme.Colour = theme.TEXT
    turn = None
    if is_in_play and is_own:
        frame, ink, words = GOLDEN, INK, words.partition(", four")[0]
        turn = Text(f"{name}.turn", "Your turn", theme.KEY, ink)
    net = hand.result.net if hand.result else 0
    colour = theme.LOSS if shown.total.bust else ink
    parts = (
        turn,
        Text(f"{name}.total", words, _TOTAL if is_own else theme.KEY, colour),
        Text(f"{name}.note", note, theme.KEY, theme.of_result(net)) if note else None,
    )
    whose = scene.name_of(hand) or "You have"
    staked = stake_text(hand.stake, hand.result)
    spoken = f"{whose}{', in play' if is_in_play else ''}: {in_full}, {staked}"
    art = partial(_draw_pointer, box) if turn else None
    return plate(box, *parts, frame=frame, id=name, spoken=spoken, art=art)


def _note(hand: HandSprite) -> str:
    """What became of the hand, in as many letters as there is room for."""
    width, result = hand.place.label.width, hand.result
    if result is None:
        return "gave up" if hand.surrendered and width >= _MEDIUM else ""
    if width < _MEDIUM and not hand.seat.is_players:
        return ""
    if not result.net:
        return "push" if result.outcome is not Outcome.RETURNED else "back"
    if width < _MEDIUM or not hand.seat.is_players:
        return "won" if result.net > 0 else "lost"
    return signed(result.net)


def signed(net: Cents) -> str:
    return ("+" if net > 0 else "−") + short_dollars(abs(net))


def _draw_pointer(label: Box, canvas: Canvas, _: Box) -> None:
    canvas.halo(Box.around(label.centre, 110, label.height), theme.WIN, 14, blur=6, opacity=170)


def _stakes(scene: Scene, hands: list[HandSprite], box: Box) -> Iterator[Element]:
    seat, sides = hands[0].seat, list(_side_circles(scene, hands[0]))
    box = Box.around(box.centre, arc.CIRCLE[0] - 4, box.height) if sides else box
    label = Text(f"seat.{seat.place}.name", seat_name(seat) or "You", theme.KEY, theme.TEXT_SOFT)
    amounts = " + ".join(short_dollars(hand.stake) for hand in reversed(hands))
    if len(hands) > 2:
        amounts = f"{short_dollars(sum(hand.stake for hand in hands))} in all"
    stake = Text(f"seat.{seat.place}.stake", amounts, theme.KEY)
    yield plate(box, label if box.width >= _NAMED else None, stake, spoken="")
    for circle, side in sides:
        yield _side_tag(scene, circle, side.centre)


def _side_tag(scene: Scene, circle: Circle, centre: Point) -> Group:
    side, name = scene.side_bets[circle], f"side.{circle.place}.{circle.side_bet}"
    is_won = side.net > 0
    words = signed(side.net) if is_won else "lost" if side.net else short_dollars(side.stake)
    text = Text(name, words, theme.KEY, INK if is_won else theme.of_result(side.net))
    box = arc.tag_under(centre, SIDE_TAG_WIDTH)
    return plate(box, text, frame=GOLDEN if is_won else PLATE, spoken="")
