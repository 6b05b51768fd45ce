"""What a match or a day's deal adds to the table: its round, its standings and its Deal."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.features.contests.contest import Contest, Standing
from game.features.contests.play import ContestPlay
from game.model.money import short_dollars
from game.model.side_bets import SIDE_BETS
from game.model.spots import Circle, Owner, Seat
from game.play.side_edges import SideEdges
from game.text.seats import name_or_you, seat_name, side_bet_name
from game.window.table import layout, seat_layout
from game.window.table.pay_table import pay_table_above, pay_table_in_words
from game.window.table.portraits import portrait
from game.window.table.room_art import draw_circle
from game.window.table.seat_labels import name_plate, plate
from game.window.table.tags import CORNER_PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT, Canvas
from game.window.ui.elements import FIT, Control, Element, Group, Look, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, column, inset, listing, paragraph, row

_LINE = 22
_CORNER = Box(12, 50, 196, 0)
_SIDE_BETS = Box(560, layout.DOCK.top + 6, 440, 52)


def name_in_standings(owner: Owner) -> str:
    return name_or_you(Seat(owner=owner))


def bet_in_words(contest: Contest) -> str:
    bet = short_dollars(contest.bet)
    has_spots = sum(seat.is_players for seat in contest.seats) > 1
    return f"at {bet} a spot" if has_spots else f"each for {bet}"


def standings_in_words(standings: Sequence[Standing]) -> str:
    places = (f"{name_in_standings(each.owner)} {short_dollars(each.chips)}" for each in standings)
    return f"Standings: {', '.join(places)}"


def standings_plate(standings: Sequence[Standing]) -> Group:
    def line(standing: Standing) -> Group:
        owner, chips = standing.owner, standing.chips
        name, colour = f"standing.{owner}", theme.GOLD if owner is Owner.PLAYER else theme.TEXT
        return row(
            portrait(Seat(owner=owner), 20),
            Text(f"{name}.name", name_in_standings(owner), theme.KEY, colour),
            Text(name, short_dollars(chips), theme.KEY, colour, RIGHT, width=FIT),
            gap=6,
            height=_LINE,
            id=f"{name}.line",
            spoken=f"{name_in_standings(owner)}: {short_dollars(chips)}",
        )

    lines = listing("standings", "Standings", map(line, standings))
    box = _CORNER._replace(height=_LINE * len(standings) + 10)
    return at(box, lines, padding=inset(8, 5), frame=CORNER_PLATE)


def introduction(contest: Contest, *terms: Text) -> Group:
    """What stands on the felt before the first deal."""
    lines = column(
        Text("invitation", contest.name, theme.TITLE, align=CENTRE, height=52),
        paragraph("invitation.idea", contest.idea, align=CENTRE, live=True),
        *terms,
        justify=CENTRE,
    )
    return at(Box.around((layout.PLAYER_ROW.x, 460), 820, 180), lines)


def waiting_seats(contest: Contest) -> Iterator[Element]:
    """The circles and name plates, before there are cards."""

    def draw(canvas: Canvas, box: Box) -> None:
        draw_circle(canvas, contest.room, box)

    for seat in contest.seats:
        yield at(seat_layout.circle_box(Circle(seat.place)), art=draw)
        box = seat_layout.tag_under(seat_layout.SEATS[seat.place], 170)
        you = Text(f"seat.{seat.place}", seat_name(seat) or "You", theme.KEY, spoken="")
        yield plate(box, you) if seat.is_players else name_plate(seat, box)


def deal_bar(play: ContestPlay, deal: Callable[[], None], edges: SideEdges) -> Iterator[Element]:
    """Deal, and a switch for each side bet that the table has."""
    stake = short_dollars(play.stake)
    button = Control("deal", "Deal", deal, "Enter", Look.PRIMARY, play.deal_refusal, stake)
    yield at(layout.DOCK, row(button._replace(width=190, is_costly=True), justify=RIGHT))
    if edges:
        offers = map(partial(_side_bet, play, edges), range(len(SIDE_BETS)), SIDE_BETS)
        yield at(_SIDE_BETS, row(*offers, gap=12))


def _side_bet(play: ContestPlay, edges: SideEdges, place: int, key: str) -> Control:
    return Control(
        f"side.{key}",
        f"{side_bet_name(key)} {short_dollars(play.contest.side_stake)}",
        partial(play.side_bets.symmetric_difference_update, {key}),
        str(place + 1),
        tip=pay_table_in_words(key, edges[key]),
        tip_panel=partial(pay_table_above, _SIDE_BETS, key, edges[key]),
        chosen=key in play.side_bets,
        group="Side bet",
    )
