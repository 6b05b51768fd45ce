"""Random rule sets, played with random legal moves."""

from dataclasses import dataclass, field
from random import Random

from hypothesis import strategies as st

from game.model import Move, Table, table_rules
from game.model.cards import DECK
from game.model.rules import Rules
from game.model.side_bets import SIDE_BETS
from game.model.spots import PLACES, Owner, Seat, Spot, alone, in_order

ROUNDS_IN_A_GAME = 25
MOST_MOVES_IN_A_ROUND = 200

_YES_NO = ["yes", "no"]
VALUES = {
    "decks": ["1", "2", "3", "4", "5", "6", "7", "8"],
    "penetration": ["85", "0", "1", "50"],
    "soft17": ["stand", "hit"],
    "blackjack": ["3:2", "6:5", "1:1", "7:5", "2:1"],
    "hole-card": ["peek", "none", "obo"],
    "double": ["any", "no", "9-11", "10-11"],
    "double-after-split": _YES_NO,
    "max-hands": ["4", "3", "2", "1"],
    "resplit-aces": _YES_NO,
    "surrender": ["yes", "no", "early", "early-10"],
    "insurance": _YES_NO,
    "charlie": ["no", "player", "both"],
    "min-bet": ["0.01", "5", "7.5"],
    "max-bet": ["no", "20", "1000"],
    "bankroll": ["500", "25", "10000.01"],
    "split-aces": ["one-card", "hit"],
    "side-bets": _YES_NO,
    "game": ["classic", "spanish", "free-bet", "exposure"],
}


@st.composite
def rule_sets(draw, hole_card=None, game=None):
    chosen = {key: draw(st.sampled_from(values)) for key, values in VALUES.items()}
    chosen["hole-card"] = hole_card or chosen["hole-card"]
    is_classic = hole_card in ("none", "obo") or draw(st.booleans())
    chosen["game"] = game or ("classic" if is_classic else chosen["game"])
    if chosen["game"] != "classic":
        late = "no" if chosen["surrender"] == "no" else "yes"
        chosen |= {"hole-card": "peek", "charlie": "no", "surrender": late}
    if chosen["game"] == "exposure":
        chosen |= {"surrender": "no", "insurance": "no"}
    if chosen["hole-card"] != "peek":
        chosen |= {"surrender": chosen["surrender"].replace("yes", "no"), "charlie": "no"}
    return table_rules("house", *(f"{key}={value}" for key, value in chosen.items()))


def pair_rich_cards(decks, source):
    """A fair shoe hardly ever resplits or insures."""
    cards = [card for card in DECK * decks if card.rank in (1, 2, 8, 13)]
    source.shuffle(cards)
    return cards


def choose_move(view, source):
    eager = Move.SPLIT in view.moves and source.random() < 0.7
    return Move.SPLIT if eager else source.choice(view.moves)


def random_spots(view, source):
    """Up to three spots of the player's, with side bets, and computer players in other seats."""
    rules, places = view.rules, source.sample(PLACES, source.randint(1, 5))
    own, money, spots = source.randint(1, 3), view.bankroll, []
    for number, place in enumerate(places):
        owner = Owner.PLAYER if number < own else list(Owner)[number]
        chips = 0 if number < own else rules.min_bet * source.choice([1, 3, 50])
        purse = chips or money
        if purse < rules.min_bet:
            continue
        highest = min(purse // source.choice([1, 2, 10]), rules.max_bet or purse)
        bet = source.randint(rules.min_bet, max(rules.min_bet, highest))
        most = min(bet, (purse - bet) // 2) if rules.side_bets else 0
        keys = [key for key in SIDE_BETS if most >= 100 and source.random() < 0.6]
        spot = Spot(
            Seat(place, owner), bet, tuple((k, source.randint(100, most)) for k in keys), chips
        )
        money -= 0 if chips else spot.bet + spot.side_stakes
        spots.append(spot)
    return in_order(spots)


@dataclass
class Game:
    rules: Rules
    seed: int
    pair_rich: bool
    is_full: bool = False
    bets: list[Spot] = field(default_factory=list, init=False)  # of the latest round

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
            bet = source.randint(self.rules.min_bet, highest)
            self.bets[:] = random_spots(before, source) if self.is_full else alone(bet)
            events = table.deal(tuple(self.bets))
            for _ in range(MOST_MOVES_IN_A_ROUND):
                if not (view := table.view).moves:
                    break
                assert min(view.bankroll, *(spot.chips for spot in view.spots)) >= 0
                events += table.play(choose_move(view, source))
            yield before, events, table.view


games = st.builds(Game, rule_sets(), st.integers(), st.booleans(), st.booleans())
