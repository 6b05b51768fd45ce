"""The room, the chips and the cards of a scene, each with its words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from game.model.money import CHIPS
from game.model.rules import Rules
from game.model.spots import Circle
from game.play.chips import TOKEN, chips_for
from game.play.rooms import Room
from game.text.rules import felt_words
from game.text.speech import card_in_words
from game.window.table import celebration, furniture, layout, seat_art
from game.window.table.card_art import Deck, card_image, draw_halo, draw_sprite
from game.window.table.chip_art import CHIP_WIDTH, FAINT, chip_asset, draw_pile
from game.window.table.room_art import draw_circle, draw_crest, draw_room
from game.window.table.scene import CardSprite, Scene
from game.window.table.tray_art import draw_discards, draw_next_card, draw_shoe
from game.window.ui import theme
from game.window.ui.canvas import RIGHT, Canvas
from game.window.ui.elements import Element, Picture, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, stack

_MOST_SMOOTHED = 6  # cards that slide at once
_words = lru_cache(maxsize=8)(felt_words)


def warm_up(canvas: Canvas, scene: Scene, rules: Rules, room: Room, deck: Deck) -> Iterator[object]:
    """Render the chips, banners and cards ahead of play, one for each step."""
    for chip in (*CHIPS, TOKEN) if rules.game.has_tokens else CHIPS:
        yield canvas.picture(chip_asset(scene.chip_set, chip, stacked=True), CHIP_WIDTH)
    for name in ("banner", "banner-win"):
        yield canvas.picture(f"rooms/{room.id}/{name}.svg", layout.BANNER_ART_WIDTH)
    for width in (layout.CARD_WIDTH, layout.SPLIT_CARD_WIDTH)[
        : rules.max_hands if scene.is_plain else 2
    ]:
        for card in (None, *rules.game.deck):
            yield card_image(canvas, card, width, deck)


def felt(scene: Scene, rules: Rules, room: Room, deck: Deck) -> Iterator[Element]:
    """All that lies under the cards and the labels."""
    words = f"The felt says: {_words(rules).spoken}"
    yield Picture("felt", words, partial(_draw_felt, scene, rules, room, deck))
    if scene.shows_counters:
        left, played = _cards_left(scene, rules), scene.discards
        label = Text("shoe", f"{left} left", theme.KEY, spoken=f"Cards left in the shoe: {left}")
        yield at(Box(furniture.SHOE.x + 98, furniture.SHOE.y - 12, 110, 24), label)
        label = Text("discards", f"{played} played", theme.KEY, spoken=f"Cards played: {played}")
        box = Box(furniture.TRAY.x - 188, furniture.TRAY.y - 12, 110, 24)
        yield at(box, label._replace(align=RIGHT))


def cards(scene: Scene, deck: Deck) -> Iterator[Element]:
    """A picture of the dealer's cards, and one of each hand's."""
    sliding = sum(sprite.is_moving for sprite in scene.cards)

    def draw(sprites: Sequence[CardSprite], is_lit: bool, canvas: Canvas, _: Box) -> None:
        for sprite in sprites if is_lit and not canvas.is_sketch else ():
            draw_halo(canvas, sprite)
        for sprite in sprites:
            draw_sprite(canvas, sprite, deck, rough=sliding > _MOST_SMOOTHED)

    words = f"The dealer’s cards: {in_words(scene.dealer)}"
    yield at(layout.DEALER_ROW, Picture("dealer.cards", words, partial(draw, scene.dealer, False)))
    for index, hand in enumerate(scene.hands):
        words = f"{scene.name_of(hand) or 'Your cards'}: {in_words(hand.cards)}"
        is_lit = (hand is scene.active and hand.seat.is_a_persons) or bool(
            scene.win and hand.has_won
        )
        picture = Picture(f"hand.{index}.cards", words, partial(draw, hand.cards, is_lit))
        yield at(hand.place.cards, picture)


def in_the_air(scene: Scene, deck: Deck) -> Element:
    """What is passing over the table: chips, and cards that are being swept away."""

    def draw(canvas: Canvas, _: Box) -> None:
        for sprite in scene.loose_cards:
            draw_sprite(canvas, sprite, deck, rough=True)
        for pile in (*scene.loose_piles, *(pile for _, pile in scene.arriving)):
            draw_pile(canvas, scene.chip_set, pile.chips, pile.at, pile.opacity.value, pile.width)

    return stack(art=draw)


def in_words(sprites: Sequence[CardSprite]) -> str:
    """A card is named only once it lies face up."""
    names = (card_in_words(s.card) if s.card and s.showing else "a card face down" for s in sprites)
    return ", ".join(names) or "none"


def _cards_left(scene: Scene, rules: Rules) -> int:
    return len(rules.cards) - scene.discards - len(scene.cards)


def _draw_felt(scene: Scene, rules: Rules, room: Room, deck: Deck, canvas: Canvas, _: Box) -> None:
    draw_room(canvas, room, _words(rules))
    if not canvas.is_sketch:
        size = len(rules.cards)
        share = _cards_left(scene, rules) / size if scene.counts_cards else 1
        # A table that shuffles after every round keeps its cut card at the very front.
        before_the_cut = share - 1 + rules.penetration / 100 if rules.penetration else 0
        draw_shoe(canvas, room, share, before_the_cut)
        if deck.back != room.id:
            draw_next_card(canvas, deck.back)
        draw_discards(canvas, deck.back, scene.discards / size)
        if scene.seats and not scene.hands:
            draw_crest(room, canvas, layout.DEALER_ROW)
    if scene.win and not canvas.is_sketch:
        celebration.draw_light(canvas, scene.win)
        celebration.draw_sparks(canvas, scene.win, scene.sparks.value)
    if scene.is_plain:
        if len(scene.hands) < 2 or scene.settled:
            draw_circle(canvas, room, layout.BET_CIRCLE)
        draw_pile(
            canvas,
            scene.chip_set,
            chips_for(scene.last_bets.get(Circle(), 0)),
            layout.BET_SPOT,
            FAINT,
        )
        draw_pile(canvas, scene.chip_set, scene.landed(Circle()), layout.BET_SPOT)
    else:
        seat_art.draw_seats(canvas, scene, room)
    for pile in scene.resting_piles:
        draw_pile(canvas, scene.chip_set, pile.chips, pile.at, width=pile.width)
