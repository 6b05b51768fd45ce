"""The house edge in words."""

from game.analysis.analyst import NoAnswer
from game.model.money import Cents, dollars, short_dollars

ROUNDS_AN_HOUR = 100


def edge_text(edge: float) -> str:
    return f"{edge:.2%}".replace("-", "−")


def _per_hundred(edge: float) -> str:
    return f"${abs(edge) * 100:.2f}"


def edge_sentence(edge: float) -> str:
    """What a table's edge means."""
    if edge > 0:
        return f"With best play you lose {_per_hundred(edge)} of each $100 you bet, on average."
    return f"With best play you win {_per_hundred(edge)} of each $100 you bet, on average."


def edge_in_short(edge: float) -> str:
    """What the figure means, for the line below it."""
    if edge > 0:
        return f"With best play you lose {_per_hundred(edge)} per $100, on average"
    return f"With best play you win {_per_hundred(edge)} per $100, on average"


def an_hour_of(bet: Cents) -> str:
    return f"an hour ({ROUNDS_AN_HOUR} rounds at {short_dollars(bet)})"


def by_the_hour(edge: float, bet: Cents) -> str:
    """Write the money that an edge moves in an hour, without its sign."""
    return dollars(round(abs(edge) * bet * ROUNDS_AN_HOUR))


def hourly_sentence(edge: float, bet: Cents) -> str:
    fate = "lose" if edge > 0 else "win"
    return f"You {fate} {by_the_hour(edge, bet)} {an_hour_of(bet)}, on average"


def side_edge_sentence(edge: float | NoAnswer, when: str = "on the next deal") -> str:
    """A side bet's edge, and what it means."""
    if isinstance(edge, NoAnswer):
        return f"House edge: {edge.value}"
    figure = f"House edge {when}: {edge_text(edge)}."
    if edge > 0:
        return f"{figure} You lose {_per_hundred(edge)} of each $100 bet here, on average."
    return f"{figure} You win {_per_hundred(edge)} of each $100 bet here, on average."
