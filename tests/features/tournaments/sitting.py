"""Tournaments in a save folder, played without a window."""

from contextlib import contextmanager

from game.features.tournaments.entry import Entry
from game.features.tournaments.play import begin
from game.features.tournaments.tournament import Bet
from game.features.tournaments.venue import venue_for
from game.model import Move
from game.play.session import Session
from puppet import SteppedAnalyst
from tests.store.saves import opened


@contextmanager
def sitting(folder, cards="", seed=1):
    """The game, opened where it was last played."""
    with opened(folder, None, cards, seed=seed) as lobby:
        yield Session(lobby, SteppedAnalyst())


def enter(session, people=("",), rivals=(), length="quick", table="strip"):
    begin(session, venue_for(length, table), Entry.of(people, rivals, has_hints=True))
    return session.mode


def level(turn):
    return Bet(10_00)


def standing(view):
    return Move.DECLINE if Move.DECLINE in view.moves else Move.STAND


def first_goes_broke(turn):
    return Bet(turn.most_for(turn.me) if turn.me.seat.is_players else 10_00)


def first_busts(view):
    is_own = view.spot.seat.is_players
    return Move.HIT if is_own and Move.HIT in view.moves else standing(view)


def step(session, bet=level, move=standing):
    """Make the one bet, deal or move that is due. `bet` and `move` choose for the people."""
    play, events = session.mode, ()
    session.late_stand.advance(60)
    if session.awaits_a_computer:
        events = session.resume()
        session.analyst.answer([q for q in session.analyst.asked if not events])
    elif session.view.is_open:
        events = session.play(move(session.view))
    elif play.betting.awaits_a_person:
        play.betting.place(bet(play.betting.turn))
    elif play.betting.is_complete:
        events = session.deal()
    elif not play.betting.let_rivals_bet():
        session.analyst.answer()
    for event in events:
        session.shown(event)


def play_to(session, is_there, bet=level, move=standing):
    for _ in range(1000):
        if is_there(session.mode):
            return
        step(session, bet, move)
    raise AssertionError("the tournament never got there")


def finish(session, bet=level, move=standing):
    play_to(session, lambda play: play.is_over and not play.game.view.is_open, bet, move)


def play_rounds(session, count, bet=level, move=standing):
    goal = session.mode.now.deals + count
    play_to(session, lambda play: play.now.deals == goal, bet, move)
