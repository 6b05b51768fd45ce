"""A table's index plays, ranked by what they are worth. Each opens to be changed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.analysis.analyst import NoAnswer
from game.features.counting import count_text, questions
from game.features.counting.own_plays import OwnPlays
from game.features.counting.plays import IndexPlay, Plays
from game.features.counting.screens.index_editor import ConfirmReset, IndexEditor
from game.features.counting.settings import CountSettings, count_settings
from game.window.screens.base import Sheet
from game.window.shell import Shell
from game.window.table.move_bar import MOVE_FINISHES
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT, RIGHT
from game.window.ui.elements import FILL, Control, Element, Frame, Group, Look, Text
from game.window.ui.groups import (
    Subject,
    choices,
    column,
    inset,
    listing,
    note,
    paragraph,
    row,
    space,
    stack,
)
from game.window.ui.surfaces import paper, rule

_ROWS = 11  # in each of two columns, so that a page holds the top plays or the Illustrious 18
_WIDTHS = 38, 134, 206, 76  # of the rank, the hand, the rule and the worth


class _Entry(NamedTuple):
    rank: int  # 0 for insurance
    play: IndexPlay  # with the player's index
    is_used: bool
    is_changed: bool


class IndexList(Sheet):
    title = "Index plays"
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._system = count_settings(self.lobby).system
        self._page = 0

    def describe(self) -> Element:
        lobby = self.lobby
        question = questions.indices, lobby.game.view.rules, self._system, lobby.folder
        found = self.shell.analyst.ask(*question, urgent=True)
        about = f"{self._system.name}  ·  {lobby.title}"
        name = Text("table", about, theme.LABEL, theme.TEXT_SOFT, RIGHT, width=400)
        if isinstance(found, NoAnswer):
            return self.sheet(
                paper(note("waiting", found.value, align=CENTRE), justify=CENTRE), name
            )
        own = OwnPlays(lobby, found)
        pages = _pages(own)
        back = self._turner("previous", "Previous", "Left", -1)
        on = self._turner("next", "Next", "Right", 1)
        back = back._replace(refusal=None if self._page else "This is the first page")
        on = on._replace(refusal=None if self._page + 1 < len(pages) else "This is the last page")
        return self.sheet(self._list(own, pages), name, back, on)

    def _turner(self, name: str, label: str, key: str, way: int) -> Control:
        return Control(name, label, partial(self._turn, way), key, rapid=True, width=170, height=46)

    def _turn(self, way: int) -> None:
        self._page += way

    def _choose(self, plays: Plays) -> None:
        self.lobby.change_settings(CountSettings, index_plays=plays)
        self._page = 0

    def _list(self, own: OwnPlays, pages: list[list[_Entry]]) -> Group:
        shown, method = pages[self._page], own.method
        halves = (self._half(own, n, shown[n * _ROWS : (n + 1) * _ROWS]) for n in (0, 1))
        sets = choices(
            Subject("index_plays", "My plays"), count_text.PLAYS_NAMES, method.plays, self._choose
        )
        refusal = None if method.edits else "You have changed none of these plays"
        reset = Control(
            "reset", "Undo my changes", self.shell.opener(ConfirmReset, own), "U", refusal=refusal
        )
        share = count_text.share_in_words(own.share_of_gain)
        if not own.chosen:
            share = "You make no index plays. Choose a set, or click a play to add it."
        elif method.plays is Plays.ILLUSTRIOUS and not method.edits:
            share += f" {count_text.whose_indices(own.indices)}"
        how = (
            "Click a play to change it, or to use one that is off. An index goes by the "
            f"{count_text.count_name(self._system)}, with your hand and the dealer’s card counted. "
            f"{count_text.WORTH}"
        )
        how += f" {count_text.STAR}" if any(each.play.unless for each in shown) else ""
        return paper(
            row(
                sets._replace(width=600, height=42),
                reset._replace(width=240, height=42),
                note("page", f"Page {self._page + 1} of {len(pages)}", align=RIGHT, live=True),
                gap=24,
                height=44,
            ),
            Text("share", share, theme.CAPTION, theme.GOLD, live=True, height=34),
            row(*halves, gap=24, align=LEFT, height=FILL),
            rule(),
            paragraph("how", how, theme.NOTE, colour=theme.TEXT_SOFT, height=60),
            padding=(24, 14, 24, 6),
        )

    def _half(self, own: OwnPlays, number: int, entries: list[_Entry]) -> Group:
        rank, hand, when, worth = _WIDTHS
        head = row(
            space(rank),
            note(f"head.{number}.hand", "Hand v dealer", width=hand),
            note(f"head.{number}.rule", "Leave the chart", width=when),
            note(f"head.{number}.else", "Or else"),
            note(f"head.{number}.worth", "Worth", align=RIGHT, width=worth),
            gap=6,
            padding=inset(6),
            height=28,
            spoken="",
        )
        lines = (
            _line(each, self.shell.opener(IndexEditor, own, each.play.key)) for each in entries
        )
        return (
            column(head, listing(f"plays.{number}", "Index plays", lines, gap=3))
            if entries
            else column()
        )


def _pages(own: OwnPlays) -> list[list[_Entry]]:
    """The chosen set comes first. A change leaves each play in its place."""
    indices, chosen, changed = own.indices, own.chosen, dict(own.method.edits)
    ranked = enumerate(indices.every, 0 if indices.insurance else 1)
    entries = [
        _Entry(rank, chosen.get(play.key, play), play.key in chosen, play.key in changed)
        for rank, play in ranked
    ]
    of_the_set = own.unedited
    entries.sort(key=lambda each: each.play.key not in of_the_set)
    size = 2 * _ROWS
    return [entries[start : start + size] for start in range(0, len(entries) or 1, size)]


def _line(entry: _Entry, edit: Callable[[], object]) -> Control:
    play, name, (rank, hand, when, worth) = entry.play, f"play.{entry.rank}", _WIDTHS
    finish, gain = MOVE_FINISHES.get(play.departure), count_text.worth_of(play)
    advice = Text(f"{name}.rule", count_text.rule_of(play).capitalize(), theme.CAPTION)
    frame = Frame(finish.top if finish else theme.INK, radius=6)
    badge = stack(advice, frame=frame, is_dark=True, padding=inset(10), width=when, height=32)
    if not entry.is_used:
        badge = stack(advice._replace(colour=theme.TEXT_SOFT), padding=inset(10), width=when)
    mark = "Own" if entry.is_changed else f"{entry.rank}." if entry.rank else ""
    content = row(
        note(f"{name}.rank", mark if entry.is_used else "Off", width=rank),
        Text(f"{name}.hand", count_text.hand_in_short(play), theme.LABEL, width=hand),
        badge,
        Text(f"{name}.else", play.usual.capitalize(), theme.NOTE),
        Text(f"{name}.worth", gain, theme.CAPTION, align=RIGHT, width=worth),
        gap=6,
        padding=inset(6),
        spoken="",
    )
    spoken = (
        f"{count_text.hand_in_words(play)}: {count_text.rule_in_full(play).capitalize()}, "
        f"or else {play.usual}. Worth {gain}{'' if entry.is_used else '. Not used'}"
    )
    return Control(name, "", edit, look=Look.ROW, content=content, spoken=spoken, height=40)
