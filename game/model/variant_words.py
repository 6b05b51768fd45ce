"""How a game differs from the classic one, in a player's words. All follow from its descriptor."""

from collections.abc import Iterator
from typing import NamedTuple

from game.model.cards import RANK_NAMES
from game.model.hands import Total
from game.model.money import Payout
from game.model.rule import either
from game.model.rules import Rules
from game.model.variants import Bonus, Variant


class FeltTable(NamedTuple):
    """A small panel that is printed on the felt."""

    title: str
    lines: tuple[tuple[str, str], ...]  # some words, and what that pays if it pays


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
    for title, payouts in _bonuses(game).items():
        paid = ", ".join(f"{made_of} {_odds(pays)}" for made_of, pays in payouts.items())
        yield f"Bonuses for {title}, unless you doubled: {paid}."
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
    if game.shows_both:
        yield "BOTH DEALER CARDS SHOW"


def felt_tables(rules: Rules) -> Iterator[FeltTable]:
    """Give the game's pay table, in two panels at most."""
    game = rules.game
    for title, payouts in _bonuses(game).items():
        lines = tuple((made_of, _odds(pays)) for made_of, pays in payouts.items())
        yield FeltTable(title.upper().replace(" OR", ","), (*lines, ("not if doubled", "")))
    if free_double_totals(rules):
        yield _told("FREE DOUBLE", "on a hard", free_double_totals(rules))
    if rules.has_free_splits:
        yield _told("FREE SPLIT", *free_pairs(game).replace(" but", "\nbut").splitlines())
    if game.ties_lose and game.natural_always_wins:
        yield _told("BLACKJACK", "yours always", f"wins {_odds(rules.blackjack)}")
        yield _told("OTHER TIES", "go to the", "dealer")


def _odds(pays: Payout) -> str:
    return f"{pays.won}:{pays.staked}"


def _told(title: str, *lines: str) -> FeltTable:
    return FeltTable(title, tuple((line, "") for line in lines))


def _made_of(bonus: Bonus, game: Variant) -> str:
    if bonus.values:
        return {0: "mixed", 1: "spades"}.get(len(bonus.one_suit_of), "one suit")
    is_the_most = bonus.fewest_cards == max(each.fewest_cards for each in game.bonuses)
    return f"{bonus.fewest_cards}{'+' if is_the_most else ''} cards"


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


def _bonuses(game: Variant) -> dict[str, dict[str, Payout]]:
    """Give what the long 21s pay, and then the sets of cards, the least first."""
    by_title: dict[str, dict[str, Payout]] = {}
    for bonus in sorted(
        game.bonuses, key=lambda each: (each.values, each.pays.won / each.pays.staked)
    ):
        title = either(game.bonus_sets) if bonus.values else "a long 21"
        by_title.setdefault(title, {})[_made_of(bonus, game)] = bonus.pays
    return by_title


def _left_out(game: Variant) -> str:
    return "no " + " or ".join(f"{RANK_NAMES[rank - 1]}s" for rank in game.left_out)


def _free_moves(rules: Rules) -> Iterator[str]:
    game = rules.game
    totals = free_double_totals(rules)
    if totals:
        yield f"doubles on hard {totals}"
    if rules.has_free_splits:
        yield f"splits of {free_pairs(game)}"


def free_double_totals(rules: Rules) -> str:
    """List the hard totals that double free at this table, as in "9, 10 or 11"."""
    allowed = [n for n in rules.game.free_doubles if rules.double.allows(Total(n, soft=False))]
    return either(list(map(str, allowed))) if allowed else ""


def free_pairs(game: Variant) -> str:
    paid = [f"{RANK_NAMES[value - 1]}s" for value in range(1, 11) if value not in game.free_splits]
    return f"any pair but {either(paid)}" if paid else "any pair"
