"""Everything there is to know about one decision."""

import numpy as np

from game.model import InvalidInput, Move
from game.model.cards import ACE
from game.model.rules import INSURANCE_PAYS
from game.odds import dealer
from game.odds.bonuses import average_pays, average_pays_after_a_split
from game.odds.draws import Floats, counts_of
from game.odds.position import Position
from game.odds.results import Analysis, Chances
from game.odds.shortage import could_run_out, enough_cards
from game.odds.solution import Holding, Solution, live_chance
from game.odds.splits import split_value
from game.odds.ups import values_shown


def insurance_value(ten_chance: Floats) -> Floats:
    """Value insurance for each unit of the bet, of which its stake is half."""
    return (ten_chance * (INSURANCE_PAYS + 1) - 1) / 2


def analyse(position: Position) -> Analysis:
    """Value each move. Raises InvalidInput if the peek must have found a natural."""
    if position.playing_on:
        return _surrender_question(position)
    rules, hand, up = position.rules, position.hand, position.up
    splitting = Move.SPLIT in position.moves
    short = could_run_out(position.unseen, [sum(hand)], up)
    unseen = enough_cards(rules, position.unseen, (*hand, *values_shown(up)), short=short)
    known = np.array([position.unseen if any(position.unseen) else unseen])
    insurance = float(insurance_value(known[:, -1] / known.sum())[0])
    if position.is_about_insurance:
        values = {Move.DECLINE: 0.0, Move.INSURE: insurance}
        none = Chances(0, 0)
        return Analysis({m: values[m] for m in position.moves}, False, 0, {}, none, none, insurance)
    if position.has_peeked and not live_chance(rules, up, known)[0]:
        raise InvalidInput("every unseen card gives the dealer a natural: there is no move to make")

    shoe = unseen + counts_of(hand)
    holding = Holding.of(
        rules,
        token=position.has_token,
        split=position.hands > 1,
        pays=average_pays(rules, position.suits),
    )
    solution = Solution(rules, up, shoe, hand[:1] if splitting else hand).for_a(holding)
    row = solution.row_of(hand)
    assert row is not None
    values = solution.values_at(row, position.moves)
    if position.is_doubled:
        values = solution.values_once_doubled(row)
    if splitting:
        pays = average_pays_after_a_split(rules, position.suits)
        values[Move.SPLIT] = split_value(
            solution, hand[0], rules, position.hands, position.waiting, pays=pays
        )
    live = float(solution.live[row])
    bust, endings, standing, one_card = _chances(solution, row, has_peeked=position.has_peeked)
    second_bet = one_card
    if position.has_peeked:
        values = {move: values[move] / live for move in position.moves}
    else:  # a natural that is still to come takes the opening bet, which the first hand holds
        natural = 1 - live
        second_bet = Chances(one_card.win / (live or 1), (one_card.lose - natural) / (live or 1))
        if position.waiting == position.hands - 1:
            values = {move: value - natural for move, value in values.items()}
        else:
            standing, one_card = (c._replace(lose=c.lose - natural) for c in (standing, one_card))
        values = {move: values[move] for move in position.moves}
    if Move.DOUBLE in values and position.double_share < 1:
        first_bet = one_card.win - one_card.lose
        values[Move.DOUBLE] = first_bet + position.double_share * (values[Move.DOUBLE] - first_bet)
    most_hands = position.waiting + 1 + rules.max_hands - position.hands
    hard_totals = [hand[0]] * most_hands if splitting else [sum(hand)]
    return Analysis(
        values,
        could_run_out(position.unseen, hard_totals, up),
        bust,
        endings,
        standing,
        one_card,
        insurance if rules.insurance and up == ACE else None,
        second_bet,
    )


def _surrender_question(position: Position) -> Analysis:
    """Playing on is worth the best of the later moves, with insurance if that pays."""
    analysis = analyse(position._replace(moves=position.hand_moves, playing_on=()))
    values = dict(analysis.values)
    surrender = values.pop(Move.SURRENDER)
    insurance = max(analysis.insurance or 0, 0) if Move.INSURE in position.playing_on else 0
    playing_on = max(values.values()) + insurance
    return analysis._replace(values={Move.SURRENDER: surrender, Move.DECLINE: playing_on})


def _chances(
    solution: Solution, row: int, *, has_peeked: bool
) -> tuple[float, dict[str, float], Chances, Chances]:
    """The chances of a bust, of each dealer ending, and of each result now and after a hit."""
    rules, up = solution.rules, solution.up
    live = solution.live if has_peeked else np.ones(len(solution.live))
    safe = solution.after[row] < len(solution.numbers)
    following, draw = solution.after[row, safe], solution.draw[row, safe] / live[row]

    left = solution.left[[row]]
    names = ["charlie" if each == dealer.CHARLIE else str(each) for each in dealer.scores(rules)]
    scores = dealer.score_chances(rules, up, left)[0] / live[row]
    endings = dict(zip(names, scores.tolist(), strict=True))
    endings["natural"] = 0.0 if has_peeked else float(1 - dealer.no_natural(up, left)[0])
    endings["bust"] = max(1 - sum(endings.values()), 0.0)
    win, push = solution.win[row] / live[row], solution.push[row] / live[row]
    next_win, next_push = draw @ solution.win[following], draw @ solution.push[following]
    can_bust = solution.draw[row, ~safe].any()
    return (
        max(1 - float(draw @ live[following]), 0.0) if can_bust else 0.0,
        endings,
        Chances(float(win), float(1 - win - push)),
        Chances(float(next_win), float(1 - next_win - next_push)),
    )
