"""Counting at a table that deals on from a shoe: the count, the quiz, and the planned bet."""

from game.analysis.analyst import NoAnswer
from game.analysis.questions import shoe_edge
from game.features.counting import questions
from game.features.counting.answers import QUIZ, SavedAnswers
from game.features.counting.betting_plan import BettingPlan
from game.features.counting.methods import CountNote, Method
from game.features.counting.plays import Plays
from game.features.counting.seen_cards import SeenCards
from game.features.counting.settings import count_settings
from game.features.counting.systems import System
from game.model.events import Event
from game.model.money import Cents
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
        self.prepare()

    @property
    def system(self) -> System:
        return count_settings(self._lobby).system

    def prepare(self) -> None:
        """Send for the index plays, so that the coach need not wait for them."""
        session, folder = self._session, self._lobby.folder
        if count_settings(self._lobby).index_plays is not Plays.NONE:
            session.analyst.ask(questions.indices, session.view.rules, self.system.key, folder)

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

    def planned_bet(self, *, shuffles: bool) -> Cents | None:
        """The bet that the followed plan makes on the next round, which is 0 if it watches."""
        plan, rules = BettingPlan.saved_in(self._lobby), self._lobby.game.view.rules
        if not (plan and plan.is_followed) or plan.ramp.refusal(rules):
            return None
        return plan.ramp.bet_at(self.count_for_the_deal(shuffles=shuffles))

    def note_for_the_deal(self, *, shuffles: bool) -> CountNote | None:
        """What to save with the round, for someone who plays or bets by the count."""
        plays = count_settings(self._lobby).index_plays
        planned = self.planned_bet(shuffles=shuffles)
        if plays is Plays.NONE and planned is None:
            return None
        count = self.count_for_the_deal(shuffles=shuffles)
        if planned == 0:  # nobody can sit a round out here
            planned = self._lobby.game.view.rules.min_bet
        return CountNote(Method(self.system.key, plays), count, planned)

    def note_deal(self) -> None:
        if count_settings(self._lobby).count_quiz:
            self._rounds_since_quiz += 1

    @property
    def quiz_is_due(self) -> bool:
        return count_settings(self._lobby).count_quiz and self._rounds_since_quiz >= QUIZ_EVERY

    @property
    def pause(self) -> Pause | None:
        """The quiz comes before a bet, but a shuffle puts it off."""
        return _QUIZ if self.quiz_is_due and not self._session.shuffles_next else None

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
