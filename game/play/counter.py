"""Counting at a table that deals on from a shoe: the count, the quiz, and the planned bet."""

from game.counting.methods import Counted, Method, Plays
from game.counting.systems import SYSTEMS, System
from game.model.events import Event
from game.model.money import Cents
from game.odds.position import Counts, unseen_after
from game.play.betting_plan import BettingPlan
from game.play.lobby import Lobby
from game.store.answers import QUIZ
from game.training import questions
from game.training.analyst import Analyst
from game.training.seen_cards import SeenCards

QUIZ_EVERY = 5  # rounds


class Counter:
    def __init__(self, lobby: Lobby, analyst: Analyst) -> None:
        self._lobby = lobby
        self._analyst = analyst
        self._cards = SeenCards(lobby.game.view)
        self._rounds_since_quiz = 0
        self.prepare()

    @property
    def system(self) -> System:
        return SYSTEMS[self._lobby.settings.count_system]

    def prepare(self) -> None:
        """Send for the index plays, so that the coach need not wait for them."""
        lobby = self._lobby
        if lobby.settings.index_plays is not Plays.NONE:
            rules = lobby.game.view.rules
            self._analyst.ask(questions.indices, rules, self.system.key, lobby.folder)

    def see(self, event: Event) -> None:
        self._cards.see(event)

    @property
    def unseen(self) -> Counts:
        return self._cards.unseen

    @property
    def running(self) -> float:
        return self.system.running(self.unseen)

    def count_for_the_deal(self, *, shuffles: bool) -> int:
        rules = self._lobby.game.view.rules
        return self.system.count(unseen_after(rules) if shuffles else self.unseen)

    def planned_bet(self, *, shuffles: bool) -> Cents | None:
        """The bet that the followed plan makes on the next round, which is 0 if it watches."""
        plan, rules = BettingPlan.kept_in(self._lobby), self._lobby.game.view.rules
        if not (plan and plan.is_followed) or plan.ramp.refusal(rules):
            return None
        return plan.ramp.bet_at(self.count_for_the_deal(shuffles=shuffles))

    def before_the_deal(self, *, shuffles: bool) -> Counted | None:
        """What to save with the round, for someone who plays or bets by the count."""
        plays, planned = self._lobby.settings.index_plays, self.planned_bet(shuffles=shuffles)
        if plays is Plays.NONE and planned is None:
            return None
        count = self.count_for_the_deal(shuffles=shuffles)
        if planned == 0:  # nobody can sit a round out here
            planned = self._lobby.game.view.rules.min_bet
        return Counted(Method(self.system.key, plays), count, planned)

    def note_deal(self) -> None:
        if self._lobby.settings.count_quiz:
            self._rounds_since_quiz += 1

    @property
    def quiz_is_due(self) -> bool:
        return self._lobby.settings.count_quiz and self._rounds_since_quiz >= QUIZ_EVERY

    def finish_quiz(self, answer: float | None) -> str:
        """Keep the answer, unless the question was skipped. Returns how the quiz has gone."""
        self._rounds_since_quiz, answers, game = 0, self._lobby.store.answers, self._lobby.game.id
        if answer is not None:
            answers.write(QUIZ, answer - self.running, game=game)
        asked, right, *_ = answers.accuracy(QUIZ, game)
        return f"In this game you have {right:,} of {asked:,} right."
