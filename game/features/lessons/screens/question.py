"""A lesson's question, with its cards, its answers, and why each is right or wrong."""

from collections.abc import Callable
from functools import partial

from game.features.coach.keys import HINT_KEY
from game.features.lessons.course import Course
from game.features.lessons.parts import Scenery
from game.features.lessons.records import Option, PictureCards, Question
from game.features.lessons.screens.pictures import cards_by_side
from game.window.screens.illustrations import artwork
from game.window.table.card_art import Deck
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FILL, Control, Element, Frame, Group, Look, Text
from game.window.ui.groups import Child, column, eyebrow, inset, paragraph, row, space

_BUTTON = 50  # its height
_RIGHT = theme.coloured("#1d7a4e", "#0d4a2d")._replace(edge=theme.WIN)
_WRONG = theme.coloured("#7c262c", "#54151b")
_NOTE = Frame((0, 0, 0, 90), radius=10)


def question_panel(
    course: Course, question: Question, picture: Element, answer: Callable[[Option], None]
) -> list[Child]:
    """Lay out a question. Nothing moves on an answer, so the next click goes where it was aimed."""

    def button(number: int, option: Option) -> Control:
        control = Control(f"option.{number}", option.words, partial(answer, option), str(number))
        if option not in course.tried:
            return control._replace(finish=theme.CHOSEN, height=_BUTTON)
        return control._replace(
            finish=_RIGHT if option.is_right else _WRONG,
            icon="tick" if option.is_right else "clear",
            spoken=f"{option.words}, right" if option.is_right else f"{option.words}, wrong",
            height=_BUTTON,
        )

    hint = Control("hint", "Show a hint", partial(setattr, course, "shows_hint", True), HINT_KEY)
    onward = Control("go-on", "Next page", partial(course.turn, 1), "Enter", Look.PRIMARY)
    numbered = list(enumerate(question.options, 1))
    listed = " ".join(f"{number}: {option.words}." for number, option in numbered)
    ask = paragraph("ask", question.words, theme.HEADING, align=CENTRE, live=True)
    return [
        eyebrow("turn", "Your turn", align=CENTRE, height=24),
        column(
            ask._replace(spoken=f"{question.words} {listed}"),
            space(14),
            picture,
            justify=CENTRE,
            height=FILL,
        ),
        column(*(button(*each) for each in numbered), gap=8),
        space(10),
        _reply(course, question),
        space(10),
        (onward if course.is_answered else hint)._replace(height=_BUTTON),
    ]


def question_picture(question: Question, deck: Deck, scenery: Scenery | None) -> Element:
    """Show the question's scene or its cards. One about money has neither, and shows chips."""
    if scenery and question.scene:
        return scenery.of_a_question(question, deck)
    if question.cards != PictureCards():
        return cards_by_side("ask", question.cards, deck)
    chips = (artwork(f"chips/{value}.svg", 92, 92) for value in (5, 25, 100))
    return row(*chips, gap=10, justify=CENTRE, height=120)


def _reply(course: Course, question: Question) -> Group:
    lead, words, colour = "", "Choose one. A slip costs nothing.", theme.GOLD
    if course.shows_hint:
        lead, words = "Hint", question.hint
    elif course.tried:
        last = course.tried[-1]
        lead, colour = ("Right", theme.WIN) if last.is_right else ("Not quite", theme.LOSS)
        words = last.why
    return column(
        Text("reply.lead", lead, theme.LABEL, colour, CENTRE, height=26),
        paragraph("reply.words", words, theme.NOTE, align=CENTRE),
        justify=CENTRE,
        padding=inset(12),
        frame=_NOTE if lead else None,
        height=112,
        id="reply",
        spoken=f"{lead}. {words}" if lead else "",
        live=True,
    )
