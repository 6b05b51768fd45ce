"""The name, look and rules of one of the player's own tables."""

from functools import partial
from math import ceil

from game.analysis.edge_text import hourly_sentence
from game.analysis.table_edges import table_edge_so_far
from game.model.money import Cents, dollars, plain_dollars
from game.model.rule import Rule
from game.model.rules import Rules
from game.play.own_tables import free_name
from game.play.rooms import ROOMS, Room
from game.play.rule_form import IN_EDITOR_ORDER, Option, option, options, shown_value
from game.store.own_tables import OwnTable
from game.text.rules import table_title
from game.window.screens.amount_question import AmountQuestion
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import poster_of
from game.window.screens.table_name import TableName
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import FILL, Control, Element, Frame, Group, Look, Text
from game.window.ui.groups import column, grid, heading, inset, note, row
from game.window.ui.surfaces import paper

_ROWS = ceil(len(IN_EDITOR_ORDER) / 2)  # in two columns
_ROW = 41
_LABEL = 190  # its width


class RuleEditor(Sheet):
    """With no `table` it makes a new one."""

    title = "Set the rules"

    way_back = "Cancel"

    def __init__(self, shell: Shell, table: OwnTable | None = None) -> None:
        super().__init__(shell)
        table = table or OwnTable.new(free_name(self.lobby.store.own_tables))
        self._table = table._replace(look=self.lobby.venue_at(table.key).room.id)
        self._game = self.lobby.game_at(table.key)
        self._rules = self._before = self._game.view.rules
        self._change = ""  # the last, which led from `_before`

    @property
    def room(self) -> Room:
        return ROOMS[self._table.look]

    def describe(self) -> Element:
        fields = grid(list(map(self._field, IN_EDITOR_ORDER)), _ROWS, (44, 5))
        bankroll = self._game.bankroll_under(self._rules)
        money, refusal = dollars(bankroll), None
        if bankroll < self._rules.min_bet and not self._game.view.game_over:
            refusal = f"Your {money} here would not cover that minimum bet"
        play = partial(self.shell.session.sit_at_own_table, self._table, self._rules)
        effect = f"You will play with {money}, and new rules shuffle the shoe."
        footer = row(
            note("effect", effect, align=RIGHT),
            Control("keep", "Save", self._save, refusal=refusal, width=170),
            Control("save", "Save and play", play, "S", Look.PRIMARY, refusal, width=280),
            gap=GAP,
            height=58,
        )
        looks = row(
            Text("look", "Look", theme.HEADING, width=66),
            *map(self._look, ROOMS.values()),
            gap=6,
            padding=(6, 4, 6, 0),
            height=88,
        )
        sheet = paper(
            fields, self._edge(), gap=8, justify=CENTRE, padding=inset(28, 8), height=FILL
        )
        body = column(looks, sheet, gap=10)
        rename = self.shell.opener(TableName, self._table, self._rename)
        return self.sheet(
            body,
            Text("name", table_title(self._table.name), theme.STRONG, theme.GOLD, RIGHT, width=420),
            Control("rename", "Rename", rename, "N", width=160, height=48),
            footer=footer,
        )

    def _save(self) -> None:
        """Save without changing tables."""
        if self._table.key == self.lobby.game.name:
            self.shell.session.sit_at_own_table(self._table, self._rules)
        else:
            self.lobby.save_own_table(self._table, self._rules)
            self.shell.close()

    def _rename(self, name: str) -> None:
        self._table = self._table._replace(name=name)

    def _look(self, room: Room) -> Control:
        def choose() -> None:
            self._table = self._table._replace(look=room.id)

        is_chosen, name = room is self.room, f"look.{room.id}"
        ink = theme.PRIMARY.text if is_chosen else theme.TEXT
        label = Text(f"{name}.name", room.name, theme.CAPTION, ink, CENTRE, spoken="", height=26)
        mount = Frame(theme.GOLD if is_chosen else theme.PLATE, radius=4)
        content = column(poster_of(room, height=FILL), label, frame=mount, padding=(4, 4, 4, 0))
        control = Control(name, room.name, choose, look=Look.BARE, content=content)
        return control._replace(chosen=is_chosen, group="Look")

    def _field(self, rule: Rule) -> Group:
        label = Text(rule.key, rule.field.label, theme.LABEL, width=_LABEL)
        buttons = [self._button(rule, each) for each in options(self._rules, rule)]
        if not rule.field.steps:
            return row(label, *buttons, gap=6, height=_ROW)
        value = shown_value(self._rules, rule)
        shown: Element = Text(f"{rule.key}.value", value, theme.LABEL, align=CENTRE)
        if rule.field.is_typed:
            ask, tip = partial(self._ask_for, rule), "Click to type any amount"
            shown = Control(f"{rule.key}.value", value, ask, "B", tip=tip, group=rule.field.label)
        lower, higher = (
            button._replace(chosen=None, width=64, spoken=f"{rule.field.label}: {way}")
            for button, way in zip(buttons, ("lower", "higher"), strict=True)
        )
        return row(label, lower, shown, higher, gap=6, height=_ROW)

    def _ask_for(self, rule: Rule) -> None:
        def typed(amount: Cents) -> Option:
            return option(self._rules, rule, plain_dollars(amount))

        question = AmountQuestion(
            self.shell,
            rule.field.label,
            getattr(self._rules, rule.attribute),
            lambda amount: typed(amount).refusal if amount else "It must be more than $0",
            lambda amount: self._choose(rule, typed(amount).rules),
        )
        self.shell.open(question)

    def _button(self, rule: Rule, option: Option) -> Control:
        return Control(
            f"{rule.key}.{option.id}",
            option.label,
            partial(self._choose, rule, option.rules),
            refusal=option.refusal,
            chosen=option.chosen,
            tip=rule.field.tips.get(option.id, ""),
            rapid=True,
            group=rule.field.label,
        )

    def _edge(self) -> Group:
        """Show the edge, what the last change did to it, and what it costs."""
        edge = table_edge_so_far(self.shell.analyst, self._rules)
        figure = Text("edge", edge.figure, theme.HEADING, theme.GOLD, live=True, width=110)
        lines = [Text("edge.cost", edge.progress, theme.KEY)]
        if edge.value is not None:
            cost = hourly_sentence(edge.value, self.lobby.usual_bet(self._rules))
            effect, colour = self._effect_on(edge.value)
            lines = [
                Text("edge.cost", f"{cost}, with best play", theme.KEY, width=520),
                Text("edge.change", effect, theme.KEY, colour, RIGHT, live=True),
            ]
        name = heading("edge.name", "House edge", width=160)
        return row(name, figure._replace(spoken=f"House edge: {edge.figure}"), *lines, height=_ROW)

    def _effect_on(self, edge: float) -> tuple[str, theme.Colour]:
        before = table_edge_so_far(self.shell.analyst, self._before) if self._change else None
        if before is None or before.value is None:
            return "", theme.TEXT
        rise = round(edge - before.value, 4)
        way = f"{'up' if rise > 0 else 'down'} {abs(rise):.2%}" if rise else "about the same"
        return f"{self._change}: {way}", theme.of_result(-rise)

    def _choose(self, rule: Rule, rules: Rules) -> None:
        value = shown_value(rules, rule)
        if rules != self._rules:
            self._before, self._rules = self._rules, rules
            # Money has no bearing on the edge.
            self._change = "" if rule.takes_dollars else f"{rule.field.label} ({value})"
        self.shell.announce(f"{rule.field.label}: {value}")
