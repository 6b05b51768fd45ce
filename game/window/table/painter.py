"""Draws a scene."""

from collections.abc import Iterator

from game.model.cards import DECK
from game.model.money import DOLLAR, dollars
from game.model.rules import Rules
from game.play.bet_slip import CHIPS
from game.play.rule_text import felt_lines
from game.window.table import layout
from game.window.table.card_art import card_image, draw_sprite
from game.window.table.chip_art import CHIP_WIDTH, chip_asset, draw_pile
from game.window.table.felt import draw_felt
from game.window.table.labels import draw_labels
from game.window.table.lettering import draw_lettering
from game.window.table.scene import Scene
from game.window.table.sparks import draw_sparks
from game.window.table.tray_art import draw_tray
from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.geometry import Box


def warm_up(canvas: Canvas, rules: Rules, four_colour: bool) -> Iterator[object]:
    for chip in CHIPS:
        yield canvas.picture(chip_asset(chip, stacked=True), CHIP_WIDTH)
    for width in (layout.CARD_WIDTH, layout.SPLIT_CARD_WIDTH)[: rules.max_hands]:
        for card in (None, *DECK):
            yield card_image(canvas, card, width, four_colour)


def draw_table(
    canvas: Canvas, scene: Scene, rules: Rules, four_colour: bool, *, lettered: bool
) -> None:
    draw_felt(canvas)
    lettering = scene.furnished.value * (1 - scene.message_opacity.value)
    if lettering and lettered and not scene.question:
        draw_lettering(canvas, felt_lines(rules), lettering)
    spot = Box.around(layout.BET_SPOT, 2 * layout.BET_SPOT_RADIUS, 2 * layout.BET_SPOT_RADIUS)
    if len(scene.hands) < 2 or scene.settled:
        canvas.panel(spot, (0, 0, 0, 24), (*theme.GOLD, 170), layout.BET_SPOT_RADIUS, line=2)
    if scene.furnished.value:
        _draw_trays(canvas, scene, rules)
    if scene.active is not None:
        row = layout.hand_row(scene.active, len(scene.hands))
        outline = Box(row.left - 10, row.top - 8, row.width + 20, row.height + 78)
        canvas.panel(outline, None, theme.GOLD, radius=16, line=2.5)
    if scene.sparks.value < 1:
        draw_sparks(canvas, layout.PLAYER_ROW.centre, scene.sparks.value)
    landed = scene.waiting_bet - sum(pile.amount for pile in scene.arriving)
    draw_pile(canvas, max(landed, 0), layout.BET_SPOT)
    for pile in scene.piles:
        draw_pile(canvas, pile.amount, pile.at, pile.opacity.value)
    draw_labels(canvas, scene, rules)
    for sprite in scene.loose_cards:
        draw_sprite(canvas, sprite, four_colour, rough=True)
    sliding = sum(sprite.pose != sprite.destination for sprite in scene.cards)
    for sprite in scene.cards:
        draw_sprite(canvas, sprite, four_colour, rough=sliding > 6)


def _draw_trays(canvas: Canvas, scene: Scene, rules: Rules) -> None:
    size = rules.decks * len(DECK)
    if not scene.counts_cards:
        draw_tray(canvas, layout.SHOE, 1, scene.furnished.value)
        return
    left = size - scene.discards - len(scene.cards)
    for pose, count, words in (
        (layout.SHOE, left, "left"),
        (layout.DISCARDS, scene.discards, "played"),
    ):
        draw_tray(canvas, pose, count / size, scene.furnished.value)
        at = (pose.x + 5, layout.TRAY_LABEL_Y)
        canvas.text(f"{count} {words}", at, theme.CAPTION, theme.FELT_TEXT)


def draw_bankroll(canvas: Canvas, scene: Scene) -> None:
    bankroll = scene.bankroll
    # It counts in whole dollars, so that cents which nobody won never show.
    amount = int(bankroll.target) + round((bankroll.value - bankroll.target) / DOLLAR) * DOLLAR
    draw_corner_figure(canvas, "BANKROLL", dollars(max(amount, 0)))


def draw_corner_figure(canvas: Canvas, name: str, figure: str) -> None:
    box = layout.BANKROLL
    canvas.text(name, (box.left, box.top + 12), theme.KEY, theme.TEXT_SOFT, LEFT)
    canvas.text(figure, (box.left, box.top + 44), theme.FIGURE, align=LEFT, fit=box.width)
