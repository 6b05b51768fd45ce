"""Tournaments against the rivals or friends, a coach for the bet, and `blackjack tournament`."""

from game.deferred import deferred_imports
from game.features.history.parts import ReviewTab
from game.features.lessons.parts import Onward, Scenery, Syllabus
from game.features.tournaments.keys import LESSONS, TOURNAMENT_KEY
from game.parts import (
    Command,
    HelpTopic,
    Link,
    ModeKind,
    NoteReader,
    SettingRow,
    TableAddOn,
    Ticket,
)

with deferred_imports():
    from game.features.tournaments import command, note, play, venue
    from game.features.tournaments.screens import (
        controls,
        lesson,
        lobby_ticket,
        set_up,
        speech,
        stack_graph,
    )

_TO_A_TOURNAMENT = Onward(
    "Now try it against the rivals. When it is your turn to bet, Hint asks the coach.",
    "tournament",
    "Play a tournament",
    lambda shell: lesson.go_to_the_set_up(shell),
)
_SEATS = Scenery(
    lambda page, deck: lesson.page_picture(page, deck),
    lambda question, deck: lesson.question_picture(question, deck),
)

PARTS = (
    ModeKind(
        "tournament",
        find=lambda key: venue.find_venue(key),
        start=lambda session: play.TournamentPlay(session),
        controls=lambda table: controls.TournamentControls(table),
    ),
    Link(
        "tournament",
        "Tournament",
        TOURNAMENT_KEY,
        "crown",
        lambda shell: set_up.SetUp(shell),
        is_listed=False,
    ),
    Ticket(lambda shell: lobby_ticket.tournament_ticket(shell)),
    NoteReader(lambda text: note.read_note(text)),
    TableAddOn(lambda table: speech.RivalsSpeak(table)),
    SettingRow(lambda shell: speech.speech_setting(shell)),
    ReviewTab("The stacks", lambda store, _, game: stack_graph.in_review(store, game)),
    Syllabus(
        "Tournaments",
        "How to bet against other players.",
        LESSONS,
        _TO_A_TOURNAMENT,
        scenery=_SEATS,
    ),
    HelpTopic(
        f"Tournaments ({TOURNAMENT_KEY})",
        "tournaments/trophy.svg",
        "Everyone starts with $1,000, and the highest stack after the last round wins. You bet in "
        "turn, and each rival has a habit that you can learn. Once, you may bet in secret (K). "
        "Hint (T) gives the best bet, and on the last round its chance.",
    ),
    Command(
        "tournament",
        "simulate each seat's chance in a tournament's last round",
        ("table", "rule", "seed", "data-dir"),
        lambda arguments, _: command.run(arguments),
        lambda parser: command.add_arguments(parser),
        epilog="Put a ? in quotes if your shell treats it as a pattern: --bets '?,100'.",
    ),
)
