"""A table's rules beside its room's poster, for the lobby and for Help."""

from game.analysis.edge_text import edge_sentence
from game.analysis.table_edges import table_edge_so_far
from game.model.rules import Rules
from game.play.rooms import Room
from game.text.rules import rule_sentences
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import poster_of
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FILL, Element, Group, Text
from game.window.ui.groups import (
    column,
    eyebrow,
    heading,
    icon,
    inset,
    listing,
    paragraph,
    row,
    space,
)
from game.window.ui.surfaces import paper, rule

_MOST_IN_LARGE_TYPE = 10  # sentences


class TableRules(Sheet):
    title = "Rules"
    key = "R"

    def __init__(self, shell: Shell, key: str) -> None:
        super().__init__(shell)
        self._key = key

    @property
    def room(self) -> Room:
        return self.lobby.venue_at(self._key).room

    def describe(self) -> Element:
        rules = self.lobby.game_at(self._key).view.rules
        return self.sheet(rules_and_poster(self, self.lobby.venue_at(self._key).title, rules))


def rules_and_poster(sheet: Sheet, name: str, rules: Rules) -> Group:
    edge = table_edge_so_far(sheet.shell.analyst, rules)
    meaning = edge.progress if edge.value is None else edge_sentence(edge.value)
    sentences = rule_sentences(rules)
    is_crowded = len(sentences) > _MOST_IN_LARGE_TYPE
    lines = (_sentence(sheet.room, *each, is_crowded) for each in enumerate(sentences))
    words = paper(
        space(4),
        heading("rules.heading", name, theme.for_a_name(name, theme.TITLE), height=52),
        space(10),
        listing("rules", "Rules", lines)._replace(height=FILL),
        padding=(36, 20, 36, 20),
    )
    side = sheet.cloth(
        poster_of(sheet.room, height=364),
        space(),
        eyebrow("edge.name", "House edge", align=CENTRE, height=26),
        Text("edge.figure", edge.figure, theme.TITLE._replace(size=48), align=CENTRE),
        paragraph("edge", meaning, align=CENTRE),
        space(),
        width=420,
    )
    return row(words, side, gap=GAP)


def _sentence(room: Room, place: int, words: str, is_crowded: bool) -> Group:
    text = paragraph(f"rules.{place}", words, theme.NOTE if is_crowded else theme.BODY)
    line = row(icon(room.emblem, 15, theme.CLARET), text, gap=14)
    if is_crowded:  # each takes only the room that it needs
        return column(rule(), line._replace(padding=inset(0, 4)))
    return column(rule(), line._replace(height=FILL), height=FILL)
