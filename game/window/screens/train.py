"""The way to the drills and to counting."""

from functools import partial

from game.model import parse_cards
from game.play.drilling import Drilling
from game.store.reading import Reading
from game.training.counting import QUIZ_EVERY, running_count, signed
from game.training.drills import DRILL_NAMES, MY_MISTAKES, chart_drills, my_mistakes
from game.training.schedule import Mastery, Schedule
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import hand_picture
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.charts import progress
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    OFF_ON,
    Subject,
    choices,
    column,
    heading,
    key_cap,
    note,
    paragraph,
    row,
    space,
    two_lines,
)
from game.window.ui.surfaces import paper

_SWITCHES = {
    Subject("show_count", "Show the count"): "And the next round’s edge",
    Subject("count_quiz", "Quiz"): f"Asks every {QUIZ_EVERY} rounds",
}
# A hand that stands for each drill, and what the drill is about.
_DRILLS = {
    "hard": ("10S 6H", "No ace counts 11"),
    "soft": ("AH 7C", "An ace counts 11"),
    "pair": ("8S 8D", "Two cards of one value"),
    "four-cards": ("2C 4H 3S 5D", "One card short of a Charlie"),
    MY_MISTAKES: ("QD 5C", "Hands that you have misplayed"),
}
_COUNTED = parse_cards("5H 8C KS")


class Train(Sheet):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rules = rules = self.lobby.game.view.rules
        self._drills = dict(chart_drills(rules))
        self._schedule = Schedule(self.lobby.store.drills, rules)
        self._mistakes = Reading(my_mistakes(self.lobby.store, rules))
        self._take_in_mistakes()

    def _take_in_mistakes(self) -> None:
        self._drills[MY_MISTAKES] = self._mistakes.value or {}
        self._schedule.note_missed(self._drills[MY_MISTAKES])

    def advance(self, seconds: float) -> bool:
        if changed := self._mistakes.advance():
            self._take_in_mistakes()
        return changed

    def describe(self) -> Element:
        drills = paper(
            heading("drills", "Drills for this table", height=36),
            note("drills.note", "Quick hands with no money. Choose the best move for each."),
            *(self._drill(number, kind) for number, kind in enumerate(self._drills, 1)),
            gap=10,
        )
        return self.sheet(row(drills, self._counting(), gap=GAP))

    def _drill(self, number: int, kind: str) -> Control:
        drill, name, (cards, about) = self._drills[kind], f"drill.{kind}", _DRILLS[kind]
        known = sum(self._schedule.mastery(situation) is Mastery.KNOWN for situation in drill)
        standing, refusal = f"{known} of {len(drill)} known", None
        if not drill and self._mistakes.value is None:
            standing, refusal = "Looking for them…", ""
        elif not drill:
            standing, refusal = "None so far", "You have not misplayed a hand under these rules"
        words = column(
            Text(f"{name}.name", DRILL_NAMES[kind], theme.HEADING, spoken="", height=34),
            row(
                note(f"{name}.about", about),
                note(f"{name}.known", standing, align=RIGHT, width=160),
            ),
            space(8),
            progress(known / max(len(drill), 1)),
            justify=CENTRE,
        )
        picture = hand_picture(f"{name}.cards", parse_cards(cards), self.shell.deck, 84, "Such as")
        key = key_cap(f"{name}.key", str(number), theme.INK)._replace(spoken="")
        content = row(picture._replace(width=130), words, key, gap=20, padding=(14, 0, 18, 0))
        start = partial(self._start, kind)
        button = Control(name, DRILL_NAMES[kind], start, str(number), Look.ROW, refusal)
        return button._replace(content=content, height=FILL)

    def _start(self, kind: str) -> None:
        drilling = Drilling(self._rules, self._drills[kind], self._schedule, self.shell.analyst)
        self.shell.open("drill", DRILL_NAMES[kind], drilling)

    def _counting(self) -> Group:
        words = "Low cards gone from the shoe favour you, and high cards gone favour the house."
        if not self._rules.penetration:
            words = "This table shuffles after every round, so there is no count to keep here."
        tags = (
            column(
                hand_picture(f"tag.{card.rank}.card", (card,), self.shell.deck, 126),
                Text(
                    f"tag.{card.rank}",
                    signed(running_count((card,))),
                    theme.STRONG,
                    theme.GOLD,
                    CENTRE,
                ),
                gap=6,
            )
            for card in _COUNTED
        )
        about = "Count cards flashed at your pace"
        return self.cloth(
            heading("counting", "Counting cards", align=CENTRE, height=44),
            row(*tags, padding=(30, 0, 30, 0)),
            paragraph("counting.note", words, theme.NOTE, align=CENTRE),
            space(),
            *map(self._switch, _SWITCHES),
            space(),
            Control(
                "countdown", "Count down", self.opens("countdown"), "C", detail=about, height=68
            ),
            gap=12,
            width=470,
        )

    def _switch(self, subject: Subject) -> Group:
        def choose(is_on: bool) -> None:
            self.lobby.change_settings(**{subject.id: is_on})

        name = Text(subject.id, subject.words, theme.LABEL)
        refusal = None if self._rules.penetration else "This table shuffles after every round"
        is_on = getattr(self.shell.settings, subject.id)
        return row(
            two_lines(name, note(f"{subject.id}.note", _SWITCHES[subject])),
            choices(subject, OFF_ON, is_on, choose, refusal, width=170, height=46),
            height=64,
        )
