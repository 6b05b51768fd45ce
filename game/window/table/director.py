"""Acts out the model's events on the scene."""

from collections import deque
from collections.abc import Callable
from itertools import chain

from game.model import events as ev
from game.model.money import Cents
from game.model.rules import Rules
from game.model.spots import Circle, Seat
from game.play.settings import Speed
from game.play.wins import Win, win_of
from game.text.results import question, result_lines, result_without_totals
from game.window.sound import Sound
from game.window.table import layout, seat_layout
from game.window.table.card_moves import SLIDE, SWEEP, CardMoves
from game.window.table.chip_moves import ChipMoves
from game.window.table.scene import HandSprite, Scene, WagerSprite
from game.window.ui.motion import Motion, Script

# Seconds, at normal speed.
DEAL_GAP = 0.12
BEAT = 0.25
THINKING = 0.8
HANDOVER = 0.6  # from one person to the next, so that a late key plays no move of theirs
GLANCE = 0.16  # a computer player makes up its mind

_PACES = {Speed.RELAXED: 0.6, Speed.NORMAL: 1.0, Speed.FAST: 1.9}
_BRISK = 1.7  # times as fast, while a computer player has the turn
_WAGERS = ev.BetPlaced | ev.SideBetPlaced
_FANFARES = {
    Win.SMALL: Sound.WIN,
    Win.GOOD: Sound.FANFARE,
    Win.HUGE: Sound.FANFARE,
    Win.JACKPOT: Sound.JACKPOT,
}


def _opens_a_round(event: ev.Event) -> bool:
    return isinstance(event, ev.BetPlaced) and event.seat == event.seats[0]


def _is_a_computers(event: ev.Event) -> bool:
    return isinstance(event, ev.SpotEvent) and not event.seat.is_a_persons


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
        self.scene.has_side_circles = rules.side_bets
        self.chips = ChipMoves(self.motion, self.scene, self._play)
        self._cards = CardMoves(self.motion, self.scene, self._play)
        self._play_aloud = play
        self._announces_shuffles = rules.penetration > 0  # not when every round has one
        self._on_shown = on_shown
        self._pays = rules.blackjack
        self._queue: deque[ev.Event] = deque()
        self._round: ev.Events = ()  # so far
        self._cards_land_at = self._sweep_clears_at = 0.0
        self._silent = self._is_brisk = False
        self.is_tense = False  # the dealer's last card is turned slowly
        self.busy = False  # some event has not been shown yet

    def advance(self, seconds: float, speed: Speed) -> bool:
        """Let time pass at the chosen speed. True if anything moved."""
        moving = self.motion.moving
        pace = _PACES.get(speed)
        if pace:
            self.motion.advance(seconds * pace * (_BRISK if self._is_brisk else 1))
        else:
            self.motion.finish()
        return moving

    def show(self, events: ev.Events) -> None:
        """Act these events out, after any that are still waiting."""
        self._queue += events
        if not self.busy:
            self.motion.finish()
            self.busy = True
            self.motion.start(self._run())

    def perform(self, script: Script) -> None:
        """Act out something between rounds. Input hurries it, as it hurries cards."""
        self.busy = True
        self.motion.start(chain(script, self._run()))

    def lay_out(self, events: ev.Events) -> None:
        """Put the table as these events left it, at once and in silence."""
        self._silent = True
        self.show(events)
        self.motion.finish()
        self._silent = False

    def seat(self, seats: tuple[Seat, ...]) -> None:
        """Clear the last round away, and make the table ready for these seats."""
        self._clear(layout.DISCARDS if self.scene.counts_cards else layout.SHOE)
        self.scene.seats = seats

    def say(self, words: str, net: Cents = 0, reason: str = "") -> None:
        """Put a message between the hands, in gold if it is a gain."""
        self.scene.lines = self.scene.lines_without_totals = words, reason
        self.scene.message_net = net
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
            self._round = (event,) if _opens_a_round(event) else (*self._round, event)
            if not isinstance(event, ev.PlayerDealt):  # a card goes at the pace of its turn
                self._is_brisk = _is_a_computers(event) and not isinstance(event, _WAGERS)
            if isinstance(event, ev.DealerDealt | ev.HoleRevealed) and self._is_the_last_card:
                yield from self._turn_slowly(event)
            elif isinstance(event, ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt):
                yield from self._deal(event)
            else:
                yield from self._let_cards_land()
                yield from self._act(event)
                self._announce(event)
            if not self._queue:
                yield from self._let_cards_land()
            elif isinstance(event, ev.TurnStarted | ev.InsuranceOffered | ev.SurrenderOffered):
                # The move is already known: it is a computer player's, or this is a replay.
                yield THINKING if event.seat.is_a_persons else GLANCE
        self.busy = False

    @property
    def _is_the_last_card(self) -> bool:
        """Whether a tense round is settled by the card that is being shown."""
        to_come = set(map(type, self._queue))
        is_last = not to_come & {ev.DealerDealt, ev.HoleRevealed}
        return self.is_tense and is_last and ev.RoundSettled in to_come and bool(self.scene.dealer)

    def _turn_slowly(self, event: ev.DealerDealt | ev.HoleRevealed) -> Script:
        yield from self._let_cards_land()
        self._light(None)
        yield BEAT
        if isinstance(event, ev.DealerDealt):
            yield from self._cards.deal(None, self.scene.dealer)
        yield from self._cards.reveal_slowly(self.scene.dealer[-1], event.card)
        self._announce(event)

    def _let_cards_land(self) -> Script:
        if self.motion.now <= self._cards_land_at:
            yield self._cards_land_at - self.motion.now + 0.001

    def _deal(self, event: ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt) -> Script:
        if isinstance(event, ev.DealerDealt) and self.scene.dealer:
            yield from self._let_cards_land()
            self._light(None)
            yield BEAT
        if self.motion.now < self._sweep_clears_at:
            yield self._sweep_clears_at - self.motion.now
        self.motion.start(self._fly(event))
        self._cards_land_at = self.motion.now + SLIDE
        hit = isinstance(event, ev.PlayerDealt) and event.move
        pause = GLANCE if _is_a_computers(event) else BEAT
        yield SLIDE + pause if hit and self._queue else DEAL_GAP

    def _fly(self, event: ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt) -> Script:
        scene = self.scene
        row = self._hand(event).cards if isinstance(event, ev.PlayerDealt) else scene.dealer
        yield from self._cards.deal(None if isinstance(event, ev.HoleDealt) else event.card, row)
        self._announce(event)

    def _hand(self, event: ev.SpotEvent) -> HandSprite:
        return self.scene.hands_at(event.seat)[getattr(event, "hand", 0)]

    def _light(self, hand: HandSprite | None) -> None:
        """Show which hand is in play, where there is more than the one."""
        scene = self.scene
        scene.active = None if scene.is_plain and len(scene.hands) == 1 else hand
        self._cards.arrange()

    def _act(self, event: ev.Event) -> Script:
        match event:
            case ev.Shuffled():
                self._clear(layout.SHOE)
                if self._announces_shuffles:
                    self.motion.start(self._flash("Shuffling the shoe"))
                yield from self._cards.shuffle()
            case ev.DiscardsShuffled():
                self.motion.start(self._flash("Shuffling the discards"))
                yield from self._cards.shuffle()
            case ev.Peeked():
                self._light(None)
                yield from self._cards.peek()
            case ev.HoleRevealed(card=card):
                self._light(None)
                yield BEAT / 2
                yield from self._cards.reveal(card)
            case ev.RoundSettled():
                self._settle(event)
            case ev.BetPlaced() | ev.SideBetPlaced() | ev.SideBetSettled():
                yield from self._bet(event)
            case _ if isinstance(event, ev.SpotEvent):
                yield from self._act_at_a_spot(event, self._hand(event))

    def _bet(self, event: ev.BetPlaced | ev.SideBetPlaced | ev.SideBetSettled) -> Script:
        scene, chips, seat = self.scene, self.chips, event.seat
        match event:
            case ev.BetPlaced(stake=stake, seats=seats):
                if _opens_a_round(event):
                    self.seat(seats)
                    scene.hands, scene.last_bets = list(map(HandSprite, seats)), {}
                    scene.place_hands()
                hand = self._hand(event)
                hand.stake, hand.pile = stake, chips.stake(stake, hand.place.stake, seat)
            case ev.SideBetPlaced(key=key, stake=stake):
                spot = seat_layout.circle_beside(self._hand(event).place.stake, key).centre
                pile = chips.stake(stake, spot, seat, key)
                scene.side_bets[Circle(seat.place, key)] = WagerSprite(stake, pile)
            case ev.SideBetSettled(key=key, net=net):
                chips.settle_wager(scene.side_bets[Circle(seat.place, key)], net, seat)
                if net > 0 and seat.is_players:
                    self._play(Sound.WIN)
                    yield 2 * BEAT

    def _act_at_a_spot(self, event: ev.SpotEvent, hand: HandSprite) -> Script:
        scene, chips, seat = self.scene, self.chips, event.seat
        scene.question = ""
        match event:
            case ev.InsuranceOffered() | ev.SurrenderOffered():
                scene.question = question(event) if seat.is_a_persons else ""
                self._light(hand)
                yield HANDOVER if seat.name else 0
            case ev.Insured(stake=stake):
                chips.insure(stake, seat)
                yield BEAT
            case ev.InsuranceSettled(net=net):
                chips.settle_wager(scene.insurances[seat], net, seat)
            case ev.TurnStarted():
                self._light(hand)
                yield HANDOVER if seat.name else 0
            case ev.Doubled(stake=stake, free=free):
                hand.doubled_on = len(hand.cards)
                yield from chips.add_token(hand, free) if free else chips.add(hand, stake)
            case ev.Split(stake=stake, free=free):
                new = self._split(hand, stake)
                yield from chips.add_token(new, free) if free else (SLIDE,)
            case ev.SplitHandStarted():
                yield BEAT if scene.active not in (None, hand) else 0
                self._light(hand)
            case ev.Surrendered():
                hand.surrendered = True
            case ev.SecretShown():
                yield from self._show_secret(event)
            case ev.HandSettled():
                hand.result = event

    def _show_secret(self, event: ev.SecretShown) -> Script:
        self._is_brisk = False
        for hand, stake in zip(self.scene.hands_at(event.seat), event.stakes, strict=True):
            hand.stake, hand.pile = stake, self.chips.stake(stake, hand.place.stake, event.seat)
        if event.insurance:
            self.chips.insure(event.insurance, event.seat)
        yield THINKING

    def _clear(self, tray: layout.Pose) -> None:
        """Sweep the last round away."""
        scene = self.scene
        scene.insurances, scene.side_bets, scene.win = {}, {}, None
        self.chips.collect_winnings()
        if scene.cards:
            scene.message_opacity.to(0)
            self._sweep_clears_at = self.motion.now + SWEEP / 2
        self.motion.start(self._cards.sweep(tray))

    def _flash(self, words: str) -> Script:
        scene = self.scene
        self.say(words)
        yield 1.0
        if scene.message == words:
            scene.message_opacity.to(0, BEAT)

    def _split(self, hand: HandSprite, stake: Cents) -> HandSprite:
        hands, hand.split = self.scene.hands, True
        new = HandSprite(hand.seat, stake, cards=[hand.cards.pop()], split=True)
        hands.insert(hands.index(hand) + 1, new)
        self._cards.arrange()
        new.pile = self.chips.stake(stake, new.place.stake, hand.seat)
        return new

    def _settle(self, event: ev.RoundSettled) -> None:
        scene, net = self.scene, event.net
        self._light(None)
        headline, reason = result_lines(self._round, net, self._pays)
        self.say(headline, net, reason)
        scene.lines_without_totals = result_without_totals(self._round, net), ""
        self.chips.settle(event.bankroll, net)
        scene.win = win = win_of(self._round, event)
        self._play(_FANFARES[win] if win else Sound.LOSS if net else Sound.PUSH)
        if win and win >= Win.GOOD:
            won = (hand for hand in scene.hands if hand.has_won)
            self.motion.start(self._cards.celebrate([c for h in won for c in h.cards], win))
