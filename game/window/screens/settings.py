"""The settings."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from game.model import parse_cards
from game.parts import SettingRow
from game.play.settings import VOLUMES, Speed
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import hand_picture
from game.window.sound import Sound
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FILL, Element, Group, Text
from game.window.ui.groups import OFF_ON, Subject, choices, eyebrow, note, row, two_lines
from game.window.ui.surfaces import paper, rule

Value = TypeVar("Value")
_SAMPLES = ("AS 9H", "7D QC")


class SettingsSheet(Sheet):
    title = "Settings"
    key = "S"
    gives_way = True

    def describe(self) -> Element:
        speeds = {speed: speed.capitalize() for speed in Speed}
        lines = [
            self._row(Subject("speed", "Speed"), "Instant turns all motion off", speeds),
            self._row(Subject("volume", "Volume"), "", {each: f"{each}%" for each in VOLUMES}),
            self._row(Subject("muted", "Mute"), "Key: M", OFF_ON),
            self._row(
                Subject("four_colour", "Four-colour deck"), "Blue diamonds, green clubs", OFF_ON
            ),
            self._row(Subject("full_screen", "Full screen"), "Key: F11", OFF_ON),
        ]
        lines += [each.make(self.shell) for each in self.shell.features.of(SettingRow)]
        rows = [part for line in lines for part in (rule(), line)]
        samples = (
            hand_picture(f"sample.{place}", parse_cards(cards), self.shell.deck, 196)
            for place, cards in enumerate(_SAMPLES)
        )
        name = eyebrow("sample", "Your cards", align=CENTRE)
        deck = self.cloth(name, *samples, gap=26, justify=CENTRE, width=370)
        return self.sheet(row(paper(*rows[1:]), deck, gap=GAP))

    def _row(self, subject: Subject, about: str, labels: dict[Any, str]) -> Group:
        chosen = getattr(self.shell.settings, subject.id)
        return setting_row(subject, about, labels, chosen, partial(self._choose, subject.id))

    def _choose(self, field: str, value: object) -> None:
        self.lobby.change_settings(**{field: value})
        if field in ("volume", "muted"):
            self.shell.play(Sound.CHIPS)


def setting_row(
    subject: Subject,
    about: str,
    labels: dict[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
) -> Group:
    """A setting's name over a note, beside a button for each of its values."""
    name = Text(subject.id, subject.words, theme.HEADING._replace(size=24))
    words = two_lines(name, note(f"{subject.id}.note", about) if about else None, width=260)
    return row(
        words._replace(gap=4), choices(subject, labels, chosen, choose, height=46), height=FILL
    )
