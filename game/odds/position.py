"""A decision, as far as the player can know it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from game.model import Card, InvalidInput, Move
from game.model.cards import ACE
from game.model.hands import Hand, Total, best_total, is_natural
from game.model.legality import hand_refusal, is_free, second_stake
from game.model.phase import Phase
from game.model.rules import CHARLIE_CARDS, Rules
from game.model.variants import Variant
from game.model.view import View
from game.odds.bonuses import Suits, suits_that_count
from game.odds.ups import NATURAL, VALUES, up_of

Counts = tuple[int, ...]  # how many cards there are of each value, from the ace to the tens


@cache
def _one_deck(game: Variant) -> Counter[int]:
    return Counter(card.value for card in game.deck)


def unseen_after(rules: Rules, seen: Iterable[int] = ()) -> Counts:
    """Count the cards left. Raises InvalidInput for cards that the shoe cannot have held."""
    gone, deck = Counter(seen), _one_deck(rules.game)
    for value, count in gone.items():
        if value not in VALUES:
            raise InvalidInput(f"{value!r} is not a card's value; expected 1 (an ace) to 10")
        held = deck[value] * rules.decks
        if count > held:
            name = {ACE: "aces", 10: "ten-value cards"}.get(value, f"cards of value {value}")
            raise InvalidInput(f"that takes {count} {name}, but the shoe holds only {held}")
    return tuple(deck[value] * rules.decks - gone[value] for value in VALUES)


def unseen_in(view: View) -> Counts:
    """Count the cards that the player has not seen since the shuffle."""
    return unseen_after(view.rules, (card.value for card in view.seen))


def cards_of(*values: int) -> tuple[Card, ...]:
    """Make cards with these values, for a question where suits do not matter."""
    return tuple(Card(value, "S") for value in values)


def split_hand_moves(rules: Rules, first: int, second: int) -> tuple[Move, ...]:
    """List how a hand from a split may be played, short of splitting again."""
    hand = Hand(cards_of(first, second), 0, split=True)
    return tuple(m for m in rules.moves if not hand_refusal(rules, hand, 0, rules.max_hands, m))


def can_resplit(rules: Rules, value: int) -> bool:
    """Say whether a split hand that pairs again with this value may be split again."""
    hand = Hand(cards_of(value, value), 0, split=True)
    return not hand_refusal(rules, hand, 0, 2, Move.SPLIT)


def splits_free(rules: Rules, value: int) -> bool:
    """Say whether a token pays for splitting a pair of this value."""
    return is_free(rules, Hand(cards_of(value, value), 0), Move.SPLIT)


def opening_moves(rules: Rules, values: tuple[int, ...], up: int) -> tuple[Move, ...]:
    """List the legal moves of an unsplit hand, money aside."""
    hand = Hand(cards_of(*values), 0)
    return tuple(move for move in rules.moves if not hand_refusal(rules, hand, up, 1, move))


def _playing_on(view: View) -> tuple[Move, ...]:
    if view.phase is not Phase.SURRENDER:
        return ()
    later = [m for m in view._replace(phase=Phase.PLAYING).moves if m is not Move.SURRENDER]
    is_insurable = view.rules.insurance and view.dealer[0].rank == ACE
    if is_insurable and Move.INSURE in view._replace(phase=Phase.INSURANCE).moves:
        later.append(Move.INSURE)
    return tuple(later)


def _checked_showing(rules: Rules, shown: tuple[int, ...]) -> tuple[int, ...]:
    if len(shown) != rules.cards_shown:
        raise InvalidInput(
            "both of the dealer's cards show in this game, so give both, such as 10,6"
            if rules.game.shows_both
            else "the dealer has one face-up card in this game, so give just that"
        )
    if shown in (NATURAL, NATURAL[::-1]):
        raise InvalidInput("the dealer has a natural (a blackjack): there is no move to make")
    return shown


class Position(NamedTuple):
    rules: Rules
    hand: tuple[int, ...]
    up: int  # as `ups` numbers it
    unseen: Counts  # the hole card is among them
    moves: tuple[Move, ...]  # to choose from
    hands: int = 1
    waiting: int = 0  # split hands still to be played after this one
    playing_on: tuple[Move, ...] = ()  # at an early surrender question, what a no leaves open
    double_share: float = 1  # of a whole second bet, for a spot that doubles for less
    has_token: bool = False  # in place of money
    is_doubled: bool = False  # so that it can only stand, or be rescued
    suits: Suits = Suits()

    @property
    def is_about_insurance(self) -> bool:
        return Move.DECLINE in self.moves and not self.playing_on

    @property
    def has_peeked(self) -> bool:
        """Whether the dealer is known to have no natural."""
        is_early = Move.SURRENDER in self.moves and self.rules.asks_about_surrender(self.up)
        return self.rules.peeks and not is_early

    @property
    def hand_moves(self) -> tuple[Move, ...]:
        """The ways to play the hand, as if an early surrender were one move among the others."""
        if not self.playing_on:
            return self.moves
        return (*(move for move in self.playing_on if move is not Move.INSURE), Move.SURRENDER)

    @property
    def total(self) -> Total:
        return best_total(sum(self.hand), ACE in self.hand)

    def is_free(self, move: Move) -> bool:
        """Say whether a token would pay for this move."""
        return move in self.moves and is_free(self.rules, Hand(cards_of(*self.hand), 0), move)

    @classmethod
    def of(cls, view: View) -> "Position":
        """Describe the decision that an open round is waiting for."""
        held, count = view.hands[view.turn], len(view.hands)
        hand = tuple(card.value for card in held.cards)
        return cls(
            view.rules,
            hand,
            up_of([card.value for card in view.dealer]),
            unseen_in(view),
            view.moves,
            hands=count,
            waiting=count - 1 - view.turn,
            playing_on=_playing_on(view),
            double_share=second_stake(view) / view.bet if view.spot.doubles_for_less else 1,
            has_token=held.free > 0,
            is_doubled=held.doubled,
            suits=suits_that_count(view.rules.game, hand, held.cards, view.seen),
        )

    @classmethod
    def described(
        cls, rules: Rules, hand: tuple[int, ...], up: int | Sequence[int], seen: Sequence[int] = ()
    ) -> "Position":
        """Describe an unsplit hand before its first move. Raises InvalidInput if it has none.

        `up` is the value of each of the dealer's face-up cards.
        """
        shown = _checked_showing(rules, (up,) if isinstance(up, int) else tuple(up))
        unseen = unseen_after(rules, (*hand, *shown, *seen))
        if len(hand) < 2:
            raise InvalidInput("a hand has at least two cards, such as 10,6")
        position = cls(rules, hand, up_of(shown), unseen, opening_moves(rules, hand, shown[0]))
        total = position.total
        if total.bust:
            raise InvalidInput(f"that hand is bust, with {total}: there is no move to make")
        if is_natural(cards_of(*hand)):
            raise InvalidInput("that hand is a natural (a blackjack): there is no move to make")
        if rules.player_has_charlie(len(hand), total):
            raise InvalidInput(f"{CHARLIE_CARDS} cards win at once here: there is no move to make")
        if rules.hand_ends(len(hand), total):
            return position._replace(moves=(Move.STAND,))
        return position
