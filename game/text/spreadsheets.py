"""Lines of CSV in which people's text stays text."""

import csv
from collections.abc import Iterable
from io import StringIO


def csv_line(cells: Iterable[object]) -> str:
    """Write a row, without a line ending."""
    line = StringIO()
    csv.writer(line, lineterminator="").writerow(cells)
    return line.getvalue()


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula or a number."""
    return name if name[:1].isalpha() else f"'{name}"
