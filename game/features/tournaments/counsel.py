"""What the tournament's coach says."""

from collections.abc import Sequence
from typing import NamedTuple

from game.features.coach.figures_text import move_as_activity
from game.features.coach.remarks import move_word
from game.features.tournaments.chances import Aim, BetOdds, BetOption, MoveOdds, aim_of
from game.features.tournaments.habits import has_a_habit
from game.model import Move
from game.model.money import DOLLAR, Cents, short_dollars
from game.play.rivals.bets import is_late, soundly
from game.play.rivals.turn import BettingTurn
from game.text.seats import owner_name

_AGAINST_THE_CHART = {
    Move.DOUBLE: "You need more on the table than the chart would put",
    Move.SPLIT: "You need more on the table than the chart would put",
    Move.SURRENDER: "The half that you keep matters more than the chart",
}
_LEEWAY = 200 * DOLLAR


class Counsel(NamedTuple):
    """A short line, and the figures that it opens to."""

    lead: str
    reason: str
    odds: BetOdds | MoveOdds | None = None
    bet: Cents | None = None  # that it advises
    move: Move | None = None  # that it advises


def percent(chance: float) -> str:
    """A simulated chance, which is never called certain or impossible."""
    if chance < 0.005:
        return "under 1%"
    return "over 99%" if chance >= 0.995 else f"{chance:.0%}"


def goal(must_win: bool) -> str:
    """What a chance is of."""
    return "to win" if must_win else "to go through"


def reason_for(turn: BettingTurn, aim: Aim) -> str:
    """What a bet with this aim does, as the end of a sentence."""
    is_a_duel = len(turn.bettors) == 2
    everyone = "you both" if is_a_duel else "all"
    safe = "you finish ahead" if turn.must_win or is_a_duel else "you are not last"
    if aim is Aim.LOW and turn.must_win and turn.me.chips > turn.leader.chips:
        safe = "you stay ahead"
    conditions = {
        Aim.BOTH: f"{everyone} win or {'both' if is_a_duel else 'all'} lose",
        Aim.LOW: f"{everyone} lose",
        Aim.HIGH: f"{everyone} win",
        Aim.SWING: f"you win while the {'other loses' if is_a_duel else 'others lose'}",
    }
    if aim not in conditions:
        return "even a plain win may not be enough"
    later = [each.seat for each in turn.bettors[turn.at + 1 :] if has_a_habit(each.seat)]
    if later:
        who = f"{owner_name(later[0])} bets" if len(later) == 1 else "the others bet"
        return f"if {who} as usual and {conditions[aim]}, {safe}"
    return f"if {conditions[aim]}, {safe}"


def by_rule_of_thumb(turn: BettingTurn) -> Counsel:
    """Advise on a round that decides nothing, for which there are no figures."""
    bet, rival = turn.within_limits(soundly(turn)), turn.one_to_beat
    name = owner_name(rival.seat)
    if bet == turn.rules.min_bet:
        why = (
            "there is no need to risk more yet"
            if is_late(turn)
            else "for now, a small bet risks least"
        )
    elif turn.me.chips > rival.chips:
        why = f"a bet like {name}’s keeps your stacks moving together"
    else:
        why = f"it is time to catch up with {name}"
    return Counsel(f"Bet {short_dollars(bet)}:", f"{why}.", bet=bet)


def is_reckless(turn: BettingTurn, amount: Cents) -> bool:
    """Whether a bet in a round that decides nothing is far above the rule of thumb's."""
    return amount > 2 * turn.within_limits(soundly(turn)) + _LEEWAY


def about_an_early_bet(turn: BettingTurn, amount: Cents) -> Counsel | None:
    if not is_reckless(turn, amount):
        return None
    enough = short_dollars(turn.within_limits(soundly(turn)))
    return Counsel(f"{short_dollars(amount)} was a lot to risk:", f"{enough} was enough for now.")


def before_the_bet(odds: BetOdds) -> Counsel:
    best, turn = odds.best, odds.turn
    reason = (
        f"{reason_for(turn, aim_of(best))}. Chance {goal(turn.must_win)}: {percent(best.chance)}."
    )
    return Counsel(f"Bet {short_dollars(best.amount)}:", reason, odds, bet=best.amount)


def _against(better: float, to_win: str, worse: float, what: str) -> str:
    return f"{percent(better)} {to_win}, against {percent(worse)} for {what}."


def after_the_bet(odds: BetOdds, amount: Cents, *, praises: bool) -> Counsel | None:
    """Say nothing of a bet that is within the error of the best, unless the choice mattered."""
    made, best, turn = odds.option(amount), odds.best, odds.turn
    assert made is not None
    name, to_win = turn.me.seat.name, goal(turn.must_win)
    whose = f"{name}: " if name else ""
    if odds.is_mistake(made):
        lead = f"{whose}{short_dollars(best.amount)} was a better bet:"
        return Counsel(
            lead, _against(best.chance, to_win, made.chance, short_dollars(amount)), odds
        )
    if praises and any(map(odds.is_mistake, odds.options)):
        reason = f"{reason_for(turn, aim_of(made))}. Chance {to_win}: {percent(made.chance)}."
        return Counsel(f"{whose}{short_dollars(amount)} was a good bet:", reason, odds)
    return None


def move_name(odds: MoveOdds, move: Move) -> str:
    if odds.position.is_about_insurance:
        return "Insure" if move is Move.INSURE else "No insurance"
    return move_word(odds.position, move).capitalize()


def before_the_move(odds: MoveOdds) -> Counsel:
    best, chart = odds.best, odds.chart_move
    reason = f"Chance {goal(odds.must_win)}: {percent(odds.chance(best))}."
    if best is chart:
        reason += " The chart says the same."
    else:
        charted = move_as_activity(chart, odds.position)
        why = _AGAINST_THE_CHART.get(best, "The stacks matter more than the chart")
        figures = _against(odds.chance(best), goal(odds.must_win), odds.chance(chart), charted)
        reason = f"{why}: {figures}"
    return Counsel(f"{move_name(odds, best)}.", reason, odds, move=best)


def after_the_move(odds: MoveOdds, move: Move, *, praises: bool) -> Counsel | None:
    """Speak of a mistake, or of a move that rightly went against the chart."""
    position, to_win = odds.position, goal(odds.must_win)

    def against(better: Move, worse: Move) -> str:
        other = move_as_activity(worse, position)
        return _against(odds.chance(better), to_win, odds.chance(worse), other)

    if odds.is_mistake(move):
        better = move_as_activity(odds.best, position).capitalize()
        return Counsel(f"{better} gave a better chance:", against(odds.best, move), odds)
    if praises and odds.is_mistake(odds.chart_move):
        return Counsel("Well played, against the chart:", against(move, odds.chart_move), odds)
    return None


def assumptions(odds: BetOdds | MoveOdds) -> str:
    """What the figures take for granted about the others."""
    if isinstance(odds, MoveOdds):
        return (
            "Simulated from the cards not yet seen. It assumes that seats still to play follow "
            "the chart, and that a secret bet is as likely to be small, middling or large."
        )
    turn, words = odds.turn, "Simulated from a full shoe, with everyone playing by the chart."
    later = turn.bettors[turn.at + 1 :]
    if any(has_a_habit(each.seat) for each in later):
        words += " Rivals still to bet are taken to follow their habits."
    is_unknown = (each.bet is None for each in turn.bettors[: turn.at])
    if any(is_unknown) or not all(has_a_habit(each.seat) for each in later):
        words += " A bet that cannot be foreseen is as likely to be small, middling or large."
    return words


def range_in_words(options: Sequence[BetOption]) -> tuple[str, str]:
    """A run of bets, and its chance."""
    amounts = dict.fromkeys(short_dollars(option.amount) for option in (options[0], options[-1]))
    least, most = min(o.chance for o in options), max(o.chance for o in options)
    return " to ".join(amounts), " to ".join(dict.fromkeys(map(percent, (least, most))))
