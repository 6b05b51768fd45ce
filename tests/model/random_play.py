"""Random rule sets, played with random legal moves."""

from random import Random
from typing import NamedTuple

from hypothesis import strategies as st

from game.model import Move, Table, table_rules
from game.model.cards import DECK
from game.model.rules import Rules

ROUNDS_IN_A_GAME = 25
MOST_MOVES_IN_A_ROUND = 100

_YES_NO = ["yes", "no"]
VALUES = {
    "decks": ["1", "2", "3", "4", "5", "6", "7", "8"],
    "penetration": ["85", "0", "1", "50"],
    "soft17": ["stand", "hit"],
    "blackjack": ["3:2", "6:5", "1:1"],
    "hole-card": ["peek", "none"],
    "double": ["any", "no", "9-11", "10-11"],
    "double-after-split": _YES_NO,
    "max-hands": ["4", "3", "2", "1"],
    "resplit-aces": _YES_NO,
    "surrender": _YES_NO,
    "insurance": _YES_NO,
    "charlie": ["no", "player", "both"],
    "min-bet": ["0.01", "5", "7.5"],
    "max-bet": ["no", "20", "1000"],
    "bankroll": ["500", "25", "10000.01"],
}


@st.composite
def rule_sets(draw, hole_card=None):
    chosen = {key: draw(st.sampled_from(values)) for key, values in VALUES.items()}
    chosen["hole-card"] = hole_card or chosen["hole-card"]
    if chosen["hole-card"] == "none":
        chosen |= {"surrender": "no", "charlie": "no"}
    return table_rules("house", *(f"{key}={value}" for key, value in chosen.items()))


def pair_rich_cards(decks, source):
    """A fair shoe hardly ever resplits or insures."""
    cards = [card for card in DECK * decks if card.rank in (1, 2, 8, 13)]
    source.shuffle(cards)
    return cards


def choose_move(view, source):
    eager = Move.SPLIT in view.moves and source.random() < 0.7
    return Move.SPLIT if eager else source.choice(view.moves)


class Game(NamedTuple):
    rules: Rules
    seed: int
    pair_rich: bool

    def rounds(self):
        """Each round's view before it, its events, and the view after it."""
        source = Random(self.seed)
        cards = pair_rich_cards(self.rules.decks, source) if self.pair_rich else ()
        table = Table(self.rules, seed=self.seed, cards=cards)
        for _ in range(ROUNDS_IN_A_GAME):
            if table.view.game_over:
                table.new_game()
            before = table.view
            highest = max(self.rules.min_bet, before.highest_bet // source.choice([1, 2, 10]))
            events = table.deal(source.randint(self.rules.min_bet, highest))
            for _ in range(MOST_MOVES_IN_A_ROUND):
                if not (view := table.view).moves:
                    break
                assert view.bankroll >= 0
                events += table.play(choose_move(view, source))
            yield before, events, table.view


games = st.builds(Game, rule_sets(), st.integers(), st.booleans())
