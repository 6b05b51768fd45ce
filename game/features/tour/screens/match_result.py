"""The end of a match: stars, standings, where the result came from, and the worst move."""

from collections.abc import Callable
from functools import partial

from game.analysis.analyst import NoAnswer
from game.features.contests.contest import Standing
from game.features.contests.records import Result
from game.features.contests.scorecard import final_standings
from game.features.contests.screens.result import ResultSheet
from game.features.contests.screens.standings import name_in_standings
from game.features.history.figures import percent_right
from game.features.history.screens.review_parts import result_bars, why_you_are
from game.features.tour.match import Match
from game.features.tour.matches import MATCHES
from game.features.tour.parts import News, ResultNews
from game.features.tour.progress import Tour, star_goals, tour_so_far
from game.features.tour.screens.ending import Ending
from game.model.money import short_dollars
from game.model.spots import Owner, Seat
from game.play.rooms import ROOMS
from game.play.settings import Speed
from game.text.plurals import counted
from game.window.screens.base import GAP
from game.window.screens.illustrations import poster_of, star
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.table.card_art import Deck, draw_hand
from game.window.table.portraits import portrait
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.charts import ring
from game.window.ui.elements import FILL, Control, Element, Frame, Group, Look, Text
from game.window.ui.groups import (
    column,
    eyebrow,
    heading,
    inset,
    listing,
    note,
    paragraph,
    row,
    space,
    stack,
    two_lines,
)
from game.window.ui.inputs import Intent, Key
from game.window.ui.screen import Screen
from game.window.ui.surfaces import paper, rule

_HEADLINES = {1: "One star: finished", 2: "Two stars, well played", 3: "Three stars, and the table"}
_STAR_SECONDS = 0.45  # from one star to the next
_SOUNDS = (Sound.CHIPS, Sound.WIN, Sound.FANFARE)


class MatchResult(ResultSheet):
    title = "The match’s result"
    gives_way = True
    contest: Match

    def __init__(
        self, shell: Shell, contest: Match, game: int, the_map: Callable[[Shell], Screen]
    ) -> None:
        super().__init__(shell, contest, game)
        self._the_map = the_map
        last = self.lobby.store.history.last_round(game)
        self._standings = final_standings(contest, last.record) if last else []
        records = [each.record for each in self.results.records.rounds_of(game)]
        self._hints = sum(len(record.hinted) for record in records)
        self._side_bets = sum(len(record.side_bets) for record in records)
        self._age, self._stars_lit = 0.0, 0
        self._other_news: News | None = None

    def advance(self, seconds: float) -> bool:
        changed, result = super().advance(seconds), self.results.of_game(self.game)
        if result:
            self._other_news = self._take_other_news()
        if result is None or self._stars_lit == result.stars:
            return changed
        self._age += seconds
        due = (
            result.stars
            if self.shell.settings.speed is Speed.INSTANT
            else int(self._age / _STAR_SECONDS)
        )
        if due > self._stars_lit:
            self._stars_lit = min(due, result.stars)
            self.shell.play(_SOUNDS[self._stars_lit - 1])
        return True

    def intercept(self, event: Intent) -> bool:
        """Enter starts the next match, so it waits until the last star has been shown."""
        result = self.results.of_game(self.game)
        is_early = result is None or self._stars_lit < result.stars
        return super().intercept(event) or (is_early and event in (Key("Enter"), Key("Space")))

    def describe(self) -> Element:
        return self.once_judged(self._page)

    def _page(self, result: Result) -> Element:
        match = self.contest
        where = f"{self.room.name} · match {match.number} · {match.name}"
        middle = column(
            eyebrow("where", where, align=CENTRE, height=28),
            heading(
                "title",
                _HEADLINES.get(result.stars, "Finished"),
                theme.TITLE._replace(size=46),
                align=CENTRE,
                height=64,
                live=True,
            ),
            row(*(self._star(result, number) for number in range(3)), gap=8, height=190),
        )
        sheet = paper(
            row(self._table(), rule(upright=True), self._why(result), gap=22, height=FILL),
            padding=(22, 16, 26, 18),
        )
        return column(
            row(_plate(self._room_news(result)), middle, _plate(self._other_news), height=286),
            row(sheet, self.costliest_mistake(self._other_faults(result)), gap=GAP, height=FILL),
            self._ways(),
            gap=16,
            padding=(24, 18, 24, 24),
        )

    def _other_faults(self, result: Result) -> str:
        if result.right_moves == result.decisions:
            return ""
        if self._hints and self._side_bets:
            return "Only hints and side bets lowered your accuracy."
        if self._hints:
            return "Only hints lowered your accuracy."
        return "Only side bets lowered your accuracy." if self._side_bets else ""

    def _star(self, result: Result, number: int) -> Group:
        match, name = self.contest, list(star_goals(self.contest))[number]
        rank = next((each.rank for each in self._standings if each.owner is Owner.PLAYER), 0)
        ahead = f"{counted(rank - 1, 'rival', 'rivals')} had more chips"
        third = "Needs the second star" if rank == 1 else ahead
        how = (
            f"All {match.rounds} rounds",
            f"{_percent(result)}, goal {match.goal}%",
            "Nobody has more chips" if result.stars == 3 else third,
        )[number]
        return column(
            star(116, is_earned=number < self._stars_lit),
            space(8),
            Text(f"star.{number}", name, theme.BUTTON, align=CENTRE, height=30),
            note(f"star.{number}.how", how, align=CENTRE, height=26),
            id=f"star.{number}.all",
            spoken=f"{name}, {'earned' if number < result.stars else 'not earned'}: {how}",
        )

    def _room_news(self, result: Result) -> News | None:
        """What this result has opened or earned, against the results before it."""
        results, match = self.results.all, self.contest
        before = Tour(each for each in results if each.game < self.game)
        after = Tour(each for each in results if each.game <= self.game)
        if after.open_rooms != before.open_rooms:
            room = ROOMS[after.open_rooms[-1]]
            why = f"You have {counted(after.stars, 'star', 'stars')}"
            return News("opened", "Now open", poster_of(room, 144, 144), room.name, why)
        if after.finished_rooms != before.finished_rooms:
            back = stack(art=partial(draw_hand, [None], Deck(self.room.id, False)), height=144)
            return News("back", "Card back earned", back, self.room.name, "Choose it under Awards")
        if before.stars_of(match) > result.stars:
            why = f"{counted(before.stars_of(match), 'star', 'stars')} from an earlier try"
            return News("best", "Your best is kept", star(144), match.name, why)
        return None

    def _take_other_news(self) -> News | None:
        parts = self.shell.features.of(ResultNews) if self.game == self.lobby.game.id else []
        return next(filter(None, (part.find(self.shell) for part in parts)), None)

    def _back_to_the_map(self) -> None:
        self.shell.open_over_the_table(self._the_map(self.shell))

    def _table(self) -> Group:
        def line(standing: Standing) -> Group:
            rank, owner, chips = standing.rank, standing.owner, standing.chips
            name, who = f"standing.{owner}", name_in_standings(owner)
            return row(
                Text(f"{name}.rank", str(rank), theme.HEADING, align=CENTRE, width=24),
                portrait(Seat(owner=owner), 44),
                Text(f"{name}.name", who, theme.BUTTON),
                Text(name, short_dollars(chips), theme.STRONG, align=RIGHT, width=120),
                gap=12,
                padding=inset(12),
                frame=Frame((247, 222, 152), theme.BRASS, line=1)
                if owner is Owner.PLAYER
                else None,
                height=min(270 // len(self._standings), 68),
                id=f"{name}.line",
                spoken=f"{rank}: {who}, {short_dollars(chips)}",
            )

        lines = listing("standings", "Standings", map(line, self._standings))
        return column(heading("standings.heading", "Standings", height=44), lines, width=350)

    def _why(self, result: Result) -> Group:
        net, review = result.net, self.review
        parts: Element = note("waiting", NoAnswer.PENDING.value, align=CENTRE, height=132)
        if review:
            parts = result_bars(review, 132)
        right = f"{result.right_moves} right of {result.decisions}"
        if self._hints:
            right = f"{result.right_moves} of {result.decisions} right without a hint"
        if self._side_bets:
            right += f", {counted(self._side_bets, 'side bet', 'side bets')}"
        accuracy = row(
            ring("accuracy.share", result.accuracy, _percent(result), 100),
            two_lines(heading("accuracy", "Accuracy"), note("accuracy.words", right), gap=6),
            gap=22,
            height=FILL,
        )
        return column(
            heading("headline", why_you_are(net), height=44),
            parts,
            space(12),
            rule(),
            accuracy,
        )

    def _ways(self) -> Group:
        match, tour = self.contest, tour_so_far(self.shell.session)
        following = MATCHES[match.number] if match.number < len(MATCHES) else None
        wait = self.lobby.game.view.between_rounds_refusal
        on = Control("next", "The ending", self.shell.opener(Ending), "Enter", Look.PRIMARY)
        if following:
            start = partial(self.shell.go_to, following.key)
            on = on._replace(
                label="Next match", action=start, refusal=tour.refusal(following) or wait
            )
        again = partial(self.shell.go_to, match.key)
        return row(
            Control("close", "Tour map", self._back_to_the_map, "Esc", order=1, width=190),
            self.review_button(),
            paragraph(
                "next.refusal", on.refusal or "", theme.CAPTION, colour=theme.GOLD, align=RIGHT
            ),
            Control(
                "again", "Play it again", again, "R", refusal=wait, tip="With new cards", width=230
            ),
            on._replace(order=-1, width=270),
            gap=16,
            height=60,
        )


def _percent(result: Result) -> str:
    return f"{percent_right(result.right_moves, result.decisions)}%"


def _plate(news: News | None) -> Group:
    if news is None:
        return stack(width=240)
    return column(
        space(24),
        eyebrow(f"{news.id}.what", news.what, align=CENTRE, height=34),
        news.picture,
        Text(news.id, news.title, theme.HEADING, align=CENTRE, height=36),
        paragraph(f"{news.id}.why", news.why, theme.KEY, align=CENTRE),
        width=240,
    )
