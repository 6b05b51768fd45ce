"""The controls that build a bet and deal it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.model.money import Cents, short_dollars
from game.play.betting import Betting, Offer
from game.window.table import layout
from game.window.table.chip_art import chip_asset
from game.window.table.labels import PLATE, beside_the_circle, bet_tag
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import FIT, Control, Drop, Element, Group, Look, Text
from game.window.ui.geometry import Box, Point
from game.window.ui.groups import at, column, inset, row

UNDO, CLEAR, REPEAT, DOUBLE, MOST = EDITING_KEYS = "Backspace", "Delete", "B", "X", "A"
_TRAY = Box.around((layout.DOCK.x, layout.DOCK.y), 364, layout.DOCK.height)
_TRAY_MARGIN = 4
_CHIP = 58
_ROUND = 60  # the width of a round button, with its label


class BetActions(NamedTuple):
    """Each is given an amount, and those that add chips are also told where from."""

    add_chip: Callable[[Cents, Point], None]
    take_back: Callable[[Cents], None]
    raise_to: Callable[[Cents, Point], None]
    deal: Callable[[], None]


def bet_bar(betting: Betting, actions: BetActions) -> Iterator[Element]:
    slip, view, dock = betting.slip, betting.view, layout.DOCK

    def button(name: str, label: str, action: Callable[[], None], key: str) -> Control:
        return Control(f"bet.{name}", label, action, key, Look.ROUND, icon=name, rapid=True)

    def raising(name: str, label: str, offer: Offer, key: str, tip: str) -> Control:
        action = partial(actions.raise_to, offer.amount, layout.PLAYER_CHIPS)
        return button(name, label, action, key)._replace(refusal=offer.refusal, tip=tip)

    yield _tray(betting, actions)
    most = "All in" if view.highest_bet == view.bankroll else "Max"
    after = row(
        raising("repeat", "Repeat", betting.repeat, REPEAT, "The last bet again"),
        raising("twice", "Twice", betting.double, DOUBLE, "Twice the bet"),
        raising("most", most, betting.most, MOST, "Bet all you can"),
    )
    yield at(dock._replace(left=_TRAY.right + 10, width=3 * _ROUND + 6), after)
    bet, refusal = betting.deal
    detail = short_dollars(bet) + (" again" if slip.is_empty else "") if bet else ""
    deal = Control("deal", "Deal", actions.deal, "Enter", Look.PRIMARY, refusal, detail, width=212)
    yield at(dock, row(deal, justify=RIGHT))
    before = row(
        button("undo", "Undo", slip.undo, UNDO)._replace(refusal=betting.undo_refusal, order=1),
        button("clear", "Clear", slip.clear, CLEAR)._replace(
            refusal=betting.clear_refusal, order=1
        ),
    )
    yield at(dock._replace(left=_TRAY.left - 8 - 2 * _ROUND, width=2 * _ROUND), before)


def _tray(betting: Betting, actions: BetActions) -> Group:
    chips = betting.chips
    step = (_TRAY.width - 2 * _TRAY_MARGIN - _CHIP) / max(len(chips) - 1, 4)

    def chip(place: int, value: Cents) -> Control:
        name, add = short_dollars(value), partial(actions.add_chip, value)
        return Control(
            f"bet.chip.{value}",
            name,
            partial(add, (_TRAY.x + (place - (len(chips) - 1) / 2) * step, _TRAY.y)),
            refusal=betting.chip(value).refusal,
            tip=f"Add {name}, or right-click to take it back. Or type the bet: keys 0–9",
            picture=chip_asset(value),
            other_action=partial(actions.take_back, value),
            drop=Drop(layout.DROP_ZONE, layout.BET_CIRCLE, add),
            rapid=True,
            width=_CHIP,
            height=_CHIP,
        )

    offered = row(*map(chip, range(len(chips)), chips), gap=step - _CHIP, justify=CENTRE)
    return at(_TRAY, offered, frame=PLATE._replace(radius=_TRAY.height / 2))


def next_bet(betting: Betting, actions: BetActions, *, table_is_empty: bool) -> Iterator[Element]:
    """The circle and its amount, and an invitation to bet while the table is empty."""
    slip = betting.slip
    if table_is_empty:
        lines = column(
            Text("invitation", "Place your bet", theme.TITLE, align=CENTRE, height=48),
            Text("invitation.how", "Click or drag chips, or type an amount", align=CENTRE),
            justify=CENTRE,
        )
        yield at(layout.PLAYER_ROW, lines)
    if not slip.is_empty:
        yield bet_tag("bet", "Next bet", slip.text, live=True)
    if chips := betting.in_the_circle:
        take = partial(actions.take_back, chips[-1])
        pile = _in_the_circle("bet.stack", "Take back a chip", take)
        yield at(layout.BET_CIRCLE, pile._replace(other_action=take, rapid=True))
    elif last := betting.last_bet:
        yield _last_bet(last)
        again = partial(actions.raise_to, last, layout.PLAYER_CHIPS)
        words = "Place this bet again, to add to it"
        yield at(layout.BET_CIRCLE, _in_the_circle("bet.again", words, again))


def _in_the_circle(control_id: str, words: str, action: Callable[[], None]) -> Control:
    control = Control(control_id, "", action, "", Look.BARE, tip=words, spoken=words)
    return control._replace(tip_is_below=True, order=1)


def _last_bet(amount: Cents) -> Group:
    lines = column(
        Text(
            "last-bet", f"Last bet {short_dollars(amount)}", theme.CAPTION, align=RIGHT, height=22
        ),
        Text("last-bet.note", "A chip starts a new bet", theme.KEY, theme.TEXT_SOFT, height=21),
        padding=inset(14, 4),
        frame=PLATE._replace(radius=12),
        width=FIT,
        height=FIT,
    )
    return beside_the_circle(lines)
