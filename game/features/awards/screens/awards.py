"""The awards with their progress, and personal bests."""

from game.features.awards.awards import AWARDS, TIERS, Award
from game.features.awards.earning import Earning
from game.features.awards.news import AWARDS_KEY
from game.features.awards.screens.news import SMALL_PRINT, badge
from game.features.daily.results import first_tries
from game.features.tour.progress import MOST_STARS, tour_so_far
from game.model.money import short_dollars
from game.text.plurals import counted
from game.window.screens.base import Sheet
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.charts import progress
from game.window.ui.elements import FILL, FIT, Element, Group, Text
from game.window.ui.groups import Subject, choices, column, grid, icon, paragraph, row
from game.window.ui.surfaces import paper

_TABS = {"awards": "Awards", "bests": "Personal bests"}
_ROWS, _ROW_HEIGHT = 8, 82
_NONE = "None yet"
_TERMS = (
    "A move is right if it is the best one, or your strategy’s, and you took no hint. "
    "A hand is soft if an ace in it counts 11, and hard if not."
)


class Awards(Sheet):
    title = "Awards"
    key = AWARDS_KEY
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._earning = shell.session.service(Earning)
        self._tab = "awards"

    def _choose(self, tab: str) -> None:
        self._tab = tab

    def describe(self) -> Element:
        counts = self._earning.counts
        earned = sum(award.level(counts) for award in AWARDS)
        total = Text("earned", f"{earned} of {len(TIERS)} earned", theme.LABEL, theme.GOLD)
        tabs = choices(Subject("tab", "Tab"), _TABS, self._tab, self._choose, width=440, height=48)
        body = self._bests(counts) if self._tab == "bests" else _awards(counts)
        return self.sheet(body, total._replace(width=160), tabs)

    def _bests(self, counts: dict[str, int]) -> Group:
        session, win = self.shell.session, counts.get("biggest-win", 0)
        day = max((result.points for result in first_tries(session).values()), default=None)
        points = None if day is None else counted(day, "point", "points")
        bests = (
            ("win", "double", "Biggest win in one round at a table", win and short_dollars(win)),
            ("run", "tick", "Right moves in a row", counts.get("best-run", 0)),
            ("cards", "hit", "Most cards in a winning hand", counts.get("most-cards", 0)),
            ("stars", "star", "Stars on the Tour", f"{tour_so_far(session).stars} of {MOST_STARS}"),
            ("day", "calendar", "Best first try at a day’s deal", points),
            ("won", "crown", "Tournaments won outside the Tour", counts["champion"]),
        )
        cards = [self._best(*best) for best in bests]
        return column(*(row(*cards[at : at + 3], gap=16, height=FILL) for at in (0, 3)), gap=16)

    def _best(self, name: str, picture: str, words: str, value: str | int | None) -> Group:
        shown = _NONE if not value else f"{value:,}" if isinstance(value, int) else value
        return self.cloth(
            row(icon(picture, 64), justify=CENTRE, height=84),
            Text(f"best.{name}", shown, theme.FIGURE._replace(size=46), align=CENTRE, height=64),
            Text(f"best.{name}.name", words, theme.BODY, theme.TEXT_SOFT, CENTRE, height=32),
            justify=CENTRE,
            id=f"best.{name}.all",
            spoken=f"{words}: {shown}",
        )


def _awards(counts: dict[str, int]) -> Group:
    terms = paragraph("terms", _TERMS, SMALL_PRINT, colour=theme.TEXT_SOFT)
    cells = [_award(award, counts) for award in AWARDS]
    cells.append(column(terms, padding=(72, 30, 0, 0), height=2 * _ROW_HEIGHT))
    return paper(grid(cells, _ROWS, (20, 1)), justify=CENTRE, padding=(16, 10, 22, 10))


def _award(award: Award, counts: dict[str, int]) -> Group:
    """The badge that has been earned, beside what the next tier takes."""
    name, level, reached = f"award.{award.id}", award.level(counts), award.progress(counts)
    held, wanted = award.tiers[max(level - 1, 0)], award.tiers[min(level, len(award.goals) - 1)]
    is_complete = level == len(award.goals)
    is_under_way = not is_complete and wanted.goal > 1
    state = ""
    if is_complete:
        state = held.metal.capitalize() or "Earned"
    elif is_under_way:
        so_far = f"{reached:,} of {wanted.goal:,}"
        state = f"{so_far} for {wanted.metal}" if wanted.metal else so_far
    title = row(
        Text(name, award.name, theme.LABEL, theme.TEXT if level else theme.TEXT_SOFT, width=FIT),
        Text(
            f"{name}.state", state, theme.KEY, theme.WIN if is_complete else theme.TEXT_SOFT, RIGHT
        ),
        height=25,
    )
    words = column(
        title,
        progress(reached / wanted.goal)._replace(height=5) if is_under_way else None,
        paragraph(f"{name}.reason", wanted.reason, SMALL_PRINT, colour=theme.TEXT_SOFT),
        gap=2,
        justify=CENTRE,
    )
    standing = f"{held.metal} earned".strip() if level else "not earned yet"
    so_far = f"{state}. " if is_under_way else ""
    return row(
        badge(held, 62, is_earned=level > 0),
        words,
        gap=10,
        height=_ROW_HEIGHT,
        id=f"{name}.all",
        spoken=f"{award.name}, {standing}. {so_far}{wanted.reason}",
    )
