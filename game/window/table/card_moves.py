"""How cards travel and turn."""

from collections.abc import Callable

from game.model.cards import Card
from game.play.wins import Win
from game.window.sound import Sound
from game.window.table import layout
from game.window.table.scene import CardSprite, Scene
from game.window.ui.motion import Motion, Script, ease_in_out, linear

# Seconds, at normal speed.
SLIDE = 0.27
PEEK = 0.3
FLIP = 0.44
SLOW_FLIP = 1.7  # of a card that decides more than a hand
SWEEP = 0.26
SHUFFLE = 0.32
CELEBRATION = 0.7  # for each step of a win's size


class CardMoves:
    def __init__(self, motion: Motion, scene: Scene, play: Callable[[Sound], None]) -> None:
        self._motion = motion
        self._scene = scene
        self._play = play

    def deal(self, card: Card | None, row: list[CardSprite]) -> Script:
        """Slide a card from the shoe to the end of a row. None stays face down."""
        sprite = CardSprite(self._motion, card, layout.SHOE)
        row.append(sprite)
        self.arrange()
        self._play(Sound.SLIDE)
        if card:
            sprite.turn.to(1, SLIDE * 0.8, ease_in_out)
        yield SLIDE
        sprite.showing = card is not None

    def arrange(self) -> None:
        """Slide every card and stake to where it now belongs."""
        scene = self._scene
        scene.place_hands()
        poses = layout.card_poses(layout.DEALER_ROW, len(scene.dealer))
        for hand in scene.hands:
            poses += hand.place.poses
            if hand.pile:
                hand.pile.move(hand.place.stake, SLIDE)
            for index, token in enumerate(hand.tokens):
                token.move(hand.token_spot(index), SLIDE)
        for sprite, pose in zip(scene.cards, poses, strict=True):
            sprite.art_width = pose.width
            sprite.move(pose, SLIDE)

    def peek(self) -> Script:
        """Lift a corner of the hole card, and lay it down again."""
        hole = self._scene.dealer[1]
        resting = hole.pose
        for raised in (1, 0):
            hole.lift.to(0.6 * raised, PEEK / 2, ease_in_out)
            hole.turn.to(0.2 * raised, PEEK / 2, ease_in_out)
            hole.move(resting._replace(angle=-7 * raised), PEEK / 2, ease_in_out)
            yield PEEK / 2

    def reveal(self, card: Card) -> Script:
        hole = self._scene.dealer[1]
        hole.card = card
        hole.turn.to(1, FLIP, ease_in_out)
        self._play(Sound.FLIP)
        yield from _hop(hole)
        hole.showing = True

    def reveal_slowly(self, sprite: CardSprite, card: Card) -> Script:
        """Lift a face-down card, hold it just short of showing, and then turn it over."""
        sprite.lift.to(1, SLOW_FLIP - FLIP, ease_in_out)
        sprite.turn.to(0.4, SLOW_FLIP - FLIP)
        yield SLOW_FLIP - FLIP
        sprite.card = card
        sprite.turn.to(1, FLIP)
        sprite.lift.to(0, FLIP, ease_in_out)
        self._play(Sound.FLIP)
        yield FLIP
        sprite.showing = True

    def sweep(self, tray: layout.Pose) -> Script:
        """Clear the last round's cards away."""
        scene = self._scene
        cards = scene.cards
        scene.dealer, scene.hands, scene.active = [], [], None
        for sprite in cards:
            sprite.move(tray, SWEEP, ease_in_out)
            sprite.turn.to(0, SWEEP, ease_in_out)
        yield from self._keep_loose(cards, SWEEP)
        if tray is layout.DISCARDS:
            scene.discards += len(cards)

    def shuffle(self) -> Script:
        """The discards go back, and the top of the shoe parts and falls together again."""
        self._play(Sound.SHUFFLE)
        shoe = layout.SHOE
        sprites = [CardSprite(self._motion, None, shoe) for _ in range(2)]
        for side, sprite in zip((1, -1), sprites, strict=True):
            parted = shoe._replace(
                x=shoe.x - 44, y=shoe.y + 8 + 30 * side, angle=shoe.angle + 12 * side
            )
            sprite.move(parted, SHUFFLE * 0.4)
        if self._scene.discards:
            self._scene.discards = 0
            sprites.append(CardSprite(self._motion, None, layout.DISCARDS))
            sprites[-1].move(shoe, SHUFFLE, ease_in_out)
        self._motion.start(self._keep_loose(sprites, SHUFFLE))
        yield SHUFFLE * 0.4
        for sprite in sprites[:2]:
            sprite.move(shoe, SHUFFLE * 0.4, ease_in_out)
            yield SHUFFLE * 0.2
        yield SHUFFLE * 0.2

    def celebrate(self, cards: list[CardSprite], win: Win) -> Script:
        """Set off the sparks, and make the winning cards hop in turn."""
        self._scene.sparks.to(0)
        self._scene.sparks.to(1, CELEBRATION * win, linear)
        for sprite in cards:
            self._motion.start(_hop(sprite))
            yield 0.08

    def _keep_loose(self, sprites: list[CardSprite], seconds: float) -> Script:
        self._scene.loose_cards += sprites
        yield seconds
        for sprite in sprites:
            self._scene.loose_cards.remove(sprite)


def _hop(sprite: CardSprite) -> Script:
    sprite.lift.to(1, FLIP / 2)
    yield FLIP / 2
    sprite.lift.to(0, FLIP / 2, ease_in_out)
    yield FLIP / 2
