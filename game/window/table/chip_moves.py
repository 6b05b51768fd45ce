"""How chips travel between the player, the circle and the dealer."""

from collections.abc import Callable

from game.model.money import Cents
from game.window.sound import Sound
from game.window.table import layout
from game.window.table.scene import HandSprite, PileSprite, Scene
from game.window.ui.geometry import Point
from game.window.ui.motion import Motion, Script, ease_in_out

# Seconds, at normal speed.
TOSS = 0.24
CARRY = 0.4
REST = 0.15
COUNT = 0.4


class ChipMoves:
    def __init__(self, motion: Motion, scene: Scene, play: Callable[[Sound], None]) -> None:
        self._motion = motion
        self._scene = scene
        self._play = play

    def toss(self, amount: Cents, origin: Point) -> None:
        """Send chips to the bet that is being built."""
        self._motion.start(self._toss(PileSprite(self._motion, amount, origin)))

    def _toss(self, pile: PileSprite) -> Script:
        self._scene.arriving.append(pile)
        pile.move(layout.BET_SPOT, TOSS)
        self._play(Sound.CHIPS)
        yield TOSS
        self._scene.arriving.remove(pile)

    def stake(self, amount: Cents, spot: Point) -> PileSprite:
        """Take a stake out of the bankroll; its chips travel unless they are already waiting."""
        scene = self._scene
        scene.bankroll.to(scene.bankroll.target - amount, TOSS)
        pile = PileSprite(self._motion, amount, spot if scene.waiting_bet else layout.PLAYER_CHIPS)
        pile.move(spot, TOSS)
        if amount and not scene.waiting_bet:
            self._play(Sound.CHIPS)
        scene.waiting_bet = 0
        return pile

    def add(self, hand: HandSprite, amount: Cents) -> Script:
        """Put a second stake on a hand."""
        if pile := hand.pile:
            extra = self.stake(amount, pile.at)
            self._scene.loose_piles.append(extra)
            yield TOSS
            self._scene.loose_piles.remove(extra)
            pile.amount = hand.stake = hand.stake + amount

    def arrange(self) -> None:
        hands = self._scene.hands
        for index, hand in enumerate(hands):
            if hand.pile:
                hand.pile.move(layout.stake_spot(index, len(hands)), TOSS)

    def settle_insurance(self, net: Cents) -> None:
        if pile := self._scene.insurance:
            self._scene.insurance = None
            self._motion.start(self._pay_or_take(pile, net))

    def settle(self, bankroll: Cents) -> None:
        for hand in self._scene.hands:
            if hand.pile and hand.result:
                self._motion.start(self._pay_or_take(hand.pile, hand.result.net))
                hand.pile = None
        self._motion.start(self._count_to(bankroll))

    def _count_to(self, bankroll: Cents) -> Script:
        yield CARRY + REST + CARRY / 2
        self._scene.bankroll.to(bankroll, COUNT)

    def _pay_or_take(self, stake: PileSprite, net: Cents) -> Script:
        motion, (x, y) = self._motion, stake.at
        kept = PileSprite(motion, stake.amount + min(net, 0), (x, y))
        lost = PileSprite(motion, max(-net, 0), (x, y))
        won = PileSprite(motion, max(net, 0), layout.DEALER_CHIPS)
        self._scene.loose_piles += (kept, lost, won)
        won.move((x - 76, y), CARRY)
        yield CARRY
        self._play(Sound.CHIPS)
        yield REST
        for pile in (kept, lost, won):
            pile.move(
                layout.DEALER_CHIPS if pile is lost else layout.PLAYER_CHIPS, CARRY, ease_in_out
            )
            pile.opacity.to(0, CARRY, lambda progress: progress**6)
        yield CARRY
        for pile in (kept, lost, won):
            self._scene.loose_piles.remove(pile)
