"""What the game raises. Each message is fit to show to the player."""


class BlackjackError(Exception):
    """The request was refused, and nothing changed."""


class InvalidInput(BlackjackError, ValueError):
    """Text that is no card, amount or rule."""


class IllegalMove(BlackjackError):
    """A well-formed bet or move that the rules do not allow now."""


class FileTrouble(BlackjackError):
    """A file that cannot be read or written."""
