"""Where Tab and the arrow keys take the focus."""

from game.window.ui.elements import Control
from game.window.ui.geometry import Box

_STEPS = {"Tab": 1, "Right": 1, "Down": 1, "Shift+Tab": -1, "Left": -1, "Up": -1}
FOCUS_KEYS = frozenset(_STEPS)
_SIDEWAYS_COST = 3  # a control that is in line wins over a nearer one that is not


def next_focus(controls: list[Control], current: Control | None, key: str) -> Control | None:
    """Tab follows the list. An arrow goes to the nearest control that way, if there is one.

    None leaves the key to the screen, as when the neighbour that a control names is not on show.
    """
    usable = [control for control in controls if control.enabled or control is current]
    step, is_tab = _STEPS[key], key.endswith("Tab")
    if is_tab:
        usable = [control for control in usable if control.is_tab_stop or control is current]
    if current is None and not is_tab:
        current = next((c for c in usable if c.has_cursor and c.select), None)
    if current is None:
        return usable[0 if step > 0 else -1] if usable else None
    if is_tab:
        return usable[(usable.index(current) + step) % len(usable)]
    neighbour = dict(current.neighbours).get(key)
    if neighbour:
        return next((control for control in usable if control.id == neighbour), None)
    here = _facing(current.box, key)
    ahead = [c for c in usable if _facing(c.box, key).left >= here.right - 1]
    return min(ahead, key=lambda c: _distance(here, _facing(c.box, key)), default=current)


def _facing(box: Box, arrow: str) -> Box:
    """The box, turned so that the arrow points right."""
    if arrow in ("Up", "Down"):
        box = Box(box.top, box.left, box.height, box.width)
    return box if _STEPS[arrow] > 0 else box._replace(left=-box.right)


def _distance(here: Box, there: Box) -> float:
    aside = max(there.top - here.bottom, here.top - there.bottom)
    is_in_line = aside < 0
    detour = 0 if is_in_line else here.height + _SIDEWAYS_COST * aside
    return there.left - here.right + detour + abs(there.y - here.y) / 10
