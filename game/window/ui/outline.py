"""A page as a screen reader meets it: a tree of things with words."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.window.ui.elements import Control, Element, Group, Picture, Role, Text
from game.window.ui.geometry import Box

_SIGNS = {"·": ",", "−": "minus ", "×": "times ", "≈": "about ", "–": " to "}


class Kind(Enum):
    TEXT = auto()
    HEADING = auto()
    PICTURE = auto()
    LIST = auto()
    ITEM = auto()
    BUTTON = auto()
    OPTION = auto()
    FIELD = auto()


class Node(NamedTuple):
    id: str
    kind: Kind
    words: str
    box: Box
    live: bool = False
    children: tuple["Node", ...] = ()
    description: str = ""
    key: str = ""
    enabled: bool = True
    chosen: bool = False
    typed: str = ""  # what a field holds


def for_speech(words: str) -> str:
    """Signs that voices skip or misread become words."""
    words = re.sub(r"\s*·|[−×≈–]", lambda sign: _SIGNS[sign[0].strip()], words)
    return " ".join(words.split())


def outline(element: Element) -> Iterator[Node]:
    """The nodes that a screen reader finds in an element."""
    if isinstance(element, Control) and element.typed is not None:
        yield Node(element.id, Kind.FIELD, element.name, element.box, typed=element.typed)
    elif isinstance(element, Control):
        yield _control(element)
    elif isinstance(element, Picture):
        yield Node(element.id, Kind.PICTURE, for_speech(element.words), element.box, element.live)
    elif isinstance(element, Text) or (isinstance(element, Group) and element.spoken is not None):
        words = element.words if isinstance(element, Text) else ""
        words = for_speech(words if element.spoken is None else element.spoken)
        kind = Kind.HEADING if element.role is Role.HEADING else Kind.TEXT
        if words:
            yield Node(element.id, kind, words, element.box, element.live)
    elif isinstance(element, Group):
        inside = (node for child in element.children for node in outline(child))
        if element.role is Role.LIST:
            items = (n._replace(kind=Kind.ITEM) if n.kind is Kind.TEXT else n for n in inside)
            yield Node(element.id, Kind.LIST, element.name, element.box, children=tuple(items))
        else:
            yield from inside


def _control(control: Control) -> Node:
    content = sentences(node.words for node in outline(control.content)) if control.content else ""
    # On Linux, AccessKit reports a disabled button as enabled.
    state = "unavailable" if control.refusal and control.chosen is None else ""
    parts = control.spoken or control.name, state, control.detail, content
    return Node(
        control.id,
        Kind.BUTTON if control.chosen is None else Kind.OPTION,
        for_speech(", ".join(part for part in parts if part)),
        control.box,
        description=for_speech(control.refusal or control.tip),
        key=control.key,
        enabled=control.enabled,
        chosen=bool(control.chosen),
    )


def flattened(nodes: Iterable[Node]) -> Iterator[Node]:
    """Each node, followed by all that it holds."""
    for node in nodes:
        yield node
        yield from flattened(node.children)


def sentences(parts: Iterable[str]) -> str:
    """The parts in a row, each with the stop that makes a voice pause."""
    return " ".join(part if part[-1] in ".?!…" else f"{part}." for part in parts if part)


def all_text(element: Element) -> str:
    """Everything on a page but its buttons. A list's rows are read, though they are buttons."""
    nodes = list(outline(element))
    rows = {row.id for node in nodes for row in node.children}
    skipped = (Kind.BUTTON, Kind.OPTION, Kind.LIST)  # a list's name would repeat its heading
    read = (n for n in flattened(nodes) if n.id in rows or n.kind not in skipped)
    return sentences(part for node in read for part in (node.words, node.typed))
