"""The facts that the lessons on counting ask for. All are for Hi-Lo with its top plays."""

from functools import cache
from math import sqrt
from statistics import NormalDist

from fact_book import HUNDRED, as_chance, as_money, cards_in, fact, position_in
from game.analysis.edge_text import ROUNDS_AN_HOUR
from game.features.counting.count_text import signed
from game.features.counting.methods import Method, playbook_of
from game.features.counting.outlook import Outlook
from game.features.counting.plays import IndexPlay, Plays, Ruling
from game.features.counting.questions import indices
from game.features.counting.ramps import Ramp
from game.features.counting.simulation import Job, Simulation
from game.features.counting.systems import HI_LO
from game.features.counting.tallies import Tallies, rounds_in
from game.features.lessons.records import Fact
from game.model.cards import DECK
from game.model.money import DOLLAR, short_dollars
from game.model.rules import Rules
from game.odds import house_edge
from game.odds.chart import column_of
from game.odds.results import ranking_for

_RAMP = Ramp.read("10,1:20,2:40,3:80")  # as the last lesson tells it
_COPIES = 4


def _counted(count: float) -> Fact:
    return Fact(signed(count), count)


@fact
def tally(rules: Rules, about: str) -> Fact:
    return _counted(HI_LO.tally(card.value for card in cards_in(about.replace(" v ", " "))))


@fact
def after(rules: Rules, about: str) -> Fact:
    """What $100 wins once four of each of these cards have gone."""
    return as_money(
        -house_edge(rules, [card.value for card in cards_in(about)] * _COPIES) * HUNDRED
    )


@fact
def true_count(rules: Rules, about: str) -> Fact:
    running, decks = map(int, about.split())
    return _counted(HI_LO.count_of(running, decks * len(DECK)))


@fact
def tens_at(rules: Rules, about: str) -> Fact:
    """Half of a true count is extra high cards in each deck, and four in five of those are tens."""
    return as_chance((16 + int(about) / 2 * 4 / 5) / len(DECK))


def _call(rules: Rules, about: str, count: int) -> Ruling:
    position, playbook = position_in(rules, about), playbook_of(Method(HI_LO, Plays.TOP), rules)
    return playbook.call(position, ranking_for(position, column_of(rules, position.up)), count)


@fact
def index(rules: Rules, about: str) -> Fact:
    play = _call(rules, about, 0).play
    assert play is not None, f"{about} is not among the top plays"
    return _counted(play.index_count)


@fact
def counted_move(rules: Rules, about: str) -> Fact:
    count, _, cards = about.partition(" ")
    return Fact(_call(rules, cards, int(count)).move.capitalize())


def _insurance(rules: Rules) -> IndexPlay:
    insurance = indices(rules, HI_LO).insurance
    assert insurance is not None
    return insurance


@fact
def insurance_index(rules: Rules, about: str) -> Fact:
    return _counted(_insurance(rules).index_count)


@fact
def counted_insurance(rules: Rules, about: str) -> Fact:
    return Fact("Take it" if int(about) >= _insurance(rules).index_count else "No thanks")


@cache
def _tallies(rules: Rules) -> Tallies:
    """The very simulation that the planner shows."""
    simulation = Simulation(Job(rules, Method(HI_LO, Plays.TOP)), None)
    simulation.wait()
    assert simulation.tallies is not None, simulation.failure
    return simulation.tallies


@fact
def share_from(rules: Rules, about: str) -> Fact:
    tallies = _tallies(rules)
    return as_chance(
        sum(tallies[c].rounds for c in tallies if c >= int(about)) / rounds_in(tallies)
    )


@fact
def wins_at(rules: Rules, about: str) -> Fact:
    """To ten cents, which is as near as the simulation comes."""
    return as_money(round(_tallies(rules)[int(about)].advantage * HUNDRED, -1))


def _outlook(rules: Rules, bankroll: str = "0") -> Outlook:
    return Outlook.of(_tallies(rules), _RAMP, int(bankroll) * DOLLAR)


@fact
def plan_hour(rules: Rules, about: str) -> Fact:
    return Fact(short_dollars(round(round(_outlook(rules).win * ROUNDS_AN_HOUR), -2)))


@fact
def plan_swing(rules: Rules, about: str) -> Fact:
    return Fact(short_dollars(round(round(_outlook(rules).deviation * sqrt(ROUNDS_AN_HOUR)), -3)))


@fact
def plan_ahead(rules: Rules, about: str) -> Fact:
    """After so many hours, by the normal curve, with a bankroll that cannot run out."""
    outlook, rounds = _outlook(rules), int(about) * ROUNDS_AN_HOUR
    return as_chance(NormalDist().cdf(outlook.win * sqrt(rounds) / outlook.deviation))


@fact
def plan_behind(rules: Rules, about: str) -> Fact:
    return as_chance(1 - plan_ahead(rules, about).number)


@fact
def plan_ruin(rules: Rules, about: str) -> Fact:
    return as_chance(_outlook(rules, about).risk_of_ruin)


@fact
def plan_lasts(rules: Rules, about: str) -> Fact:
    return as_chance(1 - plan_ruin(rules, about).number)
