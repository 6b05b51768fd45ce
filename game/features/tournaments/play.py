"""A tournament while it is being played."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.features.tournaments import questions
from game.features.tournaments.coaching import StackCoach
from game.features.tournaments.entry import Entry
from game.features.tournaments.note import ByTheStacksNote
from game.features.tournaments.records import Saved, TournamentRecords
from game.features.tournaments.rivals import participant_in
from game.features.tournaments.round_of_bets import RoundOfBets
from game.features.tournaments.tournament import Bet, Tournament
from game.features.tournaments.venue import TournamentVenue
from game.model import Move
from game.model.events import Event, RoundSettled
from game.model.spots import Seat, Spots
from game.play.computers import chart_for
from game.play.mode import Aid, Mode
from game.play.participants import Participant
from game.play.seating import Seating
from game.play.seats import Seats
from game.play.session import Session
from game.store.records import Note

_NOT_AGREED = "Hints are off, since not everyone agreed to them"
_KEEPS_A_SECRET = "The coach keeps quiet, so as not to give a secret bet away"


class TournamentPlay(Mode):
    """`now` moves on when the end of a round is shown, so that it never runs ahead of the cards."""

    bet_refusal = "Wait for your turn to bet"
    seats_refusal = "The seats are fixed in a tournament"

    def __init__(self, session: Session) -> None:
        venue, game = session.lobby.venue_as(TournamentVenue), session.game
        assert venue is not None
        super().__init__(game, Seats(game, Seating()), session.analyst)
        self.venue = venue
        self._records = TournamentRecords(session.lobby.store)
        if not game.id:
            game.new_game()
        saved = self._records.read(game.id, venue) or self._entered(self.first_entry())
        self.entry = saved.entry
        self.before = saved.played[-1].before if saved.played else None  # the last round
        self._take_up(saved.now, saved.bets)
        self.coach = StackCoach(session.lobby, session.analyst, advises=not self.advice_refusal)
        chart_for(session.analyst, venue.rules)  # so that it is there when a rival needs it

    @property
    def advice_refusal(self) -> str | None:
        """Why the coach will not say beforehand what the stacks call for."""
        return None

    def first_entry(self) -> Entry:
        """Who plays a new game, unless others are entered: those who played the last."""
        latest = self._records.latest()
        entry = (latest and self._records.entry(latest.game)) or Entry.usual()
        return entry.with_a_button_from(self.game.source)

    def _entered(self, entry: Entry) -> Saved:
        return Saved(
            entry, [], Tournament.begin(self.venue.rules, self.venue.format, entry.seats), ()
        )

    def enter(self, entry: Entry) -> None:
        """Seat these players in a game that has not begun. It must then be taken up again."""
        latest = self._records.latest()
        if latest and latest.game != self.game.id:  # only the newest counts as under way
            self.game.new_game()
        saved = self._entered(entry.with_a_button_from(self.game.source))
        self._records.write(self.game.id, saved.entry, saved.now, ())

    def _take_up(self, now: Tournament, bets: Sequence[Bet] = ()) -> None:
        game = self.game
        if game.view.rules != now.rules and not game.view.is_open:  # it was saved under others
            game.change_rules(now.rules)
        chips = game.opening_bankroll if game.view.is_open else game.view.bankroll
        self.now = now = now.with_the_players_chips(chips)
        self._is_dealt = game.view.is_open
        keep = partial(self._records.write, game.id, self.entry, now)
        self.betting = RoundOfBets(now, self._analyst, bets, keep)
        keep(self.betting.bets)

    @property
    def aid(self) -> Aid:
        if not self.entry.has_hints:
            return Aid(hint_refusal=_NOT_AGREED, chart_refusal=f"{_NOT_AGREED}.", is_silent=True)
        has_a_secret = any(bet.is_secret for bet in self._persons_bets)
        if has_a_secret and self.entry.is_among_friends:
            return Aid(hint_refusal=_KEEPS_A_SECRET, is_silent=True)
        return Aid()

    @property
    def _persons_bets(self) -> Iterator[Bet]:
        pairs = zip(self.now.playing, self.betting.bets, strict=False)
        return (bet for bettor, bet in pairs if bettor.seat.is_a_persons)

    def participant(self, seat: Seat) -> Participant:
        return participant_in(self.now, seat, self._analyst)

    def next_spots(self) -> Spots:
        return self.now.spots(self.betting.bets)

    def note_for_the_deal(self, *, shuffles: bool) -> Note | None:
        return None if self.now.rounds_left else ByTheStacksNote()

    def note_deal(self) -> None:
        self._is_dealt = True

    def before_move(self, move: Move) -> None:
        self.coach.note_move(self.now, self.game.view, move, is_allowed=not self.aid.is_silent)

    def see(self, event: Event) -> None:
        if isinstance(event, RoundSettled):
            self.before = self.now
            self._take_up(self.now.after(self.game.view))

    def work(self) -> bool:
        if not self.is_over:
            self._analyst.ask(questions.prepare, self.now.rules)
        if self.game.view.is_open:
            return False
        if self._is_dealt:  # the window may be closed before the end has been shown
            self._is_dealt = False
            self._records.write(self.game.id, self.entry, self.now.after(self.game.view), ())
        return self.betting.let_rivals_bet()

    def play_on_unseen(self) -> None:
        """Play the rivals' next round, or as much of it as they are ready for."""
        game = self.game
        self.work()
        if game.view.is_open:
            events = game.play_computers()
        elif self.betting.is_complete and not self.is_over:
            events = game.deal(
                self.next_spots(), self.next_shoe(), self.note_for_the_deal(shuffles=False)
            )
        else:
            return
        for event in events:
            self.see(event)

    @property
    def has_people_in(self) -> bool:
        return any(each.seat.is_a_persons for each in self.now.still_in)

    def hint_between_rounds(self) -> str:
        return ""

    @property
    def is_over(self) -> bool:
        return self.now.is_over

    @property
    def starts_again_on_entry(self) -> bool:
        return self.is_over

    @property
    def restart_warning(self) -> str:
        if self.is_over or not self.game.tally.rounds:
            return "The same players start again with equal chips. Your history is kept."
        return "This tournament counts as lost, and the same players start another."


def begin(session: Session, venue: TournamentVenue, entry: Entry) -> None:
    """Start a new tournament. Raises IllegalMove within a round."""
    last = session.lobby.game_at(venue.key)
    if last.view.is_open and last is not session.game:  # `--table` leaves a round behind
        last.give_up()
    session.sit_at(venue.key, afresh=True)
    assert isinstance(session.mode, TournamentPlay)
    session.mode.enter(entry)
    session.take_seat()
