"""What each move is worth, as bars for the coach's figures and for a cell of the chart."""

from game.features.coach.remarks import move_word
from game.model import Move
from game.model.money import Cents, signed_dollars
from game.odds.position import Position
from game.window.ui.charts import Bar


def value_bars(position: Position, values: dict[Move, Cents], is_rough: bool = False) -> list[Bar]:
    """Make a bar for each move. `is_rough` marks the amounts as approximate."""
    return [
        Bar(
            f"value.{move}",
            move_word(position, move).capitalize(),
            value,
            ("≈ " if is_rough else "") + signed_dollars(value),
        )
        for move, value in values.items()
    ]
