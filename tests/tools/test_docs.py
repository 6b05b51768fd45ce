import re
from pathlib import Path

import pytest

import make_diagrams
from game.model.rule_book import RULE_BOOK
from game.model.rule_keys import LATER_TABLES, TABLES
from game.scenario import score_file

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*/*.md"))]


def test_the_class_diagram_is_current():
    written = make_diagrams.DOCS_PAGE.read_text("utf-8")
    assert written == make_diagrams.docs_page(), "run tools/make_diagrams.py"


def test_the_diagram_of_a_package_has_private_members():
    page = dict(make_diagrams.package_pages())["game.model"]
    assert "        -_" in page


def links_of(page):
    """Each file that the page links to, and the heading within it if one is named."""
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    return [((page.parent / (path or page.name)).resolve(), anchor) for path, anchor in links]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in links_of(page):
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_every_page_and_picture_is_linked_to():
    linked = {path for page in PAGES for path, _ in links_of(page)}
    files = (path for pattern in ("*.md", "*.webp", "*.gif") for path in DOCS.rglob(pattern))
    assert [path for path in files if path.resolve() not in linked] == []


def test_the_api_example_prints_what_it_says(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    page = (DOCS / "contributors" / "architecture.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out == "Player has $510.00\n"


def test_the_example_scenarios_play_out(tmp_path):
    page = (DOCS / "teachers" / "scenarios.md").read_text("utf-8")
    example = tmp_path / "example.in"
    example.write_text(re.search(r"```\n(#7.*?)```", page, re.DOTALL)[1], "utf-8")
    assert [score.net for score in score_file(example)] == [10_00, 90_00]


@pytest.mark.parametrize("rule", RULE_BOOK, ids=lambda rule: rule.key)
def test_the_table_of_rules_is_current(rule):
    page = (DOCS / "players" / "rules.md").read_text("utf-8")
    values = " | ".join(rule.write(TABLES[name]) for name in TABLES if name not in LATER_TABLES)
    assert re.search(rf"^\| `{rule.key}` \|[^|]+\| {re.escape(values)} \|$", page, re.MULTILINE)
    others = [rule.write(TABLES[name]) for name in ("strip", *LATER_TABLES)]
    is_listed = f"| `{rule.key}` | {' | '.join(others)} |"
    assert (is_listed in (DOCS / "players" / "games.md").read_text("utf-8")) == (len({*others}) > 1)
