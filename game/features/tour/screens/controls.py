"""The table in a match."""

from collections.abc import Iterator

from game.features.contests.screens import standings
from game.features.contests.screens.controls import ContestControls
from game.features.history.figures import percent_right
from game.features.tour.match import Match
from game.features.tour.screens.lesson_offer import lesson_offer
from game.features.tour.screens.match_result import MatchResult
from game.features.tour.screens.tour import TourScreen
from game.window.screens.add_on import TableAtHand
from game.window.table import layout
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Element, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at
from game.window.ui.screen import Screen

_OFFER = Box.around(layout.DOCK.centre, 340, 52)
_BESIDE_SIDE_BETS = _OFFER._replace(left=332, width=218)


class MatchControls(ContestControls):
    """A match shows the share of right moves against its goal, and offers its lesson."""

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        assert isinstance(self.play.contest, Match)
        self._match = self.play.contest

    def about(self) -> str:
        match, score = self._match, self.play.score
        standing = f"goal {match.goal}% right"
        if score.decisions:
            standing = (
                f"{percent_right(score.right_moves, score.decisions)}% right, goal {match.goal}%"
            )
        return f"Round {self.play.round_number} of {match.rounds}  ·  {standing}"

    def introduction(self) -> Iterator[Element]:
        match = self._match
        how = f"{match.rounds} rounds, {standings.bet_in_words(match)}."
        how += " The first cards are set, and the same for every seat." if match.pools else ""
        goal = (
            f"Aim to get {match.goal}% of your moves right. One made with a hint counts as wrong."
        )
        yield standings.introduction(
            match,
            Text("invitation.how", how, align=CENTRE, height=32),
            Text("invitation.goal", goal, align=CENTRE, height=30),
        )
        if match.lesson and match.rules.side_bets:
            yield at(_BESIDE_SIDE_BETS, lesson_offer(self.shell, match)._replace(icon=""))
        elif match.lesson:
            yield at(_OFFER, lesson_offer(self.shell, match))

    def result(self) -> Screen:
        return MatchResult(self.shell, self._match, self.session.game.id, TourScreen)
