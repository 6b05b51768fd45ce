"""The betting planner: a ramp of bets, and what it earns and risks."""

from functools import partial

from game.analysis.analyst import NoAnswer
from game.analysis.edge_text import ROUNDS_AN_HOUR
from game.features.counting import plan_text
from game.features.counting.count_text import PLAYS_IN_WORDS
from game.features.counting.outlook import Outlook
from game.features.counting.plan_text import PlanFigure
from game.features.counting.planner import Planner
from game.features.counting.screens.plan_graphs import counts_graph, fan_graph
from game.features.counting.screens.ramp_editor import ramp_editor
from game.window.screens.base import GAP, Sheet
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.charts import progress
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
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

_HOURS = {hours: f"{hours:,}" for hours in (10, 100, 1000)}
_MEANING = theme.NOTE._replace(size=17)


class PlannerSheet(Sheet):
    title = "Betting plan"
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.planner = Planner(shell.session)
        self._hours = 100
        self._shown: object = None

    def advance(self, seconds: float) -> bool:
        simulation = self.planner.simulation
        state = f"{simulation.progress:.0%}", simulation.has_stopped, simulation.tallies is None
        has_moved, self._shown = state != self._shown, state
        return self.planner.take_proposal() or has_moved

    def describe(self) -> Element:
        planner = self.planner
        plays = PLAYS_IN_WORDS[planner.method.plays]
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
        colour = theme.WIN if plan_text.is_sound(outlook) else theme.LOSS
        return paper(
            Text(
                "headline", plan_text.headline(outlook), theme.STRONG, colour, live=True, height=40
            ),
            listing("figures", "The plan’s figures", map(_figure, plan_text.figures(outlook))),
            space(6),
            rule(),
            space(10),
            row(counts_graph(tallies, planner.system), self._fan(outlook), gap=20, height=FILL),
            padding=(24, 14, 24, 14),
        )

    def _fan(self, outlook: Outlook) -> Group:
        choose = partial(setattr, self, "_hours")
        hours = choices(Subject("hours", "Hours"), _HOURS, self._hours, choose, width=200)
        rounds = self._hours * ROUNDS_AN_HOUR
        behind = plan_text.risk_in_words(1 - outlook.chance_above(outlook.bankroll, rounds))
        words = (
            "The line is the middle player. Half end in the dark band, and 9 in 10 in the light. "
            f"After {self._hours:,} hours, {behind} are behind or broke."
        )
        return column(
            row(Text("fan.name", "Your bankroll, hours:", theme.CAPTION), hours, height=34),
            fan_graph(outlook, self._hours)._replace(height=FILL),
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
                words = (
                    f"The simulator’s processes stopped: {simulation.failure}, "
                    "so there are no figures yet."
                )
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
        height=34,
        id=f"{name}.line",
        spoken=f"{figure.name}: {figure.value}. {figure.meaning}",
    )
