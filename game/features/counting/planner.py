"""The betting planner without pixels: one simulation, and a plan that can be changed at once."""

from game.analysis.analyst import NoAnswer
from game.features.counting.betting_plan import BettingPlan
from game.features.counting.outlook import Outlook
from game.features.counting.plan_text import about_a_proposal
from game.features.counting.proposals import MOST_STEPS, Terms, next_bet, propose
from game.features.counting.ramps import Ramp, Step
from game.features.counting.settings import method_of
from game.features.counting.simulation import Job, Simulations
from game.features.counting.systems import FARTHEST_COUNT
from game.features.counting.trips import Trip
from game.model.money import HIGHEST_AMOUNT, Cents
from game.play.session import Session

_FIRST_BANKROLL = 1000  # smallest bets
_FIRST_HOURS = 100


class Planner:
    """Edits the plan. A *place* is a bet's position in the ramp: 0 is below every step."""

    def __init__(self, session: Session) -> None:
        self._lobby = lobby = session.lobby
        self._analyst = session.analyst
        self._simulations = session.service(Simulations)
        self.rules = rules = lobby.game.view.rules
        self.method = method_of(lobby)
        self.system = self.method.system
        seating = session.seats.seating
        self.seats, self.hours = len(seating.seats), _FIRST_HOURS
        self.terms = Terms(may_sit_out=bool(seating.computers))
        self.note = ""  # about the ramp, while it is as it was proposed
        saved = BettingPlan.saved_in(lobby)
        bankroll = min(max(_FIRST_BANKROLL * rules.min_bet, rules.bankroll), HIGHEST_AMOUNT)
        self.plan = saved or BettingPlan(bankroll, Ramp(rules.min_bet))
        self.wants_proposal = saved is None
        self.simulate()

    def simulate(self) -> None:
        """Start the table's simulation, unless it is done or under way."""
        self.simulation = self._simulations.start(Job(self.rules, self.method))

    @property
    def trip(self) -> Trip:
        return Trip(self.seats, self.hours, self.terms.risk)

    @property
    def follow_refusal(self) -> str | None:
        """Why the plan cannot be followed just now."""
        waiting = "Wait for the figures first" if self.wants_proposal else None
        return waiting or self.plan.refusal_in(self._lobby)

    def ask_for_proposal(self, terms: Terms) -> None:
        self.terms, self.wants_proposal = terms, True
        if terms.may_sit_out and self.trip.is_alone:
            self.seats += 1

    def take_proposal(self) -> bool:
        """Put the proposed ramp in the plan if it is wanted and has come. True if it has."""
        tallies = self.simulation.tallies
        if not (self.wants_proposal and tallies):
            return False
        question = tuple(tallies.items()), self.rules, self.plan.bankroll, self.terms
        ramp = self._analyst.ask(propose, *question, urgent=True)
        if ramp is NoAnswer.PENDING:
            return False
        self.wants_proposal = False
        if isinstance(ramp, NoAnswer):
            self.note = f"{ramp.value}."
        else:
            self._change(ramp)
            outlook = Outlook.of(tallies, ramp, self.plan.bankroll)
            self.note = about_a_proposal(outlook, self.terms.risk)
        return True

    def set_bankroll(self, bankroll: Cents) -> None:
        self.note = ""
        self._keep(self.plan._replace(bankroll=bankroll))

    def follow(self, is_followed: bool) -> None:
        self._keep(self.plan._replace(is_followed=is_followed))

    def bet_refusal(self, bet: Cents) -> str | None:
        return Ramp(bet).refusal(self.rules) if bet else None

    def set_bet(self, place: int, bet: Cents) -> None:
        if place:
            self._change_step(place, self.plan.ramp.steps[place - 1]._replace(bet=bet))
        else:
            self._change(self.plan.ramp._replace(base=bet))

    def next_bet(self, place: int, way: int) -> Cents:
        """The bet at this place, one notch up if `way` is 1, or down if it is -1."""
        return next_bet(self.plan.ramp.bets[place], self.rules, way)

    def count_refusal(self, place: int, way: int) -> str | None:
        """Why this step cannot move one count this way, if it cannot."""
        counts = [step.count_from for step in self.plan.ramp.steps]
        wanted = counts[place - 1] + way
        if abs(wanted) >= FARTHEST_COUNT:
            return "No count goes so far"
        return "Another step starts at that count" if wanted in counts else None

    def move_step(self, place: int, way: int) -> None:
        step = self.plan.ramp.steps[place - 1]
        self._change_step(place, step._replace(count_from=step.count_from + way))

    def _change_step(self, place: int, step: Step) -> None:
        steps = list(self.plan.ramp.steps)
        steps[place - 1] = step
        self._change(self.plan.ramp._replace(steps=tuple(steps)))

    @property
    def add_refusal(self) -> str | None:
        steps = self.plan.ramp.steps
        if len(steps) >= MOST_STEPS:
            return f"A plan has at most {MOST_STEPS} steps, so that it can be remembered"
        return self.count_refusal(len(steps), 1) if steps else None

    def add_step(self) -> None:
        steps = self.plan.ramp.steps
        step = Step(steps[-1].count_from + 1 if steps else 1, self.next_bet(len(steps), 1))
        self._change(self.plan.ramp._replace(steps=(*steps, step)))

    def remove_step(self, place: int) -> None:
        steps = self.plan.ramp.steps
        self._change(self.plan.ramp._replace(steps=steps[: place - 1] + steps[place:]))

    def _change(self, ramp: Ramp) -> None:
        self.note, self.wants_proposal = "", False
        self._keep(self.plan._replace(ramp=ramp))

    def _keep(self, plan: BettingPlan) -> None:
        self.plan = plan
        if not self.wants_proposal or BettingPlan.saved_in(self._lobby):  # a stand-in is not kept
            plan.save_in(self._lobby)
