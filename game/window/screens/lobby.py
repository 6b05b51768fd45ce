"""The lobby: a poster for each room, and the ways to everything else."""

from functools import partial
from math import ceil
from typing import NamedTuple

from game.analysis.edge_text import edge_in_short, edge_or_not
from game.analysis.questions import table_edge
from game.model.money import short_dollars
from game.model.rule_keys import TABLES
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
from game.window.ui.groups import column, row, space, stack
from game.window.ui.surfaces import rule

_YOUR_OWN = "your-own"
_SIDE = 364  # the width of the column at the left
_LINK = 35  # its height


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
        posters = [self._poster(each) for each in _POSTERS.values()]
        across = ceil(len(posters) / 2)
        rows = (row(*some, gap=GAP, height=FILL) for some in (posters[:across], posters[across:]))
        rooms = column(*rows, self._about_the_chosen(), gap=GAP, padding=(28, 26, 24, 22))
        return self.on_wallpaper(row(self._side(), rooms))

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
            Text(f"{name}.name", about.name, theme.HEADING, align=CENTRE, spoken="", height=38),
            Text(f"{name}.motto", about.motto, theme.NOTE, align=CENTRE, height=26),
            space(4),
            stack(foot, frame=Frame((0, 0, 0, 66), radius=0), height=30),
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
            edge = self.shell.analyst.ask(table_edge, table)
            line = f"{limits_line(table)}  ·  house edge {edge_or_not(edge)}"
            meaning = edge_in_short(edge.value) if edge else ""
            rules = Control(
                "rules", "Rules", self.shell.opener(TableRules, about.id), "R", width=136
            )
            refusal = None if about.id == self._here else wait
            go = Control("sit", "Play", self._enter, "Enter", Look.PRIMARY, refusal)
        words = column(
            Text("name", about.name, theme.HEADING._replace(size=32), height=38),
            Text("about", line, theme.BODY._replace(size=20), live=True, height=26),
            Text("about.edge", meaning, theme.KEY, height=24),
            justify=CENTRE,
        )
        ground = theme.rgb(about.ground)
        frame = Frame(ground, theme.BRASS, line=1.2, foot=theme.mix(ground, theme.BLACK, 0.35))
        buttons = rules and rules._replace(height=52), go._replace(width=210, height=64)
        return row(words, *buttons, gap=16, padding=(26, 0, 16, 0), frame=frame, height=106)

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
