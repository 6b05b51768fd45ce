"""What a counter is shown in a corner above the table: the count, or in casino mode the tray."""

from collections.abc import Iterator

from game.analysis.edge_text import edge_text
from game.features.counting.count_keeper import CountKeeper
from game.features.counting.count_text import rounded_down, signed
from game.features.counting.plays import Plays
from game.features.counting.scope import game_refusal
from game.features.counting.screens.count_question import CountQuestion
from game.features.counting.screens.tray_view import tray_view
from game.features.counting.settings import count_settings
from game.features.counting.systems import true_count
from game.model.money import short_dollars
from game.play.session import Session
from game.window.screens.add_on import AddOn, TableAtHand
from game.window.table import layout
from game.window.table.move_bar import lone_button
from game.window.table.tags import CORNER_PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT
from game.window.ui.elements import Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, column, inset

_TRAY = Box(20, 50, 92, 150)
_LINE = 25


def count_at(table: TableAtHand) -> AddOn:
    return (
        NoCount(table) if game_refusal(table.shell.session.view.rules) else CountAtTheTable(table)
    )


class NoCount(AddOn):
    """Tells someone who looks for the count that this game has none."""

    def plate(self) -> Group | None:
        settings = count_settings(self.session.lobby)
        is_wanted = settings.show_count or settings.count_quiz or settings.casino_mode
        return _count_plate(["No count here", "Classic tables only"]) if is_wanted else None


class CountAtTheTable(AddOn):
    """The count or the discard tray in a corner, and the quiz before a bet."""

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        counter = self.session.companion(CountKeeper)
        assert counter is not None
        self._counter = counter

    @property
    def shows_figures(self) -> bool:
        return not count_settings(self.session.lobby).casino_mode

    @property
    def shows_counters(self) -> bool:
        settings = count_settings(self.session.lobby)
        has_indices = settings.index_plays is not Plays.NONE
        return self.shows_figures and (settings.show_count or settings.count_quiz or has_indices)

    @property
    def _shows_count(self) -> bool:
        return self.shows_figures and count_settings(self.session.lobby).show_count

    def plate(self) -> Group | None:
        if self._shows_count:
            return _count_plate(_count_lines(self.session, self._counter))
        if self.shows_figures:
            return None
        return _tray_plate(self.table.director.scene.discards, self.session.view.rules.decks)

    def before_the_bet(self) -> Group:
        counter = self._counter
        quiz = self.shell.opener(CountQuestion, counter.running, counter.finish_quiz)
        return lone_button("quiz", "Give the count", quiz)

    def in_words(self) -> Iterator[str]:
        if self._shows_count:
            yield from _count_lines(self.session, self._counter)
        if self.session.pause:
            yield "Enter opens the quiz"


def _count_plate(words: list[str]) -> Group:
    count, *others = words
    lines = column(
        Text("count", count, theme.LABEL, align=CENTRE, height=_LINE),
        *(
            Text(f"count.{name}", words, theme.CAPTION, colour, CENTRE, height=_LINE)
            for name, colour, words in zip(
                ("edge", "plan"), (theme.TEXT_SOFT, theme.GOLD), others, strict=False
            )
        ),
        padding=inset(8, 2),
        frame=CORNER_PLATE,
    )
    return at(layout.COUNT._replace(height=4 * _LINE), column(lines, justify=LEFT))


def _tray_plate(discards: int, decks: int) -> Group:
    name = Text("tray.name", "Discards", theme.KEY, theme.TEXT_SOFT, CENTRE, spoken="", height=26)
    tray = column(tray_view(discards, decks)._replace(width=64, height=112), name)
    return at(_TRAY, tray, padding=(4, 9, 4, 0), frame=CORNER_PLATE)


def _count_lines(session: Session, counter: CountKeeper) -> list[str]:
    """The count, what the next round is worth, and what a plan would bet on it."""
    if session.pause or (counter.quiz_is_due and not session.is_between_rounds):
        return ["Count hidden", "Until you answer the quiz"]
    count = f"Running count {signed(counter.running)}"
    if counter.system.is_balanced:
        true = rounded_down(true_count(counter.running, sum(counter.unseen)))
        count = f"Running {signed(counter.running)}  ·  True {true}"
    if not session.is_between_rounds:
        return [count, f"{counter.system.name} count"]
    planned = counter.planned_bet(shuffles=session.shuffles_next)
    if planned is None:
        return [count, _outlook(session, counter)]
    least = short_dollars(session.view.rules.min_bet)
    plan = f"Your plan bets {short_dollars(planned)}" if planned else f"Plan: watch, or bet {least}"
    return [count, _outlook(session, counter), plan]


def _outlook(session: Session, counter: CountKeeper) -> str:
    when, edge = "New shoe" if session.shuffles_next else "Next", counter.next_edge()
    if not edge:
        return f"{when}: {edge.short}"
    size = ("≈" if edge.approximate else "") + edge_text(abs(edge.value))
    return f"{when}: house edge {size}" if edge.value > 0 else f"{when}: your edge {size}"
