"""The keys that Help lists."""

from game.model import Move
from game.model.rules import Rules, Surrender
from game.parts import Features, Shortcut
from game.text.rules import MOVE_MEANINGS
from game.window.screens.seats import SeatsDialog
from game.window.shell import Shell
from game.window.table import bet_bar
from game.window.table.empty_seats import NEXT_KEY, OPEN_KEY
from game.window.table.move_bar import MOVE_KEYS
from game.window.ui.inputs import READ_OUT_KEY, is_a_function_key


def at_the_table(rules: Rules, features: Features) -> list[Shortcut]:
    """The keys that bet and move under these rules, and those that features add."""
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
        if move is Move.SURRENDER and rules.has_rescue:
            rescue = "rescue a double, for the first bet"
            is_only_that = rules.surrender is Surrender.NO
            meaning = rescue.capitalize() if is_only_that else f"Surrender, or {rescue}"
        shortcuts.append(Shortcut((MOVE_KEYS[move],), meaning))
    offers_surrender = rules.asks_about_surrender(10)
    if rules.insurance and offers_surrender:
        shortcuts.append(Shortcut(("Y", "N"), "Take or decline insurance or early surrender"))
    elif rules.insurance:
        shortcuts.append(Shortcut(("Y", "N"), "Take or decline insurance"))
    elif offers_surrender:
        shortcuts.append(Shortcut(("Y", "N"), "Take or decline early surrender"))
    return [*shortcuts, *features.of(Shortcut)]


def everywhere(shell: Shell) -> list[Shortcut]:
    """The keys that lead from screen to screen."""
    names = {link.key: link.name for link in shell.links if is_a_function_key(link.key)}
    names[SeatsDialog.key] = f"{SeatsDialog.title}, at the table"
    shortcuts = [
        Shortcut((key,), names[key]) for key in sorted(names, key=lambda key: int(key[1:]))
    ]
    shortcuts += [
        Shortcut(("Esc",), "The menu, or back"),
        Shortcut(("Tab", "Arrows"), "Choose what Enter presses"),
        Shortcut(("M", "F11"), "Mute, full screen"),
    ]
    if shell.has_listener:
        shortcuts.append(Shortcut((READ_OUT_KEY,), "Read out the table or screen"))
    return shortcuts
