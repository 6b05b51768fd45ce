"""Tournaments at a chosen point, without a window. Amounts are in dollars."""

from game.features.tournaments.tournament import Bet, Entrant, Format, Tournament
from game.features.tournaments.venue import venue_for
from game.model import parse_cards
from game.model.round import Round
from game.model.shoe import Shoe
from game.model.spots import Owner, Seat, Spot
from game.model.table import DealersTable
from game.play.rivals.turn import Bettor

RULES = venue_for("quick", "strip").rules
YOU = Owner.PLAYER


def at(stacks, rounds=9, format=Format(10), rules=RULES):  # noqa: B008
    """`stacks` are by owner, from the button on."""
    bettors = (
        Bettor(Seat(place, owner), round(100 * chips), has_secret=True)
        for place, (owner, chips) in enumerate(stacks.items())
    )
    return Tournament(rules, format, tuple(map(Entrant, bettors)), rounds, rounds)


def bets(*amounts):
    """A negative amount is a secret bet."""
    return [Bet(100 * abs(amount), is_secret=amount < 0) for amount in amounts]


def ending(now, *stacks):
    """The tournament after a round that leaves those who play it with these stacks."""
    pairs = list(zip(now.playing, stacks, strict=True))
    spots = tuple(Spot(each.seat, 10_00, chips=100 * chips) for each, chips in pairs)
    own = sum(100 * chips for each, chips in pairs if each.seat.is_players)
    return now.after(Round(now.rules, Shoe(()), own, spots))


def dealt(now, amounts, cards, seed=1):
    table = DealersTable(now.rules, seed, parse_cards(cards))
    own = sum(each.chips for each in now.playing if each.seat.is_players)
    table.resume(table.round._replace(bankroll=own))
    table.deal(now.spots(bets(*amounts)))
    return table


def owners(bettors):
    return [each.seat.owner for each in bettors]
