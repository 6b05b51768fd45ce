"""The blank card that faces and the back are printed on."""

from art.compact import compacted
from art.palette import STOCK, STOCK_EDGE
from art.svg import document, rounded_box, shape


def printed(*parts: str) -> str:
    blank = shape(rounded_box(0.75, 0.75, 248.5, 348.5, 15.25), STOCK, 1.5, STOCK_EDGE)
    return compacted("\n".join((blank, *parts)))


def printed_card(*parts: str) -> str:
    return document(250, 350, printed(*parts))
