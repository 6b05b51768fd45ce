"""Every screen, as a screen reader meets it."""

import importlib
import pkgutil
import re
from pathlib import Path

import pytest

import game
from game.features.catalogue import FEATURES
from game.features.counting.betting_plan import BettingPlan
from game.features.counting.ramps import Ramp
from game.features.tour.screens.ending import Ending
from game.features.tour.stops import STOPS
from game.parts import Features, Link
from game.window.screens.settings import SettingsSheet
from game.window.ui.elements import Control, Picture
from game.window.ui.outline import Kind, all_text, flattened, outline
from game.window.ui.screen import Screen
from tests.features.daily.playing import finish
from tests.features.tour import playing as tour
from tests.features.tournaments import playing as tournaments
from tests.store.saves import locked
from tests.window.audit import audit

SCENARIOS = Path(__file__).parents[2] / "test.in"
ROUND = "2 0 Enter S"  # standing on 13, a mistake
OWN = "F2 Down Down Right Enter"  # from the strip table
# The keys that lead to each screen, by the name of its class. A new screen needs its way here.
WAYS = {
    "LobbyScreen": ["F2"],
    "Menu": ["Esc"],
    "Train": ["F5"],
    "Prizes": ["F7 P"],
    "TourScreen": ["F7"],
    "Days": ["F8"],
    "Playing": ["", "5", "5 Enter", f"C {ROUND}"],
    "History": ["F3", f"{ROUND} F3", f"{ROUND} F3 Tab Tab Enter", f"{ROUND} F3 Tab Tab Tab Enter"],
    "StrategyChart": ["F4", "5 Enter F4 Tab Tab Enter"],
    "SettingsSheet": ["Esc S"],
    "ConfirmNewGame": ["Esc N"],
    "Unsaved": [f"{ROUND} Esc Q"],
    "GameOver": ["A Enter S Enter"],
    "CoachModes": ["Left Left Left Enter"],
    "CoachFigures": [f"{ROUND} E"],
    "SeatsDialog": ["F6"],
    "Help": ["F1", "F1 Tab Tab Tab Enter", "F1 Tab Tab Tab Tab Enter", f"F1 {'Tab ' * 5} Enter"],
    "StopResultSheet": [""],
    "PrizeWon": [""],
    "StopCard": ["F7 Enter"],
    "DayResult": [""],
    "Ending": [""],
    "Awards": ["F9", "F9 Tab Tab Enter"],
    "TableRules": ["F2 R"],
    "OwnTablesSheet": [OWN, f"{OWN} N S F2 Enter"],
    "RuleEditor": [f"{OWN} N"],
    "TableName": [f"{OWN} N N"],
    "ConfirmRemoval": [f"{OWN} N S F2 Up Up Left Enter {OWN} Delete"],
    "GameList": [f"{ROUND} F3 {'Tab ' * 6} Enter", f"F3 {'Tab ' * 6} Enter"],
    "ReplayScreen": [f"{ROUND} F3 Enter"],
    "TryAgain": [f"{ROUND} F3 Enter T"],
    "DrillScreen": ["F5 1", "F5 1 S"],
    "DrillResult": [f"F5 1 {'S Enter ' * 20}"],
    "ChoosePrint": ["F4 P"],
    "ChartCell": ["F4 Enter", "F4 Left Enter"],
    "Studies": ["F2 L", "Esc L"],
    "Learn": ["F2 L L", "Esc L L 1 T", "F2 L L Right Right Right Right Right"],
    "Courses": ["F2 L L C"],
    "LessonTable": ["F2 L L Right Right Right Right Right Enter S"],
    "Workshop": ["F5 C", "F5 C Tab Tab Enter", f"F5 C {'Tab ' * 7} Enter"],
    "IndexList": ["F5 C I", "F5 C I Right"],
    "IndexEditor": ["F5 C I Down Down Down Enter"],
    "ConfirmReset": ["F5 C I Down Down Down Enter Enter U"],
    "BetFigures": ["5 Enter E"],
    "PlannerSheet": ["F5 C B", "F5 C B A A F"],
    "ProposalQuestion": ["F5 C B P"],
    "AmountQuestion": ["F5 C B B", f"{OWN} N B"],
    "NumberDrillSheet": ["F5 C 2", "F5 C 2 Enter", "F5 C 3", "F5 C 3 Enter"],
    "Countdown": ["F5 C 1"],
    "CountQuestion": ["F5 C 1"],
    "ScenarioScreen": [""],
    "CaseList": ["L"],
    "SetUp": ["F10"],
    "HowToPlay": ["F10 Enter F1"],
    "PersonsName": ["F10 F"],
    "ConfirmGivingUp": ["F10 N"],
    "Chances": ["Enter T E"],
    "PlayingOn": [""],
    "TournamentResult": [""],
    "BetAgain": ["T", "T Enter"],
}
WAIT_FOR_VALUES = (
    "ChartCell",
    "ChoosePrint",
    "DrillResult",
    "IndexList",
    "IndexEditor",
    "ConfirmReset",
    "PlannerSheet",
)
CARD_CODE = re.compile(r"\b(10|[2-9AJQK])[CDHS]\b")


def arrive(sit, folder, screen, keys):
    scenario = SCENARIOS if screen in ("ScenarioScreen", "CaseList") else None
    player = sit("10S KH 3D 9C", "strip", folder=folder, speed="instant", scenario=scenario)
    if screen == "Unsaved":
        with locked(folder):
            player.press(*keys.split())
        return player
    if screen == "BetFigures":
        BettingPlan(5000_00, Ramp(20_00), is_followed=True).save_in(player.lobby)
    if screen == "DayResult":
        finish(player, "day-2026-03-01")
    if screen in ("StopResultSheet", "Ending"):
        tour.finish(player, 1)
    if screen == "PrizeWon":
        tour.grant(player, STOPS[:2])
        tour.finish(player, 3)
    if screen == "Ending":
        player.shell.open(Ending(player.shell))
        player.tap("Z")
    if screen in tournaments.WAYS_IN:
        tournaments.WAYS_IN[screen](player)
    if screen == "PlayingOn":  # it is gone in a moment
        return player
    for key in keys.split():
        if key == "E" or screen in WAIT_FOR_VALUES:
            player.think()  # so that the coach has spoken, or the chart is there
        player.press(key)
    if screen == "CountQuestion":
        player.tap(*["Enter"] * 53)
    player.think()
    return player


@pytest.mark.painted
@pytest.mark.parametrize("screen", WAYS)
def test_every_control_and_picture_of_every_screen_has_words(sit, tmp_path, screen):
    for number, keys in enumerate(WAYS[screen]):
        player = arrive(sit, tmp_path / str(number), screen, keys)
        assert player.screen == screen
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


def test_every_screen_is_visited():
    names = [each.name for each in pkgutil.walk_packages(game.__path__, "game.")]
    classes = {
        each.__name__
        for name in names
        if ".screens." in name
        for each in vars(importlib.import_module(name)).values()
        if isinstance(each, type) and issubclass(each, Screen) and each.__module__ == name
        if each.describe is not Screen.describe
    }
    assert classes == set(WAYS)


def test_one_line_gives_a_screen_its_link_its_key_and_its_place_in_help(sit):
    class Options(SettingsSheet):
        title, key = "Options", "F12"

    extra = Link("options", "Options", "F12", "settings", Options)
    player = sit(features=Features(FEATURES.of(object), [extra]))
    player.click("Menu", "Options")
    assert player.reads("title") == "Options"
    player.press("F1")
    player.click("Tab: Keys")
    assert player.sees("F10 Tournament F12 Options")
    player.press("F12")
    assert player.sees("Four-colour deck")
    player.press("F12")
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
