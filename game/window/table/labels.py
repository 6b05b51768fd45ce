"""The words on the felt: totals, stakes, the result and the insurance question."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.model.money import DOLLAR, Cents, dollars, short_dollars
from game.model.outcomes import Outcome
from game.model.rules import Rules
from game.model.spots import ALONE, Seat
from game.play.rooms import Room
from game.text.results import dealer_text, hand_text, how_it_went, stake_text
from game.text.seats import seat_name, side_bet_name
from game.window.table import layout, seat_labels
from game.window.table.chip_art import draw_bankroll
from game.window.table.pictures import in_words
from game.window.table.scene import CardSprite, Scene, face_up
from game.window.table.tags import PLATE, small, tag
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT, Canvas
from game.window.ui.elements import Element, Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import Child, at, column, inset, row

_RESULT = theme.TITLE._replace(size=40)
_TOTALS_FROM = 120  # the left of the room that a total may take
_DEALER_TOTAL_DROP = 48  # which clears the discard tray


def _beside_the_circle(plate: Child) -> Group:
    """Put a plate at the left of the plain table's circle."""
    circle = layout.BET_CIRCLE
    return at(Box(circle.left - 430, circle.y - 32, 420, 56), row(plate, justify=RIGHT))


def bet_tag(text_id: str, name: str, amount: str, **options: Any) -> Group:
    """A named amount beside the plain table's circle."""
    figure = Text(text_id, amount, theme.BUTTON, spoken=f"{name}: {amount}", **options)
    return _beside_the_circle(tag(small(f"{text_id}.name", name), figure))


def labels(scene: Scene, rules: Rules, room: Room) -> Iterator[Element]:
    """Every label that the scene has now."""
    cards = face_up(scene.dealer)
    if cards and scene.shows_figures:
        is_charlie = any(
            h.result and h.result.outcome is Outcome.DEALER_CHARLIE for h in scene.hands
        )
        words = "Dealer has five cards" if is_charlie else dealer_text(cards, rules.game)
        total = tag(Text("dealer.total", words, theme.LABEL))
        yield _left_of(scene.dealer[0], total, _DEALER_TOTAL_DROP)
    if not scene.is_plain:
        yield from seat_labels.seat_labels(scene, rules)
    elif len(scene.hands) == 1:
        yield from _of_one_hand(scene, rules)
    else:
        yield from (_split_label(scene, index, rules) for index in range(len(scene.hands)))
    if scene.winnings:
        x, y = layout.BESIDE_THE_BET
        amount = f"+{short_dollars(scene.winnings.amount)}"
        won = tag(Text("winnings", amount, theme.BUTTON, spoken=""), golden=True, height=32)
        yield at(Box(x + 52, y + 2, 300, 32), row(won))
    insured = scene.insurances.get(ALONE) if scene.is_plain and not scene.settled else None
    if insured and insured.net <= 0:
        words = f"Insurance {short_dollars(insured.stake)}"
        text = Text("insurance", words if insured.pile else f"{words} lost", theme.CAPTION)
        yield at(layout.INSURANCE_LABEL, row(tag(text, height=32)))
    if scene.question:
        whose = seat_name(scene.active.seat) if scene.active else ""
        question = column(
            Text("question.whose", whose, theme.KEY, theme.GOLD, height=22) if whose else None,
            Text("question", scene.question, theme.HEADING, height=32),
            justify=CENTRE,
            width=184,
        )
        frame = PLATE._replace(edge=theme.GOLD, line=2)
        yield at(layout.QUESTION, row(question, padding=inset(20)), frame=frame)
    elif scene.message_opacity.value:
        yield _banner(scene, room)


def _of_one_hand(scene: Scene, rules: Rules) -> Iterator[Element]:
    (hand,) = scene.hands
    shown = hand.shown
    if shown.cards and scene.shows_figures:
        words = hand_text(shown, rules)
        total = Text("hand.0.total", words, theme.STRONG, spoken=f"You have: {words}")
        whose = None if shown.natural or shown.total.bust else small("hand.0.whose", "You")
        plate = tag(whose, total, golden=bool(scene.win), height=40)
        yield _left_of(hand.cards[0], plate)
    if hand.pile and hand.stake:
        yield bet_tag("hand.0.stake", "Your bet", stake_text(hand.stake, None, hand.free))


def corner_figure(figure_id: str, name: str, figure: str, width: float = 140) -> Group:
    """A large figure under its name, where the bankroll stands."""
    lines = column(
        Text(f"{figure_id}.name", name, theme.KEY, theme.GOLD, height=22),
        Text(figure_id, figure, theme.FIGURE, height=38),
    )
    box = layout.BANKROLL._replace(width=width)
    return at(box, lines, id=f"corner.{figure_id}", spoken=f"{name.capitalize()}: {figure}")


def bankroll(scene: Scene, name: str = "BANKROLL") -> Group:
    """The bankroll's figure and its stacks of chips."""
    target, value = int(scene.bankroll.target), scene.bankroll.value
    # It counts in whole dollars, so that cents which nobody won never show.
    amount = target + round((value - target) / DOLLAR) * DOLLAR
    figure = corner_figure("bankroll", name, dollars(max(amount, 0)))
    return figure._replace(art=partial(_draw_stacks, scene.chip_set, max(target, 0)))


def _draw_stacks(chip_set: str, amount: Cents, canvas: Canvas, _: Box) -> None:
    if not canvas.is_sketch:  # their dish is part of the finished room
        draw_bankroll(canvas, chip_set, amount)


def table_in_words(scene: Scene, rules: Rules) -> Iterator[str]:
    """The cards, totals and stakes on show, in the order a player wants to hear them."""
    cards = face_up(scene.dealer)
    if cards:
        dealer = dealer_text(cards, rules.game) if scene.shows_figures else "Dealer"
        yield f"{dealer}: {in_words(scene.dealer)}"
    for hand in sorted(scene.hands, key=lambda hand: not hand.seat.is_players):
        name = scene.name_of(hand)
        total = f" {hand_text(hand.shown, rules).lower()}" if scene.shows_figures else ""
        if not name:
            yield f"You have{total}: {in_words(hand.cards)}"
        elif hand is scene.active:
            yield f"{name}, in play, has{total}: {in_words(hand.cards)}"
        else:
            yield f"{name} has{total}: {in_words(hand.cards)}"
        if hand.stake or hand.pile:
            yield f"Bet: {stake_text(hand.stake, hand.result, hand.free)}"
            if hand.seat.is_players and hand is scene.hands_at(hand.seat)[-1]:
                yield from _other_wagers(scene, hand.seat)
    if scene.question:
        yield scene.question
    elif scene.message_opacity.target:
        yield from (scene.message, scene.reason)


def _other_wagers(scene: Scene, seat: Seat) -> Iterator[str]:
    insured = scene.insurances.get(seat)
    if insured and insured.pile:
        yield f"Insurance: {stake_text(insured.stake, None)}"
    for circle, side in scene.side_bets.items():
        if circle.place == seat.place:
            state = how_it_went(side.net) if side.net else short_dollars(side.stake)
            yield f"{side_bet_name(circle.side_bet)}: {state}"


def _left_of(first: CardSprite, plate: Group, drop: float = 0) -> Group:
    pose = first.pose
    right = pose.x - pose.width / 2 - 16
    room = max(right - _TOTALS_FROM, 60)
    return at(Box(right - room, pose.y + drop - 20, room, 40), row(plate, justify=RIGHT))


def _split_label(scene: Scene, index: int, rules: Rules) -> Group:
    hand = scene.hands[index]
    is_active = hand is scene.active
    net = hand.result.net if hand.result else 0
    total, staked = hand_text(hand.shown, rules), stake_text(hand.stake, hand.result, hand.free)
    is_named = not (hand.result and scene.shows_figures)
    plate = tag(
        small(f"hand.{index}.name", f"Hand {index + 1}") if is_named else None,
        Text(f"hand.{index}.total", total, theme.BUTTON) if scene.shows_figures else None,
        Text(f"hand.{index}.stake", f"· {staked}", theme.KEY, theme.of_result(net)),
        golden=is_active,
        height=34,
    )
    state = f"{total}, {staked}" if scene.shows_figures else staked
    return at(
        hand.place.label,
        plate,
        id=f"hand.{index}",
        spoken=f"Hand {index + 1}{', in play' if is_active else ''}: {state}",
    )


def _banner(scene: Scene, room: Room) -> Group:
    opacity, is_good = scene.message_opacity.value, scene.message_net > 0

    def draw(canvas: Canvas, box: Box) -> None:
        name = f"rooms/{room.id}/banner{'-win' if is_good else ''}.svg"
        if canvas.is_sketch:
            canvas.panel(box, theme.PLATE, opacity=opacity)
        else:
            canvas.place(canvas.picture(name, layout.BANNER_ART_WIDTH), box.centre, opacity)

    style = _RESULT._replace(gilt=is_good, size=_RESULT.size if scene.reason else 34)
    colour = (255, 240, 189) if is_good else theme.TEXT
    headline = Text("message", scene.message, style, colour, CENTRE, opacity=opacity, height=42)
    reason = Text("reason", scene.reason, theme.CAPTION, align=CENTRE, opacity=opacity, height=22)
    lines = column(headline, reason if scene.reason else None, justify=CENTRE, padding=inset(44))
    spoken = ". ".join(filter(None, (scene.message, scene.reason)))
    return at(layout.BANNER, lines, art=draw, id="banner", spoken=spoken, live=True)
