"""The commands as a user starts them."""

import os
import shutil
import subprocess
import sys

import pygame
import pytest

from game.__main__ import main
from game.window.options import Options
from tests.scenario.texts import DATA, ROOT, WIN

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def run_script(
    folder, *arguments, script=ROOT / "tools" / "run_tests.py", stdout=subprocess.PIPE, **variables
):
    # -S hides every installed package, pygame included.
    return subprocess.run(
        [sys.executable, "-S", script, *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": "", **variables},
        stdout=stdout,
        stderr=subprocess.PIPE,
        timeout=60,
    )


@pytest.mark.parametrize("name", ["example", "house", "casino", "classroom"])
def test_run_tests_needs_nothing_installed_and_works_in_any_folder(name, tmp_path):
    shutil.copy(DATA / f"{name}.in", tmp_path / "test.in")
    assert run_script(tmp_path).returncode == 0
    assert (tmp_path / "test.out").read_bytes() == (DATA / f"{name}.out").read_bytes()


@pytest.mark.parametrize("count", [1, 200])
def test_a_closed_pipe_does_not_stop_the_run(count, tmp_path):
    (tmp_path / "test.in").write_text(f"#1\n{WIN}\n" * count)
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    with os.fdopen(writing_end, "wb") as pipe:
        run = run_script(tmp_path, "--explain", stdout=pipe)
    assert (run.returncode, len(run.stderr.splitlines())) == (0, 1)
    assert (tmp_path / "test.out").read_text() == "#1-Player-10\n" * count


def test_a_title_that_stdout_cannot_encode_is_escaped(tmp_path):
    (tmp_path / "test.in").write_text(f"#1 - ♥\n{WIN}\n", encoding="utf-8")
    run = run_script(tmp_path, "--explain", PYTHONIOENCODING="ascii")
    assert run.returncode == 0
    assert run.stdout.startswith(rb"#1 - \u2665")


def test_results_sent_nowhere_are_not_printed_and_those_on_stdout_end_in_lf(tmp_path):
    (tmp_path / "test.in").write_text(f"#1\n{WIN}\n")
    run = run_script(tmp_path, "-o", os.devnull)
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (0, b"", 1)
    assert run_script(tmp_path, "-o", "-").stdout == b"#1-Player-10\n"


@posix_only
@pytest.mark.parametrize("name", ["-", "/dev/fd/1"])
def test_results_sent_to_stdout_do_not_replace_the_file_behind_it(name, tmp_path):
    (tmp_path / "test.in").write_text(f"#1\n{WIN}\n")
    log = tmp_path / "log"
    log.write_text("earlier\n")
    with log.open("ab") as stream:
        assert run_script(tmp_path, "-o", name, stdout=stream).returncode == 0
    assert log.read_text() == "earlier\n#1-Player-10\n"


@pytest.mark.parametrize(
    "arguments",
    [["tset"], ["test", ""], ["test", "--expect"], ["--cards", "1X"]],
)
def test_bad_arguments_get_the_usage_and_status_2(arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2
    assert "usage: blackjack" in capsys.readouterr().err


@pytest.mark.parametrize(
    "words",
    [
        "test --table strip --rule decks=2 --rule blackjack=6:5",
        "--table strip --rule decks=2 --rule blackjack=6:5 test",
        "--rule blackjack=6:5 test --rule decks=2 --table strip",
    ],
)
def test_shared_options_work_on_either_side_of_the_command(words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    natural = "#1\n10 pAS d2S pKS d2S\n"
    double = "#2\n10 p5S d9S p6S d9H double pKS\n"
    (tmp_path / "test.in").write_text(f"{natural}{double}table: basic\n{natural}")
    assert main([*words.split(), "-o", "-"]) == 0
    assert capsys.readouterr().out == "#1-Player-12\n#2-Player-20\n#1-Player-15\n"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("test --seed 0", "--seed cannot be used with the test command"),
        ("--cards AS test", "--cards cannot be used with the test command"),
        ("--narrate console", "--narrate cannot be used with the console command"),
        ("console --scenario a.in", "--scenario cannot be used with the console command"),
        ("--scenario a.in --seed 1", "--seed cannot be used with --scenario"),
        ("test --expect a --expect b", "--expect is given twice"),
        ("test -o a --output b", "--output is given twice"),
        ("--table basic test --table strip", "--table is given twice"),
        ("--seed 1 --seed 2", "--seed is given twice"),
        ("odds --seen 5 --seen K", "--seen is given twice"),
        ("chart --image a.png --image b.png", "--image is given twice"),
        ("plan --rounds 5 --rounds 6", "--rounds is given twice"),
        ("--scenario a.in --cards AS", "--cards cannot be used with --scenario"),
    ],
)
def test_an_option_that_would_be_ignored_is_refused(words, message, capsys):
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    assert stop.value.code == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("command", ["test", "console"])
@pytest.mark.parametrize(
    ("option", "allowed"),
    [
        ("--table=moon", "free-bet or exposure"),
        ("--table=", "free-bet or exposure"),
        ("--rule=jokers=2", "side-bets or game"),
        ("--rule=decks=9", "1 to 8"),
        ("--table=strip --rule=hole-card=none", "surrender=no"),
    ],
)
def test_bad_rules_list_what_is_allowed(command, option, allowed, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main([command, *option.split()]) == 2
    assert allowed in capsys.readouterr().err


def test_the_window_gets_its_options(monkeypatch):
    opened = []
    monkeypatch.setattr("game.window.opening.open_window", lambda _, given: opened.append(given))
    main([])
    main(["--table", "strip", "--rule", "decks=2", "--seed", "0", "--cards", "AS", "--narrate"])
    assert opened == [
        Options(rules=[]),
        Options("strip", ["decks=2"], seed=0, cards=((1, "S"),), narrate=True),
    ]


def test_run_tests_refuses_an_option_given_twice_and_takes_files_around_one(tmp_path):
    for name in ("a.in", "b.in"):
        (tmp_path / name).write_text(f"#1\n{WIN}\n")
    run = run_script(tmp_path, "a.in", "-o", "x", "-o", "y")
    assert run.returncode == 2 and b"-o is given twice" in run.stderr
    assert run_script(tmp_path, "a.in", "-o", "-", "b.in").stdout == b"#1-Player-10\n" * 2


@pytest.mark.parametrize("command", ["odds", "chart"])
def test_a_changed_table_is_called_by_the_name_that_was_asked_for(command, capsys):
    changes = ["penetration=0", "soft17=hit", "blackjack=6:5", "surrender=no"]
    assert main([command, "--table", "strip", *(f"--rule={each}" for each in changes)]) == 0
    (line,) = (line for line in capsys.readouterr().out.splitlines() if line.startswith("Table"))
    name, *listed = line.split(", ")
    assert (name, set(listed)) == ("Table: strip", set(changes))


def test_a_plan_of_one_round_states_no_win_rate(capsys):
    assert main(["plan", "--table", "strip", "--plays", "none", "--rounds", "1"]) == 0
    out = capsys.readouterr().out
    assert "over 1 simulated round\n" in out and "Too few rounds" in out
    assert "an hour" not in out and "%" not in out


def test_a_chart_replaces_only_an_earlier_chart(tmp_path, capsys):
    chart, photo = tmp_path / "chart.png", tmp_path / "photo.png"
    assert [main(["chart", "--image", str(chart)]) for _ in range(2)] == [0, 0]
    pygame.image.save(pygame.Surface((40, 30)), photo)
    before = photo.read_bytes()
    assert main(["chart", "--image", str(photo)]) == 2
    assert photo.read_bytes() == before and "is not a chart" in capsys.readouterr().err
