"""The strategy chart's letters and names."""

from collections.abc import Iterable, Sequence

from game.model import Move
from game.model.cards import ACE
from game.odds.results import DOUBLED, TOKEN, Cell, Row, Situation
from game.odds.ups import is_a_total, total_shown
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
    "R": "rescue the double",
}
CARDS_MATTER = "some hands with this total are exceptions"
PART_WORDS = {"": "", TOKEN: " on a token", DOUBLED: " after a double"}
ROW_KIND_NAMES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}


def fallback_move(cell: Cell) -> Move | None:
    """What a cell that doubles or surrenders says to do where that is not allowed."""
    if cell.moves[0] is Move.DOUBLE:
        return cell.move_among((Move.HIT, Move.STAND))
    is_a_rescue = Move.HIT not in cell.moves  # which is always allowed
    return cell.moves[1] if cell.moves[0] is Move.SURRENDER and not is_a_rescue else None


def letters_at_this_table(cell: Cell) -> str:
    """Write a cell for a table whose rules are known, so that a split needs no condition."""
    fallback = fallback_move(cell)
    return LETTERS[cell.moves[0]] + (LETTERS[fallback].lower() if fallback else "")


def cell_letters(cell: Cell | None) -> str:
    """Write a cell as published charts do: the move, then what to do where it is not allowed."""
    if cell is None:
        return "-"
    if cell.needs_double_after_split and not fallback_move(cell):
        return LETTERS[cell.moves[0]] + LETTERS[cell.moves[1]].lower()
    return letters_at_this_table(cell)


def moves_by_letters(cells: Iterable[Cell]) -> dict[str, Move]:
    """The letters that a legend must explain, in its order, each with its first move."""
    used = {letters_at_this_table(cell): cell.moves[0] for cell in cells}
    return {letters: used[letters] for letters in MEANINGS if letters in used}


def card_name(up: int) -> str:
    """Label a value or a dealer's total as the chart does, with "A" for an ace."""
    return "A" if up == ACE else str(total_shown(up).points)


def row_name(row: Row) -> str:
    """Label a row of the chart, as in "16" or "A,A"."""
    return (
        f"{card_name(row.total)},{card_name(row.total)}" if row.kind == "pair" else str(row.total)
    )


def value_in_words(up: int) -> str:
    """Name a card's value or a dealer's total, as in "ace" or "soft 17"."""
    return "ace" if up == ACE else str(total_shown(up))


def pair_in_words(value: int) -> str:
    return "two aces" if value == ACE else f"two {value}s"


def row_in_words(row: Row) -> str:
    """Name a row for a listener, as in "Soft 18" or "Two aces"."""
    words = pair_in_words(row.total) if row.kind == "pair" else f"{row.kind} {row.total}"
    return (words + PART_WORDS[row.part]).capitalize()


def cell_name(situation: Situation) -> str:
    """Name a cell, as in "Hard 12 against a 4"."""
    row = situation.row
    cards = f" in {row.cards} cards" if row.cards > 2 else ""
    return f"{row_in_words(row)}{cards} against {a_card(situation.up)}"


def against_up_cards(ups: Sequence[int]) -> str:
    """Name a run of the chart's columns, as in "against 7 to ace"."""
    first, last = value_in_words(ups[0]), value_in_words(ups[-1])
    return f"against {first} to {last}" if len(ups) > 1 else f"against {first}"


def a_card(value: int) -> str:
    """Name a value with its article, as in "an 8", or else a dealer's total."""
    if is_a_total(value):
        return f"the dealer’s {total_shown(value)}"
    return f"{'an' if value in (ACE, 8) else 'a'} {value_in_words(value)}"


def values_in_words(values: Iterable[int]) -> str:
    """List a hand's cards, the highest first, as in "ace, 5 and 2"."""
    *most, last = map(value_in_words, sorted(values, key=lambda value: (value != ACE, -value)))
    return f"{', '.join(most)} and {last}"
