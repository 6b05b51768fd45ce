"""A table from round to round, from the dealer's side and from the player's."""

from collections.abc import Iterable
from random import Random, SystemRandom

from game.model import dealing
from game.model.cards import DECK, Card
from game.model.errors import IllegalMove, InvalidInput
from game.model.events import Events, Shuffled
from game.model.legality import between_rounds_refusal
from game.model.money import Cents, short_dollars
from game.model.moves import Move
from game.model.round import Round
from game.model.rule_keys import HOUSE
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.spots import Spots
from game.model.stacking import check_stack
from game.model.view import View


class DealersTable:
    """The table with its secrets in reach, for code that saves and resumes a game."""

    def __init__(self, rules: Rules, seed: int | None, cards: Iterable[Card]) -> None:
        stacked = tuple(cards)
        unknown = [card for card in stacked if card not in DECK]
        if unknown:
            raise InvalidInput(f"{unknown[0]!r} is not a card")
        for refusal in filter(None, map(rules.game.card_refusal, stacked)):
            raise InvalidInput(f"the practice cards cannot be dealt: {refusal}")
        if rules.bankroll < rules.min_bet:
            raise InvalidInput(
                "bankroll is below min-bet; "
                f"expected a bankroll of at least {short_dollars(rules.min_bet)}"
            )
        if stacked:
            check_stack(rules, stacked)
        # As text, because Random ignores the sign of an integer seed.
        self._source = SystemRandom() if seed is None else Random(str(seed))
        self._round = Round(rules, Shoe.fresh(rules, self._source, stacked), rules.bankroll)

    @property
    def round(self) -> Round:
        return self._round

    @property
    def view(self) -> View:
        return View.of(self._round)

    @property
    def source(self) -> Random:
        """What the shuffles draw their randomness from."""
        return self._source

    def deal(self, bets: Cents | Spots, shoe: Shoe | None = None) -> Events:
        """Deal on from the table's shoe, or from another that takes its place."""
        state = self._round
        spots = dealing.checked(state, bets)  # before the shuffle, which would use up the seed
        shuffle: Events = ()
        if shoe or state.shoe.needs_shuffle(state.rules, len(spots)):
            shoe = shoe or Shoe.fresh(state.rules, self._source, state.shoe.stacked)
            state, shuffle = state._replace(shoe=shoe), (Shuffled(),)
        self._round, events = dealing.deal(state, spots)
        return shuffle + events

    def play(self, move: Move) -> Events:
        """Make one move. Raises IllegalMove, and then changes nothing."""
        self._round, events = dealing.play(self._round, move)
        return events

    def play_computers(self, policy: dealing.Policy) -> Events:
        """Make every move that is due before the player's next."""
        self._round, events = dealing.with_computers((self._round, ()), policy)
        return events

    def reset(self, rules: Rules, bankroll: Cents) -> None:
        """Clear the table and shuffle, between rounds. Raises IllegalMove."""
        refusal = between_rounds_refusal(self._round)
        if refusal:
            raise IllegalMove(refusal)
        shoe = Shoe.fresh(rules, self._source, self._round.shoe.stacked)
        self._round = Round(rules, shoe, bankroll)

    def resume(self, saved: Round) -> None:
        """Go on from a saved round. Practice cards that were still to come stay first."""
        self._round = saved._replace(shoe=saved.shoe._replace(stacked=self._round.shoe.stacked))


class Table:
    """A seat at a table, which keeps the bankroll and the shoe from round to round.

    `seed` makes the shuffles repeatable, and `cards` are dealt first.
    """

    def __init__(
        self, rules: Rules = HOUSE, *, seed: int | None = None, cards: Iterable[Card] = ()
    ) -> None:
        self._table = DealersTable(rules, seed, cards)

    @property
    def view(self) -> View:
        return self._table.view

    def deal(self, bet: Cents | Spots) -> Events:
        """Start a round for `bet` cents. Raises IllegalMove, and then changes nothing."""
        return self._table.deal(bet)

    def play(self, move: Move) -> Events:
        """Make one of `view.moves`. Raises IllegalMove, and then changes nothing."""
        return self._table.play(move)

    def new_game(self) -> None:
        """Start again with the table's first bankroll and a shuffled shoe, between rounds."""
        rules = self._table.round.rules
        self._table.reset(rules, rules.bankroll)
