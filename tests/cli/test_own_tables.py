"""`--table` finds the player's own tables in every command, and their names stay text."""

import csv
import io
import json
import shutil
from pathlib import Path

import pytest

from game.__main__ import main
from tests.store.saves import sql

VERSION_2 = Path(__file__).parents[1] / "store" / "data" / "version-2.db"
SIX_TO_FIVE = ("--table", "strip", "--rule", "decks=1", "--rule", "blackjack=6:5")


@pytest.fixture
def run(tmp_path, capsys):
    """The folder has “Six to five”, “=Café 21” with two decks, and a removed table, “Gone”."""
    shutil.copyfile(VERSION_2, tmp_path / "blackjack.db")

    def run(*words):
        status = main([*words, "--data-dir", str(tmp_path)])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", ["Six to five", " six  TO five ", "custom", "Custom table"])
@pytest.mark.parametrize("command", [("odds", "--json"), ("chart", "--csv")])
def test_a_table_is_found_by_its_name(run, command, name):
    assert run(*command, "--table", name) == run(*command, *SIX_TO_FIVE)


def test_a_rule_can_still_be_changed(run):
    hand = "odds", "--hand", "10,6", "--up", "10", "--json"
    _, out, _ = run(*hand, "--table", "=café 21", "--rule", "surrender=no")
    assert set(json.loads(out)["moves"]) == {"hit", "stand", "double"}


def test_scenarios_are_scored_at_it(run, tmp_path):
    (tmp_path / "a.in").write_text("#1\n10, pAS, d9H, pKS, d7H\n")
    assert run("test", str(tmp_path / "a.in"), "-o", "-", "--table", "six to five")[1] == (
        "#1-Player-12\n"
    )


def test_the_console_plays_at_it(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    assert run("console", "--table", "=Café 21")[1].startswith("Money: $2,000.00")


@pytest.mark.parametrize("command", [("odds",), ("--seed", "1"), ()])
def test_an_unknown_or_removed_name_is_refused_with_the_names_there_are(run, command):
    status, _, complaint = run(*command, "--table", "Gone")
    assert status == 2
    assert "unknown table 'Gone'" in complaint and "Six to five or =Café 21" in complaint


def test_a_name_stays_text_in_the_exports(run, tmp_path):
    rows = list(csv.DictReader(io.StringIO(run("history", "--csv")[1])))
    assert [row["table"] for row in rows[-4:]] == [
        "Six to five",
        "Six to five",
        "strip",
        "'=Café 21",
    ]
    sql(tmp_path, "UPDATE own_tables SET name = '10, p05h, d10h // x'")
    (tmp_path / "all.in").write_text(run("history", "--scenarios")[1], encoding="utf-8")
    assert "d10h // x" not in (tmp_path / "all.in").read_text(encoding="utf-8")
    status, results, _ = run("test", str(tmp_path / "all.in"), "-o", "-")
    assert (status, results.split()[-1].partition("-")[2]) == (0, "Player-10")


def test_the_summary_names_it(run):
    assert "This game at =Café 21: $2,010.00" in run("history")[1]


def test_the_history_can_keep_to_one_table(run):
    rows = csv.DictReader(io.StringIO(run("history", "--csv", "--table", "six to five")[1]))
    assert [row["net"] for row in rows] == ["12", "-5"]
    summary = run("history", "--table", "European")[1]
    assert summary.startswith("This game at the european table: $550.00")
    assert summary.count("This game") == 1
