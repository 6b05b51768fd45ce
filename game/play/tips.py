"""Tips, and the terms of the game. Each is shown once ever, when it first comes up."""

from collections.abc import Iterator
from functools import partial

from game.model import Move
from game.model.hands import is_natural, total_of
from game.model.legality import is_free
from game.model.money import DOLLAR, Payout, short_dollars
from game.model.phase import Phase
from game.model.rules import CHARLIE_CARDS, Charlie
from game.model.spots import players
from game.model.view import View
from game.parts import Tip
from game.play.betting import Betting
from game.play.notices import Message, Rank
from game.play.session import Session
from game.text.glossary import TERMS

_MOVES = (Move.SPLIT, Move.DOUBLE, Move.SURRENDER)  # the first tip explains the other two
# Rounds.
_NEWCOMER = 5
_SETTLED_IN = 4
_READY_FOR_MORE = 8

_HOW_TO_MOVE = Tip(
    "tip.how-to-move", "Beat the dealer without going over 21. Hit takes a card; Stand stops."
)
_SAME_BET = Tip("tip.same-bet", "Deal plays the same bet again. To start a new bet, click a chip.")
_HELP = Tip("tip.help", "Help (F1) has the rules, and lessons.")
_ROOMS = Tip(
    "tip.rooms", "Want more moves than hit and stand? Other rooms in the Lobby (F2) have them."
)
_SPLIT_ACES = Tip(
    "tip.split-aces", "Split aces get one card each, and 21 after a split is not a blackjack."
)


class Tips:
    """Between two deals or moves there is one tip at most. The others wait to come up again."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._lobby = session.lobby
        self._just_read = ""  # a tip's key

    def move_on(self) -> None:
        """A deal or a move makes way for the next tip."""
        self._just_read = ""

    def due(self) -> Message:
        """The tip for the table as it is now. It has no words if there is none."""
        met = self._lobby.settings.words_met.split()
        for key, words in self._fitting():
            if key == self._just_read:
                return Message(Rank.TIP, words)
            if key not in met and not self._just_read:
                return Message(Rank.TIP, words, partial(self._note_read, key))
        return Message(Rank.TIP, "")

    def _note_read(self, key: str) -> None:
        self._just_read = key
        self._lobby.change_settings(words_met=f"{self._lobby.settings.words_met} {key}".strip())

    def _fitting(self) -> Iterator[Tip]:
        """Every tip that fits this moment, the most needed first."""
        session, game, view = self._session, self._session.game, self._session.view
        if view.is_open:
            if game.tally.rounds <= _NEWCOMER and view.phase is Phase.PLAYING:
                yield _HOW_TO_MOVE
            yield from map(_term, _in_play(view))
            return
        is_free_play = self._lobby.venue.mode is None
        if not game.tally.rounds:
            yield from [_first_bet(session.betting)] if is_free_play else ()
            return
        if game.name == "house" and game.tally.rounds >= _SETTLED_IN:
            yield from self._lobby.features.of(Tip)
        has_split_aces = any(spot.hands[0].split_ace for spot in players(view.spots))
        if has_split_aces and not view.rules.hit_split_aces:
            yield _SPLIT_ACES
        if view.spots:
            yield from map(_term, _after_a_round(view, view.bankroll - game.opening_bankroll))
        if is_free_play and session.betting.slip.is_empty:
            yield _SAME_BET
        if is_free_play and game.tally.rounds <= _NEWCOMER:
            yield _HELP
        is_plain = game.name == "house" and view.rules.moves == (Move.HIT, Move.STAND)
        is_ready = game.tally.rounds >= _READY_FOR_MORE
        if is_plain and is_ready and not self._lobby.settings.knows_the_rooms:
            yield _ROOMS


def _term(key: str) -> Tip:
    return Tip(key, TERMS[key].line)


def _first_bet(betting: Betting) -> Tip:
    if not betting.slip.is_empty:
        return Tip("tip.first-bet", "Add more chips, or press Deal when you are ready.")
    least = betting.view.rules.min_bet
    which = f"of {short_dollars(least)} or more" if least > DOLLAR else "below"
    return Tip("tip.first-bet", f"Start by clicking a chip {which}. It is only play money.")


def _in_play(view: View) -> Iterator[str]:
    if view.phase is not Phase.PLAYING:
        return
    hand = view.hands[view.turn]
    if hand.doubled:
        return  # the hint tells of the rescue
    if any(is_free(view.rules, hand, move) for move in _MOVES if move in view.moves):
        yield "token"
    if hand.total.soft:
        yield "soft"
    if view.rules.charlie is not Charlie.NO and len(hand.cards) >= CHARLIE_CARDS - 2:
        yield "charlie"
    yield from (move.value for move in _MOVES if move in view.moves)
    if any(card.rank > card.value for card in (*hand.cards, *view.dealer)):
        yield "picture"


def _after_a_round(view: View, net: int) -> Iterator[str]:
    rules, dealer = view.rules, total_of(view.dealer)
    hands = [hand for spot in players(view.spots) for hand in spot.hands]
    if is_natural(view.dealer) or any(hand.natural for hand in hands):
        yield "blackjack"
    if net > 0 and any(hand.natural for hand in hands) and rules.blackjack == Payout(3, 2):
        yield "pays"
    if (dealer.bust and not rules.game.dealer_pushes(dealer)) or any(
        hand.total.bust for hand in hands
    ):
        yield "bust"
    is_tied = any(hand.total.points == dealer.points for hand in hands)
    if is_tied and not net and not rules.game.ties_lose:
        yield "push"
    if dealer.soft or any(hand.total.soft and not hand.natural for hand in hands):
        yield "soft"
    if rules.dealer_has_charlie(len(view.dealer), dealer):
        yield "charlie"
