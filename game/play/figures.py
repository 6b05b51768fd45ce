"""A game's statistics in words."""

from game.model.money import Cents, short_dollars, signed_dollars
from game.store.tally import Tally


def figures(tally: Tally, net: Cents | None = None) -> list[tuple[str, str]]:
    """Each statistic's name and value."""
    counts = {
        "Rounds": tally.rounds,
        "Won": tally.wins,
        "Lost": tally.losses,
        "Pushed": tally.pushes,
        "Blackjacks": tally.naturals,
        "Charlies": tally.charlies,
        "Best streak": tally.best_streak,
    }
    listed = [
        *((name, f"{count:,}") for name, count in counts.items()),
        ("Peak bankroll", short_dollars(tally.peak)),
    ]
    return listed if net is None else [*listed, ("Net", signed_dollars(net))]
