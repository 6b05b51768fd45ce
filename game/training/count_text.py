"""Counts and index plays in words."""

from math import floor

from game.counting.methods import Plays
from game.counting.plays import TOP_PLAYS, WORTH_SPREAD, Call, IndexPlay
from game.counting.systems import System
from game.odds.results import UP_CARDS, Situation
from game.training.chart_text import card_name, cell_name, row_name

PLAYS_NAMES = {Plays.NONE: "The chart", Plays.TOP: "Top plays", Plays.ALL: "All plays"}
PLAYS_IN_WORDS = {
    Plays.NONE: "the chart alone",
    Plays.TOP: f"the top {TOP_PLAYS} index plays",
    Plays.ALL: "every index play",
}
STAR = "* Only for a hand that cannot make the chart’s first choice, such as surrender."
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
    """Such as "Hi-Lo: +1 for 2, 3, 4, 5, 6; −1 for 10, A"."""

    def cards_with(tag: float) -> str:
        names = [card_name(value) for value in UP_CARDS if system.tags[value - 1] == tag]
        return ", ".join(names)

    tags = sorted(set(system.tags) - {0}, key=lambda tag: (tag < 0, abs(tag)))
    return f"{system.name}: " + "; ".join(f"{signed(tag)} for {cards_with(tag)}" for tag in tags)


def verdict(answer: float, count: float, name: str = "count") -> str:
    if answer == count:
        return f"Right: the {name} is {signed(count)}."
    off = f"{abs(answer - count):g} too {'high' if answer > count else 'low'}"
    return f"The {name} is {signed(count)}; you were {off}."


def hand_in_words(play: IndexPlay) -> str:
    return cell_name(Situation(play.row, play.up)) if play.row else "Insurance"


def _star(play: IndexPlay) -> str:
    return "*" if play.unless else ""


def hand_in_short(play: IndexPlay) -> str:
    if (row := play.row) is None:
        return "Insurance"
    kind = "Soft " if row.kind == "soft" else ""
    cards = f" ({row.cards} cards)" if row.cards > 2 else ""
    return f"{kind}{row_name(row)}{cards} v {card_name(play.up)}{_star(play)}"


def rule_of(play: IndexPlay) -> str:
    """When to leave the chart, such as "Stand at +2 or more" or "Hit below 0"."""
    move, index = play.departure.capitalize(), signed(play.index_count)
    return f"{move} at {index} or more" if play.usual is play.below else f"{move} below {index}"


def rule_in_full(play: IndexPlay) -> str:
    return rule_of(play) + (f", if you cannot {play.unless}" if play.unless else "")


def index_sign(play: IndexPlay) -> str:
    """The counts at which the play leaves the chart, in the room of a cell: "≥2" or "<−1"."""
    return (
        ("≥" if play.usual is play.below else "<")
        + signed(play.index_count).lstrip("+")
        + _star(play)
    )


def worth_of(play: IndexPlay) -> str:
    amount = play.worth * WORTH_ROUNDS * WORTH_BET
    return f"${amount:.2f}" if amount >= 0.005 else "under 1¢"


def reason_for(call: Call) -> str:
    """The count and the index, and what the index is for."""
    assert call.play is not None
    play, count = call.play, f"The {count_name(call.system)} is {signed(call.true_count)}"
    side = "at or above it" if play.usual is play.below else "below it"
    return f"{count}, and the index is {signed(play.index_count)}: {play.departure} {side}."
