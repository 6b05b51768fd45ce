"""The lesson's pictures of seats, and its way on to a tournament."""

from collections.abc import Sequence

from game.features.lessons.records import Page, Question
from game.features.tournaments.scene import Sitter, read_scene
from game.features.tournaments.screens.set_up import SetUp
from game.model.money import Cents, short_dollars
from game.play.rooms import ROOMS
from game.text.seats import name_or_you
from game.text.speech import card_in_words
from game.window.screens.illustrations import artwork, hand_picture
from game.window.shell import Shell
from game.window.table.card_art import Deck
from game.window.table.portraits import portrait
from game.window.table.room_art import cloth_of
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FILL, Frame, Group, Text
from game.window.ui.groups import Child, column, icon, inset, listing, paragraph, row, space, stack
from game.window.ui.surfaces import swatch

_WHO, _WHO_ASKED = 200, 116  # the width of a portrait and its name
_ROWS = 216  # the height that a page's seats share
_ROW_ASKED = 58
_STRIP = Frame((0, 0, 0, 60), radius=10)
_AHEAD = Frame(theme.PRIMARY.top, radius=18)


def go_to_the_set_up(shell: Shell) -> None:
    """Close the lesson, and open the set-up unless that has uncovered it."""
    shell.close()
    if not isinstance(shell.top, SetUp):
        shell.open(SetUp(shell))


def page_picture(page: Page, deck: Deck) -> Group:
    """Show what each seat has if all win or all lose. With cards dealt, show a double too."""
    scene = read_scene(page.scene)
    named = [(name_or_you(each.seat), each) for each in scene.sitters]
    if scene.dealer:
        you = scene.sitters[-1]
        named[-1:] = ("You stand", you), ("You double", you._replace(bet=2 * you.bet))
    best_won = max(each.if_won for _, each in named)
    best_lost = max(each.if_lost for _, each in named)
    height = _ROWS / len(named)

    def line(number: int, who: str, sitter: Sitter) -> Group:
        name = f"seat.{number}"
        won, lost = sitter.if_won, sitter.if_lost
        return row(
            _who(name, who, sitter, height, has_the_button=not number)._replace(width=_WHO),
            *_holdings(name, sitter, deck, height),
            _ending(f"{name}.won", won, is_ahead=won == best_won),
            _ending(f"{name}.lost", lost, is_ahead=lost == best_lost),
            frame=_STRIP,
            height=height,
            id=name,
            spoken=f"{_in_words(who, sitter)}. "
            f"If all win, {short_dollars(won)}{', ahead' if won == best_won else ''}. "
            f"If all lose, {short_dollars(lost)}{', ahead' if lost == best_lost else ''}.",
            live=True,
        )

    lines = (line(number, *each) for number, each in enumerate(named))
    caption = paragraph("seats.caption", page.caption, align=CENTRE, live=True)
    return swatch(
        cloth_of(ROOMS["house"]),
        _headings("seats", _WHO, scene.sitters, "If all win", "If all lose"),
        listing("seats", "The seats", lines, gap=6),
        column(caption, justify=CENTRE, height=FILL),
        padding=(14, 10, 14, 4),
    )


def question_picture(question: Question, deck: Deck) -> Group:
    """Show only the stacks, the bets and any cards, since the rest is what is asked."""
    scene = read_scene(question.scene)

    def line(number: int, sitter: Sitter) -> Group:
        name, who = f"ask.seat.{number}", name_or_you(sitter.seat)
        return row(
            _who(name, who, sitter, _ROW_ASKED, has_the_button=False)._replace(width=_WHO_ASKED),
            *_holdings(name, sitter, deck, _ROW_ASKED),
            frame=_STRIP,
            height=_ROW_ASKED,
            id=name,
            spoken=f"{_in_words(who, sitter)}.",
            live=True,
        )

    lines = (line(*each) for each in enumerate(scene.sitters))
    return column(_headings("ask.seats", _WHO_ASKED, scene.sitters), *lines, gap=4)


def _headings(name: str, indent: float, sitters: Sequence[Sitter], *more: str) -> Group:
    words = ["Hand"] if sitters[0].cards else []
    texts = (
        Text(f"{name}.heading.{number}", each, theme.CAPTION, align=CENTRE)
        for number, each in enumerate([*words, "Stack", "Bet", *more])
    )
    return row(space(indent), *texts, height=28, spoken="")


def _who(name: str, who: str, sitter: Sitter, height: float, *, has_the_button: bool) -> Group:
    first = Text(f"{name}.button", "First", theme.KEY, theme.INK, CENTRE, height=50)
    button = stack(artwork("tournaments/button.svg", 66, 50), column(first), width=66, height=50)
    return row(
        portrait(sitter.seat, min(height - 6, 76)),
        Text(f"{name}.name", who, theme.LABEL),
        button if has_the_button else None,
        gap=6,
        padding=(6, 0, 0, 0),
    )


def _holdings(name: str, sitter: Sitter, deck: Deck, height: float) -> list[Child]:
    bet = short_dollars(sitter.bet) if sitter.bet else "?"
    return [
        hand_picture(f"{name}.cards", sitter.cards, deck, height - 10) if sitter.cards else None,
        Text(f"{name}.stack", short_dollars(sitter.chips), theme.TOTAL, align=CENTRE),
        Text(f"{name}.bet", bet, theme.TOTAL, theme.GOLD, CENTRE),
    ]


def _ending(name: str, amount: Cents, *, is_ahead: bool) -> Group:
    figure = Text(name, short_dollars(amount), theme.TOTAL, align=CENTRE)
    if not is_ahead:
        return column(figure, justify=CENTRE)
    crowned = row(
        icon("crown", 20, theme.INK),
        figure._replace(colour=theme.INK),
        frame=_AHEAD,
        padding=inset(8),
        width=110,
        height=36,
    )
    return column(crowned, justify=CENTRE)


def _in_words(who: str, sitter: Sitter) -> str:
    bet = f"bet {short_dollars(sitter.bet)}" if sitter.bet else "still to bet"
    parts = [f"stack {short_dollars(sitter.chips)}", bet, *map(card_in_words, sitter.cards)]
    return f"{who}: {', '.join(parts)}"
