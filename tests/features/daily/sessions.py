"""Ways to play a day's deal with no window."""

from game.analysis import questions
from game.model import Move
from game.play.rivals.moves import by_the_book
from tests.play.sessions import Seated
from tests.play.test_session import show

DAY = "day-2026-12-25"


def by_the_chart(view):
    return by_the_book(view, questions.chart)


def standing(view):
    return Move.STAND if Move.STAND in view.moves else Move.DECLINE


def catch_up(session):
    for _ in range(60):
        session.work_in_background()


def play_on(session, choose=by_the_chart, rounds=99, before_each=lambda: None):
    while rounds and not session.mode.is_over:
        if not session.view.is_open:
            show(session, session.deal())
        while session.view.is_open:
            before_each()
            session.late_stand.advance(9)
            show(session, session.play(choose(session.view)))
        rounds -= 1
    catch_up(session)


def take_part(lobby, key):
    session = Seated(lobby)
    session.sit_at(key)
    return session
