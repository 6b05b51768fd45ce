"""A round of bets on the felt: the rivals push their chips in, and each person uses the bar."""

from collections.abc import Callable, Iterator
from functools import partial

from game.features.tournaments import news
from game.features.tournaments.bet_choice import BetChoice
from game.features.tournaments.coaching import StackCoach
from game.features.tournaments.counsel import Counsel
from game.features.tournaments.round_of_bets import RoundOfBets
from game.features.tournaments.screens import felt
from game.features.tournaments.screens.bet_bar import bet_bar
from game.features.tournaments.tournament import Bet, Tournament
from game.model import InvalidInput
from game.model.money import DOLLAR, short_dollars
from game.model.spots import Circle, Seat
from game.play.bet_slip import TYPING_KEYS
from game.play.chips import chips_for
from game.play.mode import Aid
from game.play.rivals.turn import step_above, step_below
from game.play.rooms import Room
from game.text.seats import name_or_you, owner_name
from game.window.screens.add_on import TableAtHand
from game.window.sound import Sound
from game.window.table import seat_layout
from game.window.table.bet_bar import CLEAR, DOUBLE, MOST, UNDO
from game.window.table.card_moves import SWEEP
from game.window.table.director import BEAT
from game.window.ui.elements import Element, Group
from game.window.ui.groups import stack
from game.window.ui.motion import Glide, Script

# Seconds, at normal speed.
_PUSH = 0.38
_ANNOUNCEMENT = 0.9
_LEAP = 25 * DOLLAR


class BettingTable:
    """It shows the bets one after another, however soon they were made."""

    def __init__(
        self,
        view: TableAtHand,
        betting: RoundOfBets,
        room: Room,
        coach: StackCoach,
        aid: Callable[[], Aid],
    ) -> None:
        self.betting = betting
        self.choice: BetChoice | None = None  # while it is a person's turn
        self._shell, self._director, self._scene = view.shell, view.director, view.director.scene
        self._room, self._coach, self._aid = room, coach, aid
        self._shown = 0
        self._heading = Glide(view.director.motion)
        coach.forget()
        self._director.perform(self._open())

    @property
    def _now(self) -> Tournament:
        return self.betting.tournament

    @property
    def is_ready(self) -> bool:
        """Whether every bet is in and has been shown."""
        return (
            self.betting.is_complete
            and self._shown == len(self.betting.bets)
            and not self._director.busy
        )

    @property
    def is_refused(self) -> bool:
        """Whether an amount is typed that cannot be bet. The coach makes way for the reason."""
        return bool(self.choice and self.choice.amount and self.choice.refusal)

    def _open(self) -> Script:
        self._director.seat(())
        self._scene.is_betting, self._scene.waiting = True, {}
        self._director.is_tense = not self._now.rounds_left
        yield SWEEP
        self._heading.to(1, BEAT)
        self._shell.say(f"{news.round_name(self._now)}. {news.what_is_at_stake(self._now)}")
        if self._director.is_tense:
            self._shell.play(Sound.FANFARE)
            yield _ANNOUNCEMENT
        yield from self._push_in()

    def _push_in(self) -> Script:
        while self._shown < len(self.betting.bets):
            seat, bet = self._now.playing[self._shown].seat, self.betting.bets[self._shown]
            circle, (x, y) = Circle(seat.place), seat_layout.SEATS[seat.place]
            if bet.is_secret or self._scene.waiting.get(circle):
                self._shell.play(Sound.SLIDE if bet.is_secret else Sound.CHIPS)
            else:
                self._director.chips.toss(bet.amount, (x, y - 90), circle)
            self._scene.waiting[circle] = () if bet.is_secret else chips_for(bet.amount)
            self._shown += 1
            self._shell.announce(f"{name_or_you(seat)}: {self._tag(seat, bet)}")
            yield _PUSH
        self._take_turn()

    def _take_turn(self) -> None:
        if self.betting.awaits_a_person:
            self.choice = BetChoice(self.betting)

    def follow(self) -> bool:
        """Show what has been bet since. True if there is any."""
        if self.choice:
            self._show_chips(self.choice)
        is_due = self._shown < len(self.betting.bets) and not self._director.busy
        if is_due:
            self._director.perform(self._push_in())
        return is_due

    def _show_chips(self, choice: BetChoice) -> None:
        circle = Circle(choice.turn.me.seat.place)
        self._scene.waiting.pop(circle, None)
        if choice.is_secret:
            self._scene.waiting[circle] = ()
        elif not choice.refusal:
            self._scene.waiting[circle] = chips_for(choice.amount)

    def _place(self) -> None:
        choice, self.choice = self.choice, None
        assert choice is not None
        self.betting.place(choice.bet)
        self._coach.note_bet(choice.turn, choice.bet, is_allowed=not self._aid().is_silent)
        self.follow()

    def press(self, key: str) -> str | None:
        """Act on a key that edits the bet. Returns None for any other, or else any refusal."""
        choice = self.choice
        if choice is None:
            return None
        edits: dict[str, Callable[[], None]] = {
            UNDO: choice.undo,
            CLEAR: choice.clear,
            DOUBLE: lambda: choice.choose(2 * choice.amount),
            MOST: lambda: choice.choose(choice.turn.me.chips),
            "Right": lambda: choice.choose(step_above(choice.amount)),
            "Left": lambda: choice.choose(step_below(choice.amount)),
            "PageUp": partial(choice.nudge, _LEAP),
            "PageDown": partial(choice.nudge, -_LEAP),
            **{each: partial(choice.type, each) for each in TYPING_KEYS},
        }
        if key not in edits:
            return None
        try:
            edits[key]()
        except InvalidInput as error:
            return str(error)
        return ""

    def counsel(self) -> Counsel | None:
        """What the coach says of the bet that is due. Among friends, a secret one gets no word."""
        choice = self.choice
        if choice is None or choice.is_hidden or self._aid().is_silent:
            return None
        return self._coach.before_the_bet(choice.turn, is_secret=choice.is_secret)

    def _tag(self, seat: Seat, bet: Bet) -> str:
        if not bet.is_secret:
            return f"Bet {short_dollars(bet.amount)}"
        is_alone = seat.is_players and not seat.name
        return f"Secret bet {short_dollars(bet.amount)}" if is_alone else "Secret bet"

    def describe(self) -> Group:
        now, choice = self._now, self.choice
        shown = zip(now.playing, self.betting.bets[: self._shown], strict=False)
        tags = {bettor.seat: self._tag(bettor.seat, bet) for bettor, bet in shown}
        turn = choice.turn.me.seat if choice else None
        parts: list[Element] = [felt.round_heading(now, self._heading.value)]
        if choice and turn:
            tags[turn] = f"{'Secret' if choice.is_secret else 'Your'} bet {choice.text}".strip()
            parts.append(bet_bar(choice, self.counsel(), self._place))
            if turn.name:
                parts.append(felt.whose_turn(turn, f"{turn.name}, your bet"))
        if self._heading.target:  # the last cards have gone
            parts += felt.seats(now, tags, turn, self._scene, self._room)
        return stack(*parts)

    def hint(self) -> str:
        """What the bet would lead to, or why it cannot be made."""
        choice = self.choice
        if choice is None or choice.is_hidden:
            return ""
        if choice.refusal:
            return f"{choice.refusal}."
        chips, amount = choice.turn.me.chips, choice.amount
        won, lost = short_dollars(chips + amount), short_dollars(chips - amount)
        words = f"Win and you have {won}. Lose and you have {lost}."
        turn = choice.turn
        if choice.is_secret:
            return f"Nobody else will see this bet until the round is over. {words}"
        if not self._now.deals:
            return f"Type a bet, or click the bar. {words}"
        if turn.rounds_left or turn.must_win:
            return words
        name, theirs = owner_name(turn.one_to_beat.seat), short_dollars(turn.one_to_beat.chips)
        return f"The one to beat is {name}, with {theirs}. {words}"

    def in_words(self) -> Iterator[str]:
        shown = zip(self._now.playing, self.betting.bets[: self._shown], strict=False)
        yield from (f"{name_or_you(each.seat)}: {self._tag(each.seat, bet)}" for each, bet in shown)
        if self.choice:
            name = self.choice.turn.me.seat.name
            yield f"{name}, your bet" if name else "Your bet"
            yield (
                "Type an amount, then press Enter"
                if self.choice.refusal
                else f"Enter bets {self.choice.text}"
            )
