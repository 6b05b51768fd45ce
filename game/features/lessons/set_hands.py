"""One of a lesson's set hands, played through the model. A wrong move is explained, not made."""

from game.analysis.analyst import Analyst
from game.analysis.questions import advise
from game.features.coach import remarks
from game.features.coach.remarks import Remark
from game.features.lessons.parts import ShoeAtACount
from game.features.lessons.records import SetHand
from game.model import Move
from game.model.events import Events
from game.model.table import DealersTable
from game.model.view import View
from game.odds.departures import Strategy
from game.odds.position import Position
from game.play.moves import play_move


class SetHandPlay:
    """A hand that names a count is dealt from the shoe that `shoe_at_a_count` makes for it."""

    def __init__(
        self, hand: SetHand, analyst: Analyst, shoe_at_a_count: ShoeAtACount | None = None
    ) -> None:
        scenario = hand.played.scenario
        self._hand = hand
        self._analyst = analyst
        self.strategy: Strategy | None = None
        if shoe_at_a_count and hand.true_count is not None:
            shoe, self.strategy = shoe_at_a_count(hand)
            self._table = DealersTable(scenario.rules, None, ())
            self._table.resume(self._table.round._replace(shoe=shoe))
        else:
            self._table = DealersTable(scenario.rules, None, hand.played.cards)
        self._made = 0  # moves
        self.refused: Move | None = None  # the last try at this decision
        self.deal: Events = self._table.deal(scenario.spots)

    @property
    def view(self) -> View:
        return self._table.view

    def play(self, move: Move) -> Events:
        """Make the move if it is the lesson's. Any other is noted as `refused`."""
        if move is not self._hand.played.moves[self._made]:
            self.refused = move
            return ()
        self._made, self.refused = self._made + 1, None
        return play_move(self._table, move)

    def remark(self) -> Remark | None:
        """Why the move that was tried is not the best. The advice is sent for in any case."""
        view = self.view
        if not view.is_open:
            return None
        advice = self._analyst.ask(advise, Position.of(view), self.strategy, urgent=True)
        if not (advice and self.refused):
            return None
        return remarks.instead_of(advice, self.refused, view.bet)

    def lesson_line(self) -> str:
        """What the lesson says at this point of the hand."""
        if not self.view.is_open:
            return self._hand.afterword
        return "Look at your hand again. What now?" if self._made else self._hand.prompt
