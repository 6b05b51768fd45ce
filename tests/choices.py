"""Changes settings by their names, whichever feature they belong to."""

from game.features.coach.settings import CoachSettings
from game.features.counting.settings import CountSettings
from game.features.drills.settings import DrillSettings
from game.features.strategy.settings import ChartSettings
from game.play.settings import Settings

KINDS = (Settings, CoachSettings, ChartSettings, DrillSettings, CountSettings)


def choose(lobby, **settings):
    for name, value in settings.items():
        (kind,) = (kind for kind in KINDS if hasattr(kind, name))
        lobby.change_settings(kind, **{name: type(getattr(kind, name))(value)})
