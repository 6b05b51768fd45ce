"""What a counter is shown in a corner above the table: the count, or in casino mode the tray."""

from collections.abc import Iterator

from game.analysis.analyst import NoAnswer
from game.analysis.edge_text import edge_text
from game.analysis.questions import estimated_shoe_edge
from game.deferred import deferred_imports
from game.features.coach.screens.coach_line import coach_line
from game.features.coach.settings import CoachMode, coach_mode
from game.features.counting.count_keeper import CountKeeper
from game.features.counting.count_text import decks_in_words, signed
from game.features.counting.scope import game_refusal
from game.features.counting.screens.count_question import CountQuestion
from game.features.counting.screens.tray_view import tray_view
from game.features.counting.settings import count_settings, method_of
from game.model.cards import DECK
from game.model.money import short_dollars
from game.play.session import Session
from game.window.screens.add_on import AddOn, Aside, TableAtHand
from game.window.table import layout
from game.window.table.move_bar import lone_button
from game.window.table.tags import CORNER_PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT
from game.window.ui.elements import Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, column, inset

with deferred_imports():  # it brings the simulator's processes
    from game.features.counting.screens import bet_figures

_TRAY = Box(20, 50, 92, 150)
_LINE = 21


def count_at(table: TableAtHand) -> AddOn:
    return (
        NoCount(table) if game_refusal(table.shell.session.view.rules) else CountAtTheTable(table)
    )


class NoCount(AddOn):
    """Tells someone who looks for the count that this game has none."""

    def plate(self) -> Group | None:
        is_wanted = count_settings(self.session.lobby).has_table_aids
        return _count_plate(["No count here", "Classic tables only"]) if is_wanted else None


class CountAtTheTable(AddOn):
    """The count or the discard tray in a corner, the quiz before a bet, and a word after it."""

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        counter = self.session.companion(CountKeeper)
        assert counter is not None
        self._counter = counter

    @property
    def shows_counters(self) -> bool:
        settings = count_settings(self.session.lobby)
        has_indices = method_of(self.session.lobby).has_plays
        return self.session.shows_totals and (
            settings.show_count or settings.count_quiz or has_indices
        )

    @property
    def _shows_count(self) -> bool:
        return self.session.shows_totals and count_settings(self.session.lobby).show_count

    def plate(self) -> Group | None:
        if self._shows_count:
            return _count_plate(_count_lines(self.session, self._counter), self._plan())
        if self.session.shows_totals:
            return None
        return _tray_plate(self.table.director.scene.discards, self.session.view.rules.decks)

    def _plan(self) -> str:
        """What a plan that is followed would bet now."""
        session = self.session
        if session.bet_refusal is not None:
            return ""
        planned = self._counter.planned_bet(shuffles=session.shuffles_next)
        if planned is None:
            return ""
        if planned and self._counter.wanted_bet(shuffles=session.shuffles_next) == 0:
            return f"Sit out, or alone bet {short_dollars(planned)}"
        return f"Your plan bets {short_dollars(planned)}" if planned else "Your plan sits out"

    def aside(self) -> Aside | None:
        session, check = self.session, self._counter.bet_off_plan
        if check is None or coach_mode(session.lobby) is CoachMode.OFF:
            return None
        edge = session.analyst.ask(estimated_shoe_edge, session.view.rules, check.unseen)
        if isinstance(edge, NoAnswer):
            return None
        lead = check.lead(with_count=self.session.shows_totals)
        figures = self.shell.opener(bet_figures.BetFigures, check, edge)
        return coach_line(lead, check.verdict(edge), figures, "bet-check")

    def before_the_bet(self) -> Group:
        counter = self._counter
        quiz = self.shell.opener(CountQuestion, counter.running, counter.finish_quiz)
        return lone_button("quiz", "Give the count", quiz)

    def in_words(self) -> Iterator[str]:
        if self._shows_count:
            yield from (*_count_lines(self.session, self._counter), self._plan())
        if self.session.pause:
            yield "Enter opens the quiz"


def _count_plate(words: list[str], plan: str = "") -> Group:
    count, *others = words
    lines = column(
        Text("count", count, theme.LABEL, align=CENTRE, height=_LINE),
        *(
            Text(f"count.{number}", line, theme.CAPTION, theme.TEXT_SOFT, CENTRE, height=_LINE)
            for number, line in enumerate(others)
        ),
        Text("count.plan", plan, theme.CAPTION, theme.GOLD, CENTRE, height=_LINE) if plan else None,
        padding=inset(8, 2),
        frame=CORNER_PLATE,
    )
    return at(layout.COUNT._replace(height=5 * _LINE), column(lines, justify=LEFT))


def _tray_plate(discards: int, decks: int) -> Group:
    name = Text("tray.name", "Discards", theme.KEY, theme.TEXT_SOFT, CENTRE, spoken="", height=26)
    tray = column(tray_view(discards, decks)._replace(width=64, height=112), name)
    return at(_TRAY, tray, padding=(4, 9, 4, 0), frame=CORNER_PLATE)


def _count_lines(session: Session, counter: CountKeeper) -> list[str]:
    """The count, what it is divided by, and what the next round is worth."""
    if session.pause or (counter.quiz_is_due and not session.is_between_rounds):
        return ["Count hidden", "Until you answer the quiz"]
    system, running = counter.system, signed(counter.running)
    lines = [f"Running count {running}", f"{system.name} count"]
    if system.is_balanced:
        decks = system.reckoning.cards_left(sum(counter.unseen)) / len(DECK)
        true = signed(system.count(counter.unseen))
        lines = [
            f"Running {running}  ·  True {true}",
            f"{system.name}, {decks_in_words(decks)} left",
        ]
    if session.is_between_rounds and session.shuffles_next:
        lines[1] = "A shuffle comes next"
    return [*lines, _outlook(counter)] if session.is_between_rounds else lines


def _outlook(counter: CountKeeper) -> str:
    edge = counter.next_edge()
    if not edge:
        return f"Next: {edge.short}"
    size = ("≈" if edge.approximate else "") + edge_text(abs(edge.value))
    return f"Next: house edge {size}" if edge.value > 0 else f"Next: your edge {size}"
