"""What a rival says about the round that has just ended, if any says anything."""

from typing import NamedTuple

from game.features.tournaments.play import TournamentPlay
from game.model.events import Events
from game.model.spots import Seat
from game.model.view import View
from game.play.mode import Mode
from game.play.rivals.cast import RIVALS
from game.play.rivals.moves import whim
from game.text.results import nets_by_seat

_HOW_OFTEN = 0.35  # of the rounds; a rival who is out always has a last word


class Remark(NamedTuple):
    seat: Seat
    words: str


def remark_on(events: Events, view: View, mode: Mode) -> Remark | None:
    """The same round always gets the same remark. The biggest news comes first."""
    nets, source = nets_by_seat(events), whim(view, "remark")
    is_chatty = source.random() < _HOW_OFTEN
    seats = sorted(
        (seat for seat in nets if seat.owner in RIVALS), key=lambda seat: -abs(nets[seat])
    )
    out, leaders = _out_and_new_leaders(mode)
    naturals = [spot.seat for spot in view.spots if spot.hands[0].natural and nets[spot.seat] > 0]
    lines = {seat: RIVALS[seat.owner].lines for seat in seats}
    occasions = [(seat, lines[seat].out) for seat in seats if seat in out]
    if is_chatty:
        occasions += [(seat, lines[seat].leads) for seat in seats if seat in leaders]
        occasions += [(seat, lines[seat].blackjack) for seat in seats if seat in naturals]
        for seat in seats:
            if nets[seat]:
                occasions.append((seat, lines[seat].won if nets[seat] > 0 else lines[seat].lost))
    if not occasions:
        return None
    seat, choices = occasions[0]
    return Remark(seat, choices[int(source.random() * len(choices))])


def _out_and_new_leaders(mode: Mode) -> tuple[list[Seat], list[Seat]]:
    """Whom the round has put out of a tournament, and who has taken its lead."""
    if not isinstance(mode, TournamentPlay) or mode.before is None:
        return [], []
    before, now = mode.before, mode.now
    first, second, *_ = now.standings
    is_new = second.rank > 1 and before.standing_of(first.seat).rank > 1
    out = [] if now.is_over else [each.seat for each in now.standings if each.is_out]
    return out, [first.seat] if is_new else []
