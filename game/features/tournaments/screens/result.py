"""The end of a tournament: the podium, the stacks over time, and the bet that mattered most."""

from collections.abc import Callable, Iterator
from functools import partial

from game.analysis.analyst import NoAnswer
from game.features.history.screens.history import History
from game.features.tournaments import news
from game.features.tournaments.key_bet import KeyBet, key_bet
from game.features.tournaments.play import TournamentPlay
from game.features.tournaments.records import Saved, TournamentRecords
from game.features.tournaments.rerun import shoe_of
from game.features.tournaments.screens.bet_again import BetAgain
from game.features.tournaments.screens.podium import podium
from game.features.tournaments.screens.stack_graph import stack_graph
from game.features.tournaments.tournament import Standing
from game.play.settings import Speed
from game.text.seats import name_or_you
from game.window.screens.base import Guarded, Sheet
from game.window.screens.core_links import leave_for_the_lobby
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.table.portraits import Mood, portrait
from game.window.table.tags import CORNER_PLATE
from game.window.ui import theme
from game.window.ui.canvas import RIGHT, Canvas
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.geometry import STAGE, Box
from game.window.ui.groups import (
    at,
    column,
    eyebrow,
    heading,
    inset,
    note,
    paragraph,
    row,
    space,
    stack,
    two_lines,
)
from game.window.ui.screen import Screen

_CONFETTI_SECONDS = 2.6
_RIGHT = Box(700, 24, 556, 660)
_BELOW = Box(24, 712, STAGE.width - 48, 72)
_TITLE = theme.TITLE._replace(size=66)


class TournamentResult(Guarded, Sheet):
    """The result of the tournament just played. `back` makes the screen that it came from."""

    title = "The tournament’s result"
    gives_way = True

    def __init__(self, shell: Shell, back: Callable[[Shell], Screen]) -> None:
        super().__init__(shell)
        play, store = shell.session.mode, self.lobby.store
        assert isinstance(play, TournamentPlay)
        self._play, self._back = play, back
        saved = TournamentRecords(store).read(self.lobby.game.id, play.venue)
        self._saved = (saved or Saved(play.entry, [], play.now, ()))._replace(now=play.now)
        self._key: KeyBet | NoAnswer | None = NoAnswer.PENDING
        self._can_be_rerun = False
        self._is_won = any(each.rank == 1 and each.seat.is_a_persons for each in play.now.standings)
        self._age = _CONFETTI_SECONDS if shell.settings.speed is Speed.INSTANT else 0.0
        if self._is_won:
            shell.play(Sound.JACKPOT)

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        is_falling, self._age = self._is_won and self._age < _CONFETTI_SECONDS, self._age + seconds
        if self._key is not NoAnswer.PENDING:
            return is_falling
        self._key = key_bet(self._saved.played, self.shell.analyst)
        self._can_be_rerun = bool(self._key and shoe_of(self.lobby.store, self._key.played))
        return is_falling or self._key is not NoAnswer.PENDING

    @property
    def _headline(self) -> str:
        now, entry = self._play.now, self._play.entry
        rank = now.standing_of(entry.player).rank
        if entry.is_among_friends or (rank == 1 and now.standings[1].rank == 1):
            return news.verdict(now)
        return "Champion" if rank == 1 else f"You came {news.place(rank)}"

    def describe(self) -> Element:
        confetti = min(self._age / _CONFETTI_SECONDS, 1) if self._is_won else None
        style = theme.for_a_name(self._headline, _TITLE._replace(gilt=self._is_won))
        right = column(
            eyebrow("where", f"{self.room.name} · {self._play.venue.title}", height=30),
            heading("title", self._headline, style, colour=(255, 240, 189), live=True, height=84),
            *self._account(),
            row(*self._looks_back(), gap=12, height=46),
            space(12),
            self._panel(),
        )
        below = row(
            *map(_also_ran, self._play.now.standings[3:]),
            space(),
            *self._ways(),
            gap=12,
            padding=inset(0, 6),
        )
        places = podium(self._play.now.standings, self.room, confetti)
        return self.on_wallpaper(
            stack(places, at(_RIGHT, right), at(_BELOW, below, art=_draw_floor))
        )

    def _account(self) -> Iterator[Element]:
        """What is said under the headline."""
        key = self._key
        story = key.value if isinstance(key, NoAnswer) else key.story if key else ""
        yield paragraph("story", story, live=True, height=84)

    def _panel(self) -> Group:
        return column(
            heading(
                "stacks.heading",
                "Every stack, round by round",
                theme.HEADING._replace(size=22),
                height=34,
            ),
            stack_graph(self._saved, self._key.played if self._key else None)._replace(height=FILL),
            padding=(16, 10, 6, 6),
            frame=CORNER_PLATE,
            height=FILL,
        )

    def _looks_back(self) -> Iterator[Control]:
        key = self._key
        if key and self._can_be_rerun:
            again = self.shell.opener(BetAgain, key, self._play.entry)
            yield Control("try-again", "Try that bet again", again, "T", finish=theme.CHOSEN)
        review = self.shell.opener(History, "review")
        yield Control("review", "Full review", review, "V", width=200)

    def _ways(self) -> Iterator[Control]:
        shell = self.shell
        to_the_lobby = partial(leave_for_the_lobby, shell)
        yield Control("close", "Lobby", to_the_lobby, "Esc", order=1, width=150)
        tip = "Other rivals, another table or length"
        yield Control("change", "Change", self._go_back, "C", tip=tip, width=158)
        yield Control(
            "again",
            "Play again",
            shell.session.new_game,
            "Enter",
            Look.PRIMARY,
            order=-1,
            width=224,
        )

    def _go_back(self) -> None:
        leave_for_the_lobby(self.shell, self._back(self.shell))


def _also_ran(standing: Standing) -> Group:
    name, who = f"podium.{standing.seat.place}", name_or_you(standing.seat)
    rank, chips = news.place(standing.rank), news.last_word(standing)
    return row(
        Text(f"{name}.rank", rank, theme.HEADING, theme.TEXT_SOFT, RIGHT, width=76),
        portrait(standing.seat, 62, Mood.DISMAYED),
        two_lines(Text(f"{name}.name", who, theme.LABEL), note(name, chips)),
        gap=10,
        width=290,
        id=f"{name}.all",
        spoken=f"{rank}: {who}, {chips}",
    )


def _draw_floor(canvas: Canvas, _: Box) -> None:
    floor = canvas.bounds._replace(top=700, height=canvas.bounds.bottom - 700)
    canvas.fill(floor, (8, 5, 10, 200))
    canvas.fill(floor._replace(height=1.5), theme.BRASS)
