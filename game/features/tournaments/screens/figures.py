"""The coach's line in a tournament, and the chances that it opens to."""

from functools import partial

from game.features.coach.keys import FIGURES_KEY
from game.features.coach.remarks import situation_in_words
from game.features.coach.screens.coach_line import coach_line
from game.features.tournaments import counsel
from game.features.tournaments.chances import Aim, BetOdds, BetOption, MoveOdds, aim_of
from game.features.tournaments.counsel import Counsel
from game.model import Move
from game.model.money import short_dollars
from game.window.screens.add_on import Aside
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.charts import progress
from game.window.ui.elements import FILL, Element, Frame, Group, Text
from game.window.ui.groups import column, inset, listing, note, paragraph, row
from game.window.ui.surfaces import rule

_LINE = 42  # its height
_AIMS = {
    Aim.BOTH: "safe if all win, or all lose",
    Aim.LOW: "the low: safe if all lose",
    Aim.HIGH: "the high: safe if all win",
    Aim.SWING: "needs a better hand than the others",
    Aim.MORE: "winning it may not be enough",
}


def counsel_line(shell: Shell, said: Counsel | None) -> Aside | None:
    if said is None:
        return None
    return coach_line(
        said.lead, said.reason, shell.opener(Chances, said.odds) if said.odds else None
    )


class Chances(Dialog):
    """The chance of each range of bets, or of each move."""

    key = FIGURES_KEY

    def __init__(self, shell: Shell, odds: BetOdds | MoveOdds) -> None:
        super().__init__(shell)
        self._odds = odds
        must_win = odds.turn.must_win if isinstance(odds, BetOdds) else odds.must_win
        self.title = f"Your chance {counsel.goal(must_win)}"

    def describe(self) -> Element:
        odds = self._odds
        if isinstance(odds, BetOdds):
            lines = list(map(partial(_range, odds), range(len(odds.ranges)), odds.ranges))
            reason = counsel.reason_for(odds.turn, aim_of(odds.best))
            best = f"Bet {short_dollars(odds.best.amount)}: {reason}"
        else:
            lines = [
                _move(odds, move) for move, _ in sorted(odds.chances, key=lambda each: -each[1])
            ]
            hand = situation_in_words(odds.position).capitalize()
            best = f"{hand}: {counsel.move_name(odds, odds.best).lower()}"
        words = f"{counsel.assumptions(odds)} A gap of a point or two means nothing."
        body = column(
            Text("headline", best, theme.STRONG, align=CENTRE, live=True, height=44),
            rule(),
            listing("chances", "Chances", lines),
            rule(),
            paragraph("assumptions", words, theme.NOTE, align=CENTRE, height=FILL),
            gap=6,
        )
        return self.panel((980, 352 + _LINE * len(lines)), body, self.main_close_button())


def _range(odds: BetOdds, number: int, run: list[BetOption]) -> Group:
    amounts, chances = counsel.range_in_words(run)
    best = max(option.chance for option in run)
    aim = _AIMS[aim_of(run[0])] if odds.differ_in_aim else ""
    return _line(f"range.{number}", amounts, aim, best, chances, is_best=odds.best in run)


def _move(odds: MoveOdds, move: Move) -> Group:
    name, chance = counsel.move_name(odds, move), odds.chance(move)
    why = "the chart’s move" if move is odds.chart_move else ""
    return _line(
        f"move.{move}", name, why, chance, counsel.percent(chance), is_best=move is odds.best
    )


def _line(
    line_id: str, name: str, why: str, chance: float, written: str, *, is_best: bool
) -> Group:
    return row(
        Text(f"{line_id}.name", name, theme.LABEL, width=170),
        note(f"{line_id}.why", why, width=310),
        progress(chance)._replace(height=14),
        Text(line_id, written, theme.TOTAL, align=RIGHT, width=200),
        gap=10,
        padding=inset(12),
        frame=Frame((247, 222, 152), theme.BRASS, line=1) if is_best else None,
        height=_LINE,
        id=f"{line_id}.line",
        spoken=f"{name}: {written}. {why}",
    )
