"""The strategy chart's letters and names."""

from collections.abc import Iterable

from game.model import Move
from game.model.cards import ACE
from game.odds.results import Cell, Row, Situation
from game.text.rules import LETTERS

MEANINGS = {
    "H": "hit",
    "S": "stand",
    "Dh": "double, or else hit",
    "Ds": "double, or else stand",
    "P": "split",
    "Ph": "split; at a table with no doubling after a split, hit",
    "Rh": "surrender, or else hit",
    "Rs": "surrender, or else stand",
    "Rp": "surrender, or else split",
    "Rd": "surrender, or else double",
}
CARDS_MATTER = "some hands with this total are exceptions"
ROW_KIND_NAMES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}


def cell_letters(cell: Cell | None) -> str:
    """Write a cell as published charts do: the move, then what to do where it is not allowed."""
    if cell is None:
        return "-"
    best = cell.moves[0]
    if best is Move.DOUBLE:
        return "D" + next(LETTERS[m].lower() for m in cell.moves if m in (Move.HIT, Move.STAND))
    if best is Move.SURRENDER or cell.needs_double_after_split:
        return LETTERS[best] + LETTERS[cell.moves[1]].lower()
    return LETTERS[best]


def card_name(value: int) -> str:
    return "A" if value == ACE else str(value)


def grid_name(kind: str, cards: int) -> str:
    return ROW_KIND_NAMES[kind] + (f", {cards} cards" if cards else "")


def row_name(row: Row) -> str:
    return (
        f"{card_name(row.total)},{card_name(row.total)}" if row.kind == "pair" else str(row.total)
    )


def letters_at_this_table(cell: Cell) -> str:
    """Where the table's rules are known, a split needs no condition."""
    return cell_letters(cell._replace(needs_double_after_split=False))


def value_in_words(value: int) -> str:
    return "ace" if value == ACE else str(value)


def row_in_words(row: Row) -> str:
    if row.kind == "pair":
        return f"Two {value_in_words(row.total)}s"
    return f"{row.kind.capitalize()} {row.total}"


def cell_name(situation: Situation) -> str:
    row, up = situation
    cards = f" in {row.cards} cards" if row.cards > 2 else ""
    return f"{row_in_words(row)}{cards} against {a_card(up)}"


def a_card(value: int) -> str:
    return f"{'an' if value in (ACE, 8) else 'a'} {value_in_words(value)}"


def values_in_words(values: Iterable[int]) -> str:
    """A hand's cards, the highest first."""
    *most, last = map(value_in_words, sorted(values, key=lambda value: (value != ACE, -value)))
    return f"{', '.join(most)} and {last}"
