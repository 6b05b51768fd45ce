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
CARRY = 0.42
COUNT = 0.5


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

    def stake(self, amount: Cents) -> PileSprite:
        """Take a stake out of the bankroll; its chips travel unless they are already waiting."""
        bankroll = self._scene.bankroll
        bankroll.to(bankroll.target - amount, TOSS)
        origin = layout.BET_SPOT if self._scene.waiting_bet else layout.BANKROLL.centre
        self._scene.waiting_bet = 0
        pile = PileSprite(self._motion, amount, origin)
        pile.move(layout.BET_SPOT, TOSS)
        return pile

    def settle(self, bankroll: Cents) -> None:
        for hand in self._scene.hands:
            self._motion.start(self._settle_hand(hand))
        self._scene.bankroll.to(bankroll, COUNT + CARRY, ease_in_out)

    def _settle_hand(self, hand: HandSprite) -> Script:
        stake, result = hand.pile, hand.result
        if stake is None or result is None:
            return
        hand.pile = None
        piles = [stake]
        self._scene.loose_piles.append(stake)
        if result.net > 0:
            winnings = PileSprite(self._motion, result.net, layout.DEALER_CHIPS)
            winnings.move((stake.at[0] - 84, stake.at[1]), CARRY)
            piles.append(winnings)
            self._scene.loose_piles.append(winnings)
        yield CARRY
        self._play(Sound.CHIPS)
        yield 0.15
        for pile in piles:
            to = layout.DEALER_CHIPS if result.net < 0 else layout.BANKROLL.centre
            pile.move(to, CARRY, ease_in_out)
            pile.opacity.to(0, CARRY, lambda progress: progress**6)
        yield CARRY
        for pile in piles:
            self._scene.loose_piles.remove(pile)
