"""Acts out the model's events on the scene."""

from collections import deque
from collections.abc import Callable

from game.model import events as ev
from game.model.cards import Card
from game.model.money import Cents
from game.model.outcomes import Outcome
from game.play.settings import Speed
from game.play.wording import result_text
from game.window.sound import Sound
from game.window.table import layout
from game.window.table.chip_moves import ChipMoves
from game.window.table.scene import CardSprite, HandSprite, Scene
from game.window.ui.motion import Motion, Script, ease_in_out, linear
from game.window.ui.screen import Shell

# Seconds, at normal speed.
SLIDE = 0.27
DEAL_GAP = 0.12
PEEK = 0.3
FLIP = 0.44
SWEEP = 0.26
SHUFFLE = 0.32
BEAT = 0.25
CELEBRATION = 1.4

_PACES = {Speed.RELAXED: 0.6, Speed.NORMAL: 1.0, Speed.FAST: 1.9}
_CELEBRATED = (Outcome.NATURAL, Outcome.CHARLIE)


class Director:
    """Calls `on_shown` with each event, in order, at the moment the player can see it."""

    def __init__(self, shell: Shell, bankroll: Cents, on_shown: Callable[[ev.Event], None]) -> None:
        self.motion = Motion()
        self.scene = Scene(self.motion, bankroll)
        self.chips = ChipMoves(self.motion, self.scene, shell.play)
        self._shell = shell
        self._on_shown = on_shown
        self._queue: deque[ev.Event] = deque()
        self._cards_land_at = 0.0
        self.busy = False  # some event has not been shown yet

    def advance(self, seconds: float) -> bool:
        """Let time pass at the chosen speed. True if anything moved."""
        moving = self.motion.moving
        if pace := _PACES.get(self._shell.settings.speed):
            self.motion.advance(seconds * pace)
        else:
            self.motion.finish()
        return moving

    def show(self, events: ev.Events) -> None:
        self._queue += events
        if not self.busy:
            self.motion.finish()
            self.busy = True
            self.motion.start(self._run())

    def _run(self) -> Script:
        while self._queue:
            event = self._queue.popleft()
            if isinstance(event, ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt):
                yield from self._deal(event)
            else:
                yield from self._let_cards_land()
                yield from self._act(event)
                self._on_shown(event)
            if not self._queue:
                yield from self._let_cards_land()
        self.busy = False

    def _let_cards_land(self) -> Script:
        if self.motion.now <= self._cards_land_at:
            yield self._cards_land_at - self.motion.now + 0.001

    def _act(self, event: ev.Event) -> Script:
        match event:
            case ev.Shuffled():
                self._sweep(layout.SHOE)
                yield from self._shuffle()
            case ev.BetPlaced(stake):
                swept = self._sweep(layout.DISCARDS)
                self.scene.hands.append(HandSprite(stake, self.chips.stake(stake)))
                yield SWEEP / 2 if swept else 0
            case ev.Peeked():
                yield from self._peek()
            case ev.HoleRevealed(card):
                yield from self._reveal(card)
            case ev.HandSettled(hand=index):
                self.scene.hands[index].result = event
            case ev.RoundSettled():
                self._settle(event)

    def _sweep(self, tray: layout.Pose) -> bool:
        """Clear the last round's cards away, if there are any."""
        cards = self.scene.cards
        self.scene.dealer, self.scene.hands = [], []
        self.scene.message_opacity.to(0, 0.12)
        for sprite in cards:
            sprite.move(tray._replace(angle=0), SWEEP, ease_in_out)
            sprite.turn.to(0, SWEEP, ease_in_out)
            self.motion.start(self._keep_loose(sprite, SWEEP))
        return bool(cards)

    def _keep_loose(self, sprite: CardSprite, seconds: float) -> Script:
        self.scene.loose_cards.append(sprite)
        yield seconds
        self.scene.loose_cards.remove(sprite)

    def _shuffle(self) -> Script:
        """The top of the shoe parts to both sides, and falls together again."""
        self._shell.play(Sound.SHUFFLE)
        shoe = layout.SHOE
        sprites = [CardSprite(self.motion, None, shoe) for _ in range(2)]
        for index, sprite in enumerate(sprites):
            side = (-1) ** index
            parted = shoe._replace(x=shoe.x + 40 * side, angle=shoe.angle - 12 * side)
            sprite.move(parted, SHUFFLE * 0.4)
            self.motion.start(self._keep_loose(sprite, SHUFFLE))
        yield SHUFFLE * 0.4
        for sprite in sprites:
            sprite.move(shoe, SHUFFLE * 0.4, ease_in_out)
            yield SHUFFLE * 0.2
        yield SHUFFLE * 0.2

    def _peek(self) -> Script:
        hole = self.scene.dealer[1]
        resting = hole.pose
        for raised in (1, 0):
            hole.lift.to(0.6 * raised, PEEK / 2, ease_in_out)
            hole.turn.to(0.2 * raised, PEEK / 2, ease_in_out)
            hole.move(resting._replace(angle=-7 * raised), PEEK / 2, ease_in_out)
            yield PEEK / 2

    def _settle(self, event: ev.RoundSettled) -> None:
        scene = self.scene
        results = [hand.result for hand in scene.hands if hand.result]
        scene.message, scene.message_net = result_text(results[0]), event.net
        scene.message_opacity.to(1, BEAT)
        self.chips.settle(event.bankroll)
        if event.net > 0 and any(result.outcome in _CELEBRATED for result in results):
            self._shell.play(Sound.FANFARE)
            self.motion.start(self._celebrate())
        else:
            self._shell.play(
                Sound.WIN if event.net > 0 else Sound.LOSS if event.net else Sound.PUSH
            )

    def _celebrate(self) -> Script:
        self.scene.sparks.to(0)
        self.scene.sparks.to(1, CELEBRATION, linear)
        for sprite in (sprite for hand in self.scene.hands for sprite in hand.cards):
            self.motion.start(self._hop(sprite, FLIP))
            yield 0.08

    def _hop(self, sprite: CardSprite, seconds: float) -> Script:
        sprite.lift.to(1, seconds / 2)
        yield seconds / 2
        sprite.lift.to(0, seconds / 2, ease_in_out)
        yield seconds / 2

    def _deal(self, event: ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt) -> Script:
        if isinstance(event, ev.DealerDealt) and event.hit:
            yield from self._let_cards_land()
            yield BEAT
        card = None if isinstance(event, ev.HoleDealt) else event.card
        sprite = CardSprite(self.motion, card, layout.SHOE)
        scene = self.scene
        row = scene.hands[event.hand].cards if isinstance(event, ev.PlayerDealt) else scene.dealer
        row.append(sprite)
        self._arrange()
        self._shell.play(Sound.SLIDE)
        self.motion.start(self._land(sprite, event))
        self._cards_land_at = self.motion.now + SLIDE
        yield DEAL_GAP

    def _land(self, sprite: CardSprite, event: ev.Event) -> Script:
        if sprite.card:
            sprite.turn.to(1, SLIDE * 0.8, ease_in_out)
        yield SLIDE
        sprite.showing = sprite.card is not None
        self._on_shown(event)

    def _arrange(self) -> None:
        scene = self.scene
        poses = layout.dealer_poses(len(scene.dealer))
        for hand in scene.hands:
            poses += layout.player_poses(len(hand.cards))
        for sprite, pose in zip(scene.cards, poses, strict=True):
            sprite.move(pose, SLIDE)

    def _reveal(self, card: Card) -> Script:
        hole = self.scene.dealer[1]
        yield BEAT / 2
        hole.card = card
        hole.turn.to(1, FLIP, ease_in_out)
        self._shell.play(Sound.FLIP)
        yield from self._hop(hole, FLIP)
        hole.showing = True
