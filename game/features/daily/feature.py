"""Today's deal: ten set hands, the same for everyone on that date."""

from game.deferred import deferred_imports
from game.parts import Background, HelpTopic, Link, ModeKind, Ticket

with deferred_imports():
    from game.features.daily import days, play, results
    from game.features.daily.screens import calendar_sheet, controls, lobby_ticket

PARTS = (
    ModeKind(
        "day",
        find=lambda key: days.find_deal(key),
        start=lambda session: play.DayPlay(session),
        controls=lambda table: controls.DayControls(table),
    ),
    Background(lambda session: session.service(results.Results)),
    Link(
        "days",
        "Today’s deal",
        "F8",
        "calendar",
        lambda shell: calendar_sheet.Days(shell),
        is_listed=False,
    ),
    Ticket(lambda shell: lobby_ticket.day_ticket(shell)),
    HelpTopic(
        "Today’s deal (F8)",
        "badges/perfect-day.svg",
        "Ten hands that are the same for everyone on that date. Your score is what your mistakes "
        "cost on average, so $0 is perfect. The first try counts, and past days stay open.",
    ),
)
