"""The player's index plays at one table: a set that they chose, and their changes to it."""

from game.features.counting.indices import Indices
from game.features.counting.methods import Method
from game.features.counting.plays import IndexPlay
from game.features.counting.settings import keep_edits, method_of
from game.play.lobby import Lobby


class OwnPlays:
    """Plays go by their keys. Each change is saved at once."""

    def __init__(self, lobby: Lobby, indices: Indices) -> None:
        self._lobby = lobby
        self.indices = indices

    @property
    def method(self) -> Method:
        return method_of(self._lobby)

    @property
    def chosen(self) -> dict[str, IndexPlay]:
        """The plays that are made."""
        method = self.method
        return {play.key: play for play in self.indices.chosen(method.plays, method.edits)}

    @property
    def unedited(self) -> dict[str, int]:
        """The indices of the set as it was chosen."""
        return {play.key: play.index_count for play in self.indices.chosen(self.method.plays)}

    @property
    def share_of_gain(self) -> float:
        return self.indices.share_of_gain(self.chosen.values())

    def set_index(self, key: str, index: int | None) -> None:
        """Make a play at this index, or with None leave it out."""
        edits = dict(self.method.edits) | {key: index}
        if index == self.unedited.get(key):
            del edits[key]
        keep_edits(self._lobby, tuple(sorted(edits.items())))

    def reset(self) -> None:
        """Go back to the set as it was chosen."""
        keep_edits(self._lobby, ())
