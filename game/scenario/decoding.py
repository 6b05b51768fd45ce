"""Turns a file's bytes into numbered lines."""

import io
import json
import re
from collections.abc import Iterator
from functools import partial

from game.model.errors import FileTrouble

LONGEST_LINE = 10_000
UNREADABLE = "\ufffd"  # stands for each byte that is not of the file's encoding

NumberedLine = tuple[int, str]

# Byte-order marks, zero-width and direction marks, the soft hyphen and the emoji selectors.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\ufe0e\ufe0f"))
_DOCUMENT = re.compile(r"\{\\rtf|%PDF-|<\?xml|[^#]*?(?:[\0-\x08\x0e-\x19][^#]*?){2}")
_LINES_CHECKED = 4  # at the start of a file, for signs that it is not plain text


class NotScenarios(FileTrouble):
    """The whole file is something else. The message goes after the file's name."""


def numbered_lines(stream: io.BufferedReader) -> Iterator[NumberedLine]:
    """Yield each line without its ending. One that is too long is cut to `LONGEST_LINE + 1`.

    Raises NotScenarios for a document or a picture.
    """
    with io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "replace") as text:
        read_line = partial(text.readline, LONGEST_LINE + 1)
        start = ""
        for number, line in enumerate(iter(read_line, ""), 1):
            rest = line
            while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
                rest = read_line()
            if number <= _LINES_CHECKED:
                start += line[:200]
                if _DOCUMENT.match(start):
                    raise NotScenarios(
                        "is not plain text; open it in the program that made it, "
                        "and save it as plain text (.txt or .csv)"
                    )
            line = line.removesuffix("\n")
            is_clean = line.isascii() or len(line) > LONGEST_LINE
            yield number, line if is_clean else line.translate(_INVISIBLE)
