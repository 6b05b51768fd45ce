"""How a counter plays and bets, as it is saved with each round."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.features.counting import questions
from game.features.counting.count_text import reason_for, signed
from game.features.counting.plays import Playbook, Plays
from game.features.counting.systems import SYSTEMS
from game.model import Move
from game.model.money import Cents
from game.odds.departures import Call
from game.odds.position import Position

_WRITTEN = re.compile(
    r"(?P<system>\S+) (?P<plays>none|top|all) (?P<count>-?[0-9]{1,4})(?: (?P<bet>[0-9]{1,18}))?"
)


class Method(NamedTuple):
    """A counting system, and which of its index plays are made."""

    system: str  # its key
    plays: Plays

    def call(self, position: Position, ranking: Sequence[Move]) -> Call:
        """The move that the count calls for. It may take seconds, so ask the analyst."""
        plays = questions.indices(position.rules, self.system).chosen(self.plays)
        ruling = Playbook(SYSTEMS[self.system], plays).call(position, ranking)
        count = signed(ruling.true_count)
        if ruling.play is None:
            return Call(ruling.move, "Your strategy has no index play for this.", count, None)
        return Call(ruling.move, reason_for(ruling), count, ruling.play.departure)


class CountNote(NamedTuple):
    """A round as its counter saw it."""

    method: Method
    before_the_deal: int  # the count
    planned_bet: Cents | None = None

    @property
    def strategy(self) -> Method | None:
        """The index plays that the round's moves are graded by, if any."""
        return None if self.method.plays is Plays.NONE else self.method

    @property
    def is_graded(self) -> bool:
        return True

    def written(self) -> str:
        """The note as it is saved, such as "hi-lo top 2 2000"."""
        words = f"{self.method.system} {self.method.plays} {self.before_the_deal}"
        return words if self.planned_bet is None else f"{words} {self.planned_bet}"


def read_note(text: str) -> CountNote | None:
    """Read a saved note. One that is damaged gives None, and its round is graded by the chart."""
    found = _WRITTEN.fullmatch(text)
    if not (found and found["system"] in SYSTEMS):
        return None
    method = Method(found["system"], Plays(found["plays"]))
    return CountNote(method, int(found["count"]), int(found["bet"]) if found["bet"] else None)
