"""A table's rules in a player's words."""

from game.model.money import short_dollars
from game.model.rules import Charlie, Rules
from game.play.wording import counted


def limits_line(rules: Rules) -> str:
    return f"{counted(rules.decks, 'deck')}  ·  minimum {short_dollars(rules.min_bet)}"


def felt_lines(rules: Rules) -> tuple[str, str]:
    """The large and the small line of lettering on the felt."""
    payout = f"{rules.blackjack.won} TO {rules.blackjack.staked}"
    small = ["DEALER STANDS ON ALL 17s"]
    if rules.charlie is not Charlie.NO:
        small.append("FIVE CARDS WIN")
    return f"BLACKJACK PAYS {payout}", "  ·  ".join(small)


def rule_sentences(rules: Rules) -> list[str]:
    """What sets this table apart, for someone who knows the aim of the game."""
    payout = f"{rules.blackjack.won} to {rules.blackjack.staked}"
    return [
        f"{counted(rules.decks, 'deck')}, shuffled after every round.",
        f"Bet from {short_dollars(rules.min_bet)} up to all you have.",
        f"Blackjack pays {payout}; other wins pay 1 to 1.",
        "The dealer draws to 16 and stands on every 17.",
        "The dealer peeks for blackjack under an ace or a ten.",
        "Five cards without busting win at once, for you or for the dealer (a Charlie).",
    ]
