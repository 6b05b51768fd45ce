"""A past bet made again, with the same cards to come and the coach beside it."""

from collections.abc import Iterator

from game.features.coach.settings import CoachMode
from game.features.tournaments import news
from game.features.tournaments.coaching import StackCoach
from game.features.tournaments.counsel import Counsel
from game.features.tournaments.entry import Entry
from game.features.tournaments.key_bet import KeyBet
from game.features.tournaments.rerun import Rerun
from game.features.tournaments.screens.betting_table import BettingTable
from game.features.tournaments.screens.figures import counsel_line
from game.features.tournaments.screens.standings import standings_strip
from game.features.tournaments.tournament import Tournament
from game.features.tournaments.venue import TournamentVenue
from game.model import Move
from game.model.money import short_dollars
from game.play.mode import Aid
from game.play.moves import play_move
from game.window.screens.add_on import Aside, TableAtHand
from game.window.screens.table_view import TableView
from game.window.screens.top_bar import back_link, subtitle, top_bar
from game.window.shell import Shell
from game.window.table.labels import bankroll
from game.window.table.move_bar import lone_button, move_bar, moves_in_words
from game.window.ui.elements import Element
from game.window.ui.inputs import Intent, Key


class BetAgain(TableView):
    def __init__(self, shell: Shell, key: KeyBet, entry: Entry) -> None:
        super().__init__(shell)
        self._key, self._player = key, entry.player
        self._coach = StackCoach(shell.lobby, shell.analyst, CoachMode.BEFORE)
        self._start()

    def _start(self) -> None:
        shell = self.shell
        self._rerun = rerun = Rerun(shell.lobby.store, self._key, shell.analyst)
        self.set_table(rerun.before.rules, rerun.view.bankroll, discards=len(rerun.view.seen))
        table = TableAtHand(shell, self.director, lambda: None)
        self._bets = BettingTable(table, rerun.betting, self.room, self._coach, Aid)

    def advance(self, seconds: float) -> bool:
        changed, rerun = super().advance(seconds), self._rerun
        if rerun.is_dealt:
            self.show(rerun.let_others_play())
        elif self._bets.is_ready:
            self.director.scene.is_betting = False
            self.show(rerun.deal())
        else:
            rerun.let_others_bet()
            self._bets.follow()
        self.unseen |= self.director.busy
        return changed or self.unseen

    def intercept(self, event: Intent) -> bool:
        if super().intercept(event):
            return True
        refusal = self._bets.press(event.name) if isinstance(event, Key) else None
        self.notice.text = refusal or ""
        return refusal is not None

    @property
    def _is_over(self) -> bool:
        return self._rerun.is_dealt and not (self._rerun.view.is_open or self.director.busy)

    @property
    def _is_own_turn(self) -> bool:
        view = self._rerun.view
        return view.is_open and view.spot.seat.is_players and not self.unseen

    def _counsel(self) -> Counsel | None:
        if self._is_own_turn:
            return self._coach.before_the_move(self._rerun.before, self._rerun.view)
        return self._bets.counsel()

    def aside(self) -> Aside | None:
        return None if self._bets.is_refused else counsel_line(self.shell, self._counsel())

    def describe(self) -> Element:
        rerun, first = self._rerun, self._key.played.bets[self._key.at]
        about = subtitle(
            f"You bet {short_dollars(first.amount)}. The same cards will come, and nothing is saved"
        )
        top = top_bar(self.shell, self.room, "Try that bet again", about, [back_link(self.shell)])
        strip = standings_strip(rerun.after if self._is_over else rerun.before, self._player)
        if not rerun.is_dealt:
            return self.table(top, strip, self._bets.describe())
        chips = bankroll(self.director.scene, TournamentVenue.money)
        if self._is_over:
            return self.table(
                top, strip, chips, lone_button("again", "Try another bet", self._start)
            )
        said = self._counsel()
        moves = move_bar(
            rerun.view,
            self._play,
            waiting=not self._is_own_turn,
            advised=said.move if said else None,
        )
        return self.table(top, strip, chips, moves=moves)

    def _play(self, move: Move) -> None:
        self.show(play_move(self._rerun, move))

    def hint(self) -> str:
        if not self._is_over:
            return self._bets.hint()
        then, now = (self._outcome(each) for each in (self._key.played.after, self._rerun.after))
        return f"With your real bet you were {then}. With this one you are {now}."

    def _outcome(self, after: Tournament) -> str:
        own = after.standing_of(self._player)
        if self._player in after.play_off:
            return "in a play-off"
        place = "out" if own.is_out and not after.is_over else news.place(own.rank)
        return f"{place}, with {short_dollars(own.chips)}"

    def in_words(self) -> Iterator[str]:
        yield from super().in_words()
        if self._is_own_turn:
            yield moves_in_words(self._rerun.view)
        elif not self._rerun.is_dealt:
            yield from self._bets.in_words()
