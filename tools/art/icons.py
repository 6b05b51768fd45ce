"""Icons and emblems, 24 units square. They are white, and the game tints them."""

from typing import NamedTuple

from art.paint import WHITE, disc, path, picture, stroke
from art.svg import placed


class Icon(NamedTuple):
    solid: str = ""
    lines: str = ""
    weight: float = 2.1


_SPEAKER = "M2.5 8.5h4.5l6-5v17l-6-5H2.5Z"
ICONS = {
    "spade": Icon(
        "M12 2C14 6 21 9 21 14a4.3 4.3 0 0 1-8 2c0 3 1 4.5 2.5 6h-7c1.5-1.5 2.5-3 2.5-6"
        "a4.3 4.3 0 0 1-8-2C3 9 10 6 12 2Z"
    ),
    "diamond": Icon("M12 1Q15.5 7.5 20 12Q15.5 16.5 12 23Q8.5 16.5 4 12Q8.5 7.5 12 1Z"),
    "heart": Icon(
        "M12 22C9 17 2 13.5 2 8.5A5.2 5.2 0 0 1 12 6.6A5.2 5.2 0 0 1 22 8.5C22 13.5 15 17 12 22Z"
    ),
    "club": Icon(
        "M10 11A5 5 0 1 1 14 11A4.8 4.8 0 1 1 13 16L15.5 22H8.5L11 16A4.8 4.8 0 1 1 10 11Z"
    ),
    "star": Icon("M12 1l2.8 7.6 8.1.3-6.4 5 2.2 7.8L12 17.2l-6.7 4.5 2.2-7.8-6.4-5 8.1-.3Z"),
    "crown": Icon("M4 17L2 6l6 5 4-8 4 8 6-5-2 11ZM4 18.5h16V21H4Z"),
    "anchor": Icon(
        "M1.5 17l1.5-5 4 3.5ZM22.5 17L21 12l-4 3.5Z",
        "M12 2a2 2 0 1 0 .01 0M12 6v15.5M8 9h8M4 15q2 5.5 8 6.5q6-1 8-6.5",
    ),
    "tower": Icon(
        "M12 0l1 5h1.5v17h-5V5H11ZM5.5 10h3v12h-3ZM15.5 10h3v12h-3ZM2 15h2.5v7H2Z"
        "M19.5 15H22v7h-2.5Z"
    ),
    "cocktail": Icon(
        "M2.5 6h17L12 15v5.5l4.5 1V23h-11v-1.5l4.5-1V15ZM14.8 4.8A4.2 4.2 0 1 1 20.2 8.9L23 4.8Z",
        "M8 6L6 1.5H3",
        1.4,
    ),
    "orange": Icon(
        "M12 7a8.4 8.2 0 1 0 .01 0ZM12.6 6Q14-1 22 1.5Q19 8 12.6 6ZM11 6Q5.5 6.5 4.5 2Q10 .5 11 6Z"
    ),
    "tent": Icon(
        "M11.4 0L17 2l-4.4 1.5V5Q16 10 23 13H1Q8 10 11.4 5Z"
        "M3.5 14.3H11.5Q11 19 7.5 22.5H2ZM20.5 14.3H12.5Q13 19 16.5 22.5H22Z"
    ),
    "camera": Icon(
        "M3 6h4l2-3h6l2 3h4q2 0 2 2v11q0 2-2 2H3q-2 0-2-2V8q0-2 2-2Z"
        "M6.4 13.2a5.6 5.6 0 0 0 11.2 0a5.6 5.6 0 0 0-11.2 0Z"
        "M8.4 13.2a3.6 3.6 0 0 1 7.2 0a3.6 3.6 0 0 1-7.2 0Z"
    ),
    "lobby": Icon(lines="M3 11l9-8 9 8M5.5 9.5V21h13V9.5M10 21v-6h4v6"),
    "coach": Icon("M12 4l11 5.5L12 15 1 9.5Z", "M6 14.5v3q6 4.5 12 0v-3M21.5 10v6"),
    "hint": Icon(lines="M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8ZM10 21h4"),
    "menu": Icon(lines="M4 6h16M4 12h16M4 18h16"),
    "history": Icon(lines="M12 2.5a9.5 9.5 0 1 0 .01 0M12 7v5l4 3", weight=1.8),
    "strategy": Icon(lines="M3 3h18v18H3ZM9 3v18M15 3v18M3 9h18M3 15h18", weight=1.8),
    "train": Icon(
        lines="M12 2.5a9.5 9.5 0 1 0 .01 0M12 7a5 5 0 1 0 .01 0M12 11.3a.7 .7 0 1 0 .01 0",
        weight=1.8,
    ),
    "help": Icon(
        "M12 15.9a1.3 1.3 0 1 0 .01 0Z",
        "M12 2.5a9.5 9.5 0 1 0 .01 0M8.8 9.6C9 5.6 15.2 5.8 15.2 9.4C15.2 11.8 12 11.6 12 14",
        1.8,
    ),
    "learn": Icon(lines="M12 6Q8 3 2.5 4.5v14Q8 17 12 20q4-3 9.5-1.5v-14Q16 3 12 6v14", weight=1.8),
    "settings": Icon(lines="M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5", weight=1.8),
    "quit": Icon(lines="M13 3H4v18h9M10 12h11M17 8l4 4-4 4", weight=1.8),
    "back": Icon(lines="M11 5l-7 7 7 7M4 12h16"),
    "next": Icon(lines="M13 5l7 7-7 7M20 12H4"),
    "sound-on": Icon(_SPEAKER, "M16.5 8.5q2.5 3.5 0 7M19.5 5.5q5 6.5 0 13", 1.8),
    "sound-off": Icon(_SPEAKER, "M16.5 9l6 6M22.5 9l-6 6"),
    "hit": Icon(
        lines="M7 2.5h10q2.5 0 2.5 2.5v14q0 2.5-2.5 2.5H7q-2.5 0-2.5-2.5V5q0-2.5 2.5-2.5Z"
        "M12 8.5v7M8.5 12h7"
    ),
    "stand": Icon(
        "M6.8 12h13v4q0 7-6.5 7q-4 0-6.5-4Z",
        "M8 13V4.5M11.6 13V2.2M15.2 13V3.2M18.7 14V6.5M8.5 19.5L3 12.5",
        2.7,
    ),
    "double": Icon(
        lines="M3.5 7.5a8.5 4 0 1 0 17 0a8.5 4 0 1 0-17 0v9a8.5 4 0 0 0 17 0v-9"
        "M3.5 12a8.5 4 0 0 0 17 0"
    ),
    "split": Icon(lines="M12 21v-8L4 5M12 13l8-8M3.5 10.5v-6h6M20.5 10.5v-6h-6"),
    "surrender": Icon("M5 4q4-2.5 8 0t8 0v10q-4 2.5-8 0t-8 0Z", "M5 3v19"),
    "seats": Icon(
        "M9 3a4.2 4.2 0 1 0 .01 0ZM1.5 21q0-8 7.5-8t7.5 8Z",
        "M16 3.8a3.6 3.6 0 0 1 0 6.8M18.5 14q3.5 1.5 3.5 6",
    ),
    "shield": Icon(lines="M12 2.5l8 3v6q0 7-8 10q-8-3-8-10v-6ZM8.5 12l2.5 2.5 4.5-5"),
    "bolt": Icon("M14 1L4 13.5h6.5L9.5 23L20 9.5h-7Z"),
    "plus": Icon(lines="M12 4v16M4 12h16", weight=2.6),
    "tick": Icon(lines="M4 13l5.5 5.5L20 6", weight=3),
    "tour": Icon(lines="M3 6l6-2.5 6 2.5 6-2.5v14.5l-6 2.5-6-2.5-6 2.5ZM9 3.5V18M15 6v14.5"),
    "calendar": Icon("M3 4.5h18v5H3Z", "M3.5 5h17v16h-17ZM8 2v3M16 2v3M8.5 15l2.5 2.5 4.5-4.5"),
    "awards": Icon(
        "M6.5 2.5h11V9a5.5 5.5 0 0 1-11 0ZM7 19h10v2.5H7Z",
        "M6.5 5H3q0 6 4.5 6.5M17.5 5H21q0 6-4.5 6.5M12 14v5",
    ),
    "lock": Icon("M4.5 10.5h15V22h-15Z", "M8 11V7a4 4 0 0 1 8 0v4", weight=2.4),
    "undo": Icon(lines="M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4", weight=2.4),
    "clear": Icon(lines="M6 6l12 12M18 6L6 18", weight=2.4),
    "repeat": Icon(lines="M20 13a8 8 0 1 1-2.5-6.8L20 9M20 3.5V9h-5.5", weight=2.4),
    "twice": Icon(
        lines="M2 9.5l7 7M9 9.5l-7 7M13.5 8.5c1-4.5 8.5-4 8 .8c-.3 3-5 5.5-8 9h8.5", weight=2.3
    ),
    "most": Icon(lines="M6 12l6-6 6 6M6 19l6-6 6 6", weight=2.4),
}


def emblem(name: str, x: float, y: float, size: float, colour: str, opacity: float = 1) -> str:
    """An icon in a colour, centred on a point."""
    solid, lines, weight = ICONS[name]
    drawing = path(solid, colour, opacity=opacity) if solid else ""
    if lines:
        drawing += f'<g stroke-linecap="round">{stroke(lines, colour, weight, opacity=opacity)}</g>'
    return placed(drawing, x - size / 2, y - size / 2, size / 24)


def icons() -> dict[str, str]:
    return {name: picture(24, 24, emblem(name, 12, 12, 24, WHITE)) for name in ICONS}


def spark() -> str:
    star = path("M20 0Q22 18 40 20Q22 22 20 40Q18 22 0 20Q18 18 20 0Z", "#ffd76a")
    halo = disc(20, 20, 9, "#ffd76a", opacity=0.25)
    return picture(40, 40, halo + star + disc(20, 20, 3, "#fffbe8"))
