"""The lobby's posters."""

from art.paint import picture
from art.posters import cities, indoors, waters

_DRAWINGS = {
    "house": indoors.house,
    "basic": waters.basic,
    "downtown": cities.downtown,
    "strip": cities.strip,
    "european": indoors.european,
    "harbour": waters.harbour,
    "penthouse": cities.penthouse,
    "your-own": indoors.your_own,
}


def posters() -> dict[str, str]:
    return {
        name: picture(240, 240, f'<g stroke-linecap="round">{draw()}</g>')
        for name, draw in _DRAWINGS.items()
    }
