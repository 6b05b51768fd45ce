"""Draws a scene."""

from collections.abc import Iterator

from game.model.cards import DECK
from game.model.money import dollars, short_dollars
from game.model.rules import Rules
from game.play.bet_slip import CHIPS, BetSlip
from game.play.rule_text import felt_lines
from game.play.wording import dealer_text, hand_text
from game.window.table import layout
from game.window.table.card_art import card_image, draw_sprite
from game.window.table.chip_art import CHIP_WIDTH, chip_asset, draw_pile
from game.window.table.felt import draw_felt
from game.window.table.lettering import draw_lettering
from game.window.table.scene import CardSprite, Scene, face_up
from game.window.table.sparks import draw_sparks
from game.window.table.tray_art import draw_tray
from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.geometry import Box


def warm_up(canvas: Canvas, four_colour: bool) -> Iterator[object]:
    for card in (None, *DECK):
        yield card_image(canvas, card, layout.CARD_WIDTH, four_colour)
    for chip in CHIPS:
        yield canvas.picture(chip_asset(chip, stacked=True), CHIP_WIDTH)


def draw_table(canvas: Canvas, scene: Scene, rules: Rules, four_colour: bool) -> None:
    draw_felt(canvas)
    draw_lettering(canvas, felt_lines(rules), 1 - scene.message_opacity.value)
    spot = Box.around(layout.BET_SPOT, 2 * layout.BET_SPOT_RADIUS, 2 * layout.BET_SPOT_RADIUS)
    canvas.panel(spot, (0, 0, 0, 24), (*theme.GOLD, 170), layout.BET_SPOT_RADIUS, line=2)
    draw_tray(canvas, layout.SHOE, 1)
    if scene.sparks.value < 1:
        draw_sparks(canvas, layout.PLAYER_ROW.centre, scene.sparks.value)
    landed = scene.waiting_bet - sum(pile.amount for pile in scene.arriving)
    draw_pile(canvas, max(landed, 0), layout.BET_SPOT)
    for pile in (*scene.loose_piles, *scene.arriving):
        draw_pile(canvas, pile.amount, pile.at, pile.opacity.value)
    _draw_totals(canvas, scene)
    _draw_message(canvas, scene)
    for hand in scene.hands:
        if hand.pile:
            draw_pile(canvas, hand.stake, hand.pile.at)
            _draw_stake(canvas, short_dollars(hand.stake))
    for sprite in scene.loose_cards:
        draw_sprite(canvas, sprite, four_colour, rough=True)
    for sprite in scene.cards:
        draw_sprite(canvas, sprite, four_colour, rough=False)


def draw_bankroll(canvas: Canvas, scene: Scene) -> None:
    box = layout.BANKROLL
    canvas.text("BANKROLL", (box.left, box.top + 12), theme.KEY, theme.TEXT_SOFT, LEFT)
    amount = dollars(round(scene.bankroll.value))
    canvas.text(amount, (box.left, box.top + 44), theme.FIGURE, align=LEFT, fit=box.width)


def draw_bet(canvas: Canvas, scene: Scene, slip: BetSlip) -> None:
    """The next bet, and an invitation to place it while the table is empty."""
    if not scene.hands:
        x, y = layout.PLAYER_ROW.centre
        canvas.text("Place your bet", (x, y - 10), theme.TITLE)
        canvas.text("Click chips or type an amount", (x, y + 30), colour=theme.FELT_TEXT)
    if not slip.is_empty:
        _draw_stake(canvas, slip.text)


def _draw_stake(canvas: Canvas, words: str) -> None:
    x, y = layout.BET_SPOT
    canvas.text(words, (x + 66, y), theme.STRONG, align=LEFT)


def _draw_totals(canvas: Canvas, scene: Scene) -> None:
    if cards := face_up(scene.dealer):
        _draw_total(canvas, dealer_text(cards), scene.dealer[0])
    for hand in scene.hands:
        if hand.shown.cards:
            _draw_total(canvas, hand_text(hand.shown), hand.cards[0])


def _draw_total(canvas: Canvas, words: str, first: CardSprite) -> None:
    pose = first.pose
    style = theme.STRONG._replace(size=23)
    width = canvas.measure(words, style) + 36
    box = Box(pose.x - pose.width / 2 - 18 - width, pose.y - 21, width, 42)
    canvas.panel(box, theme.PLAQUE, radius=21)
    canvas.text(words, box.centre, style)


def _draw_message(canvas: Canvas, scene: Scene) -> None:
    opacity = scene.message_opacity.value
    if not opacity:
        return
    net, room = scene.message_net, layout.MESSAGE
    colour = theme.WIN if net > 0 else theme.LOSS if net < 0 else theme.TEXT
    width = min(canvas.measure(scene.message, theme.TITLE) + 72, room.width)
    box = Box.around(room.centre, width, room.height)
    canvas.panel(box, theme.PLAQUE, colour, room.height / 2, opacity=opacity)
    canvas.text(scene.message, box.centre, theme.TITLE, colour, fit=width - 48, opacity=opacity)
