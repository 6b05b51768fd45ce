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
        "medals/gold.svg",
        "Ten hands that are the same for everyone on that date. Each hand that you play right "
        "scores 100 points, and a good score wins a medal. The first try counts, and past days "
        "stay open.",
    ),
)
