"""The forms that a class hands in, and what its teacher asks of the command."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from game.__main__ import main
from game.cli.main import run_tests
from game.scenario import score_file
from tests.cli.test_main import run_script
from tests.scenario.texts import LOSS, ROOT, WIN, WINNING_CARDS, record_of, records, results

WRAPPED = "10, p05H, d10H, p07S, d08D"  # 12 against 18, until p08S makes it 20


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("header", "number"),
    [
        *(
            (f"#{n} - Title", n)
            for n in ("26a", "27.1", "1.2.3", "4b2", "5(c)", "6_1", "7-1", "8.b")
        ),
        ("#26A", "26A"),
        ("#7. Title", "7"),
        ("#7.Player wins", "7"),
        ("#7-19 beats 17", "7"),
        ("#7Player wins", "7"),
        ("#7) Title", "7"),
    ],
)
def test_the_number_is_copied_as_written(header, number):
    assert results(f"{header}\n{WIN}") == [f"#{number}-Player-10"]


@pytest.mark.parametrize(
    "cards",
    [
        f"{WRAPPED},\np08S",
        f"{WRAPPED}\n\n// and then\nhit, p08S, stay.",
        f"{WRAPPED} // so far\n  p08S",
        f"{WRAPPED}\x0bp08S",
        f'"{WRAPPED},\np08S",,',
        "10,\np05H, d10H,\np07S\nd08D, p08S",
        f"{WRAPPED}, p08S. // 20 against 18",
        f'"{WRAPPED}, p08S.",,',
    ],
)
def test_a_card_line_may_wrap_and_have_an_ending(cards):
    assert results(f"#7\n{cards}\n#8\n{LOSS}") == ["#7-Player-10", "#8-Dealer"]


@pytest.mark.parametrize("rest", ["p14S", "08S", "x08S", "p08S, hti", "p08", "pO8S", "then p08S"])
def test_a_mistake_after_the_break_is_an_error_and_not_a_shorter_round(rest):
    assert results(f"#7\n{WRAPPED},\n{rest}") == ["#7-Error"]


@pytest.mark.parametrize(
    "prose", ["Split hands come next", "Double", "2 more", "P21 D19", "p10H, d10D, p05H, d11C"]
)
def test_prose_after_a_scenario_is_no_part_of_it(prose):
    assert results(f"#7\n{WIN}\n{prose}") == ["#7-Player-10", "stray 3"]


def test_a_wrapped_line_is_held_to_the_limit_of_one():
    (record,) = records(f"#7\n{WIN}\n" + "d02S\n" * 5000)
    assert "too long" in record.message


@pytest.mark.parametrize(
    ("row", "title", "result"),
    [
        ("#7,10,{}", "", "10"),
        ("#7 - 19 against 17,10,{}", "19 against 17", "10"),
        ("#7,Title,$1,000,{}", "Title", "1000"),
        ('"#7 - 19, 17","7,50",{}', "19, 17", "7.5"),
        ("#7 - 19, 17;7,50;{}", "19, 17", "7.5"),
        ("#7\tHit 12\t25\t{}\t\t", "Hit 12", "25"),
        ('#7 - Title,"10, {}"', "Title", "10"),
        ("#7 - Title: 10, {}", "Title:", "10"),
        ("#7 - Title $10, {} // note", "Title", "10"),
        ("#7 - Title\x0b10, {}", "Title", "10"),
        ("#7 - Two\x0blines\u202810, {}", "Two lines", "10"),
        ("#7,Title,10,p10H,d09S\np13D,d08C", "Title", "10"),
        ("#7 - Like 5, p02H, d03S\n10, {}", "Like 5, p02H, d03S", "10"),
    ],
)
def test_a_scenario_in_one_row(row, title, result):
    text = f"{row.format(WINNING_CARDS)}\ntable: basic\n#8,10,{WINNING_CARDS}"
    assert results(text) == [f"#7-Player-{result}", "#8-Player-10"]
    first, second = (record.scenario for record in records(text))
    assert (first.title, first.rules.decks, second.rules.decks) == (title, 1, 6)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("#7 - 19 beats 17,", "runs into the title"),
        ("#7,Totals,19,10,", "ambiguous"),
        ("#7,1,100,", "ambiguous"),
        ("#7,", "missing"),
    ],
)
def test_a_row_whose_bet_is_in_doubt_is_an_error(row, message):
    (record,) = records(row + WINNING_CARDS)
    assert message in record.message


def test_a_whole_file_may_have_soft_breaks_for_line_ends():
    text = f"My cases\x0btable: strip,\x0bdecks=2\x0b#1\x0b{WIN}\x0b// note\x0b#2\x0b{LOSS}"
    assert results(text) == ["#1-Player-10", "#2-Dealer"]
    assert records(text)[0].scenario.rules.decks == 2


def test_a_windows_1252_file_scores_as_its_text_does():
    text = (
        "Café\n\xa0\ntable:\xa0basic – hole–card=none, double = 9 — 11, max-bet=“2\xa0000”\n"
        "#\xa07\xa0–\xa0Café\n1\xa0000,\xa0p5H,\xa0d9S “p6H” double pKS dKD\xa0\n"
    )
    assert results(text.encode("cp1252")) == results(text) == ["#7-Player-2000"]


def zipped():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", f"\n#1\n{WIN}\n")
    return data.getvalue()


NOT_TEXT = {
    "docx or xlsx": zipped(),
    "doc or xls": bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504) + f"\n#1\n{WIN}\n".encode(),
    "rtf": b"{\\rtf1\\ansi\n#1\\par\n" + WIN.encode() + b"\\par\n}",
    "pdf": b"%PDF-1.7\n1 0 obj\n",
    "png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x03\x20",
    "jpeg": b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01",
    "gif": (ROOT / "docs" / "images" / "round.gif").read_bytes()[:5000],
    "webp": (ROOT / "docs" / "images" / "bet.webp").read_bytes(),
}


@pytest.mark.parametrize("kind", NOT_TEXT)
@pytest.mark.parametrize("arguments", [["other"], ["--expect", "other"]])
def test_a_file_that_is_not_text_gets_one_line_and_the_old_results_stay(kind, arguments, capsys):
    Path("other").write_bytes(NOT_TEXT[kind])
    Path("test.in").write_text(f"#1\n{WIN}\n")
    Path("results").write_text("#9-Push")
    assert main(["test", *arguments, "-o", "results"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("blackjack: other is not plain text") and "save it as plain text" in line
    assert Path("results").read_text() == "#9-Push"
    assert [(score.id, score.result) for score in score_file("other")] == [(None, "Error")]


def test_a_file_of_prose_alone_keeps_the_old_results(capsys):
    Path("test.in").write_text("Not a scenario file\nat all")
    Path("test.out").write_text("earlier")
    assert main(["test"]) == 2
    assert "test.in has no scenarios" in capsys.readouterr().err
    assert Path("test.out").read_text() == "earlier"


def test_several_files_each_get_their_results_even_after_a_bad_one(capsys):
    for name, cards in (("ann.in", WIN), ("cy.in", LOSS)):
        Path(name).write_text(f"#1\n{cards}\n")
    Path("key").write_text("#1-Player-10\n")
    assert run_tests(["ann.in", "bo.in", "--json", "cy.in", "--expect", "key"]) == 2
    out, err = capsys.readouterr()
    assert [json.loads(line)["file"] for line in out.splitlines()] == ["ann.in", "cy.in"]
    first, missing, difference, last = err.splitlines()
    assert first.startswith("ann.in: 1 scenario") and last.startswith("cy.in: 1 scenario")
    assert missing.startswith("run_tests.py: cannot read bo.in")
    assert difference == "key:1 has #1-Player-10, but cy.in:2 gives #1-Dealer"
    assert run_tests(["ann.in", "bo.in", "cy.in"]) == 2
    assert [Path(f"{name}.out").read_text() for name in ("ann", "cy")] == [
        "#1-Player-10\n",
        "#1-Dealer\n",
    ]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("test.in test.out", "use -o test.out"),
        ("test.in results.txt", "use -o results.txt"),
        ("test.in test.csv", "both write test.out"),
        ("test.in other.in -o all", "leave it out"),
    ],
)
def test_files_that_cannot_be_meant_are_refused_with_advice(arguments, advice, capsys):
    for name in ("test.in", "test.csv"):
        Path(name).write_text(f"#1\n{WIN}\n")
    assert run_tests(arguments.split()) == 2
    assert advice in capsys.readouterr().err and not Path("test.out").exists()


def test_with_no_test_in_it_says_where_it_looked_and_what_it_found(capsys):
    assert run_tests([]) == 2
    message = capsys.readouterr().err
    assert f"no test.in in {Path.cwd()}" in message and str(ROOT / "test.in") in message
    Path("test.in.txt").touch()
    assert run_tests([]) == 2
    assert "there is a test.in.txt" in capsys.readouterr().err


def test_the_script_has_its_own_usage_and_knows_when_it_is_alone(tmp_path):
    usage = run_script(tmp_path, "--help").stdout.decode()
    assert usage.startswith("usage: run_tests.py") and "blackjack test" not in usage
    alone = run_script(tmp_path, script=shutil.copy(ROOT / "tools" / "run_tests.py", tmp_path))
    assert alone.returncode == 2 and b"outside the project" in alone.stderr
    assert len(alone.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    ("scenarios", "expected", "without_a_line", "without_a_scenario"),
    [
        ("1 2 3 4", "4 2 1 3", "", ""),
        ("1 2 3 4", "1 3 4", "2", ""),
        ("1 3 4", "1 2 3 4", "", "2"),
        ("1 2 1 2", "1 1 2", "2", ""),
        ("1 1 2", "1 2 1 2", "", "2"),
        ("1 9 3", "1 2 3", "9", "2"),
        ("4 5", "1 2 3 4 5", "", "1 2 3"),
        ("1 2 3 4 5", "4", "1 2 3 5", ""),
    ],
)
def test_expect_pairs_lines_by_their_numbers(
    scenarios, expected, without_a_line, without_a_scenario, capsys
):
    Path("test.in").write_text("".join(f"#{n}\n{LOSS}\n" for n in scenarios.split()))
    Path("key").write_text("".join(f"#{n}-Dealer\n" for n in expected.split()))
    assert main(["test", "--expect", "key"]) == bool(without_a_line or without_a_scenario)
    assert [line.partition(" ")[2] for line in capsys.readouterr().out.splitlines()] == [
        *(f"gives #{n}-Dealer, but key has no line for it" for n in without_a_line.split()),
        *(f"has #{n}-Dealer, but test.in has no such scenario" for n in without_a_scenario.split()),
    ]


@pytest.mark.parametrize(
    ("title", "complaint"),
    [
        ("20 against 17. Player wins $10", ""),
        ("player wins 10.00.", ""),
        ("(Player wins)", ""),
        ("Dealer wins, or so I thought", ""),
        ("Player wins $1,000", "the title says Player wins $1,000, but the player wins $10"),
        ("Hard 20: Dealer wins", "the title says Dealer wins, but the player wins $10"),
        ("A push", "the title says Push, but the player wins $10"),
    ],
)
def test_check_titles(title, complaint, capsys):
    Path("test.in").write_text(f"#1 - {title}\n{WIN}\n")
    assert main(["test"]) == 0
    assert main(["test", "--check-titles"]) == bool(complaint)
    assert capsys.readouterr().out == (f"test.in:2: #1: {complaint}\n" if complaint else "")


def test_every_title_of_the_projects_file_states_its_result(capsys):
    assert main(["test", str(ROOT / "test.in"), "-o", "out", "--check-titles"]) == 0
    assert "82 titles checked, 0 wrong" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("table", "line", "totals"),
    [
        ("house", "10 p10H d10S p6H d4S", "(the player has 16, and the dealer has 14)"),
        (
            "house",
            "10 pAH dAS p6H d4S hit",
            "(the player has soft 17, and the dealer shows an ace)",
        ),
        ("strip", "10 p8H d7S p8D dKC split p9C stand", "has 17 and 8, and the dealer shows 7)"),
    ],
)
def test_too_few_cards_gives_the_totals_so_far(table, line, totals):
    assert totals in record_of(line, table).message


def test_explain_tells_the_round_up_to_its_error(capsys):
    Path("test.in").write_text("#1\n10 p10H d10S p6H d4S\n")
    main(["test", "--explain"])
    *_, stands, reveal, error, result, _ = capsys.readouterr().out.splitlines()
    assert (stands, reveal) == ("Player STANDS on 16", "Dealer turns over 4S, for 14")
    assert error.startswith("Error: too few cards") and result == "#1-Error"


@pytest.mark.parametrize("line", ["10, 10H, 9S, KD, 8C", "10 KD 9S", "10, p10H, 09S", "KD, 9S"])
def test_cards_with_no_side_are_reported_as_just_that(line):
    assert "has no p or d" in record_of(line).message
