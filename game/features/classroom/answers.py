"""Reads a line of a student's results: which scenario it is for, and what it means to say."""

import re
from decimal import Decimal
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.model.errors import InvalidInput
from game.model.money import DOLLAR, parse_money, plain_dollars

_LONGEST = 120  # characters; a longer line is no result
_NUMBER = r"\d[\w./()]*?(?:-\d+)*"
_EXACT = re.compile(rf"#({_NUMBER})-(Player-(?:0|[1-9]\d*)(?:\.\d?[1-9])?|Dealer|Push|Error)")
_LOOSE = re.compile(
    rf"\W*(?:(?:test|case|scenario|round)\W*)*(?P<number>{_NUMBER})[\W_]*"
    r"(?P<word>player|dealer|push|tie|draw|error)(?:[\W_]*(?:wins?|won))?"
    r"(?:[\W_]*?(?P<amount>\.?\d[\d.,]*?(?:e\+?\d\d?)?)|[\W_]+(?:none|null))?\W*",
    re.IGNORECASE,
)
_NUMBERED = re.compile(rf"#({_NUMBER})-(\S.*)?")
_DECIMAL = re.compile(r"[0-9]*\.?[0-9]+(e\+?[0-9]+)?", re.IGNORECASE)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[mK]")
_WORDS = {"tie": "Push", "draw": "Push"}


class Form(IntEnum):
    """How much a line looks like a result. Where several have one number, the best counts."""

    EXACT = 0
    LOOSE = 1
    NUMBER_ONLY = 2


class Answer(NamedTuple):
    number: str  # as `plain_number` writes it
    meaning: str  # written rightly, such as `Player-10`; empty if it names no result
    form: Form


def plain_number(number: str) -> str:
    return number.lower().lstrip("0")


def read_answer(line: str) -> Answer | None:
    """Read a line, or return None if it is no try at a result."""
    return _read(line) if len(line) <= _LONGEST else None


@lru_cache(maxsize=10_000)  # most of a class writes the same lines
def _read(line: str) -> Answer | None:
    exact = _EXACT.fullmatch(line)
    if exact:
        return Answer(plain_number(exact[1]), exact[2], Form.EXACT)
    loose = _LOOSE.fullmatch(_COLOUR_CODE.sub("", line))
    if loose:
        word = _WORDS.get(loose["word"].lower(), loose["word"].capitalize())
        meaning = _win_of(loose["amount"] or "") if word == "Player" else word
        return Answer(plain_number(loose["number"]), meaning, Form.LOOSE)
    numbered = _NUMBERED.fullmatch(line)
    return Answer(plain_number(numbered[1]), "", Form.NUMBER_ONLY) if numbered else None


def _win_of(amount: str) -> str:
    """A program's `15.000` is fifteen, and its `22.499999999999996` is a float's 22.5."""
    if _DECIMAL.fullmatch(amount):
        cents = Decimal(amount) * DOLLAR
        is_whole = abs(cents - round(cents)) < Decimal("0.001")
        return f"Player-{plain_dollars(round(cents))}" if is_whole else ""
    try:
        return f"Player-{plain_dollars(parse_money(amount))}"
    except InvalidInput:
        return ""
