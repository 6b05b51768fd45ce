"""The drills that are answered with a number: the true count, the decks left, and a whole deck."""

from enum import StrEnum
from random import Random, SystemRandom
from typing import NamedTuple

from game.features.counting.answers import SavedAnswers
from game.features.counting.count_text import signed
from game.features.counting.systems import System, true_count
from game.model import Card
from game.model.cards import DECK
from game.model.rules import Rules
from game.model.shoe import shuffled
from game.text.plurals import counted

SET_LENGTH = 10
LATEST = 20  # answers, which are all that a record or a share goes by
HELD_BACK = 4  # cards of a deck that is counted down, or the answer would always be the same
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
    """One set of questions about a shoe of the table's size, or of six decks if it has no shoe."""

    def __init__(
        self, kind: NumberDrillKind, rules: Rules, system: System, answers: SavedAnswers
    ) -> None:
        self.kind = kind
        self.decks = rules.decks if rules.penetration else _USUAL_DECKS
        self.deck_step = 0.5 if self.decks > 2 else 0.25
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
        count, exact = self._system.count_of(running, cards), true_count(running, cards)
        why = f"{signed(running)} divided by {left:g} is {signed(round(exact, 2))}"
        why += "." if exact == count else f", which rounds down to {signed(count)}."
        words = f"The running count is {signed(running)}, with {_decks_in_words(left)} left."
        discards = self.decks * len(DECK) - cards
        return NumberQuestion(f"{words} What is the true count?", count, why, discards)

    def _decks_left(self, left: float) -> NumberQuestion:
        blur = round(self.deck_step * len(DECK) / 6)
        cards = round(left * len(DECK)) + self._source.randint(-blur, blur)
        discards = self.decks * len(DECK) - cards
        part = "half" if self.deck_step == 0.5 else "quarter"
        words = (
            f"The tray holds the cards played from {counted(self.decks, 'deck', 'decks')}. "
            f"To the nearest {part}, how many decks are left?"
        )
        why = (
            f"{discards} cards are in the tray, so {cards} are left: about {_decks_in_words(left)}."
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


def _decks_in_words(decks: float) -> str:
    return "1 deck" if decks == 1 else f"{decks:g} decks"


def countdown_kind(system: str, at_once: int) -> str:
    """The kind that a countdown's answers are saved under."""
    return f"countdown-{system}-{at_once}"


def countdown_cards(source: Random) -> tuple[Card, ...]:
    """Shuffle a deck, and hold some cards back."""
    return shuffled(DECK, source)[HELD_BACK:]
