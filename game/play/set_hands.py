"""One of a lesson's set hands, played through the model. A wrong move is explained, not made."""

from random import Random

from game.counting.methods import Method, Plays
from game.counting.systems import HI_LO
from game.model import Move
from game.model.events import Events
from game.model.round import first_cards
from game.model.table import DealersTable
from game.model.view import View
from game.odds.position import Position
from game.play.moves import play_move
from game.training import coach
from game.training.analyst import Analyst
from game.training.coach import Remark
from game.training.counted_shoes import shoe_at
from game.training.lessons.records import SetHand
from game.training.questions import advise


class SetHandPlay:
    def __init__(self, hand: SetHand, analyst: Analyst) -> None:
        scenario = hand.played.scenario
        self._hand = hand
        self._analyst = analyst
        cards = hand.played.cards
        self._table = DealersTable(scenario.rules, None, cards if hand.true_count is None else ())
        self.method = None if hand.true_count is None else Method(HI_LO.key, Plays.TOP)
        if hand.true_count is not None:
            shown = first_cards(cards, 0, 1)
            shoe = shoe_at(
                scenario.rules, HI_LO, hand.true_count, cards, shown, Random(hand.true_count)
            )
            self._table.resume(self._table.round._replace(shoe=shoe))
        self._made = 0  # moves
        self.refused: Move | None = None  # the last try at this decision
        self.deal: Events = self._table.deal(scenario.spots)

    @property
    def view(self) -> View:
        return self._table.view

    def play(self, move: Move) -> Events:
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
        advice = self._analyst.ask(advise, Position.of(view), self.method, urgent=True)
        if not (advice and self.refused):
            return None
        return coach.instead_of(advice, self.refused, view.bet)

    def lesson_line(self) -> str:
        if not self.view.is_open:
            return self._hand.afterword
        return "Look at your hand again. What now?" if self._made else self._hand.prompt
