"""The counter's workshop: the system, what moves are graded by, and the way to the rest."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.analysis.analyst import NoAnswer
from game.features.counting import questions
from game.features.counting.correlations import correlations_of
from game.features.counting.count_drills import DECKS_LEFT, TRUE_COUNT
from game.features.counting.count_keeper import QUIZ_EVERY, CountKeeper
from game.features.counting.count_text import PLAYS_NAMES, how_to_count, signed
from game.features.counting.index_drill_set import index_plan
from game.features.counting.index_hands import IndexDrill, index_drill
from game.features.counting.lesson_keys import COUNTING
from game.features.counting.methods import Method
from game.features.counting.plays import TOP_PLAYS, Plays
from game.features.counting.screens.countdown import Countdown
from game.features.counting.screens.index_list import IndexList
from game.features.counting.screens.number_drill import NumberDrillSheet
from game.features.counting.screens.planner import PlannerSheet
from game.features.counting.settings import CountSettings, count_settings
from game.features.counting.systems import SYSTEMS, System
from game.features.counting.workshop_progress import workshop_progress
from game.features.drills.screens.drill import DrillScreen
from game.features.drills.table_drills import TableDrills
from game.features.lessons.screens.learn import Learn
from game.model import Card
from game.odds.results import UP_CARDS
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import hand_picture
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    OFF_ON,
    Subject,
    choices,
    column,
    eyebrow,
    key_cap,
    note,
    row,
    space,
    two_lines,
)
from game.window.ui.surfaces import paper, rule

NO_SHOE = "This table shuffles after every round. Sit at the Strip table to count"
_SYSTEM, _PLAYS = Subject("count_system", "System"), Subject("index_plays", "Grade my moves by")
_GRADED_BY = {
    Plays.NONE: "The chart’s move is never a mistake",
    Plays.TOP: f"Insurance, and the {TOP_PLAYS} best index plays",
    Plays.ALL: "Insurance, and every index play",
}
_CORRELATIONS = {"Betting": "when to bet more", "Insurance": "when to insure"}
_SWITCHES = {
    Subject("show_count", "Show the count"): "With the next round’s edge, and your plan’s bet",
    Subject("count_quiz", "Quiz"): f"Asks for the count before a bet, every {QUIZ_EVERY} rounds",
    Subject(
        "casino_mode", "Casino mode"
    ): "Takes totals, the count and the cards left off the table",
}


class Workshop(Sheet):
    title = "Counting cards"
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rules = self.lobby.game.view.rules
        self._refusal = None if self._rules.penetration else NO_SHOE
        self._standing = workshop_progress(self.lobby)

    @property
    def _system(self) -> System:
        return SYSTEMS[count_settings(self.lobby).count_system]

    def uncovered(self) -> None:
        self._standing = workshop_progress(self.lobby)

    def describe(self) -> Element:
        switches = (
            self._setting(subject, about, OFF_ON, 150) for subject, about in _SWITCHES.items()
        )
        plays = self._setting(
            _PLAYS, _GRADED_BY[count_settings(self.lobby).index_plays], PLAYS_NAMES, 380
        )
        names = {key: system.name for key, system in SYSTEMS.items()}
        system = choices(
            _SYSTEM, names, self._system.key, partial(self._change, _SYSTEM), height=46
        )
        left = paper(
            eyebrow("system", "Your counting system", height=28),
            system,
            space(6),
            self._tags(),
            Text(
                "how",
                how_to_count(self._system, self._rules.decks),
                theme.NOTE,
                align=CENTRE,
                live=True,
                height=32,
            ),
            self._correlations(),
            space(),
            rule(),
            space(),
            eyebrow("at-the-table", "At the table", height=28),
            plays,
            *switches,
            gap=4,
        )
        about = Text("table", self.lobby.title, theme.LABEL, theme.TEXT_SOFT, RIGHT, width=420)
        strip = None
        if self._refusal:
            about = about._replace(
                words="This table shuffles after every round", colour=theme.WARNING
            )
            wait = self.lobby.game.view.between_rounds_refusal
            strip = Control(
                "strip", "Sit at the Strip table", self._go_to_the_strip, "S", refusal=wait
            )
            strip = strip._replace(finish=theme.PRIMARY, width=290, height=46)
        return self.sheet(row(left, self._ways(), gap=GAP), about, strip)

    def _go_to_the_strip(self) -> None:
        self.shell.go_to("strip")
        self.shell.open_over_the_table(Workshop(self.shell))

    def _change(self, subject: Subject, value: object) -> None:
        self.lobby.change_settings(CountSettings, **{subject.id: value})
        self.uncovered()
        counter = self.shell.session.companion(CountKeeper)
        if counter:
            counter.prepare()

    def _setting(self, subject: Subject, about: str, labels: dict[Any, str], width: float) -> Group:
        chosen, choose = (
            getattr(count_settings(self.lobby), subject.id),
            partial(self._change, subject),
        )
        return row(
            two_lines(
                Text(subject.id, subject.words, theme.LABEL), note(f"{subject.id}.note", about)
            ),
            choices(subject, labels, chosen, choose, self._refusal, width=width, height=46),
            height=62,
        )

    def _tags(self) -> Group:
        def tag(value: int) -> Group:
            name, worth = f"tag.{value}", self._system.tags[value - 1]
            card = Card(value, "SHCD"[value % 4])
            return column(
                hand_picture(f"{name}.card", (card,), self.shell.deck, 88),
                Text(name, signed(worth), theme.STRONG, theme.of_result(worth), CENTRE, height=36),
            )

        return row(*map(tag, UP_CARDS), gap=6)

    def _correlations(self) -> Group:
        question = correlations_of, self._rules, self._system
        found = self.shell.analyst.ask(*question, urgent=True)  # the index plays take longer
        values = [f"{each:.2f}" for each in found] if found else ["…"] * len(_CORRELATIONS)
        lines = (
            two_lines(
                Text(name.lower(), f"{name} correlation here: {value}", theme.LABEL),
                note(f"{name.lower()}.note", f"How well it tells {when}. 1 is perfect"),
            )
            for (name, when), value in zip(_CORRELATIONS.items(), values, strict=True)
        )
        return row(*lines, gap=16, height=62)

    def _ways(self) -> Group:
        def way(
            key: str, name: str, label: str, action: Callable[[], object], refusal: str | None
        ) -> Control:
            words = two_lines(
                Text(f"{name}.name", label, theme.HEADING._replace(size=23), spoken=""),
                note(f"{name}.standing", self._standing[name]),
            )
            cap = key_cap(f"{name}.key", key, theme.TEXT)._replace(spoken="")
            content = row(words, cap, gap=8, padding=(16, 0, 12, 0))
            return Control(
                name, label, action, key, Look.ROW, refusal, content=content, height=FILL
            )

        drill, needs_a_shoe = self._index_drill(), self._refusal
        waiting = drill.value if isinstance(drill, NoAnswer) else None
        is_plain = None if self._system.is_balanced else f"{self._system.name} has no true count"
        return self.cloth(
            eyebrow("study", "Study", height=26),
            way("L", "lessons", "Lessons", self.shell.opener(Learn, None, COUNTING), None),
            way("I", "indices", "Index plays", self.shell.opener(IndexList), needs_a_shoe),
            way("B", "planner", "Betting plan", self.shell.opener(PlannerSheet), needs_a_shoe),
            space(6),
            eyebrow("drills", "Drills", height=26),
            way("1", "countdown", "Count down a deck", self.shell.opener(Countdown), None),
            way(
                "2", DECKS_LEFT, "Decks left", self.shell.opener(NumberDrillSheet, DECKS_LEFT), None
            ),
            way(
                "3",
                TRUE_COUNT,
                "The true count",
                self.shell.opener(NumberDrillSheet, TRUE_COUNT),
                is_plain,
            ),
            way(
                "4",
                "index-drill",
                "Play by the count",
                partial(self._drill, drill),
                needs_a_shoe or waiting,
            ),
            gap=7,
            width=410,
        )

    def _index_drill(self) -> IndexDrill | NoAnswer | None:
        """Someone who is graded by the chart drills the top plays."""
        if self._refusal:
            return None
        analyst, plays = self.shell.analyst, count_settings(self.lobby).index_plays
        method = Method(self._system.key, Plays.ALL if plays is Plays.ALL else Plays.TOP)
        indices = analyst.ask(questions.indices, self._rules, method.system, self.lobby.folder)
        return (
            indices
            if isinstance(indices, NoAnswer)
            else analyst.ask(index_drill, self._rules, method)
        )

    def _drill(self, drill: IndexDrill | NoAnswer | None) -> None:
        assert isinstance(drill, IndexDrill)
        table_drills = TableDrills(self.lobby, self.shell.analyst, self._rules)
        self.shell.open(DrillScreen(self.shell, table_drills, index_plan(self._rules, drill)))


def go_to_the_workshop(shell: Shell) -> None:
    """Close the top screen, and open the workshop unless that has uncovered it."""
    shell.close()
    if not isinstance(shell.top, Workshop):
        shell.open(Workshop(shell))
