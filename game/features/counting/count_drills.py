"""The drills that are answered with a number: the true count, the decks left, and a whole deck."""

from enum import StrEnum
from random import Random, SystemRandom
from typing import NamedTuple

from game.features.counting.answers import SavedAnswers
from game.features.counting.count_text import ROUNDINGS, decks_in_words, signed
from game.features.counting.reckoning import DecksLeft
from game.features.counting.settings import CountSettings
from game.features.counting.systems import System
from game.model import Card
from game.model.cards import DECK
from game.model.rules import Rules
from game.model.shoe import shuffled
from game.text.plurals import counted

SET_LENGTH = 10
LATEST = 20  # answers, which are all that a record or a share goes by
# A countdown's cards come from this many times as many, so no total is known and no card tells it.
_POOL = 8
_FEWEST_STEPS = 4  # in a shoe whose decks left are asked for, or the answer could be guessed
_USUAL_DECKS = 6


class NumberDrillKind(StrEnum):
    """What a drill asks for. Its answers are saved under the value."""

    TRUE_COUNT = "true-count"
    DECKS_LEFT = "decks-left"


class NumberQuestion(NamedTuple):
    words: str
    answer: float
    why: str
    discards: int  # cards in the tray


class NumberDrill:
    """One set of questions about the table's shoe, or about six decks if that is too small."""

    def __init__(
        self, kind: NumberDrillKind, rules: Rules, system: System, answers: SavedAnswers
    ) -> None:
        self.kind = kind
        self.decks = rules.decks if rules.penetration else _USUAL_DECKS
        steps = {DecksLeft.HALF: 0.5, DecksLeft.WHOLE: 1}
        self.deck_step = steps.get(system.reckoning.decks_left, 0.5 if self.decks > 2 else 0.25)
        if self.decks < _FEWEST_STEPS * self.deck_step:
            self.decks = _USUAL_DECKS
        self._system = system
        self._answers = answers
        self._source: Random = SystemRandom()
        self.start()

    def start(self) -> None:
        """Begin a new set."""
        self.marks: list[bool] = []
        self.answering_seconds = 0.0  # of the whole set
        self.ask()

    def ask(self) -> None:
        """Put the next question."""
        self.given: float | None = None
        self._seconds = 0.0
        steps = round(self.decks / self.deck_step)
        left = self._source.randint(max(steps // 6, 1), steps - 1) * self.deck_step
        make = self._true_count if self.kind is NumberDrillKind.TRUE_COUNT else self._decks_left
        self.question = make(left)

    def _true_count(self, left: float) -> NumberQuestion:
        scale, cards = self._system.scale, round(left * len(DECK))
        running = round(self._source.uniform(-4, 7) * left * scale * max(self._system.tags)) / scale
        count, exact = self._system.count_of(running, cards), running / left
        rounding = ROUNDINGS[self._system.reckoning.rounding]
        why = f"{signed(running)} divided by {left:g} is {signed(round(exact, 2))}"
        why += "." if exact == count else f". Rounded {rounding}, that is {signed(count)}."
        words = f"The running count is {signed(running)}, with {decks_in_words(left)} left."
        discards = self.decks * len(DECK) - cards
        return NumberQuestion(f"{words} What is the true count?", count, why, discards)

    def _decks_left(self, left: float) -> NumberQuestion:
        blur = round(self.deck_step * len(DECK) / 6)
        cards = round(left * len(DECK)) + self._source.randint(-blur, blur)
        discards = self.decks * len(DECK) - cards
        part = {0.25: "quarter", 0.5: "half", 1: "whole one"}[self.deck_step]
        words = (
            f"The tray holds the cards played from {counted(self.decks, 'deck', 'decks')}. "
            f"To the nearest {part}, how many decks are left?"
        )
        why = (
            f"{discards} cards are in the tray, so {cards} are left: about {decks_in_words(left)}."
        )
        return NumberQuestion(words, left, why, discards)

    def think(self, seconds: float) -> None:
        """Let time pass while the question is on show."""
        self._seconds += seconds

    def answer(self, given: float) -> None:
        self.given, off = given, given - self.question.answer
        self.marks.append(not off)
        self.answering_seconds += self._seconds
        self._answers.write(self.kind.value, off, self._seconds)

    @property
    def is_over(self) -> bool:
        return len(self.marks) == SET_LENGTH


def countdown_kind(settings: CountSettings, rules: Rules) -> str:
    """The kind that a countdown's answers are saved under."""
    kind = f"countdown-{settings.count_system}-{settings.countdown_at_once}"
    return f"{kind}-{countdown_decks(settings, rules)}" if settings.countdown_shoe else kind


def countdown_decks(settings: CountSettings, rules: Rules) -> int:
    """How many decks' worth of cards are counted down. A shoe is the table's, if it has one."""
    if not settings.countdown_shoe:
        return 1
    return rules.decks if rules.penetration and rules.decks > 1 else _USUAL_DECKS


def countdown_cards(decks: int, source: Random) -> tuple[Card, ...]:
    """So many decks' worth of cards, from a much larger shuffle."""
    return shuffled(DECK * decks * _POOL, source)[: decks * len(DECK)]
