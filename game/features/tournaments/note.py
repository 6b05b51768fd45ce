"""What is saved with a round that decides something, so that the chart does not judge its moves."""

from dataclasses import dataclass

_WRITTEN = "stacks"


@dataclass(frozen=True)
class ByTheStacksNote:
    strategy: None = None
    is_graded: bool = False

    def written(self) -> str:
        return _WRITTEN


def read_note(text: str) -> ByTheStacksNote | None:
    return ByTheStacksNote() if text == _WRITTEN else None
