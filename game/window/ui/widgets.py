"""How controls are drawn."""

from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.geometry import Box
from game.window.ui.interaction import Interaction

_FINISHES = {
    Look.PLAIN: theme.PLAIN,
    Look.PRIMARY: theme.PRIMARY,
    Look.ADVISED: theme.PRIMARY,
    Look.QUIET: theme.QUIET,
    Look.ROW: theme.OUTLINE,
}
_ROOMY = 140  # a button this wide shows its key on its face
_KEY_HEIGHT = 26


def draw_controls(canvas: Canvas, controls: list[Control], interaction: Interaction) -> None:
    hovered = interaction.hovered(controls)
    for control in controls:
        if control.key == "Enter" and interaction.focus not in (None, control.name):
            control = control._replace(key="")  # Enter now presses the focused control
        hover = hovered is not None and control.name == hovered.name and control.enabled
        pressed = hover and control.name == interaction.pressed
        if control.picture:
            _draw_picture(canvas, control, hover, pressed)
        else:
            _draw_button(canvas, control, hover, pressed)
        if control.name == interaction.focus:
            ring = control.box.grown(4)
            radius = ring.height / 2 if control.picture else theme.CORNER + 4
            canvas.panel(ring, None, theme.FOCUS, radius, line=3)


def tip_for(control: Control) -> str:
    """Why the control is disabled, or what it does."""
    hidden_key = control.key and not _shows_key(control)
    return control.refusal or control.tip or (control.label if hidden_key else "")


def draw_tip(canvas: Canvas, control: Control) -> None:
    words = tip_for(control)
    key = "" if _shows_key(control) else control.key
    key_room = key_width(canvas, key) + 10 if key else 0
    width = canvas.measure(words, theme.CAPTION) + key_room + 24
    bounds = canvas.bounds.grown(-6)
    left = min(max(control.box.x - width / 2, bounds.left), bounds.right - width)
    above = control.box.top - 42
    box = Box(left, above if above > bounds.top else control.box.bottom + 8, width, 36)
    canvas.panel(box, theme.PANEL, theme.PANEL_EDGE, radius=8)
    canvas.text(words, (box.left + 12, box.y), theme.CAPTION, align=LEFT)
    if key:
        draw_key(canvas, key, box.right - key_room + 2, box.y, theme.TEXT)


def key_width(canvas: Canvas, key: str) -> float:
    return max(canvas.measure(key, theme.KEY) + 14, _KEY_HEIGHT)


def draw_key(canvas: Canvas, key: str, left: float, y: float, colour: theme.Colour) -> Box:
    cap = Box(left, y - _KEY_HEIGHT / 2, key_width(canvas, key), _KEY_HEIGHT)
    canvas.panel(cap, None, colour, radius=6, line=1.2)
    canvas.text(key, cap.centre, theme.KEY, colour)
    return cap


def draw_bullets(
    canvas: Canvas, lines: list[str], box: Box, style: theme.Type = theme.BODY
) -> float:
    """Draw a list from the top of `box`, and return where it ends."""
    top = box.top
    for line in lines:
        canvas.text("•", (box.left + 5, top + style.size * 0.65), style, theme.GOLD)
        top = canvas.paragraph(line, Box(box.left + 20, top, box.width - 20, 0), style) + 2
    return top


def draw_figures(canvas: Canvas, figures: list[tuple[str, str]], row: Box) -> None:
    """Large values side by side, each over its name."""
    for (name, figure), box in zip(figures, row.columns(len(figures), 8), strict=True):
        canvas.text(figure, (box.x, box.y - 14), theme.FIGURE, fit=box.width)
        canvas.text(name, (box.x, box.y + 19), theme.CAPTION, theme.TEXT_SOFT, fit=box.width)


def _shows_key(control: Control) -> bool:
    return (
        bool(control.key)
        and control.box.width >= _ROOMY
        and control.look not in (Look.QUIET, Look.ROW)
    )


def _draw_picture(canvas: Canvas, control: Control, hover: bool, pressed: bool) -> None:
    box = control.box.moved(0, 1 if pressed else -3 if hover else 0)
    if hover:
        canvas.panel(box.grown(3), None, theme.GOLD, box.height / 2 + 3, line=2)
    image = canvas.picture(control.picture, box.width)
    canvas.place(image, box.centre, 1 if control.enabled else 0.25)


def _draw_button(canvas: Canvas, control: Control, hover: bool, pressed: bool) -> None:
    finishes = theme.CHOSEN if control.chosen else _FINISHES[control.look]
    finish = finishes.pressed if pressed else finishes.hovered if hover else finishes.resting
    if not control.enabled:
        quiet = control.look is Look.QUIET
        finish = finish._replace(text=theme.DISABLED.text) if quiet else theme.DISABLED
    box = control.box.moved(0, 1.5 if pressed else 0)
    canvas.panel(box, finish.fill, finish.edge)
    style = theme.STRONG if box.height >= 56 and box.width >= _ROOMY else theme.LABEL
    room = Box(box.left + 6, box.top, box.width - 12, box.height)
    if _shows_key(control):
        left = box.right - 10 - key_width(canvas, control.key)
        draw_key(canvas, control.key, left, box.y, finish.text)
        room = room._replace(width=left - room.left - 4)
        widest = max(
            canvas.measure(control.label, style), canvas.measure(control.detail, theme.CAPTION)
        )
        if max(widest, 100) < 2 * (left - box.x) - 24:
            room = box  # centred on the whole button where the key leaves room
    rise = 11 if control.detail else 0
    canvas.text(control.label, (room.x, room.y - rise), style, finish.text, fit=room.width)
    if control.detail:
        at = (room.x, room.y + (15 if box.height > 50 else 11))
        canvas.text(control.detail, at, theme.CAPTION, finish.text, fit=room.width)
