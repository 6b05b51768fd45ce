"""How far the player has come with each part of the counter's workshop, a line for each."""

from game.features.counting.answers import SavedAnswers
from game.features.counting.betting_plan import BettingPlan
from game.features.counting.count_drills import DECKS_LEFT, LATEST, TRUE_COUNT, countdown_kind
from game.features.counting.lesson_keys import COUNTING
from game.features.counting.settings import count_settings
from game.features.lessons.course import progress_in_words
from game.model.money import short_dollars
from game.play.lobby import Lobby


def workshop_progress(lobby: Lobby) -> dict[str, str]:
    """Until there is something to show, a line says what its part is for."""

    def lately(kind: str) -> str:
        asked, right, *_ = SavedAnswers(lobby.store.database).accuracy(kind, latest=LATEST)
        return f"{right} of your last {asked} right" if asked else ""

    settings = count_settings(lobby)
    countdown = countdown_kind(settings.count_system, settings.countdown_at_once)
    best = SavedAnswers(lobby.store.database).accuracy(countdown, latest=LATEST).best_seconds
    return {
        "lessons": progress_in_words(lobby.store, COUNTING) or "New to counting? Start here",
        "indices": "When the count changes a move",
        "planner": _plan_followed(lobby) or "What to bet, earn and risk",
        "countdown": "Against the clock"
        if best is None
        else f"{lately(countdown)}; best {best:.1f} s",
        DECKS_LEFT: lately(DECKS_LEFT) or "Judge them from the discard tray",
        TRUE_COUNT: lately(TRUE_COUNT) or "From the running count",
        "index-drill": "Index plays, at a given count",
    }


def _plan_followed(lobby: Lobby) -> str:
    if not ((plan := BettingPlan.saved_in(lobby)) and plan.is_followed):
        return ""
    least, most = (short_dollars(pick(plan.ramp.bets)) for pick in (min, max))
    return f"You follow {least} to {most}" if plan.ramp.steps else f"You follow a bet of {least}"
