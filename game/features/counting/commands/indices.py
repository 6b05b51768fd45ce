"""`blackjack indices`: a table's index plays, as text or JSON."""

import json
from collections.abc import Iterator
from pathlib import Path

from game.features.counting import count_text, questions
from game.features.counting.correlations import correlations_of
from game.features.counting.count_text import signed
from game.features.counting.plays import TOP_PLAYS, IndexPlay
from game.features.counting.scope import count_refusal
from game.features.counting.systems import System
from game.model.rules import Rules


def as_json(rules: Rules, system: System, folder: Path | None) -> Iterator[str]:
    indices = questions.indices(rules, system.key, folder)
    index = indices.insurance and indices.insurance.index_count
    yield json.dumps({"insurance": index, "plays": list(map(_fields, indices.plays))})


def _fields(play: IndexPlay) -> dict[str, object]:
    assert play.row is not None
    cards = {"cards": play.row.cards} if play.row.cards else {}
    hand = {"kind": play.row.kind, "total": play.row.total, **cards, "up": play.up}
    moves = {"at_or_above": play.at_or_above, "below": play.below}
    return {**hand, "index": play.index_count, **moves}


def as_text(rules: Rules, heading: str, system: System, folder: Path | None) -> Iterator[str]:
    """The lines that rank a table's plays, with insurance first."""

    def line(*cells: str) -> str:
        return "{:>3}  {:<24}{:>5}  {:<13}{:<11}{:>8}".format(*cells)

    indices = questions.indices(rules, system.key, folder)
    found = correlations_of(rules, system)
    yield heading
    yield count_text.tags_in_words(system)
    yield f"Betting correlation {found.betting:.2f}, insurance correlation {found.insurance:.2f}"
    if not rules.penetration:
        yield f"{count_refusal(rules)}: these are for one that is dealt half way."
    yield ""
    yield line("", "hand", "index", "at or above", "below", "worth")
    for number, play in enumerate((indices.insurance, *indices.plays)):
        if play:
            moves = signed(play.index_count), play.at_or_above, play.below
            hand, worth = count_text.hand_in_short(play), count_text.worth_of(play)
            yield line(str(number or ""), hand, *moves, worth)
    yield ""
    count = "the running count for each unseen deck, rounded down"
    if not system.is_balanced:
        count = f"the running count, which starts at {signed(system.start(rules.decks))}"
    yield f"An index goes by {count}, with the hand and the up card seen."
    yield f"{count_text.WORTH} The first {TOP_PLAYS} are the top plays."
    if any(play.unless for play in indices.plays):
        yield count_text.STAR
