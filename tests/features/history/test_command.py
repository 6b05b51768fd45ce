import csv
import json
import os
import subprocess
import sys
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest

from game.__main__ import main
from game.model import table_rules
from game.model.rule_keys import TABLES
from game.store.own_tables import OwnTable
from tests.scenario.texts import results
from tests.store.saves import (
    LOSS,
    WIN,
    nets,
    opened,
    peek,
    play,
    set_aside,
    sql,
    step_at_random,
    win,
)

ROOT = Path(__file__).parents[3]
CUSTOM_RULES = [
    ("decks=1", "penetration=85", "resplit-aces=yes", "blackjack=6:5", "bankroll=30"),
    ("charlie=player", "soft17=hit", "min-bet=0.01", "max-bet=no", "double=10-11"),
    ("hole-card=none", "surrender=no", "blackjack=1:1", "double-after-split=no"),
]


@pytest.fixture
def history(tmp_path, capsys):
    def run(*options, status=0, folder=tmp_path):
        assert main(["history", "--data-dir", str(folder), *options]) == status
        out, err = capsys.readouterr()
        return err if status else out

    return run


def test_with_no_file_it_says_so_and_creates_nothing(history, tmp_path):
    folder = tmp_path / "none"
    assert history(folder=folder) == "No rounds have been played yet.\n"
    assert history("--csv", folder=folder).count("\n") == 1
    assert history("--scenarios", folder=folder) == ""
    assert not folder.exists()


def test_it_reads_beside_an_open_game_and_leaves_out_the_open_round(history, tmp_path):
    with opened(tmp_path, "house", "AS 9H KD 7C " + LOSS + WIN) as lobby:
        play(lobby.game, "", 500)
        play(lobby.game, bet=2000)
        lobby.game.deal(1000)
        rows = list(csv.DictReader(history("--csv").splitlines()))
        assert [[row[n] for n in ("table", "bet", "net", "bankroll")] for row in rows] == [
            ["house", "5", "7.5", "507.5"],
            ["house", "20", "-20", "487.5"],
        ]
        words = " ".join(history().split())
        assert words.startswith("All time Rounds 2 Won 1 Lost 1 Pushed 0 Blackjacks 1 Charlies 0")
        assert "Best streak 1 Peak bankroll $507.50 Net -$12.50" in words
        assert not lobby.store.is_unsaved


def test_exported_scenarios_reproduce_every_result(history, tmp_path):
    source = Random(5)
    with opened(tmp_path, seed=5) as lobby:
        peek(lobby, "PRAGMA saved.synchronous = OFF")
        for changes in CUSTOM_RULES:
            lobby.game_at("custom").change_rules(table_rules("strip", *changes))
            lobby.game_at("custom").new_game()
            for table in (*TABLES, "custom"):
                lobby.sit_at(table)
                for _ in range(300 if table == "custom" else 100):
                    step_at_random(lobby.game, source)
                while lobby.game.view.active is not None:
                    step_at_random(lobby.game, source)
        recorded = nets(lobby)
    exported = history("--scenarios")
    assert all(move in exported for move in ("split", "double", "surrender", "insure"))
    (tmp_path / "all.in").write_text(exported, "utf-8")
    command = (sys.executable, ROOT / "tools" / "run_tests.py", tmp_path / "all.in", "--json")
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    scored = [json.loads(line, parse_float=Decimal) for line in run.stdout.splitlines()]
    assert [result["net"] * 100 for result in scored] == recorded
    assert len(recorded) > 600 and "warning" not in run.stderr.lower()


def test_a_closed_pipe_ends_it_quietly(tmp_path):
    win(tmp_path)
    reader, writer = os.pipe()
    os.close(reader)
    command = (sys.executable, "-m", "game", "history", "--csv", "--data-dir", tmp_path)
    run = subprocess.run(command, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.parametrize("options", [(), ("--csv",), ("--scenarios",)])
def test_a_bad_round_is_left_out_and_counted(tmp_path, capsys, options):
    win(tmp_path, 3)
    sql(tmp_path, "UPDATE rounds SET time = 'teatime' WHERE id = 2")
    assert main(["history", "--data-dir", str(tmp_path), *options]) == 0
    out, err = capsys.readouterr()
    assert (
        out.count("house,10," if "--csv" in options else "house table") == 2
        if options
        else "+$20.00" in out
    )
    assert err == "blackjack: 1 saved round is damaged, and is left out of the history.\n"


@pytest.mark.parametrize("options", [(), ("--csv",), ("--scenarios",)])
def test_a_file_it_cannot_read_is_left_alone(history, tmp_path, options):
    win(tmp_path)
    sql(tmp_path, "PRAGMA user_version = 99")
    before = (tmp_path / "blackjack.db").read_bytes()
    assert "newer version" in history(*options, status=2)
    assert (tmp_path / "blackjack.db").read_bytes() == before and not set_aside(tmp_path)


def test_garbage_and_a_folder_that_is_a_file_are_reported(history, tmp_path):
    file = tmp_path / "blackjack.db"
    file.write_text("garbage" * 100)
    assert "damaged" in history(status=2)
    file.write_text("")
    assert "empty" in history(status=2)
    assert "is not a folder" in history(status=2, folder=file)


def test_a_bet_above_the_limit_of_a_scenario_is_exported_at_the_limit(history, tmp_path):
    with opened(tmp_path, "custom", WIN * 2, "max-bet=no", "bankroll=1000000000") as lobby:
        for _ in range(2):
            play(lobby.game, bet=lobby.game.view.bankroll)
    exported = history("--scenarios")
    assert "// The real bet was $2,000,000,000" in exported
    assert results(exported) == ["#1-Player-1000000000", "#2-Player-1000000000"]


def win_at(folder, name):
    with opened(folder, "custom", WIN) as lobby:
        lobby.store.own_tables.save(OwnTable("custom", name))
        play(lobby.game)


def test_a_csv_file_has_the_mark_that_excel_needs(history, tmp_path):
    win_at(tmp_path, "Müller, Köln")
    file = tmp_path / "rounds.csv"
    assert history("--csv", "-o", str(file)) == ""
    assert file.read_bytes().startswith(b"\xef\xbb\xbftime,table,")
    (row,) = csv.DictReader(file.read_text("utf-8-sig").splitlines())
    assert (row["table"], row["net"]) == ("Müller, Köln", "10")


@pytest.mark.parametrize("options", [(), ("--csv",)])
def test_a_name_is_printed_as_itself_in_any_code_page(tmp_path, options):
    win_at(tmp_path, "Стол")
    command = (sys.executable, "-m", "game", "history", *options, "--data-dir", tmp_path)
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    out = subprocess.check_output(command, cwd=ROOT, env=environment).decode()
    assert ",Стол," in out if options else "This game at Стол: $510.00" in out


@pytest.mark.parametrize("options", [(), ("--csv",), ("--scenarios",)])
def test_an_export_replaces_only_an_export_of_its_own_kind(history, tmp_path, options):
    win(tmp_path)
    for kind in ((), ("--csv",), ("--scenarios",)):
        file = tmp_path / f"export{''.join(kind)}"
        history(*kind, "-o", str(file))
        history(*options, "-o", str(file), status=0 if kind == options else 2)
    mine = tmp_path / "export--scenarios"
    mine.write_text(mine.read_text() + "#2 - My own\n10, pAS, d2S, pKS, d3S\n")
    for file in (mine, tmp_path / "blackjack.db"):
        before = file.read_bytes()
        assert "was left as it is" in history(*options, "-o", str(file), status=2)
        assert file.read_bytes() == before
