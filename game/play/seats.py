"""The seating at a sitting, kept in step with the bets that are being placed."""

from collections.abc import Callable, Mapping

from game.model.spots import Circle, players, seats_of
from game.play.bet_slip import BetSlip
from game.play.betting import Betting
from game.play.game import Game
from game.play.seating import Seating


class Seats:
    """The seating and the bet slip of the game in play. Change them only between rounds."""

    def __init__(
        self, game: Game, seating: Seating, keep: Callable[[Seating], None] = lambda seating: None
    ) -> None:
        """`keep` is given each new seating, to remember it."""
        self._game = game
        self._keep = keep
        self.seating = seating
        self._last_staked = game.last_staked()
        if game.view.is_open and players(game.view.spots):
            self.seating = Seating(seats_of(game.view.spots))
        self.slip = BetSlip(Circle(self.seating.own[0].place))
        self._saved_bets = {
            at: bet for at, bet in game.placed_bets.items() if at in self.betting.circles
        }
        self.slip.place(self._saved_bets)

    @property
    def betting(self) -> Betting:
        return Betting(self.slip, self._game.view, self.seating, self._last_staked)

    def change(self, seating: Seating, moved: Mapping[int, int] | None = None) -> None:
        """Change the seating. Bets follow a spot that has `moved`, and go with one that closes."""
        self.seating = seating
        self._keep(seating)
        own = [seat.place for seat in seating.own]

        def follow(circle: Circle) -> Circle:
            return circle._replace(place=(moved or {}).get(circle.place, circle.place))

        bets = {follow(at): bet for at, bet in self.slip.bets.items() if follow(at).place in own}
        chosen = follow(self.slip.circle)
        if bets != self.slip.bets or chosen != self.slip.circle or chosen.place not in own:
            self.slip = BetSlip(chosen if chosen.place in own else Circle(own[0]), bets)

    def move_to(self, place: int) -> None:
        """Move the nearest of the player's spots here. Whoever sat here takes its seat."""
        origin = self.seating.nearest_spot(place)
        self.change(self.seating.swapped(origin, place), {origin: place})

    def choose(self, circle: Circle) -> None:
        """Have the next chips go to this circle, which opens a spot if its seat is empty."""
        if self.seating.at(circle.place) is None:
            self.change(self.seating.with_spot(circle.place))
        self.slip.choose(circle)

    def empty(self, circle: Circle) -> None:
        """Take a circle's bet away. A spot that has none is closed, unless it is the only one."""
        if self.betting.deal.bets.get(circle):
            self.slip.place({circle: 0})
        elif not circle.side_bet and len(self.seating.own) > 1:
            self.change(self.seating.without(circle.place))

    def keep_bets(self) -> None:
        """Save the bets in the circles, if they have changed. Call this before they are shown."""
        if self.slip.bets != self._saved_bets:
            self._saved_bets = dict(self.slip.bets)
            self._game.place_bets(self._saved_bets)

    def start_round(self) -> None:
        """The spots that had no bet close, and the next bets start afresh.

        A round that the player sits out changes neither.
        """
        if not players(self._game.view.spots):
            return
        self._last_staked = players(self._game.view.spots)
        self.seating = Seating(seats_of(self._game.view.spots))
        self._keep(self.seating)
        self.slip, self._saved_bets = BetSlip(Circle(self.seating.own[0].place)), {}
