"""The core runs without any feature, and a feature needs only those that the contract allows it."""

import importlib
import pkgutil
import re
import tomllib
from pathlib import Path

import pytest

import game.features
from game.features.catalogue import FEATURES
from game.parts import Features, Link, Study
from tests.features.daily.playing import enter, play_rounds
from tests.store.saves import LOSS

NAMES = [each.name for each in pkgutil.iter_modules(game.features.__path__) if each.ispkg]
PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
(ALLOWED,) = (
    " ".join(contract["ignored_imports"])
    for contract in PROJECT["tool"]["importlinter"]["contracts"]
    if contract["type"] == "independence"
)


def needs(name):
    used = re.findall(rf"game\.features\.{name}\.\*\* -> game\.features\.(\w+)", ALLOWED)
    return {name}.union(*map(needs, used))


def only(names):
    modules = (importlib.import_module(f"game.features.{name}.feature") for name in sorted(names))
    return Features(*(module.PARTS for module in modules))


def test_every_folder_is_in_the_list():
    assert {*map(id, FEATURES.of(object))} == {*map(id, only(NAMES).of(object))}


@pytest.mark.parametrize("deleted", NAMES)
def test_the_rest_runs_without_a_feature_and_those_that_use_it(sit, deleted):
    features = only(name for name in NAMES if deleted not in needs(name))
    player = sit(LOSS, "strip", features=features, speed="instant")
    player.press("1", "0", "Enter", "S")
    assert player.bankroll == "$490.00"
    assert set(features.of(Link)) <= set(player.shell.links)
    under_learn = [study.link.id for study in features.of(Study)]
    for link in player.shell.links:
        way = ["learn"] if link.id in under_learn else [] if link.is_listed else ["lobby"]
        player.click("Menu", *way, link.id)
        player.think()
        assert player.screen not in ("Menu", "Playing")
        player.press(*["Esc"] * (3 if way == ["lobby"] else 2))
        assert player.screen == "Playing"


def test_the_core_alone_plays_to_the_end_of_the_money_and_starts_again(sit):
    player = sit(LOSS, features=Features(), speed="instant")
    assert [link.name for link in player.shell.links] == ["Lobby", "Help", "Settings"]
    player.press("A", "Enter", "S")
    assert player.bankroll == "$0.00"
    player.click("New game")
    assert player.bankroll == "$500.00"


def test_a_game_saved_in_a_mode_that_is_gone_waits_for_it(sit, tmp_path):
    player = sit(folder=tmp_path, speed="instant")
    enter(player, "day-2026-06-01")
    play_rounds(player, rounds=2)
    player.lobby.store.close()
    player = sit("", None, folder=tmp_path, features=only(needs("history")))
    assert (player.table.name, player.bankroll) == ("house", "$500.00")
    player.press("F3")
    assert player.reads("place") == "ROUND 2 OF 2"
    player.lobby.store.close()
    player = sit(folder=tmp_path)
    enter(player, "day-2026-06-01")
    assert player.table.tally.rounds == 2
