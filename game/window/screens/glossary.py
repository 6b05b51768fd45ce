"""Help's page of the game's terms, in alphabetical order."""

from math import ceil

from game.text.glossary import TERMS
from game.window.ui import theme
from game.window.ui.elements import FILL, Group, Text
from game.window.ui.groups import Subject, choices, column, heading, listing, paragraph, row
from game.window.ui.surfaces import paper, rule

_TALLEST = 540  # column
_KEYS = sorted(TERMS, key=lambda key: TERMS[key].name)
_NAMES = {"first": "A to G", "second": "H to R", "third": "S to Z"}
_PAGES = {
    "first": [key for key in _KEYS if TERMS[key].name < "H"],
    "second": [key for key in _KEYS if "H" <= TERMS[key].name < "S"],
    "third": [key for key in _KEYS if TERMS[key].name >= "S"],
}


class Glossary:
    def __init__(self) -> None:
        self._page = "first"

    def describe(self) -> Group:
        keys = _PAGES[self._page]
        half = ceil(len(keys) / 2)
        pages = choices(Subject("words", "Words"), _NAMES, self._page, self.turn, width=390)
        return paper(
            row(heading("words", "The words of the game"), pages._replace(height=44), height=64),
            row(_terms("left", keys[:half]), _terms("right", keys[half:]), gap=40, height=FILL),
            padding=(36, 14, 36, 14),
        )

    def turn(self, page: str) -> None:
        self._page = page


def _terms(side: str, keys: list[str]) -> Group:
    def entry(key: str) -> Group:
        term = TERMS[key]
        line = row(
            Text(f"word.{key}.name", term.name, theme.LABEL, theme.GOLD, width=152),
            paragraph(f"word.{key}.meaning", term.meaning, theme.NOTE),
            gap=8,
            height=min(60, _TALLEST / len(keys)),
        )
        return column(rule(), line, id=f"word.{key}", spoken=term.line)

    name = f"From {TERMS[keys[0]].name} to {TERMS[keys[-1]].name}"
    return listing(f"words.{side}", name, map(entry, keys))
