"""Asks what a proposed ramp of bets must keep to."""

from functools import partial

from game.features.counting.planner import Planner
from game.features.counting.proposals import Terms
from game.model.money import short_dollars
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.elements import Control, Element, Look, Text
from game.window.ui.groups import OFF_ON, Subject, choices, column, note, row, space, two_lines

_SPREADS = {spread: f"1 to {spread}" for spread in (4, 6, 8, 12, 16, 20)}
_RISKS = {risk: f"{risk:.0%}" for risk in (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)}


class ProposalQuestion(Dialog):
    title = "Propose my bets"

    def __init__(self, shell: Shell, planner: Planner) -> None:
        super().__init__(shell)
        self._planner = planner
        self._spread, self._risk, self._may_sit_out = planner.terms

    def describe(self) -> Element:
        spread, risk = Subject("spread", "Spread"), Subject("risk", "Risk of ruin")
        sit_out = Subject("sit-out", "Sit out the poor counts")
        how = "This needs other players, whose rounds you watch"
        bankroll = short_dollars(self._planner.plan.bankroll)
        body = column(
            two_lines(
                Text(spread.id, spread.words, theme.LABEL),
                note("spread.note", "How many times your smallest bet the largest may be"),
            ),
            choices(spread, _SPREADS, self._spread, partial(setattr, self, "_spread"), height=46),
            space(8),
            two_lines(
                Text(risk.id, risk.words, theme.LABEL),
                note("risk.note", f"The chance that you accept of ever losing all {bankroll}"),
            ),
            choices(risk, _RISKS, self._risk, partial(setattr, self, "_risk"), height=46),
            space(8),
            row(
                two_lines(Text(sit_out.id, sit_out.words, theme.LABEL), note("sit-out.note", how)),
                choices(
                    sit_out,
                    OFF_ON,
                    self._may_sit_out,
                    partial(setattr, self, "_may_sit_out"),
                    width=200,
                    height=46,
                ),
                height=54,
            ),
            gap=8,
        )
        propose = Control("propose", "Replace my bets", self._propose, "Enter", Look.PRIMARY)
        return self.panel((760, 540), body, row(self.close_button("Cancel"), propose, gap=16))

    def _propose(self) -> None:
        self._planner.ask_for_proposal(Terms(self._spread, self._risk, self._may_sit_out))
        self.shell.close()
