"""The parts of a review that History and the end of a game both show."""

from collections.abc import Sequence
from functools import partial

from game.features.coach.mistakes import Mistake
from game.features.history.figures import percent_right
from game.features.history.past import RoundSummary
from game.features.history.review import Review
from game.features.replays.replay import Replay
from game.features.replays.screens.replay import ReplayScreen
from game.model import Card
from game.model.money import Cents, dollars, signed_dollars
from game.text.plurals import counted
from game.window.screens.base import Sheet
from game.window.screens.illustrations import hand_picture
from game.window.shell import Shell
from game.window.table.card_art import Deck
from game.window.table.room_art import draw_crest
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.charts import Bar, bars, ring
from game.window.ui.elements import FILL, Control, Group, Look, Text
from game.window.ui.groups import (
    column,
    heading,
    listing,
    note,
    paragraph,
    row,
    space,
    stack,
    two_lines,
)
from game.window.ui.surfaces import rule

_PARTS = "The house edge is what the rules cost even with perfect play."
_GAIN = "The first bar is what your bets were worth with perfect play."
_SET_PARTS = "The first bar is the starting hands’ worth with perfect play."


def why_you_are(net: Cents) -> str:
    """The heading over a result's parts."""
    if net > 0:
        return f"Why you are {dollars(net)} up"
    return f"Why you are {dollars(-net)} down" if net else "Why you are even"


def three_parts(review: Review) -> Group:
    """The result as house edge, mistakes and luck, beside the share of right moves. For paper."""
    title = heading("headline", why_you_are(review.total.net), spoken=review.headline, live=True)
    left = column(
        title._replace(height=40),
        result_bars(review, 126),
        note(
            "parts.note",
            _SET_PARTS if review.is_mostly_set else _GAIN if review.house_edge > 0 else _PARTS,
            height=34,
        ),
    )
    return row(left, rule(upright=True), right_moves_ring(review), gap=24, height=200)


def result_bars(review: Review, height: float) -> Group:
    """A bar for each part of the result."""
    parts = [("edge", review.edge_name, review.house_edge)]
    if review.total.side_bets:
        parts.append(("side_bets", "Side bets’ edge", review.side_bet_edge))
    parts += [("mistakes", "Mistakes", review.mistakes), ("luck", "Luck", review.luck)]
    shown = [Bar(f"part.{key}", name, cents, signed_dollars(cents)) for key, name, cents in parts]
    return bars("parts", "The result’s parts", shown, height / len(shown))


def right_moves_ring(review: Review) -> Group:
    """The share of right moves. For paper."""
    right, decisions, hints = review.total.right_moves, review.total.decisions, review.total.hints
    words = (
        f"{right:,} of {counted(decisions, 'move', 'moves')}"
        if decisions
        else "No moves graded yet"
    )
    words += ", hints included" if hints else ""
    share = right / decisions if decisions else 0
    figure = f"{percent_right(right, decisions)}%" if decisions else "–"
    return column(
        heading("accuracy", "Right moves", align=CENTRE, height=40),
        space(6),
        ring("accuracy.share", share, figure, 112),
        note("accuracy.words", words, align=CENTRE, height=42),
        width=220,
    )


def costliest(sheet: Sheet, mistakes: Sequence[Mistake], width: float) -> Group:
    """The worst mistake's cards on cloth, over a list that replays each."""
    title = heading("mistakes", "Costliest mistakes", align=CENTRE, height=40)
    if not mistakes:
        none = paragraph("mistakes.none", "None found.", align=CENTRE)
        crest = stack(art=partial(draw_crest, sheet.room), height=170)
        return sheet.cloth(title, space(), crest, none, space(), space(40), width=width)
    cards = hand_against_up_card(mistakes[0], sheet.shell.deck, 126)
    rows = (_row(sheet.shell, mistakes, place) for place in range(len(mistakes)))
    keys = {1: "1", 2: "1 or 2"}.get(len(mistakes), f"1 to {len(mistakes)}")
    return sheet.cloth(
        title,
        cards,
        listing("mistakes.list", "Mistakes", rows, gap=6),
        note(
            "mistakes.how", f"Click one to see it again, or press {keys}", align=CENTRE, height=36
        ),
        padding=(22, 20, 22, 14),
        width=width,
    )


def hand_against_up_card(mistake: Mistake, deck: Deck, height: float) -> Group:
    """The cards on which a mistake was made."""
    return row(
        _named("worst.hand", mistake.cards, deck, height, "You"),
        Text("worst.against", "against", theme.NOTE, align=CENTRE, spoken="", width=84),
        _named("worst.up", mistake.dealer, deck, height, "Dealer")._replace(
            width=92 if len(mistake.dealer) == 1 else 130
        ),
        padding=(10, 0, 20, 0),
        height=FILL,
    )


def _named(picture_id: str, cards: Sequence[Card], deck: Deck, height: float, whose: str) -> Group:
    name = Text(f"{picture_id}.name", whose, theme.CAPTION, align=CENTRE, spoken="", height=28)
    return column(hand_picture(picture_id, cards, deck, height, whose), name, justify=CENTRE)


def _row(shell: Shell, mistakes: Sequence[Mistake], place: int) -> Control:
    name, mistake = f"mistake.{place + 1}", mistakes[place]
    what = Text(f"{name}.what", mistake.what, theme.LABEL)
    cost = Text(f"{name}.cost", dollars(mistake.cost), theme.LABEL, theme.WIN, RIGHT, width=100)
    instead = Text(f"{name}.instead", mistake.instead, theme.KEY, theme.TEXT_SOFT)
    content = two_lines(row(what, cost), instead, padding=(14, 0, 14, 0))
    control = Control(name, "", partial(_replay, shell, mistakes, place), str(place + 1), Look.ROW)
    return control._replace(content=content, tip="Replay this round", height=60)


def _replay(shell: Shell, mistakes: Sequence[Mistake], first: int) -> None:
    replays = [RoundSummary.of(each.past).replay(shell.lobby, each.number) for each in mistakes]

    def replay_at(place: int) -> Replay | None:
        return replays[place] if 0 <= place < len(replays) else None

    shell.open(ReplayScreen(shell, replay_at, first))
