"""The chance that each bet brings a seat through the round."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from game.features.tournaments.chances import BetOdds, BetOption, standard_error
from game.features.tournaments.habits import habitual_bet, has_a_habit
from game.features.tournaments.odds.deals import Target
from game.features.tournaments.odds.outcomes import BATCH, Outcomes, batches, usual_outcomes
from game.features.tournaments.tournament import Bet
from game.model.money import DOLLAR, Cents
from game.model.rules import Rules
from game.play.rivals.bets import soundly
from game.play.rivals.turn import STEP, BettingTurn, Bettor

_MOST_AMOUNTS = 1000
Bets = tuple[Cents, ...]  # one for each seat


def for_the_coach(turn: BettingTurn, is_secret: bool, also: Cents = 0) -> BetOdds:
    """Rank round amounts, and `also` one that has been chosen."""
    amounts = _amounts(turn, STEP, also)
    return _ranked(turn, amounts, is_secret, [(1, usual_outcomes(turn.rules))], BATCH)


def for_the_terminal(turn: BettingTurn, count: int, seed: int) -> BetOdds:
    """Rank whole dollars, over so many deals."""
    deals = batches(turn.rules, len(turn.bettors), count, seed)
    return _ranked(turn, _amounts(turn, DOLLAR), False, deals, count)


def chances_of_all(
    rules: Rules, stacks: Sequence[Cents], bets: Sequence[Cents], count: int, seed: int
) -> list[float]:
    """Each seat's chance of finishing first."""
    chances = [0.0] * len(stacks)
    for share, outcomes in batches(rules, len(stacks), count, seed):
        ends = list(map(outcomes.stacks, range(len(stacks)), stacks, bets))
        for seat, own in enumerate(ends):
            target = Target.of(ends[:seat] + ends[seat + 1 :], rules, must_win=True)
            chances[seat] += share * target.chance(own, outcomes.weights)
    return chances


def _amounts(turn: BettingTurn, step: Cents, also: Cents = 0) -> list[Cents]:
    """Every step, or for a wide spread every so many, and any narrow way to low and high."""
    least, most = turn.rules.min_bet, turn.most_for(turn.me)
    step *= 1 + (most - least) // (step * _MOST_AMOUNTS)
    amounts = {least, most, also, *range(least // step * step, most, step)}
    if not any(turn.high_above < amount < turn.low_below for amount in amounts):
        between = (turn.high_above // DOLLAR + 1) * DOLLAR
        amounts |= {between} if between < turn.low_below else set()
    return sorted(amount for amount in amounts if least <= amount <= most)


def _ranked(
    turn: BettingTurn,
    amounts: list[Cents],
    is_secret: bool,
    deals: Iterable[tuple[float, Outcomes]],
    count: int,
) -> BetOdds:
    forecasts = {amount: _forecasts(turn, amount, is_secret) for amount in amounts}
    chances = dict.fromkeys(amounts, 0.0)
    for share, outcomes in deals:
        target = lru_cache(maxsize=32)(partial(_target, turn, outcomes))
        for amount, theirs in forecasts.items():
            own = outcomes.stacks(turn.at, turn.me.chips, amount)
            total = sum(target(bets).chance(own, outcomes.weights) for bets in theirs)
            chances[amount] += share * total / len(theirs)
    options = (_option(turn, amount, chances[amount], forecasts[amount]) for amount in amounts)
    return BetOdds(turn, tuple(options), standard_error(count))


def _target(turn: BettingTurn, outcomes: Outcomes, theirs: Bets) -> Target:
    seats = (seat for seat in range(len(turn.bettors)) if seat != turn.at)
    stacks = map(outcomes.stacks, seats, (other.chips for other in turn.others), theirs)
    return Target.of(list(stacks), turn.rules, must_win=turn.must_win)


def _option(turn: BettingTurn, amount: Cents, chance: float, forecasts: list[Bets]) -> BetOption:
    known = []
    for theirs in forecasts:
        others = (other._replace(bet=bet) for other, bet in zip(turn.others, theirs, strict=True))
        known.append(turn._replace(bettors=(turn.me, *others), at=0))
    keeps_the_low = all(amount < each.low_below for each in known)
    takes_the_high = all(amount > each.high_above for each in known)
    can_pass = all(-amount < each.low_below for each in known)
    return BetOption(amount, chance, keeps_the_low, takes_the_high, can_pass)


def _forecasts(turn: BettingTurn, amount: Cents, is_secret: bool) -> list[Bets]:
    """The other seats' bets, in some equally likely cases.

    Each bet that cannot be foreseen is one of three guesses. Nine cases give any two such bets
    every pair of guesses.
    """
    unknown = [at for at, each in enumerate(turn.bettors) if _is_unknown(turn, at, each)]
    cases = {
        (a, b, (a + b) % 3, (a + 2 * b) % 3)[: len(unknown)] for a in range(3) for b in range(3)
    }
    return [
        _forecast(turn, None if is_secret else amount, dict(zip(unknown, case, strict=True)))
        for case in sorted(cases)
    ]


def _is_unknown(turn: BettingTurn, at: int, bettor: Bettor) -> bool:
    if at == turn.at or bettor.bet:
        return False
    return at < turn.at or not has_a_habit(bettor.seat)


def _forecast(turn: BettingTurn, own: Cents | None, guesses: dict[int, int]) -> Bets:
    """Go round the table. A seat that bets later sees only what is on show."""
    unbet = tuple(bettor._replace(bet=None) for bettor in turn.bettors)
    theirs, bets = turn._replace(bettors=unbet, at=0), []
    for at, bettor in enumerate(turn.bettors):
        if at == turn.at:
            theirs = theirs.after(own)
            continue
        if at in guesses:
            guess = (0, soundly(theirs), bettor.chips)[guesses[at]]
            bet = Bet(theirs.within_limits(guess), is_secret=at < turn.at)
        else:
            bet = Bet(bettor.bet) if bettor.bet else habitual_bet(theirs)
        bets.append(bet.amount)
        theirs = theirs.after(bet.shown)
    return tuple(bets)
