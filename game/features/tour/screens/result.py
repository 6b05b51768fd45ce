"""The end of a stop: the podium, the stars, what the player did, and anything that has opened."""

from collections.abc import Callable, Iterator
from functools import partial

from game.analysis.analyst import NoAnswer
from game.features.tour.parts import News, ResultNews
from game.features.tour.progress import Tour, star_goals, tour_so_far
from game.features.tour.results import StopResults
from game.features.tour.screens.ending import Ending
from game.features.tour.screens.prizes import PrizeWon
from game.features.tour.stop import Stop
from game.features.tour.stops import STOPS
from game.features.tour.verdict import Verdict
from game.features.tournaments.screens.result import TournamentResult
from game.play.rooms import ROOMS
from game.play.settings import Speed
from game.text.plurals import counted
from game.text.seats import owner_name
from game.window.screens.illustrations import poster_of, star
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.table.tags import CORNER_PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import column, eyebrow, inset, paragraph, row
from game.window.ui.inputs import Intent, Key
from game.window.ui.screen import Screen

_STAR_SECONDS = 0.45  # from one star to the next
_SOUNDS = (Sound.CHIPS, Sound.WIN, Sound.FANFARE)


class StopResultSheet(TournamentResult):
    title = "The stop’s result"

    def __init__(self, shell: Shell, the_map: Callable[[Shell], Screen]) -> None:
        super().__init__(shell, the_map)
        assert isinstance(self._play.venue, Stop)
        self._stop, self._game = self._play.venue, self.lobby.game.id
        self._results = shell.session.service(StopResults)
        self._verdict: Verdict | NoAnswer = NoAnswer.PENDING
        self._news: News | None = None
        self._since_the_result, self._stars_lit = 0.0, 0
        self._is_all_shown = False

    def advance(self, seconds: float) -> bool:
        changed = super().advance(seconds) | self._results.step()
        if self._verdict is NoAnswer.PENDING:
            self._verdict = self._results.verdict(self._saved)
            changed |= self._verdict is not NoAnswer.PENDING
        result = self._results.of_game(self._game)
        if result is None:
            return changed
        if self._news is None:
            others = (part.find(self.shell) for part in self.shell.features.of(ResultNews))
            self._news = self._opened_room() or next(filter(None, others), None)
            changed |= self._news is not None
        if self._is_all_shown:
            return changed
        self._since_the_result += seconds
        is_instant = self.shell.settings.speed is Speed.INSTANT
        due = result.stars + 2 if is_instant else int(self._since_the_result / _STAR_SECONDS)
        if self._stars_lit < min(due, result.stars):
            self._stars_lit = min(due, result.stars)
            self.shell.play(_SOUNDS[self._stars_lit - 1])
        has_a_prize = self._before.won_rooms != tour_so_far(self.shell.session).won_rooms
        self._is_all_shown = due >= result.stars + 2 * has_a_prize  # a pause, to see the stars
        if self._is_all_shown and has_a_prize:
            self.shell.open(PrizeWon(self.shell, self.room, is_by_stars=not self._is_won))
        return True

    def intercept(self, event: Intent) -> bool:
        """Enter starts the next stop, so it waits until the stars and any prize have been shown."""
        is_early = not self._is_all_shown and self._verdict is not NoAnswer.FAILED
        return super().intercept(event) or (is_early and event in (Key("Enter"), Key("Space")))

    @property
    def _before(self) -> Tour:
        """The Tour without this result."""
        return Tour(each for each in self._results.all if each.game != self._game)

    @property
    def _headline(self) -> str:
        rivals = self._stop.rivals
        if len(rivals) == 1 and self._play.now.standings[1].rank > 1:
            name = owner_name(rivals[0])
            return f"You beat {name}" if self._is_won else f"{name} wins"
        return "You win" if self._is_won else super()._headline

    def _account(self) -> Iterator[Element]:
        verdict = self._verdict
        words = (
            verdict.value if isinstance(verdict, NoAnswer) else what_you_did(verdict, self._stop)
        )
        gain = "" if isinstance(verdict, NoAnswer) else verdict.gain_in_words
        yield column(
            paragraph("did", words, theme.LABEL, live=True),
            paragraph("gain", gain, theme.NOTE, live=True),
            gap=4,
            height=118,
        )
        yield row(*map(self._star, range(3)), gap=8, height=104)
        for story in super()._account():
            if self._key:
                yield (
                    story._replace(style=theme.NOTE, height=62)
                    if isinstance(story, Text)
                    else story
                )

    def _star(self, number: int) -> Group:
        name = list(star_goals(self._stop))[number]
        if (
            number == 2
            and self._is_won
            and self._verdict
            and not self._verdict.is_good_enough_for(self._stop)
        ):
            name = "Win: needs two stars"
        result = self._results.of_game(self._game)
        is_earned = result is not None and number < result.stars
        return column(
            star(72, is_earned=number < self._stars_lit),
            Text(f"star.{number}", name, theme.CAPTION, align=CENTRE, height=28),
            id=f"star.{number}.all",
            spoken=f"{name}: {'earned' if is_earned else 'not earned'}",
        )

    def _opened_room(self) -> News | None:
        after, were_open = tour_so_far(self.shell.session), self._before.open_rooms
        if after.open_rooms == were_open:
            return None
        room = ROOMS[after.open_rooms[-1]]
        why = f"You have {counted(after.stars, 'star', 'stars')}."
        return News("opened", "Now open on the Tour", poster_of(room, 144, 144), room.name, why)

    def _panel(self) -> Group:
        news = self._news
        if news is None:
            return super()._panel()
        words = column(
            eyebrow(f"{news.id}.what", news.what, height=30, live=True),
            Text(news.id, news.title, theme.HEADING._replace(size=30), live=True, height=42),
            paragraph(f"{news.id}.why", news.why, theme.NOTE, live=True),
            justify=CENTRE,
        )
        frame = CORNER_PLATE._replace(edge=theme.GOLD, line=2)
        return row(news.picture, words, gap=22, padding=inset(24, 10), frame=frame, height=FILL)

    def _ways(self) -> Iterator[Control]:
        stop, shell = self._stop, self.shell
        yield Control("close", "Map", self._go_back, "Esc", order=1, width=140)
        again = Control(
            "again", "Play again", shell.session.new_game, "R", tip="With new cards", width=176
        )
        on = Control(
            "next", "The ending", shell.opener(Ending), "Enter", Look.PRIMARY, order=-1, width=236
        )
        if stop.number < len(STOPS):
            following = STOPS[stop.number]
            refusal = tour_so_far(shell.session).refusal(following)
            on = on._replace(
                label="Next stop", action=partial(shell.go_to, following.key), refusal=refusal
            )
        yield from (again, on)


def what_you_did(verdict: Verdict, stop: Stop) -> str:
    """A plain sentence or two about the player's own moves and bets."""
    poor = verdict.poor_bets
    bets = "" if stop.has_a_fixed_bet or verdict.slips or verdict.missed_chance else "You bet well."
    if poor:
        bets = f"Your bet in round {poor[0]} was poor."
    if len(poor) > 1:
        bets = f"{len(poor)} of your bets were poor."
    return f"{_about_the_moves(verdict, stop)} {bets}".strip()


def _about_the_moves(verdict: Verdict, stop: Stop) -> str:
    moves = counted(verdict.moves, "move", "moves")
    if not verdict.moves:
        return "You had no move to make."
    if not verdict.slips and verdict.missed_chance:
        return f"You played well, but missed a better chance in round {verdict.missed_chance}."
    if not verdict.slips:
        return f"You made {moves} without a mistake."
    hinted = ", counting hints" if verdict.hints else ""
    made = f"You made {counted(verdict.slips, 'mistake', 'mistakes')} in {moves}{hinted}."
    if verdict.slips - verdict.near_misses > stop.slips:
        return f"{made} The second star allows {stop.slips}."
    if verdict.slips > stop.slips:
        return f"{made} {counted(verdict.near_misses, 'was', 'were')} too small to count."
    return f"{made} {'It' if verdict.slips == 1 else 'The last'} was in round {verdict.last_slip}."
