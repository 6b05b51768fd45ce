"""What must be true of every frame at rest."""

from itertools import combinations

from game.window.table.layout import CARD_SHAPE
from game.window.ui.canvas import Canvas
from game.window.ui.drawing import draw
from game.window.ui.elements import Text
from game.window.ui.geometry import Box
from game.window.ui.page import Page
from game.window.ui.widgets import Pointing
from puppet import SteppedPainter

# The corner index on the 250-wide art.
INDEX = Box(6 / 250, 8 / 250, 50 / 250, 104 / 250)


def overlap(one, other, slack=0.5):
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return across > slack and down > slack


def within(inner, outer):
    outer = outer.grown(1)
    return outer.holds((inner.left, inner.top)) and outer.holds((inner.right, inner.bottom))


def card_box(pose):
    size = pose.width, pose.width * CARD_SHAPE
    return Box.around((pose.x, pose.y), *(size[::-1] if pose.angle else size))


def index_box(pose):
    box = card_box(pose)
    left, top, width, height = (share * pose.width for share in INDEX)
    if pose.angle:  # a quarter turn clockwise
        return Box(box.right - top - height, box.top + left, height, width)
    return Box(box.left + left, box.top + top, width, height)


def contrast(one, other):
    """The WCAG 2 contrast ratio."""

    def luminance(colour):
        shares = [part / 255 for part in colour[:3]]
        light = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2] + 0.05

    darker, lighter = sorted((luminance(one), luminance(other)))
    return lighter / darker


def audit_cards(poses, bounds):
    for place, pose in enumerate(poses):
        assert within(card_box(pose), bounds)
        for later in poses[place + 1 :]:
            assert not overlap(index_box(pose), card_box(later)), (pose, later)


def redrawn(player, canvas, pointing, *, with_text=True):
    """Paint the last frame again, whole, on another canvas."""
    _draw_all(player, canvas, pointing, with_text)
    while SteppedPainter().work(canvas):
        _draw_all(player, canvas, pointing, with_text)
    return canvas


def _draw_all(player, canvas, pointing, with_text):
    for screen in player.shell.visible():
        elements = (
            player.app.shown
            if screen is player.shell.top
            else Page(screen.describe(), canvas).elements
        )
        elements = [each for each in elements if with_text or not isinstance(each, Text)]
        draw(canvas, elements, pointing if screen is player.shell.top else Pointing())
    canvas.forget_frame()
    canvas.finish_frame()


def audit(player):
    bounds, controls, texts = player.app.canvas.bounds, player.controls, player.texts
    ids = [each.id for each in player.app.shown if getattr(each, "id", "")]
    assert len(set(ids)) == len(ids), [each for each in ids if ids.count(each) > 1]
    for control in controls:
        assert within(control.box, bounds), control.id
    for one, other in combinations(controls, 2):
        assert not overlap(one.box, other.box), (one.id, other.id)
    canvas = redrawn(player, Canvas(player.app.canvas.surface.copy()), Pointing(), with_text=False)
    frame = player.element("dialog").box if "dialog" in ids else bounds
    for text in texts:
        is_tip = text.id.startswith("tip")
        assert within(text.box, bounds if is_tip else frame), text
        background = canvas.surface.get_at(
            [round(part) for part in canvas.to_pixel(text.box.centre)]
        )
        assert contrast(text.colour, background) >= 4.5, text
        for control in () if is_tip else controls:
            assert within(text.box, control.box) or not overlap(text.box, control.box), text
    for one, other in combinations((text for text in texts if not text.id.startswith("tip")), 2):
        assert not overlap(one.box, other.box, slack=2), (one, other)
    if hasattr(player.shell.top, "director"):
        poses = [sprite.pose for sprite in player.shell.top.director.scene.cards]
        audit_cards(poses, bounds)
        for thing in (*texts, *controls):
            assert not any(overlap(thing.box, card_box(pose)) for pose in poses), thing
