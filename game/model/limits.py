"""Which bets are legal. Each answer is the reason for a refusal, or None."""

from functools import lru_cache

from game.model.legality import Situation, between_rounds_refusal
from game.model.money import Cents, dollars, short_dollars
from game.model.side_bets import LEAST_SIDE_BET, SIDE_BETS
from game.model.spots import MOST_SPOTS, PLACES, Seat, Spot, Spots, players, seats_of

TOO_MANY_SPOTS = f"You can play at most {MOST_SPOTS} spots"


def highest_bet(now: Situation, staked_elsewhere: Cents = 0) -> Cents:
    """Return the most that both the table and the bankroll allow on one spot."""
    left = now.bankroll - staked_elsewhere
    return min(left, now.rules.max_bet or left)


def bet_refusal(now: Situation, spots: Spots) -> str | None:
    """Say why a round cannot be dealt to these spots, if it cannot."""
    refusal = between_rounds_refusal(now) or seating_refusal(seats_of(spots))
    if refusal:
        return refusal
    for spot in spots:
        if spot.bet < now.rules.min_bet:
            return _at_spot(spot, f"The minimum bet is {short_dollars(now.rules.min_bet)}")
        for _, stake in spot.side_bets:
            if stake < LEAST_SIDE_BET:
                return _at_spot(spot, f"A side bet is at least {short_dollars(LEAST_SIDE_BET)}")
    return excess_refusal(now, spots)


def excess_refusal(now: Situation, spots: Spots) -> str | None:
    """Say why these bets are too much, if they are."""
    for spot in spots:
        refusal = spot_refusal(now, spot)
        if refusal:
            return refusal
    return total_refusal(now, spots)


def spot_refusal(now: Situation, spot: Spot) -> str | None:
    """Say why one spot's bets are above the table's limits, if they are.

    A bankroll that runs out below the maximum is left for `total_refusal` to report.
    """
    is_players = spot.seat.is_players
    most, money = now.rules.max_bet, now.bankroll if is_players else spot.chips
    if most and spot.bet > most and money >= most:
        return _at_spot(spot, f"The maximum bet is {short_dollars(most)}")
    if not is_players and spot.bet + spot.side_stakes > money:
        return f"A computer player has only {dollars(money)}"
    return _side_bet_refusal(now, spot) if spot.side_bets else None


def total_refusal(now: Situation, spots: Spots) -> str | None:
    """Say why the bankroll cannot cover the player's bets together, if it cannot."""
    staked = 0
    for spot in spots:
        if spot.seat.is_players:
            staked += spot.bet + spot.side_stakes
    if staked <= now.bankroll:
        return None
    if staked == players(spots)[0].bet:
        return f"You have only {dollars(now.bankroll)}"
    return f"Your bets come to {short_dollars(staked)}, and you have only {dollars(now.bankroll)}"


@lru_cache(maxsize=64)
def seating_refusal(seats: tuple[Seat, ...]) -> str | None:
    """Say why a round cannot be dealt to these seats, if it cannot."""
    own = sum(seat.is_players for seat in seats)
    places = {seat.place for seat in seats}
    if not seats:  # others may play on while the player is out
        return "Place a bet first"
    if own > MOST_SPOTS:
        return TOO_MANY_SPOTS
    are_distinct = len(places) == len(seats) and places.issubset(PLACES)
    return None if are_distinct else f"Each spot needs one of the {len(PLACES)} seats to itself"


def _side_bet_refusal(now: Situation, spot: Spot) -> str | None:
    if not now.rules.side_bets:
        return "This table has no side bets"
    keys = {key for key, _ in spot.side_bets}
    if len(keys) < len(spot.side_bets) or not keys.issubset(SIDE_BETS):
        return _at_spot(spot, f"The side bets are {' and '.join(SIDE_BETS)}, once each")
    if not spot.bet:
        return _at_spot(spot, "A side bet needs a main bet beside it")
    if any(stake > spot.bet for _, stake in spot.side_bets):
        return _at_spot(spot, f"A side bet is at most its main bet, {short_dollars(spot.bet)}")
    return None


def _at_spot(spot: Spot, sentence: str) -> str:
    """Put the spot's name before a sentence, if the player has several."""
    number = spot.seat.number
    return f"Spot {number}: {sentence[0].lower()}{sentence[1:]}" if number else sentence
