"""A number that is typed, or stepped up and down with two buttons."""

import re
from functools import partial
from math import inf

from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Group, Text
from game.window.ui.groups import row
from game.window.ui.inputs import Intent, Key

_NUMBER = re.compile(r"[0-9]{0,3}(\.[0-9]{0,2})?")
_FIGURE = theme.FIGURE._replace(size=52)


class Dial:
    """A dial that is not `signed` never goes below zero, and shows no plus.

    Its buttons stop at the `ends`.
    """

    def __init__(
        self,
        step: float = 1,
        *,
        signed: bool = True,
        start: float = 0,
        ends: tuple[float, float] = (-inf, inf),
    ) -> None:
        self._step = step
        self._is_signed = signed
        self._ends = ends if signed else (0, ends[1])
        self._digits, self._is_negative = f"{abs(start):g}" if start else "", start < 0
        self._is_typing = False
        self._has_first_sign = start < 0

    @property
    def value(self) -> float:
        size = float(f"0{self._digits}")
        return -size if self._is_negative else size

    def describe(self, *, is_open: bool = True, name: str = "Your answer") -> Group:
        """Once it is no longer open, only the number shows."""
        sign = "−" if self._is_negative else "+" if self._is_signed and self.value else ""
        shown = sign + self._digits or "0"
        number = Text("answer", shown, _FIGURE, align=CENTRE, spoken=f"{name}: {shown}", live=True)
        less, more = (
            Control(
                control_id,
                f"{sign}{self._step:g}",
                partial(self._turn, way),
                key,
                rapid=True,
                width=90,
            )
            for control_id, sign, way, key in (("less", "−", -1, "Down"), ("more", "+", 1, "Up"))
        )
        return row(*([less, number, more] if is_open else [number]), width=370, height=64)

    def see(self, event: Intent) -> None:
        """Take a digit, a sign or an editing key. Other input changes nothing."""
        key = event.name.replace(",", ".") if isinstance(event, Key) else ""
        if key.isdigit() and self._has_first_sign:  # typing replaces the first number, sign and all
            self._is_negative = False
        self._has_first_sign &= not (key.isdigit() or key in ("-", "+"))
        if key.isdigit() or (key == "." and self._step < 1):
            typed = (self._digits if self._is_typing else "").lstrip("0") + key
            if _NUMBER.fullmatch(typed):
                self._digits = f"0{typed}" if typed.startswith(".") else typed
                self._is_typing = True
        elif key in ("-", "+") and self._is_signed:
            self._is_negative = key == "-"
        elif key == "Backspace" and self._digits:
            self._digits, self._is_typing = self._digits[:-1], True
        elif key in ("Backspace", "Delete"):
            self._digits, self._is_negative = "", False

    def _turn(self, way: int) -> None:
        value = (round(self.value / self._step) + way) * self._step
        value = min(max(value, self._ends[0]), self._ends[1])
        self._digits, self._is_negative, self._is_typing = f"{abs(value):g}", value < 0, False
