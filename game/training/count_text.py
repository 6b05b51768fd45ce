"""Counts and index plays in words."""

from itertools import groupby
from math import floor

from game.counting.methods import Plays
from game.counting.plays import TOP_PLAYS, WORTH_SPREAD, Call, IndexPlay
from game.counting.systems import System
from game.model import Move
from game.odds.results import UP_CARDS, Situation
from game.training.chart_text import card_in_words, card_name, cell_name, row_name

PLAYS_NAMES = {Plays.NONE: "The chart", Plays.TOP: "Top plays", Plays.ALL: "All plays"}
PLAYS_IN_WORDS = {
    Plays.NONE: "the chart alone",
    Plays.TOP: f"the top {TOP_PLAYS} index plays",
    Plays.ALL: "every index play",
}
WORTH_ROUNDS, WORTH_BET = 1000, 10
WORTH = (
    f"Worth is what a play gains in {WORTH_ROUNDS:,} rounds, "
    f"betting ${WORTH_BET} to ${WORTH_BET * WORTH_SPREAD} by the count."
)


def signed(count: float) -> str:
    return f"{count:+g}".replace("-", "−") if count else "0"


def rounded_down(true_count: float) -> str:
    """To one decimal, so that its whole part is never above the count."""
    tenths = floor(round(true_count * 10, 6))
    return f"{tenths / 10:+.1f}".replace("-", "−") if tenths else "0"


def count_name(system: System) -> str:
    """The name of the count that bets and plays go by."""
    return "true count" if system.is_balanced else "running count"


def tags_in_words(system: System) -> str:
    """Such as "2 to 6: +1, 7 to 9: 0, 10 and ace: −1"."""
    parts = []
    for tag, run in groupby(UP_CARDS, lambda value: system.tags[value - 1]):
        first, *others = map(card_in_words, run)
        last = f" {'to' if others[1:] else 'and'} {others[-1]}" if others else ""
        parts.append(f"{first}{last}: {signed(tag)}")
    return ",  ".join(parts)


def verdict(answer: float, count: float, name: str = "count") -> str:
    if answer == count:
        return f"Right: the {name} is {signed(count)}."
    off = f"{abs(answer - count):g} too {'high' if answer > count else 'low'}"
    return f"The {name} is {signed(count)}; you were {off}."


def hand_in_words(play: IndexPlay) -> str:
    return cell_name(Situation(play.row, play.up)) if play.row else "Insurance"


def hand_in_short(play: IndexPlay) -> str:
    if (row := play.row) is None:
        return "Insurance"
    kind = "Soft " if row.kind == "soft" else ""
    cards = f" ({row.cards} cards)" if row.cards > 2 else ""
    return f"{kind}{row_name(row)}{cards} v {card_name(play.up)}"


def rule_of(play: IndexPlay) -> str:
    """When to leave the chart, such as "Stand at +2 or more" or "Hit below 0"."""
    move, index = play.departure.capitalize(), signed(play.index_count)
    return f"{move} at {index} or more" if play.usual is play.below else f"{move} below {index}"


def index_sign(play: IndexPlay) -> str:
    """The counts at which the play leaves the chart, in the room of a cell: "≥2" or "<−1"."""
    return ("≥" if play.usual is play.below else "<") + signed(play.index_count).lstrip("+")


def worth_of(play: IndexPlay) -> str:
    amount = play.worth * WORTH_ROUNDS * WORTH_BET
    return f"${amount:.2f}" if amount >= 0.005 else "under 1¢"


def reason_for(call: Call) -> str:
    """The count and the index, and what they say."""
    assert call.play is not None
    play, count = call.play, call.true_count
    move = play.move_at(count)
    word = "say no" if move is Move.DECLINE else str(move)
    side = "at or above it" if move is play.at_or_above else "below it"
    if play.question is Move.SURRENDER and move is not Move.SURRENDER:
        word = "play on"
    elif move is not call.move:  # the play rules its own move out, and the chart does the rest
        word = f"do not {play.question}"
    return (
        f"The {count_name(call.system)} is {signed(count)}, and the index is "
        f"{signed(play.index_count)}: {side}, {word}."
    )
