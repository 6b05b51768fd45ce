"""How far the player has come with each part of the counter's workshop, a line for each."""

from typing import NamedTuple

from game.features.counting.answers import SavedAnswers
from game.features.counting.betting_plan import BettingPlan
from game.features.counting.count_drills import LATEST, NumberDrillKind, countdown_kind
from game.features.counting.lesson_keys import COUNTING
from game.features.counting.settings import count_settings
from game.features.lessons.course import progress_in_words
from game.model.money import short_dollars
from game.play.lobby import Lobby


class WorkshopProgress(NamedTuple):
    """A line for each part. Until there is something to show, it says what the part is for."""

    lessons: str
    planner: str
    countdown: str
    decks_left: str
    true_count: str


def workshop_progress(lobby: Lobby) -> WorkshopProgress:
    answers, settings = SavedAnswers(lobby.store.database), count_settings(lobby)

    def lately(kind: str) -> str:
        latest = answers.accuracy(kind, latest=LATEST)
        return f"{latest.right} of your last {latest.asked} right" if latest.asked else ""

    kind = countdown_kind(settings, lobby.game.view.rules)
    best = answers.accuracy(kind, latest=LATEST).best_seconds
    return WorkshopProgress(
        lessons=progress_in_words(lobby.store, COUNTING) or "New to counting? Start here",
        planner=_plan_followed(lobby) or "What to bet, earn and risk",
        countdown="A deck or a shoe, against the clock"
        if best is None
        else f"{lately(kind)}; best {best:.1f} s",
        decks_left=lately(NumberDrillKind.DECKS_LEFT.value) or "Judge them from the discard tray",
        true_count=lately(NumberDrillKind.TRUE_COUNT.value) or "From the running count",
    )


def _plan_followed(lobby: Lobby) -> str:
    plan = BettingPlan.saved_in(lobby)
    if not (plan and plan.is_followed):
        return ""
    least, most = (
        short_dollars(pick(filter(None, plan.ramp.bets), default=0)) for pick in (min, max)
    )
    return f"You follow {least} to {most}" if plan.ramp.steps else f"You follow a bet of {least}"
