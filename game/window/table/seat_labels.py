"""The words at each seat of a full table, while a round is on show."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.model.events import SECRET
from game.model.money import Cents, short_dollars
from game.model.outcomes import Outcome
from game.model.rules import Rules
from game.model.spots import ALONE, Circle, Seat
from game.text.narration import loses_only_tokens
from game.text.results import hand_text, how_it_went, short_hand_text, short_net, stake_text
from game.text.seats import hand_name, name_or_you, owner_name
from game.window.table import seat_layout
from game.window.table.portraits import colour_of, portrait
from game.window.table.scene import HandSprite, Scene
from game.window.table.seat_art import portrait_box, side_circles
from game.window.table.tags import GOLDEN, INK, PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FILL, FIT, Element, Frame, Group, Text
from game.window.ui.geometry import Box, Point
from game.window.ui.groups import at, column, inset, row, stack

SIDE_TAG_WIDTH = 56
_TOTAL = theme.BUTTON._replace(size=20)
_LINE = 18  # its height
_NAMED = 135  # a tag that has room for a name
_WITH_A_WORD = 166
_WITH_AN_AMOUNT, _FULLY_NAMED = 84, 190  # beside a small face


def plate(box: Box, *parts: Element | None, frame: Frame = PLATE, **options: Any) -> Group:
    """A plate in the middle of its box.

    If the box is too narrow, the text whose width is FILL shrinks, or else the last part.
    """
    shown = [part for part in parts if part]
    shrinks = next((part for part in shown if part.width is FILL), shown[-1])
    fitted = (
        each._replace(width=FIT) if isinstance(each, Text) and each is not shrinks else each
        for each in shown
    )
    padding = inset(10 if box.width >= _NAMED else 5)
    line = row(*fitted, gap=6, padding=padding, frame=frame, width=FIT)
    return at(box, line, **options)


def own_plate(
    box: Box, seat: Seat, name: Text, amount: Text | None, frame: Frame = PLATE, **options: Any
) -> Group:
    """A spot's name and its bet. Where the box is too narrow for both, the name goes below."""
    if box.width >= _NAMED or amount is None:
        return plate(box, name, amount, frame=frame, **options)
    if not seat.number:
        return plate(box, portrait(seat, 20), amount, frame=frame, **options)
    lines = (line._replace(align=CENTRE, height=_LINE) for line in (amount, name))
    both = column(
        *lines, justify=CENTRE, padding=inset(8), frame=frame._replace(radius=9), width=FIT
    )
    return at(box._replace(height=box.height + _LINE - 1), both, **options)


def name_plate(seat: Seat, box: Box, chips: Cents | None = None) -> Group:
    """A computer player's name between rounds, and any chips."""
    name, money = owner_name(seat), "" if chips is None else short_dollars(chips)
    return _named(seat, box, money, f"Computer player {name} has {money}" if money else "")


def _named(
    seat: Seat, box: Box, amount: str, spoken: str = "", *, has_a_face: bool = True
) -> Group:
    """A seat that has no face beside it gets a small one. Words are left out where they must be."""
    plate_id = f"seat.{seat.place}"
    name = Text(f"{plate_id}.name", owner_name(seat), theme.KEY, colour_of(seat), width=FILL)
    figure = Text(f"{plate_id}.chips", amount, theme.KEY) if amount else None
    parts = (
        None if has_a_face else portrait(seat, 22),
        name if has_a_face or box.width >= _FULLY_NAMED else None,
        figure if box.width >= _WITH_AN_AMOUNT else None,
    )
    return plate(box, *parts, id=plate_id, spoken=spoken)


def seat_labels(scene: Scene, rules: Rules) -> Iterator[Element]:
    """Each hand's total, and the name or the stakes under each seat."""
    for index, hand in enumerate(scene.hands):
        has_news = (
            hand.result or hand.surrendered or (hand is scene.active and hand.seat.is_a_persons)
        )
        shown = hand.shown
        if shown.cards and (scene.shows_figures or has_news):
            state = shown, hand.surrendered, hand.result, hand is scene.active, scene.shows_figures
            key = state, index, len(scene.hands), hand.place.label
            yield hand.label.of(key, partial(_total, scene, index, rules))
    side_nets = [side.net for side in scene.side_bets.values()]
    for seat in () if scene.is_betting else scene.seats_with_hands:
        hands = scene.hands_at(seat)
        staked = [(hand.stake, hand.free, hand.place.label) for hand in hands], side_nets
        yield hands[0].seat_tags.of(staked, partial(_under_the_seat, scene, hands))


def _under_the_seat(scene: Scene, hands: list[HandSprite]) -> Group:
    left, right = hands[-1].place.label.left, hands[0].place.label.right
    centre = (left + right) / 2, max(hand.place.stake[1] for hand in hands)
    box, seat = seat_layout.tag_under(centre, right - left), hands[0].seat
    if seat.is_players and not seat.name:
        return stack(*_stakes(scene, hands, box))
    staked = _amount(sum(hand.stake for hand in hands))
    if box.width >= _WITH_A_WORD and hands[0].stake != SECRET:  # or it would pass for the stack
        staked = f"bet {staked}"
    return _named(seat, box, staked, has_a_face=portrait_box(scene, seat) is not None)


def _amount(stake: Cents) -> str:
    return "bet in secret" if stake == SECRET else short_dollars(stake)


def _total(scene: Scene, index: int, rules: Rules) -> Group:
    hand, name = scene.hands[index], f"hand.{index}"
    box, is_own, is_in_play = hand.place.label, hand.seat.is_a_persons, hand is scene.active
    in_full, is_lit = hand_text(hand.shown, rules), is_in_play and is_own
    short, bare = short_hand_text(hand.shown, rules), str(hand.shown.total.points)
    insurance = scene.insurances.get(hand.seat)
    notes = _notes(hand, is_insured=insurance is not None and insurance.net > 0)
    ways = [(total, note, "") for note in notes for total in (in_full, short, bare)]
    at_seat = scene.hands_at(hand.seat)
    if is_own and len(at_seat) > 1:  # as the coach calls it
        ways.insert(0, (in_full, notes[0], f"{hand_name(ALONE, at_seat.index(hand))}:"))
    if is_lit:  # a soft total must never look like a hard one
        ways = [(short, "", "Your turn"), (short, "", "")]
    words, note, turn = next((way for way in ways if _rough_width(*way) <= box.width), ways[-1])
    if not scene.shows_figures:
        fates = [each for each in notes if each]
        fitting = (each for each in fates if _rough_width("", each) <= box.width)
        note, turn = (next(fitting, fates[-1]), "") if fates else ("", "Your turn")
    colour = INK if is_lit else theme.LOSS if hand.shown.total.bust else theme.TEXT
    net = hand.result.net if hand.result else 0
    total = Text(f"{name}.total", words, _TOTAL if is_own else theme.KEY, colour)
    parts = (
        Text(f"{name}.turn", turn, theme.KEY, INK if is_lit else theme.TEXT_SOFT) if turn else None,
        total if scene.shows_figures else None,
        Text(f"{name}.note", note, theme.KEY, theme.of_result(net)) if note else None,
    )
    whose, staked = (
        scene.name_of(hand) or "You have",
        stake_text(hand.stake, hand.result, hand.free),
    )
    state = f"{in_full}, {staked}" if scene.shows_figures else staked
    spoken = f"{whose}{', in play' if is_in_play else ''}: {state}"
    frame = GOLDEN if is_lit else PLATE
    if not is_own:
        frame = PLATE._replace(edge=colour_of(hand.seat), line=3 if is_in_play else 1.2)
    art = partial(_draw_light, box) if is_lit else None
    return plate(box, *parts, frame=frame, id=name, spoken=spoken, art=art)


def _rough_width(total: str, *others: str) -> float:
    return 10 + 10.5 * len(total) + sum(8.5 * len(words) + 6 for words in others if words)


def _notes(hand: HandSprite, is_insured: bool) -> tuple[str, ...]:
    """Ways to say what became of the hand, longest first."""
    result = hand.result
    if result is None:
        return ("gave up", "") if hand.surrendered else ("",)
    if hand.surrendered and not hand.seat.is_a_persons:
        return "gave up", ""
    if result.outcome is Outcome.RETURNED:
        return "bet returned", "returned", "back"
    fate = "won" if result.net > 0 else "lost" if result.net else "push"
    if loses_only_tokens(result):
        return "token lost", "lost"
    if is_insured:
        return ("insured", fate) if hand.seat.is_a_persons else ("insured", "")
    if not hand.seat.is_a_persons:
        return fate, ""
    if result.net < 0:  # a minus beside the total would read as a sum
        return how_it_went(result.net), fate
    return (short_net(result.net), fate) if result.net else (fate,)


def _draw_light(label: Box, canvas: Canvas, _: Box) -> None:
    canvas.halo(Box.around(label.centre, 110, label.height), theme.WIN, 14, blur=6, opacity=170)


def _stakes(scene: Scene, hands: list[HandSprite], box: Box) -> Iterator[Element]:
    seat, sides = hands[0].seat, list(side_circles(scene, hands[0]))
    box = Box.around(box.centre, seat_layout.CIRCLE[0] - 4, box.height) if sides else box
    label = Text(f"seat.{seat.place}.name", name_or_you(seat), theme.KEY, theme.TEXT_SOFT)
    is_secret = hands[0].stake == SECRET  # a later hand without money waits for its token
    amounts = " + ".join(_amount(hand.stake) for hand in reversed(hands) if hand.stake or is_secret)
    if len(hands) > 2 and not is_secret:
        amounts = f"{short_dollars(sum(hand.stake for hand in hands))} in all"
    if any(hand.free for hand in hands):
        amounts = f"{short_dollars(sum(hand.stake for hand in hands))} + free"
    stake = Text(f"seat.{seat.place}.stake", amounts, theme.KEY)
    yield own_plate(box, seat, label, stake, spoken="")
    for circle, side in sides:
        yield _side_tag(scene, circle, side.centre)


def _side_tag(scene: Scene, circle: Circle, centre: Point) -> Group:
    side, name = scene.side_bets[circle], f"side.{circle.place}.{circle.side_bet}"
    is_won = side.net > 0
    words = short_net(side.net) if is_won else "lost" if side.net else short_dollars(side.stake)
    text = Text(name, words, theme.KEY, INK if is_won else theme.of_result(side.net))
    box = seat_layout.tag_under(centre, SIDE_TAG_WIDTH)
    return plate(box, text, frame=GOLDEN if is_won else PLATE, spoken="")
