"""A table's index plays, and the ones that a player picks from them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.features.counting.plays import TOP_PLAYS, IndexPlay, Plays
from game.features.counting.systems import HI_LO, System
from game.model.rules import Rules

# Don Schlesinger's Illustrious 18 and Fab 4, by their keys.
ILLUSTRIOUS = {
    "insurance": 3,
    "hard16v10stand": 0,
    "hard15v10stand": 4,
    "hard16v9stand": 5,
    "hard12v2stand": 3,
    "hard12v3stand": 2,
    "hard12v4stand": 0,
    "hard12v5stand": -2,
    "hard12v6stand": -1,
    "hard13v2stand": -1,
    "hard13v3stand": -2,
    "hard10v10double": 4,
    "hard10v1double": 4,
    "hard11v1double": 1,
    "hard9v2double": 1,
    "hard9v7double": 3,
    "pair10v5split": 5,
    "pair10v6split": 4,
    "hard14v10surrender": 3,
    "hard15v10surrender": 0,
    "hard15v9surrender": 2,
    "hard15v1surrender": 1,
}
_FEWEST_DECKS = 4  # that the published indices are used for

# The player's own index for a play, by its key. None leaves the play out.
Edits = tuple[tuple[str, int | None], ...]


def has_published_indices(rules: Rules, system: System) -> bool:
    """Whether this is the game that the Illustrious 18's numbers were made for."""
    is_their_table = rules.decks >= _FEWEST_DECKS and rules.peeks and not rules.has_charlie
    is_their_play = not (rules.hits_soft_17 or rules.surrender.is_early)
    return system.key == HI_LO.key and is_their_table and is_their_play


class Worths(NamedTuple):
    """What one play is worth with each index that it could be given."""

    lowest: int
    amounts: Sequence[float]

    @property
    def indices(self) -> range:
        return range(self.lowest, self.lowest + len(self.amounts))

    def at(self, index: int) -> float:
        """Counts beyond the ends are too rare to change it."""
        return self.amounts[min(max(index - self.lowest, 0), len(self.amounts) - 1)]


class Indices(NamedTuple):
    """All the index plays of one table and one system."""

    insurance: IndexPlay | None  # None at a table that offers none
    plays: tuple[IndexPlay, ...]  # the most valuable first
    worths: Mapping[str, Worths]  # by the plays' keys
    are_published: bool  # the Illustrious 18 have their published indices here

    @property
    def every(self) -> tuple[IndexPlay, ...]:
        """All the plays, with insurance first."""
        return (self.insurance, *self.plays) if self.insurance else self.plays

    def moved(self, play: IndexPlay, index: int) -> IndexPlay:
        """The play with another index, and what it is then worth."""
        return play._replace(index_count=index, worth=self.worths[play.key].at(index))

    def chosen(self, plays: Plays, edits: Edits = ()) -> tuple[IndexPlay, ...]:
        """The plays that are made under this choice, in the order of `every`."""
        wanted = self._indices_of(plays) | dict(edits)
        found = ((play, wanted.get(play.key)) for play in self.every)
        return tuple(self.moved(play, index) for play, index in found if index is not None)

    def _indices_of(self, plays: Plays) -> dict[str, int | None]:
        if plays is Plays.ILLUSTRIOUS:
            return {
                play.key: ILLUSTRIOUS[_hand(play)] if self.are_published else play.index_count
                for play in self.every
                if _hand(play) in ILLUSTRIOUS
            }
        most = {Plays.NONE: 0, Plays.TOP: TOP_PLAYS + bool(self.insurance)}.get(plays)
        return {play.key: play.index_count for play in self.every[:most]}

    def share_of_gain(self, plays: Iterable[IndexPlay]) -> float:
        """What these plays gain, as a share of what all of them gain at their best indices."""
        return sum(play.worth for play in plays) / (sum(play.worth for play in self.every) or 1)


def _hand(play: IndexPlay) -> str:
    """The play's key, whatever the number of cards."""
    return play._replace(row=play.row and play.row._replace(cards=0)).key
