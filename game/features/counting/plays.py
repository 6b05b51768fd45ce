"""Index plays, and the move that they and the chart call for together."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.features.counting.systems import System
from game.model import Move
from game.odds.position import Position
from game.odds.results import Row, row_of, total_row

TOP_PLAYS = 20
WORTH_SPREAD = 8  # of the bets that a play's worth is measured with
# A hand is asked these in turn. The last is a choice between standing and hitting.
QUESTIONS = (Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAND)


class Plays(StrEnum):
    """Which index plays are made."""

    NONE = "none"
    TOP = "top"
    ILLUSTRIOUS = "illustrious-18"  # with the Fab 4
    ALL = "all"


class IndexPlay(NamedTuple):
    """A count at which the best move for one cell of the chart changes."""

    row: Row | None  # None for insurance
    up: int
    index_count: int  # the index; a tuple has a method of that name
    at_or_above: Move
    below: Move
    usual: Move  # the one of the two that the chart makes
    worth: float  # in smallest bets a round, to someone who raises the bet with the count
    unless: Move | None = None  # a move that two cards would make first, at those counts
    pair: int = 0  # the value of a pair that is not split, and so makes this play too

    @property
    def question(self) -> Move:
        """The move that this play says yes or no to."""
        moves = self.at_or_above, self.below
        return next((move for move in QUESTIONS if move in moves), Move.INSURE)

    @property
    def key(self) -> str:
        """What it is saved as, such as "hard16v10stand"."""
        if self.row is None:
            return "insurance"
        cards = f"in{self.row.cards}" if self.row.cards else ""
        return f"{self.row.kind}{self.row.total}{cards}v{self.up}{self.question}"

    @property
    def departure(self) -> Move:
        """The one of the two moves that the chart does not make."""
        return self.below if self.usual is self.at_or_above else self.at_or_above

    @property
    def for_its_pair(self) -> "IndexPlay | None":
        """The same play, in the chart's row for the pair that makes it too."""
        if not (self.row and self.pair):
            return None
        return self._replace(row=Row("pair", self.pair, self.row.cards), pair=0)

    def move_at(self, count: int) -> Move:
        return self.at_or_above if count >= self.index_count else self.below


class Ruling(NamedTuple):
    """What a counter does with a hand, and why."""

    move: Move
    system: System
    true_count: int  # or for an unbalanced system the running count
    play: IndexPlay | None  # the one that settled it, if any had a say


class Playbook:
    """The chart, with some index plays that overrule it."""

    def __init__(self, system: System, plays: Sequence[IndexPlay]) -> None:
        self.system = system
        self.plays = plays
        self._plays = {(play.row, play.up, play.question): play for play in plays}

    def call(self, position: Position, ranking: Sequence[Move], count: int | None = None) -> Ruling:
        """Decide a hand. `ranking` is the moves of its cell in the chart, best first."""
        count = self.system.count(position.unseen) if count is None else count
        if position.is_about_insurance:
            play = self._plays.get((None, position.up, Move.INSURE))
            move = play.move_at(count) if play else Move.DECLINE
        else:
            move, play = self._play_hand(position, ranking, count)
        if move in position.moves:
            return Ruling(move, self.system, count, play)
        # Insurance cannot be paid for, or this is the early surrender question.
        is_about_it = play and play.question is Move.SURRENDER
        return Ruling(Move.DECLINE, self.system, count, play if is_about_it else None)

    def turns_on(self, play: IndexPlay, position: Position, ranking: Sequence[Move]) -> bool:
        """Whether the move for this hand changes at the play's index, as the play says."""
        counts = play.index_count - 1, play.index_count
        moves = tuple(self.call(position, ranking, count).move for count in counts)
        return moves == (play.below, play.at_or_above)

    def _play_hand(
        self, position: Position, ranking: Sequence[Move], count: int
    ) -> tuple[Move, IndexPlay | None]:
        left = [
            move for move in dict.fromkeys((*ranking, Move.STAND)) if move in position.hand_moves
        ]
        reason = None
        for question in QUESTIONS:
            if question not in left or len(left) == 1:
                continue
            is_wanted = left[0] is question
            play = self._play_for(position, question, is_charted=is_wanted)
            if play:
                is_wanted = play.move_at(count) is question
                if not reason or reason.move_at(count) is reason.usual:  # a departure says more
                    reason = play
            if is_wanted:
                return question, reason
            left.remove(question)
        return left[0], reason

    def _play_for(
        self, position: Position, question: Move, *, is_charted: bool
    ) -> IndexPlay | None:
        """A pair that is not split follows its total's play, where the chart treats them alike."""
        row = row_of(position)
        assert row is not None
        if row.kind != "pair" or question in (Move.SURRENDER, Move.SPLIT):
            return self._plays.get((row, position.up, question))
        play = self._plays.get((total_row(position.total, row.cards), position.up, question))
        return play if play and (play.usual is question) == is_charted else None
