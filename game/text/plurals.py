"""Numbers of things, in words."""


def counted(count: int, one: str, several: str) -> str:
    """Write a number with the words that fit it, as in `1 deck` or `6 decks`."""
    return f"{count:,} {one if count == 1 else several}"
