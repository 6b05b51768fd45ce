"""Reads a lesson's file. Whatever stands in braces there is a fact, and is filled in here."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from game.asset_paths import asset_path
from game.features.lessons.records import (
    ChartRow,
    Example,
    Fact,
    Figure,
    Lesson,
    Option,
    Page,
    PictureCards,
    Question,
    SetHand,
)
from game.model import InvalidInput, Move, parse_cards, table_rules
from game.model import events as ev
from game.model.rules import Rules
from game.scenario.playing import play_scenario
from game.scenario.reading import read_scenarios
from game.scenario.records import Fault, Played

FACTS_FILE = asset_path("lessons/facts.json")

Facts = Callable[[str], Fact]  # answers a request such as "basic: best 10H 6S v KD"
_Data = Mapping[str, Any]
_BRACES = re.compile(r"\{([^{}]+)\}")


@cache
def lesson(key: str) -> Lesson:
    """Read a lesson with the facts that `tools/make_lessons.py` printed, so that no page waits."""
    return read_lesson(key, _printed_facts().__getitem__)


@cache
def _printed_facts() -> dict[str, Fact]:
    printed = json.loads(FACTS_FILE.read_text("utf-8"))
    return {request: Fact(words, number) for request, (words, number) in printed.items()}


def read_lesson(key: str, facts: Facts) -> Lesson:
    """Raises InvalidInput if a hand does not play out, or a question lacks its one right answer."""
    data = tomllib.loads(asset_path(f"lessons/{key}.toml").read_text("utf-8"))
    table = data["table"]
    pages = tuple(_PageReader(page.get("table", table), facts).page(page) for page in data["page"])
    rules = table_rules(*table.split())
    rounds, reader = play_rounds(data.get("hands", ""), rules), _PageReader(table, facts)
    counts = data.get("counts", [None] * len(rounds))
    hands = tuple(reader.set_hand(each, count) for each, count in zip(rounds, counts, strict=True))
    short_name = data.get("short-name", data["name"])
    return Lesson(key, data["name"], short_name, table.split()[0], rules, pages, hands)


def play_rounds(scenarios: str, rules: Rules) -> list[Played]:
    """Play a lesson's scenarios. Raises InvalidInput if one has a fault or a warning."""
    found = []
    for each in read_scenarios(enumerate(scenarios.splitlines(), 1), rules):
        result = each if isinstance(each, Fault) else play_scenario(each)
        if isinstance(result, Fault) or result.warnings:
            raise InvalidInput(f"a lesson's round does not play out: {result}")
        found.append(result)
    return found


class _PageReader:
    def __init__(self, table: str, facts: Facts) -> None:
        self._table = table
        self._facts = facts

    def page(self, data: _Data) -> Page:
        return Page(
            self._filled(data["title"], data),
            self._filled(data["text"], data),
            tuple(data.get("terms", ())),
            self._filled(data["motto"], data),
            self._question(data["question"]),
            examples=tuple(map(self._example, data.get("example", ()))),
            branches=tuple(map(self._example, data.get("branch", ()))),
            columns=self._figures("columns", data),
            bars=self._figures("bars", data),
            chart=tuple(
                ChartRow(label, tuple(map(Move, self._fact(f"row {rows}", {}).words.split())))
                for label, rows in data.get("chart", ())
            ),
            scene=data.get("scene", ""),
            caption=self._filled(data.get("caption", ""), data),
            cards=self._cards(data),
        )

    def set_hand(self, whole: Played, count: int | None) -> SetHand:
        """A fact in its title is about all the cards of its round."""
        title = self._filled(whole.scenario.title, {"cards": " ".join(map(str, whole.cards))})
        prompt, _, afterword = title.partition(" | ")
        return SetHand(prompt, afterword, whole, count)

    def _fact(self, request: str, holder: _Data) -> Fact:
        """A request that names no cards of its own is about those of the part that holds it."""
        about = holder.get("round") or " ".join(holder.get(part, "") for part in ("cards", "draw"))
        about += f" v {holder['up']}" if "up" in holder else ""
        if "scene" in holder:
            request += f" | {holder['scene']}"
        elif not re.search(r"\d", request):
            request += f" {about}"
        return self._facts(f"{self._table}: {' '.join(request.split())}")

    def _filled(self, text: str, holder: _Data) -> str:
        return " ".join(_BRACES.sub(lambda found: self._fact(found[1], holder).words, text).split())

    def _figures(self, kind: str, data: _Data) -> tuple[Figure, ...]:
        return tuple(Figure(label, self._fact(what, data)) for label, what in data.get(kind, ()))

    def _cards(self, data: _Data) -> PictureCards:
        if "round" not in data:
            held, up, drawn = (parse_cards(data.get(part, "")) for part in ("cards", "up", "draw"))
            return PictureCards(held, up, drawn)
        (whole,) = play_rounds(f"#1\n{data['round']}", table_rules(*self._table.split()))
        hand = (e.card for e in whole.events if isinstance(e, ev.PlayerDealt))
        return PictureCards(tuple(hand), ev.dealers_cards(whole.events))

    def _example(self, data: _Data) -> Example:
        heading, caption = (self._filled(data.get(p, ""), data) for p in ("heading", "caption"))
        cloth, arrow = data.get("cloth", "house"), data.get("arrow", "")
        cards = self._cards(data)
        tagged = cards.hand if data.get("tags") else ()
        tags = tuple(self._fact(f"tally {card.value}", data).words for card in tagged)
        return Example(heading, cards, caption, cloth, arrow, tags)

    def _question(self, data: _Data) -> Question:
        """The right option says the `answer`; or, with none, it has the highest figure."""
        options = [[self._filled(part, data) for part in each[:2]] for each in data["options"]]
        if "answer" in data:
            answer = self._filled(data["answer"], data)
            rights = [words == answer for words, _ in options]
        else:
            numbers = [self._fact(request, data).number for _, _, request in data["options"]]
            rights = [number == max(numbers) for number in numbers]
        if sum(rights) != 1:
            raise InvalidInput(f"{data['ask']!r} has {sum(rights)} right answers")
        return Question(
            self._filled(data["ask"], data),
            self._cards(data),
            self._filled(data["hint"], data),
            tuple(Option(w, why, right) for (w, why), right in zip(options, rights, strict=True)),
            data.get("scene", ""),
        )
