"""How a counter plays and bets, as it is saved with each round."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.features.counting import questions
from game.features.counting.count_text import reason_for, signed
from game.features.counting.indices import Edits
from game.features.counting.plays import IndexPlay, Playbook, Plays
from game.features.counting.reckoning import DecksLeft, Reckoning, Rounding
from game.features.counting.systems import SYSTEMS, System
from game.model import Move
from game.model.money import Cents
from game.model.rules import Rules
from game.odds.departures import Call
from game.odds.position import Position

_EDIT = re.compile(r"([a-z0-9]{1,40})=(off|-?[0-9]{1,3})\b")
_NOTE = re.compile(
    rf"(?P<system>\S+) (?P<plays>{'|'.join(Plays)}) (?P<count>-?[0-9]{{1,4}})"
    r"(?: (?P<bet>[0-9]{1,18}))?"
    rf"(?: (?P<decks_left>{'|'.join(DecksLeft)})/(?P<rounding>{'|'.join(Rounding)}))?"
    rf"(?P<edits>(?: {_EDIT.pattern})*)"
)


class Method(NamedTuple):
    """A counting system, and which of its index plays are made."""

    system: System
    plays: Plays
    edits: Edits = ()

    @property
    def has_plays(self) -> bool:
        """Whether it ever leaves the chart."""
        return self.plays is not Plays.NONE or bool(self.edits)

    def chosen(self, rules: Rules, folder: Path | None = None) -> tuple[IndexPlay, ...]:
        """Its plays at a table. It may take seconds, so ask the analyst."""
        if not self.has_plays:
            return ()
        return questions.indices(rules, self.system, folder).chosen(self.plays, self.edits)

    def call(self, position: Position, ranking: Sequence[Move]) -> Call:
        """The move that the count calls for. It may take seconds, so ask the analyst."""
        ruling = playbook_of(self, position.rules).call(position, ranking)
        count = signed(ruling.true_count)
        if ruling.play is None:
            return Call(ruling.move, "Your strategy has no index play for this.", count, None)
        return Call(ruling.move, reason_for(ruling), count, ruling.play.departure)


@lru_cache(maxsize=8)
def playbook_of(method: Method, rules: Rules) -> Playbook:
    """The chart with a method's plays. It may take seconds, so ask the analyst."""
    return Playbook(method.system, method.chosen(rules))


class CountNote(NamedTuple):
    """A round as its counter saw it."""

    method: Method
    before_the_deal: int  # the count
    planned_bet: Cents | None = None  # 0 if the plan sits the round out

    @property
    def strategy(self) -> Method | None:
        """The index plays that the round's moves are graded by, if any."""
        return self.method if self.method.has_plays else None

    @property
    def is_graded(self) -> bool:
        return True

    def written(self) -> str:
        """The note as it is saved, such as "hi-lo top 2 2000 half/down hard12v3stand=1"."""
        system, plays, edits = self.method
        bet = "" if self.planned_bet is None else str(self.planned_bet)
        reckoning = "" if system.reckoning == Reckoning() else "/".join(system.reckoning)
        words = system.key, plays, str(self.before_the_deal), bet, reckoning, write_edits(edits)
        return " ".join(filter(None, words))


def read_note(text: str) -> CountNote | None:
    """Read a saved note. One that is damaged gives None, and its round is graded by the chart."""
    found = _NOTE.fullmatch(text)
    if not (found and found["system"] in SYSTEMS):
        return None
    system = SYSTEMS[found["system"]]
    if found["rounding"]:
        system = system.reckoned(
            Reckoning(DecksLeft(found["decks_left"]), Rounding(found["rounding"]))
        )
    method = Method(system, Plays(found["plays"]), read_edits(found["edits"]))
    return CountNote(method, int(found["count"]), int(found["bet"]) if found["bet"] else None)


def write_edits(edits: Edits) -> str:
    """Write a player's own indices, as in "insurance=2 hard9v2double=off"."""
    return " ".join(f"{key}={'off' if index is None else index}" for key, index in edits)


@lru_cache(maxsize=16)
def read_edits(text: str) -> Edits:
    """Read what `write_edits` gave. A word that is no edit is left out."""
    return tuple(
        (key, None if index == "off" else int(index)) for key, index in _EDIT.findall(text)
    )
