"""The controls that build a bet and deal it."""

from collections.abc import Callable
from functools import partial

from game.model.money import Cents, short_dollars
from game.model.view import View
from game.play.bet_slip import CHIPS, BetSlip
from game.window.table import layout
from game.window.table.chip_art import chip_asset
from game.window.table.labels import draw_stake
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.geometry import Box, Point

EDITING_KEYS = ("Backspace", "Delete", "B", "X", "A")
_CHIP = 66


def bet_controls(
    slip: BetSlip,
    view: View,
    place: Callable[[Cents, Point], None],
    deal: Callable[[], None],
) -> list[Control]:
    """`place` is given the new amount, and where its chips come from."""
    bar = layout.CONTROL_BAR

    def slot(left: float, width: float) -> Box:
        return Box(left, bar.top + 5, width, bar.height - 10)

    def raising(label: str, box: Box, amount: Cents, key: str, tip: str) -> Control:
        refusal = view.bet_refusal(amount) if amount > view.highest_bet else None
        action = partial(place, amount, box.centre)
        return Control(label, box, action, key, refusal=refusal, tip=tip, rapid=True)

    def chip(index: int, value: Cents) -> Control:
        box = Box.around((layout.BET_SPOT[0] + (index - 2) * (_CHIP + 10), bar.y), _CHIP, _CHIP)
        name = short_dollars(value)
        tip = f"Add {name}. Or type the whole bet: keys 0–9"
        return raising(name, box, slip.amount + value, "", tip)._replace(picture=chip_asset(value))

    def unless(missing: bool, reason: str, control: Control) -> Control:
        return control._replace(refusal=reason) if missing else control

    undo_key, clear_key, repeat_key, double_key, all_in_key = EDITING_KEYS
    bet = slip.to_deal(view)
    unplaced = slip.is_empty and not bet
    most = "All in" if view.highest_bet == view.bankroll else "Max"
    undo = Control("Undo", slot(254, 90), slip.undo, undo_key, rapid=True)
    clear = Control("Clear", slot(352, 90), slip.clear, clear_key)
    repeat = raising("Repeat", slot(838, 90), view.bet, repeat_key, "The last bet again")
    double = raising("×2", slot(936, 54), 2 * bet, double_key, "Double the bet")
    all_in = raising(most, slot(998, 76), view.highest_bet, all_in_key, "Bet all you can")
    dealing = Control(
        "Deal",
        Box(1086, bar.top, bar.right - 1086, bar.height),
        deal,
        "Enter",
        Look.PRIMARY,
        view.bet_refusal(bet),
        detail=f"{short_dollars(bet)} again" if slip.is_empty and bet else "",
    )
    return [
        *(chip(index, value) for index, value in enumerate(CHIPS)),
        unless(not view.bet, "There is no earlier bet to repeat", repeat),
        unless(not bet, "Place a bet first", double),
        all_in,
        unless(unplaced, "Place a bet first: click a chip or type an amount", dealing),
        unless(not slip.can_undo, "There is nothing to take back", undo),
        unless(slip.is_empty, "There is no bet to clear", clear),
    ]


def draw_bet(canvas: Canvas, slip: BetSlip, *, table_is_empty: bool) -> None:
    """The next bet's amount, and an invitation to place it while the table is empty."""
    if table_is_empty:
        x, y = layout.PLAYER_ROW.centre
        canvas.text("Place your bet", (x, y - 10), theme.TITLE)
        canvas.text("Click chips or type an amount", (x, y + 30), colour=theme.FELT_TEXT)
    if not slip.is_empty:
        draw_stake(canvas, slip.text if table_is_empty else f"Next bet {slip.text}")
