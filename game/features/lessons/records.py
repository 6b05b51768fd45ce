"""A lesson as it is shown, with every figure filled in."""

from typing import NamedTuple

from game.model import Card, Move
from game.model.rules import Rules
from game.scenario.records import Played


class Fact(NamedTuple):
    """Something that the model or the odds engine has worked out."""

    words: str
    number: float = 0


class PictureCards(NamedTuple):
    """The cards that a picture or a question shows."""

    hand: tuple[Card, ...] = ()
    dealer: tuple[Card, ...] = ()  # those that are face up
    drawn: tuple[Card, ...] = ()  # they come to the hand, and are shown apart from it


class Example(NamedTuple):
    """A hand on a piece of cloth, between a heading and a caption."""

    heading: str
    cards: PictureCards
    caption: str
    cloth: str  # a room's id
    arrow: str  # what leads to it in a branch, if not the card that is drawn
    tags: tuple[str, ...]  # what each card of the hand adds to a count, in place of its points


class Figure(NamedTuple):
    """One bar or column of a graph."""

    label: str
    fact: Fact


class ChartRow(NamedTuple):
    label: str
    moves: tuple[Move, ...]  # against each up card, from 2 to the ace


class Option(NamedTuple):
    """One answer to a question, with why it is right or wrong."""

    words: str
    why: str
    is_right: bool


class Question(NamedTuple):
    words: str
    cards: PictureCards
    hint: str
    options: tuple[Option, ...]
    scene: str  # that it shows in place of cards


class Page(NamedTuple):
    """A page of a lesson. One of its six kinds of picture is not empty."""

    title: str
    text: str
    terms: tuple[str, ...]  # the keys of the glossary's words that it brings in
    motto: str
    question: Question
    examples: tuple[Example, ...]
    branches: tuple[Example, ...]  # a hand, and then what it may become
    columns: tuple[Figure, ...]  # chances
    bars: tuple[Figure, ...]  # gains and losses
    chart: tuple[ChartRow, ...]
    scene: str  # which its course's `Scenery` reads and draws
    caption: str  # of the columns, the bars or the scene
    cards: PictureCards  # that the bars are about, if any


class SetHand(NamedTuple):
    """A round to be played at the table, with what is said before it and after."""

    prompt: str
    afterword: str
    played: Played
    true_count: int | None  # by Hi-Lo, at its first move, if it is about an index play


class Lesson(NamedTuple):
    """Pages to read, and then any set hands to play under its rules."""

    key: str
    name: str
    short_name: str
    room: str
    rules: Rules
    pages: tuple[Page, ...]
    hands: tuple[SetHand, ...]
