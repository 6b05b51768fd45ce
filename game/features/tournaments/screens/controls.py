"""The table in a tournament."""

from collections.abc import Callable, Iterator
from functools import partial

from game.deferred import deferred_imports
from game.features.coach.keys import HINT_KEY
from game.features.tournaments import news
from game.features.tournaments.counsel import Counsel
from game.features.tournaments.play import TournamentPlay
from game.features.tournaments.screens import felt, standings
from game.features.tournaments.screens.betting_table import BettingTable
from game.features.tournaments.screens.figures import counsel_line
from game.features.tournaments.tournament import Tournament
from game.model import Move
from game.model.money import short_dollars
from game.model.spots import Seat, players
from game.play.bet_slip import TYPING_KEYS
from game.window.screens.add_on import Aside, ModeControls, TableAtHand
from game.window.screens.base import Sheet
from game.window.screens.top_bar import link
from game.window.shell import Shell
from game.window.table import layout
from game.window.table.bet_bar import EDITING_KEYS
from game.window.table.labels import bankroll, corner_figure
from game.window.table.move_bar import lone_button
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import Control, Element, Group, Look
from game.window.ui.groups import at, column, heading, note, row
from game.window.ui.memo import Memo
from game.window.ui.outline import sentences
from game.window.ui.screen import Screen

with deferred_imports():
    from game.features.tournaments.screens import help_page, result, set_up

_HOW_TO_BET = {*TYPING_KEYS, *EDITING_KEYS}


class TournamentControls(ModeControls):
    """A round's result stays until it is dismissed. The bets follow, and the last one deals."""

    corners_drop = standings.HEIGHT

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        assert isinstance(self.session.mode, TournamentPlay)
        self._play = play = self.session.mode
        self._director, self._scene = table.director, table.director.scene
        self._bets: BettingTable | None = None
        self._announced: Tournament | None = None
        self._strip = Memo()
        self._director.is_tense = not play.now.rounds_left
        has_no_result_to_show = play.betting.has_a_persons_bet or not self._scene.hands
        if has_no_result_to_show and not (self.session.view.is_open or play.is_over):
            self.begin()

    def begin(self) -> None:
        """Start on a table that has no result to show."""
        self.next_round()

    def result(self) -> Screen:
        """The screen for the finished tournament."""
        return result.TournamentResult(self.shell, set_up.SetUp)

    def next_round(self) -> None:
        play = self._play
        self._bets = BettingTable(
            self.table, play.betting, play.venue.room, play.coach, lambda: play.aid
        )

    def note_deal(self) -> None:
        self._bets = None

    def advance(self) -> bool:
        if self._bets is None or self.session.pause:
            return False
        if self._bets.is_ready:
            self.table.deal()
            return True
        return self._bets.follow()

    def follow_the_session(self) -> None:
        """What a round has decided takes the place of its result on the banner."""
        play, scene = self._play, self._scene
        if self._announced is play.now or not self.session.is_between_rounds:
            return
        self._announced = play.now
        headline = self.headline(play.before) if play.before else ""
        if headline and scene.settled:
            is_won = play.is_over and any(
                e.rank == 1 and e.seat.is_a_persons for e in play.now.standings
            )
            self._director.say(headline, int(is_won), f"This hand: {scene.message}")
            self.shell.say(headline)

    def headline(self, before: Tournament) -> str:
        """What the round that has just ended has decided, if anything."""
        return news.what_was_decided(before, self._play.now)

    @property
    def _person_to_act(self) -> Seat | None:
        """Whose turn the screen shows it to be."""
        if self._bets:
            return self._bets.choice.turn.me.seat if self._bets.choice else None
        active = self._scene.active
        return active.seat if active and active.seat.is_a_persons else None

    def fixtures(self) -> Iterator[Group]:
        play, person = self._play, self._person_to_act
        lit = person if play.entry.is_among_friends else play.entry.player
        yield self._strip.of((play.now, lit), partial(standings.standings_strip, play.now, lit))
        if self._bets and self._bets.choice:
            return
        if not play.entry.is_among_friends:
            yield self._own_chips()
        elif person:
            yield felt.whose_turn(
                person, f"{person.name} to play", is_asked=bool(self._scene.question)
            )

    def _own_chips(self) -> Group:
        """The envelope hides a secret bet from the rivals, but not from a player who is alone."""
        view = self.session.view
        if view.is_open and any(spot.is_secret for spot in players(view.spots)):
            return corner_figure(
                "bankroll", "SECRET BET", short_dollars(players(view.spots)[0].bet)
            )
        return bankroll(self._scene, self._play.venue.money)

    def about(self) -> str:
        play = self._play
        has_moved_on = self._bets or not self.session.is_between_rounds
        now = play.now if has_moved_on or play.before is None else play.before
        return news.round_name(now)

    def links(self) -> Iterator[Control]:
        """In a hand that decides nothing, Hint is left to the chart's coach."""
        play = self._play
        yield link("rules", "Help", "F1", self.shell.opener(help_page.HowToPlay), "help")
        if self.session.view.is_open and play.now.rounds_left:
            return
        tip = "The best move for the stacks" if self.session.view.is_open else "The best bet"
        hint = link("hint", "Hint", HINT_KEY, self._hint, "hint")
        yield hint._replace(refusal=play.aid.hint_refusal or play.advice_refusal, tip=tip)

    def _hint(self) -> None:
        play, view = self._play, self.session.view
        if view.is_open:
            play.coach.hint_for_the_hand(play.now, view)
        elif self._bets and self._bets.choice and not self._bets.choice.is_hidden:
            play.coach.hint_for_the_bet(self._bets.choice.turn)
        elif self._bets and self._bets.choice:
            self.session.notice.text = "A hint would give your secret bet away"
        else:
            self.session.notice.text = "Hint will give you the best bet, when it is your turn"

    def _counsel(self) -> Counsel | None:
        play, session = self._play, self.session
        if self._bets:
            return self._bets.counsel()
        if play.aid.is_silent:
            return None
        is_persons_turn = (
            session.view.is_open and session.is_shown and not session.awaits_a_computer
        )
        advice = play.coach.before_the_move(play.now, session.view) if is_persons_turn else None
        return advice or play.coach.afterwards()

    def aside(self) -> Aside | None:
        is_refused = self._bets and self._bets.is_refused
        return None if is_refused else counsel_line(self.shell, self._counsel())

    def advised_move(self) -> Move | None:
        said = self._counsel()
        return said.move if said else None

    def hint(self) -> str:
        return self._bets.hint() if self._bets else ""

    def between_rounds(self) -> Group:
        if self._bets:
            return self._bets.describe()
        if self._play.has_people_in:
            return lone_button("next", "Next round", self.next_round, 260)
        watch = Control("next", "Watch the next round", self.next_round, "N", width=300)
        skip = Control(
            "skip",
            "Skip to the result",
            self.shell.opener(PlayingOn, self.result),
            "Enter",
            Look.PRIMARY,
            width=340,
        )
        return at(layout.DOCK, row(watch, skip, gap=14, justify=RIGHT))

    def takes_key(self, key: str) -> bool:
        """A bet can be typed straight after a result."""
        may_bet = self.session.is_between_rounds and not (self._play.is_over or self.session.pause)
        if key in _HOW_TO_BET and may_bet and self._play.has_people_in and not self._bets:
            self.next_round()
            self._director.motion.finish()
        refusal = self._bets.press(key) if self._bets else None
        self.session.notice.text = refusal or self.session.notice.text
        return refusal is not None

    def at_the_end(self) -> Group:
        return lone_button("summary", "Result", lambda: self.shell.open(self.result()), 190)

    def in_words(self) -> Iterator[str]:
        yield self.about()

    def how_to_go_on(self) -> Iterator[str]:
        if self._bets:
            yield from self._bets.in_words()
        elif self._play.has_people_in and not self._play.is_over:
            yield "Enter starts the next round"
        else:
            yield "Enter shows the result"

    def spoken_hint(self) -> str:
        if self._bets is None:
            return sentences([news.standings_in_words(self._play.now), *self.how_to_go_on()])
        choice = self._bets.choice
        if choice is None:
            return " "
        amount = f"Your bet: {choice.text}" if choice.text else "Type your bet, then press Enter"
        return sentences([amount, self._bets.hint()])


class PlayingOn(Sheet):
    """Plays the rest of a tournament that no person is left in, and then opens its result.

    It hides the table, whose cards are those of an earlier round until then.
    """

    title = "The others play on"

    def __init__(self, shell: Shell, result: Callable[[], Screen]) -> None:
        super().__init__(shell)
        self._result = result
        assert isinstance(shell.session.mode, TournamentPlay)
        self._play = shell.session.mode

    def advance(self, seconds: float) -> bool:
        before = self._play.now
        self._play.play_on_unseen()
        if self._play.is_over:
            self.shell.session.take_seat()
            self.shell.open(self._result())
        return self._play.now is not before

    def describe(self) -> Element:
        words = column(
            heading("title", self.title, theme.TITLE, align=CENTRE, height=84),
            note("round", news.round_name(self._play.now), align=CENTRE, height=40),
            justify=CENTRE,
        )
        return self.on_wallpaper(words)
