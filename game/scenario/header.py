"""A header: the scenario's number and title, and in a spreadsheet's row its bet and cards too."""

import re
from itertools import product
from typing import NamedTuple

from game.model.errors import InvalidInput
from game.scenario.bets import SIDE_BET
from game.scenario.card_line import PLAIN_FIGURES, first_card_at, quoted
from game.scenario.decoding import UNREADABLE

_LETTERS = r"[^\W\d_]{1,2}(?![^\W\d_])"
# As in 26, 26a, 27.1, 27.b, 28(c) and, where it cannot be the start of a title, 29-1.
_ID = (
    rf"\d+(?:{_LETTERS}\d*|[._/]\d+|\.[a-z]\b|\(\w{{1,3}}\)"
    rf"|-\d+(?=\s*(?:$|[:,;\t\"])|\s+[‐-―−{UNREADABLE}-]))*"
)
_HEADER = re.compile(rf"#[\s{UNREADABLE}]*(?P<id>{_ID})[\s,;\":.)‐-―−{UNREADABLE}-]*(?P<title>.*)")
_PADDING = f' \t\xa0,;"{UNREADABLE}'
_AMOUNT = r"\$? ?\d[\d.,'’ ]*\$?"
_MORE_BETS = re.compile(rf'(?:[\s,;"]*+(?:/|(?i:{SIDE_BET})\s*=)[\s,;"]*+\$?\d[\d.,]*+\$?)+$')
# Where a bet can begin: after the end of a cell, or after what closes a title.
_BET_AFTER = [
    re.compile(rf"(?P<title>{title})[ ,]*(?P<bet>{_AMOUNT})")
    for title in ("", r'.*[\t;"\x0b]', r".*?,", r".*(?:[:.)]|\s[‐-―−-])\s", r".*\s(?=\$)")
]
_LONGEST_HEAD = 200  # characters before the cards that are searched for the bet
_MAYBE_TWO_CELLS = re.compile(r"\d+(,\d+)*,(?!000$)\d+")


class Header(NamedTuple):
    id: str
    title: str


def read_header(text: str) -> Header | None:
    """Read a line such as `#1 - Title`, or return None if it is no header."""
    match = _HEADER.match(text)
    return Header(match["id"], match["title"].rstrip(_PADDING)) if match else None


def _readings(head: str) -> list[tuple[str, str]]:
    """List the ways to part the title and first bet from any further bets, the likelier first.

    A bare slash may be the title's, as in `Split 8/8,10`.
    """
    further = _MORE_BETS.search(head)
    if further is None:
        return [(head, "")]
    readings = [(head[: further.start()], further[0]), (head, "")]
    return readings[::-1] if further[0].startswith("/") and "=" not in further[0] else readings


def split_row(title: str) -> tuple[str, str] | None:
    """Part a row into its title and its card line, or return None if it has no cards.

    Raises InvalidInput if the bet cannot be told from the title.
    """
    start = first_card_at(title)
    if start is None:
        return None
    before, cards = title[:start], title[start:]
    head = before.translate(PLAIN_FIGURES).rstrip(_PADDING)[-_LONGEST_HEAD:]
    cut = len(before.rstrip(_PADDING)) - len(head)
    for (first, more), pattern in product(_readings(head), _BET_AFTER):
        match = pattern.fullmatch(first)
        if match:
            bet = match["bet"]
            if before.endswith(f"{bet}{more},") and _MAYBE_TWO_CELLS.fullmatch(bet):
                raise InvalidInput(
                    f"the bet {quoted(bet)} is ambiguous in a row of commas; "
                    "expected the bet in quotes, or with no comma in it"
                )
            return title[: cut + match.end("title")].rstrip(_PADDING), f"{bet}{more} {cards}"
    raise InvalidInput(
        "the bet is missing or runs into the title; "
        "expected a comma or a tab between the title, the bet and the cards"
    )
