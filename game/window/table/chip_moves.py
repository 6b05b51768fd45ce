"""How chips travel between the bankroll, the circle and the dealer's rack."""

from collections.abc import Callable
from math import copysign

from game.model.money import Cents
from game.model.spots import Circle, Seat
from game.play.chips import TOKEN, Chips, paid_in
from game.window.sound import Sound
from game.window.table import layout, seat_layout
from game.window.table.chip_art import SIDE_CHIP_WIDTH
from game.window.table.scene import HandSprite, PileSprite, Scene, WagerSprite
from game.window.ui.geometry import Point
from game.window.ui.motion import Motion, Script, ease_in_out

# Seconds, at normal speed.
TOSS = 0.24
CARRY = 0.4
REST = 0.15
COUNT = 0.4

_BERTH = 105  # from the end of the banner to the middle of a pile that passes it


class ChipMoves:
    def __init__(self, motion: Motion, scene: Scene, play: Callable[[Sound], None]) -> None:
        self._motion = motion
        self._scene = scene
        self._play = play

    def _pile(self, amount: Cents, at: Point, circle: Circle, chips: Chips = ()) -> PileSprite:
        return PileSprite(self._motion, amount, at, chips, self._scene.chip_width(circle))

    def toss(self, amount: Cents, origin: Point, circle: Circle) -> None:
        """Send chips to a bet that is being built."""
        self._motion.start(self._toss(self._pile(amount, origin, circle), circle))

    def take_back(self, chip: Cents, circle: Circle) -> None:
        """Send a chip home from a bet that is being built."""
        self._play(Sound.CHIPS)
        pile = self._pile(chip, self._scene.circle_box(circle).centre, circle)
        self._motion.start(self._send_away(pile, TOSS))

    def collect_winnings(self) -> None:
        """Send the winnings that lie beside the circle to the bankroll."""
        pile = self._scene.winnings
        if pile:
            self._scene.winnings = None
            self._motion.start(self._send_away(pile, CARRY))

    def _send_away(
        self, pile: PileSprite, seconds: float, to: Point = layout.PLAYER_CHIPS, wait: float = 0
    ) -> Script:
        self._scene.loose_piles.append(pile)
        yield wait
        self._motion.start(_travel(pile, to, seconds))
        pile.opacity.to(0, seconds, lambda progress: progress**6)
        yield seconds
        self._scene.loose_piles.remove(pile)

    def _toss(self, pile: PileSprite, circle: Circle) -> Script:
        self._scene.arriving.append((circle, pile))
        pile.move(self._scene.circle_box(circle).centre, TOSS)
        self._play(Sound.CHIPS)
        yield TOSS
        self._scene.arriving.remove((circle, pile))

    def stake(self, amount: Cents, spot: Point, seat: Seat, side_bet: str = "") -> PileSprite:
        """Take a stake from its owner; its chips travel unless they are already waiting."""
        scene, circle = self._scene, Circle(seat.place, side_bet)
        if seat.is_players:
            scene.bankroll.to(scene.bankroll.target - amount, TOSS)
        waiting = scene.waiting.pop(circle, ())
        pile = self._pile(amount, spot if waiting else seat_layout.purse(seat), circle, waiting)
        pile.move(spot, TOSS)
        if amount and not waiting:
            self._play(Sound.CHIPS)
        return pile

    def add(self, hand: HandSprite, amount: Cents) -> Script:
        """Put a second stake on a hand."""
        pile = hand.pile
        if pile:
            extra = self.stake(amount, hand.place.stake, hand.seat)
            self._scene.loose_piles.append(extra)
            yield TOSS
            self._scene.loose_piles.remove(extra)
            hand.stake += amount
            chips = pile.chips + extra.chips
            hand.pile = PileSprite(self._motion, hand.stake, hand.place.stake, chips, pile.width)
            for token in hand.tokens:
                token.move(hand.token_spot(1), TOSS)

    def add_token(self, hand: HandSprite, worth: Cents) -> Script:
        """Slide a token out of the dealer's rack, for a free double or split."""
        token = self._pile(0, layout.DEALER_CHIPS, Circle(hand.seat.place), (TOKEN,))
        self._scene.loose_piles.append(token)
        self._motion.start(_travel(token, hand.token_spot(len(hand.tokens)), CARRY))
        yield CARRY
        self._play(Sound.CHIPS)
        self._scene.loose_piles.remove(token)
        hand.free += worth
        hand.tokens.append(token)

    def insure(self, amount: Cents, seat: Seat) -> None:
        scene = self._scene
        x, y = scene.hands_at(seat)[0].place.stake
        pile = self.stake(
            amount, layout.INSURANCE_SPOT if scene.is_plain else (x + 40, y - 8), seat
        )
        pile.width = pile.width if scene.is_plain else SIDE_CHIP_WIDTH
        scene.insurances[seat] = WagerSprite(amount, pile)

    def settle_wager(self, wager: WagerSprite, net: Cents, seat: Seat) -> None:
        """Pay or take insurance or a side bet."""
        pile, wager.pile, wager.net = wager.pile, None, net
        if pile:
            self._pay_or_take(pile, net, seat)
        if net > 0 and seat.is_players:
            self._scene.bankroll.to(self._scene.bankroll.target + wager.stake + net, 2 * CARRY)

    def settle(self, bankroll: Cents, net: Cents) -> None:
        """Pay or take every hand's stake, and count the bankroll up or down."""
        scene = self._scene
        for hand in scene.hands:
            if hand.pile and hand.result:
                is_all = scene.is_plain and len(scene.hands) == 1 and hand.result.net == net
                self._pay_or_take(hand.pile, hand.result.net, hand.seat, stays=is_all)
                hand.pile = None
            while hand.tokens:  # they are the house's, whoever has won
                self._motion.start(self._send_away(hand.tokens.pop(), CARRY, layout.DEALER_CHIPS))
        self._motion.start(self._count_to(bankroll))

    def _count_to(self, bankroll: Cents) -> Script:
        yield CARRY
        self._play(Sound.CHIPS)
        yield REST + CARRY / 2
        self._scene.bankroll.to(bankroll, COUNT)

    def _pay_or_take(
        self, stake: PileSprite, net: Cents, seat: Seat, *, stays: bool = False
    ) -> None:
        """Winnings come from the rack, and if they are to `stay`, lie beside the circle."""
        motion, (x, y), width, home = self._motion, stake.at, stake.width, seat_layout.purse(seat)
        kept = stake if net >= 0 else PileSprite(motion, stake.amount + net, (x, y), width=width)
        motion.start(self._send_away(kept, CARRY, home, wait=CARRY + REST))
        if net < 0:
            lost = PileSprite(motion, -net, (x, y), () if kept.amount else stake.chips, width)
            motion.start(self._send_away(lost, CARRY + REST, layout.DEALER_CHIPS, wait=CARRY))
        elif net:
            won = PileSprite(motion, net, layout.DEALER_CHIPS, paid_in(net), width)
            goal = layout.BESIDE_THE_BET if stays else (x + 1.2 * width, y)
            motion.start(_travel(won, goal, CARRY))
            if stays:
                motion.start(self._lay_down(won))
            else:
                motion.start(self._send_away(won, CARRY, home, wait=CARRY + REST))

    def _lay_down(self, won: PileSprite) -> Script:
        self._scene.loose_piles.append(won)
        yield CARRY
        self._scene.loose_piles.remove(won)
        self._scene.winnings = won


def _travel(pile: PileSprite, to: Point, seconds: float) -> Script:
    """Chips go round the nearer end of the banner, if it lies in their way."""
    (x, y), banner = pile.at, layout.BANNER
    if min(y, to[1]) > banner.bottom:
        pile.move(to, seconds, ease_in_out)
        return
    right = (to[0] if y < banner.top else x) - banner.x
    beside = banner.x + copysign(max(abs(right), layout.BANNER_ART_WIDTH / 2 + _BERTH), right)
    pile.curve((beside, banner.y), seconds / 2, is_across_first=True)
    yield seconds / 2
    pile.curve(to, seconds / 2, is_across_first=False)
