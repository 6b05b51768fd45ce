import errno
import json
import os
import signal
from pathlib import Path

import pytest

from game.__main__ import main
from game.scenario import scoring
from tests.scenario.texts import LOSS, WIN

RESULTS = b"#1-Player-10\n#2-Dealer\n"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("test.in").write_text(f"#1 - A win\n{WIN}\n#2\n{LOSS}\n")


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def test_results_go_to_the_file_and_one_line_to_stderr(capsys):
    assert main(["test"]) == 0
    assert Path("test.out").read_bytes() == RESULTS
    assert capsys.readouterr() == ("", "2 scenarios: 1 Player, 1 Dealer, 0 Push; wrote test.out\n")


@pytest.mark.parametrize(
    ("arguments", "output"),
    [(["a.b.txt"], "a.b.out"), (["plain"], "plain.out"), (["a.in", "-o", "b"], "b")],
)
def test_the_name_of_the_output(arguments, output):
    Path("test.in").rename(arguments[0])
    assert main(["test", *arguments]) == 0
    assert contents().keys() == {arguments[0], output}


def test_errors_and_warnings_name_their_place(capsys):
    Path("test.in").write_text(f"#7\n10, x\n#8\n{WIN}, d2S\n{WIN}\n#9\n")
    assert main(["test"]) == 1
    assert Path("test.out").read_bytes() == b"#7-Error\n#8-Player-10\n#9-Error\n"
    unknown, left_over, stray, lone_header, summary = capsys.readouterr().err.splitlines()
    assert unknown.startswith("test.in:2: #7: unknown item 'x'; expected ")
    assert left_over.startswith("test.in:4: #8: warning: ")
    assert stray.startswith("test.in:5: the line has no header; expected ")
    assert lone_header.startswith("test.in:6: #9: the header has no card line; expected ")
    assert "2 errors, 1 stray line, 1 warning" in summary


@pytest.mark.parametrize(("text", "status"), [(f"#1\n{WIN}, d2S", 0), (f"{WIN}\n#1\n{WIN}", 1)])
def test_a_stray_line_fails_the_run_and_a_warning_does_not(text, status):
    Path("test.in").write_text(text)
    assert main(["test"]) == status


def test_json(capsys):
    Path("test.in").write_text(f"#07\n5 pAS d2S pKS d3S\n#2\n{LOSS}\n#3\n")
    main(["test", "--json"])
    assert capsys.readouterr().out.splitlines() == [
        '{"id": "07", "result": "Player", "net": 7.5}',
        '{"id": "2", "result": "Dealer", "net": -10}',
        '{"id": "3", "result": "Error", "net": null}',
    ]
    assert Path("test.out").read_bytes() == b"#07-Player-7.5\n#2-Dealer\n#3-Error\n"


def test_json_stays_json_whatever_else_is_asked(capsys):
    Path("wanted").write_text("#1-Push\n")
    assert main(["test", "--json", "--explain", "--expect", "wanted"]) == 1
    first, _ = map(json.loads, capsys.readouterr().out.splitlines())
    assert "Player BETS $10" in first["narration"]


def test_json_to_stdout_is_json_alone(capsys):
    assert main(["test", "--json", "-o", "-"]) == 0
    assert [json.loads(line)["net"] for line in capsys.readouterr().out.splitlines()] == [10, -10]


@pytest.mark.parametrize(
    ("line", "is_same"),
    [
        ("#1-Player-10.00", True),
        ("1 - player - $10", True),
        ("#1-Player-1", False),
        ("#1-Player-100", False),
        ("#1-Player-10.05", False),
    ],
)
def test_expect_says_when_only_the_spelling_differs(line, is_same, capsys):
    Path("wanted").write_text(f"{line}\n#2-Dealer\n")
    assert main(["test", "--expect", "wanted"]) == 1
    assert ("the same result" in capsys.readouterr().out) == is_same


def test_titles_that_state_no_result_are_counted(capsys):
    assert main(["test", "--check-titles"]) == 0
    assert "0 titles checked, 0 wrong, 2 not ending in Player wins" in capsys.readouterr().err


def test_explain(capsys):
    Path("test.in").write_text("#4: Sixteen\n10, p10S, d5S, p3S, d10H, p3C, d2D")
    assert main(["test", "--explain"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "#4 - Sixteen",
        "Player has $500.00",
        "Player BETS $10",
        "Player gets 10S (card face up)",
        "Dealer gets 5S (card face up)",
        "Player gets 3S (card face up)",
        "Dealer gets a card (face down)",
        "Player has 13; dealer shows 5",
        "Player HITS and gets 3C, for 16",
        "Player STANDS on 16",
        "Dealer turns over 10H, for 15",
        "Dealer HITS and gets 2D, for 17",
        "Dealer STANDS and WINS",
        "Player has $490.00",
        "#4-Dealer",
        "",
    ]


@pytest.mark.parametrize(
    ("wanted", "differences"),
    [
        (RESULTS, []),
        ("#1-Player-10 \r\n\r\n#2-Dealer".encode("utf-16"), []),
        (b"#2-Dealer\n#1-Player-10\n", []),
        (
            b"#1-Player-15\n#2-Dealer\n",
            ["wanted:1 has #1-Player-15, but test.in:2 gives #1-Player-10"],
        ),
        (b"#1-Player-10\n", ["test.in:4 gives #2-Dealer, but wanted has no line for it"]),
        (RESULTS + b"#3-Push\n", ["wanted:3 has #3-Push, but test.in has no such scenario"]),
    ],
)
def test_expect_lists_the_lines_that_differ(wanted, differences, capsys):
    Path("wanted").write_bytes(wanted)
    assert main(["test", "--expect", "wanted"]) == (1 if differences else 0)
    assert capsys.readouterr().out.splitlines() == differences


def test_expect_writes_results_only_where_it_is_told_to(capsys):
    Path("key.out").write_bytes(RESULTS)
    Path("test.out").write_text("#1-Push\n#2-Push\n")
    before = contents()
    assert main(["test", "--expect", "key.out"]) == 0
    assert contents() == before
    assert "0 differences between test.in and key.out; wrote no file" in capsys.readouterr().err
    assert main(["test", "--expect", "key.out", "-o", "mine.out"]) == 0
    assert contents() == before | {"mine.out": RESULTS}


@pytest.mark.parametrize("more", [[], ["-o", "test.out"]])
def test_expecting_the_output_file_compares_with_it_and_keeps_it(more, capsys):
    Path("test.out").write_text("#1-Push\n#2-Dealer\n")
    before = contents()
    assert main(["test", "--expect", str(Path("test.out").absolute()), *more]) == 1
    assert contents() == before
    assert "1 difference between" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "held"),
    [
        ("b.in", f"#1\n{WIN}\n".encode()),
        ("b.in", f"#1\n{WIN}\n".encode("utf-16")),
        ("notes.txt", b"My essay"),
        ("marks.txt", RESULTS + b"Ann was late.\n"),
        ("cases.out", f"#1\n{WIN}\n".encode()),
        ("a.out", b"\x7fELF\x02\x01\x01\0\0\0"),
    ],
)
def test_a_file_that_is_not_results_is_never_replaced(name, held, capsys):
    Path(name).write_bytes(held)
    assert main(["test", "-o", name]) == 2
    assert Path(name).read_bytes() == held
    assert f"{name} is not a file of results" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "held"), [("b.txt", b""), ("b.txt", b"#26a-Player-7.5\r\n\r\n"), ("b.out", b"1: win")]
)
def test_earlier_results_are_replaced(name, held):
    Path(name).write_bytes(held)
    assert main(["test", "-o", name]) == 0
    assert Path(name).read_bytes() == RESULTS


@pytest.mark.parametrize("text", ["", " \n\n", "\ufeff", "// to do\n", "table: strip\n", WIN])
def test_a_file_with_no_scenarios_keeps_the_old_results(text, capsys):
    Path("test.in").write_text(text, "utf-8")
    Path("test.out").write_bytes(RESULTS)
    before = contents()
    assert main(["test"]) == 2
    assert contents() == before
    assert "test.in has no scenarios" in capsys.readouterr().err


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_no_temporary_file(name, monkeypatch):
    number = getattr(signal, name)
    usual, before = signal.signal(number, lambda *_: None), contents()
    monkeypatch.setattr(scoring, "play_scenario", lambda _: signal.raise_signal(number))
    with pytest.raises(SystemExit) as stop:
        main(["test"])
    signal.signal(number, usual)
    assert (stop.value.code, contents()) == (128 + number, before)


@pytest.mark.parametrize(
    "arguments",
    [
        ["missing.in"],
        ["."],
        ["test.out"],
        ["-o", "test.in"],
        ["-o", "."],
        ["-o", "missing/test.out"],
        ["--expect", "missing.out"],
    ],
)
def test_trouble_with_a_file_is_one_line_and_changes_nothing(arguments, capsys):
    Path("test.out").write_text("earlier")
    before = contents()
    assert main(["test", *arguments]) == 2
    assert contents() == before
    assert len(capsys.readouterr().err.splitlines()) == 1


@posix_only
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_the_input_is_not_overwritten_through_a_link(link):
    link("test.in", "test.out")
    before = contents()
    assert main(["test"]) == 2
    assert contents() == before


@pytest.mark.parametrize(
    ("module", "name", "failure", "status"),
    [
        (scoring, "play_scenario", KeyboardInterrupt(), 130),
        (os, "fsync", OSError(errno.ENOSPC, "No space left on device"), 2),
    ],
)
def test_a_failed_run_leaves_earlier_results_whole(module, name, failure, status, monkeypatch):
    def fail(_):
        raise failure

    Path("test.out").write_text("earlier")
    before = contents()
    monkeypatch.setattr(module, name, fail)
    assert main(["test"]) == status
    assert contents() == before


@posix_only
def test_new_results_get_ordinary_permissions():
    main(["test"])
    assert Path("test.out").stat().st_mode == Path("test.in").stat().st_mode


@posix_only
def test_replaced_results_keep_their_link_and_permissions():
    target = Path("target")
    target.touch(0o600)
    Path("test.out").symlink_to(target)
    main(["test"])
    assert Path("test.out").is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (RESULTS, 0o600)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        assert main(["test", "-o", "pipe"]) == 0
        assert pipe.read() == RESULTS
    assert Path("pipe").is_fifo()


def test_the_scenario_file_is_refused_as_its_own_key(tmp_path, capsys):
    file = tmp_path / "a.in"
    file.write_text("#1\n10, pKH, d9H, pQS, d10D\n", "utf-8")
    assert main(["test", str(file), "--expect", str(file)]) == 2
    assert "--expect takes a file of results" in capsys.readouterr().err
