"""Counting at a table that deals on from a shoe: the count, the quiz, and the planned bet."""

from game.analysis.analyst import NoAnswer
from game.analysis.questions import shoe_edge
from game.features.counting import questions
from game.features.counting.answers import LEAVING, QUIZ, SavedAnswers
from game.features.counting.bet_checks import BetCheck
from game.features.counting.betting_plan import BettingPlan
from game.features.counting.methods import CountNote
from game.features.counting.ramps import Ramp
from game.features.counting.seen_cards import SeenCards
from game.features.counting.settings import count_settings, method_of
from game.features.counting.systems import System
from game.model.events import Event
from game.model.money import Cents
from game.model.spots import players
from game.odds.position import Counts, unseen_after, unseen_in
from game.odds.results import Edge
from game.play.companion import Companion, Pause
from game.play.session import Session

QUIZ_EVERY = 5  # rounds
_QUIZ = Pause(
    hint="Before you bet: what is the running count, with these cards?",
    bet_refusal="The quiz comes before the bet. Press Enter to give the count",
)


class CountKeeper(Companion):
    """Keeps the count of one game, from the cards as they are shown."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._lobby = session.lobby
        self._cards = SeenCards(session.view)
        self._rounds_since_quiz = 0
        self._left_early: BetCheck | None = None  # until the next deal
        self.prepare()

    @property
    def system(self) -> System:
        return count_settings(self._lobby).system

    @property
    def hides_totals(self) -> bool:
        return count_settings(self._lobby).casino_mode

    def prepare(self) -> None:
        """Send for the index plays, so that the coach need not wait for them."""
        session, folder = self._session, self._lobby.folder
        if method_of(self._lobby).has_plays:
            session.analyst.ask(questions.indices, session.view.rules, self.system, folder)

    def see(self, event: Event) -> None:
        self._cards.see(event)

    @property
    def unseen(self) -> Counts:
        return self._cards.unseen

    @property
    def running(self) -> float:
        return self.system.running(self.unseen)

    def count_for_the_deal(self, *, shuffles: bool) -> int:
        """The count that the next bet goes by, which is a full shoe's if it `shuffles` first."""
        rules = self._lobby.game.view.rules
        return self.system.count(unseen_after(rules) if shuffles else self.unseen)

    @property
    def _followed_ramp(self) -> Ramp | None:
        plan = BettingPlan.saved_in(self._lobby)
        return plan.ramp if plan and plan.is_followed and not plan.refusal_in(self._lobby) else None

    def wanted_bet(self, *, shuffles: bool) -> Cents | None:
        """The followed plan's bet on the next round. 0 sits it out."""
        ramp = self._followed_ramp
        return ramp and ramp.bet_at(self.count_for_the_deal(shuffles=shuffles))

    def planned_bet(self, *, shuffles: bool) -> Cents | None:
        """The nearest to the wanted bet that can be made. Nobody can sit out alone."""
        session, wanted = self._session, self.wanted_bet(shuffles=shuffles)
        least = 0 if session.seats.seating.computers else session.view.rules.min_bet
        return None if wanted is None else min(max(wanted, least), session.view.highest_bet)

    def note_for_the_deal(self, *, shuffles: bool) -> CountNote | None:
        """What to save with the round, for someone who counts."""
        settings, method = count_settings(self._lobby), method_of(self._lobby)
        planned = self.planned_bet(shuffles=shuffles)
        if planned is None and not (method.has_plays or settings.has_table_aids):
            return None
        return CountNote(method, self.count_for_the_deal(shuffles=shuffles), planned)

    def note_leaving(self) -> None:
        """The player is leaving this shoe, which is too soon if the plan bets more on it."""
        shuffles = self._session.shuffles_next
        here, elsewhere = self.note_for_the_deal(shuffles=shuffles), self.planned_bet(shuffles=True)
        if here is None or here.planned_bet is None or elsewhere is None:
            return
        more = max(here.planned_bet - elsewhere, 0)
        SavedAnswers(self._lobby.store.database).write(LEAVING, more, game=self._lobby.game.id)
        self._left_early = BetCheck(here, 0, self.unseen, has_left=True) if more else None

    @property
    def bet_off_plan(self) -> BetCheck | None:
        """The bet of this round or the last one, if it was not the plan's."""
        game = self._session.game
        note, view = game.note, game.view
        if not isinstance(note, CountNote):
            return self._left_early
        bet = sum(spot.bet for spot in players(view.spots))
        if note.planned_bet in (None, bet):
            return None
        gone = (card.value for card in view.seen[: view.discards])
        return BetCheck(note, bet, unseen_after(view.rules, gone))

    def note_deal(self) -> None:
        self._left_early = None
        if count_settings(self._lobby).count_quiz:
            self._rounds_since_quiz += 1

    @property
    def quiz_is_due(self) -> bool:
        return count_settings(self._lobby).count_quiz and self._rounds_since_quiz >= QUIZ_EVERY

    @property
    def pause(self) -> Pause | None:
        """The quiz comes before a bet, but a shuffle puts it off."""
        return _QUIZ if self.quiz_is_due and not self._session.shuffles_next else None

    @property
    def hint(self) -> str:
        """Someone who waits for a good count is not told that a bet must come first."""
        session = self._session
        may_sit_out = session.seats.seating.computers and self._followed_ramp
        if not may_sit_out or session.bet_refusal is not None or session.betting.deal.amount:
            return ""
        return "Place a bet, or press Sit out to watch this round."

    def next_edge(self) -> Edge | NoAnswer:
        """The exact edge of the next round."""
        session, rules = self._session, self._session.view.rules
        unseen = unseen_after(rules) if session.shuffles_next else unseen_in(session.view)
        return session.analyst.ask(shoe_edge, rules, unseen)

    def finish_quiz(self, answer: float | None) -> str:
        """Save the answer, unless the question was skipped, and say how the quiz has gone."""
        self._rounds_since_quiz = 0
        answers, game = SavedAnswers(self._lobby.store.database), self._lobby.game.id
        if answer is not None:
            answers.write(QUIZ, answer - self.running, game=game)
        so_far = answers.accuracy(QUIZ, game)
        return f"In this game you have {so_far.right:,} of {so_far.asked:,} right."
