"""Acts out the model's events on the scene."""

from collections import deque
from collections.abc import Callable

from game.model import events as ev
from game.model.cards import Card
from game.model.money import Cents
from game.play.wording import result_text
from game.window.table import layout
from game.window.table.chip_moves import ChipMoves
from game.window.table.scene import CardSprite, HandSprite, Scene
from game.window.ui.motion import Motion, Script, ease_in_out

# Seconds, at normal speed.
SLIDE = 0.3
DEAL_GAP = 0.14
FLIP = 0.44
SWEEP = 0.3
BEAT = 0.25


class Director:
    """Calls `on_shown` with each event, in order, at the moment the player can see it."""

    def __init__(self, bankroll: Cents, on_shown: Callable[[ev.Event], None]) -> None:
        self.motion = Motion()
        self.scene = Scene(self.motion, bankroll)
        self.chips = ChipMoves(self.motion, self.scene)
        self._on_shown = on_shown
        self._queue: deque[ev.Event] = deque()
        self._cards_land_at = 0.0
        self.busy = False  # some event has not been shown yet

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
        scene = self.scene
        match event:
            case ev.Shuffled():
                yield from self._sweep()
            case ev.BetPlaced(stake):
                yield from self._sweep()
                scene.hands.append(HandSprite(stake, self.chips.stake(stake)))
            case ev.HoleRevealed(card):
                yield from self._reveal(card)
            case ev.HandSettled(hand=index):
                scene.hands[index].result = event
            case ev.RoundSettled(net, bankroll):
                results = [hand.result for hand in scene.hands if hand.result]
                scene.message, scene.message_net = result_text(results[0]), net
                scene.message_opacity.to(1, BEAT)
                self.chips.settle(bankroll)

    def _sweep(self) -> Script:
        scene = self.scene
        if cards := scene.cards:
            scene.dealer, scene.hands = [], []
            scene.message_opacity.to(0, 0.12)
            self.motion.start(self._discard(cards))
            yield SWEEP / 2

    def _discard(self, cards: list[CardSprite]) -> Script:
        self.scene.loose_cards += cards
        for sprite in cards:
            sprite.move(layout.DISCARDS, SWEEP, ease_in_out)
            sprite.turn.to(0, SWEEP, ease_in_out)
        yield SWEEP
        for sprite in cards:
            self.scene.loose_cards.remove(sprite)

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
        hole.lift.to(1, FLIP / 2)
        yield FLIP / 2
        hole.lift.to(0, FLIP / 2, ease_in_out)
        yield FLIP / 2
        hole.showing = True
