"""How well the rounds of a match or a day's deal were played."""

from typing import NamedTuple

from game.model import dealing
from game.model.money import Cents
from game.model.view import View
from game.odds.position import Position
from game.odds.side_bets import unseen_cards
from game.store.records import DealtRound
from game.training.grader import grade
from game.training.questions import advise, side_edge


class Verdict(NamedTuple):
    right_moves: int
    decisions: int
    given_up: Cents
    best_net: Cents
    marks: str


def percent_right(right_moves: int, decisions: int) -> int:
    """Rounded down, so that it never seems to meet a goal that it has missed."""
    return 100 * right_moves // decisions if decisions else 100


def judge(rounds: tuple[DealtRound, ...], with_best_play: bool) -> Verdict:
    """A move is right if it is the best or the chart's, and was made without a hint.

    A side bet is a decision too, and is right only if the cards that were left favoured it.
    """
    rights: list[list[bool]] = []
    given_up = 0
    for each in rounds:
        grades, record = grade(each), each.record
        given_up += sum(round(g.best_value) - round(g.value) for g in grades if g.mistake)
        unseen = unseen_cards(
            record.rules.decks, each.shoe.cards[: record.position] if each.shoe else ()
        )
        sides = [side_edge(key, unseen) < 0 for key, _ in record.side_bets]
        rights.append([*sides, *(not g.mistake and g.number not in record.hinted for g in grades)])
    best_net = sum(map(_with_best_play, rounds)) if with_best_play else 0
    marks = "".join("+" if all(moves) else "-" for moves in rights)
    return Verdict(sum(map(sum, rights)), sum(map(len, rights)), given_up, best_net, marks)


def _with_best_play(each: DealtRound) -> Cents:
    """What the round would have paid from its own shoe, for a player who is alone at the table.

    The player's own moves stand for as long as they were right, so a faultless round pays the same.
    """
    record = each.record
    mistakes = [g.number for g in grade(each) if g.mistake]
    if not mistakes:
        return record.net or 0
    state, _ = list(record.steps(each.shoe))[mistakes[0]]
    while state.is_open:
        state, _ = dealing.play(state, advise(Position.of(View.of(state))).analysis.best)
    return state.bankroll - record.opening_bankroll
