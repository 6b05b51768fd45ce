"""A tournament's state in a player's words."""

from collections.abc import Iterable

from game.features.tournaments.tournament import Decides, Standing, Tournament
from game.model.money import short_dollars
from game.model.spots import Seat
from game.text.seats import name_or_you, seat_name

ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")


def place(rank: int) -> str:
    return ORDINALS[rank - 1]


def names(seats: Iterable[Seat]) -> str:
    """List seats by name, with "you" for the player who is alone among rivals."""
    *others, last = (seat_name(seat) or "you" for seat in seats)
    return f"{', '.join(others)} and {last}" if others else last


def round_name(now: Tournament) -> str:
    """Name the next round."""
    if now.play_off:
        return "Play-off"
    if now.decides is Decides.NOTHING:
        return f"Round {now.rounds + 1} of {now.format.rounds}"
    return "Final round" if now.must_win else "Elimination round"


def what_is_at_stake(now: Tournament) -> str:
    """What the next round decides, or when something will be."""
    outcome = "the highest stack wins" if now.must_win else "the lowest stack is out"
    if now.play_off:
        return f"Between {names(now.play_off)}: {outcome}"
    if now.rounds_left:
        return f"After round {now.next_decision}, {outcome}"
    return f"Round {now.rounds + 1} of {now.format.rounds}  ·  {outcome}"


def gap(now: Tournament, standing: Standing) -> str:
    """How a seat stands against the leader."""
    best = now.standings[0]
    if now.is_over and standing.rank == 1:
        return "Winner"
    if standing.out_in or (standing.is_out and not now.is_over):
        return "Out"
    if standing.rank == 1:
        return "Tied" if now.standings[1].rank == 1 else "Leader"
    behind = best.chips - standing.chips
    return f"{short_dollars(behind)} behind" if behind > 0 else "Out"


def last_word(standing: Standing) -> str:
    """What a seat ended with. The chips of one that went out early would explain nothing."""
    is_early = standing.out_in and standing.rank > 1
    return f"Out in round {standing.out_in}" if is_early else short_dollars(standing.chips)


def standings_in_words(now: Tournament) -> str:
    def one(standing: Standing) -> str:
        danger = ", in danger" if standing.seat in now.in_danger else ""
        chips, behind = short_dollars(standing.chips), gap(now, standing).lower()
        return f"{name_or_you(standing.seat)} {chips}, {behind}{danger}"

    return f"Standings: {'; '.join(map(one, now.standings))}"


def verdict(now: Tournament) -> str:
    """Who has won a tournament that is over."""
    winners = [each.seat for each in now.standings if each.rank == 1]
    if len(winners) > 1:
        return "The title is shared"
    name = seat_name(winners[0])
    return f"{name} is the champion" if name else "You are the champion"


def what_was_decided(before: Tournament, after: Tournament) -> str:
    """A headline for the round between two states, if it decided anything."""
    if after.is_over:
        return verdict(after)
    if after.play_off:
        return "A tie, so a play-off"
    left = {each.seat for each in after.still_in}
    out = [each.seat for each in before.still_in if each.seat not in left]
    if len(out) > 1:
        return f"{len(out)} seats are out"
    if not out:
        return ""
    return f"{seat_name(out[0])} is out" if seat_name(out[0]) else "You are out"
