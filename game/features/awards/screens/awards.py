"""The awards with their progress, personal bests, and the card backs that have been earned."""

from functools import partial

from game.features.awards.awards import AWARDS, Award
from game.features.awards.earning import Earning
from game.features.awards.news import AWARDS_KEY
from game.features.awards.screens.news import badge
from game.features.daily.results import first_tries
from game.features.tour.progress import MOST_STARS, tour_so_far
from game.features.tour.stops import STARS_TO_OPEN
from game.model.money import short_dollars
from game.window.screens.base import Sheet
from game.window.shell import Shell
from game.window.table.card_art import Deck, draw_hand
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.charts import progress
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    Subject,
    choices,
    column,
    figure_row,
    grid,
    heading,
    note,
    paragraph,
    row,
    space,
    stack,
)
from game.window.ui.surfaces import paper

_TABS = {"awards": "Awards", "bests": "Bests and card backs"}
_ROWS = 7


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
        earned = sum(award.is_earned(counts) for award in AWARDS)
        total = Text(
            "earned", f"{earned} of {len(AWARDS)} earned", theme.LABEL, theme.GOLD, width=160
        )
        tabs = choices(Subject("tab", "Tab"), _TABS, self._tab, self._choose, width=500, height=48)
        if self._tab == "bests":
            return self.sheet(column(self._bests(counts), self._backs(), gap=16), total, tabs)
        cells = [_award(award, counts) for award in AWARDS]
        return self.sheet(
            paper(grid(cells, _ROWS, (20, 4)), justify=CENTRE, padding=(20, 10, 20, 10)),
            total,
            tabs,
        )

    def _bests(self, counts: dict[str, int]) -> Group:
        session, accuracy = self.shell.session, self._earning.best_accuracy
        day = min((result.given_up for result in first_tries(session).values()), default=None)
        figures = (
            ("run", "Right moves in a row", f"{counts.get('best-run', 0):,}"),
            (
                "accuracy",
                "Accuracy in a match",
                "None yet" if accuracy is None else f"{int(100 * accuracy + 1e-9)}%",
            ),
            ("stars", "Stars on the Tour", f"{tour_so_far(session).stars} of {MOST_STARS}"),
            ("day", "Best score for a day", "None yet" if day is None else short_dollars(day)),
            ("cards", "Cards in a winning hand", str(counts.get("most-cards", 0))),
        )
        return paper(
            heading("bests", "Personal bests", height=52),
            figure_row(figures),
            gap=14,
            justify=CENTRE,
            height=220,
        )

    def _backs(self) -> Group:
        return self.cloth(
            heading("backs", "Card backs", height=44),
            note(
                "backs.how",
                "Finish a room’s three matches on the Tour, and you can use its card back "
                "at any table.",
                height=30,
            ),
            row(*map(self._back, ("", *STARS_TO_OPEN)), gap=14, height=FILL),
            gap=10,
            height=FILL,
        )

    def _back(self, room: str) -> Control:
        is_earned, is_chosen = (
            not room or room in tour_so_far(self.shell.session).finished_rooms,
            room == self.shell.settings.card_back,
        )
        name, label = f"back.{room or 'own'}", room.capitalize() or "Stop the room"
        deck = Deck(room or self.lobby.room.id, four_colour=False)
        state = "In use" if is_chosen else "" if is_earned else "Not earned"
        content = column(
            stack(art=partial(draw_hand, [None], deck), height=168),
            space(10),
            Text(f"{name}.name", label, theme.LABEL, align=CENTRE, spoken="", height=28),
            Text(
                f"{name}.state",
                state,
                theme.KEY,
                theme.GOLD if is_chosen else theme.TEXT_SOFT,
                CENTRE,
                height=24,
            ),
            justify=CENTRE,
        )
        refusal = None if is_earned else f"Finish the three matches of {label} first"
        choose = partial(self.lobby.change_settings, card_back=room)
        control = Control(name, label, choose, look=Look.ROW, refusal=refusal, content=content)
        return control._replace(chosen=is_chosen, has_cursor=is_chosen, group="Card back")


def _award(award: Award, counts: dict[str, int]) -> Group:
    name, reached, is_earned = f"award.{award.id}", award.progress(counts), award.is_earned(counts)
    state = "Earned" if is_earned else f"{reached} of {award.goal}" if award.goal > 1 else ""
    title = row(
        Text(name, award.name, theme.LABEL, theme.TEXT if is_earned else theme.TEXT_SOFT),
        progress(reached / award.goal)._replace(width=56)
        if award.goal > 1 and not is_earned
        else None,
        Text(
            f"{name}.state",
            state,
            theme.KEY,
            theme.WIN if is_earned else theme.TEXT_SOFT,
            RIGHT,
            width=64,
        ),
        gap=6,
        height=28,
    )
    words = column(
        title,
        paragraph(
            f"{name}.meaning", award.meaning, theme.NOTE._replace(size=18), colour=theme.TEXT_SOFT
        ),
        justify=CENTRE,
    )
    spoken = f"{award.name}, {state.lower() or 'not earned yet'}: {award.meaning}"
    return row(
        badge(award, 66, is_earned=is_earned),
        words,
        gap=12,
        height=90,
        id=f"{name}.all",
        spoken=spoken,
    )
