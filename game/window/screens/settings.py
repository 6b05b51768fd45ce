"""The settings."""

from functools import partial
from typing import Any

from game.model import parse_cards
from game.play.settings import VOLUMES, CoachMode, Speed
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import hand_picture
from game.window.sound import Sound
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FILL, Element, Group, Text
from game.window.ui.groups import OFF_ON, Subject, choices, eyebrow, note, row, two_lines
from game.window.ui.surfaces import paper, rule

# Each setting's field and name, a note, and the label of each value.
_SETTINGS: list[tuple[Subject, str, dict[Any, str]]] = [
    (Subject("speed", "Speed"), "Instant turns all motion off", {s: s.capitalize() for s in Speed}),
    (Subject("volume", "Volume"), "", {volume: f"{volume}%" for volume in VOLUMES}),
    (Subject("muted", "Mute"), "Key: M", OFF_ON),
    (Subject("four_colour", "Four-colour deck"), "Blue diamonds, green clubs", OFF_ON),
    (Subject("full_screen", "Full screen"), "Key: F11", OFF_ON),
    (Subject("coach", "The coach speaks"), "Key: C", {mode: mode.words for mode in CoachMode}),
]
_SAMPLES = ("AS 9H", "7D QC")


class SettingsSheet(Sheet):
    def describe(self) -> Element:
        rows = [part for setting in _SETTINGS for part in (rule(), self._row(*setting))]
        samples = (
            hand_picture(f"sample.{place}", parse_cards(cards), self.shell.deck, 196)
            for place, cards in enumerate(_SAMPLES)
        )
        name = eyebrow("sample", "Your cards", align=CENTRE)
        deck = self.cloth(name, *samples, gap=26, justify=CENTRE, width=370)
        return self.sheet(row(paper(*rows[1:]), deck, gap=GAP))

    def _row(self, subject: Subject, about: str, labels: dict[Any, str]) -> Group:
        name = Text(subject.id, subject.words, theme.HEADING._replace(size=24))
        words = two_lines(name, note(f"{subject.id}.note", about) if about else None, width=260)
        chosen = getattr(self.shell.settings, subject.id)
        options = choices(subject, labels, chosen, partial(self._choose, subject.id), height=46)
        return row(words._replace(gap=4), options, height=FILL)

    def _choose(self, field: str, value: object) -> None:
        self.lobby.change_settings(**{field: value})
        if field in ("volume", "muted"):
            self.shell.play(Sound.CHIPS)
