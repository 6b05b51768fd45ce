"""`blackjack indices`: a table's index plays, as text or JSON."""

import json
from collections.abc import Iterator
from pathlib import Path

from game.features.counting import count_text, questions
from game.features.counting.correlations import correlations_of
from game.features.counting.count_text import signed
from game.features.counting.methods import Method
from game.features.counting.plays import TOP_PLAYS, IndexPlay, Plays
from game.features.counting.scope import count_refusal
from game.model.rules import Rules


def as_json(rules: Rules, method: Method, folder: Path | None) -> Iterator[str]:
    """One object. The pairs that follow their totals come after the ranked plays."""
    indices = questions.indices(rules, method.system, folder)
    chosen = indices.chosen(method.plays)
    plays = [play for play in chosen if play.row]
    pairs = filter(None, (play.for_its_pair for play in plays))
    fields = {
        "insurance": next((play.index_count for play in chosen if not play.row), None),
        "plays": list(map(_fields, (*plays, *pairs))),
        "share_of_gain": indices.share_of_gain(chosen),
    }
    yield json.dumps(fields)


def _fields(play: IndexPlay) -> dict[str, object]:
    assert play.row is not None
    cards = {"cards": play.row.cards} if play.row.cards else {}
    hand = {"kind": play.row.kind, "total": play.row.total, **cards, "up": play.up}
    moves = {"at_or_above": play.at_or_above, "below": play.below}
    return {**hand, "index": play.index_count, **moves}


def as_text(rules: Rules, heading: str, method: Method, folder: Path | None) -> Iterator[str]:
    """The lines that rank a table's plays, with insurance first."""

    def line(*cells: str) -> str:
        return "{:>3}  {:<24}{:>5}  {:<13}{:<11}{:>8}".format(*cells)

    system = method.system
    indices, found = questions.indices(rules, system, folder), correlations_of(rules, system)
    chosen = indices.chosen(method.plays)
    yield heading
    yield count_text.tags_in_words(system)
    yield f"Betting correlation {found.betting:.2f}, insurance correlation {found.insurance:.2f}"
    if not rules.penetration:
        yield f"{count_refusal(rules)}: these are for one that is dealt half way."
    yield ""
    yield line("", "hand", "index", "at or above", "below", "worth")
    ranks = {play.key: str(number) for number, play in enumerate(indices.plays, 1)}
    for play in chosen:
        moves = signed(play.index_count), play.at_or_above, play.below
        hand, worth = count_text.hand_in_short(play), count_text.worth_of(play)
        yield line(ranks.get(play.key, ""), hand, *moves, worth)
        if play.for_its_pair:
            yield line("", count_text.hand_in_short(play.for_its_pair), *moves, "included")
    yield ""
    if method.plays is not Plays.ALL:
        yield count_text.share_in_words(indices.share_of_gain(chosen))
    if method.plays is Plays.ILLUSTRIOUS:
        yield count_text.whose_indices(indices)
    count = f"the true count: {count_text.how_to_divide(system.reckoning)}"
    if not system.is_balanced:
        count = f"the running count, which starts at {signed(system.start(rules.decks))}"
    yield f"With the hand and the up card seen, an index goes by {count}."
    yield f"{count_text.WORTH} Those ranked 1 to {TOP_PLAYS} are the top plays."
    if any(play.unless for play in chosen):
        yield count_text.STAR
