"""The chance that each move brings a seat through the round."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

import numpy as np

from game.features.tournaments.chances import MoveOdds, standard_error
from game.features.tournaments.odds.deals import Deals, Ints, Means, SeatPlay, Target
from game.model import Move
from game.model.hands import Hand, Total
from game.model.legality import insurance_stake
from game.model.money import Cents
from game.model.outcomes import insurance_net
from game.model.phase import Phase
from game.model.rules import Rules
from game.model.spots import Spot
from game.model.view import View
from game.odds.lookups import net_of
from game.odds.position import Counts, Position, cards_of, unseen_after
from game.odds.results import chart_move
from game.odds.ups import VALUES

DEALS = 12_000
_FEWEST_CARDS = 15  # with fewer unseen the discards will come back, so take a full shoe


def move_odds(view: View, must_win: bool) -> MoveOdds:
    """The `view` is without secrets. After a hit the hand goes on by the stacks."""
    position = Position.of(view)
    unseen = position.unseen if sum(position.unseen) >= _FEWEST_CARDS else unseen_after(view.rules)
    values = [value for value, count in zip(VALUES, unseen, strict=True) for _ in range(count)]
    deals = Deals(view.rules, values, len(view.spots), DEALS, [0], position.up)
    table = _Table(view, deals, unseen, must_win)
    by_the_chart = chart_move(position, deals.lookups.chart[position.up])
    chances = tuple((move, table.chance_of(move)) for move in view.moves)
    return MoveOdds(position, must_win, chances, by_the_chart, standard_error(DEALS))


def _with_its_money(view: View, spot: Spot) -> Spot:
    return spot._replace(chips=view.bankroll) if spot.seat.is_players else spot


class _Table:
    """The rest of the round for everyone else, and what the spot in play can do about it."""

    def __init__(self, view: View, deals: Deals, unseen: Counts, must_win: bool) -> None:
        self._view, self._rules, self._deals = view, view.rules, deals
        self._spot = _with_its_money(view, view.spot)
        self._draws = [(cards_of(v), n / sum(unseen)) for v, n in zip(VALUES, unseen, strict=True)]
        is_ruled_out = deals.has_natural & (view.rules.peeks and view.phase is Phase.PLAYING)
        self._weights = ~is_ruled_out / max(np.count_nonzero(~is_ruled_out), 1)
        others = [self._other_stack(at) for at in range(len(view.spots)) if at != view.at]
        self._target = Target.of(others, view.rules, must_win=must_win)

    def chance_of(self, move: Move) -> float:
        spot = self._spot
        if self._view.phase is Phase.PLAYING:
            return self._playing(spot, [move])
        if move is Move.SURRENDER:
            given_up = spot._replace(hands=(spot.hands[0]._replace(surrendered=True),))
            return self._target.chance(self._settled(given_up), self._weights)
        if move is Move.INSURE:
            stake = insurance_stake(spot.bet)
            spot = spot._replace(chips=spot.chips - stake, insurance=stake)
        spot = spot._replace(played_on=spot.played_on or self._view.phase is Phase.SURRENDER)
        later = self._view._replace(phase=Phase.PLAYING, spots=(spot,), at=0, bankroll=spot.chips)
        return self._playing(spot, [Move.STAND] if spot.hands[0].natural else later.moves)

    def _returned(self, spot: Spot, index: int, hand: Hand) -> tuple[Cents, ...]:
        """What a finished hand brings back against each of the dealer's endings."""
        endings = self._deals.lookups.endings
        return tuple(
            hand.stake + net_of(self._rules, hand, index, end, spot.bet) for end in endings
        )

    def _settled(self, spot: Spot) -> Ints:
        """A spot's stack if its hands stay as they are."""
        insured = [
            spot.insurance + insurance_net(spot.insurance, e) for e in self._deals.lookups.endings
        ]
        hands = [self._returned(spot, index, hand) for index, hand in enumerate(spot.hands)]
        stacks: Ints = spot.chips + np.sum([insured, *hands], axis=0)[self._deals.endings]
        return stacks

    def _other_stack(self, at: int) -> Ints:
        """A secret bet is the least, the most or half of that, by turns from deal to deal."""
        spot = _with_its_money(self._view, self._view.spots[at])
        if not spot.is_secret:
            return self._played_out(at, spot)
        stacks = [self._played_out(at, guess) for guess in _guesses(spot, self._rules)]
        chosen: Ints = np.choose(self._deals.rows // 3**at % 3, stacks)
        return chosen

    def _played_out(self, at: int, spot: Spot) -> Ints:
        hand, view = spot.hands[0], self._view
        has_played = view.phase is Phase.PLAYING and at < view.at
        if has_played or hand.natural or hand.surrendered:
            return self._settled(spot)
        play = SeatPlay(self._deals, at, Means.of(spot.bet, spot.chips))
        nets = play.from_the_deal(self._deals.rows, [card.value for card in hand.cards])
        return (
            self._settled(spot._replace(hands=())) + spot.bet + nets.in_cents(spot.bet, spot.chips)
        )

    def _after_a_split(self, spot: Spot, hands: int, waiting: int) -> Ints:
        """What the spot's last hands, which have one card each, bring back."""
        play = SeatPlay(self._deals, self._view.at, Means.of(spot.bet, spot.chips))
        value = self._spot.hands[0].cards[0].value
        nets = play.from_a_split(value, hands, waiting, is_later=waiting < hands)
        return waiting * spot.bet + nets.in_cents(spot.bet, spot.chips)

    def _playing(self, spot: Spot, moves: Iterable[Move]) -> float:
        """The chance after the best of these moves."""
        rules, turn, count = self._rules, self._view.turn, len(spot.hands)
        hand, waiting = spot.hands[turn], count - turn - 1
        so_far = self._settled(spot._replace(hands=spot.hands[:turn]))
        besides = so_far + self._after_a_split(spot, count, waiting)
        is_stopped, at_the_peek = self._deals.has_natural & rules.peeks, self._settled(spot)

        def chance(stacks: Ints) -> float:
            return self._target.chance(np.where(is_stopped, at_the_peek, stacks), self._weights)

        @cache
        def ending_with(returned: tuple[Cents, ...], paid: Cents) -> float:
            return chance(besides + np.array(returned)[self._deals.endings] - paid)

        def standing(last: Hand) -> float:
            return ending_with(self._returned(spot, turn, last), last.stake - hand.stake)

        known: dict[tuple[Total, int], float] = {}

        def at_its_best(now: Hand) -> float:
            key = now.total, len(now.cards) if rules.has_charlie else 0
            if key not in known:
                is_over = rules.hand_ends(len(now.cards), now.total)
                known[key] = (
                    standing(now) if is_over else max(standing(now), drawing(now, at_its_best))
                )
            return known[key]

        def drawing(now: Hand, then: Callable[[Hand], float]) -> float:
            return sum(p * then(now._replace(cards=now.cards + card)) for card, p in self._draws)

        def after(move: Move) -> float:
            if move is Move.HIT:
                return drawing(hand, at_its_best)
            if move is Move.DOUBLE:
                return drawing(
                    hand._replace(stake=hand.stake + min(hand.stake, spot.chips)), standing
                )
            if move is Move.SPLIT:
                poorer = spot._replace(chips=spot.chips - spot.bet)
                return chance(
                    so_far - spot.bet + self._after_a_split(poorer, count + 1, waiting + 2)
                )
            return standing(hand._replace(surrendered=move is Move.SURRENDER))

        return max(map(after, moves))


def _guesses(spot: Spot, rules: Rules) -> Iterator[Spot]:
    """A secret spot, which is shown at the minimum bet, with three bets that it could have made."""
    staked = sum(hand.stake for hand in spot.hands) + spot.insurance
    chips = spot.chips + staked
    most = min(chips * spot.bet // staked, rules.max_bet or chips)
    for bet in (spot.bet, most // 2, most):
        bet = max(bet, spot.bet)
        hands = tuple(hand._replace(stake=hand.stake // spot.bet * bet) for hand in spot.hands)
        insurance = insurance_stake(bet) if spot.insurance else 0
        left = max(chips - sum(hand.stake for hand in hands) - insurance, 0)
        yield spot._replace(bet=bet, chips=left, hands=hands, insurance=insurance)
