"""How chips travel between the bankroll, the circle and the dealer's rack."""

from collections.abc import Callable

from game.model.money import Cents
from game.play.chips import paid_in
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

    def take_back(self, chip: Cents) -> None:
        """Send a chip home from the bet that is being built."""
        self._play(Sound.CHIPS)
        self._motion.start(self._send_away(PileSprite(self._motion, chip, layout.BET_SPOT), TOSS))

    def collect_winnings(self) -> None:
        if pile := self._scene.winnings:
            self._scene.winnings = None
            self._motion.start(self._send_away(pile, CARRY))

    def _send_away(
        self, pile: PileSprite, seconds: float, to: Point = layout.PLAYER_CHIPS, wait: float = 0
    ) -> Script:
        self._scene.loose_piles.append(pile)
        yield wait
        pile.move(to, seconds, ease_in_out)
        pile.opacity.to(0, seconds, lambda progress: progress**6)
        yield seconds
        self._scene.loose_piles.remove(pile)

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
        origin = spot if scene.waiting else layout.PLAYER_CHIPS
        pile = PileSprite(self._motion, amount, origin, scene.waiting)
        pile.move(spot, TOSS)
        if amount and not scene.waiting:
            self._play(Sound.CHIPS)
        scene.waiting, scene.last_bet = (), 0
        return pile

    def add(self, hand: HandSprite, amount: Cents) -> Script:
        """Put a second stake on a hand."""
        if pile := hand.pile:
            extra = self.stake(amount, pile.at)
            self._scene.loose_piles.append(extra)
            yield TOSS
            self._scene.loose_piles.remove(extra)
            hand.stake += amount
            hand.pile = PileSprite(self._motion, hand.stake, pile.at, pile.chips + extra.chips)

    def arrange(self) -> None:
        hands = self._scene.hands
        for index, hand in enumerate(hands):
            if hand.pile:
                hand.pile.move(layout.stake_spot(index, len(hands)), TOSS)

    def settle_insurance(self, net: Cents) -> None:
        if pile := self._scene.insurance:
            self._scene.insurance = None
            self._pay_or_take(pile, net)

    def settle(self, bankroll: Cents, net: Cents) -> None:
        hands = self._scene.hands
        for hand in hands:
            if hand.pile and hand.result:
                is_all = len(hands) == 1 and hand.result.net == net
                self._pay_or_take(hand.pile, hand.result.net, stays=is_all)
                hand.pile = None
        self._motion.start(self._count_to(bankroll))

    def _count_to(self, bankroll: Cents) -> Script:
        yield CARRY
        self._play(Sound.CHIPS)
        yield REST + CARRY / 2
        self._scene.bankroll.to(bankroll, COUNT)

    def _pay_or_take(self, stake: PileSprite, net: Cents, *, stays: bool = False) -> None:
        """Winnings come from the rack, and if they are to `stay`, lie beside the circle."""
        motion, (x, y) = self._motion, stake.at
        kept = stake if net >= 0 else PileSprite(motion, stake.amount + net, (x, y))
        motion.start(self._send_away(kept, CARRY, wait=CARRY + REST))
        if net < 0:
            lost = PileSprite(motion, -net, (x, y), () if kept.amount else stake.chips)
            motion.start(self._send_away(lost, CARRY + REST, layout.DEALER_CHIPS, wait=CARRY))
        elif net:
            won = PileSprite(motion, net, layout.DEALER_CHIPS, paid_in(net))
            won.move(layout.BESIDE_THE_BET if stays else (x + 66, y), CARRY)
            if stays:
                motion.start(self._lay_down(won))
            else:
                motion.start(self._send_away(won, CARRY, wait=CARRY + REST))

    def _lay_down(self, won: PileSprite) -> Script:
        self._scene.loose_piles.append(won)
        yield CARRY
        self._scene.loose_piles.remove(won)
        self._scene.winnings = won
