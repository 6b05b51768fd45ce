"""How a game differs from the classic one, in a player's words. All follow from its descriptor."""

from collections.abc import Iterator

from game.model.cards import RANK_NAMES
from game.model.hands import Total
from game.model.money import Payout
from game.model.rule import either
from game.model.rules import Rules
from game.model.variants import Variant


def sentences(rules: Rules) -> Iterator[str]:
    """Tell each difference that counts at this table."""
    game = rules.game
    if game.left_out:
        yield f"Each deck has {len(game.deck)} cards: {_left_out(game)}, but every picture card."
    if game.shows_both:
        yield "Both of the dealer’s cards are dealt face up."
    if game.twenty_one_wins:
        yield "Your 21 always wins at once, and your blackjack beats the dealer’s."
    elif game.natural_always_wins:
        ties = " The dealer wins every other tie." if game.ties_lose else ""
        yield f"Your blackjack beats the dealer’s.{ties}"
    for pays, hands in pay_table(game):
        yield f"{hands[0].upper()}{hands[1:]} pays {pays}, unless you doubled."
    if rules.has_rescue:
        yield "After a double you may still give up (a rescue), and lose only your first bet."
    free = " and ".join(_free_moves(rules))
    if free:
        yield f"Free: {free}. A token takes the place of your money: it can win, but not lose."
    if game.dealer_pushes_on:
        yield f"A dealer’s {game.dealer_pushes_on} is no bust: every hand that stands is a push."


def lettering(rules: Rules) -> Iterator[str]:
    """Give the short lines for the felt."""
    game = rules.game
    if game.twenty_one_wins:
        yield "YOUR 21 ALWAYS WINS"
    if game.dealer_pushes_on:
        yield f"DEALER {game.dealer_pushes_on} PUSHES"
    if game.ties_lose:
        yield "DEALER WINS TIES"


def in_short(game: Variant) -> str:
    """Say in a line what a game is like."""
    parts = {
        _left_out(game): game.left_out,
        "bonuses for 21": game.bonuses,
        "free doubles and splits": game.free_doubles,
        f"a dealer’s {game.dealer_pushes_on} pushes": game.dealer_pushes_on,
        "both dealer’s cards show": game.shows_both,
        "ties lose": game.ties_lose,
    }
    return ", and ".join(words for words in parts if parts[words]).capitalize() or "The usual game"


def pay_table(game: Variant) -> list[tuple[Payout, str]]:
    """List what each bonus pays, the least first, with the hands that make it."""
    by_payout: dict[Payout, list[str]] = {}
    for bonus in game.bonuses:
        by_payout.setdefault(bonus.pays, []).append(bonus.name)
    return [(pays, either(names)) for pays, names in reversed(by_payout.items())]


def _left_out(game: Variant) -> str:
    return "no " + " or ".join(f"{RANK_NAMES[rank - 1]}s" for rank in game.left_out)


def _free_moves(rules: Rules) -> Iterator[str]:
    game = rules.game
    totals = free_double_totals(rules)
    if totals:
        yield f"doubles on hard {totals}"
    if game.free_splits and rules.max_hands > 1:
        yield f"splits of {free_pairs(game)}"


def free_double_totals(rules: Rules) -> str:
    """List the hard totals that double free at this table, as in "9, 10 or 11"."""
    allowed = [n for n in rules.game.free_doubles if rules.double.allows(Total(n, soft=False))]
    return either(list(map(str, allowed))) if allowed else ""


def free_pairs(game: Variant) -> str:
    paid = [f"{RANK_NAMES[value - 1]}s" for value in range(1, 11) if value not in game.free_splits]
    return f"any pair but {either(paid)}" if paid else "any pair"
