"""Counts and index plays in words."""

from math import floor

from game.features.coach.chart_text import card_name, cell_name, row_name
from game.features.coach.reasons import move_as_activity
from game.features.counting.plays import TOP_PLAYS, WORTH_SPREAD, IndexPlay, Plays, Ruling
from game.features.counting.systems import System
from game.model import Move
from game.odds.results import UP_CARDS, Situation
from game.text.rules import LETTERS

PLAYS_NAMES = {Plays.NONE: "The chart", Plays.TOP: "Top plays", Plays.ALL: "All plays"}
PLAYS_IN_WORDS = {
    Plays.NONE: "the chart alone",
    Plays.TOP: f"the top {TOP_PLAYS} index plays",
    Plays.ALL: "every index play",
}
STAR = "* Only for a hand that cannot make a move that comes first, such as surrender."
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


def verdict(answer: float, count: float) -> str:
    if answer == count:
        return f"Right: the count is {signed(count)}."
    off = f"{abs(answer - count):g} too {'high' if answer > count else 'low'}"
    return f"The count is {signed(count)}; you were {off}."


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
    """The move that is made from the index up, and the index, in the room of a cell: "S2"."""
    return LETTERS[play.at_or_above] + signed(play.index_count).lstrip("+") + _star(play)


def how_to_count(system: System, decks: int) -> str:
    if system.is_balanced:
        return "Add these up, divide by the decks left, and round down: that is the true count."
    start = signed(system.start(decks))
    return f"Start at {start} after a shuffle, and add these up. There is nothing to divide."


def worth_of(play: IndexPlay) -> str:
    amount = play.worth * WORTH_ROUNDS * WORTH_BET
    return f"${amount:.2f}" if amount >= 0.005 else "under 1¢"


def reason_for(call: Ruling) -> str:
    """The count and the index, ending on what they say to do."""
    assert call.play is not None
    play, count = call.play, call.true_count
    move = play.move_at(count)
    side = "at or above" if move is play.at_or_above else "below"
    action = "say no" if move is Move.DECLINE else str(move)
    if move is not call.move:  # the play only rules its own move out
        action = f"do not {play.question}"
    return (
        f"The {count_name(call.system)} is {signed(count)}, {side} the index of "
        f"{signed(play.index_count)} for {move_as_activity(play.at_or_above)}, so {action}."
    )
