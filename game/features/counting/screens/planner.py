"""The betting planner: a ramp of bets, and what it earns and risks."""

from functools import partial

from game.analysis.analyst import NoAnswer
from game.features.counting import plan_text
from game.features.counting.count_text import plays_in_words
from game.features.counting.outlook import Outlook
from game.features.counting.plan_text import PlanFigure
from game.features.counting.planner import Planner
from game.features.counting.screens.plan_graphs import counts_graph, fan_graph
from game.features.counting.screens.ramp_editor import ramp_editor
from game.features.counting.trips import ROUNDS_BY_SEATS
from game.window.screens.base import GAP, Sheet
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.charts import progress
from game.window.ui.elements import FILL, FIT, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    Subject,
    choices,
    column,
    heading,
    listing,
    note,
    paragraph,
    row,
    space,
)
from game.window.ui.surfaces import paper, rule

_HOURS = {hours: f"{hours:,}" for hours in (4, 10, 40, 100, 1000)}
_SEATS = {seats: str(seats) for seats in ROUNDS_BY_SEATS}
_MEANING = theme.NOTE._replace(size=17)


class PlannerSheet(Sheet):
    title = "Betting plan"
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.planner = Planner(shell.session)
        self._shown: object = None

    def advance(self, seconds: float) -> bool:
        simulation = self.planner.simulation
        state = f"{simulation.progress:.0%}", simulation.has_stopped, simulation.tallies is None
        has_moved, self._shown = state != self._shown, state
        return self.planner.take_proposal() or has_moved

    def describe(self) -> Element:
        planner = self.planner
        plays = plays_in_words(planner.method.plays, planner.method.edits)
        about = f"{planner.system.name} with {plays}  ·  {self.lobby.title}"
        editor = self.cloth(*ramp_editor(self.shell, planner), padding=(26, 24, 24, 24), width=410)
        name = Text("table", about, theme.LABEL, theme.TEXT_SOFT, RIGHT, width=720)
        return self.sheet(row(editor, self._result(), gap=GAP), name)

    def _result(self) -> Group:
        planner, tallies = self.planner, self.planner.simulation.tallies
        if tallies is None:
            return self._simulating()
        if planner.wants_proposal:
            return paper(note("waiting", NoAnswer.PENDING.value, align=CENTRE), justify=CENTRE)
        refusal = planner.plan.ramp.refusal(planner.rules)
        if refusal:
            words = f"These bets cannot be played here: {refusal}."
            line = paragraph(
                "refusal", words, theme.HEADING, colour=theme.WARNING, align=CENTRE, live=True
            )
            return paper(line, justify=CENTRE)
        outlook = Outlook.of(tallies, planner.plan.ramp, planner.plan.bankroll)
        trip, colour = planner.trip, theme.WIN if plan_text.is_sound(outlook) else theme.LOSS
        headline, figures = plan_text.headline(outlook, trip), plan_text.figures(outlook, trip)
        if trip.is_alone and 0 in planner.plan.ramp.bets:
            headline = "To sit out you need other players: choose 2 or more seats."
            colour = theme.WARNING
        return paper(
            Text("headline", headline, theme.STRONG, colour, live=True, height=36),
            listing("figures", "The plan’s figures", map(_figure, figures)),
            space(4),
            self._trip(),
            space(8),
            rule(),
            space(6),
            row(counts_graph(tallies, planner.system), self._fan(outlook), gap=20, height=FILL),
            padding=(24, 12, 24, 10),
        )

    def _trip(self) -> Group:
        def choice(subject: Subject, labels: dict[int, str], width: float) -> Group:
            chosen = getattr(self.planner, subject.id)
            choose = partial(setattr, self.planner, subject.id)
            name = Text(f"{subject.id}.name", subject.words, theme.CAPTION, width=FIT)
            return row(
                name, choices(subject, labels, chosen, choose, height=34), gap=10, width=width
            )

        return row(
            choice(Subject("seats", "Seats in play"), _SEATS, 334),
            space(),
            choice(Subject("hours", "Hours"), _HOURS, 390),
            height=34,
        )

    def _fan(self, outlook: Outlook) -> Group:
        hours, pace = self.planner.hours, self.planner.trip.rounds_an_hour
        behind = plan_text.risk_in_words(1 - outlook.chance_above(outlook.bankroll, hours * pace))
        words = (
            "The line is the middle player. Half end in the dark band, and 9 in 10 in the light. "
            f"After {hours:,} hours, {behind} are behind or broke."
        )
        return column(
            Text("fan.name", "Your bankroll", theme.CAPTION, height=26),
            fan_graph(outlook, hours, pace)._replace(height=FILL),
            paragraph("fan.note", words, _MEANING, colour=theme.TEXT_SOFT, height=68),
        )

    def _simulating(self) -> Group:
        planner, simulation = self.planner, self.planner.simulation
        title = f"Playing {simulation.job.rounds:,} rounds at this table"
        words = "This is done once and kept. After that, any change to your bets answers at once."
        button = Control("cancel", "Cancel", simulation.cancel, "C")
        if simulation.has_stopped:
            title = "The simulation has stopped"
            words = "You cancelled it, so there are no figures yet."
            if simulation.failure:
                words = f"There are no figures, since its processes stopped: {simulation.failure}"
            button = Control("simulate", "Start again", planner.simulate, "Enter", Look.PRIMARY)
        return paper(
            heading("simulating", title, theme.TITLE, align=CENTRE, live=True, height=80),
            progress(simulation.progress)._replace(height=12),
            Text("progress", f"{simulation.progress:.0%}", theme.FIGURE, align=CENTRE, height=70),
            paragraph("simulating.note", words, align=CENTRE, live=True, height=90),
            button._replace(width=260),
            justify=CENTRE,
            padding=(60, 20, 60, 20),
        )


def _figure(figure: PlanFigure) -> Group:
    name = f"figure.{figure.id}"
    return row(
        Text(f"{name}.name", figure.name, theme.CAPTION, theme.TEXT_SOFT, width=156),
        Text(name, figure.value, theme.LABEL, width=166),
        Text(f"{name}.meaning", figure.meaning, _MEANING),
        gap=8,
        height=27,
        id=f"{name}.line",
        spoken=f"{figure.name}: {figure.value}. {figure.meaning}",
    )
