"""Which known mistakes a scenario file would catch, and which it would miss."""

import json
from collections.abc import Iterator

from game.features.classroom.key import Key
from game.features.classroom.mistakes import MISTAKES
from game.features.classroom.programs import exposes
from game.features.classroom.terminal import wrapped
from game.text.plurals import counted
from game.text.spreadsheets import csv_line

_NUMBERS_SHOWN = 6


def exposing(key: Key) -> dict[str, list[str]]:
    """Give each mistake's id the numbers of the scenarios that expose it."""
    rounds = [(case.id, case.plain) for case in key.cases if case.plain]
    return {
        each.id: [number for number, round_ in rounds if exposes(round_, each)] for each in MISTAKES
    }


def as_text(key: Key) -> Iterator[str]:
    scenarios = exposing(key)
    caught = [mistake for mistake in MISTAKES if scenarios[mistake.id]]
    yield from wrapped(
        f"{key.name} would catch {len(caught)} of the {len(MISTAKES)} known mistakes."
    )
    if caught:
        yield ""
        yield "Caught"
    for mistake in caught:
        numbers = scenarios[mistake.id]
        more = len(numbers) - _NUMBERS_SHOWN
        listed = " ".join(f"#{number}" for number in numbers[:_NUMBERS_SHOWN])
        yield from wrapped(
            listed + (f" and {more:,} more" if more > 0 else ""), f"  {mistake.id:<21}"
        )
    if len(caught) < len(MISTAKES):
        yield ""
        yield "Missed"
    for mistake in MISTAKES:
        if not scenarios[mistake.id]:
            yield from wrapped(mistake.sentence, f"  {mistake.id:<21}")
    rounds = key.plain_rounds
    if any(each.needs_spare_cards and not scenarios[each.id] for each in MISTAKES):
        yield ""
        yield "Only spare cards expose a dealer who draws too long: see generate --spare."
    if len(rounds) < len(key.cases):
        others = counted(len(key.cases) - len(rounds), "scenario", "scenarios")
        yield from wrapped(f"Left out, as no plain round of hitting and standing: {others}.")


def as_json(key: Key) -> Iterator[str]:
    for mistake, numbers in exposing(key).items():
        yield json.dumps({"mistake": mistake, "caught": bool(numbers), "scenarios": numbers})


def as_csv(key: Key) -> Iterator[str]:
    yield "mistake,caught,scenarios"
    for mistake, numbers in exposing(key).items():
        yield csv_line([mistake, "yes" if numbers else "no", " ".join(f"#{n}" for n in numbers)])
