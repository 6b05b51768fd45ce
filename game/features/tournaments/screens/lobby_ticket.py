"""The lobby's ticket to tournaments."""

from game.features.tournaments.records import TournamentRecords
from game.features.tournaments.screens.set_up import SetUp
from game.model.spots import Owner, Seat
from game.window.shell import Shell
from game.window.table.portraits import portrait
from game.window.ui import theme
from game.window.ui.elements import Control, Group
from game.window.ui.groups import column, heading, key_cap, note, row, two_lines

_FINISH = theme.Finish((128, 30, 56), (74, 14, 36), theme.BRASS, theme.TEXT)


def tournament_ticket(shell: Shell) -> Group:
    """A rival's face, and how the player's tournaments have gone."""
    records = TournamentRecords(shell.lobby.store)
    won, played = records.record()
    state = f"You have won {won:,} of {played:,}" if played else "Out-bet four rivals"
    if records.under_way():
        state = "Yours is under way"
    words = two_lines(
        heading("tournament.name", "Tournament", theme.HEADING._replace(size=23)),
        note("tournament.state", state)._replace(style=theme.KEY),
    )
    content = row(
        portrait(Seat(owner=Owner.LION), 58),
        words,
        key_cap("tournament.key", "N", theme.TEXT),
        gap=7,
        padding=(7, 0, 14, 0),
    )
    return column(
        Control(
            "tournament", "", shell.opener(SetUp), "N", finish=_FINISH, content=content, height=72
        )
    )
