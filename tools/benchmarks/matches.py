"""How long the Tour's matches take at normal speed."""

from collections.abc import Iterator

from game.analysis import questions
from game.features.catalogue import FEATURES
from game.features.tour.stops import STOPS
from game.play.lobby import Lobby
from game.play.rivals.moves import by_the_book
from game.window.table.move_bar import MOVE_KEYS
from puppet import Puppet, SteppedAnalyst

_STEP = 0.1  # seconds
# What a person is taken to need, in seconds.
_TO_DECIDE = 3  # on each bet, move or result


def matches() -> Iterator[str]:
    """Each stop is played by the chart in the window, on a stepped clock that is never hurried."""
    puppet = Puppet(Lobby(FEATURES, seed=1), (800, 500))
    session, analyst = puppet.shell.session, puppet.shell.analyst
    assert isinstance(analyst, SteppedAnalyst)

    def press(key: str) -> float:
        puppet.step(4)
        puppet.tap(key)
        waited = 0.0
        while puppet.step(_STEP) | analyst.answer():
            waited += _STEP
        return waited

    for stop in STOPS:
        session.sit_at(stop.key)
        puppet.think()
        waits = []
        while not session.mode.is_over:
            view = session.view
            waits.append(
                press(MOVE_KEYS[by_the_book(view, questions.chart)] if view.is_open else "Enter")
            )
        minutes = (sum(waits) + _TO_DECIDE * len(waits)) / 60
        yield f"stop {stop.number}: {minutes:.1f} minutes; watching up to {max(waits):.1f} s"
