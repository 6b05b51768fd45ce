"""The planner's bankroll and its ramp of bets, with the buttons that change them."""

from collections.abc import Callable
from functools import partial

from game.features.counting.count_text import count_name, signed
from game.features.counting.plan_text import bet_in_words
from game.features.counting.planner import Planner
from game.features.counting.screens.proposal import ProposalQuestion
from game.model.money import Cents, short_dollars
from game.window.screens.amount_question import AmountQuestion
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import FILL, Control, Group, Look, Text
from game.window.ui.groups import Child, column, eyebrow, note, paragraph, row, space

_BUTTON, _COUNT, _BET = 36, 48, 100  # widths


def ramp_editor(shell: Shell, planner: Planner) -> list[Child]:
    """The bankroll, a row for each bet, and the buttons that propose and follow a plan."""
    plan, name = planner.plan, count_name(planner.system)
    ask = shell.opener(
        AmountQuestion, "Your bankroll", plan.bankroll, _refusal, planner.set_bankroll
    )
    bankroll = Control("bankroll", short_dollars(plan.bankroll), ask, "B", group="Bankroll")
    in_hand = shell.session.view.bankroll
    here = f"At this table you have only {short_dollars(in_hand)}"
    is_short = in_hand < plan.bankroll
    head = row(
        note("head.count", f"From {name}", width=2 * _BUTTON + _COUNT + 46),
        note("head.bet", "Bet", align=CENTRE, width=_BET),
        height=26,
        spoken="",
    )
    places = range(len(plan.ramp.bets))
    add = Control("add", "Add a step", planner.add_step, "A", refusal=planner.add_refusal)
    propose = Control("propose", "Propose…", shell.opener(ProposalQuestion, planner), "P")
    return [
        row(eyebrow("bankroll.name", "Bankroll"), bankroll._replace(width=210), height=46),
        note("bankroll.here", here, align=RIGHT, height=24) if is_short else space(6),
        head,
        column(*(_step(shell, planner, place) for place in places), gap=5),
        paragraph("note", planner.note, theme.NOTE, align=CENTRE, live=True, height=FILL),
        row(add, propose._replace(tip="The best bets for this bankroll"), gap=8, height=46),
        space(8),
        _follow(planner),
    ]


def _refusal(bankroll: Cents) -> str | None:
    return None if bankroll else "A bankroll is more than $0"


def _follow(planner: Planner) -> Control:
    is_followed = planner.plan.is_followed
    toggle = partial(planner.follow, not is_followed)
    if is_followed:
        return Control("follow", "Stop following this plan", toggle, "F", icon="tick", height=52)
    refusal = planner.follow_refusal
    follow = Control("follow", "Follow this plan", toggle, "F", refusal=refusal, height=52)
    return follow._replace(finish=theme.PRIMARY, tip="The coach and Review will check your bets")


def _step(shell: Shell, planner: Planner, place: int) -> Group:
    ramp, name = planner.plan.ramp, f"step.{place}"
    bet, starts = ramp.bets[place], [signed(step.count_from) for step in ramp.steps]
    when = f"from {starts[place - 1]}" if place else f"below {starts[0]}" if starts else "always"

    def button(what: str, way: int, action: Callable[[], object], refusal: str | None) -> Control:
        if way > 0:
            control_id, sign, spoken = "raise", "+", f"Raise the {what} of the step {when}"
        else:
            control_id, sign, spoken = "lower", "−", f"Lower the {what} of the step {when}"
        control = Control(f"{name}.{what}.{control_id}", sign, action, refusal=refusal, rapid=True)
        return control._replace(spoken=spoken, width=_BUTTON)

    def count_button(way: int) -> Control:
        move = partial(planner.move_step, place, way)
        return button("count", way, move, planner.count_refusal(place, way))

    def bet_button(way: int) -> Control:
        wanted = planner.next_bet(place, way)
        limit = "This is the table’s maximum" if way > 0 else "You already sit these rounds out"
        return button("bet", way, partial(set_bet, wanted), limit if wanted == bet else None)

    set_bet = partial(planner.set_bet, place)
    ask = shell.opener(AmountQuestion, f"The bet {when}", bet, planner.bet_refusal, set_bet)
    amount = Control(f"{name}.bet", bet_in_words(bet), ask, width=_BET)
    amount = amount._replace(spoken=f"The bet {when}: {bet_in_words(bet)}", finish=theme.CHOSEN)
    count = row(Text(f"{name}.count", when.capitalize(), theme.LABEL))
    remove: Child = space(_BUTTON)
    if place:
        start = Text(f"{name}.count", starts[place - 1], theme.TOTAL, align=CENTRE, spoken="")
        count = row(count_button(-1), start, count_button(1))
        remove = Control(
            f"{name}.remove", "×", partial(planner.remove_step, place), look=Look.QUIET
        )
        remove = remove._replace(
            spoken=f"Remove the step {when}", tip="Remove this step", width=_BUTTON
        )
    bets = row(bet_button(-1), amount, bet_button(1), gap=4, width=2 * _BUTTON + _BET + 8)
    return row(count._replace(width=2 * _BUTTON + _COUNT), space(), bets, remove, gap=2, height=40)
