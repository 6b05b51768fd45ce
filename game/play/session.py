"""A sitting at the lobby's tables, without pixels.

A front end makes bets and moves here, shows the events that come back at its own pace, and calls
`shown` with each. Nothing that it is told runs ahead of what it has shown.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from game.counting.methods import Counted
from game.model import InvalidInput, Move
from game.model.events import Event, Events, RoundSettled
from game.model.rules import Rules
from game.model.side_bets import SIDE_BETS
from game.model.spots import Spots, in_order
from game.model.view import View
from game.odds.position import unseen_after, unseen_in
from game.odds.results import Edge
from game.odds.side_bets import unseen_cards
from game.play.bet_slip import BetSlip
from game.play.betting import Betting
from game.play.coaching import Coaching
from game.play.game import Game
from game.play.hints import OTHER_ROOMS, SIDE_BET_IN_A_MATCH, hint
from game.play.late_stand import LateStand
from game.play.lobby import Lobby
from game.play.moves import play_move, stand_on_hard_21
from game.play.new_words import NewWords
from game.play.notices import Notice, SaveNotices
from game.play.seats import Seats
from game.store.own_tables import OwnTable
from game.text.narration import GAME_OVER, NEW_GAME, narrate, narrate_bankroll, narrate_open_round
from game.training.analyst import Analyst, NoAnswer
from game.training.coach import Remark
from game.training.grader import Grader
from game.training.questions import shoe_edge, side_edge

if TYPE_CHECKING:
    from game.play.awards import Award
    from game.play.career import Career
    from game.play.contests.sitting import Sitting
    from game.play.counter import Counter

_NEWCOMER_ROUNDS = 5
_TELLS_OF_ROOMS_AT = 3  # rounds


class Session:
    """`say` is given each line of narration. `on_seated` is called when the game is another."""

    def __init__(self, lobby: Lobby, analyst: Analyst) -> None:
        self.lobby = lobby
        self.analyst = analyst
        self.grader = Grader(lobby.store.grades, analyst)
        self.notice = Notice()
        self.say: Callable[[str], None] = lambda line: None
        self.on_seated: Callable[[], None] = lambda: None
        self._has_moved = self.game.tally.rounds > _NEWCOMER_ROUNDS
        self._award_news: list[Award] = []
        self._saves = SaveNotices(lobby.store)
        self._words = NewWords(lobby)
        self.sitting: Sitting | None = None
        self._clear()

    def _clear(self) -> None:
        if self.sitting:  # the result of the contest that is being left has shown them
            self._award_news.clear()
        self.seats = Seats(self.lobby)
        self.sitting = None
        if contest := self.lobby.contest:
            from game.play.contests import score, sitting  # the plain game never loads it

            running = score.RunningScore(self.game, self.lobby.store.progress, self.analyst)
            self.sitting = sitting.Sitting(contest, self.game, running)
        self.game.analyst = self.analyst
        self.prepare_computers()
        self.counter: Counter | None = None
        if self.view.rules.penetration:
            from game.play import counter  # the plain game never loads it

            self.counter = counter.Counter(self.lobby, self.analyst)
        self.coaching = Coaching(self.lobby, self.analyst)
        self.late_stand = LateStand()
        self._tells_of_rooms = False
        self._unshown = 0

    @cached_property
    def career(self) -> "Career":
        from game.play.career import Career  # not before the first frame

        return Career(self.lobby.store, self.analyst)

    def work_in_background(self) -> bool:
        """Grade a little, and count what is graded. True if that has changed what is on show."""
        graded = self.grader.progress
        self.grader.step()
        if graded != self.grader.progress:
            self.career.wake()
        has_news = self.career.step()
        self._award_news += self.career.take_news()
        return (self.sitting is not None and self.sitting.score.step()) or has_news

    def take_award_news(self) -> list["Award"]:
        """The awards that have been earned since this was last asked."""
        news, self._award_news = self._award_news, []
        return news

    @property
    def is_over(self) -> bool:
        """Whether the money has run out, or a match or a day's deal has had all its rounds."""
        return self.view.game_over or bool(self.sitting and self.sitting.is_finished)

    @property
    def game(self) -> Game:
        return self.lobby.game

    @property
    def view(self) -> View:
        return self.game.view

    @property
    def betting(self) -> Betting:
        return self.seats.betting

    @property
    def slip(self) -> BetSlip:
        return self.seats.slip

    def prepare_computers(self) -> None:
        """Send for the table's chart, so that it is there when a computer player needs it."""
        if self.seats.seating.computers:
            from game.play.computers import chart_for  # the plain game never loads it

            chart_for(self.analyst, self.view.rules)

    @property
    def is_between_rounds(self) -> bool:
        """Whether the last round has ended, and has been shown to its end."""
        return not self._unshown and not self.view.is_open

    def take_seat(self) -> None:
        """Take up the lobby's current game as it stands."""
        self._clear()
        self.notice.clear()
        self.say(narrate_bankroll(self.view.bankroll))
        if self.view.is_open:
            self.say(narrate_open_round(self.view, self.game.events))
            self.notice.text = "Your round is just as you left it"
        self.on_seated()

    def sit_at(self, table: str) -> None:
        self.seats.keep_bets()
        self.lobby.sit_at(table)
        self.lobby.change_settings(knows_the_rooms=True)
        self.take_seat()

    def take_part(self, key: str, *, afresh: bool = False) -> None:
        """Go on with a match or a day's deal, or begin it again if it is over."""
        self.seats.keep_bets()
        self.lobby.sit_at(key)
        self._clear()
        if self.game.tally.rounds and (afresh or self.is_over):
            self.game.new_game()
        self.career.earned_now.clear()
        self.take_seat()

    def sit_at_own_table(self, table: OwnTable, rules: Rules) -> None:
        self.lobby.save_own_table(table, rules)
        self.sit_at(table.key)

    def new_game(self) -> None:
        self.game.new_game()
        self.say(NEW_GAME)
        self.take_seat()

    def take_up_saved_game(self) -> bool:
        """Go back to a saved game that was out of reach, if it is time to. True if it was."""
        stand_in = self.game
        if not (self.is_between_rounds and self.lobby.take_up_saved_games()):
            return False
        self.career.read_again()
        self.take_seat()
        self.notice.text = "Saving works again, and this is your saved game."
        if stand_in.tally.rounds:
            self.notice.text += " What you played meanwhile is in History, under All time."
        return True

    def may_bet(self) -> bool:
        """Whether the bet can be changed now. If a round is in the way, the notice says so."""
        if self.sitting:
            self.notice.text = "The bet is fixed here, so that only your moves count"
            return False
        if not self.is_between_rounds:
            self.notice.text = "Finish this round before you place the next bet"
        elif self.quiz_is_due:
            self.notice.text = "The quiz comes before the bet. Press Enter to give the count"
        return self.is_between_rounds and not (self.view.game_over or self.quiz_is_due)

    @property
    def seats_refusal(self) -> str | None:
        """Why nobody can sit down or move now."""
        if self.sitting:
            return "The seats are fixed here"
        if not self.is_between_rounds:
            return "Finish this round first"
        return "Start a new game first" if self.view.game_over else None

    def type_bet(self, character: str) -> None:
        try:
            if self.may_bet():
                self.slip.type(character)
        except InvalidInput as error:
            self.notice.text = str(error)

    def deal(self) -> Events:
        self._note_the_word_on_show()
        if sitting := self.sitting:
            events = sitting.deal(self._counted(sitting.next_spots))
        else:
            events = self._deal_as_bet()
        self.coaching.start_round()
        self._tells_of_rooms = False
        self._saves.count_deal()
        return self._to_show(events)

    def _deal_as_bet(self) -> Events:
        betting = self.betting
        spots = betting.spots(betting.deal.bets)
        if betting.seating.computers:
            from game.play.computers import bets

            spots += tuple(bets(self.view, betting.seating))
        events = self.game.deal(in_order(spots), counted=self._counted(spots))
        self.seats.start_round()
        if self.counter:
            self.counter.note_deal()
        return events

    def _counted(self, spots: Spots) -> Counted | None:
        shuffles = self.view.shuffles_for(len(spots))
        return self.counter.before_the_deal(shuffles=shuffles) if self.counter else None

    def play(self, move: Move) -> Events:
        if reason := self.late_stand.holds_back(move):
            self.notice.text = reason
            return ()
        self._note_the_word_on_show()
        self._has_moved, before = True, self.view
        self.coaching.note_move(move)
        events = play_move(self.game, move)
        self.late_stand.see(move, before, self.view)
        return self._to_show(events)

    def resume(self) -> Events:
        """Make the moves that a game closed in mid-round still owes."""
        return self._to_show(stand_on_hard_21(self.game))

    def _to_show(self, events: Events) -> Events:
        self._unshown += len(events)
        self.coaching.catch_up()
        return events

    def shown(self, event: Event) -> None:
        self._unshown -= 1
        self.say(narrate(event))
        self.notice.see(event, self.view.rules)
        if self.counter:
            self.counter.see(event)
        if isinstance(event, RoundSettled):
            self.grader.wake()
            if self.sitting:
                self.career.wake()
            if self.view.game_over:
                self.say(GAME_OVER)
            elif self._is_time_to_tell_of_rooms:
                self._tells_of_rooms = True
                self.lobby.change_settings(knows_the_rooms=True)

    @property
    def _is_time_to_tell_of_rooms(self) -> bool:
        is_settled_in = self.game.name == "house" and self.game.tally.rounds >= _TELLS_OF_ROOMS_AT
        is_plain = self.view.rules.moves == (Move.HIT, Move.STAND)
        is_news = not self.lobby.settings.knows_the_rooms
        return is_settled_in and is_plain and is_news and not self.lobby.store.notice

    @property
    def quiz_is_due(self) -> bool:
        """Whether the count is asked for now, before the next bet. A shuffle puts it off."""
        is_due = self.counter is not None and self.counter.quiz_is_due
        return is_due and self.is_between_rounds and not (self.shuffles_next or self.is_over)

    @property
    def is_casino_mode(self) -> bool:
        return self.counter is not None and self.lobby.settings.casino_mode

    @property
    def shows_count(self) -> bool:
        return (
            self.counter is not None and self.lobby.settings.show_count and not self.is_casino_mode
        )

    def next_edge(self) -> Edge | NoAnswer:
        """The exact edge of the next round."""
        view = self.view
        unseen = unseen_after(view.rules) if self.shuffles_next else unseen_in(view)
        return self.analyst.ask(shoe_edge, view.rules, unseen)

    def next_side_edges(self) -> dict[str, float | NoAnswer]:
        """The exact edge of each of the table's side bets on the next round."""
        if not (rules := self.view.rules).side_bets:
            return {}
        unseen = unseen_cards(rules.decks, () if self.shuffles_next else self.view.seen)
        return {key: self.analyst.ask(side_edge, key, unseen, urgent=True) for key in SIDE_BETS}

    @property
    def shuffles_next(self) -> bool:
        """Whether the next deal begins with a shuffle, if everyone who is seated plays."""
        return self.view.shuffles_for(len(self.seats.seating.seats))

    def advised_move(self) -> Move | None:
        advice = self.coaching.answer(is_shown=not self._unshown)
        return advice.advised if advice else None

    def remark(self) -> Remark | None:
        """What the coach has to say now."""
        return self.coaching.remark(is_shown=not self._unshown)

    def hint(self) -> str:
        usual = self._usual_hint()
        term = self._words.line_after(usual) if self._has_room_for_a_word else ""
        return "  ·  ".join(filter(None, (usual, term)))

    @property
    def _has_room_for_a_word(self) -> bool:
        """The reason for a disabled Deal has the line to itself."""
        is_refused = self.is_between_rounds and not self.sitting and self.betting.deal.refusal
        return not (self._unshown or is_refused)

    def _note_the_word_on_show(self) -> None:
        """The player is about to act, and so has had the chance to read the line."""
        if self._has_room_for_a_word and not self.warning():
            self._words.note_read(self._usual_hint())

    def _usual_hint(self) -> str:
        if self.coaching.answer(is_shown=not self._unshown) is NoAnswer.FAILED:
            return "The coach could not work this hand out."
        if self._tells_of_rooms and self.is_between_rounds and not self.betting.deal.refusal:
            return OTHER_ROOMS
        if self.quiz_is_due:
            return "Before you bet: what is the running count, with these cards?"
        if self.sitting and not self.view.is_open:
            return SIDE_BET_IN_A_MATCH if any(spot.side_bets for spot in self.view.spots) else ""
        return hint(self.betting, self.game.tally.rounds, has_moved=self._has_moved)

    def warning(self) -> str:
        if self.notice.text:
            return self.notice.text
        if self.is_between_rounds and (excess := self.betting.excess):
            return excess
        line = self._saves.line(self.game)
        return line if line and (self._saves.is_fresh or not self._usual_hint()) else ""
