"""A table's rules in a player's words."""

from game.model import Move
from game.model.money import short_dollars
from game.model.rules import Charlie, Double, Rules
from game.scenario.narration import counted

MOVE_MEANINGS = {
    Move.HIT: "Take another card",
    Move.STAND: "Keep this hand",
    Move.DOUBLE: "Double the bet for one last card",
    Move.SPLIT: "Make two hands, with a bet each",
    Move.SURRENDER: "Give up for half the bet",
}


def limits_line(rules: Rules) -> str:
    least = short_dollars(rules.min_bet)
    bets = f"{least} to {short_dollars(rules.max_bet)}" if rules.max_bet else f"minimum {least}"
    return f"{counted(rules.decks, 'deck')}  ·  {bets}"


def _payout(rules: Rules) -> str:
    return f"{rules.blackjack.won} to {rules.blackjack.staked}"


def felt_lines(rules: Rules) -> tuple[str, str]:
    """The large and the small line of lettering on the felt."""
    small = ["DEALER HITS SOFT 17" if rules.hits_soft_17 else "DEALER STANDS ON ALL 17s"]
    if rules.charlie is not Charlie.NO:
        small.append("FIVE CARDS WIN" if rules.charlie is Charlie.BOTH else "YOUR FIVE CARDS WIN")
    if not rules.hole_card:
        small.append("NO HOLE CARD")
    if rules.insurance:
        small.append("INSURANCE PAYS 2 TO 1")
    return f"BLACKJACK PAYS {_payout(rules).upper()}", "  ·  ".join(small)


def rule_sentences(rules: Rules) -> list[str]:
    """What sets this table apart, for someone who knows the aim of the game."""
    shuffle = f"once {rules.penetration}% is dealt" if rules.penetration else "after every round"
    most = short_dollars(rules.max_bet) if rules.max_bet else "all you have"
    charlie = "for you or the dealer" if rules.charlie is Charlie.BOTH else "for you only"
    sentences = [
        f"{counted(rules.decks, 'deck')}, shuffled {shuffle}.",
        f"Start with {short_dollars(rules.bankroll)}. "
        f"Bet from {short_dollars(rules.min_bet)} up to {most}.",
        f"Blackjack pays {_payout(rules)}; other wins pay 1 to 1.",
        "The dealer draws to 16 and "
        + ("hits soft 17." if rules.hits_soft_17 else "stands on every 17."),
        "The dealer peeks for blackjack under an ace or a ten."
        if rules.hole_card
        else "The dealer’s second card comes last, and a blackjack then takes every stake.",
        rules.charlie is not Charlie.NO
        and f"Five cards without busting (a Charlie) win at once, {charlie}.",
        _doubling(rules),
        _splitting(rules),
        rules.surrender and "You may surrender your first two cards for half the bet.",
        rules.insurance and "Insurance under an ace costs half the bet and pays 2 to 1.",
    ]
    return [sentence for sentence in sentences if sentence]


def _doubling(rules: Rules) -> str:
    if rules.double is Double.NO:
        return "No doubling or splitting." if rules.max_hands == 1 else "No doubling."
    hands = "any two cards" if rules.double is Double.ANY else f"hard {rules.double}"
    after = "also after a split" if rules.double_after_split else "but not after a split"
    return f"Double on {hands}{f', {after}' if rules.max_hands > 1 else ''}.".replace("-", " to ")


def _splitting(rules: Rules) -> str:
    if rules.max_hands == 1:
        return "" if rules.double is Double.NO else "No splitting."
    if rules.max_hands == 2:
        return "Split a pair once. Split aces get one card each."
    again = "may" if rules.resplit_aces else "cannot"
    return (
        f"Split pairs, up to {rules.max_hands} hands. "
        f"Split aces get one card each and {again} be split again."
    )
