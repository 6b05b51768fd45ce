"""The one list of features. Their parts appear in this order in the menu, the lobby and Help."""

from game.features.awards import feature as awards
from game.features.classroom import feature as classroom
from game.features.coach import feature as coach
from game.features.counting import feature as counting
from game.features.daily import feature as daily
from game.features.drills import feature as drills
from game.features.history import feature as history
from game.features.lessons import feature as lessons
from game.features.replays import feature as replays
from game.features.strategy import feature as strategy
from game.features.tour import feature as tour
from game.features.tournaments import feature as tournaments
from game.parts import Features

FEATURES = Features(
    coach.PARTS,
    replays.PARTS,
    lessons.PARTS,
    history.PARTS,
    strategy.PARTS,
    drills.PARTS,
    counting.PARTS,
    tournaments.PARTS,
    tour.PARTS,
    daily.PARTS,
    awards.PARTS,
    classroom.PARTS,
)
