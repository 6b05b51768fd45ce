"""How controls and their tips look."""

from typing import NamedTuple

from game.window.ui import shapes, theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.elements import FIT, Control, Element, Frame, Look, Text
from game.window.ui.geometry import Box, Point
from game.window.ui.groups import inset, key_cap, row
from game.window.ui.layout import lay_out
from game.window.ui.theme import Finish

_FINISHES = {
    Look.PLAIN: theme.PLAIN,
    Look.PRIMARY: theme.PRIMARY,
    Look.QUIET: theme.QUIET,
    Look.LINK: theme.QUIET,
    Look.PILL: theme.SMALL,
    Look.ROUND: theme.SMALL,
    Look.ROW: theme.ROW,
    Look.OVAL: theme.QUIET,
    Look.BARE: theme.QUIET,
}
_ROOMY = 130  # a button this wide shows its key on its face
_KEY_HEIGHT = 26
_LIP = 4
_CAPTION_ROOM = 21  # under a round button


class Pointing(NamedTuple):
    """The ids of the controls that the player is at."""

    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None
    dragged_to: Point | None = None  # where the pressed control's picture is being held


def draw_control(canvas: Canvas, control: Control, pointing: Pointing) -> None:
    if control.key == "Enter" and pointing.focused not in (None, control.id):
        control = control._replace(key="")  # Enter now presses the focused control
    hover = control.id == pointing.hovered and control.enabled
    pressed = hover and control.id == pointing.pressed
    face = control.label, control.detail, control.key, control.picture, control.icon
    look = control.look, _finish(control), control.glows, control.content is None
    canvas.draw_recorded(
        (control.box, face, look, hover, pressed), lambda: _draw(canvas, control, hover, pressed)
    )
    if control.id == pointing.focused and not (control.select and control.look is Look.BARE):
        ring = control.box.grown(4)
        is_round = control.picture or control.look in (Look.PILL, Look.OVAL)
        radius = ring.height / 2 if is_round else theme.CORNER + 4
        canvas.panel(ring, None, theme.NAVY if control.on_paper else theme.FOCUS, radius, line=3)


def draw_dragged(canvas: Canvas, control: Control, at: Point) -> None:
    if control.drop and control.drop.zone.holds(at):
        _draw_oval(canvas, control.drop.mark(at))
    canvas.place(canvas.picture(control.picture, control.box.width), at)


def shows_key(control: Control) -> bool:
    """Whether the button has its key on its face. Otherwise its tip names the key."""
    is_button = control.look in (Look.PLAIN, Look.PRIMARY, Look.LINK) and not control.content
    return bool(control.key) and control.box.width >= _ROOMY and is_button


def tip_for(control: Control, canvas: Canvas) -> Element | None:
    """Why the control is disabled or what it does, laid out beside it."""
    if control.tip_panel:
        return lay_out(control.tip_panel(), canvas.bounds, canvas)
    key = "" if shows_key(control) else control.key
    words = control.refusal or control.tip or (control.label if key else "")
    if not words:
        return None
    tip = row(
        Text("tip", words, theme.CAPTION, width=FIT),
        key_cap("tip.key", key, theme.TEXT) if key else None,
        gap=10,
        padding=inset(12),
        frame=Frame(theme.PLATE, theme.PLATE_EDGE, radius=8),
        width=FIT,
    )
    bounds, above = canvas.bounds.grown(-6), control.box.top - 42
    width = canvas.measure(words, theme.CAPTION) + 24 + (_key_width(canvas, key) + 10 if key else 0)
    left = min(max(control.box.x - width / 2, bounds.left), bounds.right - width)
    below = min(control.box.bottom + 8, canvas.bounds.bottom - 38)
    top = above if above > bounds.top and not control.tip_is_below else below
    return lay_out(tip, Box(left, top, width, 36), canvas)


def _key_width(canvas: Canvas, key: str) -> float:
    return _KEY_HEIGHT if len(key) == 1 else canvas.measure(key, theme.KEY) + 14


def _finish(control: Control) -> Finish:
    finish = control.finish or _FINISHES[control.look]
    if control.look is Look.ROW and control.has_cursor:
        finish = theme.SELECTED_ROW
    elif control.chosen and control.look is Look.PLAIN:
        finish = theme.CHOSEN
    if not control.enabled and finish is theme.QUIET:
        return finish._replace(text=theme.DISABLED.text)
    finish = finish if control.enabled else theme.DISABLED
    return theme.PAPER_FINISHES.get(finish, finish) if control.on_paper else finish


def _draw(canvas: Canvas, control: Control, hover: bool, pressed: bool) -> None:
    finish = _finish(control)
    finish = finish.pressed if pressed else finish.hovered if hover else finish
    if control.picture:
        _draw_picture(canvas, control, hover, pressed)
    elif control.look is Look.ROUND:
        _draw_round(canvas, control, finish)
    elif control.look is Look.PILL:
        _draw_pill(canvas, control, finish)
    elif control.look is Look.OVAL:
        if hover:
            _draw_oval(canvas, control.box)
    elif control.look is not Look.BARE:
        _draw_button(canvas, control, finish, pressed)
    elif hover:
        ring = control.box.grown(4 if control.content else 0)
        canvas.panel(ring, None, theme.GOLD, 6 if control.content else ring.height / 2, line=2)


def _draw_oval(canvas: Canvas, box: Box) -> None:
    width, height = size = canvas.to_rect(box.grown(2)).size
    line = 3.5 * canvas.scale
    oval = (
        f'<ellipse cx="{width / 2}" cy="{height / 2}" rx="{width / 2 - line}" '
        f'ry="{height / 2 - line}" {shapes.paint("fill", (*theme.WHITE, 24))} '
        f'{shapes.paint("stroke", theme.WIN)} stroke-width="{line}"/>'
    )
    canvas.place(canvas.cached(("oval", size), lambda: shapes.draw_svg(oval, size)), box.centre)


def _draw_picture(canvas: Canvas, control: Control, hover: bool, pressed: bool) -> None:
    box = control.box.moved(0, 1 if pressed else -3 if hover else 0)
    if hover:
        canvas.panel(box.grown(3), None, theme.GOLD, box.height / 2 + 3, line=2)
    image = canvas.picture(control.picture, box.width)
    canvas.place(image, box.centre, 1 if control.enabled else 0.25)


def _draw_face(canvas: Canvas, box: Box, finish: Finish, radius: float) -> None:
    if finish.top != theme.CLEAR:
        canvas.panel(box, finish.top, finish.edge, radius, line=1.2, foot=finish.foot)


def _icon_colour(control: Control, finish: Finish) -> theme.Colour:
    if not control.enabled or finish.raised or control.chosen:
        return finish.text
    return theme.CLARET if control.on_paper else theme.GOLD


def _draw_round(canvas: Canvas, control: Control, finish: Finish) -> None:
    box, size = control.box, control.box.height - _CAPTION_ROOM
    disc = Box(box.x - size / 2, box.top, size, size)
    _draw_face(canvas, disc, finish, size / 2)
    canvas.icon(control.icon, disc.centre, size / 2, _icon_colour(control, finish))
    colour = theme.TEXT_SOFT if control.enabled else finish.text
    canvas.text(control.label, (box.x, box.bottom - 9), theme.KEY, colour)


def _draw_pill(canvas: Canvas, control: Control, finish: Finish) -> None:
    box = control.box
    lit = finish._replace(edge=theme.GOLD) if control.glows else finish
    _draw_face(canvas, box, lit, box.height / 2)
    words = canvas.measure(control.label, theme.KEY) + 6 if box.width > 2 * box.height else 0
    left = box.x - (words + 19) / 2
    canvas.icon(control.icon, (left + 9.5, box.y), 19, _icon_colour(control, finish))
    if words:
        canvas.text(control.label, (left + 25, box.y), theme.KEY, finish.text, LEFT)


def _draw_button(canvas: Canvas, control: Control, finish: Finish, pressed: bool) -> None:
    box = control.box
    if control.glows:
        canvas.halo(box.grown(4), theme.WIN, theme.CORNER + 4, blur=5, opacity=210)
        canvas.panel(box.grown(4), theme.PLATE, theme.GOLD, theme.CORNER + 4, line=2.4)
    if finish.raised:
        canvas.panel(box.moved(0, _LIP)._replace(height=box.height - _LIP), _lip(finish))
        box = box._replace(height=box.height - _LIP)
    box = box.moved(0, 2 if pressed else 0)
    _draw_face(canvas, box, finish, theme.CORNER)
    if not control.content:
        _draw_label(canvas, control, box, finish)


def _lip(finish: Finish) -> theme.Colour:
    return theme.mix(finish.foot, theme.BLACK, 0.45)


def _draw_label(canvas: Canvas, control: Control, box: Box, finish: Finish) -> None:
    left, right = box.left + 6, box.right - 6
    if shows_key(control):
        width = _key_width(canvas, control.key)
        cap = Box(box.right - 11 - width, box.y - _KEY_HEIGHT / 2, width, _KEY_HEIGHT)
        canvas.panel(cap, None, (*finish.text[:3], 150), radius=6, line=1.2)
        canvas.text(control.key, cap.centre, theme.KEY, finish.text)
        right = cap.left - 4
    style = theme.BUTTON if box.height >= 48 and control.look is not Look.LINK else theme.LABEL
    if control.look is Look.PRIMARY and box.height >= 56:
        style = theme.HEADING
    elif control.look is Look.QUIET:
        style = theme.CAPTION
    x, align = (left + right) / 2, 0.5
    if control.icon:
        canvas.icon(control.icon, (box.left + 26, box.y), 25, _icon_colour(control, finish))
        left = x = box.left + 47
        align = LEFT
    rise = 10 if control.detail else 0
    canvas.text(control.label, (x, box.y - rise), style, finish.text, align, right - left)
    if control.detail:
        canvas.text(control.detail, (x, box.y + 15), theme.KEY, finish.text, align, right - left)
