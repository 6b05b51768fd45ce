"""The player's plan for one table and one counting system, as it is kept among the settings."""

from functools import lru_cache
from typing import NamedTuple

from game.features.counting.ramps import Ramp
from game.features.counting.settings import count_settings
from game.model import InvalidInput
from game.model.money import Cents, parse_money, plain_dollars
from game.play.lobby import Lobby


class BettingPlan(NamedTuple):
    """A ramp of bets, and the bankroll that its risk is measured against."""

    bankroll: Cents
    ramp: Ramp
    is_followed: bool = False  # the bets at the table are measured against it

    @staticmethod
    def saved_in(lobby: Lobby) -> "BettingPlan | None":
        """The plan for the lobby's table and counting system, if the player has made one."""
        return _read(lobby.about_this_table(_topic(lobby)))

    def refusal_in(self, lobby: Lobby) -> str | None:
        """Why the plan cannot be followed in the lobby's game, if it cannot."""
        if lobby.venue.mode:
            return "A plan is for an ordinary table, where you bet your own bankroll"
        return "Mend the bets first" if self.ramp.refusal(lobby.game.view.rules) else None

    def save_in(self, lobby: Lobby) -> None:
        state = "followed" if self.is_followed else "draft"
        text = f"{plain_dollars(self.bankroll)} {self.ramp.written()} {state}"
        lobby.keep_about_this_table(_topic(lobby), text)


def _topic(lobby: Lobby) -> str:
    return f"plan.{count_settings(lobby).count_system}"


@lru_cache(maxsize=8)
def _read(text: str) -> BettingPlan | None:
    """Text that is no plan is as good as none."""
    words = text.split()
    if len(words) != len(BettingPlan._fields):
        return None
    bankroll, ramp, state = words
    try:
        plan = BettingPlan(parse_money(bankroll), Ramp.read(ramp), state == "followed")
    except InvalidInput:
        return None
    return plan if plan.bankroll else None
