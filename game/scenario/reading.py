"""Lines in, scenarios out: pairs each header with its card line."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.model.errors import InvalidInput
from game.model.rules import HOUSE, Rules
from game.scenario.card_line import EXAMPLE, SEPARATORS, parse_card_line, resembles_card_line
from game.scenario.decoding import LONGEST_LINE, NumberedLine
from game.scenario.records import Fault, Scenario
from game.scenario.table_line import parse_table_line, resembles_table_line

_PADDING = re.compile(rf"[{SEPARATORS}]+")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[mK]")
_COMMENT_STARTS = ("#", "//", "```")  # the last is the fence around text pasted from Markdown
_HEADER = re.compile(r"#\s*(?P<id>\d+)[\s,;\":.)‐-―−-]*(?P<title>.*)")
_TITLE_PADDING = ' \t\xa0,;"'
_TOO_LONG = f"the line is too long; expected at most {LONGEST_LINE:,} characters"
_NO_CARD_LINE = f"the header has no card line; expected one below it, such as {EXAMPLE}"
_NO_HEADER = "the line has no header; expected one such as #1 above each card line"
_NO_SCENARIOS = "the file has no scenarios; expected plain text, with headers such as #1"


class _Header(NamedTuple):
    id: str
    title: str
    line: int
    too_long: bool

    def fault(self, line: int, message: str) -> Fault:
        return Fault(self.id, self.title, line, message)


class _BadTable(NamedTuple):
    message: str


def read_scenarios(
    lines: Iterable[NumberedLine], rules: Rules = HOUSE
) -> Iterator[Scenario | Fault]:
    """One record for each header, in order, and a Fault for each line that fits nowhere."""
    table: Rules | _BadTable = rules
    header: _Header | None = None  # the one that awaits its card line
    above_first_scenario = True
    file_title_line = 0
    for number, line in lines:
        too_long = len(line) > LONGEST_LINE
        text = _content(line)
        if match := _HEADER.match(text):
            if header:
                yield header.fault(header.line, _NO_CARD_LINE)
            title = match["title"].rstrip(_TITLE_PADDING)
            header = _Header(match["id"], title, number, too_long)
            above_first_scenario = False
        elif text.startswith(_COMMENT_STARTS):
            if too_long:
                yield Fault(None, "", number, _TOO_LONG)
        elif not text and not too_long:
            continue
        elif resembles_table_line(text):
            table = _read_table(number, text, too_long)
        elif header:
            yield _read_scenario(header, table, number, text, too_long)
            header = None
        elif too_long or not above_first_scenario or resembles_card_line(text):
            yield Fault(None, "", number, _TOO_LONG if too_long else _NO_HEADER)
        else:
            file_title_line = file_title_line or number
    if header:
        yield header.fault(header.line, _NO_CARD_LINE)
    if above_first_scenario and file_title_line:
        yield Fault(None, "", file_title_line, _NO_SCENARIOS)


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
        return parse_table_line(text)
    except InvalidInput as error:
        return _BadTable(f"bad table on line {number}: {error}")


def _read_scenario(
    header: _Header, table: Rules | _BadTable, number: int, text: str, too_long: bool
) -> Scenario | Fault:
    if header.too_long or too_long:
        return header.fault(header.line if header.too_long else number, _TOO_LONG)
    if isinstance(table, _BadTable):
        return header.fault(number, table.message)
    try:
        bet, items = parse_card_line(text)
    except InvalidInput as error:
        return header.fault(number, str(error))
    return Scenario(header.id, header.title, number, table, bet, items)
