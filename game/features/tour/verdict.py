"""How well a stop was played and bet, and the stars that this earns."""

from collections.abc import Iterator
from typing import NamedTuple

from game.analysis.decisions import QUIET_BELOW, is_a_choice
from game.analysis.gain import gain_in_words, gain_over_the_dealer
from game.analysis.grader import grade
from game.features.tour.stop import Stop
from game.features.tournaments import questions
from game.features.tournaments.counsel import is_reckless
from game.features.tournaments.records import Played
from game.features.tournaments.tournament import Tournament
from game.model.money import Cents
from game.model.view import View
from game.odds.position import Position
from game.store.records import DealtRound

# Nobody can work a chance out to a point at the table, so only a clear loss of it counts.
_CLEARLY_WORSE = 0.1


class Verdict(NamedTuple):
    moves: int = 0  # that were a choice
    slips: int = 0  # those that were wrong, or made with a hint
    hints: int = 0
    poor_bets: tuple[int, ...] = ()  # the numbers of their rounds
    gain: Cents | None = None  # over copying the dealer; None if every round went by the stacks
    gained_when: str = ""  # if not in every round
    near_misses: int = 0  # slips too small for the coach to mention, which cost no star
    last_slip: int = 0  # the number of its round
    missed_chance: int = 0  # the last round in which a move was no slip, but far from the best

    @property
    def gain_in_words(self) -> str:
        """A deciding round is played to finish first and not for money, so it is left out."""
        return "" if self.gain is None else gain_in_words(self.gain, self.gained_when)

    def is_good_enough_for(self, stop: Stop) -> bool:
        return self.slips - self.near_misses <= stop.slips and not self.poor_bets

    def stars(self, stop: Stop, *, is_won: bool) -> int:
        """The third star needs the second, so no gamble can win it."""
        if not self.is_good_enough_for(stop):
            return 1
        return 3 if is_won else 2


class _Judged(NamedTuple):
    """One move that was a choice."""

    round: int  # its number
    is_a_slip: bool
    is_a_near_miss: bool = False
    is_a_missed_chance: bool = False


def judge(rounds: tuple[tuple[Played, DealtRound], ...]) -> Verdict:
    """Judge the player's rounds. This needs the engines, so ask the analyst."""
    moves: list[_Judged] = []
    for played, dealt in rounds:
        moves += (_for_money if dealt.record.is_graded else _by_the_stacks)(played.before, dealt)
    slips = [each.round for each in moves if each.is_a_slip]
    for_money = [dealt for _, dealt in rounds if dealt.record.is_graded]
    when = "Outside the deciding rounds" if len(for_money) < len(rounds) else ""
    if for_money == [dealt for _, dealt in rounds[:-1]]:
        when = "Before your last round"
    return Verdict(
        moves=len(moves),
        slips=len(slips),
        hints=sum(len(dealt.record.hinted) for _, dealt in rounds),
        poor_bets=tuple(_number(played.before) for played, _ in rounds if _is_a_poor_bet(played)),
        gain=gain_over_the_dealer(for_money) if for_money else None,
        gained_when=when,
        near_misses=sum(each.is_a_near_miss for each in moves),
        last_slip=max(slips, default=0),
        missed_chance=max((each.round for each in moves if each.is_a_missed_chance), default=0),
    )


def _number(before: Tournament) -> int:
    """A play-off has the number of the round that it settles."""
    return before.rounds + (0 if before.play_off else 1)


def _for_money(before: Tournament, dealt: DealtRound) -> Iterator[_Judged]:
    for each in grade(dealt):
        is_hinted = each.number in dealt.record.hinted
        is_small = each.best_value - each.value < QUIET_BELOW * dealt.record.bet
        is_near = each.mistake and is_small and not is_hinted
        yield _Judged(_number(before), each.mistake or is_hinted, is_a_near_miss=is_near)


def _by_the_stacks(before: Tournament, dealt: DealtRound) -> Iterator[_Judged]:
    """In a deciding round the chart's move is no slip, and nor is one with a better chance."""
    steps = dealt.record.steps(dealt.shoe) if dealt.shoe else ()
    for (state, _), move in zip(steps, dealt.record.moves, strict=False):
        view = View.of(state).without_secrets()
        if is_a_choice(Position.of(view)):
            odds = questions.move_odds(view, before.must_win)
            is_excused = move is odds.chart_move or odds.chance(move) > odds.chance(odds.chart_move)
            is_worse = odds.is_mistake(move)
            yield _Judged(
                _number(before),
                is_worse and not is_excused,
                is_a_missed_chance=is_worse and is_excused,
            )


def _is_a_poor_bet(played: Played) -> bool:
    at = played.players_turn
    if at is None:
        return False
    turn, bet = played.before.turn(played.bets[:at]), played.bets[at]
    if turn.rounds_left:
        return is_reckless(turn, bet.amount)
    odds = questions.bet_odds(turn, bet.is_secret, bet.amount)
    made = odds.option(bet.amount)
    return made is not None and odds.best.chance - made.chance > _CLEARLY_WORSE
