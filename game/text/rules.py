"""A table's rules in a player's words."""

from collections.abc import Iterable
from typing import NamedTuple

from game.model import Move, variant_words
from game.model.legality import is_free
from game.model.money import short_dollars
from game.model.phase import Phase
from game.model.rule import Rule, either
from game.model.rule_book import RULE_BOOK
from game.model.rule_keys import CUSTOM, TABLES
from game.model.rules import Rules, Surrender
from game.model.view import View
from game.text.plurals import counted

# On the chart, and as keys.
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
MOVE_MEANINGS = {
    Move.HIT: "Take another card",
    Move.STAND: "Keep this hand",
    Move.DOUBLE: "Double the bet for one last card",
    Move.SPLIT: "Make two hands, with a bet each",
    Move.SURRENDER: "Give up for half the bet",
}
_FREE_MEANINGS = {
    Move.DOUBLE: "Add a free token, for one last card",
    Move.SPLIT: "Make two hands. The new one gets a free token",
}
_MOST_LETTERED = 4  # moves; with more, hit and stand go without saying


class FeltWords(NamedTuple):
    """All that is printed on a table's felt."""

    lines: tuple[str, ...]
    tables: tuple[variant_words.FeltTable, ...] = ()

    @property
    def spoken(self) -> str:
        panels = (
            " ".join([title, *(word for line in lines for word in line if word)])
            for title, lines in self.tables
        )
        return ", ".join((*self.lines, *panels)).lower()


def move_words(view: View, move: Move) -> tuple[str, str]:
    """Give a move's name and its meaning, for the hand in play."""
    hand = view.hands[view.turn] if view.phase is Phase.PLAYING else None
    is_only_a_rescue = view.rules.surrender is Surrender.NO
    if move is Move.SURRENDER and (is_only_a_rescue or (hand and hand.doubled)):
        return "Rescue", "Give up a doubled hand, and lose only the first bet"
    if hand and is_free(view.rules, hand, move) and not view.move_refusal(move):
        return f"Free {move}", _FREE_MEANINGS[move]
    return move.capitalize(), MOVE_MEANINGS[move]


def table_name(name: str) -> str:
    """Capitalise the name of one of the game's tables. The player's own stay as typed."""
    return name.replace("-", " ").title() if name in (*TABLES, CUSTOM) else name


def table_title(name: str, rules: Rules | None = None) -> str:
    """Name a table for a heading. Given rules that are not its own, it is a variant."""
    if name not in (*TABLES, CUSTOM):
        return name
    is_changed = rules is not None and rules != TABLES.get(name, rules)
    return f"{table_name(name)} {'variant' if is_changed else 'table'}"


def limits_line(rules: Rules) -> str:
    """Give a table's decks and betting limits in one line."""
    least = short_dollars(rules.min_bet)
    if rules.max_bet == rules.min_bet:
        bets = least
    elif rules.max_bet:
        bets = f"{least} to {short_dollars(rules.max_bet)}"
    else:
        bets = f"from {least}"
    return f"{counted(rules.decks, 'deck', 'decks')}  ·  {bets}"


def felt_lines(rules: Rules) -> tuple[str, ...]:
    """Return the lettering on the felt: the payout, and then the smaller lines."""
    lettered = [rule.words for rule in RULE_BOOK if rule.words and rule.words.felt_place]
    lettered.sort(key=lambda words: words.felt_place)
    payout, *others = filter(None, (words.on_the_felt(rules) for words in lettered))
    lines = (payout, *variant_words.lettering(rules), *others)
    named = rules.moves if len(rules.moves) <= _MOST_LETTERED else rules.moves[2:]
    moves = either(named).upper()
    return lines if len(lines) > 2 else (*lines, moves)  # so that neither side is bare


def felt_words(rules: Rules) -> FeltWords:
    return FeltWords(felt_lines(rules), tuple(variant_words.felt_tables(rules)))


def strategy_sentences(rules: Rules) -> list[str]:
    """Tell the rules that a strategy chart depends on."""
    return _sentences(rules, [rule for rule in RULE_BOOK if rule.changes_strategy])


def rule_sentences(rules: Rules) -> list[str]:
    """Say what sets this table apart, for someone who knows the aim of the game."""
    return _sentences(rules, RULE_BOOK)


def _sentences(rules: Rules, about: Iterable[Rule]) -> list[str]:
    told = sorted((rule.words for rule in about if rule.words), key=lambda words: words.place)
    return [*variant_words.sentences(rules), *filter(None, (each.sentence(rules) for each in told))]
