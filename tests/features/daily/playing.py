"""Ways to play a day's deal in the window."""

from game.features.daily.records import DayRecords, Result
from game.features.daily.results import Results
from game.window.table.move_bar import MOVE_KEYS
from tests.features.daily.sessions import by_the_chart


def play_rounds(player, choose=by_the_chart, rounds=99, by_mouse=False):
    while rounds and not player.shell.session.mode.is_over:
        player.step(1)
        if not player.table.view.is_open:
            player.click("Deal") if by_mouse else player.press("Enter")
        while (view := player.table.view).is_open:
            player.step(4)
            move = choose(view)
            player.click(f"move.{move}") if by_mouse else player.press(MOVE_KEYS[move])
        rounds -= 1


def enter(player, key):
    player.shell.go_to(key)
    player.app.has_news = True  # so that a frame is drawn
    player.step()


def finish(player, key=None, choose=by_the_chart, by_mouse=False):
    if key:
        enter(player, key)
    play_rounds(player, choose, by_mouse=by_mouse)
    player.step(1)
    player.click("Result") if by_mouse else player.press("Enter")
    player.think()
    player.step(1)


def grant(player, day, marks="+" * 10, cost=0):
    """Save a result for a date, with a mark for each hand and what the mistakes cost."""
    result = Result(-day.toordinal(), f"day-{day}", marks.count("+"), len(marks), cost, marks)
    DayRecords(player.lobby.store).write_result(result)
    player.shell.session.service(Results).read_again()
