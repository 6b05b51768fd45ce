"""Counts and index plays in words."""

from math import floor

from game.features.coach.chart_text import card_name, cell_name, row_name
from game.features.coach.figures_text import move_as_activity
from game.features.counting.indices import Edits, Indices
from game.features.counting.plays import TOP_PLAYS, WORTH_SPREAD, IndexPlay, Plays, Ruling
from game.features.counting.reckoning import DecksLeft, Reckoning, Rounding
from game.features.counting.systems import System
from game.model import Move
from game.model.money import DOLLAR, dollars, signed_dollars
from game.odds.results import Situation
from game.odds.ups import UP_CARDS
from game.text.rules import LETTERS

PLAYS_NAMES = {
    Plays.NONE: "The chart",
    Plays.TOP: "Top plays",
    Plays.ILLUSTRIOUS: "Illustrious 18",
    Plays.ALL: "All plays",
}
_PLAYS_IN_WORDS = {
    Plays.NONE: "the chart alone",
    Plays.TOP: f"the top {TOP_PLAYS} index plays",
    Plays.ILLUSTRIOUS: "the Illustrious 18 and Fab 4",
    Plays.ALL: "every index play",
}
_DECKS_LEFT = {
    DecksLeft.EXACT: "the exact decks left",
    DecksLeft.HALF: "the decks left, judged in halves",
    DecksLeft.WHOLE: "the decks left, judged in whole decks",
}
ROUNDINGS = {
    Rounding.DOWN: "down",
    Rounding.TRUNCATE: "toward zero",
    Rounding.NEAREST: "to the nearest",
}
STAR = "* Only for a hand that cannot make a move that comes first, such as surrender."
WORTH_ROUNDS, WORTH_BET = 1000, 10
WORTH = (
    f"Worth is what a play gains in {WORTH_ROUNDS:,} rounds, "
    f"betting ${WORTH_BET} to ${WORTH_BET * WORTH_SPREAD} by the count."
)


def signed(count: float) -> str:
    """Write a count with its sign, as in "+2", "0" or "−1"."""
    return f"{count:+g}".replace("-", "−") if count else "0"


def plays_in_words(plays: Plays, edits: Edits = ()) -> str:
    """Name a set of plays, as in "the top 20 index plays"."""
    return "your own index plays" if edits else _PLAYS_IN_WORDS[plays]


def share_in_words(share: float) -> str:
    """Say how much of the full gain some plays keep."""
    if share <= 0:
        return "These plays gain nothing over the chart."
    return f"These plays keep {floor(share * 100 + 1e-9)}% of what all index plays would gain."


def whose_indices(indices: Indices) -> str:
    """Say where the Illustrious 18's indices come from at this table."""
    if indices.are_published:
        return "They have their published indices."
    return "The published indices are for another game or system, so these are this table’s own."


def decks_in_words(decks: float) -> str:
    """Such as "1 deck" or "3.5 decks"."""
    return "1 deck" if decks == 1 else f"{round(decks, 2):g} decks"


def how_to_divide(reckoning: Reckoning) -> str:
    """Such as "divide by the exact decks left, and round down"."""
    decks, rounding = _DECKS_LEFT[reckoning.decks_left], ROUNDINGS[reckoning.rounding]
    return f"divide by {decks}, and round {rounding}"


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
    """Tell the player how an answer compares with the running count."""
    if answer == count:
        return f"Right: the count is {signed(count)}."
    if answer > count:
        return f"The count is {signed(count)}; you were {answer - count:g} too high."
    return f"The count is {signed(count)}; you were {count - answer:g} too low."


def hand_in_words(play: IndexPlay) -> str:
    """Name a play's hand for a listener, as in "Soft 19 against a 6"."""
    return cell_name(Situation(play.row, play.up)) if play.row else "Insurance"


def _star(play: IndexPlay) -> str:
    return "*" if play.unless else ""


def hand_in_short(play: IndexPlay) -> str:
    """Name a play's hand for a list, as in "Soft 19 v 6"."""
    row = play.row
    if row is None:
        return "Insurance"
    kind = "Soft " if row.kind == "soft" else ""
    cards = f" ({row.cards} cards)" if row.cards > 2 else ""
    return f"{kind}{row_name(row)}{cards} v {card_name(play.up)}{_star(play)}"


def rule_of(play: IndexPlay) -> str:
    """When to leave the chart, such as "stand at +2 or more" or "hit below 0"."""
    move, index = play.departure, signed(play.index_count)
    return f"{move} at {index} or more" if play.usual is play.below else f"{move} below {index}"


def rule_in_full(play: IndexPlay) -> str:
    """The play's rule, with any move that comes before it."""
    return rule_of(play) + (f", if you cannot {play.unless}" if play.unless else "")


def index_sign(play: IndexPlay) -> str:
    """The move that is made from the index up, and the index, in the room of a cell: "S2"."""
    return LETTERS[play.at_or_above] + signed(play.index_count).lstrip("+") + _star(play)


def how_to_count(system: System, decks: int) -> str:
    """Say what to do with the system's tags, in a shoe of so many decks."""
    if system.is_balanced:
        return f"For the true count, add these up, {how_to_divide(system.reckoning)}."
    start = signed(system.start(decks))
    return f"Start at {start} after a shuffle, and add these up. There is nothing to divide."


def worth_of(play: IndexPlay) -> str:
    """Write what a play gains, on the scale that `WORTH` explains."""
    cents = round(play.worth * WORTH_ROUNDS * WORTH_BET * DOLLAR)
    if not cents:
        return "under 1¢"
    return dollars(cents) if cents > 0 else signed_dollars(cents)


def reason_for(ruling: Ruling) -> str:
    """Give the count and the index, and end on what they say to do."""
    assert ruling.play is not None
    play, count = ruling.play, ruling.true_count
    move = play.move_at(count)
    now = f"The {count_name(ruling.system)} is {signed(count)}"
    index = f"the index of {signed(play.index_count)} for {move_as_activity(play.at_or_above)}"
    facts = f"{now}, at or above {index}" if move is play.at_or_above else f"{now}, below {index}"
    if move is not ruling.move:  # the play only rules its own move out
        return f"{facts}, so do not {play.question}."
    return f"{facts}, so say no." if move is Move.DECLINE else f"{facts}, so {move}."
