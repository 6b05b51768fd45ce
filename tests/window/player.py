"""A puppet that also reads what the window describes."""

from game.features.catalogue import FEATURES
from game.model import parse_cards
from game.play.lobby import Lobby
from game.window.ui.elements import Control, Text
from game.window.ui.widgets import shows_key
from puppet import Puppet
from tests.choices import choose


class Player(Puppet):
    def __init__(
        self,
        cards="",
        table="house",
        *changes,
        size=(800, 500),
        seed=1,
        folder=None,
        scenario=None,
        features=FEATURES,
        **settings,
    ):
        lobby = Lobby(features, table, changes, seed=seed, cards=parse_cards(cards), folder=folder)
        super().__init__(lobby, size, scenario=scenario)
        choose(lobby, **settings)
        self.app.has_news = True
        self.step()

    @property
    def scene(self):
        return self.shell.screens[0].director.scene

    @property
    def texts(self):
        """The top screen's texts in the last frame."""
        return [each for each in self.app.shown if isinstance(each, Text) and each.words]

    @property
    def words(self):
        """All that can be read in the last frame, on buttons too."""
        found = []
        for each in self.app.shown:
            if isinstance(each, Text):
                found.append(" ".join(each.lines))
            elif isinstance(each, Control) and not each.picture:
                found += [each.key if shows_key(each) else "", each.label, each.detail]
        return list(filter(None, found))

    def element(self, element_id):
        (found,) = (each for each in self.app.shown if getattr(each, "id", "") == element_id)
        return found

    def reads(self, element_id):
        return self.element(element_id).words

    @property
    def bankroll(self):
        return self.reads("bankroll")

    @property
    def result(self):
        """The banner's two lines."""
        return self.element("banner").spoken

    @property
    def coach(self):
        """The coach's line, if there is one."""
        ids = ("coach.lead", "coach.reason")
        return " ".join(text.words for text in self.texts if text.id in ids)

    def sees(self, fragment):
        return fragment in " ".join(self.words)
