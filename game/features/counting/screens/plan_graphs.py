"""The planner's two graphs: what each count is worth, and where the bankroll may go."""

from functools import lru_cache

from game.features.counting.count_text import count_name, signed
from game.features.counting.outlook import Outlook
from game.features.counting.systems import System
from game.features.counting.tallies import Tallies, common_counts, reported_tallies, rounds_in
from game.model.money import DOLLAR
from game.window.ui import theme
from game.window.ui.column_chart import Series, columns_picture
from game.window.ui.elements import Picture
from game.window.ui.graph import Band, Graph, Line, graph_picture

_POINTS = 20
# The shares of players that end above a band's upper edge and its lower one.
_BANDS = {"9 in 10 players": (0.05, 0.95), "Half of all players": (0.25, 0.75)}


def counts_graph(tallies: Tallies, system: System) -> Picture:
    """Graph each count's share and advantage. The rarest are too unsure, and join the ends."""
    counts = common_counts(reported_tallies(tallies, system))
    rounds = rounds_in(counts)
    shares = tuple(100 * each.rounds / rounds for each in counts.values())
    advantages = tuple(100 * each.advantage for each in counts.values())
    series = (
        Series(
            "How often each count comes", shares, lambda share: f"{round(share, 1):g}%", theme.NAVY
        ),
        Series(
            "What it wins, as a share of the bet", advantages, lambda v: f"{signed(round(v, 1))}%"
        ),
    )
    return columns_picture(
        "counts", count_name(system).capitalize(), list(map(signed, counts)), series
    )


@lru_cache(maxsize=4)
def fan_graph(outlook: Outlook, hours: int, rounds_an_hour: int) -> Picture:
    """Graph the range of bankrolls that players of this plan have, over so many hours."""
    # Points crowd towards the start, where the fan opens fastest.
    times = [hours * (step / _POINTS) ** 2 for step in range(1, _POINTS + 1)]

    def edge(share: float) -> tuple[tuple[float, float], ...]:
        later = ((time, outlook.bankroll_beaten(share, time * rounds_an_hour)) for time in times)
        return (0, outlook.bankroll), *later

    bands = tuple(
        Band(name, edge(few), edge(most), theme.PINE) for name, (few, most) in _BANDS.items()
    )
    middle = Line("The middle player", edge(0.5), theme.PINE)
    return graph_picture("fan", Graph("", "Hours played", (middle,), _short, DOLLAR, bands=bands))


def _short(cents: int) -> str:
    """Such as $500, $12.5k or $3m. Only a round amount is shortened."""
    dollars = round(cents / DOLLAR)
    for size, letter in ((10**6, "m"), (10**3, "k")):
        if dollars >= size and dollars % (size // 10) == 0:
            return f"${dollars / size:,g}{letter}"
    return f"${dollars:,}"
