"""The words on the felt: totals, stakes, the result and the insurance question."""

from game.model.money import short_dollars
from game.model.rules import Rules
from game.play.wording import dealer_text, hand_text, stake_text
from game.window.table import layout
from game.window.table.scene import CardSprite, HandSprite, Scene, face_up
from game.window.ui import theme
from game.window.ui.canvas import LEFT, RIGHT, Canvas
from game.window.ui.geometry import Box


def draw_labels(canvas: Canvas, scene: Scene, rules: Rules) -> None:
    alone = scene.hands[0] if len(scene.hands) == 1 else None
    net = alone.result.net if alone and alone.result else 0
    if cards := face_up(scene.dealer):
        _draw_total(canvas, dealer_text(cards), scene.dealer[0], winner=net < 0)
    if alone is None:
        for index, hand in enumerate(scene.hands):
            box = layout.split_label(index, len(scene.hands))
            _draw_split_label(canvas, box, hand, rules, active=index == scene.active)
    else:
        if alone.shown.cards:
            _draw_total(canvas, hand_text(alone.shown, rules), alone.cards[0], winner=net > 0)
        if alone.pile and alone.stake:
            draw_stake(canvas, short_dollars(alone.stake))
    if scene.insured and (scene.insurance or scene.insurance_net < 0) and not scene.settled:
        x, y = layout.INSURANCE_SPOT
        amount = short_dollars(scene.insured.stake)
        words = f"Insurance {amount}" + ("" if scene.insurance else " lost")
        at = (x - 60 if scene.insurance else x + 60, y)
        canvas.text(words, at, theme.LABEL, align=RIGHT, fit=220)
    _draw_message(canvas, scene)


def draw_stake(canvas: Canvas, words: str) -> None:
    x, y = layout.BET_SPOT
    canvas.text(words, (x + 66, y), theme.STRONG, align=LEFT)


def _draw_total(canvas: Canvas, words: str, first: CardSprite, *, winner: bool) -> None:
    pose = first.pose
    width = min(canvas.measure(words, theme.TOTAL) + 36, pose.x - pose.width / 2 - 222)
    box = Box(pose.x - pose.width / 2 - 16 - max(width, 60), pose.y - 21, max(width, 60), 42)
    canvas.panel(box, theme.PLAQUE, theme.GOLD if winner else None, radius=21, line=2)
    canvas.text(words, box.centre, theme.TOTAL, fit=box.width - 24)


def _draw_split_label(
    canvas: Canvas, box: Box, hand: HandSprite, rules: Rules, *, active: bool
) -> None:
    net = hand.result.net if hand.result else 0
    canvas.panel(box, theme.GOLD if active else theme.PLAQUE, theme.GOLD if net > 0 else None)
    colour: theme.Colour = theme.TEXT_ON_GOLD if active else theme.TEXT
    room = box.width - 14
    canvas.text(hand_text(hand.shown, rules), (box.x, box.y - 12), theme.TOTAL, colour, fit=room)
    words = stake_text(hand.stake, hand.result)
    colour = theme.of_result(net) if net else colour
    canvas.text(words, (box.x, box.y + 13), theme.LABEL, colour, fit=room)


def _draw_message(canvas: Canvas, scene: Scene) -> None:
    room = layout.MESSAGE
    if scene.question:
        canvas.panel(room, theme.PLAQUE, theme.GOLD, radius=18)
        canvas.text(scene.question, (room.left + 26, room.y), theme.HEADING, align=LEFT, fit=350)
    elif opacity := scene.message_opacity.value:
        colour = theme.of_result(scene.message_net)
        width = min(canvas.measure(scene.message, theme.TITLE) + 72, room.width)
        box = Box.around(room.centre, width, room.height)
        canvas.panel(box, theme.PLAQUE, colour, room.height / 2, opacity=opacity)
        canvas.text(scene.message, box.centre, theme.TITLE, colour, fit=width - 48, opacity=opacity)
