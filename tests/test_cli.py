"""The commands as a user starts them."""

import os
import shutil
import subprocess
import sys

import pytest

from game.cli import main
from tests.scenario.texts import DATA, ROOT, WIN

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def run_tests(folder, *arguments, stdout=subprocess.PIPE, **variables):
    # -S hides every installed package, pygame included.
    return subprocess.run(
        [sys.executable, "-S", ROOT / "tools" / "run_tests.py", *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": "", **variables},
        stdout=stdout,
        stderr=subprocess.PIPE,
        timeout=60,
    )


@pytest.mark.parametrize("name", ["example", "house"])
def test_run_tests_needs_nothing_installed_and_works_in_any_folder(name, tmp_path):
    shutil.copy(DATA / f"{name}.in", tmp_path / "test.in")
    assert run_tests(tmp_path).returncode == 0
    assert (tmp_path / "test.out").read_bytes() == (DATA / f"{name}.out").read_bytes()


@posix_only
@pytest.mark.parametrize("count", [1, 200])
def test_a_closed_pipe_does_not_stop_the_run(count, tmp_path):
    (tmp_path / "test.in").write_text(f"#1\n{WIN}\n" * count)
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    with os.fdopen(writing_end, "wb") as pipe:
        run = run_tests(tmp_path, "--explain", stdout=pipe)
    assert (run.returncode, len(run.stderr.splitlines())) == (0, 1)
    assert (tmp_path / "test.out").read_text() == "#1-Player-10\n" * count


def test_a_title_that_stdout_cannot_encode_is_escaped(tmp_path):
    (tmp_path / "test.in").write_text(f"#1 - ♥\n{WIN}\n", encoding="utf-8")
    run = run_tests(tmp_path, "--explain", PYTHONIOENCODING="ascii")
    assert run.returncode == 0
    assert run.stdout.startswith(rb"#1 - \u2665")


@posix_only
@pytest.mark.parametrize("name", ["-", "/dev/fd/1"])
def test_results_sent_to_stdout_do_not_replace_the_file_behind_it(name, tmp_path):
    (tmp_path / "test.in").write_text(f"#1\n{WIN}\n")
    log = tmp_path / "log"
    log.write_text("earlier\n")
    with log.open("ab") as stream:
        assert run_tests(tmp_path, "-o", name, stdout=stream).returncode == 0
    assert log.read_text() == "earlier\n#1-Player-10\n"


@pytest.mark.parametrize(
    "arguments",
    [["tset"], ["test", "a", "b"], ["test", ""], ["test", "--expect"], ["--cards", "1X"]],
)
def test_bad_arguments_get_the_usage_and_status_2(arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2
    assert "usage: blackjack" in capsys.readouterr().err
