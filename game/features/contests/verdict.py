"""How well the rounds of a match or a day's deal were played."""

from typing import NamedTuple

from game.analysis.grader import grade
from game.analysis.questions import advise, side_edge
from game.model import dealing
from game.model.money import Cents
from game.model.view import View
from game.odds.position import Position
from game.odds.side_bets import unseen_cards
from game.store.grades import Grade
from game.store.records import DealtRound


class Verdict(NamedTuple):
    """How one round was played, or several together."""

    right_moves: int = 0
    decisions: int = 0
    given_up: Cents = 0  # by mistakes, on average
    best_net: Cents = 0  # what best play would have made, if that was asked
    marks: str = ""  # for each round, + if every move in it was right, or else -

    def plus(self, other: "Verdict") -> "Verdict":
        return Verdict(
            right_moves=self.right_moves + other.right_moves,
            decisions=self.decisions + other.decisions,
            given_up=self.given_up + other.given_up,
            best_net=self.best_net + other.best_net,
            marks=self.marks + other.marks,
        )


def judge(rounds: tuple[DealtRound, ...], with_best_play: bool) -> tuple[Verdict, ...]:
    """A verdict on each round. This needs the odds engine, so ask the analyst."""
    return tuple(_judge_round(each, with_best_play) for each in rounds)


def _judge_round(each: DealtRound, with_best_play: bool) -> Verdict:
    """A move is right if it is the best or the chart's, and was made without a hint.

    A side bet is a decision too, and is right only if the cards that were left favoured it.
    """
    grades, record = grade(each), each.record
    unseen = unseen_cards(record.rules.decks, each.cards_gone)
    rights = [side_edge(key, unseen) < 0 for key, _ in record.side_bets]
    rights += [not move.mistake and move.number not in record.hinted for move in grades]
    mistakes = [move for move in grades if move.mistake]
    return Verdict(
        right_moves=sum(rights),
        decisions=len(rights),
        given_up=sum(round(move.best_value) - round(move.value) for move in mistakes),
        best_net=_with_best_play(each, mistakes) if with_best_play else 0,
        marks="+" if all(rights) else "-",
    )


def _with_best_play(each: DealtRound, mistakes: list[Grade]) -> Cents:
    """What the round would have paid from its own shoe, for a player who is alone at the table.

    The player's own moves stand for as long as they were right, so a faultless round pays the same.
    """
    record = each.record
    if not mistakes:
        return record.net or 0
    state, _ = list(record.steps(each.shoe))[mistakes[0].number]
    while state.is_open:
        state, _ = dealing.play(state, advise(Position.of(View.of(state))).analysis.best)
    return state.bankroll - record.opening_bankroll
