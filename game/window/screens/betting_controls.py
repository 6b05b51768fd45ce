"""Free play between rounds: turns input into bets, and shows them."""

from collections.abc import Iterator

from game.deferred import deferred_imports
from game.model.money import Cents, dollars
from game.model.spots import Circle
from game.play.bet_slip import TYPING_KEYS, Bets
from game.play.rooms import Room
from game.play.side_edges import SideEdges, next_side_edges
from game.text.rules import limits_line
from game.window.screens.add_on import ModeControls, TableAtHand
from game.window.table import layout
from game.window.table.bet_bar import BetActions, bet_bar, invitation, lone_circle
from game.window.table.empty_seats import NEXT_KEY, OPEN_KEY, circle_at, empty_seats
from game.window.ui.elements import Element, Group
from game.window.ui.geometry import Box, Point
from game.window.ui.groups import stack
from game.window.ui.memo import Memo

with deferred_imports():  # the plain table has only one circle
    from game.window.table import circles


_ROOMY_TITLE = 18  # characters; a longer name leaves no room for the limits


class BettingControls(ModeControls):
    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        self._director = table.director
        self._scene = table.director.scene
        self._bar, self._felt = Memo(), Memo()
        self._on_the_bar = BetActions(
            self._add_chip,
            self._drop_chip,
            self._drop_mark,
            self._take_back,
            self._place,
            table.deal,
        )

    def about(self) -> str:
        is_roomy = len(self.shell.lobby.title) <= _ROOMY_TITLE
        return limits_line(self.session.view.rules) if is_roomy else ""

    def fixtures(self) -> Iterator[Group]:
        yield from super().fixtures()
        if self._scene.side_bets and not self._scene.is_betting:
            edges = next_side_edges(self.session, of_a_full_shoe=True)
            yield from circles.side_bets_in_play(self._scene, edges)

    def takes_key(self, key: str) -> bool:
        if key in TYPING_KEYS:
            self._director.motion.finish()
            self.session.type_bet(key)
        return key in TYPING_KEYS

    def spoken_hint(self) -> str | None:
        is_new = self._scene.is_plain and not self.session.game.tally.rounds
        return "Type a bet, then press Enter. It is only play money." if is_new else None

    def between_rounds(self) -> Group:
        session, scene = self.session, self._scene
        room, chip_set = self.shell.with_its_felt(self.shell.lobby.room), scene.chip_set
        slip, edges = session.seats.slip, next_side_edges(session)
        bets = session.view, slip, slip.circle, slip.piles, slip.can_undo, session.seats.seating
        last_bet = scene.last_bets.get(Circle(), 0) if scene.is_plain else 0
        on_the_felt = bets, edges, room, scene.seats, last_bet, bool(scene.hands)
        return stack(
            self._bar.of(
                (bets, chip_set),
                lambda: stack(*bet_bar(session.betting, self._on_the_bar, chip_set)),
            ),
            self._felt.of(on_the_felt, lambda: stack(*self._on_the_felt(room, edges, last_bet))),
        )

    def _on_the_felt(self, room: Room, edges: SideEdges, last_bet: Cents) -> Iterator[Element]:
        betting, scene = self.session.betting, self._scene
        if not scene.hands:
            yield invitation()
        if scene.is_plain:
            yield from lone_circle(betting, self._on_the_bar, last_bet)
        else:
            actions = circles.CircleActions(self._press, self._choose, self._take_away)
            yield from circles.taken_seats(betting, scene, room, actions, edges)
        yield from empty_seats(betting, scene, room, self._choose)

    def how_to_go_on(self) -> Iterator[str]:
        betting = self.session.betting
        if len(betting.circles) > 1:
            yield from circles.in_words(betting)
        deal = betting.deal
        yield (
            "Type a bet, then press Enter"
            if deal.refusal
            else f"Enter deals for {dollars(deal.amount)}"
        )

    def follow_the_session(self) -> None:
        scene = self._scene
        scene.is_betting = self.session.bet_refusal is None
        if not scene.is_betting:
            return
        betting = self.session.betting
        if scene.hands and scene.seats == betting.seating.computers:
            scene.seats = betting.seating.seats  # the cards of a round that was sat out stay
        elif scene.seats != betting.seating.seats:
            self._director.seat(betting.seating.seats)
        if not betting.slip.is_empty:  # or they would look like part of the new bet
            self._director.chips.collect_winnings()
        is_paying = scene.loose_piles and (len(scene.hands) > 1 or not scene.is_plain)
        is_paying = is_paying and scene.settled and not betting.slip.can_undo  # across the circles
        is_refused = scene.is_plain and betting.deal.refusal
        scene.waiting = betting.on_the_felt
        scene.last_bets = {} if is_paying or is_refused else betting.repeated

    def unanswered(self, key: str) -> None:
        if not self._scene.is_betting:
            return
        session, seating = self.session, self.session.seats.seating
        if key == OPEN_KEY and seating.spot_refusal:
            session.notice.text = seating.spot_refusal
        elif key == OPEN_KEY:
            self._choose(Circle(seating.empty[0]))
        elif key == NEXT_KEY:
            session.notice.text = f"You have only one circle. {OPEN_KEY} opens another spot"

    def _choose(self, circle: Circle) -> None:
        self.session.seats.choose(circle)
        self.follow_the_session()

    def _press(self, circle: Circle) -> None:
        """In a circle that is chosen already, the last bet is placed again for chips to add to."""
        last = self.session.betting.repeated.get(circle)
        if last and circle == self.session.seats.slip.circle:
            self._place({circle: last})
        self._choose(circle)

    def _take_away(self, circle: Circle) -> None:
        session = self.session
        self._choose(circle)
        chips = session.betting.on_the_felt.get(circle)
        if chips:
            self._take_back(chips[-1])
        else:
            session.seats.empty(circle)

    def _add_chip(self, chip: Cents, origin: Point) -> None:
        session = self.session
        refusal = session.betting.chip(chip).refusal
        if refusal:
            session.notice.text = refusal
        else:
            self._director.chips.toss(chip, origin, session.seats.slip.circle)
            session.seats.slip.add(chip)

    def _drop_mark(self, point: Point) -> Box:
        return self._scene.circle_box(circle_at(self.session.betting, self._scene, point))

    def _drop_chip(self, chip: Cents, point: Point) -> None:
        betting = self.session.betting
        circle = circle_at(betting, self._scene, point)
        if circle not in betting.circles and betting.seating.spot_refusal:
            self.session.notice.text = betting.seating.spot_refusal
        else:
            self._choose(circle)
            self._add_chip(chip, point)

    def _take_back(self, chip: Cents) -> None:
        session = self.session
        refusal = session.betting.take_back_refusal(chip)
        if refusal:
            session.notice.text = refusal
        else:
            self._director.chips.take_back(chip, session.seats.slip.circle)
            session.seats.slip.take_back(chip)

    def _place(self, bets: Bets) -> None:
        slip = self.session.seats.slip
        for circle, amount in bets.items():
            more = amount - slip.bets.get(circle, 0)
            if more > 0:
                self._director.chips.toss(more, layout.PLAYER_CHIPS, circle)
        slip.place(bets)
        if not any(bets.values()):  # after Clear, a main bet must come first
            slip.choose(Circle(slip.circle.place))
