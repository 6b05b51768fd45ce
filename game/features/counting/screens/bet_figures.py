"""The figures behind the coach's word on a bet that was off the plan."""

from game.analysis.edge_text import edge_text
from game.features.coach.keys import FIGURES_KEY
from game.features.counting.bet_checks import BetCheck, activity_of
from game.features.counting.betting_plan import BettingPlan
from game.features.counting.plan_text import as_a_habit
from game.features.counting.simulation import Job, Simulations
from game.features.counting.trips import Trip
from game.model.money import Cents, signed_dollars
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.charts import Bar, bars
from game.window.ui.elements import Element, Text
from game.window.ui.groups import column, note, paragraph, space
from game.window.ui.surfaces import rule


class BetFigures(Dialog):
    """What both bets were worth in this round, and what making this one a habit would do."""

    title = "Your bet and your plan"
    key = FIGURES_KEY

    def __init__(self, shell: Shell, check: BetCheck, house_edge: float) -> None:
        super().__init__(shell)
        self._check, self._house_edge = check, house_edge
        job = Job(shell.session.view.rules, check.note.method)
        self._simulation = shell.session.service(Simulations).start(job)
        self._shown = self._habit()
        self._is_final = False

    def _habit(self) -> str:
        check, tallies = self._check, self._simulation.tallies
        plan = BettingPlan.saved_in(self.lobby)
        count = check.note.before_the_deal
        if check.has_left:
            return "Any later rounds from that shoe were likely to be good too."
        if plan is None or plan.ramp.bet_at(count) != check.planned or self._simulation.has_stopped:
            return ""
        if tallies is None:
            return (
                f"Working out what this bet would do to your plan… {self._simulation.progress:.0%}"
            )
        trip = Trip(len(self.shell.session.seats.seating.seats))
        return as_a_habit(tallies, plan, count, check.bet, trip)

    def advance(self, seconds: float) -> bool:
        if self._is_final:
            return False
        self._is_final = not self._simulation.is_running
        before, self._shown = self._shown, self._habit()
        return before != self._shown

    def describe(self) -> Element:
        check, edge = self._check, self._house_edge

        def bar(name: str, words: str, bet: Cents) -> Bar:
            value = round(-bet * edge)
            return Bar(f"value.{name}", words, value, signed_dollars(value))

        values = (
            bar("plan", f"Plan: {activity_of(check.planned).lower()}", check.planned),
            bar("made", f"You: {check.made.lower()}", check.bet),
        )
        whose = "the house" if edge > 0 else "you"
        about = (
            f"At a {check.count_in_words}, the cards left gave {whose} about {edge_text(abs(edge))}"
        )
        body = column(
            Text("about", about, theme.LABEL, theme.GOLD, CENTRE, height=26),
            Text("headline", check.verdict(edge), theme.STRONG, align=CENTRE, live=True, height=44),
            paragraph("habit", self._shown, align=CENTRE, height=92),
            rule(),
            note(
                "scale",
                "What each wins or loses in that round, on average",
                align=CENTRE,
                height=44,
            ),
            bars("values", "Bets", values, 40, name_width=230),
            space(),
        )
        return self.panel((860, 490), body, self.main_close_button())
