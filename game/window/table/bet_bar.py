"""The controls that build a bet and deal it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.model.money import Cents, short_dollars
from game.model.spots import Circle
from game.play.bet_slip import Bets
from game.play.betting import Betting, Offer
from game.play.chips import chips_at
from game.window.table import layout
from game.window.table.chip_art import chip_asset
from game.window.table.labels import bet_tag
from game.window.table.tags import PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import Control, Drop, Element, Frame, Group, Look, Text
from game.window.ui.geometry import Box, Point
from game.window.ui.groups import at, row, stack

UNDO, CLEAR, REPEAT, DOUBLE, MOST = EDITING_KEYS = "Backspace", "Delete", "B", "X", "A"
_TRAY_MARGIN = 4
_CHIP = 56
_STEP = 61  # from one chip to the next
_ROUND = 57  # the width of a round button, with its label
_TRAY_X = 664  # its middle
_WELL = Frame((0, 0, 0, 110), (255, 255, 255, 22), radius=_CHIP / 2, line=1)


class BetActions(NamedTuple):
    add_chip: Callable[[Cents, Point], None]  # to the chosen circle, from a point
    drop_chip: Callable[[Cents, Point], None]  # into the circle that is meant by a point
    drop_mark: Callable[[Point], Box]
    take_back: Callable[[Cents], None]
    place: Callable[[Bets], None]
    deal: Callable[[], None]


def bet_bar(betting: Betting, actions: BetActions, chip_set: str) -> Iterator[Element]:
    """The tray of chips, the buttons that change the bet, and Deal."""
    slip, view, dock = betting.slip, betting.view, layout.DOCK

    def button(name: str, label: str, action: Callable[[], None], key: str) -> Control:
        return Control(f"bet.{name}", label, action, key, Look.ROUND, icon=name, rapid=True)

    def raising(name: str, label: str, offer: Offer, key: str, tip: str) -> Control:
        action = partial(actions.place, offer.bets)
        return button(name, label, action, key)._replace(refusal=offer.refusal, tip=tip)

    places = max(len(chips_at(view.rules)), 3)
    tray = Box.around(
        (_TRAY_X, dock.y), (places - 1) * _STEP + _CHIP + 2 * _TRAY_MARGIN, dock.height
    )
    yield _tray(betting, actions, tray, chip_set)
    is_all = view.highest_bet == view.bankroll and not slip.circle.side_bet
    most = "All in" if is_all else "Max"
    after = row(
        raising("repeat", "Repeat", betting.repeat, REPEAT, "The last bet again"),
        raising("twice", "Twice", betting.double, DOUBLE, "Twice the bet"),
        raising("most", most, betting.most, MOST, "Bet all you can here"),
    )
    yield at(dock._replace(left=tray.right + 6, width=3 * _ROUND), after)
    bet, refusal = betting.deal.amount, betting.deal.refusal
    amount = f"{short_dollars(bet)} again" if slip.is_empty else short_dollars(bet)
    detail = "" if refusal else amount
    deal = Control("deal", "Deal", actions.deal, "Enter", Look.PRIMARY, refusal, detail, width=190)
    yield at(dock, row(deal._replace(is_costly=True), justify=RIGHT))
    before = row(
        button("undo", "Undo", slip.undo, UNDO)._replace(refusal=betting.undo_refusal, order=1),
        raising("clear", "Clear", betting.clear, CLEAR, "")._replace(order=1),
    )
    yield at(dock._replace(left=tray.left - 5 - 2 * _ROUND, width=2 * _ROUND), before)


def _tray(betting: Betting, actions: BetActions, tray: Box, chip_set: str) -> Group:
    """A chip that is not on offer yet leaves a well, so that the others never move."""
    chips, on_offer = chips_at(betting.view.rules), betting.chips

    def chip(place: int, value: Cents) -> Element:
        if value not in on_offer:
            return stack(frame=_WELL, width=_CHIP, height=_CHIP)
        name, add = short_dollars(value), partial(actions.add_chip, value)
        return Control(
            f"bet.chip.{value}",
            name,
            partial(add, (tray.x + (place - (len(chips) - 1) / 2) * _STEP, tray.y)),
            # A chip that is too large for a side bet can still be dragged to a main one.
            refusal=None if betting.slip.circle.side_bet else betting.chip(value).refusal,
            tip=f"Add {name}, or right-click to take it back. Or type the bet: keys 0–9",
            picture=chip_asset(chip_set, value),
            other_action=partial(actions.take_back, value),
            drop=Drop(layout.DROP_ZONE, actions.drop_mark, partial(actions.drop_chip, value)),
            rapid=True,
            width=_CHIP,
            height=_CHIP,
        )

    offered = row(*map(chip, range(len(chips)), chips), gap=_STEP - _CHIP, justify=CENTRE)
    return at(tray, offered, frame=PLATE._replace(radius=tray.height / 2))


def invitation() -> Group:
    """What stands on an empty table."""
    return at(layout.PLAYER_ROW, Text("invitation", "Place your bet", theme.TITLE, align=CENTRE))


def lone_circle(betting: Betting, actions: BetActions, last: Cents) -> Iterator[Element]:
    """The plain table's circle, with its amount or the `last` bet."""
    slip = betting.slip
    if not slip.is_empty:
        yield bet_tag("bet", "Next bet", slip.pile.text, live=True)
    chips = betting.on_the_felt.get(Circle())
    if chips:
        take = partial(actions.take_back, chips[-1])
        pile = _in_the_circle("bet.stack", "Take back a chip", take)
        yield at(layout.BET_CIRCLE, pile._replace(other_action=take, rapid=True))
    elif last:
        yield bet_tag("last-bet", "Last bet", short_dollars(last))
        again = partial(actions.place, {Circle(): last})
        words = "Place this bet again, to add to it"
        yield at(layout.BET_CIRCLE, _in_the_circle("bet.again", words, again))


def _in_the_circle(control_id: str, words: str, action: Callable[[], None]) -> Control:
    control = Control(control_id, "", action, "", Look.OVAL, tip=words, spoken=words)
    return control._replace(tip_is_below=True, order=1)
