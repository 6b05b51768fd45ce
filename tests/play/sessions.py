"""A session with no window, whose analyst answers at once."""

from game.analysis.analyst import Analyst
from game.features.awards.earning import Earning
from game.features.awards.news import AwardNews
from game.features.coach.coaching import Coaching
from game.features.counting.count_keeper import CountKeeper
from game.features.daily.results import Results
from game.play.hint_line import HintLine
from game.play.session import Session


class AtOnce(Analyst):
    def ask(self, function, *arguments, urgent=False):
        return function(*arguments)


class Seated(Session):
    """It keeps its hint line up to date as the table does, and has short ways to the features."""

    def __init__(self, lobby):
        super().__init__(lobby, AtOnce())
        self.line = HintLine(self)
        self.heard = []
        self.say = self.heard.append

    def deal(self, **options):
        self.line.before_deal()
        return super().deal(**options)

    def play(self, move):
        self.line.before_move()
        return super().play(move)

    @property
    def coaching(self):
        return self.companion(Coaching)

    @property
    def counter(self):
        return self.companion(CountKeeper)

    @property
    def results(self):
        return self.service(Results)

    @property
    def award_counts(self):
        return self.service(Earning).counts

    @property
    def award_news(self):
        return self.service(AwardNews)
