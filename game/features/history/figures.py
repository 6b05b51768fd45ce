"""A game's statistics in words."""

from dataclasses import replace
from typing import NamedTuple

from game.features.history.sums import Sums
from game.model.money import short_dollars, signed_dollars
from game.store.tally import Tally
from game.text.plurals import counted

_COUNTS = {
    "rounds": "Rounds",
    "wins": "Won",
    "losses": "Lost",
    "pushes": "Pushed",
    "naturals": "Blackjacks",
    "charlies": "Charlies",
    "best_streak": "Best streak",
}


class Figure(NamedTuple):
    id: str
    name: str
    value: str


def figures(tally: Tally, sums: Sums | None = None) -> list[Figure]:
    """The statistics. `sums` count only the rounds that the history has, and add the net."""
    if sums:
        pushes = sums.rounds - sums.wins - sums.losses
        tally = replace(tally, wins=sums.wins, losses=sums.losses, pushes=pushes)
    listed = [Figure(key, name, f"{getattr(tally, key):,}") for key, name in _COUNTS.items()]
    listed.append(Figure("peak", "Peak bankroll", short_dollars(tally.peak)))
    if sums and sums.side_bets:
        listed.append(Figure("side_net", "Side bets", signed_dollars(sums.side_net)))
    return [*listed, Figure("net", "Net", signed_dollars(sums.net))] if sums else listed


def percent_right(right_moves: int, decisions: int) -> int:
    """Rounded down, so that it never seems to meet a goal that it has missed."""
    return 100 * right_moves // decisions if decisions else 100


def what_you_did(sums: Sums) -> str:
    """A plain sentence on the player's own moves."""
    mistakes, moves = sums.decisions - sums.right_moves, counted(sums.decisions, "move", "moves")
    if not sums.decisions:
        return "No move was graded." if sums.ungraded else "You had no move to make."
    if not mistakes:
        return f"You made {moves} without a mistake."
    return f"You made {counted(mistakes, 'mistake', 'mistakes')} in {moves}."
