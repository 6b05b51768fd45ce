"""The way to the drills."""

from functools import partial
from typing import NamedTuple

from game.analysis.analyst import NoAnswer
from game.features.coach.chart_text import ROW_KIND_NAMES
from game.features.drills.drill_set import SET_LENGTH, DrillPlan
from game.features.drills.hands import DrillKind, chart_drills, my_mistakes
from game.features.drills.parts import TrainPanel
from game.features.drills.screens.drill import DrillScreen
from game.features.drills.settings import DRILL_TIMERS, DrillSettings
from game.features.drills.table_drills import TableDrills, percent_removed
from game.model import parse_cards
from game.odds.results import Situation
from game.stepwise import Reading
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import hand_picture
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.charts import progress
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    Subject,
    choices,
    column,
    eyebrow,
    key_cap,
    note,
    paragraph,
    row,
    space,
    two_lines,
)
from game.window.ui.surfaces import paper, rule

_Costs = dict[Situation, float] | NoAnswer


class _Tile(NamedTuple):
    name: str
    cards: str  # a hand that stands for the drill
    about: str


_TILES = {
    DrillKind.HARD: _Tile(ROW_KIND_NAMES["hard"], "KS 6H", "No ace counts 11"),
    DrillKind.SOFT: _Tile(ROW_KIND_NAMES["soft"], "AH 7C", "An ace counts 11"),
    DrillKind.PAIR: _Tile(ROW_KIND_NAMES["pair"], "8S 8D", "Two cards of one value"),
    DrillKind.LONGER: _Tile("Three or more cards", "7D 4S 5H", "After you have hit"),
    DrillKind.FOUR_CARDS: _Tile("Four-card hands", "2C 4H 3S 5D", "One short of a Charlie"),
    DrillKind.TOKEN: _Tile("Token hands", "8H 9C", "After a free split"),
    DrillKind.DOUBLED: _Tile("Rescues", "6D 5S 3H", "After you have doubled"),
    DrillKind.MY_MISTAKES: _Tile("My mistakes", "QD 5C", "Made at the table"),
}
_WITHOUT_A_COST = (DrillKind.MY_MISTAKES, DrillKind.TOKEN, DrillKind.DOUBLED)  # of guessing
_TIMERS = {seconds: f"{seconds} s" if seconds else "Off" for seconds in DRILL_TIMERS}


class Train(Sheet):
    """Offers the table's drills, with how much of each is learnt, and other features' panels."""

    title = "Train"
    key = "F5"
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rules = rules = self.lobby.game.view.rules
        self._drills = dict(chart_drills(rules))
        self._table_drills = TableDrills(self.lobby, shell.analyst, rules)
        self._mistakes = Reading(my_mistakes(self.lobby.store, rules))
        self._take_in_mistakes()

    def _take_in_mistakes(self) -> None:
        self._drills[DrillKind.MY_MISTAKES] = self._mistakes.value or {}
        self._table_drills.schedule.note_missed(self._drills[DrillKind.MY_MISTAKES])

    def advance(self, seconds: float) -> bool:
        changed = self._mistakes.advance()
        if changed:
            self._take_in_mistakes()
        return changed

    def describe(self) -> Element:
        costs = self._table_drills.costs()
        kinds = [kind for kind in _TILES if kind in self._drills]
        tiles = [self._drill(number, kind, costs) for number, kind in enumerate(kinds, 1)]
        lines = (row(*tiles[at : at + 2], gap=10, height=FILL) for at in range(0, len(tiles), 2))
        drills = paper(self._standing(costs), rule(), space(0), *lines, self._timer(), gap=10)
        panels = (panel.make(self) for panel in self.shell.features.of(TrainPanel))
        return self.sheet(row(drills, *panels, gap=GAP))

    def _standing(self, costs: _Costs) -> Group:
        if isinstance(costs, NoAnswer):
            share, headline, words, refusal = 0.0, costs.value, "", costs.value
        else:
            share, refusal = self._table_drills.schedule.share_learnt(costs), None
            whole = 100 * sum(costs.values())
            headline = f"You have cut the cost of guessing by {percent_removed(share)}"
            gain = f"What you have learnt would save ${whole * share:.2f} of that."
            if not share:
                headline, gain = "Learn the best move for every hand", "Drills teach you the chart."
            words = (
                f"Someone who does not know the strategy chart loses about ${whole:.2f} more of "
                f"each $100 bet here. {gain}"
            )
        start = partial(self._start_mixed, costs)
        about = "What matters most"
        mixed = Control("drill.mixed", "Mixed drill", start, "Enter", Look.PRIMARY, refusal, about)
        return column(
            eyebrow("drills", f"Drills for this table, in sets of {SET_LENGTH}", height=28),
            Text("removed", headline, theme.FIGURE, live=True, height=46),
            progress(share)._replace(height=12),
            space(14),
            row(
                paragraph("removed.how", words, theme.NOTE),
                mixed._replace(width=270, height=76),
                gap=20,
                height=100,
            ),
        )

    def _drill(self, number: int, kind: DrillKind, costs: _Costs) -> Control:
        drill, name, tile = self._drills[kind], f"drill.{kind}", _TILES[kind]
        share, standing, refusal = 0.0, "", None
        if not drill and self._mistakes.value is None:
            standing, refusal = "Looking for them…", ""
        elif not drill:
            standing, refusal = "None so far", "You have misplayed no hand at a table like this"
        elif kind in _WITHOUT_A_COST:
            left = sum(map(bool, map(self._table_drills.schedule.answers_to_go, drill)))
            share, standing = 1 - left / len(drill), f"{left} to learn" if left else "All known"
            standing = standing if share or kind is DrillKind.MY_MISTAKES else "Still to learn"
        elif costs:
            share = self._table_drills.schedule.share_learnt({each: costs[each] for each in drill})
            standing = f"Cost cut by {percent_removed(share)}" if share else "Still to learn"
        words = column(
            Text(f"{name}.name", tile.name, theme.HEADING._replace(size=23), spoken=""),
            note(f"{name}.about", tile.about, height=24),
            space(6),
            progress(share),
            Text(f"{name}.standing", standing, theme.KEY, theme.TEXT_SOFT, height=28),
            justify=CENTRE,
        )
        picture = hand_picture(
            f"{name}.cards", parse_cards(tile.cards), self.shell.deck, 72, "Such as"
        )
        key = key_cap(f"{name}.key", str(number), theme.INK)._replace(spoken="")
        content = row(picture._replace(width=92), words, key, gap=12, padding=(10, 0, 10, 0))
        start = self.shell.opener(
            DrillScreen, self._table_drills, DrillPlan(tile.name, self._rules, drill)
        )
        button = Control(name, tile.name, start, str(number), Look.ROW, refusal)
        return button._replace(content=content)

    def _start_mixed(self, costs: _Costs) -> None:
        assert not isinstance(costs, NoAnswer)
        weights = self._table_drills.mixed_weights(costs)
        plan = DrillPlan("Mixed hands", self._rules, self._drills[DrillKind.MIXED], weights)
        self.shell.open(DrillScreen(self.shell, self._table_drills, plan))

    def _timer(self) -> Group:
        def choose(seconds: int) -> None:
            self.lobby.change_settings(DrillSettings, drill_timer=seconds)

        subject, now = Subject("timer", "Timer"), self.lobby.settings_of(DrillSettings).drill_timer
        return row(
            two_lines(
                Text("timer", subject.words, theme.LABEL),
                note("timer.note", "Too slow an answer counts as a miss"),
            ),
            choices(subject, _TIMERS, now, choose, width=330, height=46),
            height=54,
        )
