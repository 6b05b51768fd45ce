"""The rules of a tournament: the button, who is out, play-offs and the final order."""

from collections.abc import Sequence
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from game.model import limits
from game.model.money import Cents
from game.model.round import Round
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.spots import Seat, Spot, Spots, alone, seats_of
from game.model.view import View
from game.play.rivals.turn import BettingTurn, Bettor


class Format(NamedTuple):
    rounds: int
    eliminations: tuple[int, ...] = ()  # the rounds after which the lowest stack is out
    head_start: Cents = 0  # of each rival


class Bet(NamedTuple):
    amount: Cents
    is_secret: bool = False

    @property
    def shown(self) -> Cents | None:
        """The amount, unless it is secret."""
        return None if self.is_secret else self.amount


class Decides(Enum):
    """What a round decides."""

    NOTHING = auto()
    LOSER = auto()
    WINNER = auto()


class Standing(NamedTuple):
    rank: int  # equal seats share one
    seat: Seat
    chips: Cents
    is_out: bool
    out_in: int | None = None  # the round, if that was before the last


class Entrant(NamedTuple):
    bettor: Bettor
    out_after: int | None = None  # so many deals
    out_in: int | None = None  # and the round, if that was before the last


def bet_refusal(rules: Rules, chips: Cents, amount: Cents) -> str | None:
    """Say why a seat with these chips cannot bet so much, if it cannot."""
    return limits.bet_refusal(Round(rules, Shoe(()), chips), alone(amount))


class Tournament(NamedTuple):
    """A tournament between two rounds. `after` gives the next state."""

    rules: Rules
    format: Format
    entrants: tuple[Entrant, ...]  # from the next button on
    rounds: int = 0  # that have been played, not counting play-offs
    deals: int = 0  # counting them
    play_off: tuple[Seat, ...] = ()  # who are tied, and alone play the next round

    @classmethod
    def begin(cls, rules: Rules, format: Format, seats: Sequence[Seat]) -> "Tournament":
        """The `seats` are in the order of play, from the first button."""
        bettors = (
            Bettor(
                seat,
                rules.bankroll + (0 if seat.is_a_persons else format.head_start),
                has_secret=True,
            )
            for seat in seats
        )
        return cls(rules, format, tuple(map(Entrant, bettors)))

    @property
    def still_in(self) -> tuple[Bettor, ...]:
        return tuple(each.bettor for each in self.entrants if each.out_after is None)

    @property
    def playing(self) -> tuple[Bettor, ...]:
        """Who plays the next round, from the button on."""
        return tuple(each for each in self.still_in if each.seat in self.play_off) or self.still_in

    @property
    def is_over(self) -> bool:
        return len(self.still_in) < 2

    @property
    def next_decision(self) -> int:
        """The next round that decides something. Of the last two seats, neither is eliminated."""
        to_come = (number for number in self.format.eliminations if number > self.rounds)
        return next(to_come, self.format.rounds) if len(self.still_in) > 2 else self.format.rounds

    @property
    def must_win(self) -> bool:
        """Whether the next thing to be decided is the winner."""
        return (self.rounds if self.play_off else self.next_decision) == self.format.rounds

    @property
    def rounds_left(self) -> int:
        """How many rounds come after the next, up to the one that decides something."""
        return 0 if self.play_off else self.next_decision - self.rounds - 1

    @property
    def decides(self) -> Decides:
        """What the next round decides."""
        if self.rounds_left:
            return Decides.NOTHING
        return Decides.WINNER if self.must_win else Decides.LOSER

    def turn(self, bets: Sequence[Bet]) -> BettingTurn:
        """What the seat that bets after these knows."""
        turn = BettingTurn(self.rules, self.playing, 0, self.rounds_left, self.must_win)
        for bet in bets:
            turn = turn.after(bet.shown)
        return turn

    def bet_refusal(self, bets: Sequence[Bet], bet: Bet) -> str | None:
        """Say why the seat that bets after these cannot make this bet, if it cannot."""
        me = self.turn(bets).me
        if bet.is_secret and not me.has_secret:
            return "You have used your secret bet"
        return bet_refusal(self.rules, me.chips, bet.amount)

    def spots(self, bets: Sequence[Bet]) -> Spots:
        """The next round's spots, once every seat has bet."""
        return tuple(
            Spot(
                each.seat,
                bet.amount,
                chips=0 if each.seat.is_players else each.chips,
                doubles_for_less=True,
                is_secret=bet.is_secret,
            )
            for each, bet in zip(self.playing, bets, strict=True)
        )

    def can_follow(self, spots: Spots) -> bool:
        """Whether a round at these spots can be this tournament's next."""
        return set(seats_of(spots)) <= {each.seat for each in self.still_in}

    def with_the_players_chips(self, chips: Cents) -> "Tournament":
        """Make good a round that was lost from the record."""

        def mended(entrant: Entrant) -> Entrant:
            out_after = entrant.out_after or (
                self.deals + 1 if chips < self.rules.min_bet else None
            )
            return Entrant(entrant.bettor._replace(chips=chips), out_after, entrant.out_in)

        entrants = (mended(e) if e.bettor.seat.is_players else e for e in self.entrants)
        is_broke = chips < self.rules.min_bet
        tied = tuple(seat for seat in self.play_off if not (seat.is_players and is_broke))
        return self._replace(entrants=tuple(entrants), play_off=tied if len(tied) > 1 else ())

    def after(self, settled: Round | View) -> "Tournament":
        """The tournament once the next round has ended like this."""
        spots = {spot.seat: spot for spot in settled.spots}

        def paid(entrant: Entrant) -> Entrant:
            before, spot = entrant.bettor, spots.get(entrant.bettor.seat)
            if spot is None:
                return entrant
            chips = settled.bankroll if spot.seat.is_players else spot.chips
            has_secret = before.has_secret and not spot.is_secret
            return Entrant(Bettor(spot.seat, chips, spot.bet, chips - before.chips, has_secret))

        entrants = tuple(map(paid, self.entrants))
        button = [each.bettor.seat for each in entrants].index(self.playing[0].seat) + 1
        rounds = self.rounds if self.play_off else self.rounds + 1
        played = Tournament(
            self.rules, self.format, entrants[button:] + entrants[:button], rounds, self.deals + 1
        )
        return played._decided(self.decides, [b for b in played.still_in if b.seat in spots])

    def _decided(self, decides: Decides, bettors: list[Bettor]) -> "Tournament":
        """Put out who is out. Seats that cannot afford a play-off share their place."""
        stacks, tied = [each.chips for each in bettors], list[Seat]()
        out = [each.seat for each in bettors if each.chips < self.rules.min_bet]
        if decides is Decides.WINNER:
            tied = [each.seat for each in bettors if each.chips == max(stacks)]
            out += [each.seat for each in bettors if each.seat not in tied]
        elif decides is Decides.LOSER and not out:
            tied = [each.seat for each in bettors if each.chips == min(stacks)]
            out = tied if len(tied) == 1 else []
        early = None if decides is Decides.WINNER else self.rounds
        entrants = tuple(
            each._replace(out_after=self.deals, out_in=early) if each.bettor.seat in out else each
            for each in self.entrants
        )
        play_off = tuple(seat for seat in tied if seat not in out)
        return self._replace(entrants=entrants, play_off=play_off if len(play_off) > 1 else ())

    @property
    def standings(self) -> list[Standing]:
        """Who has lasted longest first, and then by chips. Among equals the player comes first."""

        def merit(entrant: Entrant) -> tuple[float, Cents]:
            return entrant.out_after or inf, entrant.bettor.chips

        standings = (
            Standing(
                1 + sum(merit(other) > merit(each) for other in self.entrants),
                each.bettor.seat,
                each.bettor.chips,
                each.out_after is not None,
                each.out_in,
            )
            for each in self.entrants
        )
        return sorted(standings, key=lambda s: (s.rank, not s.seat.is_players, s.seat))

    def standing_of(self, seat: Seat) -> Standing:
        return next(each for each in self.standings if each.seat == seat)

    @property
    def in_danger(self) -> list[Seat]:
        """Who would be out if the next elimination were now, unless all are level."""
        least = min((each.chips for each in self.playing), default=0)
        lowest = [each.seat for each in self.playing if each.chips == least]
        is_level = len(lowest) == len(self.playing) and not self.play_off
        return [] if self.is_over or self.must_win or is_level else lowest
