"""Acts out the model's events on the scene."""

from collections import deque
from collections.abc import Callable

from game.model import events as ev
from game.model.money import Cents
from game.model.rules import Rules
from game.play.settings import Speed
from game.play.wins import Win, win_of
from game.text.results import insurance_question, result_lines
from game.window.sound import Sound
from game.window.table import layout
from game.window.table.card_moves import SLIDE, SWEEP, CardMoves
from game.window.table.chip_moves import ChipMoves
from game.window.table.scene import HandSprite, Scene
from game.window.ui.motion import Motion, Script

# Seconds, at normal speed.
DEAL_GAP = 0.12
BEAT = 0.25
THINKING = 0.8

_PACES = {Speed.RELAXED: 0.6, Speed.NORMAL: 1.0, Speed.FAST: 1.9}
_FANFARES = {Win.SMALL: Sound.WIN, Win.GOOD: Sound.FANFARE, Win.HUGE: Sound.JACKPOT}


class Director:
    """Calls `on_shown` with each event, in order, at the moment the player can see it."""

    def __init__(
        self,
        rules: Rules,
        bankroll: Cents,
        play: Callable[[Sound], None],
        on_shown: Callable[[ev.Event], None],
    ) -> None:
        self.motion = Motion()
        self.scene = Scene(self.motion, bankroll)
        self.scene.counts_cards = rules.decks > 1 or rules.penetration > 0
        self.chips = ChipMoves(self.motion, self.scene, self._play)
        self._cards = CardMoves(self.motion, self.scene, self._play)
        self._play_aloud = play
        self._announces_shuffles = rules.penetration > 0  # not when every round has one
        self._on_shown = on_shown
        self._queue: deque[ev.Event] = deque()
        self._round: ev.Events = ()  # so far
        self._cards_land_at = 0.0
        self._silent = False
        self.busy = False  # some event has not been shown yet

    def advance(self, seconds: float, speed: Speed) -> bool:
        """Let time pass at the chosen speed. True if anything moved."""
        moving = self.motion.moving
        if pace := _PACES.get(speed):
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

    def lay_out(self, events: ev.Events) -> None:
        """Put the table as these events left it, at once and in silence."""
        self._silent = True
        self.show(events)
        self.motion.finish()
        self._silent = False

    def say(self, words: str, net: Cents = 0, reason: str = "") -> None:
        """Put a message between the hands, in gold if it is a gain."""
        self.scene.message, self.scene.reason, self.scene.message_net = words, reason, net
        self.scene.message_opacity.to(1, BEAT * 0.7)

    def _play(self, sound: Sound) -> None:
        if not self._silent:
            self._play_aloud(sound)

    def _announce(self, event: ev.Event) -> None:
        if not self._silent:
            self._on_shown(event)

    def _run(self) -> Script:
        while self._queue:
            event = self._queue.popleft()
            self._round = (event,) if isinstance(event, ev.BetPlaced) else (*self._round, event)
            if isinstance(event, ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt):
                yield from self._deal(event)
            else:
                yield from self._let_cards_land()
                yield from self._act(event)
                self._announce(event)
            if not self._queue:
                yield from self._let_cards_land()
            elif isinstance(event, ev.TurnStarted | ev.InsuranceOffered):
                yield THINKING  # the move is already known: this is a replay
        self.busy = False

    def _let_cards_land(self) -> Script:
        if self.motion.now <= self._cards_land_at:
            yield self._cards_land_at - self.motion.now + 0.001

    def _deal(self, event: ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt) -> Script:
        if isinstance(event, ev.DealerDealt) and self.scene.dealer:
            yield from self._let_cards_land()
            self.scene.active = None
            yield BEAT
        self.motion.start(self._fly(event))
        self._cards_land_at = self.motion.now + SLIDE
        hit = isinstance(event, ev.PlayerDealt) and event.move
        yield SLIDE + BEAT if hit and self._queue else DEAL_GAP

    def _fly(self, event: ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt) -> Script:
        scene = self.scene
        row = scene.hands[event.hand].cards if isinstance(event, ev.PlayerDealt) else scene.dealer
        yield from self._cards.deal(None if isinstance(event, ev.HoleDealt) else event.card, row)
        self._announce(event)

    def _act(self, event: ev.Event) -> Script:
        scene, cards, chips = self.scene, self._cards, self.chips
        match event:
            case ev.Shuffled():
                self._clear(layout.SHOE)
                if self._announces_shuffles:
                    self.motion.start(self._flash("Shuffling the shoe"))
                yield from cards.shuffle()
            case ev.DiscardsShuffled():
                self.motion.start(self._flash("Shuffling the discards"))
                yield from cards.shuffle()
            case ev.BetPlaced(stake):
                swept = self._clear(layout.DISCARDS if scene.counts_cards else layout.SHOE)
                scene.hands.append(HandSprite(stake, chips.stake(stake, layout.BET_SPOT)))
                yield SWEEP / 2 if swept else 0
            case ev.InsuranceOffered():
                scene.question = insurance_question(event)
            case ev.Insured(stake):
                scene.question, scene.insured = "", event
                scene.insurance = chips.stake(stake, layout.INSURANCE_SPOT)
                yield BEAT
            case ev.InsuranceDeclined():
                scene.question = ""
            case ev.InsuranceSettled(net=net):
                scene.insurance_net = net
                chips.settle_insurance(net)
            case ev.Peeked():
                yield from cards.peek()
            case ev.Doubled(index, stake):
                scene.hands[index].doubled = True
                yield from chips.add(scene.hands[index], stake)
            case ev.Split(index, stake):
                self._split(index, stake)
                yield SLIDE
            case ev.SplitHandStarted(index):
                yield BEAT if scene.active is not None else 0
                scene.active = index
            case ev.HoleRevealed(card):
                scene.active = None
                yield BEAT / 2
                yield from cards.reveal(card)
            case ev.HandSettled(hand=index):
                scene.hands[index].result = event
            case ev.RoundSettled():
                self._settle(event)

    def _clear(self, tray: layout.Pose) -> bool:
        """Sweep the last round away. False if the table was empty."""
        scene = self.scene
        had_cards = bool(scene.cards)
        scene.insured, scene.insurance_net, scene.win = None, 0, None
        self.chips.collect_winnings()
        if had_cards:
            scene.message_opacity.to(0)
        self.motion.start(self._cards.sweep(tray))
        return had_cards

    def _flash(self, words: str) -> Script:
        scene = self.scene
        self.say(words)
        yield 1.0
        if scene.message == words:
            scene.message_opacity.to(0, BEAT)

    def _split(self, index: int, stake: Cents) -> None:
        hands = self.scene.hands
        pile = self.chips.stake(stake, layout.stake_spot(index + 1, len(hands) + 1))
        hands.insert(index + 1, HandSprite(stake, pile, [hands[index].cards.pop()], split=True))
        hands[index].split = True
        self._cards.arrange()
        self.chips.arrange()

    def _settle(self, event: ev.RoundSettled) -> None:
        scene, net = self.scene, event.net
        scene.active = None
        headline, reason = result_lines(self._round, net)
        self.say(headline, net, reason)
        self.chips.settle(event.bankroll, net)
        scene.win = win = win_of(self._round, event)
        self._play(_FANFARES[win] if win else Sound.LOSS if net else Sound.PUSH)
        if win and win >= Win.GOOD:
            won = (hand for hand in scene.hands if hand.result and hand.result.net > 0)
            self.motion.start(self._cards.celebrate([c for h in won for c in h.cards], win))
