"""How long the Tour's stops take at normal speed."""

from collections.abc import Iterator

from game.analysis import questions
from game.features.catalogue import FEATURES
from game.features.tour.stop import StopPlay
from game.features.tour.stops import STOPS
from game.model.money import DOLLAR
from game.play.lobby import Lobby
from game.play.rivals import bets
from game.play.rivals.moves import by_the_book
from game.window.table.move_bar import MOVE_KEYS
from puppet import Puppet, SteppedAnalyst

_STEP = 0.1  # seconds
_TO_DECIDE = 3  # the seconds that a person is taken to need on each card, bet, move or result


def _next_keys(puppet: Puppet, play: StopPlay) -> tuple[str, ...]:
    view = puppet.table.view
    if view.is_open:
        return (MOVE_KEYS[by_the_book(view, questions.chart)],)
    if any(control.id == "bet" for control in puppet.controls):
        turn = play.betting.turn
        return *f"{turn.within_limits(bets.soundly(turn)) / DOLLAR:g}", "Enter"
    return ("Enter",)


def stops() -> Iterator[str]:
    """Each stop is played by the chart in the window, on a stepped clock that is never hurried."""
    puppet = Puppet(Lobby(FEATURES, seed=1), (800, 500))
    shell, analyst = puppet.shell, puppet.shell.analyst
    assert isinstance(analyst, SteppedAnalyst)
    for stop in STOPS:
        shell.go_to(stop.key)
        puppet.think()
        play, waits = shell.session.mode, []
        assert isinstance(play, StopPlay)
        while not play.is_over:
            puppet.step(_TO_DECIDE)
            puppet.tap(*_next_keys(puppet, play))
            waits.append(0.0)
            while puppet.step(_STEP) | analyst.answer():
                waits[-1] += _STEP
        minutes = (sum(waits) + _TO_DECIDE * len(waits)) / 60
        yield f"stop {stop.number}: {minutes:.1f} minutes; watching up to {max(waits):.1f} s"
