"""Reads scenarios from numbered lines, by pairing each header with its card line."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.model.errors import InvalidInput
from game.model.rule_keys import HOUSE
from game.model.rules import Rules
from game.scenario.card_line import (
    EXAMPLE,
    SEPARATORS,
    continues_bets,
    continues_card_line,
    has_a_card,
    parse_card_line,
    resembles_card_line,
    starts_with_a_deal,
    starts_with_bet,
    without_ending,
)
from game.scenario.decoding import LONGEST_LINE, NotScenarios, NumberedLine
from game.scenario.header import read_header, split_row
from game.scenario.records import Fault, Scenario
from game.scenario.table_line import parse_table_line, resembles_table_line

_PADDING = re.compile(rf"[{SEPARATORS}]+")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[mK]")
_SOFT_BREAK = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_COMMENT_STARTS = ("#", "//", "```")  # the last is the fence around text pasted from Markdown
_TOO_LONG = f"the line is too long; expected at most {LONGEST_LINE:,} characters"
_NO_CARD_LINE = f"the header has no card line; expected one below it, such as {EXAMPLE}"
_NO_HEADER = "the line has no header; expected one such as #1 above each card line"
NO_SCENARIOS = "has no scenarios; expected plain text, with headers such as #1"


class _BadTable(NamedTuple):
    message: str


@dataclass(slots=True)
class _Draft:
    """A scenario whose lines may not all have been read."""

    id: str
    title: str
    line: int  # of the header, and then of the card line
    table: Rules | _BadTable
    cards: str = ""  # a lone space stands for a card line that could not be kept
    error: str = ""

    def add(self, number: int, text: str, *, too_long: bool) -> None:
        """Add a line of the file to the card line."""
        if not self.cards and not self.error:
            self.line = number
        if too_long or len(self.cards) + len(text) > LONGEST_LINE:
            self.error = self.error or _TOO_LONG
            self.cards = self.cards or " "
        else:
            self.cards = f"{self.cards} {without_ending(text)}"

    def goes_on_with(self, text: str) -> bool:
        """Say whether a line is more of this one, and not a round that lost its header and bet."""
        if continues_bets(self.cards, text):
            return True
        return continues_card_line(text) and not (
            starts_with_a_deal(text) and has_a_card(self.cards)
        )

    def take_cards_from_title(self) -> None:
        """Move the bet and cards out of the title, if it is a spreadsheet's whole row."""
        try:
            parts = split_row(self.title)
            if parts:
                self.title, cards = parts
                self.cards = without_ending(cards)
        except InvalidInput as error:
            self.cards, self.error = " ", self.error or str(error)

    def finished(self) -> Scenario | Fault:
        """Read the card line, now that all of it is here."""
        if not self.cards:
            self.take_cards_from_title()
        try:
            if self.error or not self.cards:
                raise InvalidInput(self.error or _NO_CARD_LINE)
            if isinstance(self.table, _BadTable):
                raise InvalidInput(self.table.message)
            spots, items = parse_card_line(self.cards)
        except InvalidInput as error:
            return Fault(self.id, self.title, self.line, str(error))
        return Scenario(self.id, self.title, self.line, self.table, spots, items)


def read_scenarios(
    lines: Iterable[NumberedLine], rules: Rules = HOUSE
) -> Iterator[Scenario | Fault]:
    """Yield one record for each header, in order, and a Fault for each line that fits nowhere.

    Raises NotScenarios for a file of prose alone.
    """
    table: Rules | _BadTable = rules
    draft: _Draft | None = None
    has_prose = has_records = False
    for number, text, too_long in _texts(lines):
        header = read_header(text) if text.startswith("#") else None
        if header:
            if draft:
                yield draft.finished()
            draft = _Draft(header.id, header.title, number, table)
            if too_long:
                draft.error = _TOO_LONG
            has_records = True
        elif text.startswith(_COMMENT_STARTS):
            if too_long:
                yield Fault(None, "", number, _TOO_LONG)
        elif resembles_table_line(text):
            table = _read_table(number, text, too_long)
            if draft and not draft.cards:
                draft.take_cards_from_title()
            if draft and not draft.cards:
                draft.table = table
        elif draft and (not draft.cards or draft.goes_on_with(text)):
            if not draft.cards and continues_card_line(text):
                draft.take_cards_from_title()
            draft.add(number, text, too_long=too_long)
        elif too_long or has_records or resembles_card_line(text):
            if draft:
                yield draft.finished()
            yield Fault(None, "", number, _TOO_LONG if too_long else _NO_HEADER)
            draft = None
        else:
            has_prose = True
    if draft:
        yield draft.finished()
    if has_prose and not has_records:
        raise NotScenarios(NO_SCENARIOS)


def _texts(lines: Iterable[NumberedLine]) -> Iterator[tuple[int, str, bool]]:
    """Each line that is not blank: its number, its content, and whether it is too long."""
    for number, line in lines:
        if len(line) > LONGEST_LINE:
            yield number, _content(line), True
        elif line.isprintable() or not _SOFT_BREAK.search(line):
            text = _content(line)
            if text:
                yield number, text, False
        else:
            yield from ((number, text, False) for text in _between_soft_breaks(line) if text)


def _between_soft_breaks(line: str) -> list[str]:
    """A word processor's soft break ends a line only where a new one starts after it."""
    first, *others = _SOFT_BREAK.split(line)
    texts = [_content(first)]
    for piece in others:
        text, before = _content(piece), texts[-1]
        if text.startswith(_COMMENT_STARTS) or resembles_table_line(text) or starts_with_bet(text):
            texts.append(text)
        else:
            texts[-1] = _content(f"{before} {piece}")
    return texts


def _content(line: str) -> str:
    """The line without a terminal's colours, and from its first cell that is not empty."""
    if "\x1b" in line:
        line = _COLOUR_CODE.sub("", line)
    padding = _PADDING.match(line)
    return line[padding.end() :] if padding else line


def _read_table(number: int, text: str, too_long: bool) -> Rules | _BadTable:
    try:
        if too_long:
            raise InvalidInput(_TOO_LONG)
        return parse_table_line(without_ending(text))
    except InvalidInput as error:
        return _BadTable(f"bad table on line {number}: {error}")
