"""How far the player has come with each part of the counter's workshop, a line for each."""

from game.model.money import short_dollars
from game.play.betting_plan import BettingPlan
from game.play.count_drills import DECKS_LEFT, LATEST, TRUE_COUNT, countdown_kind
from game.play.course import lessons_finished
from game.play.lobby import Lobby
from game.training.lessons.reading import COUNTING


def count_standing(lobby: Lobby) -> dict[str, str]:
    """Until there is something to show, a line says what its part is for."""

    def lately(kind: str) -> str:
        asked, right, *_ = lobby.store.answers.accuracy(kind, latest=LATEST)
        return f"{right} of your last {asked} right" if asked else ""

    settings = lobby.settings
    countdown = countdown_kind(settings.count_system, settings.countdown_at_once)
    best = lobby.store.answers.accuracy(countdown, latest=LATEST).best_seconds
    finished = lessons_finished(lobby.store.lessons, COUNTING)
    return {
        "lessons": f"{finished} of {len(COUNTING)} done"
        if finished
        else "New to counting? Start here",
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
    if not ((plan := BettingPlan.kept_in(lobby)) and plan.is_followed):
        return ""
    least, most = (short_dollars(pick(plan.ramp.bets)) for pick in (min, max))
    return f"You follow {least} to {most}" if plan.ramp.steps else f"You follow a bet of {least}"
