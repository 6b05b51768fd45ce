"""The course's content: its answers, its figures and its words."""

import re
import tomllib
from itertools import accumulate
from random import Random

import pytest

from game.analysis.questions import advise
from game.asset_paths import asset_path
from game.features.catalogue import FEATURES
from game.features.counting.count_text import signed
from game.features.counting.practice_shoes import lesson_shoe
from game.features.counting.systems import HI_LO
from game.features.lessons.parts import Syllabus
from game.features.lessons.reading import lesson, read_lesson
from game.features.lessons.records import Fact
from game.features.lessons.set_hands import SetHandPlay
from game.features.tour.stops import STOPS
from game.model import InvalidInput, Move
from game.model.hands import is_natural
from game.odds.position import Position
from game.odds.ups import UP_CARDS
from game.text.glossary import TERMS
from lesson_facts import work_out
from tests.odds.test_references import rows
from tests.play.sessions import AtOnce

KEYS = [key for syllabus in FEATURES.of(Syllabus) for key in syllabus.keys]

# What each term looks like in a sentence, where that is not its name.
FORMS = {
    "strategy": "basic strategy",
    "double": r"doubl\w+",
    "soft": "soft",
    "hard": "hard",
    "edge": "edge",
    "pays": "3 to 2",
    "hit": r"hit\w*",
    "stand": r"stand\w*|stood",
    "split": r"split\w*",
    "average": "average",
    "weak": "weak|strong",
    "21+3": r"21\+3",
    "house": "house(?! table)(?<!at house)",
    "spot": r"(?<!on the )spot",
}
TAUGHT_WITH = {"pays": "blackjack"}  # that page explains it in its own words


def sentences_of(page):
    question = page.question
    yield from (page.title, page.text, page.motto, page.caption, question.words, question.hint)
    yield from (part for option in question.options for part in option[:2])
    for example in (*page.examples, *page.branches):
        yield from (example.heading, example.caption)
    yield from (each.label for each in (*page.columns, *page.bars, *page.chart))
    yield from (move for row in page.chart for move in row.moves)
    yield from (TERMS[key].meaning for key in page.terms)


@pytest.mark.parametrize("key", KEYS)
def test_every_answer_and_figure_is_what_the_model_and_the_engine_say_now(key):
    assert lesson(key) == read_lesson(key, work_out), "run tools/make_lessons.py"


def test_every_file_is_a_lesson_of_the_course():
    assert {path.stem for path in asset_path("lessons").glob("*.toml")} == set(KEYS)


@pytest.mark.parametrize("key", KEYS)
def test_no_chance_or_average_is_typed_in_by_hand(key):
    text = asset_path(f"lessons/{key}.toml").read_text("utf-8")
    assert not re.search(r"\d ?%|\$\d+\.\d|¢", text)
    for page in tomllib.loads(text)["page"]:
        assert "{" in page["question"].get("answer", "{")


def test_a_question_with_no_right_answer_is_refused():
    with pytest.raises(InvalidInput, match="has 0 right answers"):
        read_lesson("goal", lambda request: Fact("Nobody"))


@pytest.mark.parametrize("key", KEYS)
def test_every_move_of_a_set_hand_is_the_best_one_and_the_strategys(key):
    for hand in lesson(key).hands:
        play, played = SetHandPlay(hand, AtOnce(), lesson_shoe), hand.played
        if hand.true_count is not None:
            assert HI_LO.count(Position.of(play.view).unseen) == hand.true_count
            assert signed(hand.true_count) in hand.prompt
        for move in played.moves:
            advice = advise(Position.of(play.view), play.strategy)
            assert move is advice.advised is advice.own_move, hand.prompt
            others = set(play.view.moves) - {move}
            assert play.strategy or all(map(advice.cost, others)), "the coach calls each one worse"
            play.play(move)
        assert not play.view.is_open and hand.prompt and hand.afterword
        assert play.view.bankroll - played.scenario.rules.bankroll == played.net


def test_no_word_of_the_game_is_used_before_it_is_taught():
    taught = set()

    def check(text):
        for key, term in TERMS.items():
            if re.search(rf"\b({FORMS.get(key, term.name)})s?\b", text, re.IGNORECASE):
                assert TAUGHT_WITH.get(key, key) in taught, (key, text)

    for each in map(lesson, KEYS):
        for page in each.pages:
            assert not taught & set(page.terms)
            taught |= set(page.terms)
            for text in sentences_of(page):
                check(text)
        for hand in each.hands:
            check(f"{hand.prompt} {hand.afterword}")


def test_the_charts_of_the_course_add_up_to_published_basic_strategy():
    """A later lesson's row takes the place of an earlier one's."""
    learnt = {}
    for key in ("hit-or-stand", "soft-hands", "doubling", "splitting", "surrender"):
        data = tomllib.loads(asset_path(f"lessons/{key}.toml").read_text("utf-8"))
        for written, page in zip(data["page"], lesson(key).pages, strict=True):
            for (_, spec), row in zip(written.get("chart", ()), page.chart, strict=True):
                kind, span = spec.split()
                ends = list(map(int, span.split("-")))
                for total in range(ends[0], ends[-1] + 1) if "table" not in written else ():
                    learnt[kind, total] = row.moves
    moves = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}
    wanted = {"hard": range(5, 21), "soft": range(13, 21), "pair": range(1, 11)}
    for row in rows("basic_strategy_4to8d_s17.csv"):
        total = int(row["total"])
        if total in wanted[row["kind"]]:
            cells = [moves[row["A" if up == 1 else str(up)][0]] for up in UP_CARDS]
            assert list(learnt[row["kind"], total]) == cells


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ("basic: bust 10 2 v 7", "31%"),  # 95 tens in 309 cards
        ("basic: dealer-busts 6", "42%"),
        ("strip: dealer-blackjack KH QD v AC", "30%"),  # 94 in 309
        ("strip: blackjack-value uninsured AH KS v AD", "+$10.39"),  # $15 x 214 / 309
        ("strip: blackjack-value insured AH KS v AD", "+$10.00"),
        ("strip: per-hundred insurance", "−$7.40"),  # 3 x 96 / 311 - 1
        ("strip: side-wins pairs", "7%"),  # 23 in 311
        ("strip: tally 5D KC 3H v AS", "0"),
        ("strip: true-count -9 4", "−3"),
        ("strip: tens-at 0", "31%"),
        ("strip: share-from 2", "15%"),  # 14.86% in the reference run
        ("strip: against split pair 9", "2 to 6, 8 or 9"),
        ("house: hand AS 2H 3C 4D KH", "Charlie with 20"),
        ("basic: dealer-move 10C 5H v AS 6D", "stands"),
        ("downtown: dealer-move 10C 5H v AS 6D", "hits"),
    ],
)
def test_facts_that_can_be_worked_out_on_paper(request_, words):
    assert work_out(request_).words == words


def test_the_rough_chances_agree_with_a_walk_of_the_same_edge_and_spread():
    source, walks = Random(1), 2000
    lasted = ahead = 0
    for _ in range(walks):
        steps = [source.gauss(-0.0033, 1.14) for _ in range(200)]
        lasted += min(accumulate(steps)) > -20
        ahead += sum(steps) > 0
    assert work_out("strip: lasts 500 25 200").number == pytest.approx(lasted / walks, abs=0.04)
    assert work_out("strip: ahead 200").number == pytest.approx(ahead / walks, abs=0.04)


def test_the_first_stop_with_each_move_offers_a_lesson_that_teaches_it():
    for move, term in ((Move.DOUBLE, "double"), (Move.SPLIT, "split"), (Move.SURRENDER,) * 2):
        offered = (lesson(m.lesson) for m in STOPS if m.lesson and m.rules.offers(move))
        assert any(term in page.terms for each in offered for page in each.pages)
    assert [STOPS[number - 1].lesson for number in (4, 6, 7, 12)] == [
        *("doubling", "splitting", "surrender", "side-bets")
    ]


# In dollars, as each hand's afterword tells it.
NETS = {
    "goal": [10, 10, 0, 15],
    "hit-or-stand": [10, 10, 10, -10],
    "soft-hands": [10, 10, 10, 10],
    "charlie": [10, 10, 10],
    "doubling": [20, 10, 20, -20],
    "splitting": [30, 20, 10, 20],
    "surrender": [-5, 10, 20, -5],
    "side-bets": [10, 15, -10],
    "house-edge": [20, -5, 20, -10],
    "cruise": [12, 20],
    "spanish": [10, 15, -10],
    "free-bet": [20, 10, 0],
    "exposure": [10, 20, -10],
    "count": [10, -10, 10],
    "true-count": [10, 10, 5, 10],
    "counters-edge": [-160, -80, 10],
    "last-bet": [],
}


@pytest.mark.parametrize("key", KEYS)
def test_each_set_hand_ends_as_its_afterword_says(key):
    assert [hand.played.net / 100 for hand in lesson(key).hands] == NETS[key]


def test_no_two_numbers_run_together():
    for page in (page for key in KEYS for page in lesson(key).pages):
        assert not [text for text in sentences_of(page) if re.search(r"\d \$?\d", text)]


def test_the_page_on_even_money_asks_about_a_blackjack():
    (page,) = (page for page in lesson("side-bets").pages if "even-money" in page.terms)
    assert is_natural(page.question.cards.hand) and "even money" in page.question.words
