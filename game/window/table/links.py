"""The ways from the table to other screens. Each is imported on use, for a quick first frame."""

from collections.abc import Callable
from typing import NamedTuple

from game.play.lobby import Lobby
from game.window.table.top_bar import Link, coach_link
from game.window.ui.screen import Shell


class Links(NamedTuple):
    shell: Shell
    lobby: Lobby
    take_seat: Callable[[], None]
    new_game: Callable[[], None]

    def all(self) -> list[Link]:
        return [
            coach_link(self.shell),
            ("Tables", "F2", self.tables),
            ("History", "F3", self.history),
            ("Strategy", "F4", self.strategy),
            ("Train", "F5", self.train),
            ("Help", "F1", self.help),
            ("Menu", "Esc", self.menu),
        ]

    def tables(self) -> None:
        from game.window.screens.tables import Tables

        self.shell.open(Tables(self.shell, self.lobby, self.take_seat))

    def history(self) -> None:
        from game.window.screens.history import History

        self.shell.open(History(self.shell, self.lobby))

    def strategy(self) -> None:
        from game.window.screens.strategy import Strategy

        self.shell.open(Strategy(self.shell, self.lobby))

    def train(self) -> None:
        from game.window.screens.train import Train

        self.shell.open(Train(self.shell, self.lobby))

    def help(self) -> None:
        from game.window.screens.help import Help

        self.shell.open(Help(self.shell, self.lobby.game.view.rules))

    def menu(self) -> None:
        from game.window.screens.menu import Menu

        self.shell.open(Menu(self.shell, self.lobby.game.view, self.new_game))

    def game_over(self) -> None:
        from game.window.screens.game_over import GameOver

        self.shell.open(GameOver(self.shell, self.lobby, self.new_game))

    def count_question(self, count: int, then: Callable[[], None]) -> None:
        from game.window.screens.count_question import CountQuestion

        self.shell.open(CountQuestion(self.shell, count, then))
