"""Bytes in, numbered lines out, in whatever encoding an editor chose."""

import codecs
from collections.abc import Iterator
from io import IncrementalNewlineDecoder
from typing import BinaryIO

LONGEST_LINE = 10_000

NumberedLine = tuple[int, str]

_CHUNK_BYTES = 1 << 16
# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# A byte that is not UTF-8 arrives as a lone surrogate, and is read again as Windows-1252.
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}
# Byte-order marks, zero-width and direction marks, the soft hyphen and the emoji selectors.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\ufe0e\ufe0f"))
_REPAIRS: dict[int, str | None] = {**_WINDOWS_1252, **_INVISIBLE}


def numbered_lines(stream: BinaryIO) -> Iterator[NumberedLine]:
    """Each line without its ending. One that is too long is cut to `LONGEST_LINE + 1`."""
    number = 0
    unfinished = ""
    for text in _decoded_chunks(stream):
        *lines, unfinished = (unfinished + text).split("\n")
        unfinished = unfinished[: LONGEST_LINE + 1]
        for line in lines:
            number += 1
            yield number, line[: LONGEST_LINE + 1]
    if unfinished:
        yield number + 1, unfinished


def _decoded_chunks(stream: BinaryIO) -> Iterator[str]:
    chunk = stream.read(_CHUNK_BYTES)
    encoding = _encoding_of(chunk)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    while chunk:
        yield _repaired(decoder.decode(chunk))
        chunk = stream.read(_CHUNK_BYTES)
    yield _repaired(decoder.decode(b"", final=True))


def _repaired(text: str) -> str:
    return text if text.isascii() else text.translate(_REPAIRS)


def _encoding_of(start: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero byte on one side of most characters.
    even_zeros, odd_zeros = start[::2].count(0), start[1::2].count(0)
    if abs(even_zeros - odd_zeros) * 8 > len(start):
        return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
    return "utf-8"
