"""What a lesson's page shows: hands of cards, bars, or some rows of the chart."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from game.features.coach.chart_text import a_card, against_up_cards, card_name
from game.features.lessons.parts import Scenery
from game.features.lessons.records import ChartRow, Example, Figure, Page, PictureCards
from game.model import Card, Move
from game.model.cards import ACE
from game.model.hands import total_of
from game.odds.ups import UP_CARDS
from game.play.rooms import ROOMS
from game.text.speech import card_in_words
from game.window.screens.illustrations import hand_picture
from game.window.table.card_art import Deck
from game.window.table.layout import CARD_SHAPE
from game.window.table.move_bar import MOVE_FINISHES
from game.window.table.room_art import cloth_of
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT, Canvas
from game.window.ui.charts import Bar, bars
from game.window.ui.elements import FILL, Element, Frame, Group, Text
from game.window.ui.geometry import Box, Point
from game.window.ui.groups import (
    Child,
    column,
    icon,
    inset,
    listing,
    note,
    paragraph,
    row,
    space,
    stack,
)
from game.window.ui.surfaces import swatch

_HEADING = theme.HEADING._replace(size=28)
_ROW_NAME = 130
_CELL = 60  # its width, with its gap
_CHART_HEIGHT = 360
_PICTURE_CARDS = {11: "a jack", 12: "a queen", 13: "a king"}


def picture_of(page: Page, deck: Deck, scenery: Scenery | None) -> Element:
    """Draw whichever kind of picture the page has."""
    if scenery and page.scene:
        return scenery.of_a_page(page, deck)
    if page.examples:
        size = _roomy_card_height(page)
        shown = (_example(f"example.{n}", e, deck, size) for n, e in enumerate(page.examples))
        return row(*shown, gap=14)
    if page.branches:
        return _branches(page.branches, deck)
    if page.chart:
        return _chart(page.chart)
    caption = note("picture.caption", page.caption, align=CENTRE, height=34)
    if page.columns:
        return column(caption, _columns(page.columns))
    shown_bars = [
        Bar(f"bar.{number}", bar.label, bar.fact.number, bar.fact.words)
        for number, bar in enumerate(page.bars)
    ]
    longest = max(len(bar.name) for bar in shown_bars)
    cards = cards_by_side("about", page.cards, deck, 140)
    cloth = swatch(cloth_of(ROOMS["house"]), cards, justify=RIGHT)
    return column(
        cloth._replace(height=190) if page.cards.hand else None,
        space(8),
        caption,
        bars("bars", page.caption, shown_bars, 44 if page.cards.hand else 60, 11 * longest + 16),
        justify=CENTRE,
    )


def cards_by_side(name: str, cards: PictureCards, deck: Deck, height: float = 116) -> Group:
    """The player's cards, and beside them the dealer's or a new one, each over its name."""
    is_alone = not (cards.dealer or cards.drawn)
    sides = {"Your hand": cards.hand, "New card": cards.drawn, "Dealer": cards.dealer}
    sides = {"": cards.hand} if is_alone else sides

    def side(place: int, whose: str, held: tuple[Card, ...]) -> Group:
        width = height / CARD_SHAPE * (1 + 1.06 * (len(held) - 1) if is_alone else _fan(held))
        return column(
            hand_picture(f"{name}.cards.{place}", held, deck, height, whose)._replace(live=True),
            Text(f"{name}.whose.{place}", whose, theme.CAPTION, align=CENTRE, spoken="", height=32),
            width=width,
        )

    shown = (side(place, *each) for place, each in enumerate(sides.items()) if each[1])
    return row(*shown, gap=30, justify=CENTRE)


def _fan(cards: Sequence[Card]) -> float:
    """How many cards wide these are, when they overlap."""
    return 1 + (len(cards) - 1) * (0.6 if len(cards) < 4 else 0.4)


def _roomy_card_height(page: Page) -> float:
    """New words take room from the picture, and so does a third example."""
    if len(page.examples) > 2:
        return 96
    return 150 - 16 * len(page.terms)


def _example(name: str, example: Example, deck: Deck, height: float) -> Group:
    cards = example.cards
    heading = Text(f"{name}.heading", example.heading, _HEADING, align=CENTRE, height=46)
    caption = paragraph(f"{name}.caption", example.caption, theme.NOTE, align=CENTRE)
    shown = _counted(name, cards.hand, deck, 100 if len(cards.hand) < 3 else 70, example.tags)
    if cards.dealer:
        most = max(len(cards.hand), len(cards.dealer), len(cards.drawn))
        size = min(height / CARD_SHAPE * 1.06 * most, 270), height
        lines = (
            _named(f"{name}.dealer", "Dealer", cards.dealer, deck, size),
            _named(f"{name}.hand", "You", cards.hand, deck, size),
        )
        shown = column(*lines, gap=10)
    return swatch(
        cloth_of(ROOMS[example.cloth]),
        heading,
        column(shown, justify=CENTRE, height=FILL),
        column(caption, justify=CENTRE, height=54),
        padding=(10, 6, 10, 4),
    )


def _named(name: str, whose: str, cards: tuple[Card, ...], deck: Deck, size: Point) -> Group:
    total = Text(f"{name}.total", str(total_of(cards).points), theme.STRONG, theme.GOLD, RIGHT)
    label = column(
        Text(f"{name}.name", whose, theme.CAPTION, align=RIGHT),
        total if len(cards) > 1 else None,
        justify=CENTRE,
        width=58,
        spoken="",
    )
    picture = hand_picture(f"{name}.cards", cards, deck, size[1], whose)
    return row(label, picture._replace(width=size[0]), gap=8, justify=CENTRE)


def _counted(
    name: str, cards: tuple[Card, ...], deck: Deck, width: float, tags: Sequence[str] = ()
) -> Group:
    """Each card over what it counts. An ace's count is picked out, since it can change."""

    def counts() -> Iterator[int]:
        has_a_high_ace = total_of(cards).soft
        for card in cards:
            is_high = has_a_high_ace and card.rank == ACE
            has_a_high_ace &= not is_high
            yield 11 if is_high else card.value

    def one(place: int, card: Card, count: str) -> Group:
        is_ace = card.rank == ACE and not tags
        ink = theme.INK if is_ace else theme.TEXT
        figure = Text(f"{name}.count.{place}", count, theme.LABEL, ink, CENTRE)
        frame = Frame(theme.PRIMARY.top, radius=14) if is_ace else None
        return column(
            hand_picture(f"{name}.card.{place}", (card,), deck, width * CARD_SHAPE),
            stack(figure, frame=frame, width=44, height=28),
            gap=6,
            width=width,
        )

    pairs = list(zip(cards, tags or map(str, counts()), strict=True))
    spoken = ", ".join(f"{card_in_words(card)} counts {count}" for card, count in pairs)
    shown = (one(place, *pair) for place, pair in enumerate(pairs))
    return row(*shown, gap=5, justify=CENTRE, id=f"{name}.cards", spoken=spoken)


def _branches(examples: Sequence[Example], deck: Deck) -> Group:
    start, *ends = examples
    is_long = len(start.cards.hand) > 2
    first = swatch(
        cloth_of(ROOMS[start.cloth]),
        Text("branch.heading", start.heading, _HEADING, align=CENTRE, height=48),
        _counted("branch", start.cards.hand, deck, 52 if is_long else 80),
        justify=CENTRE,
        width=246 if is_long else 196,
        height=226,
    )

    def end(number: int, example: Example) -> Group:
        name, cards = f"branch.{number}", (*example.cards.hand, *example.cards.drawn)
        heading = Text(f"{name}.heading", example.heading, _HEADING, height=40)
        caption = paragraph(f"{name}.caption", example.caption, theme.NOTE)
        counted = _counted(name, cards, deck, 56 if is_long else 68)
        inside: Element = row(
            counted._replace(width=73 * len(cards)),
            column(heading, caption, justify=CENTRE),
            gap=14,
        )
        if is_long:
            inside = column(heading._replace(align=CENTRE), counted)
        cloth = swatch(cloth_of(ROOMS[example.cloth]), inside, justify=CENTRE, padding=inset(14))
        (drawn,) = example.cards.drawn
        words = example.arrow or f"Get {_PICTURE_CARDS.get(drawn.rank) or a_card(drawn.rank)}"
        arrow = column(
            paragraph(f"{name}.arrow", words, theme.CAPTION, colour=theme.GOLD, align=CENTRE),
            icon("next", 34, theme.CLARET),
            justify=CENTRE,
            padding=inset(8),
            width=84,
        )
        return row(arrow, cloth, height=FILL)

    return row(first, column(*(end(*each) for each in enumerate(ends)), gap=12))


def _columns(figures: Sequence[Figure]) -> Group:
    tallest = max(figure.fact.number for figure in figures)

    def one(number: int, figure: Figure) -> Group:
        name, label, fact = f"column.{number}", figure.label, figure.fact
        tile = Text(f"{name}.name", label, theme.TOTAL, align=CENTRE)
        return column(
            Text(name, fact.words, theme.LABEL, align=CENTRE, height=30),
            stack(
                art=partial(_draw_column, fact.number / tallest),
                height=4 + 290 * fact.number / tallest,
            ),
            stack(tile, frame=Frame(theme.WHITE, theme.RULE, radius=6), height=46),
            gap=4,
            justify=RIGHT,
            id=f"{name}.whole",
            spoken=f"{label}: {fact.words}",
        )

    return row(*(one(*each) for each in enumerate(figures)), gap=10, height=FILL)


def _draw_column(share: float, canvas: Canvas, box: Box) -> None:
    colour = theme.mix(theme.FOCUS, theme.NAVY, 0.3 + 0.7 * share)
    canvas.panel(Box.around(box.centre, min(box.width - 8, 84), box.height), colour, radius=3)


def _chart(rows: Sequence[ChartRow]) -> Group:
    height = min(_CHART_HEIGHT / len(rows) - 4, 68)
    tiles = (
        stack(
            Text(f"chart.up.{up}", card_name(up), theme.TOTAL, align=CENTRE),
            frame=Frame(theme.WHITE, theme.RULE, radius=5),
            width=_CELL - 4,
        )
        for up in UP_CARDS
    )
    head = column(
        row(space(_ROW_NAME), note("chart.ups", "The dealer’s up card", align=CENTRE), height=28),
        row(note("chart.you", "You have", width=_ROW_NAME - 4), *tiles, gap=4, height=40),
        spoken="",
    )
    lines = (_chart_row(f"chart.{number}", each, height) for number, each in enumerate(rows))
    return column(head, space(6), listing("chart", "The chart", lines, gap=4), justify=CENTRE)


def _chart_row(name: str, chart_row: ChartRow, height: float) -> Group:
    moves = dict(zip(UP_CARDS, chart_row.moves, strict=True))
    runs: list[Child] = []
    spoken = []
    for move, run in groupby(UP_CARDS, moves.__getitem__):
        first, *others = ups = list(run)
        word = "Surr." if move is Move.SURRENDER and not others else move.capitalize()
        style = theme.LABEL if others else theme.KEY
        text = Text(f"{name}.{first}", word, style, align=CENTRE)
        frame = Frame(MOVE_FINISHES[move].top, radius=5)
        runs.append(stack(text, frame=frame, is_dark=True, width=_CELL * len(ups) - 4))
        spoken.append(f"{against_up_cards(ups)}, {move}")
    return row(
        Text(f"{name}.name", chart_row.label, theme.LABEL, width=_ROW_NAME - 4),
        *runs,
        gap=4,
        height=height,
        id=name,
        spoken=f"{chart_row.label}: {'; '.join(spoken)}",
    )
