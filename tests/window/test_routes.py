"""Every screen, as a screen reader meets it."""

import re
from pathlib import Path

import pytest

from game.window.screens.routes import ROUTES
from game.window.shell import Route
from game.window.ui.elements import Control, Picture
from game.window.ui.outline import Kind, all_text, flattened, outline
from game.window.ui.screen import Screen
from tests.store.saves import locked
from tests.window.audit import audit
from tests.window.test_contests import enter, finish

SCREENS = Path(__file__).parents[2] / "game" / "window" / "screens"
SCENARIOS = Path(__file__).parents[2] / "test.in"
ROUND = "2 0 Enter S"  # standing on 13, a mistake
OWN = "F2 Down Right Enter"  # from the strip table
# The keys that lead to each screen that has no key at the table. A new route needs its way here.
WAYS = {
    "table": ["", "5", "5 Enter", f"C {ROUND}"],
    "history": ["F3", f"{ROUND} F3", f"{ROUND} F3 Tab Tab Enter", f"{ROUND} F3 Tab Tab Tab Enter"],
    "strategy": ["F4", "5 Enter F4 Tab Tab Enter"],
    "settings": ["Esc S"],
    "new-game": ["Esc N"],
    "unsaved": [f"{ROUND} Esc Q"],
    "game-over": ["A Enter S Enter"],
    "coach": ["Left Left Left Enter"],
    "figures": [f"{ROUND} E"],
    "seats": ["F6"],
    "help": ["F1", "F1 Tab Tab Tab Enter", "F1 Tab Tab Tab Tab Enter", f"F1 {'Tab ' * 5} Enter"],
    "match-result": [""],
    "day-result": [""],
    "ending": [""],
    "restart-match": ["Enter S S F7 R"],
    "awards": ["F9", "F9 Tab Tab Enter"],
    "rules": ["F2 R"],
    "own-tables": [OWN, f"{OWN} N S F2 Enter"],
    "rule-editor": [f"{OWN} N"],
    "table-name": [f"{OWN} N N"],
    "remove-table": [f"{OWN} N S F2 Up Left Enter {OWN} Delete"],
    "games": [f"{ROUND} F3 {'Tab ' * 6} Enter", f"F3 {'Tab ' * 6} Enter"],
    "replay": [f"{ROUND} F3 Enter"],
    "try-again": [f"{ROUND} F3 Enter T"],
    "drill": ["F5 1", "F5 1 S"],
    "drill-result": [f"F5 1 {'S Enter ' * 20}"],
    "cell": ["F4 Enter", "F4 Left Enter"],
    "learn": ["F2 L", "Esc L 1 T", "F2 L Right Right Right Right Right"],
    "lesson-table": ["F2 L Right Right Right Right Right Enter S"],
    "workshop": ["F5 C", "F5 C Tab Tab Enter", f"F5 C {'Tab ' * 7} Enter"],
    "indices": ["F5 C I", "F5 C I Right"],
    "planner": ["F5 C B", "F5 C B A A F"],
    "proposal": ["F5 C B P"],
    "amount": ["F5 C B B"],
    "number-drill": ["F5 C 2", "F5 C 2 Enter", "F5 C 3", "F5 C 3 Enter"],
    "countdown": ["F5 C 1"],
    "count-question": ["F5 C 1"],
    "scenarios": [""],
    "cases": ["L"],
}
CARD_CODE = re.compile(r"\b(10|[2-9AJQK])[CDHS]\b")


def arrive(sit, folder, route, keys):
    first = ("scenarios", SCENARIOS) if route.id in ("scenarios", "cases") else ("table",)
    player = sit("10S KH 3D 9C", "strip", folder=folder, speed="instant", first=first)
    if route.id == "unsaved":
        with locked(folder):
            player.press(*keys.split())
        return player
    if route.id in ("match-result", "day-result", "ending"):
        finish(player, "day-2026-03-01" if route.id == "day-result" else "tour-01")
        if route.id == "ending":
            player.shell.open("ending")
            player.tap("Z")
    if route.id == "restart-match":
        enter(player, "tour-01")
    for key in keys.split():
        if key == "E" or route.id in ("cell", "drill-result", "indices", "planner"):
            player.think()  # so that the coach has spoken, or the chart is there
        player.press(key)
    if route.id == "count-question":
        player.tap(*["Enter"] * 49)
    player.think()
    return player


@pytest.mark.painted
@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.id)
def test_every_control_and_picture_of_every_screen_has_words(sit, tmp_path, route):
    ways = WAYS.get(route.id, [route.key] if route.icon or route.id == "menu" else [])
    assert ways, f"add the way to {route.id} to WAYS"
    for number, keys in enumerate(ways):
        player = arrive(sit, tmp_path / str(number), route, keys)
        assert player.shell.route is route
        audit(player)
        page = player.app.page()
        nodes = {node.id: node for node in flattened(outline(page.root))}
        for element in page.elements:
            if isinstance(element, Control):
                assert re.search(r"\w", nodes[element.id].words), element.id
            if isinstance(element, Picture):
                assert re.search(r"[a-z]{3}", element.words), element.id
        assert all(node.words for node in nodes.values() if node.kind is Kind.LIST)
        assert any(node.kind is Kind.HEADING for node in nodes.values())
        spoken = " ".join(f"{node.words} {node.description}" for node in nodes.values())
        assert not CARD_CODE.search(spoken) and not set("·−×≈•") & set(spoken)
        assert player.shell.top.summary() or all_text(page.root)


def test_every_screen_has_a_route(sit):
    modules = [f"game.window.screens.{file.stem}" for file in SCREENS.glob("[a-z]*.py")]
    classes = {
        f"{name.rpartition('.')[2]}:{each.__name__}"
        for name in modules
        for each in vars(__import__(name, fromlist=["*"])).values()
        if isinstance(each, type) and issubclass(each, Screen) and each.__module__ == name
        if each.describe is not Screen.describe
    }
    assert classes == {route.maker for route in ROUTES}


def test_one_line_gives_a_screen_its_link_its_key_and_its_place_in_help(sit, monkeypatch):
    extra = Route("options", "Options", "settings:SettingsSheet", "F10", icon="settings")
    monkeypatch.setattr("puppet.ROUTES", (*ROUTES, extra))
    player = sit()
    player.click("Menu", "Options")
    assert player.reads("title") == "Options"
    player.press("F1")
    player.click("Tab: Keys")
    assert player.sees("F9 Awards F10 Options")
    player.press("F10")
    assert player.sees("Four-colour deck")
    player.press("F10")
    assert player.bankroll == "$500.00"


@pytest.mark.painted
def test_describing_and_drawing_change_nothing(sit):
    player = sit("8S 9H 8D KC 3H KS 9C", "strip", coach="before")
    player.press("1", "0", "Enter", "P")
    player.think()
    frames = []
    for _ in range(3):
        player.app.has_news = True
        player.step(0)
        frames.append((player.words, bytes(player.app.canvas.surface.get_buffer())))
    assert frames[0] == frames[1] == frames[2]


def test_the_table_is_read_out_without_its_hidden_card(sit):
    player = sit("8S 9H 8D KC 3H", "strip")
    player.press("1", "0", "Enter", "P")
    assert player.shell.top.summary() == (
        "Strip table. Dealer shows 9: nine of hearts, a card face down. "
        "Hand 1, in play, has 11: eight of spades, three of hearts. Bet: $10. "
        "Hand 2 has 8: eight of diamonds. Bet: $10. Hand 1 of 2. Bankroll: $480.00. "
        "Press H for Hit, S for Stand, D for Double."
    )
    assert "king" not in all_text(player.app.page().root)


def test_a_row_of_the_chart_is_read_as_runs(sit):
    player = sit("", "basic")
    player.press("F4")
    player.think()
    assert (
        player.element("hard.13")
        .spoken.replace(" (has exceptions)", "")
        .startswith("Hard 13: against 2")
    )
    assert player.element("hard.20").spoken == "Hard 20: against 2 to ace, stand"
