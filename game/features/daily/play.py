"""A day's deal while it is being played."""

from game.analysis.analyst import NoAnswer
from game.features.daily.days import HANDS, DaysDeal, practice_shoe
from game.features.daily.points import FOR_A_RIGHT_HAND
from game.features.daily.records import Result
from game.features.daily.results import Results, judge
from game.model.shoe import Shoe
from game.model.spots import Spots, alone
from game.play.mode import Aid, Mode
from game.play.seating import Seating
from game.play.seats import Seats
from game.play.session import Session
from game.store.records import DealtRound


class DayPlay(Mode):
    """Ten hands at a fixed bet, without help. `so_far` judges those that have been shown."""

    bet_refusal = "The bet is fixed here, so that only your moves count"
    seats_refusal = "The seats are fixed here"

    def __init__(self, session: Session) -> None:
        deal = session.lobby.venue_as(DaysDeal)
        assert deal is not None
        super().__init__(session.game, Seats(session.game, Seating()), session.analyst)
        self.deal = deal
        self.so_far = Result(self.game.id, deal.key, 0, 0, 0, "")
        self._session = session
        self._read = 0  # hands
        self._unjudged: tuple[DealtRound, ...] = ()

    @property
    def aid(self) -> Aid:
        return Aid(
            hint_refusal="A day’s deal has no hints",
            chart_refusal="A day’s deal is played without help. The chart is back after this hand.",
        )

    def next_spots(self) -> Spots:
        return alone(self.deal.rules.min_bet)

    def next_shoe(self) -> Shoe:
        if self._session.lobby.is_practice:
            return practice_shoe(self.game.tally.rounds, self.game.source)
        return self.deal.shoe(self.game.tally.rounds)

    @property
    def points(self) -> int:
        """The score so far. The result adds the points for small mistakes."""
        return FOR_A_RIGHT_HAND * self.so_far.marks.count("+")

    def work(self) -> bool:
        game = self.game
        if self._read != game.tally.rounds and (self._session.is_shown or game.view.is_open):
            self._read = game.tally.rounds
            self._unjudged = self._session.service(Results).records.rounds_of(game.id)
        if not self._unjudged:
            return False
        result = self._analyst.ask(judge, game.id, self.deal.key, self._unjudged, urgent=True)
        if result is NoAnswer.PENDING:
            return False
        self.so_far, self._unjudged = result or self.so_far, ()
        return True

    def hint_between_rounds(self) -> str:
        """What the last hand scored. The coach speaks instead, if it has something to say."""
        marks = self.so_far.marks
        if not marks or len(marks) != self.game.tally.rounds:
            return ""
        if marks[-1] == "+":
            return f"You played that hand right: {FOR_A_RIGHT_HAND} points."
        return "Another move was better on average, so that hand does not score in full."

    @property
    def hand_number(self) -> int:
        """The number of the hand on the table, or of the first before it is dealt."""
        return max(self.game.tally.rounds + int(self.game.view.is_open), 1)

    @property
    def is_finished(self) -> bool:
        """Whether all its hands have been played."""
        return self.game.tally.rounds >= HANDS

    @property
    def is_over(self) -> bool:
        return self.is_finished or super().is_over

    @property
    def starts_again_on_entry(self) -> bool:
        return self.is_over

    @property
    def restart_refusal(self) -> str | None:
        """The first try is the one that counts, so it cannot be thrown away."""
        return None if self.is_finished else "Finish this deal before you play it again"

    @property
    def restart_warning(self) -> str:
        return "It starts again from the first hand. Your history and your points are kept."
