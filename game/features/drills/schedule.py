"""How well each situation of the drills is known, and when it comes back."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from random import Random

from game.features.drills.progress import Progress, SavedProgress
from game.model.rule_keys import for_strategy
from game.model.rules import Rules
from game.odds.results import Situation

# Right answers running make a situation known. One alone may be luck.
KNOWN_AFTER, KNOWN_AFTER_A_MISS = 2, 3
# Hands until a situation returns, by its run of right answers; after these, the gap doubles.
_GAPS = (0, 20, 120)
_GAPS_AFTER_A_MISS = (3, 5, 8, 25)
_EAGERNESS = 4  # one that a right answer would make known is this much likelier than a new one


class Mastery(IntEnum):
    """How well a situation is known."""

    UNTRIED = 0
    MISSED = 1
    LEARNING = 2
    KNOWN = 3


def interest(situation: Situation) -> float:
    """Hands whose move depends on the dealer's card come up sooner than the obvious ones."""
    row = situation.row
    close = {"hard": range(9, 18), "soft": range(13, 20), "pair": range(1, 10)}
    return 8 if row.total in close.get(row.kind, ()) else 1


def _needed(progress: Progress) -> int:
    return KNOWN_AFTER_A_MISS if progress.misses else KNOWN_AFTER


class Schedule:
    """Chooses the situation to ask next, so that a miss comes back soon and the known seldom."""

    def __init__(self, saved: SavedProgress, rules: Rules) -> None:
        self._saved = saved
        self._rules = for_strategy(rules)
        self._progress = saved.read(self._rules)
        self._now = max((each.asked for each in self._progress.values()), default=0)

    @property
    def hands_drilled(self) -> int:
        return self._now

    def answers_to_go(self, situation: Situation) -> int:
        """How many more right answers would make it known."""
        progress = self._progress.get(situation, Progress())
        return max(_needed(progress) - progress.streak, 0)

    def mastery(self, situation: Situation) -> Mastery:
        if situation not in self._progress:
            return Mastery.UNTRIED
        if not self.answers_to_go(situation):
            return Mastery.KNOWN
        return Mastery.LEARNING if self._progress[situation].streak else Mastery.MISSED

    def share_learnt(self, weights: Mapping[Situation, float]) -> float:
        """A situation counts in full once it is known, and in part for each right answer before."""
        tried = (
            (self._progress[each], weights[each]) for each in weights if each in self._progress
        )
        learnt = sum(weight * min(each.streak / _needed(each), 1) for each, weight in tried)
        return learnt / (sum(weights.values()) or 1)

    def note_missed(self, situations: Iterable[Situation]) -> None:
        """A mistake at the table is a miss too, unless the drills already count one."""
        for situation in situations:
            if not self._progress.get(situation, Progress()).misses:
                self._progress[situation] = Progress(misses=1)

    def pick(self, weights: Mapping[Situation, float], source: Random) -> Situation:
        """A missed one that is due; or else by weight, one that is new or due; or else the next."""
        tried = {each: self._progress[each] for each in weights if each in self._progress}
        due = {each for each in tried if tried[each].due <= self._now + 1}
        missed = [each for each in tried if each in due and tried[each].misses]
        if missed:
            return min(missed, key=lambda each: (not self.answers_to_go(each), tried[each].due))
        ready = [each for each in weights if each in due or each not in tried]
        if ready:
            chances = [
                weights[each] * (_EAGERNESS if self.answers_to_go(each) == 1 else 1)
                for each in ready
            ]
            return source.choices(ready, chances)[0]
        return min(tried, key=lambda each: (tried[each].asked == self._now, tried[each].due))

    def record(self, situation: Situation, *, right: bool) -> None:
        """Save an answer, and set when its situation comes back."""
        self._now += 1
        before = self._progress.get(situation, Progress())
        streak, misses = (before.streak + 1, before.misses) if right else (0, before.misses + 1)
        gaps = _GAPS_AFTER_A_MISS if misses else _GAPS
        last = min(streak, len(gaps) - 1)
        gap = gaps[last] * 2 ** min(streak - last, 20)
        progress = self._progress[situation] = Progress(streak, misses, self._now, self._now + gap)
        self._saved.write(self._rules, situation, progress)
