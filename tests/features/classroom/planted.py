"""A student's program with mistakes planted in it. It shares no code with the game."""

import re

ALL = """face-values ace-always-11 ace-always-1 natural-pays-even natural-adds-stake whole-dollars
any-21-is-natural two-naturals-win ties-lose ties-win no-charlie no-dealer-charlie
dealer-hits-soft-17 dealer-hits-17 dealer-chases dealer-stands-16 bust-compared""".split()  # noqa: SIM905
NEED_SPARE_CARDS = ["dealer-hits-soft-17", "dealer-hits-17", "dealer-chases"]
WITHOUT_SPARE_CARDS = [each for each in ALL if each not in NEED_SPARE_CARDS]


def count(hand, mistakes):
    """Give the total, and whether an ace counts as 11."""
    points = sum(rank if "face-values" in mistakes else min(rank, 10) for rank in hand)
    if "ace-always-11" in mistakes:
        return points + 10 * hand.count(1), 1 in hand
    soft = 1 in hand and points <= 11 and "ace-always-1" not in mistakes
    return points + 10 * soft, soft


def dealer_draws(dealer, mine, mistakes):
    theirs, soft = count(dealer, mistakes)
    if theirs > 21 or (len(dealer) == 5 and not {"no-charlie", "no-dealer-charlie"} & mistakes):
        return False
    return (
        theirs < (16 if "dealer-stands-16" in mistakes else 17)
        or (theirs == 17 and soft and "dealer-hits-soft-17" in mistakes)
        or (theirs == 17 and "dealer-hits-17" in mistakes)
        or (theirs <= mine and "dealer-chases" in mistakes)
    )


def play(bet, player, pile, mistakes):
    times = (
        1 if "natural-pays-even" in mistakes else 2.5 if "natural-adds-stake" in mistakes else 1.5
    )
    natural = f"Player-{int(bet * times) if 'whole-dollars' in mistakes else bet * times:g}"
    win, dealer, mine = f"Player-{bet}", pile[:2], count(player, mistakes)[0]
    if count(player[:2], mistakes)[0] == 21:
        both = count(dealer, mistakes)[0] == 21 and "two-naturals-win" not in mistakes
        return "Push" if both else natural
    if count(dealer, mistakes)[0] == 21 or (mine > 21 and "bust-compared" not in mistakes):
        return "Dealer"
    if len(player) >= 5 and mine <= 21 and "no-charlie" not in mistakes:
        return win
    if mine == 21 and "any-21-is-natural" in mistakes:
        win = natural
    while len(dealer) < len(pile) and dealer_draws(dealer, mine, mistakes):
        dealer = pile[: len(dealer) + 1]
    theirs = count(dealer, mistakes)[0]
    if theirs > 21 and "bust-compared" not in mistakes:
        return win
    if len(dealer) >= 5 and theirs <= 21 and not {"no-charlie", "no-dealer-charlie"} & mistakes:
        return "Dealer"
    if mine == theirs:
        return "Dealer" if "ties-lose" in mistakes else win if "ties-win" in mistakes else "Push"
    return win if mine > theirs else "Dealer"


def results(scenarios, *mistakes):
    """Give the lines that the program writes for a file in the plain form."""
    lines = []
    for number, bet, cards in re.findall(r"(#\d+) .*\n(\d+), (.*)", scenarios):
        player, pile = ([int(r) for r in re.findall(side + r"(\d\d)", cards)] for side in "pd")
        lines.append(f"{number}-{play(int(bet), player, pile, set(mistakes))}")
    return lines


def wrong_numbers(scenarios, *mistakes):
    right = results(scenarios)
    return {line.split("-")[0] for line in results(scenarios, *mistakes) if line not in right}
