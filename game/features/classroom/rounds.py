"""Random rounds of the house table, in which rare hands come often."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from game.features.classroom.program import PlainRound
from game.model import events as ev
from game.model.cards import DECK, Card
from game.model.croupier import Croupier
from game.model.money import DOLLAR
from game.model.moves import HIT, STAND
from game.model.outcomes import Outcome
from game.model.phase import BETTING
from game.model.rule_keys import HOUSE
from game.model.shoe import shuffled
from game.model.spots import alone
from game.scenario.records import SidedCard

Item = TypeVar("Item")

_BETS = (5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 75, 100, 125, 150, 175, 200, 250, 325, 400, 500)
_WHOLE_DECK = (range(1, 14),)
# Two naturals, five cards or a drawn 21 are rare in a whole deck, so each side gets one of these.
_LOADED = (
    *_WHOLE_DECK,
    range(1, 11),
    range(1, 8),
    range(2, 6),
    range(6, 9),
    range(8, 11),
    (1, 6, 10),
    (1, 10, 12),
)
_SPARE_CARDS = 3  # with these any dealer has five cards, and so none runs out
_SPARE_RANKS = (range(1, 5), range(1, 14))  # a low card changes a result more often
_ENDS_WITHOUT_THE_DEALER = (
    Outcome.NATURAL,
    Outcome.DEALER_NATURAL,
    Outcome.BOTH_NATURALS,
    Outcome.BUST,
)


class DealtRound(NamedTuple):
    cards: tuple[SidedCard, ...]
    outcome: Outcome
    plain: PlainRound


def _pick(source: Random, items: Sequence[Item]) -> Item:
    """Only `random()` gives the same for a seed in every version of Python."""
    return items[int(source.random() * len(items))]


class _LoadedDeck:
    """One deck, from which each side takes its own ranks while there are any."""

    def __init__(self, source: Random, loads: Sequence[Sequence[int]]) -> None:
        self._left = list(shuffled(DECK, source))
        self.ranks = {for_dealer: _pick(source, loads) for for_dealer in (False, True)}
        self.dealt: list[SidedCard] = []

    def draw(self, *, for_dealer: bool, hit: bool) -> Card:
        ranks = self.ranks[for_dealer]
        card = next((each for each in self._left if each.rank in ranks), self._left[0])
        self._left.remove(card)
        self.dealt.append(SidedCard(card, for_dealer))
        return card


def deal_round(source: Random, *, spare: bool, loaded: bool) -> DealtRound:
    """Play a round in the model. With `spare`, the dealer has more cards than it may draw."""
    deck = _LoadedDeck(source, _LOADED if loaded else _WHOLE_DECK)
    bet, stands_on = _pick(source, _BETS) * DOLLAR, _pick(source, range(12, 20))
    events: list[ev.Event] = []
    croupier = Croupier(HOUSE, bet, deck, events)
    croupier.deal(alone(bet))
    while croupier.phase is not BETTING:
        croupier.play(HIT if croupier.spots[0].hands[0].total.points < stands_on else STAND)
    (outcome,) = (event.outcome for event in events if isinstance(event, ev.HandSettled))
    has_spare_cards = spare and outcome not in _ENDS_WITHOUT_THE_DEALER
    deck.ranks[True] = _pick(source, _SPARE_RANKS)
    for _ in range(_SPARE_CARDS if has_spare_cards else 0):
        deck.draw(for_dealer=True, hit=True)
    player = tuple(each.card.rank for each in deck.dealt if not each.for_dealer)
    dealer = tuple(each.card.rank for each in deck.dealt if each.for_dealer)
    plain = PlainRound(HOUSE, bet, player, dealer, has_spare_cards)
    return DealtRound(tuple(deck.dealt), outcome, plain)
