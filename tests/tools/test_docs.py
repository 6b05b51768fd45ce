import re
from pathlib import Path

import pytest

import make_diagrams
from game.__main__ import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_class_diagram_is_current():
    written = make_diagrams.DOCS_PAGE.read_text("utf-8")
    assert written == make_diagrams.docs_page(), "run tools/make_diagrams.py"


def test_the_diagram_of_a_package_has_types_and_private_members():
    page = dict(make_diagrams.package_pages())["game.model"]
    assert "+decks: int" in page
    assert "        -_" in page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_api_example_prints_what_it_says(capsys):
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out == "Player has $510.00\n"


def test_the_printed_chart_is_current(capsys):
    main(["chart"])
    assert capsys.readouterr().out in (ROOT / "docs" / "odds.md").read_text("utf-8")
