"""Every stack, round by round, with a face at the end of each line."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from game.features.tournaments import news
from game.features.tournaments.records import Played, Saved, TournamentRecords
from game.features.tournaments.venue import TournamentVenue, find_venue
from game.model.money import DOLLAR, Cents, short_dollars
from game.model.spots import Seat
from game.play.venue import Venue
from game.store.store import Store
from game.text.seats import name_or_you
from game.window.table.portraits import colour_of, draw_portrait
from game.window.table.tags import CORNER_PLATE
from game.window.ui import shapes, theme
from game.window.ui.canvas import LEFT, RIGHT, Canvas
from game.window.ui.elements import FILL, Element, Picture, Text
from game.window.ui.geometry import Box, Point
from game.window.ui.graph import ticks
from game.window.ui.groups import column, inset, note

_FACE = 36
_GRID = (255, 255, 255, 34)


def stack_graph(saved: Saved, marked: Played | None = None) -> Picture:
    """The `marked` round is shaded."""
    states = [each.before for each in saved.played[:1]] + [each.after for each in saved.played]
    states = states or [saved.now]
    lines = {}
    for standing in saved.now.standings:
        entrants = (
            next(e for e in now.entrants if e.bettor.seat == standing.seat) for now in states
        )
        lines[standing.seat] = tuple(
            each.bettor.chips
            for deals, each in enumerate(entrants)
            if deals <= (each.out_after or deals)
        )
    words = (
        f"{name_or_you(seat)}: highest {short_dollars(max(stacks))}, "
        f"lowest {short_dollars(min(stacks))}."
        for seat, stacks in lines.items()
    )
    shaded = saved.played.index(marked) if marked else None
    return Picture(
        "stacks", f"Graph of every stack. {' '.join(words)}", partial(_draw, lines, shaded)
    )


def _draw(
    lines: dict[Seat, tuple[Cents, ...]], shaded: int | None, canvas: Canvas, box: Box
) -> None:
    plot = Box(box.left + 62, box.top + 14, box.width - 214, box.height - 46)
    deals = max(max(map(len, lines.values())) - 1, 1)
    levels = ticks(min(map(min, lines.values())), max(map(max, lines.values())), 5, 50 * DOLLAR)

    def place(deal: int, chips: Cents) -> Point:
        share = (chips - levels[0]) / (levels[-1] - levels[0])
        return plot.left + plot.width * deal / deals, plot.bottom - plot.height * share

    if shaded is not None:
        band = plot._replace(left=place(shaded, 0)[0], width=plot.width / deals)
        canvas.fill(band, (*theme.GOLD, 36))
    for chips in levels:
        _, y = place(0, chips)
        canvas.fill(Box(plot.left, y, plot.width, 1), _GRID)
        canvas.text(short_dollars(chips), (plot.left - 8, y), theme.KEY, theme.TEXT_SOFT, RIGHT)
    for deal in range(0, deals + 1, 1 + deals // 13):
        canvas.text(
            str(deal) if deal else "",
            (place(deal, 0)[0], plot.bottom + 19),
            theme.KEY,
            theme.TEXT_SOFT,
        )
    paths = {seat: list(map(place, range(len(stacks)), stacks)) for seat, stacks in lines.items()}
    faces = _spread_out({seat: path[-1][1] for seat, path in paths.items()}, plot)
    ends = {seat: (plot.right + 40, y) for seat, y in faces.items()}
    key = "stacks", tuple(lines.items()), box
    canvas.place(canvas.cached(key, partial(_render, canvas, box, paths, ends)), box.centre)
    for seat, (x, y) in ends.items():
        draw_portrait(canvas, Box.around((x, y), _FACE, _FACE), seat)
        canvas.text(name_or_you(seat), (x + 24, y - 9), theme.KEY, colour_of(seat), LEFT, fit=86)
        canvas.text(
            short_dollars(lines[seat][-1]), (x + 24, y + 10), theme.KEY, theme.TEXT, LEFT, fit=86
        )


def _spread_out(wanted: dict[Seat, float], plot: Box) -> dict[Seat, float]:
    """Each face is level with the end of its line, or as near as the others allow."""
    placed, step, free_from = {}, _FACE + 4, plot.top
    for number, seat in enumerate(sorted(wanted, key=wanted.__getitem__)):
        latest = plot.bottom - (len(wanted) - 1 - number) * step
        placed[seat] = max(min(wanted[seat], latest), free_from)
        free_from = placed[seat] + step
    return placed


def _render(
    canvas: Canvas, box: Box, paths: dict[Seat, list[Point]], ends: dict[Seat, Point]
) -> Surface:
    rect = canvas.to_rect(box)

    def line(points: Sequence[Point], colour: theme.Colour, width: float) -> str:
        inside = ((x - rect.left, y - rect.top) for x, y in map(canvas.to_pixel, points))
        stroke = f'{shapes.paint("stroke", colour)} stroke-width="{width * canvas.scale}"'
        return f'<polyline points="{shapes.points(inside)}" {stroke}/>'

    body = ""
    for seat in sorted(paths, key=lambda seat: seat.is_a_persons):
        colour = colour_of(seat)
        if len(paths[seat]) == max(map(len, paths.values())):  # or it would seem to play on
            body += line([paths[seat][-1], ends[seat]], (*colour[:3], 90), 1)
        body += line(paths[seat], colour, 3.6 if seat.is_a_persons else 2)
    return shapes.draw_svg(f'<g fill="none" stroke-linejoin="round">{body}</g>', rect.size)


def in_review(
    store: Store, game: int | None, find: Callable[[str], Venue | None] = find_venue
) -> Element | None:
    """The graph for History's review of one game, if that was a tournament."""
    records = TournamentRecords(store)
    venue = None if game is None else find(records.key_of(game))
    saved = (
        records.read(game, venue)
        if isinstance(venue, TournamentVenue) and game is not None
        else None
    )
    if saved is None:
        return None
    own = saved.now.standing_of(saved.entry.player)
    words = "This tournament has not been finished."
    if saved.now.is_over:
        words = (
            f"{name_or_you(own.seat)} finished {news.place(own.rank)} of {len(saved.entry.seats)}."
        )
    title = column(
        Text("stacks.place", words, theme.LABEL, height=28),
        note(
            "stacks.scope",
            "The rest of this page leaves out your bets, and moves in deciding rounds.",
        ),
    )
    return column(
        title,
        stack_graph(saved)._replace(height=FILL),
        padding=inset(16, 8),
        frame=CORNER_PLATE,
        is_dark=True,
        height=FILL,
    )
