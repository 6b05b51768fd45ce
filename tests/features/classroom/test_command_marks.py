"""How lines are marked, and how the marks are shown."""

import csv
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.features.classroom import planted
from tests.features.classroom.school import FOUR_RESULTS, FOUR_ROUNDS, TIE_LOST, handed_out, zipped


def counts(row):
    return tuple(row[field] for field in ("passed", "slips", "wrong", "missing"))


def test_the_json_of_a_submission(school):
    school.write("ada.out", "#3-Dealer\n#1-Player-10.0\n#2-Player-22.5\n")
    assert school.grade("ada.out", "--json") == (
        '{"name": "ada", "total": 4, "passed": 1, "slips": 1, "wrong": 1, "missing": 1, '
        '"mistakes": ["ties-lose"]}\n'
    )


@pytest.mark.parametrize(
    "line",
    [
        *("#2-Player-22.50", "#2-Player-$22.5", "#2-player-22.5", "#2 - Player - 22.5"),
        *("2-Player-22.5", "#02-Player-22.5", "#2-Player-22.5 ", "#2-Player-22,5"),
        *("Test 2: Player wins $22.50", "#2-Player-22.499999999999996"),
    ],
)
def test_the_right_result_in_the_wrong_form_is_a_slip(school, line):
    assert counts(school.row_for(line)) == (0, 1, 0, 3)


@pytest.mark.parametrize(
    "line", ["#2-Player-22", "#2-Player-225", "#2-Player", "#2-Dealer", "#2-push", "#2-None"]
)
def test_another_result_is_wrong(school, line):
    assert counts(school.row_for(line)) == (0, 0, 1, 3)


def test_writing_every_result_earns_nothing(school):
    row = school.row_for("#3-Dealer\n#3-Player-20\n#3-Push\n")
    assert (*counts(row), row["other_lines"]) == (0, 0, 1, 3, 2)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("#0-Player-10\n#1-Player-22.5\n#2-Push\n#3-Dealer\n", "1 result has"),
        (re.sub(r"#\d", "#1", FOUR_RESULTS), "3 results have"),
        (TIE_LOST + FOUR_RESULTS, "4 results have"),
    ],
    ids=["from 0", "all 1", "appended"],
)
def test_wrong_numbers_are_told_as_such_and_not_as_a_crash(school, text, count):
    school.write("ada.out", text)
    said = " ".join(school.grade("ada.out").split())
    assert f"{count} a number that no scenario has, or that is used again." in said
    assert "crashed" not in said


def test_a_space_at_the_end_shows_on_the_page_and_in_the_sheet(school):
    school.write("ada.out", FOUR_RESULTS.replace("Push", "Push "))
    assert '""#3-Push ""' in school.grade("ada.out", "--csv", "--feedback", "pages")
    assert "#3-Push␣#3-Push" in Page("pages/ada.html").text


def test_other_lines_are_shown_and_cost_nothing(school):
    row = school.row_for(f"Reading test.in\n#1 - Test 1\n\n{FOUR_RESULTS}#9-Push\n")
    assert (row["passed"], row["other_lines"]) == (4, 3)
    assert 'Line 1: "Reading test.in"' in school.grade("ada.out")


def test_a_student_is_told_each_failed_round_and_nothing_is_written(school):
    school.write("test.out", TIE_LOST)
    text = " ".join(school.grade("test.out").split())
    assert '#3-Push is right, but the file has "#3-Dealer". 20, p10H, d10S, p08C, d08S' in text
    assert "The dealer stands on 18. The player has 18 too, so it is a push." in text
    assert "gives ties to the dealer" in text
    assert "#1-" not in text
    assert sorted(path.name for path in Path().iterdir()) == ["test.in", "test.out"]
    assert Path("test.out").read_text() == TIE_LOST


def test_the_table_fits_80_columns_and_ends_with_what_the_class_failed_on(school):
    text = handed_out()
    school.write("test.in", text)
    names = ["s10", "s9", "Émile", "María José de la Concepción García-Fernández " * 2 + "Jr"]
    for name in names:
        school.write(f"class/{name}.out", planted.results(text, "ties-lose"))
    many = ("face-values", "natural-adds-stake", "ties-lose", "no-charlie", "dealer-stands-16")
    school.write("class/zed.out", [*planted.results(text, *many), "x" * 500])
    table = school.grade("class")
    assert max(map(len, table.splitlines())) < 80
    assert table.index("Émile") < table.index("s9") < table.index("s10") < table.index("zed")
    lost = len(planted.wrong_numbers(text, "ties-lose"))
    assert re.search(rf"\ns9 +{40 - lost}/40 +- +{lost} +- +ties-lose\n", table)
    assert re.search(r"each\n +5  #\d+-Push", table)
    assert re.search(r"made each\n +5  ties-lose", table)


def test_a_key_with_an_error_says_so(school):
    school.write("test.in", FOUR_ROUNDS + "#5 - Test 5\n10, p10H\n")
    school.write("ada.out", FOUR_RESULTS + "#5-Error\n")
    assert school.rows("ada.out", status=1)["ada"]["passed"] == 5
    assert "test.in:10" in school.errors


def test_results_named_in_place_of_the_scenarios_are_refused(school):
    school.write("test.out", FOUR_RESULTS)
    school.run("grade", "test.out", "test.in", status=2)
    assert "Name the scenario file first" in school.errors


def test_a_round_with_other_moves_is_marked_but_not_diagnosed(school):
    school.write("test.in", "table: strip\n#1 - Test\n10, p06H, d10S, p05C, d08S, double, p09D\n")
    assert school.row_for("#1-Player-20")["passed"] == 1
    row = school.row_for("#1-Player-10")
    assert (row["wrong"], row["mistakes"]) == (1, [])
    assert "plain hitting and standing only" in " ".join(school.grade("ada.out").split())


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags += [tag, *(name for name, _ in attrs)]

    def handle_data(self, data):
        self.text += data


def test_a_page_tells_only_the_failed_rounds_and_needs_no_other_file(school):
    school.write("class/ada.out", TIE_LOST.replace("22.5", "22.50"))
    school.write("class/bob.out", FOUR_RESULTS)
    school.grade("class", "--feedback", "pages")
    page = Page("pages/ada.html")
    for words in ("2 of 4 scenarios passed", "gives ties to the dealer", "10♥", "8♣", "8♠"):
        assert words in page.text
    assert "Your program wrote#3-DealerThe right line#3-PushThe dealer stands on 18." in page.text
    assert "#2-Player-22.50#2-Player-22.5" in page.text
    assert page.tags.count("article") == 1 and "#1" not in page.text.split("}")[-1]
    assert not {"src", "href", "script", "link"} & set(page.tags)
    assert "article" not in Page("pages/bob.html").tags


def test_an_empty_file_does_not_earn_the_key(school):
    school.write("ada.out", "")
    school.grade("ada.out", "--feedback", "pages")
    assert "The file is empty." in Page("pages/ada.html").text
    assert "Player-10" not in Page("pages/ada.html").text


def test_no_page_is_written_if_one_exists(school):
    school.write("class/ada.out", TIE_LOST)
    school.write("class/bob.out", TIE_LOST)
    school.write("pages/bob.html", "mine")
    school.grade("class", "--feedback", "pages", status=2)
    assert "bob.html exists" in school.errors
    assert [(path.name, path.read_text()) for path in Path("pages").iterdir()] == [
        ("bob.html", "mine")
    ]


def test_students_text_stays_text(school):
    names = ["=1+1", "../x", "<script>", 'a,"b"', "CON", "\x1b[2Jada", "@SUM(A1)"]
    lines = "#1-<img src=x>\n#2-Player-22.5\n<script>alert(1)</script>\n\x1b[31mred\n"
    school.write("class.zip", zipped({f"{name}.out": lines for name in names}))
    sheet = list(csv.DictReader(school.grade("class.zip", "--csv").splitlines()))
    expected = {"'=1+1", "'../x", "'<script>", 'a,"b"', "CON", "'\\x1b[2Jada", "'@SUM(A1)"}
    assert {row["name"] for row in sheet} == expected
    assert {(row["total"], row["passed"], row["missing"]) for row in sheet} == {("4", "1", "2")}

    assert "\x1b" not in school.grade("class.zip", "--feedback", "deep/pages")
    pages = list(Path().rglob("*.html"))
    assert [path.parent for path in pages] == [Path("deep/pages")] * len(names)
    for page in map(Page, pages):
        assert not {"script", "img"} & set(page.tags)
        assert "#1-<img src=x>" in page.text and "<script>alert(1)</script>" in page.text
