"""The counter's workshop: the system, what moves are graded by, and the way to the rest."""

from functools import partial
from typing import Any

from game.analysis.analyst import NoAnswer
from game.features.counting import questions
from game.features.counting.correlations import correlations_of
from game.features.counting.count_drills import NumberDrillKind
from game.features.counting.count_keeper import QUIZ_EVERY, CountKeeper
from game.features.counting.count_text import PLAYS_NAMES, how_to_count, signed
from game.features.counting.index_drill_set import index_plan
from game.features.counting.index_hands import IndexDrill, index_drill
from game.features.counting.lesson_keys import COUNTING
from game.features.counting.plays import TOP_PLAYS, Plays
from game.features.counting.reckoning import DecksLeft, Rounding
from game.features.counting.scope import count_refusal, game_refusal
from game.features.counting.screens.countdown import Countdown
from game.features.counting.screens.index_list import IndexList
from game.features.counting.screens.number_drill import NumberDrillSheet
from game.features.counting.screens.planner import PlannerSheet
from game.features.counting.settings import CountSettings, count_settings, method_of
from game.features.counting.systems import SYSTEMS, System
from game.features.counting.workshop_progress import workshop_progress
from game.features.drills.screens.drill import DrillScreen
from game.features.drills.table_drills import TableDrills
from game.features.lessons.screens.learn import Learn
from game.model import Card
from game.odds.ups import UP_CARDS
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import hand_picture
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import FILL, FIT, Control, Element, Group, Look, Text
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

_SYSTEM, _PLAYS = Subject("count_system", "System"), Subject("index_plays", "Grade my moves by")
_GRADED_BY = {
    Plays.NONE: "No index plays",
    Plays.TOP: f"Insurance, and the best {TOP_PLAYS}",
    Plays.ILLUSTRIOUS: "Those 18, and the Fab 4",
    Plays.ALL: "Every index play",
}
_DECKS_LEFT, _ROUNDING = Subject("decks_left", "Decks left"), Subject("rounding", "Round")
_ESTIMATES = {DecksLeft.EXACT: "Exact", DecksLeft.HALF: "Half", DecksLeft.WHOLE: "Whole"}
_ROUNDINGS = {Rounding.DOWN: "Down", Rounding.TRUNCATE: "To zero", Rounding.NEAREST: "Nearest"}
_DIVIDE = "Add these up, divide by the decks left, and round: that is the true count."
_SHOW_COUNT, _QUIZ = Subject("show_count", "Show the count"), Subject("count_quiz", "Quiz")
_CASINO_MODE = Subject("casino_mode", "Casino mode")
_ABOUT_SWITCHES = {
    _SHOW_COUNT: "With the next round’s edge, and your plan’s bet",
    _QUIZ: f"Asks for the count before a bet, every {QUIZ_EVERY} rounds",
    _CASINO_MODE: "Takes totals, the count and the cards left off the table",
}


class Workshop(Sheet):
    title = "Counting cards"
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rules = self.lobby.game.view.rules
        self._no_count = count_refusal(self._rules)
        self._refusal = self._no_count and f"{self._no_count}. Sit at the Strip table to count"
        self._progress = workshop_progress(self.lobby)

    @property
    def _system(self) -> System:
        return count_settings(self.lobby).system

    def uncovered(self) -> None:
        self._progress = workshop_progress(self.lobby)

    def describe(self) -> Element:
        settings = count_settings(self.lobby)
        names = {key: system.name for key, system in SYSTEMS.items()}
        system = choices(
            _SYSTEM, names, self._system.key, partial(self._change, _SYSTEM), height=46
        )
        left = paper(
            eyebrow("system", "Your counting system", height=28),
            system,
            space(2),
            self._tags(),
            Text(
                "how",
                _DIVIDE
                if self._system.is_balanced
                else how_to_count(self._system, self._rules.decks),
                theme.NOTE,
                align=CENTRE,
                live=True,
                height=30,
            ),
            self._reckoning(settings),
            self._correlations(),
            space(),
            rule(),
            space(),
            eyebrow("at-the-table", "At the table", height=28),
            self._plays(settings.index_plays),
            self._switch(_SHOW_COUNT, settings.show_count),
            self._switch(_QUIZ, settings.count_quiz),
            self._switch(_CASINO_MODE, settings.casino_mode),
            gap=4,
        )
        about = Text("table", self.lobby.title, theme.LABEL, theme.TEXT_SOFT, RIGHT, width=420)
        strip = None
        if self._no_count:
            about = about._replace(words=self._no_count, colour=theme.WARNING)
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

    def _reckoning(self, settings: CountSettings) -> Group:
        def choice(subject: Subject, labels: dict[Any, str], chosen: object, width: float) -> Group:
            options = choices(
                subject, labels, chosen, partial(self._change, subject), self._unbalanced
            )
            name = Text(subject.id, subject.words, theme.LABEL, width=FIT)
            return row(name, options._replace(height=40), gap=10, width=width)

        return row(
            choice(_DECKS_LEFT, _ESTIMATES, settings.decks_left, 338),
            space(),
            choice(_ROUNDING, _ROUNDINGS, settings.rounding, 364),
            height=44,
        )

    @property
    def _unbalanced(self) -> str | None:
        return None if self._system.is_balanced else f"{self._system.name} has no true count"

    def _plays(self, plays: Plays) -> Group:
        options = choices(_PLAYS, PLAYS_NAMES, plays, partial(self._change, _PLAYS), self._refusal)
        about = "With your own changes" if method_of(self.lobby).edits else _GRADED_BY[plays]
        return _setting(_PLAYS, about, options._replace(width=520))

    def _switch(self, subject: Subject, is_on: bool) -> Group:
        options = choices(subject, OFF_ON, is_on, partial(self._change, subject), self._refusal)
        return _setting(subject, _ABOUT_SWITCHES[subject], options._replace(width=150))

    def _tags(self) -> Group:
        def tag(value: int) -> Group:
            name, worth = f"tag.{value}", self._system.tags[value - 1]
            card = Card(value, "SHCD"[value % 4])
            return column(
                hand_picture(f"{name}.card", (card,), self.shell.deck, 80),
                Text(name, signed(worth), theme.STRONG, theme.of_result(worth), CENTRE, height=32),
            )

        return row(*map(tag, UP_CARDS), gap=6)

    def _correlations(self) -> Group:
        if game_refusal(self._rules):
            words = "These tags are for classic blackjack, and do not fit this game"
            return row(note("betting", words, align=CENTRE), height=62)
        question = correlations_of, self._rules, self._system
        found = self.shell.analyst.ask(*question, urgent=True)  # the index plays take longer
        betting = f"{found.betting:.2f}" if found else "…"
        insurance = f"{found.insurance:.2f}" if found else "…"
        return row(
            two_lines(
                Text("betting", f"Betting correlation here: {betting}", theme.LABEL),
                note("betting.note", "How well it tells when to bet more. 1 is perfect"),
            ),
            two_lines(
                Text("insurance", f"Insurance correlation here: {insurance}", theme.LABEL),
                note("insurance.note", "How well it tells when to insure. 1 is perfect"),
            ),
            gap=16,
            height=62,
        )

    def _ways(self) -> Group:
        opener, progress, drill = self.shell.opener, self._progress, self._index_drill()
        lessons = Control("lessons", "Lessons", opener(Learn, None, COUNTING), "L")
        indices = Control("indices", "Index plays", opener(IndexList), "I")
        planner = Control("planner", "Betting plan", opener(PlannerSheet), "B")
        countdown = Control("countdown", "Countdown", opener(Countdown), "1")
        judge = opener(NumberDrillSheet, NumberDrillKind.DECKS_LEFT)
        decks_left = Control("decks-left", "Decks left", judge, "2")
        divide = opener(NumberDrillSheet, NumberDrillKind.TRUE_COUNT)
        true_count = Control("true-count", "The true count", divide, "3")
        by_the_count = Control("index-drill", "Play by the count", partial(self._drill, drill), "4")
        waiting = drill.value if isinstance(drill, NoAnswer) else None
        if drill and not drill.plays:
            waiting = "You have left out every index play"
        uncovered = game_refusal(self._rules)
        return self.cloth(
            eyebrow("study", "Study", height=26),
            _way(lessons, progress.lessons),
            _way(indices, "Choose them, or set your own", self._refusal),
            _way(planner, progress.planner, self._refusal),
            space(6),
            eyebrow("drills", "Drills", height=26),
            _way(countdown, progress.countdown),
            _way(decks_left, progress.decks_left, uncovered),
            _way(true_count, progress.true_count, uncovered or self._unbalanced),
            _way(by_the_count, "Index plays, at a given count", self._refusal or waiting),
            gap=7,
            width=410,
        )

    def _index_drill(self) -> IndexDrill | NoAnswer | None:
        """Someone who is graded by the chart drills the top plays."""
        if self._refusal:
            return None
        analyst, method = self.shell.analyst, method_of(self.lobby)
        method = method if method.has_plays else method._replace(plays=Plays.TOP)
        indices = analyst.ask(questions.indices, self._rules, method.system, self.lobby.folder)
        if isinstance(indices, NoAnswer):
            return indices
        return analyst.ask(index_drill, self._rules, method)

    def _drill(self, drill: IndexDrill | NoAnswer | None) -> None:
        assert isinstance(drill, IndexDrill)
        table_drills = TableDrills(self.lobby, self.shell.analyst, self._rules)
        self.shell.open(DrillScreen(self.shell, table_drills, index_plan(self._rules, drill)))


def _setting(subject: Subject, about: str, options: Group) -> Group:
    name = Text(subject.id, subject.words, theme.LABEL)
    words = two_lines(name, note(f"{subject.id}.note", about))
    return row(words, options._replace(height=44), height=54)


def _way(button: Control, standing: str, refusal: str | None = None) -> Control:
    """Make a button into a row, with a line under its label and its key at the right."""
    ink = theme.TEXT if refusal is None else theme.TEXT_SOFT
    words = two_lines(
        Text(f"{button.id}.name", button.label, theme.HEADING._replace(size=23), ink, spoken=""),
        note(f"{button.id}.standing", standing),
    )
    cap = key_cap(f"{button.id}.key", button.key, theme.TEXT)._replace(spoken="")
    content = row(words, cap, gap=8, padding=(16, 0, 12, 0))
    return button._replace(look=Look.ROW, refusal=refusal, content=content, height=FILL)


def go_to_the_workshop(shell: Shell) -> None:
    """Close the top screen, and open the workshop unless that has uncovered it."""
    shell.close()
    if not isinstance(shell.top, Workshop):
        shell.open(Workshop(shell))
