"""A decision, as far as the player can know it."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.model import Card, InvalidInput, Move
from game.model.cards import ACE, DECK
from game.model.hands import Hand, Total, best_total, is_natural
from game.model.legality import hand_refusal, second_stake
from game.model.phase import Phase
from game.model.rules import CHARLIE_CARDS, Rules
from game.model.view import View

Counts = tuple[int, ...]  # how many cards there are of each value, from the ace to the tens

VALUES = range(1, 11)
_ONE_DECK = Counter(card.value for card in DECK)


def unseen_after(rules: Rules, seen: Iterable[int] = ()) -> Counts:
    """Count the cards left. Raises InvalidInput for cards that the shoe cannot have held."""
    gone = Counter(seen)
    for value, count in gone.items():
        if value not in VALUES:
            raise InvalidInput(f"{value!r} is not a card's value; expected 1 (an ace) to 10")
        held = _ONE_DECK[value] * rules.decks
        if count > held:
            name = {ACE: "aces", 10: "ten-value cards"}.get(value, f"cards of value {value}")
            raise InvalidInput(f"that takes {count} {name}, but the shoe holds only {held}")
    return tuple(_ONE_DECK[value] * rules.decks - gone[value] for value in VALUES)


def unseen_in(view: View) -> Counts:
    """Count the cards that the player has not seen since the shuffle."""
    return unseen_after(view.rules, (card.value for card in view.seen))


def cards_of(*values: int) -> tuple[Card, ...]:
    """Make cards with these values, for a question where suits do not matter."""
    return tuple(Card(value, "S") for value in values)


@cache
def completing_value(up: int) -> int | None:
    """Return the value of a second card that would give the dealer a natural, if any would."""
    return next((value for value in VALUES if is_natural(cards_of(up, value))), None)


def split_hand_moves(rules: Rules, first: int, second: int) -> tuple[Move, ...]:
    """List how a hand from a split may be played, short of splitting again."""
    hand = Hand(cards_of(first, second), 0, split=True)
    return tuple(m for m in rules.moves if not hand_refusal(rules, hand, 0, rules.max_hands, m))


def can_resplit(rules: Rules, value: int) -> bool:
    """Say whether a split hand that pairs again with this value may be split again."""
    hand = Hand(cards_of(value, value), 0, split=True)
    return not hand_refusal(rules, hand, 0, 2, Move.SPLIT)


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


class Position(NamedTuple):
    rules: Rules
    hand: tuple[int, ...]
    up: int
    unseen: Counts  # the hole card is among them
    moves: tuple[Move, ...]  # to choose from
    hands: int = 1
    waiting: int = 0  # split hands still to be played after this one
    playing_on: tuple[Move, ...] = ()  # at an early surrender question, what a no leaves open
    double_share: float = 1  # of a whole second bet, for a spot that doubles for less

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

    @classmethod
    def of(cls, view: View) -> "Position":
        """Describe the decision that an open round is waiting for."""
        hand = tuple(card.value for card in view.hands[view.turn].cards)
        count = len(view.hands)
        up = view.dealer[0].value
        waiting, later = count - 1 - view.turn, _playing_on(view)
        stake = view.hands[view.turn].stake
        share = second_stake(view) / stake if view.spot.doubles_for_less else 1
        return cls(view.rules, hand, up, unseen_in(view), view.moves, count, waiting, later, share)

    @classmethod
    def described(
        cls, rules: Rules, hand: tuple[int, ...], up: int, seen: tuple[int, ...] = ()
    ) -> "Position":
        """Describe an unsplit hand before its first move. Raises InvalidInput if it has none."""
        unseen = unseen_after(rules, (*hand, up, *seen))
        if len(hand) < 2:
            raise InvalidInput("a hand has at least two cards, such as 10,6")
        position = cls(rules, hand, up, unseen, opening_moves(rules, hand, up))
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
