"""How long the Tour's matches take at normal speed."""

from collections.abc import Iterator

from game.analysis import questions
from game.features.catalogue import FEATURES
from game.features.tour.matches import MATCHES
from game.play.lobby import Lobby
from game.play.rivals.moves import by_the_book
from game.window.table.move_bar import MOVE_KEYS
from puppet import Puppet

_STEP = 0.1  # seconds
# What a person is taken to need, in seconds.
_TO_DECIDE, _TO_READ_A_RESULT = 3, 2


def matches() -> Iterator[str]:
    """Each is played by the chart in the window, on a stepped clock that is never hurried."""
    puppet = Puppet(Lobby(FEATURES, seed=1), (800, 500))
    session = puppet.shell.session

    def press(key: str) -> float:
        puppet.step(4)
        puppet.tap(key)
        waited = 0.0
        while puppet.shell.screens[0].unseen:  # type: ignore[attr-defined]
            puppet.step(_STEP)
            waited += _STEP
        return waited

    for match in MATCHES:
        session.sit_at(match.key)
        puppet.tap("Z")
        waits, moves = [], 0
        while not session.mode.is_over:
            waits.append(press("Enter"))
            while (view := session.view).is_open:
                waits.append(press(MOVE_KEYS[by_the_book(view, questions.chart)]))
                moves += 1
        minutes = (sum(waits) + _TO_DECIDE * moves + _TO_READ_A_RESULT * match.rounds) / 60
        watching = f"{sum(waits) / match.rounds:.1f} s a round, at most {max(waits):.1f} s at once"
        yield f"match {match.number}: {minutes:.1f} minutes; watching for {watching}"
