"""The table as the player sees it."""

from typing import NamedTuple

from game.model import legality, limits
from game.model.cards import Card
from game.model.hands import Hand
from game.model.money import Cents
from game.model.moves import Move
from game.model.phase import Phase
from game.model.round import Round
from game.model.rules import Rules
from game.model.shoe import fewest_cards_to_deal
from game.model.spots import NO_SPOT, Spot, Spots


class View(NamedTuple):
    """What a player may know. It holds no hidden card, and not the order of the shoe.

    Taking one copies a few references. What is legal is worked out when it is asked.
    """

    rules: Rules
    phase: Phase
    bankroll: Cents  # the player's, without the stakes on the table
    spots: Spots  # of this round or the last one
    at: int  # the spot in play; between rounds, the player's first
    turn: int  # the index of that spot's hand in play
    dealer: tuple[Card, ...]  # face-up cards only
    seen: tuple[Card, ...]  # every card shown since the shuffle
    discards: int  # cards dealt from this shoe before this round or the last one
    shuffle_due: bool  # the next deal begins with a shuffle, however few seats it is for

    @classmethod
    def of(cls, state: Round) -> "View":
        """Look at a round, leaving out the hole card and the cards still to come."""
        shoe, dealer = state.shoe, state.dealer
        seen = shoe.cards[: shoe.position]
        if state.is_open and len(dealer) > state.rules.cards_shown:
            hole = shoe.round_start + 2 * len(state.spots) + 1
            seen, dealer = seen[:hole] + seen[hole + 1 :], dealer[:1]
        shuffle_due = not state.is_open and shoe.needs_shuffle(state.rules)
        return cls(
            state.rules,
            state.phase,
            state.bankroll,
            state.spots,
            state.at,
            state.turn,
            dealer,
            seen,
            shoe.round_start,
            shuffle_due,
        )

    @property
    def spot(self) -> Spot:
        """The spot in play; between rounds, the player's first."""
        return self.spots[self.at] if self.spots else NO_SPOT

    @property
    def bet(self) -> Cents:
        """The opening bet of `spot`."""
        return self.spot.bet

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The hands of `spot`."""
        return self.spot.hands

    def without_secrets(self) -> "View":
        """The view from the spot in play. Another's secret bet looks like the minimum."""
        spots, bankroll = list(self.spots), self.bankroll
        for at, spot in enumerate(self.spots):
            if spot.is_secret and self.is_open and at != self.at:
                spots[at] = _at_the_minimum(spot, self.rules.min_bet)
                returned = _staked(spot) - _staked(spots[at])
                if spot.seat.is_players:
                    bankroll += returned
                else:
                    spots[at] = spots[at]._replace(chips=spot.chips + returned)
        return self._replace(spots=tuple(spots), bankroll=bankroll)

    def shuffles_for(self, seats: int) -> bool:
        """Say whether a deal to so many seats would begin with a shuffle."""
        left = len(self.rules.cards) - len(self.seen)
        return self.shuffle_due or (not self.is_open and left < fewest_cards_to_deal(seats))

    @property
    def is_open(self) -> bool:
        """Whether a round is being played."""
        return self.phase is not Phase.BETTING

    @property
    def active(self) -> int | None:
        """The index of the hand in play, or None between rounds."""
        return self.turn if self.is_open else None

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that are legal now."""
        return legality.legal_moves(self)

    @property
    def game_over(self) -> bool:
        """Whether the bankroll can no longer cover the minimum bet."""
        return not self.is_open and self.bankroll < self.rules.min_bet

    @property
    def between_rounds_refusal(self) -> str | None:
        """Why a bet, a new game or other rules must wait, if they must."""
        return legality.between_rounds_refusal(self)

    @property
    def highest_bet(self) -> Cents:
        return limits.highest_bet(self)

    def move_refusal(self, move: Move) -> str | None:
        """Say why this move cannot be made now, if it cannot."""
        return legality.move_refusal(self, move)


def _staked(spot: Spot) -> Cents:
    return sum(hand.stake for hand in spot.hands) + spot.insurance


def _at_the_minimum(spot: Spot, least: Cents) -> Spot:
    """Everyone has seen which hands were doubled, and whether the spot is insured."""
    hands = tuple(
        hand._replace(stake=2 * least if hand.stake > spot.bet else least) for hand in spot.hands
    )
    insurance = legality.insurance_stake(least) if spot.insurance else 0
    return spot._replace(bet=least, hands=hands, insurance=insurance)
