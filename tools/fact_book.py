"""The list of the facts that lessons can ask for, and what their functions share."""

from collections.abc import Callable

from game.features.coach.figures_text import percent
from game.features.lessons.records import Fact
from game.model import Card, Move
from game.model.cards import RANK_SPELLINGS
from game.model.money import DOLLAR, signed_dollars
from game.model.rules import Rules
from game.odds.position import Position
from game.odds.results import DOUBLED, TOKEN, in_part

Worker = Callable[[Rules, str], Fact]
WORKERS: dict[str, Worker] = {}
HUNDRED = 100 * DOLLAR


def fact(worker: Worker) -> Worker:
    """A lesson asks for it by its name, with dashes for the underscores."""
    WORKERS[worker.__name__.replace("_", "-")] = worker
    return worker


def cards_in(text: str) -> tuple[Card, ...]:
    """Suits make no difference here, and may be left out."""
    return tuple(Card(RANK_SPELLINGS[word.rstrip("CDHS")], "S") for word in text.split())


def held_in(about: str) -> tuple[Card, ...]:
    return cards_in(about.partition(" v ")[0])


def position_in(rules: Rules, about: str) -> Position:
    """The cards may follow `token` or `doubled`, for a hand of that kind."""
    part = next((part for part in (TOKEN, DOUBLED) if about.startswith(part)), "")
    about = about.removeprefix(part)
    up = [card.value for card in cards_in(about.partition(" v ")[2])]
    held = Position.described(rules, tuple(card.value for card in held_in(about)), up)
    moves = (Move.STAND, Move.SURRENDER) if part == DOUBLED else held.moves
    return in_part(held._replace(moves=moves), part)


def as_chance(chance: float) -> Fact:
    return Fact(percent(chance), chance)


def as_money(cents: float) -> Fact:
    return Fact(signed_dollars(round(cents)), cents)
