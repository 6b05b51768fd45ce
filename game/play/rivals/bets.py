"""The rivals' habits of betting in a tournament. An amount may be beyond the limits."""

from game.model.money import DOLLAR, Cents
from game.play.rivals.turn import BettingTurn, step_above, step_below

_HARES_FIRST_BET = 3  # times the minimum
_A_BIG_BET, _CATS_BIG_BET = 250 * DOLLAR, 300 * DOLLAR
_LEAD_FOR_EACH_RIVAL = 50 * DOLLAR  # the more there are, the further ahead a winner must be


def always_small(turn: BettingTurn) -> Cents:
    """Bet the minimum."""
    return turn.rules.min_bet


def as_the_leader(turn: BettingTurn) -> Cents:
    """Copy the leader's bet, or its last one if this one is not to be seen."""
    return turn.leader.bet or turn.leader.last_bet


def always_big(turn: BettingTurn) -> Cents:
    """Bet two fifths of the stack."""
    return step_above(2 * turn.me.chips // 5 - 1)


def chasing_losses(turn: BettingTurn) -> Cents:
    """Double the bet after a loss, keep it after a push, and start again after a win."""
    me = turn.me
    if me.last_net < 0:
        return 2 * me.last_bet
    return me.last_bet if me.last_bet and not me.last_net else _HARES_FIRST_BET * turn.rules.min_bet


def against_the_table(turn: BettingTurn) -> Cents:
    """From behind, bet small if the leader bets big, and otherwise big: at the end, the most."""
    me, leader = turn.me, turn.leader
    if me.chips > leader.chips or (leader.bet or leader.last_bet) > _A_BIG_BET:
        return turn.rules.min_bet
    return _CATS_BIG_BET if turn.rounds_left > 1 else turn.most_for(me)


def for_the_high(turn: BettingTurn) -> Cents:
    """Bet soundly until a round decides something, and then enough to be ahead if all win."""
    return soundly(turn) if turn.rounds_left else step_above(turn.high_above)


def for_the_low(turn: BettingTurn) -> Cents:
    """Bet soundly until a round decides something, and then keep back more than the others."""
    if turn.rounds_left:
        return soundly(turn)
    has_the_low = turn.low_below > turn.rules.min_bet
    return step_below(turn.low_below) if has_the_low else turn.most_for(turn.me)


def always_a_hundred(turn: BettingTurn) -> Cents:
    """Bet $100."""
    return 100 * DOLLAR


def letting_it_ride(turn: BettingTurn) -> Cents:
    """Double the bet after a win, and otherwise bet $50."""
    return 2 * turn.me.last_bet if turn.me.last_net > 0 else 50 * DOLLAR


def showing_off(turn: BettingTurn) -> Cents:
    """Bet big from in front, and soundly from behind."""
    return _A_BIG_BET if turn.me.chips > turn.leader.chips else soundly(turn)


def late_and_soundly(turn: BettingTurn) -> Cents:
    """Bet the minimum until a round decides something."""
    return turn.rules.min_bet if turn.rounds_left else soundly(turn)


def like_the_tide(turn: BettingTurn) -> Cents:
    """Bet big and small by turns, until a round decides something."""
    if not turn.rounds_left:
        return soundly(turn)
    return turn.rules.min_bet if turn.me.last_bet > turn.rules.min_bet else _A_BIG_BET


def soundly(turn: BettingTurn) -> Cents:
    """Bet as well as a rule of thumb can. `tools/tune_tournaments.py` is what tested it."""
    me, rival = turn.me, turn.one_to_beat
    lead, theirs = me.chips - rival.chips, rival.bet or rival.last_bet
    if not turn.rounds_left:
        has_the_low = turn.low_below > turn.rules.min_bet
        return step_below(turn.low_below) if has_the_low else step_above(turn.high_above)
    if not is_late(turn):
        return turn.rules.min_bet
    if lead > 0:
        return theirs if turn.must_win else turn.rules.min_bet
    # Behind a large bet it is enough to wait for that bet to lose.
    aim = _LEAD_FOR_EACH_RIVAL * len(turn.others)
    return step_above(theirs - lead + aim) if theirs < -lead else turn.rules.min_bet


def is_late(turn: BettingTurn) -> bool:
    """Whether it is time to catch up, or to guard a lead. More rivals make that sooner."""
    return turn.rounds_left <= (max(2 * len(turn.others) - 2, 1) if turn.must_win else 1)
