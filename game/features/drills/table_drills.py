"""The drills on offer at a table, and what the player has gained from them."""

from game.analysis.analyst import Analyst, NoAnswer
from game.analysis.questions import costs_of_not_knowing
from game.features.drills.drill_set import DrillPlan, DrillSet
from game.features.drills.hands import DrillKind, chart_drills
from game.features.drills.progress import SavedProgress
from game.features.drills.schedule import Schedule, interest
from game.features.drills.settings import DrillSettings
from game.model.rule_keys import for_strategy
from game.model.rules import Rules
from game.odds.results import Situation
from game.play.lobby import Lobby

# Of the mixed drill's hands, this share is spread over the chart whatever each cell costs, since
# doubling or splitting too often is a mistake that neither of the costed habits makes.
_SPREAD = 0.2


class TableDrills:
    """Starts the drills for one table's rules, and knows what each situation is worth."""

    def __init__(self, lobby: Lobby, analyst: Analyst, rules: Rules) -> None:
        self.rules = rules
        self.schedule = Schedule(SavedProgress(lobby.store.database), rules)
        self._lobby = lobby
        self._analyst = analyst

    def costs(self) -> dict[Situation, float] | NoAnswer:
        """What not knowing each situation of the drills costs a round, as a share of the bet."""
        costs = self._analyst.ask(costs_of_not_knowing, for_strategy(self.rules))
        if isinstance(costs, NoAnswer):
            return costs
        return {each: costs.get(each, 0) for each in chart_drills(self.rules)[DrillKind.MIXED]}

    def mixed_weights(self, costs: dict[Situation, float]) -> dict[Situation, float]:
        """How likely each situation is in the mixed drill, which mostly goes by its cost."""
        by_cost = (1 - _SPREAD) / sum(costs.values())
        by_interest = _SPREAD / sum(map(interest, costs))
        return {each: cost * by_cost + interest(each) * by_interest for each, cost in costs.items()}

    def start(self, plan: DrillPlan) -> DrillSet:
        """Begin a set, with the time limit that the player has chosen."""
        limit = self._lobby.settings_of(DrillSettings).drill_timer
        return (plan.make_set or DrillSet)(plan, self.schedule, self._analyst, limit)


def percent_removed(share: float) -> str:
    """Write a share so that neither a start nor what is left to learn is rounded away."""
    if 0 < share < 0.01:
        return "under 1%"
    return f"{int(share * 100 + 1e-9)}%"
