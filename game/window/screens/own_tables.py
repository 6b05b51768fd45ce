"""The list of the player's own tables."""

from functools import partial

from game.analysis.table_edges import table_edge_so_far
from game.model.money import dollars
from game.play.rooms import Room
from game.store.own_tables import OwnTable
from game.text.rules import limits_line
from game.window.screens.base import GAP, Dialog, Sheet
from game.window.screens.illustrations import poster, poster_of
from game.window.screens.rule_editor import RuleEditor
from game.window.screens.table_rules import TableRules
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import FILL, Control, Element, Group, Look, ScrollBar, Text
from game.window.ui.groups import heading, listing, note, paragraph, row, space, two_lines
from game.window.ui.scroller import Scroller
from game.window.ui.surfaces import paper

_ROWS = 7
_ROW = 78
_INVITATION = (
    "Choose the number of decks, the payouts, the moves and the limits, and see the house edge "
    "change. Each table keeps its own bankroll and history."
)


class OwnTablesSheet(Sheet):
    title = "Your own tables"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        keys, here = [table.key for table in self._tables], self.lobby.game.name
        self._scroller = Scroller(len(keys), _ROWS)
        self._scroller.select(keys.index(here) if here in keys else 0)

    @property
    def _tables(self) -> list[OwnTable]:
        return self.lobby.store.own_tables.listed()

    @property
    def _chosen(self) -> OwnTable | None:
        return next(iter(self._tables[self._scroller.selected :]), None)

    @property
    def room(self) -> Room:
        return self.lobby.venue_at(self._chosen.key).room if self._chosen else self.lobby.room

    def advance(self, seconds: float) -> bool:
        self._scroller.set_count(len(self._tables))
        return False

    def describe(self) -> Element:
        wait = self.lobby.game.view.between_rounds_refusal
        new = Control(
            "new", "New table", self.shell.opener(RuleEditor), "N", refusal=wait, width=220
        )
        chosen = self._chosen
        if chosen is None:
            return self.sheet(_invitation(new._replace(look=Look.PRIMARY, height=60)))
        tables, showing = self._tables, self._scroller.showing
        lines = map(self._row, showing, tables[showing.start : showing.stop])
        listed = row(listing("tables", "Tables", lines, gap=4), ScrollBar(self._scroller), gap=8)
        body = row(
            paper(listed._replace(height=FILL), padding=(18, 20, 8, 20)),
            self._about(chosen),
            gap=GAP,
        )
        return self.sheet(body, footer=self._buttons(chosen, new, wait))

    def _row(self, place: int, table: OwnTable) -> Control:
        name, view = f"table.{table.key}", self.lobby.game_at(table.key).view
        content = row(
            poster_of(self.lobby.venue_at(table.key).room, 62, 62),
            two_lines(
                Text(f"{name}.name", self.lobby.venue_at(table.key).title, theme.STRONG),
                note(f"{name}.limits", limits_line(view.rules)),
                gap=3,
            ),
            Text(f"{name}.bankroll", dollars(view.bankroll), theme.TOTAL, align=RIGHT, width=170),
            gap=16,
            padding=(8, 0, 18, 0),
        )
        control = Control(name, "", partial(self._pick, place), look=Look.ROW, content=content)
        return control._replace(
            select=partial(self._scroller.select, place),
            has_cursor=place == self._scroller.selected,
            rapid=True,
            height=_ROW,
        )

    def _about(self, table: OwnTable) -> Group:
        edge = table_edge_so_far(self.shell.analyst, self.lobby.game_at(table.key).view.rules)
        return self.cloth(
            poster_of(self.room, height=FILL),
            space(14),
            heading(
                "name",
                self.lobby.venue_at(table.key).title,
                theme.STRONG,
                align=CENTRE,
                live=True,
                height=40,
            ),
            Text("edge", f"House edge {edge.figure}", align=CENTRE, height=32),
            space(14),
            Control("rules", "Rules", self.shell.opener(TableRules, table.key), "R", height=48),
            width=400,
        )

    def _buttons(self, table: OwnTable, new: Control, wait: str | None) -> Group:
        there = self.lobby.game_at(table.key).view.between_rounds_refusal
        edit = Control(
            "edit", "Edit", self.shell.opener(RuleEditor, table), "E", refusal=wait or there
        )
        remove = Control("remove", "Remove", self.shell.opener(ConfirmRemoval, table), "Delete")
        refusal = None if table.key == self.lobby.game.name else wait
        return row(
            new,
            edit._replace(width=170),
            remove._replace(refusal=self.lobby.removal_refusal(table), width=200),
            space(),
            Control("sit", "Play", self._sit, "Enter", Look.PRIMARY, refusal, width=400),
            gap=14,
            height=58,
        )

    def _pick(self, place: int) -> None:
        if place == self._scroller.selected:
            self._sit()
        self._scroller.select(place)

    def _sit(self) -> None:
        if self._chosen:
            self.shell.go_to(self._chosen.key)


def _invitation(new: Control) -> Group:
    return paper(
        poster("your-own", width=260, height=260),
        heading("empty", "Make a table of your own", theme.TITLE, align=CENTRE),
        paragraph("empty.note", _INVITATION, align=CENTRE, live=True, width=660),
        new._replace(width=280),
        gap=22,
        justify=CENTRE,
    )


class ConfirmRemoval(Dialog):
    title = "Remove this table?"

    def __init__(self, shell: Shell, table: OwnTable) -> None:
        super().__init__(shell)
        self._table = table

    def describe(self) -> Element:
        key = self._table.key
        money = dollars(self.lobby.game_at(key).view.bankroll)
        title = self.lobby.venue_at(key).title
        words = (
            f"“{title}” and its bankroll of {money} will be gone for good. "
            "Its rounds stay in History."
        )
        return self.question(words, "Keep it", "Remove it", self._remove)

    def _remove(self) -> None:
        self.lobby.remove_own_table(self._table)
        self.shell.close()
