"""Proposes the ramp that wins most for a bankroll, a spread and a risk of ruin."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from game.features.counting.outlook import Outlook
from game.features.counting.ramps import Ramp
from game.features.counting.tallies import AtCount, Tallies, common_counts
from game.features.counting.trips import USUAL_RISK
from game.model.money import CHIPS, DOLLAR, HIGHEST_AMOUNT, Cents
from game.model.rules import Rules

USUAL_SPREAD = 12
MOST_STEPS = 6
_SMALLEST_USUAL = 5 * DOLLAR
_WINDOWS = 14  # an average reaches this small a part of all the counts each way
_GROWTH = 1.1  # from one size that is tried to the next


class Terms(NamedTuple):
    """What a proposal must keep to."""

    spread: int = USUAL_SPREAD  # the largest bet, in smallest bets that are made
    risk: float = USUAL_RISK
    may_sit_out: bool = False


def propose(
    counts: Iterable[tuple[int, AtCount]], rules: Rules, bankroll: Cents, terms: Terms
) -> Ramp:
    """Between the smallest bet and the largest, the best bet is in proportion to the advantage.

    If no ramp keeps within the risk it gives the safest, and if none wins the one that loses least.
    """
    all_counts = dict(counts)
    advantages = _steadied(common_counts(all_counts))

    def merit(ramp: Ramp) -> tuple[float, float]:
        outlook = Outlook.of(all_counts, ramp, bankroll)
        return -max(outlook.risk_of_ruin, terms.risk), outlook.win

    ramps = dict.fromkeys(_ramps(advantages, rules, bankroll, terms))
    return max((ramp for ramp in ramps if any(ramp.bets)), key=merit)


def _steadied(tallies: Tallies) -> dict[int, float]:
    """Each count's advantage over its variance, without the simulation's noise.

    It is averaged with its neighbours', and is never more than a higher count's.
    """
    raw = [each.advantage / (each.mean_square or 1) for each in tallies.values()]
    reaches = (min(len(raw) // _WINDOWS, at, len(raw) - 1 - at) for at in range(len(raw)))
    smooth = [fmean(raw[at - reach : at + reach + 1]) for at, reach in enumerate(reaches)]
    return dict(zip(tallies, reversed(list(accumulate(reversed(smooth), min))), strict=True))


def next_bet(bet: Cents, rules: Rules, way: int) -> Cents:
    """The next larger or smaller bet that is easy to make with chips. Below the least comes 0."""
    if way > 0:
        chip = _chip_for(bet, rules)
        larger = (bet // chip + 1) * chip if bet else rules.min_bet
        return min(larger, rules.max_bet or HIGHEST_AMOUNT)
    chip = _chip_for(bet - 1, rules)
    return max((bet - 1) // chip * chip, rules.min_bet) if bet > rules.min_bet else 0


def _chip_for(bet: float, rules: Rules) -> Cents:
    """A bet is a whole number of the largest chip that goes into it four times."""
    least = _SMALLEST_USUAL if rules.min_bet >= _SMALLEST_USUAL else DOLLAR
    return max([least, *(chip for chip in CHIPS if 4 * chip <= bet)])


def _in_chips(amount: float, rules: Rules) -> Cents:
    chip = _chip_for(amount, rules)
    return round(amount / chip) * chip


def _ramps(
    advantages: dict[int, float], rules: Rules, bankroll: Cents, terms: Terms
) -> Iterator[Ramp]:
    highest = rules.max_bet or HIGHEST_AMOUNT
    favourable = [each for each in advantages.values() if each > 0]
    least = max(rules.min_bet, min(DOLLAR, highest))
    yield Ramp(least)
    sizes = _sizes(least, max(min(bankroll, highest), least))
    for unit in sorted({min(max(_in_chips(size, rules), least), highest) for size in sizes}):
        top = min(unit * terms.spread, highest)
        for slope in _sizes(unit / max(favourable), top / min(favourable)) if favourable else ():
            wanted = {count: slope * each for count, each in advantages.items()}
            bets = {c: min(max(_in_chips(bet, rules), unit), top) for c, bet in wanted.items()}
            yield _thinned(Ramp.through(bets.items()))
            # For its risk, the smallest bet beats none where over half of it is wanted.
            for worth_it in (0, unit / 2) if terms.may_sit_out else ():
                played = ((c, bet if wanted[c] > worth_it else 0) for c, bet in bets.items())
                yield _thinned(Ramp.through(played))


def _sizes(low: float, high: float) -> Iterator[float]:
    while low <= high * _GROWTH:
        yield low
        low *= _GROWTH


def _thinned(ramp: Ramp) -> Ramp:
    """Keep no more steps than can be remembered, evenly spaced up to the last."""
    count = len(ramp.steps)
    if count <= MOST_STEPS:
        return ramp
    kept = (round(number * (count - 1) / (MOST_STEPS - 1)) for number in range(MOST_STEPS))
    return ramp._replace(steps=tuple(ramp.steps[place] for place in kept))
