"""Keeps drawn images, within a budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_LEAST_COST = 4096  # pixels; stands for an image's overhead, so that tiny ones cannot pile up


class ImageCache:
    """Drops the least recently used images once they hold more than `pixels`."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()

    def clear(self) -> None:
        self._room += sum(map(_cost, self._images.values()))
        self._images.clear()

    def peek(self, key: Hashable) -> Surface | None:
        """The image if it is here, which counts as a use of it."""
        if key in self._images:
            self._images.move_to_end(key)
        return self._images.get(key)

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """The image, which is made and kept if it is not here."""
        image = self.peek(key)
        if image is not None:
            return image
        image = self._images[key] = make()
        self._room -= _cost(image)
        while self._room < 0 and len(self._images) > 1:
            self._room += _cost(self._images.popitem(last=False)[1])
        return image


def _cost(image: Surface) -> int:
    return max(image.width * image.height, _LEAST_COST)
