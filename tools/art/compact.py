"""Rewrites a drawing in whole tenths of a unit, with relative steps.

This takes a third off a court card's size, and helps pygame render it quickly.
"""

import re

from art.svg import transformed

GRID = 10
COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
NUMBER = re.compile(r"-?[\d.]+")
# What each argument of a path command is: x, y, a length, or a flag or angle to leave alone.
ARGUMENTS = {
    "m": "xy",
    "l": "xy",
    "h": "x",
    "v": "y",
    "q": "xyxy",
    "s": "xyxy",
    "c": "xyxyxy",
    "a": "ll---xy",
}


def compacted(drawing: str) -> str:
    drawing = re.sub(r'(?<= d=")[^"]*', lambda path: _relative(path[0]), drawing)
    drawing = re.sub(
        r'(?<=translate\()[^)]*|(?<=stroke-width=")[^"]*|(?<=rotate\(180 )[^)]*',
        lambda lengths: " ".join(str(_on_grid(length)) for length in lengths[0].split()),
        drawing,
    )
    drawing = drawing.replace(' fill="none"', "")
    return transformed(
        f"scale({1 / GRID})", f'<g fill="none" stroke-width="{GRID}">\n{drawing}\n</g>'
    )


def _on_grid(length: str) -> int:
    return round(float(length) * GRID)


def _relative(path: str) -> str:
    pen = start = {"x": 0, "y": 0}
    text, previous = "", ""
    for letter, arguments in COMMAND.findall(path):
        command = letter.lower()
        if command == "z":
            # A closing line of no length sends the renderer into its deepest subdivision.
            text += "h1z" if pen == start else "z"
            previous, pen = "z", start
            continue
        numbers = NUMBER.findall(arguments)
        while numbers:
            end, steps = dict(pen), []
            for kind in ARGUMENTS[command]:
                raw = numbers.pop(0)
                step = int(raw) if kind == "-" else _on_grid(raw)
                if kind in pen:
                    step -= pen[kind] if letter.isupper() else 0
                    end[kind] = pen[kind] + step
                steps.append(str(step))
            text += (" " if command == previous != "m" else command) + " ".join(steps)
            pen, previous = end, command
            if command == "m":
                start, command = pen, "l"
    return text.replace(" -", "-")
