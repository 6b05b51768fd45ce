"""The keys that Help lists."""

from typing import NamedTuple

from game.model.rules import Rules
from game.text.rules import MOVE_MEANINGS
from game.window.screens.top_bar import COACH_KEY, HINT_KEY
from game.window.shell import Shell
from game.window.table import bet_bar
from game.window.table.coach_line import FIGURES_KEY
from game.window.table.empty_seats import NEXT_KEY, OPEN_KEY
from game.window.table.move_bar import MOVE_KEYS
from game.window.ui.inputs import READ_OUT_KEY


class Shortcut(NamedTuple):
    keys: tuple[str, ...]
    meaning: str


def at_the_table(rules: Rules) -> list[Shortcut]:
    shortcuts = [
        Shortcut(("0–9", "."), "Type a bet"),
        Shortcut((bet_bar.UNDO,), "Take back a digit or chip"),
        Shortcut((bet_bar.CLEAR,), "Clear the bet"),
        Shortcut((bet_bar.REPEAT, bet_bar.DOUBLE, bet_bar.MOST), "Last bet, twice the bet, all in"),
        Shortcut((OPEN_KEY, NEXT_KEY), "Open another spot; choose the next circle"),
        Shortcut(("Enter", "Space"), "Deal"),
    ]
    for move in rules.moves:
        meaning = f"{move.capitalize()}: {MOVE_MEANINGS[move].lower()}"
        shortcuts.append(Shortcut((MOVE_KEYS[move],), meaning))
    offers = ["insurance"] if rules.insurance else []
    offers += ["early surrender"] if rules.asks_about_surrender(10) else []
    if offers:
        shortcuts.append(Shortcut(("Y", "N"), f"Take or decline {' or '.join(offers)}"))
    return [
        *shortcuts,
        Shortcut((HINT_KEY,), "Hint: the best move for this hand"),
        Shortcut((COACH_KEY, FIGURES_KEY), "Change when the coach speaks; its figures"),
    ]


def everywhere(shell: Shell) -> list[Shortcut]:
    routes = sorted(shell.routes.values(), key=lambda route: (len(route.key), route.key))
    shortcuts = [
        Shortcut((r.key,), r.name if r.icon else f"{r.name}, at the table")
        for r in routes
        if r.key[1:].isdigit()
    ]
    shortcuts += [
        Shortcut(("Esc",), "The menu, or back"),
        Shortcut(("Tab", "Arrows"), "Choose what Enter presses"),
        Shortcut(("M", "F11"), "Mute, full screen"),
    ]
    if shell.has_listener:
        shortcuts.append(Shortcut((READ_OUT_KEY,), "Read out the table or screen"))
    return shortcuts
