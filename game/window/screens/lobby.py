"""The lobby: a poster for each room, and the ways to everything else."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.analysis.edge_text import an_hour_of, by_the_hour, edge_in_short
from game.analysis.table_edges import table_edge_so_far
from game.model.money import short_dollars
from game.model.rule_keys import CLASSIC_TABLES, TABLES
from game.model.rules import Rules
from game.parts import Ticket
from game.play.rooms import ROOMS
from game.store.own_tables import is_own
from game.text.plurals import counted
from game.text.rules import limits_line
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import poster
from game.window.screens.links import link_line, quit_button
from game.window.screens.logo import logo
from game.window.screens.own_tables import OwnTablesSheet
from game.window.screens.table_rules import TableRules
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FILL, Control, Element, Frame, Group, Look, Role, Text
from game.window.ui.geometry import STAGE, Box
from game.window.ui.groups import column, eyebrow, paragraph, row, space, stack
from game.window.ui.surfaces import rule

_YOUR_OWN = "your-own"
_SIDE = 364  # the width of the column at the left
_LINK = 35  # its height
_NAME = theme.HEADING._replace(size=24)
_ACROSS = 4  # posters
_FAIR = "strip"  # a table that pays less for blackjack is compared with this one


class _Poster(NamedTuple):
    id: str
    name: str
    motto: str
    ground: str
    focus: float


_POSTERS = {
    key: _Poster(key, room.name, room.motto, room.ground, room.poster_focus)
    for key, room in ((key, ROOMS[key]) for key in TABLES)
} | {_YOUR_OWN: _Poster(_YOUR_OWN, "Your own", "You set the rules", "#542814", 0.6)}


class LobbyScreen(Sheet):
    key = "F2"
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._chosen = self._here if self._here in _POSTERS else self.lobby.room.id

    @property
    def _here(self) -> str:
        """The poster of the table in play. Another venue has none."""
        name = self.lobby.game.name
        return _YOUR_OWN if is_own(name) else name

    def describe(self) -> Element:
        classic = [*CLASSIC_TABLES]
        others = [key for key in _POSTERS if key not in classic]
        rooms = column(
            eyebrow("classic", "Classic blackjack", height=18),
            *self._rows(classic),
            eyebrow("others", "Other games", height=18),
            *self._rows(others),
            self._about_the_chosen(),
            gap=12,
            padding=(28, 12, 24, 16),
        )
        return self.on_wallpaper(row(self._side(), rooms))

    def _rows(self, keys: list[str]) -> Iterator[Group]:
        for start in range(0, len(keys), _ACROSS):
            posters = (self._poster(_POSTERS[key]) for key in keys[start : start + _ACROSS])
            yield row(*posters, gap=GAP, height=FILL)

    def _side(self) -> Group:
        shell = self.shell
        links = [link for link in shell.links if link.is_listed and link.key != self.key]
        lines = (link_line(shell, link)._replace(order=1, height=_LINK) for link in links)
        tickets = (ticket.make(shell) for ticket in shell.features.of(Ticket))
        back = self.close_button("Back to the table")._replace(tip=self.lobby.title)
        return column(
            logo()._replace(id="title", role=Role.HEADING, spoken="Charlie Blackjack: the lobby"),
            column(*tickets, gap=10),
            space(),
            *(part for line in lines for part in (line, rule((255, 255, 255, 26)))),
            space(10),
            row(back, quit_button(shell)._replace(order=1, width=72), gap=8, height=42),
            padding=(24, 14, 24, 18),
            width=_SIDE,
            art=_draw_shade,
        )

    def _poster(self, about: _Poster) -> Control:
        name, is_chosen = f"table.{about.id}", about.id == self._chosen
        if about.id == _YOUR_OWN:
            count = len(self.lobby.store.own_tables.listed())
            standing = counted(count, "table", "tables") if count else "Make a table"
        else:
            standing = f"Bankroll {short_dollars(self.lobby.game_at(about.id).view.bankroll)}"
        foot = Text(f"{name}.standing", standing, theme.CAPTION, theme.GOLD, CENTRE)
        content = column(
            poster(about.id, about.focus, height=FILL),
            Text(f"{name}.name", about.name, _NAME, align=CENTRE, spoken="", height=30),
            Text(f"{name}.motto", about.motto, theme.NOTE, align=CENTRE, height=22),
            space(2),
            stack(foot, frame=Frame((0, 0, 0, 66), radius=0), height=25),
            art=partial(_draw_mount, theme.rgb(about.ground), is_chosen),
        )
        control = Control(name, about.name, partial(self._pick, about.id), look=Look.BARE)
        return control._replace(
            content=content,
            chosen=is_chosen,
            has_cursor=is_chosen,
            select=partial(self._choose, about.id),
            rapid=True,
        )

    def _about_the_chosen(self) -> Group:
        about, wait = _POSTERS[self._chosen], self.lobby.game.view.between_rounds_refusal
        if about.id == _YOUR_OWN:
            line, rules = "Name a table, set its rules and choose its look", None
            meaning = ""
            go = Control("sit", "Open", self._enter, "Enter", Look.PRIMARY)
        else:
            table = self.lobby.game_at(about.id).view.rules
            edge = table_edge_so_far(self.shell.analyst, table)
            line = f"{limits_line(table)}  ·  house edge {edge.figure}"
            meaning = edge.progress if edge.value is None else self._cost(table, edge.value)
            rules = Control(
                "rules", "Rules", self.shell.opener(TableRules, about.id), "R", width=136
            )
            refusal = None if about.id == self._here else wait
            go = Control("sit", "Play", self._enter, "Enter", Look.PRIMARY, refusal)
        words = column(
            Text("name", about.name, theme.HEADING._replace(size=30), height=34),
            Text("about", line, theme.BODY._replace(size=20), live=True, height=26),
            paragraph("about.edge", meaning, theme.KEY, live=True),
            justify=CENTRE,
        )
        ground = theme.rgb(about.ground)
        frame = Frame(ground, theme.BRASS, line=1.2, foot=theme.mix(ground, theme.BLACK, 0.35))
        buttons = rules and rules._replace(height=52), go._replace(width=164, height=64)
        return row(words, *buttons, gap=16, padding=(26, 0, 16, 0), frame=frame, height=124)

    def _cost(self, rules: Rules, edge: float) -> str:
        """Say what an edge means. A classic table that pays short is told by what that costs."""
        fair = TABLES[_FAIR]
        if not rules.game.is_classic or rules.blackjack == fair.blackjack:
            return edge_in_short(edge)
        theirs, paying_fully = (
            table_edge_so_far(self.shell.analyst, each).value
            for each in (fair, replace(rules, blackjack=fair.blackjack))
        )
        if theirs is None or paying_fully is None or edge <= max(theirs, paying_fully):
            return edge_in_short(edge)
        bet, (won, staked) = self.lobby.usual_bet(rules), rules.blackjack
        return (
            f"You lose {by_the_hour(edge, bet)} {an_hour_of(bet)} here and "
            f"{by_the_hour(theirs, bet)} at {ROOMS[_FAIR].name}, on average. Paying {won}:{staked} "
            f"in place of 3:2 costs {by_the_hour(edge - paying_fully, bet)} of that."
        )

    def _choose(self, key: str) -> None:
        self._chosen = key

    def _pick(self, key: str) -> None:
        """A poster is chosen by the first click and entered by the next."""
        if key == self._chosen:
            self._enter()
        self._chosen = key

    def _enter(self) -> None:
        if self._chosen == _YOUR_OWN:
            self.shell.open(OwnTablesSheet(self.shell))
        else:
            self.shell.go_to(self._chosen)


def _draw_shade(canvas: Canvas, box: Box) -> None:
    side = canvas.bounds._replace(width=box.right - canvas.bounds.left)
    canvas.fill(side, (4, 10, 9, 150))
    canvas.fill(side._replace(left=STAGE.left + _SIDE, width=1), (*theme.BRASS, 130))


def _draw_mount(ground: theme.Colour, is_chosen: bool, canvas: Canvas, box: Box) -> None:
    if is_chosen:
        canvas.halo(box.grown(8), theme.WIN, radius=6, blur=6, opacity=150)
        canvas.panel(box.grown(8), (251, 233, 176), radius=5, foot=(200, 150, 46))
        canvas.fill(box.grown(2), theme.PLATE)
    canvas.panel(box, ground, (*theme.BRASS, 150), radius=0, line=1)
