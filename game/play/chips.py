"""The chips: which are on offer, and which make up an amount."""

from game.model.money import DOLLAR, Cents
from game.model.rules import Rules

CHIPS = tuple(dollars * DOLLAR for dollars in (1, 5, 25, 100, 500, 1000, 5000))
MOST_IN_A_PILE = 15
_FEWEST_ON_OFFER, _MOST_ON_OFFER = 5, 6
_STACKS, _TALLEST = 5, 10  # of a bankroll

Chips = tuple[Cents, ...]  # from the bottom of a pile to its top


def chips_for(amount: Cents) -> Chips:
    """The fewest chips for the amount, with the largest on top. Odd cents are one chip."""
    chips: list[Cents] = []
    for chip in reversed(CHIPS):
        count, amount = divmod(amount, chip)
        chips += [chip] * min(count, MOST_IN_A_PILE)
    return tuple(reversed([*chips, amount] if amount else chips))


def chips_on_offer(rules: Rules, bankroll: Cents, peak: Cents) -> Chips:
    """The chips that suit the limits and the money, smallest first.

    They follow the game's peak until the bankroll is far below it, so that they do not change
    places with every win and loss.
    """
    allowed = [c for c in CHIPS if c <= (rules.max_bet or c)] or [CHIPS[0]]
    useful = [chip for chip in allowed if 5 * chip >= rules.min_bet] or allowed[-1:]
    within_reach = sum(chip <= min(max(peak, bankroll), 5 * bankroll) for chip in useful)
    return tuple(useful[: max(within_reach, _FEWEST_ON_OFFER)][-_MOST_ON_OFFER:])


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
