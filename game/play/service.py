"""What a feature keeps for as long as the window is open."""


class Service:
    """`Session.service` makes one of each kind, when it is first asked for."""

    def step(self) -> bool:
        """Do a little on an idle frame, without waiting. True if that changes what is on show."""
        return False

    def read_again(self) -> None:
        """The saved games, which were out of reach, can be read now."""

    def close(self) -> None:
        """The window is closing."""
