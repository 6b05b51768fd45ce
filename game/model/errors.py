"""What the game raises. Each message is fit to show to the player."""


class BlackjackError(Exception):
    """The request was refused, and nothing changed."""


class InvalidInput(BlackjackError, ValueError):
    """Text that is no card, amount or rule."""


class RuleConflict(InvalidInput):
    """Rules that do not go together. The message names their keys, and `reason` does not."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason


class IllegalMove(BlackjackError):
    """A well-formed bet or move that the rules do not allow now."""


class FileTrouble(BlackjackError):
    """A file that cannot be read or written."""
