"""Finds the player's bet that mattered most in a tournament, and says why it did."""

from collections.abc import Sequence
from typing import NamedTuple

from game.analysis.analyst import Analyst, NoAnswer
from game.features.tournaments import questions
from game.features.tournaments.chances import BetOdds, BetOption
from game.features.tournaments.counsel import goal, percent
from game.features.tournaments.records import Played
from game.features.tournaments.tournament import Tournament
from game.model.money import Cents, short_dollars
from game.text.results import how_it_went

_AS_GOOD_AS_SETTLED = 0.95
_MATTERS_FROM = 0.05  # between the chances of the best bet and the worst


class KeyBet(NamedTuple):
    played: Played
    at: int  # the player's place in the order of betting
    story: str


def key_bet(rounds: Sequence[Played], analyst: Analyst) -> KeyBet | NoAnswer | None:
    """The costliest mistake in a deciding round, or else the last such bet with the outcome in
    doubt, or else the biggest swing.
    """
    own = [KeyBet(each, each.players_turn, "") for each in rounds if each.players_turn is not None]
    deciding = [(key, _odds(key, analyst)) for key in own if not key.played.before.rounds_left]
    if any(odds is NoAnswer.PENDING for _, odds in deciding):
        return NoAnswer.PENDING
    judged = [(key, odds) for key, odds in deciding if odds and _spread(odds) >= _MATTERS_FROM]
    mistakes = [(key, odds) for key, odds in judged if odds.is_mistake(_made(key, odds))]
    if mistakes:
        key, odds = max(mistakes, key=lambda pair: pair[1].best.chance - _made(*pair).chance)
        return key._replace(story=_about_a_mistake(key, odds))
    close = [(key, odds) for key, odds in judged if odds.best.chance < _AS_GOOD_AS_SETTLED]
    if close:
        key, odds = close[-1]
        return key._replace(story=_about_a_good_bet(key, odds))
    return _biggest_swing(own, rounds[-1].after) if own else None


def _biggest_swing(own: list[KeyBet], end: Tournament) -> KeyBet:
    """A winner's best round, or anyone else's worst."""
    standing = next(each for each in end.standings if each.seat.is_players)
    key = (max if standing.rank == 1 else min)(own, key=_net)
    story = f"{_opening(key)} and {how_it_went(_net(key))}."
    if standing.chips < end.rules.min_bet:
        story += f" The chips ran out in round {standing.out_in or end.rounds}."
    elif _net(key):
        story += " No round gained more." if standing.rank == 1 else " No round cost more."
    return key._replace(story=story)


def _odds(key: KeyBet, analyst: Analyst) -> BetOdds | NoAnswer:
    bets, at = key.played.bets, key.at
    turn = key.played.before.turn(bets[:at])
    return analyst.ask(questions.bet_odds, turn, bets[at].is_secret, bets[at].amount, urgent=True)


def _spread(odds: BetOdds) -> float:
    return odds.best.chance - min(option.chance for option in odds.options)


def _made(key: KeyBet, odds: BetOdds) -> BetOption:
    option = odds.option(key.played.bets[key.at].amount)
    assert option is not None
    return option


def _net(key: KeyBet) -> Cents:
    before = key.played.before.playing[key.at]
    return key.played.after.standing_of(before.seat).chips - before.chips


def _opening(key: KeyBet) -> str:
    before, bet = key.played.before, key.played.bets[key.at]
    when = "the play-off" if before.play_off else f"round {before.rounds + 1}"
    who = before.playing[key.at].seat.name or "you"
    return f"In {when} {who} bet {short_dollars(bet.amount)}"


def _about_a_mistake(key: KeyBet, odds: BetOdds) -> str:
    made, best = _made(key, odds), odds.best
    return (
        f"{_opening(key)}, with a chance {goal(odds.turn.must_win)} of {percent(made.chance)}. "
        f"A bet of {short_dollars(best.amount)} would have given {percent(best.chance)}."
    )


def _about_a_good_bet(key: KeyBet, odds: BetOdds) -> str:
    made = _made(key, odds)
    return (
        f"{_opening(key)}, with a chance {goal(odds.turn.must_win)} of "
        f"{percent(made.chance)}. No bet was clearly better."
    )
