"""The lobby's posters."""

from art.paint import picture
from art.posters import cities, indoors, outings, waters

_DRAWINGS = {
    "house": indoors.house,
    "basic": waters.basic,
    "downtown": cities.downtown,
    "strip": cities.strip,
    "european": indoors.european,
    "harbour": waters.harbour,
    "penthouse": cities.penthouse,
    "cruise": outings.cruise,
    "spanish": outings.spanish,
    "free-bet": outings.free_bet,
    "exposure": indoors.exposure,
    "your-own": indoors.your_own,
}


def posters() -> dict[str, str]:
    return {
        name: picture(240, 240, f'<g stroke-linecap="round">{draw()}</g>')
        for name, draw in _DRAWINGS.items()
    }
