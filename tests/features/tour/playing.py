"""Stops of the Tour in the window, played by keys."""

from game.features.tour.results import StopResult, StopResults
from game.features.tour.stops import STOPS
from game.play.computers import chart_for
from game.play.rivals.moves import by_the_book
from game.window.table.move_bar import MOVE_KEYS
from tests.features.tournaments.playing import offers
from tests.play.sessions import AtOnce
from tune_tournaments import as_coached


def by_the_chart(view):
    return by_the_book(view, lambda rules: chart_for(AtOnce(), rules))


def enter(player, number):
    """Go to a stop, and close its card if that comes up."""
    player.shell.go_to(STOPS[number - 1].key)
    player.app.has_news = True
    player.think()
    if player.screen == "StopCard":
        player.press("Enter")
        player.think()
    return player.shell.session.mode


def play_rounds(player, move=by_the_chart, bet=lambda turn: as_coached(turn).amount, rounds=99):
    play = player.shell.session.mode
    until = play.now.deals + rounds
    while not play.is_over and play.now.deals < until:
        player.step(4)
        if player.table.view.is_open:
            player.press(MOVE_KEYS[move(player.table.view)])
        elif offers(player, "bet"):
            player.press(*f"{bet(play.betting.turn) / 100:g}", "Enter")
        else:
            player.click("next")
        player.think()


def finish(player, number=None, **ways):
    """Play a stop as the coach would, unless other `ways` are given, and open its result."""
    if number:
        enter(player, number)
    play_rounds(player, **ways)
    player.step(1)
    player.click("summary")
    player.think()
    player.step(1)


def grant(player, stops, stars=2):
    for stop in stops:
        result = StopResult(-stop.number, stop.number, stars, int(stars == 3), 10, 1)
        player.lobby.store.database.write([("stops", result._asdict())])
    player.shell.session.service(StopResults).read_again()
