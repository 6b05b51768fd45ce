"""The strip above the table: its name, and the ways to the other screens."""

from collections.abc import Callable

from game.play.settings import CoachMode
from game.window.table.layout import TOP_BAR_HEIGHT
from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.geometry import Box
from game.window.ui.screen import Shell

Link = tuple[str, str, Callable[[], object]]  # label, key, action

_HEIGHT = 40
_TIPS = {
    "Coach: after": "The coach speaks up after a costly move",
    "Coach: before": "The coach shows what each move is worth",
    "Coach: off": "The coach keeps quiet",
}


def coach_link(shell: Shell) -> Link:
    modes, mode = list(CoachMode), shell.settings.coach
    following = modes[(modes.index(mode) + 1) % len(modes)]
    return f"Coach: {mode}", "C", lambda: shell.change(coach=following)


def top_bar_controls(shell: Shell, links: list[Link]) -> list[Control]:
    top = shell.bounds.top + (TOP_BAR_HEIGHT - _HEIGHT) / 2
    widths = [138 if ":" in label else 9 * len(label) + 30 for label, _, _ in links]
    left = shell.bounds.right - 12 - sum(widths) - _HEIGHT
    controls = []
    for (label, key, action), width in zip(links, widths, strict=True):
        controls.append(
            Control(
                label,
                Box(left, top, width - 2, _HEIGHT),
                action,
                key,
                Look.QUIET,
                tip=_TIPS.get(label, ""),
            )
        )
        left += width
    muted = shell.settings.muted
    sound = Control(
        "Sound",
        Box(left, top, _HEIGHT, _HEIGHT),
        shell.toggle_mute,
        "M",
        tip="Turn sound on" if muted else "Mute",
        picture=f"ui/sound-{'off' if muted else 'on'}.svg",
    )
    return [*controls, sound]


def draw_top_bar(
    canvas: Canvas,
    title: str,
    subtitle: str,
    room: float = 480,
    colour: theme.Colour = theme.TEXT_SOFT,
) -> None:
    """`room` is the width that the links leave."""
    bar = canvas.bounds._replace(height=TOP_BAR_HEIGHT)
    canvas.fill(bar, theme.ROOM)
    canvas.fill(Box(bar.left, bar.bottom - 1, bar.width, 1.5), theme.BRASS)
    name = canvas.text(title, (bar.left + 24, bar.y), theme.HEADING, align=LEFT)
    at, rest = (name.right + 20, bar.y + 1), room - name.width - 20
    if subtitle:
        canvas.text(subtitle, at, theme.CAPTION, colour, LEFT, fit=rest)
