"""Explains each term of the game once, when it first comes up at the table."""

from collections.abc import Iterator
from itertools import chain

from game.model import Move
from game.model.hands import is_natural, total_of
from game.model.phase import Phase
from game.model.rules import CHARLIE_CARDS, Charlie, Payout, Rules
from game.model.spots import players
from game.model.view import View
from game.play.lobby import Lobby
from game.play.venue import Venue
from game.text.glossary import TERMS

_LONGEST_LINE = 160  # characters, with the hint that it follows
_MOVES = (Move.SPLIT, Move.DOUBLE, Move.SURRENDER)  # the first hint explains the other two


class NewWords:
    """A term that finds no room on the line is explained the next time that it comes up."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby

    def line_after(self, hint: str) -> str:
        """The explanation to put after this hint, or nothing."""
        key = self._due(hint)
        return TERMS[key].line if key else ""

    def note_read(self, hint: str) -> None:
        """Remember that the explanation after this hint has been read."""
        key = self._due(hint)
        if key:
            self._lobby.change_settings(words_met=f"{self._lobby.settings.words_met} {key}".strip())

    def _due(self, hint: str) -> str | None:
        game, met = self._lobby.game, self._lobby.settings.words_met.split()
        if (hint and not hint.endswith(".")) or not game.view.spots:
            return None
        view, net = game.view, game.view.bankroll - game.opening_bankroll
        keys = _in_play(view) if view.is_open else _after_a_round(view, net)
        if not (hint or view.is_open):
            bankroll = ("bankroll",) if self._lobby.venue.money == Venue.money else ()
            keys = chain(keys, bankroll, _lettered(view.rules))
        fitting = (key for key in keys if len(hint) + len(TERMS[key].line) < _LONGEST_LINE)
        return next((key for key in fitting if key not in met), None)


def _in_play(view: View) -> Iterator[str]:
    if view.phase is not Phase.PLAYING:
        return
    hand = view.hands[view.turn]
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
    if dealer.bust or any(hand.total.bust for hand in hands):
        yield "bust"
    if not net and any(hand.total.points == dealer.points for hand in hands):
        yield "push"
    if dealer.soft or any(hand.total.soft and not hand.natural for hand in hands):
        yield "soft"
    if view.shuffle_due and rules.penetration:
        yield from ("cut-card", "shoe")
    if rules.dealer_has_charlie(len(view.dealer), dealer):
        yield "charlie"


def _lettered(rules: Rules) -> Iterator[str]:
    """The words that are always on the table, for when there is nothing else to say."""
    yield "blackjack"
    yield from ("pays",) if rules.blackjack == Payout(3, 2) else ()
    yield from ("insurance",) if rules.insurance else ()
    yield from ("side-bet",) if rules.side_bets else ()
