"""SVG elements as strings. pygame drops `use`, so anything repeated is written out again."""

from art.palette import INK


def number(value: float, places: int = 1) -> str:
    # The nudge settles exact ties the same way whatever the platform's last bit of sin and cos.
    return f"{round(value + 1e-7, places) + 0.0:g}"


def document(width: int, height: int, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" stroke-linejoin="round">\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def fill(path: str, colour: str, opacity: float = 1) -> str:
    faded = f' opacity="{opacity:g}"' if opacity < 1 else ""
    return f'<path d="{path}" fill="{colour}"{faded}/>'


def line(path: str, colour: str = INK, width: float = 1) -> str:
    return shape(path, "none", width, colour)


def shape(path: str, colour: str, width: float = 1, outline: str = INK) -> str:
    thickness = "" if width == 1 else f' stroke-width="{width:g}"'
    return f'<path d="{path}" fill="{colour}" stroke="{outline}"{thickness}/>'


def rod(path: str, colour: str, width: float) -> str:
    """A thick line with an ink outline."""
    return line(path, INK, width + 2) + line(path, colour, width)


def oval(x: float, y: float, radius: float, tall_radius: float | None = None) -> str:
    """Path data for a circle or an ellipse."""
    arc = f"a{radius:g} {tall_radius or radius:g} 0 1 0"
    return f"M{number(x - radius)} {number(y)}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"


def rounded_box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """Path data for a rectangle with round corners."""
    across, down, r = width - 2 * radius, height - 2 * radius, radius
    arc = f"a{r:g} {r:g} 0 0 1"
    return (
        f"M{x + r:g} {y:g}h{across:g}{arc} {r:g} {r:g}v{down:g}{arc} {-r:g} {r:g}"
        f"h{-across:g}{arc} {-r:g} {-r:g}v{-down:g}{arc} {r:g} {-r:g}Z"
    )


def transformed(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def placed(drawing: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1:
        transform += f" scale({number(scale, 3)})"
    return transformed(transform, drawing)


def mirrored(drawing: str) -> str:
    return transformed("scale(-1 1)", drawing)


def both_sides(*parts: str) -> str:
    """The parts and their reflection in x = 0."""
    return "".join(parts) + mirrored("".join(parts))


def both_ends(*parts: str) -> str:
    """The parts and their copy at the other end of a card."""
    return "".join(parts) + transformed("rotate(180 125 175)", *parts)
