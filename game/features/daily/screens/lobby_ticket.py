"""The lobby's ticket to today's deal."""

from game.features.daily import days
from game.features.daily.points import medal_for
from game.features.daily.results import first_tries
from game.features.daily.screens.calendar_sheet import Days
from game.features.daily.wording import points_in_words
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Frame, Group, Text
from game.window.ui.groups import column, heading, key_cap, note, row, stack, two_lines


def day_ticket(shell: Shell) -> Group:
    """Today's date, and its score once it has one."""
    today = days.today()
    state = "Ten practice hands" if shell.lobby.is_practice else "Ten hands, for everyone"
    result = first_tries(shell.session).get(today)
    if result:
        state, medal = points_in_words(result.points), medal_for(result.points)
        state += f" · {medal.name.capitalize()}" if medal else ""
    month = Text(
        "today.month", f"{today:%b}".upper(), theme.EYEBROW._replace(spacing=0), align=CENTRE
    )
    leaf = column(
        stack(month, frame=Frame(theme.CLARET, radius=0), height=20),
        Text("today.day", str(today.day), theme.HEADING, theme.INK, CENTRE, height=32),
        frame=Frame(theme.PAPER, radius=3),
        width=48,
        height=52,
        spoken="",
    )
    words = two_lines(
        heading("today.name", "Today’s deal", theme.HEADING._replace(size=23)),
        note("today.state", state)._replace(style=theme.KEY),
    )
    content = row(
        leaf, words, key_cap("today.key", "D", theme.TEXT), gap=12, padding=(12, 0, 14, 0)
    )
    blue = theme.Finish((40, 70, 138), (24, 42, 88), theme.BRASS, theme.TEXT)
    return column(
        Control("days", "", shell.opener(Days), "D", finish=blue, content=content, height=72)
    )
