"""A table's index plays, ranked by what they are worth."""

from functools import partial
from math import ceil

from game.analysis.analyst import NoAnswer
from game.features.counting import count_text, questions
from game.features.counting.plays import TOP_PLAYS, IndexPlay, Indices
from game.features.counting.settings import count_settings
from game.window.screens.base import Sheet
from game.window.shell import Shell
from game.window.table.move_bar import MOVE_FINISHES
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT, RIGHT
from game.window.ui.elements import FILL, Control, Element, Frame, Group, Text
from game.window.ui.groups import column, inset, listing, note, paragraph, row, space, stack
from game.window.ui.surfaces import paper, rule

_ROWS = 11  # in each of two columns, so that the first page is insurance and the top plays
_WIDTHS = 36, 138, 206, 72  # of the rank, the hand, the rule and the worth


class IndexList(Sheet):
    title = "Index plays"
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._system = count_settings(self.lobby).system
        self._page = 0

    def describe(self) -> Element:
        lobby = self.lobby
        question = questions.indices, lobby.game.view.rules, self._system.key, lobby.folder
        found = self.shell.analyst.ask(*question, urgent=True)
        about = f"{self._system.name}  ·  {lobby.title}"
        name = Text("table", about, theme.LABEL, theme.TEXT_SOFT, RIGHT, width=400)
        if isinstance(found, NoAnswer):
            return self.sheet(
                paper(note("waiting", found.value, align=CENTRE), justify=CENTRE), name
            )
        pages = _pages(found)
        back = self._turner("previous", "Previous", "Left", -1)
        on = self._turner("next", "Next", "Right", 1)
        back = back._replace(refusal=None if self._page else "This is the first page")
        on = on._replace(refusal=None if self._page + 1 < len(pages) else "This is the last page")
        return self.sheet(self._list(pages), name, back, on)

    def _turner(self, name: str, label: str, key: str, way: int) -> Control:
        return Control(name, label, partial(self._turn, way), key, rapid=True, width=170, height=46)

    def _turn(self, way: int) -> None:
        self._page += way

    def _list(self, pages: list[list[tuple[int, IndexPlay]]]) -> Group:
        shown = pages[self._page]
        halves = (_half(n, shown[n * _ROWS : (n + 1) * _ROWS]) for n in (0, 1))
        which = "The top plays" if not self._page else "Plays that matter less"
        how = (
            f"An index goes by the {count_text.count_name(self._system)}, with your hand and the "
            f"dealer’s card counted. {count_text.WORTH}"
        )
        how += f" {count_text.STAR}" if any(play.unless for _, play in shown) else ""
        return paper(
            row(
                Text("which", which, theme.HEADING, live=True),
                note("page", f"Page {self._page + 1} of {len(pages)}", align=RIGHT, live=True),
                height=40,
            ),
            row(*halves, gap=40, align=LEFT, height=FILL),
            rule(),
            paragraph("how", how, theme.NOTE, colour=theme.TEXT_SOFT, height=62),
            padding=(28, 14, 28, 6),
        )


def _pages(indices: Indices) -> list[list[tuple[int, IndexPlay]]]:
    """Each play with its rank. Insurance has none, and is given 0."""
    ranked = list(enumerate(indices.plays, 1))
    insurance = [(0, indices.insurance)] if indices.insurance else []
    rest, size = ranked[TOP_PLAYS:], 2 * _ROWS
    later = (rest[page * size : (page + 1) * size] for page in range(ceil(len(rest) / size)))
    return [insurance + ranked[:TOP_PLAYS], *later]


def _half(number: int, plays: list[tuple[int, IndexPlay]]) -> Group:
    rank, hand, when, worth = _WIDTHS
    head = row(
        space(rank),
        note(f"head.{number}.hand", "Hand v dealer", width=hand),
        note(f"head.{number}.rule", "Leave the chart", width=when),
        note(f"head.{number}.else", "Or else"),
        note(f"head.{number}.worth", "Worth", align=RIGHT, width=worth),
        gap=8,
        height=32,
        spoken="",
    )
    lines = listing(f"plays.{number}", "Index plays", (_line(*each) for each in plays), gap=8)
    return column(head, lines) if plays else column()


def _line(number: int, play: IndexPlay) -> Group:
    name, (rank, hand, when, worth) = f"play.{number}", _WIDTHS
    words, usual = count_text.rule_of(play).capitalize(), play.usual.capitalize()
    finish = MOVE_FINISHES.get(play.departure)
    frame = Frame(finish.top if finish else theme.INK, radius=6)
    advice = Text(f"{name}.rule", words, theme.CAPTION)
    in_full, gain = count_text.rule_in_full(play).capitalize(), count_text.worth_of(play)
    return row(
        note(f"{name}.rank", f"{number}." if number else "", width=rank),
        Text(f"{name}.hand", count_text.hand_in_short(play), theme.LABEL, width=hand),
        stack(advice, frame=frame, is_dark=True, padding=inset(10), width=when),
        Text(f"{name}.else", usual, theme.NOTE),
        Text(f"{name}.worth", gain, theme.CAPTION, align=RIGHT, width=worth),
        gap=8,
        height=38,
        id=name,
        spoken=f"{count_text.hand_in_words(play)}: {in_full}, or else {play.usual}. Worth {gain}",
    )
