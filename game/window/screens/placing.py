"""The table between rounds: turns input into bets, and shows them."""

from collections.abc import Callable, Iterator

from game.model.money import Cents, dollars
from game.model.spots import Circle
from game.play.bet_slip import Bets
from game.play.rooms import Room
from game.play.session import Session
from game.training.analyst import NoAnswer
from game.window.table import layout
from game.window.table.bet_bar import BetActions, bet_bar, invitation, lone_circle
from game.window.table.director import Director
from game.window.table.empty_seats import NEXT_KEY, OPEN_KEY, circle_at, empty_seats
from game.window.ui.elements import Element, Group
from game.window.ui.geometry import Box, Point
from game.window.ui.groups import stack
from game.window.ui.memo import Memo


class Placing:
    def __init__(self, session: Session, director: Director, deal: Callable[[], None]) -> None:
        self._session = session
        self._director = director
        self._scene = director.scene
        self._memo = Memo()
        self._on_the_bar = BetActions(
            self._add_chip, self._drop_chip, self._drop_mark, self._take_back, self._place, deal
        )

    def describe(self, room: Room) -> Group:
        session, scene = self._session, self._scene
        slip, edges = session.slip, session.next_side_edges()
        bets = slip, slip.circle, slip.piles, slip.can_undo, session.seats.seating
        key = session.view, bets, edges, room, scene.seats, scene.last_bets, bool(scene.hands)
        return self._memo.of(key, lambda: stack(*self._parts(room, edges)))

    def _parts(self, room: Room, edges: dict[str, float | NoAnswer]) -> Iterator[Element]:
        betting, scene = self._session.betting, self._scene
        yield from bet_bar(betting, self._on_the_bar)
        if not scene.hands:
            yield invitation()
        if scene.is_plain:
            yield from lone_circle(betting, self._on_the_bar, scene.last_bets.get(Circle(), 0))
        else:
            from game.window.table import circles  # the plain table never loads it

            actions = circles.CircleActions(self._press, self._choose, self._take_away)
            yield from circles.taken_seats(betting, scene, room, actions, edges)
        yield from empty_seats(betting, scene, room, self._choose)

    def in_words(self) -> Iterator[str]:
        betting = self._session.betting
        if len(betting.circles) > 1:
            from game.window.table.circles import in_words

            yield from in_words(betting)
        deal = betting.deal
        yield (
            "Type a bet, then press Enter"
            if deal.refusal
            else f"Enter deals for {dollars(deal.amount)}"
        )

    def follow_the_session(self) -> None:
        """Put the seats and the bets on the felt as they now stand."""
        scene, betting = self._scene, self._session.betting
        if scene.seats != betting.seating.seats:
            self._director.seat(betting.seating.seats)
        if not betting.slip.is_empty:  # or they would look like part of the new bet
            self._director.chips.collect_winnings()
        is_paying = scene.loose_piles and (len(scene.hands) > 1 or not scene.is_plain)
        is_paying = is_paying and scene.settled and not betting.slip.can_undo  # across the circles
        is_refused = scene.is_plain and betting.deal.refusal
        scene.waiting = betting.on_the_felt
        scene.last_bets = {} if is_paying or is_refused else betting.repeated

    def answer(self, key: str) -> None:
        """Take a key that no control on show has."""
        session, seating = self._session, self._session.seats.seating
        if key == OPEN_KEY and (refusal := seating.spot_refusal):
            session.notice.text = refusal
        elif key == OPEN_KEY:
            self._choose(Circle(seating.empty[0]))
        elif key == NEXT_KEY:
            session.notice.text = f"You have only one circle. {OPEN_KEY} opens another spot"

    def _choose(self, circle: Circle) -> None:
        self._session.seats.choose(circle)
        self.follow_the_session()

    def _press(self, circle: Circle) -> None:
        """In a circle that is chosen already, the last bet is placed again for chips to add to."""
        last = self._session.betting.repeated.get(circle)
        if last and circle == self._session.slip.circle:
            self._place({circle: last})
        self._choose(circle)

    def _take_away(self, circle: Circle) -> None:
        session = self._session
        self._choose(circle)
        if chips := session.betting.on_the_felt.get(circle):
            self._take_back(chips[-1])
        else:
            session.seats.empty(circle)

    def _add_chip(self, chip: Cents, origin: Point) -> None:
        session = self._session
        if refusal := session.betting.chip(chip).refusal:
            session.notice.text = refusal
        else:
            self._director.chips.toss(chip, origin, session.slip.circle)
            session.slip.add(chip)

    def _drop_mark(self, point: Point) -> Box:
        return self._scene.circle_box(circle_at(self._session.betting, self._scene, point))

    def _drop_chip(self, chip: Cents, point: Point) -> None:
        betting = self._session.betting
        circle = circle_at(betting, self._scene, point)
        if circle not in betting.circles and (refusal := betting.seating.spot_refusal):
            self._session.notice.text = refusal
        else:
            self._choose(circle)
            self._add_chip(chip, point)

    def _take_back(self, chip: Cents) -> None:
        session = self._session
        if refusal := session.betting.take_back_refusal(chip):
            session.notice.text = refusal
        else:
            self._director.chips.take_back(chip, session.slip.circle)
            session.slip.take_back(chip)

    def _place(self, bets: Bets) -> None:
        slip = self._session.slip
        for circle, amount in bets.items():
            if (more := amount - slip.bets.get(circle, 0)) > 0:
                self._director.chips.toss(more, layout.PLAYER_CHIPS, circle)
        slip.place(bets)
        if not any(bets.values()):  # after Clear, a main bet must come first
            slip.choose(Circle(slip.circle.place))
