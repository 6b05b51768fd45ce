"""A table's rules in a player's words."""

from game.model.money import short_dollars
from game.model.rules import Charlie, Rules
from game.play.wording import counted


def limits_line(rules: Rules) -> str:
    return f"{counted(rules.decks, 'deck')}  ·  minimum {short_dollars(rules.min_bet)}"


def felt_lines(rules: Rules) -> tuple[str, str]:
    """The large and the small line of lettering on the felt."""
    payout = f"{rules.blackjack.numerator} TO {rules.blackjack.denominator}"
    small = ["DEALER STANDS ON ALL 17s"]
    if rules.charlie is not Charlie.NO:
        small.append("FIVE CARDS WIN")
    return f"BLACKJACK PAYS {payout}", "  ·  ".join(small)
