"""Opens and closes fonts for any thread."""

from contextlib import closing
from functools import cache
from threading import Lock

import pygame

# All fonts share one FreeType library, in which only one thread may open or close a font at a time.
_LIBRARY = Lock()


class Fonts:
    """The fonts that one thread has open. Keep none of them beyond `close`."""

    def __init__(self) -> None:
        self._open: dict[tuple[str, int], pygame.Font] = {}

    def get(self, file: str, pixels: int) -> pygame.Font:
        if (file, pixels) not in self._open:
            with _LIBRARY:
                self._open[file, pixels] = pygame.Font(file, pixels)
        return self._open[file, pixels]

    def close(self) -> None:
        with _LIBRARY:
            self._open.clear()


@cache
def lacks(file: str, letter: str) -> bool:
    """Whether a typeface draws this letter as the box that stands for any unknown one."""
    with closing(Fonts()) as fonts:
        drawn, box = (
            pygame.image.tobytes(fonts.get(file, 20).render(f"{each}.", True, "black"), "RGBA")
            for each in (letter, "\uffff")
        )
    return drawn == box
