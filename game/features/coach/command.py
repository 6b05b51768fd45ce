"""`blackjack odds`: the value of each move, or the house edge."""

import argparse
import json
import re
from collections.abc import Iterator

from game.analysis.edge_text import edge_sentence
from game.analysis.questions import advise, shoe_edge
from game.cli.values import heading_of, rules_of
from game.features.coach import remarks
from game.features.coach.reasons import full_reason
from game.model import Card, InvalidInput, Move
from game.model.cards import CARD_SPELLINGS, RANK_SPELLINGS
from game.model.outcomes import win_at_once
from game.model.rules import Rules
from game.model.side_bets import SIDE_BETS
from game.odds.analysis import analyse
from game.odds.bonuses import suited_hands, suits_that_count
from game.odds.position import Position, unseen_after
from game.odds.results import TIE
from game.odds.side_bets import full_shoe_edge
from game.printer import print_lines
from game.text.seats import side_bet_name

_APPROXIMATE = "These values are approximate: the shoe could run out within the round."
# Without a suit, 11 could as well mean an ace as a jack.
_VALUES = {
    **{
        name: min(rank, 10)
        for name, rank in RANK_SPELLINGS.items()
        if name not in ("11", "12", "13")
    },
    **{name: card.value for name, card in CARD_SPELLINGS.items()},
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--hand", metavar="CARDS", help="your cards, such as 10,6 or A,7")
    parser.add_argument(
        "--up", metavar="CARD", help="the dealer's face-up card, or both where both show"
    )
    parser.add_argument("--seen", metavar="CARDS", default="", help="other cards that are gone")
    parser.add_argument("--json", action="store_true", help="print one JSON object, unrounded")


def run(arguments: argparse.Namespace) -> int:
    """Print the values that were asked for."""
    rules, hand, up = rules_of(arguments), arguments.hand, arguments.up
    heading = heading_of(arguments, rules)
    if hand is None and up is None:
        print_lines(_edge(rules, heading, _values(arguments.seen), arguments.json))
        return 0
    if hand is None or up is None:
        raise InvalidInput("--hand and --up go together, as in --hand 10,6 --up 10")
    if len(_values(up)) != rules.cards_shown:
        cards = "two face-up cards, as in 10,6" if rules.game.shows_both else "one face-up card"
        raise InvalidInput(f"--up takes the dealer's {cards}, not {up!r}")
    position = Position.described(rules, _values(hand), _values(up), _values(arguments.seen))
    gone = _suited(rules, f"{hand},{up},{arguments.seen}")
    suits = suits_that_count(rules.game, position.hand, _suited(rules, hand), gone)
    position = position._replace(suits=suits)
    print_lines(_as_json(position) if arguments.json else _as_text(position))
    return 0


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,\ufe0f]+", text.upper())


def _suited(rules: Rules, text: str) -> list[Card]:
    """The cards that were given with their suits. Raises InvalidInput if the deck lacks one."""
    cards = [CARD_SPELLINGS[word] for word in _words(text) if word in CARD_SPELLINGS]
    for refusal in filter(None, map(rules.game.card_refusal, cards)):
        raise InvalidInput(refusal)
    for card in cards if suited_hands(rules.game) else ():
        if cards.count(card) > rules.decks:
            raise InvalidInput(f"that takes more copies of {card} than the shoe's {rules.decks}")
    return cards


def _values(text: str) -> tuple[int, ...]:
    words = _words(text)
    for word in words:
        if word not in _VALUES:
            raise InvalidInput(f"{word!r} is not a card; expected A (or 1), 2 to 10, J, Q or K")
    return tuple(_VALUES[word] for word in words)


def _json(fields: dict[str, object], approximate: bool) -> str:
    return json.dumps(fields | {"approximate": True} if approximate else fields)


def _edge(rules: Rules, heading: str, seen: tuple[int, ...], as_json: bool) -> Iterator[str]:
    edge = shoe_edge(rules, unseen_after(rules, seen))
    sides = {key: full_shoe_edge(key, rules) for key in SIDE_BETS if rules.side_bets}
    if as_json:
        side_bets = {"side_bets": sides} if sides else {}
        yield _json({"house_edge": edge.value, **side_bets}, edge.approximate)
        return
    yield f"House edge: {edge.value:.4%}"
    yield heading
    yield edge_sentence(edge.value)
    for key, side_edge in sides.items():
        yield f"Side bet {side_bet_name(key)}: house edge {side_edge:.4%} from a full shoe"
    if edge.approximate:
        yield _APPROXIMATE


def _as_json(position: Position) -> Iterator[str]:
    analysis = analyse(position)
    moves = dict(sorted(analysis.values.items(), key=lambda item: item[0] is not Move.STAND))
    yield _json({"best": analysis.best, "moves": moves}, analysis.approximate)


def _as_text(position: Position) -> Iterator[str]:
    advice = advise(position)
    analysis = advice.analysis
    yield f"{remarks.situation_in_words(position).capitalize()}, on average per $1 bet:"
    for move, value in sorted(analysis.values.items(), key=lambda item: -item[1]):
        yield f"  {move:<10}{value:+.4f}{'  best' if move is analysis.best else ''}"
    if position.rules.peeks and not position.has_peeked:
        yield "These values are from before the dealer's peek, when surrender is offered."
    if analysis.insurance is not None:
        verdict = "worth taking" if analysis.insurance > TIE else "not worth taking"
        yield f"Insurance, when it was offered: {analysis.insurance:+.4f}, {verdict}"
    yield full_reason(advice)
    yield f"The next card busts you: {analysis.bust:.1%}"
    endings = (f"{name} {chance:.1%}" for name, chance in analysis.dealer.items() if chance)
    if not win_at_once(position.rules, len(position.hand), position.total):
        yield f"If you stand, the dealer ends on: {', '.join(endings)}"
    if analysis.approximate:
        yield _APPROXIMATE
