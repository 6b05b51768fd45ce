"""The chips: which are on offer, and which make up an amount."""

from game.model.money import CHIPS, DOLLAR, Cents
from game.model.rules import Rules
from game.model.side_bets import LEAST_SIDE_BET

MOST_IN_A_PILE = 15
TOKEN = 0  # the chip of a free stake, which is no money
_ALWAYS_ON_OFFER = 5
_CHANGED_FROM = 100 * DOLLAR
_STACKS, _TALLEST = 5, 10  # of a bankroll

Chips = tuple[Cents, ...]  # from the bottom of a pile to its top


def chips_for(amount: Cents) -> Chips:
    """The fewest chips for the amount, with the largest on top. Odd cents are one chip."""
    chips: list[Cents] = []
    for chip in reversed(CHIPS):
        count, amount = divmod(amount, chip)
        chips += [chip] * min(count, MOST_IN_A_PILE)
    return tuple(reversed([*chips, amount] if amount else chips))


def chips_at(rules: Rules) -> Chips:
    """The chips that suit a table's limits. Each has a place of its own in the tray."""
    allowed = [chip for chip in CHIPS if chip <= (rules.max_bet or chip)] or [CHIPS[0]]
    least = LEAST_SIDE_BET if rules.side_bets else rules.min_bet
    return tuple([chip for chip in allowed if 5 * chip >= least] or allowed[-1:])


def chips_on_offer(rules: Rules, bankroll: Cents) -> Chips:
    """The table's smallest chips, and each larger one that the bankroll could pay for."""
    chips = enumerate(chips_at(rules))
    return tuple(chip for place, chip in chips if place < _ALWAYS_ON_OFFER or chip <= bankroll)


def paid_in(amount: Cents) -> Chips:
    """Winnings as a dealer pays them: a large sum comes partly in smaller chips."""
    chips = chips_for(amount)
    while chips and chips[-1] >= _CHANGED_FROM:
        smaller = CHIPS[CHIPS.index(chips[-1]) - 1]
        changed = sorted((*chips[:-1], *[smaller] * (chips[-1] // smaller)))
        if len(changed) > MOST_IN_A_PILE:
            break
        chips = tuple(changed)
    return chips


def stacks_for(bankroll: Cents) -> tuple[Chips, ...]:
    """A bankroll as a player would keep it, with some small chips to bet with. Tallest first."""
    stacks: list[Chips] = []
    left = bankroll - bankroll % DOLLAR
    for chip, larger in zip(CHIPS, [*CHIPS[1:], 0], strict=True):
        value = min(left, left % larger + larger) if larger else left
        left -= value
        if value:
            stacks.append((chip,) * min(value // chip, _TALLEST))
    if 0 < bankroll < DOLLAR:
        stacks.append((bankroll,))
    return tuple(sorted(stacks[-_STACKS:], key=len, reverse=True))
