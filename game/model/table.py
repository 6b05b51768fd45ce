"""A seat at a table: the one handle on a game that a front end gets."""

from collections.abc import Iterable
from random import Random, SystemRandom

from game.model import dealing
from game.model.cards import DECK, Card
from game.model.errors import IllegalMove, InvalidInput
from game.model.events import Events, Shuffled
from game.model.money import Cents, short_dollars
from game.model.moves import Move
from game.model.round import ROUND_IS_OPEN, Round
from game.model.rules import HOUSE, Rules
from game.model.shoe import Shoe
from game.model.stacking import check_stack
from game.model.view import View


class Table:
    """Keeps the bankroll and the shoe from round to round.

    `seed` makes the shuffles repeatable, and `cards` are dealt first.
    """

    def __init__(
        self, rules: Rules = HOUSE, *, seed: int | None = None, cards: Iterable[Card] = ()
    ) -> None:
        stacked = tuple(cards)
        if strangers := [card for card in stacked if card not in DECK]:
            raise InvalidInput(f"{strangers[0]!r} is not a card")
        if rules.bankroll < rules.min_bet:
            raise InvalidInput(
                "bankroll is below min-bet; "
                f"expected a bankroll of at least {short_dollars(rules.min_bet)}"
            )
        if stacked:
            check_stack(rules, stacked)
        # As text, because Random ignores the sign of an integer seed.
        self._source = SystemRandom() if seed is None else Random(str(seed))
        self._state = Round(rules, Shoe.fresh(rules.decks, self._source, stacked), rules.bankroll)

    @property
    def view(self) -> View:
        return View.of(self._state)

    def deal(self, bet: Cents) -> Events:
        """Start a round for `bet` cents. Raises IllegalMove, and then changes nothing."""
        state = self._state
        dealing.check_bet(state, bet)  # before the shuffle, which would use up the seed
        shuffle: Events = ()
        if state.shoe.needs_shuffle(state.rules):
            shoe = Shoe.fresh(state.rules.decks, self._source, state.shoe.stacked)
            state, shuffle = state._replace(shoe=shoe), (Shuffled(),)
        self._state, events = dealing.deal(state, bet)
        return shuffle + events

    def play(self, move: Move) -> Events:
        """Make one of `view.moves`. Raises IllegalMove, and then changes nothing."""
        self._state, events = dealing.play(self._state, move)
        return events

    def new_game(self) -> None:
        """Start again with the table's first bankroll and a shuffled shoe, between rounds."""
        self._reset(self._state.rules, self._state.rules.bankroll)

    def _reset(self, rules: Rules, bankroll: Cents) -> None:
        if self._state.active is not None:
            raise IllegalMove(ROUND_IS_OPEN)
        shoe = Shoe.fresh(rules.decks, self._source, self._state.shoe.stacked)
        self._state = Round(rules, shoe, bankroll)
