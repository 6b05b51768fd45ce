"""The settings dialog."""

from collections.abc import Mapping
from functools import partial

from game.play.settings import VOLUMES, Speed
from game.window.sound import Sound
from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.choices import OFF_ON, choices
from game.window.ui.controls import Control
from game.window.ui.dialog import Dialog
from game.window.ui.geometry import Box
from game.window.ui.screen import Shell

_ROW = 66
_LABELS = 270
# Each setting's field, label, note and options.
_ROWS: list[tuple[str, str, str, Mapping[str, object]]] = [
    ("speed", "Speed", "Instant turns all motion off", {s.capitalize(): s for s in Speed}),
    ("volume", "Volume", "", {f"{volume}%": volume for volume in VOLUMES}),
    ("muted", "Mute", "Key: M", OFF_ON),
    ("four_colour", "Four-colour deck", "Blue diamonds, green clubs", OFF_ON),
    ("full_screen", "Full screen", "Key: F11", OFF_ON),
]


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Settings", 860, 192 + _ROW * len(_ROWS))

    def _options_box(self, row: int) -> Box:
        body = self.body
        return Box(body.left + _LABELS, body.top + row * _ROW, body.width - _LABELS, 48)

    def controls(self) -> list[Control]:
        controls = []
        for row, (field, label, _, options) in enumerate(_ROWS):
            chosen = getattr(self.shell.settings, field)
            box = self._options_box(row)
            controls += choices(label, box, options, chosen, partial(self._choose, field))
        return [*controls, self.close_button("Done")]

    def _choose(self, field: str, value: object) -> None:
        self.shell.change(**{field: value})
        if field in ("volume", "muted"):
            self.shell.play(Sound.CHIPS)

    def draw_body(self, canvas: Canvas) -> None:
        for row, (_, label, note, _) in enumerate(_ROWS):
            left, y = self.body.left, self._options_box(row).y
            canvas.text(label, (left, y - 11 if note else y), theme.LABEL, align=LEFT)
            if note:
                canvas.text(note, (left, y + 13), theme.NOTE, theme.TEXT_SOFT, LEFT)
