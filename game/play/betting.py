"""The ways to change the next bets, and why each may be refused."""

from functools import cached_property
from typing import NamedTuple

from game.model import limits
from game.model.money import Cents
from game.model.side_bets import SIDE_BETS
from game.model.spots import Circle, Spot, Spots, players
from game.model.view import View
from game.play.bet_slip import Bets, BetSlip
from game.play.chips import Chips, chips_on_offer
from game.play.seating import Seating


class Offer(NamedTuple):
    """A change to the bets, and why it cannot be made if it cannot."""

    bets: Bets  # what these circles would hold
    refusal: str | None

    @property
    def amount(self) -> Cents:
        return sum(self.bets.values())


class Betting:
    """The bets as they stand at one moment. A circle that is left alone repeats its last bet."""

    def __init__(self, slip: BetSlip, view: View, seating: Seating, last: Spots = ()) -> None:
        """`last` stands in for the player's last spots, once those are no longer in view."""
        self.slip, self.view, self.seating = slip, view, seating
        self._last_spots = last

    @cached_property
    def circles(self) -> list[Circle]:
        """The player's circles, spot by spot."""
        keys = ("", *SIDE_BETS) if self.view.rules.side_bets else ("",)
        return [Circle(seat.place, key) for seat in self.seating.own for key in keys]

    @property
    def next_circle(self) -> Circle:
        """The circle after the chosen one. After the last comes the first."""
        return self.circles[(self.circles.index(self.slip.circle) + 1) % len(self.circles)]

    @property
    def chips(self) -> Chips:
        return chips_on_offer(self.view.rules, self.view.bankroll)

    @cached_property
    def _last(self) -> Bets:
        """The last round's bets. Those of a spot that has moved have moved with it."""
        last = {spot.seat.place: spot for spot in players(self.view.spots) or self._last_spots}
        own = [seat.place for seat in self.seating.own]
        if len(last) == len(own):
            moved = iter([spot for place, spot in last.items() if place not in own])
            last = {place: last.get(place) or next(moved) for place in own}
        return {
            Circle(place, key): stake
            for place, spot in last.items()
            for key, stake in (("", spot.bet), *spot.side_bets)
            if place in own
        }

    @cached_property
    def repeated(self) -> Bets:
        """The last bets that Deal would stake again. A lone bet comes back when it is cleared."""
        if self.slip.is_empty and len(self._last) == len(self.seating.own) == 1:
            return self._last
        return {at: stake for at, stake in self._last.items() if at not in self.slip.piles}

    @cached_property
    def _planned(self) -> Bets:
        return {**self.slip.bets, **self.repeated}

    def spots(self, bets: Bets) -> Spots:
        """The spots that these bets play. One with nothing on it is left out."""
        spots = []
        for seat in self.seating.own:
            sides = ((key, bets.get(Circle(seat.place, key), 0)) for key in SIDE_BETS)
            staked = tuple((key, stake) for key, stake in sides if stake)
            spots.append(Spot(seat, bets.get(Circle(seat.place), 0), staked))
        return tuple(spot for spot in spots if spot.bet or spot.side_bets) or (spots[0],)

    @cached_property
    def deal(self) -> Offer:
        """What Deal would stake."""
        if self.slip.is_empty and not self.repeated:
            return Offer({}, "Place a bet first: click a chip or type an amount")
        return Offer(self._planned, limits.bet_refusal(self.view, self.spots(self._planned)))

    @property
    def repeat(self) -> Offer:
        """The last round's bets again."""
        if not self._last:
            return Offer({}, "There is no earlier bet to repeat")
        return self._everywhere(self._last)

    @property
    def double(self) -> Offer:
        """Every bet, twice as large."""
        if not self.deal.amount:
            return Offer({}, "Place a bet first")
        return self._everywhere({circle: 2 * stake for circle, stake in self._planned.items()})

    def _everywhere(self, bets: Bets) -> Offer:
        bets = {circle: bets.get(circle, 0) for circle in self.circles}
        return Offer(bets, limits.excess_refusal(self.view, self.spots(bets)))

    @property
    def most(self) -> Offer:
        """The most that the chosen circle can take, with the other bets as they are."""
        circle, planned = self.slip.circle, self._planned
        elsewhere = sum(stake for at, stake in planned.items() if at != circle)
        most = limits.highest_bet(self.view, elsewhere)
        if circle.side_bet:
            most = min(most, planned.get(Circle(circle.place), 0))
        if most > 0:
            return self._offer(circle, most)
        return Offer({}, self._offer(circle, 1).refusal or "Your other bets take all you have")

    def chip(self, value: Cents) -> Offer:
        """One more chip in the chosen circle."""
        return self._offer(self.slip.circle, self.slip.pile.amount + value)

    def take_back_refusal(self, chip: Cents) -> str | None:
        amount = self.slip.pile.amount
        if not amount:
            return "There is no chip to take back"
        return "The bet is less than that chip" if amount < chip else None

    @property
    def undo_refusal(self) -> str | None:
        return None if self.slip.can_undo else "There is nothing to take back"

    @property
    def clear(self) -> Offer:
        """No bet in any circle."""
        # A lone bet on the only spot would just come back, so it does not count.
        is_lone = len(self.repeated) == len(self.seating.own) == 1
        has_bets = not self.slip.is_empty or (self.repeated and not is_lone)
        refusal = None if has_bets else "There is no bet to clear"
        return Offer(dict.fromkeys(self.circles, 0), refusal)

    @property
    def excess(self) -> str | None:
        """Why the amount in the chosen circle is too much, if it is."""
        amount = self.slip.pile.amount
        return self._offer(self.slip.circle, amount).refusal if amount else None

    @property
    def on_the_felt(self) -> dict[Circle, Chips]:
        """The chips that have been placed. An amount that is too much has none."""
        piles, too_much = self.slip.piles, self.slip.circle if self.excess else None
        return {at: pile.chips for at, pile in piles.items() if pile.amount and at != too_much}

    def _offer(self, circle: Circle, amount: Cents) -> Offer:
        """Offer an amount in one circle. Too little is not refused, since chips may follow."""
        main = Circle(circle.place)
        (spot,) = self.spots({main: self._planned.get(main, 0), circle: amount})
        placed = self.spots({**self.slip.bets, circle: amount})
        refusal = limits.spot_refusal(self.view, spot) or limits.total_refusal(self.view, placed)
        return Offer({circle: amount}, refusal)
