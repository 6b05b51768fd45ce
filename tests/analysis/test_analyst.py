"""The real process pool."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import closing
from math import sqrt
from pathlib import Path

import pytest

from game.analysis.analyst import Analyst, NoAnswer
from game.analysis.grader import Grader
from game.analysis.questions import table_edge
from game.model import table_rules
from puppet import SteppedAnalyst
from tests.store.saves import WIN, opened, play

ROOT = Path(__file__).parents[2]
PATIENCE = 120


@pytest.fixture
def analyst():
    with closing(Analyst()) as analyst:
        yield analyst


def answer(analyst, function, *arguments):
    deadline = time.monotonic() + PATIENCE
    while (found := analyst.ask(function, *arguments)) is NoAnswer.PENDING:
        assert time.monotonic() < deadline
        analyst.collect()
        time.sleep(0.01)
    return found


def test_it_answers_from_its_own_process_and_survives_its_death(analyst):
    assert answer(analyst, table_edge, table_rules()).value == pytest.approx(0.015318356037)
    worker = answer(analyst, os.getpid)
    assert worker != os.getpid()
    os.kill(worker, 9)
    assert answer(analyst, table_edge, table_rules("strip")).value == pytest.approx(0.003302680373)


@pytest.mark.parametrize("question", [(sqrt, -1), (os._exit, 1)], ids=["raises", "dies"])
def test_a_question_that_fails_comes_back_as_a_failure_and_costs_no_other(analyst, question):
    assert answer(analyst, *question) is NoAnswer.FAILED
    assert answer(analyst, sqrt, 9) == 3


def test_an_urgent_question_goes_first_and_then_the_newest(analyst):
    for number in (1, 4, 9):
        analyst.ask(sqrt, number, urgent=number == 1)
    order, deadline = [], time.monotonic() + PATIENCE
    while len(order) < 3 and time.monotonic() < deadline:
        if analyst.collect():
            order += [n for n in (1, 4, 9) if n not in order and analyst.ask(sqrt, n)]
        time.sleep(0.01)
    assert order == [1, 9, 4]


GAME = """
import os, time
from game.analysis.analyst import Analyst
analyst = Analyst()
while not analyst.ask(os.getpid):
    analyst.collect()
    time.sleep(0.01)
analyst.ask(time.sleep, 1000)
analyst.collect()
print("ready", flush=True)
time.sleep(1000)
"""


def test_no_process_outlives_a_killed_game():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, "-c", GAME], cwd=ROOT, **pipes) as game:
        assert game.stdout.readline().strip() == b"ready"
        game.kill()
        # The pipe ends only when all who share it have.
        assert game.communicate(timeout=PATIENCE)[0] == b""


def test_a_round_that_cannot_be_graded_holds_up_no_other():
    class FailsOnRoundTwo(SteppedAnalyst):
        def ask(self, function, work, batch):
            if any(each.id == 2 for each in batch):
                return NoAnswer.FAILED
            return function(work, batch)

    with opened(None, "house", WIN * 4) as lobby:
        for _ in range(4):
            play(lobby.game)
        grader = Grader(lobby.store.grades, FailsOnRoundTwo())
        for _ in range(30):
            grader.step()
        graded = "SELECT id FROM rounds WHERE decisions = 1 AND edge > 0"
        assert lobby.store.database.query(graded) == [(1,), (3,), (4,)]
        assert not grader.has_work


def gives_way():
    if sys.platform == "win32":
        priority = ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1))
        return priority == subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return os.nice(0) >= 10


def test_its_process_gives_way_to_the_window(analyst):
    assert answer(analyst, gives_way) is True
