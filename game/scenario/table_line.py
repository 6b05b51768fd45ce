"""A `table:` line: the rules for the scenarios below it."""

import re
from difflib import get_close_matches

from game.model.errors import InvalidInput
from game.model.rules import HOUSE, Rules
from game.scenario.card_line import SEPARATORS, WORD, quoted

_KEYWORD = "table"
# A label and its colon, or a label and the name of a table with the colon forgotten.
_LABEL = re.compile(
    rf"(?P<label>[a-z]{{4,6}})(?:[{SEPARATORS}]*+(?P<mark>[:=])|[{SEPARATORS}–—-]++"
    rf"(?=(?:house|basic|strip|downtown|european)[{SEPARATORS}]*+(?:$|[\w-]+=)))",
    re.IGNORECASE,
)


def resembles_table_line(text: str) -> bool:
    """Also true of a near miss: taken for a title, it would leave the wrong rules in force."""
    start = _LABEL.match(text)
    return bool(start and get_close_matches(start["label"].lower(), [_KEYWORD], cutoff=0.8))


def parse_table_line(text: str) -> Rules:
    """Raises InvalidInput."""
    start = _LABEL.match(text)
    if not start or start["label"].lower() != _KEYWORD or start["mark"] != ":":
        raise InvalidInput(f"{quoted(text)} is mistyped; expected table: house")
    name, *changes = WORD.findall(text, start.end()) or [""]
    if name.lower() != "house":
        raise InvalidInput(f"unknown table {quoted(name)}; expected house")
    if changes:
        raise InvalidInput(f"unknown rule {quoted(changes[0])}; expected nothing after house")
    return HOUSE
