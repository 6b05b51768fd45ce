"""A screen's elements, laid out for one size of window."""

from game.window.ui.canvas import Canvas
from game.window.ui.elements import Control, Element, Group, ScrollBar, Text, walk
from game.window.ui.layout import lay_out


class Page:
    """`controls` are in the order that Tab takes."""

    def __init__(self, description: Element, canvas: Canvas) -> None:
        self.root = lay_out(description, canvas.bounds, canvas)
        self.elements = walk(self.root)
        controls = [element for element in self.elements if isinstance(element, Control)]
        self.controls = sorted(controls, key=lambda control: control.order)

    @property
    def scroll_bar(self) -> ScrollBar | None:
        return next((e for e in self.elements if isinstance(e, ScrollBar)), None)

    @property
    def dialog(self) -> Group | None:
        return next((e for e in self.elements if isinstance(e, Group) and e.id == "dialog"), None)

    def control(self, control_id: str | None) -> Control | None:
        return next((control for control in self.controls if control.id == control_id), None)

    def has_room_for(self, tip: Element) -> bool:
        """Whether the tip covers nothing that must stay in sight."""
        groups = (e for e in self.elements if isinstance(e, Group) and e.holds_off_tips)
        return not any(tip.box.meets(group.box) for group in groups)

    def says(self, words: str | None) -> bool:
        """Whether a text on the page is just these words."""
        return any(isinstance(each, Text) and each.words == words for each in self.elements)
