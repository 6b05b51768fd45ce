"""The bar on which a person chooses a bet: a slider, the coach's marks, and the secret bet."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.features.tournaments.bet_choice import BetChoice
from game.features.tournaments.chances import BetOdds
from game.features.tournaments.counsel import Counsel
from game.model.money import DOLLAR, Cents, short_dollars
from game.play.rivals.turn import STEP
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import Control, Frame, Group, Look, Text
from game.window.ui.geometry import STAGE, Box
from game.window.ui.graph import ticks
from game.window.ui.groups import at, row

SECRET_KEY, SHOW_KEY, BEST_KEY, LOW_KEY, HIGH_KEY = "K", "V", "B", "L", "G"

_PANEL = Box(14, 728, STAGE.width - 28, 71)
_TRACK = Box(300, 765, 660, 8)
_MARK = 176  # its width
_FRAME = Frame((40, 36, 42), theme.PLATE_EDGE, radius=14, line=1.2, foot=theme.PLATE)
_MINT = (143, 227, 200)
_LOW = theme.Finish((34, 84, 72), (22, 54, 48), _MINT, theme.TEXT)
_HIGH = theme.Finish((104, 78, 26), (66, 48, 14), theme.GOLD, theme.TEXT)


class _Mark(NamedTuple):
    amount: Cents
    name: str
    words: str
    key: str
    finish: theme.Finish
    tip: str


def bet_bar(choice: BetChoice, counsel: Counsel | None, place: Callable[[], None]) -> Group:
    odds = counsel.odds if counsel and isinstance(counsel.odds, BetOdds) else None
    low, high = (odds.low, odds.high) if odds and odds.differ_in_aim else (None, None)
    label = (
        "Bet in secret" if choice.is_hidden else f"Bet {choice.text}" if choice.amount else "Bet"
    )
    bet = Control("bet", label, place, "Enter", Look.PRIMARY, choice.refusal, is_costly=True)
    parts = (
        at(Box(24, 736, 192, 56), _secret(choice)),
        at(Box(236, 754, 40, 30), _nudge(choice, "less", "−", -DOLLAR, "Down")),
        _slider(choice, low, high),
        at(Box(984, 754, 40, 30), _nudge(choice, "more", "+", DOLLAR, "Up")),
        *_marks(choice, low, high, counsel.bet if counsel else None),
        at(Box(1036, 734, 222, 60), bet),
    )
    return at(_PANEL, *parts, frame=_FRAME)


def _secret(choice: BetChoice) -> Control:
    has_one = choice.turn.me.has_secret
    state = "On" if choice.is_secret else "1 left" if has_one else "Used"
    return Control(
        "bet.secret",
        "Secret bet",
        choice.toggle_secrecy,
        SECRET_KEY,
        refusal=None if has_one else "You have used your one secret bet",
        detail=state,
        tip="Once in a tournament, hide your bet, so that those who bet after you cannot answer it",
        chosen=choice.is_secret,
    )


def _nudge(choice: BetChoice, name: str, sign: str, step: Cents, key: str) -> Control:
    words = f"{short_dollars(abs(step))} {name}"
    nudge = partial(choice.nudge, step)
    return Control(f"bet.{name}", sign, nudge, key, tip=words, spoken=words, rapid=True)


def _x_of(choice: BetChoice, amount: Cents) -> float:
    least, most = choice.limits
    share = (amount - least) / (most - least) if most > least else 1
    return _TRACK.left + _TRACK.width * min(max(share, 0), 1)


def _slider(choice: BetChoice, low: Cents | None, high: Cents | None) -> Group:
    """A hidden bet has no slider, since the pointer would give it away."""
    box = Box(_TRACK.left - 16, 758, _TRACK.width + 32, 22)
    if choice.is_hidden:
        how = Text(
            "bet.how", "Type your bet. It is not shown.", theme.LABEL, align=CENTRE, live=True
        )
        show = Control("bet.show", "The others are looking away: show it", choice.show, SHOW_KEY)
        return at(Box(box.left, 742, box.width, 44), row(how, show._replace(width=390)))
    least, most = choice.limits

    def slide(x: float) -> None:
        choice.choose_about(least + round((most - least) * (x - _TRACK.left) / _TRACK.width))

    def draw(canvas: Canvas, _: Box) -> None:
        canvas.panel(_TRACK, (72, 66, 84), radius=4)
        if high:
            start = _x_of(choice, high) - 4
            canvas.panel(
                _TRACK._replace(left=start, width=_TRACK.right + 4 - start), theme.GOLD, radius=4
            )
        if low:
            width = _x_of(choice, low) + 8 - _TRACK.left
            band = _TRACK._replace(left=_TRACK.left - 4, width=width)
            is_shared = high and high <= low  # the two lie one above the other
            canvas.panel(band._replace(height=4) if is_shared else band, _MINT, radius=2)
        for amount in _scale(least, most):
            canvas.text(
                short_dollars(amount), (_x_of(choice, amount), 789), theme.KEY, theme.TEXT_SOFT
            )
        if choice.amount:
            thumb = canvas.picture("tournaments/thumb.svg", 30)
            canvas.place(thumb, (_x_of(choice, choice.amount), _TRACK.y))

    spoken = f"Bet slider, from {short_dollars(least)} to {short_dollars(most)}. Type an amount"
    control = Control("bet.slider", "", lambda: None, look=Look.BARE, slide=slide, rapid=True)
    return at(box, control._replace(spoken=spoken, is_tab_stop=False), art=draw)


def _scale(least: Cents, most: Cents) -> list[Cents]:
    """The two ends, and the round amounts that are clear of them."""
    room = (most - least) // 10
    between = (each for each in ticks(least, most, 5, STEP) if least + room < each < most - room)
    return sorted({least, *between, most})


def _marks(
    choice: BetChoice, low: Cents | None, high: Cents | None, best: Cents | None
) -> Iterator[Group]:
    """Each is over its amount, or as near as the others allow."""
    marks = [
        _Mark(
            low or 0,
            "low",
            "Low: up to",
            LOW_KEY,
            _LOW,
            "Keep the low: with this bet or less, you come through if everyone loses",
        ),
        _Mark(
            high or 0,
            "high",
            "High: from",
            HIGH_KEY,
            _HIGH,
            "Take the high: with this bet or more, you come through if everyone wins",
        ),
        _Mark(
            best or 0,
            "best",
            "Coach’s bet",
            BEST_KEY,
            theme.SMALL,
            "The bet that the coach advises",
        ),
    ]
    shown = sorted(mark for mark in marks if mark.amount and not choice.is_hidden)
    free_from = _TRACK.left - 66
    for number, (amount, name, words, key, finish, tip) in enumerate(shown):
        latest = _TRACK.right + 66 - (len(shown) - number) * (_MARK + 4)
        left = max(min(_x_of(choice, amount) - _MARK / 2, latest), free_from)
        free_from = left + _MARK + 4
        label = f"{words} {short_dollars(amount)}"
        text = Text(f"mark.{name}.words", label, theme.KEY, align=CENTRE)
        control = Control(f"mark.{name}", "", partial(choice.choose, amount), key, finish=finish)
        stem = partial(_draw_stem, _x_of(choice, amount), finish.edge)
        yield at(Box(left, 730, _MARK, 24), control._replace(content=text, tip=tip), art=stem)


def _draw_stem(x: float, colour: theme.Colour, canvas: Canvas, mark: Box) -> None:
    """A line from a mark to its amount, which goes round a corner if the mark had to move."""
    foot = min(max(x, mark.left + 12), mark.right - 12)
    canvas.fill(Box(foot - 1, mark.bottom, 2, 5), colour)
    canvas.fill(Box(min(x, foot) - 1, mark.bottom + 3, abs(x - foot) + 2, 2), colour)
    canvas.fill(Box(x - 1, mark.bottom + 3, 2, _TRACK.top - mark.bottom - 3), colour)
