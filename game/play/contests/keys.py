"""Finds a match or a day's deal by the key that its games are saved under."""

from contextlib import suppress
from datetime import date

from game.play.contests.contest import Contest
from game.play.contests.days import deal_of
from game.play.contests.matches import MATCHES
from game.store.records import DAY_PREFIX

_MATCHES = {match.key: match for match in MATCHES}


def contest_of(key: str) -> Contest | None:
    if key.startswith(DAY_PREFIX):
        with suppress(ValueError):
            contest = deal_of(date.fromisoformat(key.removeprefix(DAY_PREFIX)))
            return contest if contest.key == key else None
    return _MATCHES.get(key)
