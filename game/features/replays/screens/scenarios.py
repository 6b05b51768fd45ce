"""A scenario file on the table."""

from pathlib import Path

from game.features.replays.scenario_file import ScenarioFile
from game.features.replays.screens.case_list import CaseList
from game.features.replays.screens.replay import ReplayScreen
from game.model.events import Event
from game.text.narration import narrate, narrate_bankroll
from game.window.screens.top_bar import link
from game.window.shell import Shell
from game.window.table.labels import corner_figure
from game.window.ui.elements import Control, Group


class ScenarioScreen(ReplayScreen):
    """The viewer of a scenario file. It is the window's first screen, so it narrates."""

    def __init__(self, shell: Shell, path: Path) -> None:
        self._file = ScenarioFile(path, shell.lobby.game.view.rules)
        super().__init__(shell, self._file.replay_at)

    def introduce(self) -> None:
        self.shell.say(self.replay.title)
        self.shell.say(self.replay.error or narrate_bankroll(self.replay.bankroll))

    def on_shown(self, event: Event) -> None:
        super().on_shown(event)
        self.shell.say(narrate(event), aloud=False)

    def way_out(self) -> Control:
        return link("quit", "Quit", "Q", self.shell.quit, "quit")

    def extra_button(self) -> Control:
        action = self.shell.opener(CaseList, self._file, self.index, self.go_to)
        return Control("cases", CaseList.title, action, CaseList.key, tip="List all the cases")

    def corner(self) -> Group:
        result = "…" if self.director.busy else self.replay.result
        return corner_figure("result", self._file.place(self.index), result, width=240)

    def advance(self, seconds: float) -> bool:
        return self._file.reading.advance(1) | super().advance(seconds)
