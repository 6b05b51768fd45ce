"""Works out which size the window should open at next time."""

from collections.abc import Sequence

Size = tuple[int, int]
SETTLING_SECONDS = 0.3  # seconds; a desktop reports a new size before it says why
_NOTCH = 40  # points that a full screen may leave free at the top of a monitor


class RememberedSize:
    """Follows the window. `ordinary` is its size when neither maximised nor on the full screen.

    SDL reports "restored" also when a maximised window comes back from being minimised, and then
    nothing when it is really restored. It does not report the desktop's own full screen at all.
    So once a window is said to be restored, only its size can tell.
    """

    def __init__(self, ordinary: Size, *, is_maximised: bool) -> None:
        self.ordinary = ordinary
        self.is_maximised = is_maximised
        self._is_said_to_be_maximised = False
        self._maximised_size: Size | None = None
        self._size, self._age = ordinary, 0.0

    def hear(self, *, is_maximised: bool) -> None:
        """Take SDL's word that the window has been maximised or restored."""
        self._is_said_to_be_maximised, self._age = is_maximised, 0

    def wait(self) -> None:
        """The size says nothing just now."""
        self._age = 0

    def see(self, size: Size, monitors: Sequence[Size], seconds: float) -> None:
        """Take note of a size, once it has stayed the same for a moment."""
        self._age = seconds + (self._age if size == self._size else 0)
        self._size = size
        if self._age < SETTLING_SECONDS:
            return
        if self._is_said_to_be_maximised:
            self._maximised_size = size
        if size == self._maximised_size:
            self.is_maximised = True
        elif not any(_fills(size, monitor) for monitor in monitors):
            self.ordinary, self.is_maximised = size, False


def _fills(size: Size, monitor: Size) -> bool:
    return size[0] == monitor[0] and 0 <= monitor[1] - size[1] <= _NOTCH
