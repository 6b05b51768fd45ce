"""The index plays, the betting simulator beside the model, and the window while it runs."""

import os
import time
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles

from benchmarks.playing import seated
from benchmarks.processes import megabytes
from game.features.counting import questions
from game.features.counting.methods import Method, playbook_of
from game.features.counting.plays import Playbook, Plays
from game.features.counting.reckoning import DecksLeft, Reckoning, Rounding
from game.features.counting.screens.planner import PlannerSheet
from game.features.counting.simulation import Job, Simulation
from game.features.counting.simulator import batches
from game.features.counting.systems import HI_LO, SYSTEMS, System
from game.features.counting.tallies import rounds_in
from game.model import dealing, table_rules
from game.model.round import Round
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.view import View
from game.odds.chart import chart_of
from game.odds.position import Position
from game.odds.results import Chart, ranking_for
from puppet import FRAME

_BATCHES = 40
_MODEL_ROUNDS = 20_000
_LARGEST = "penthouse", "decks=8", "penetration=85"


def indices() -> Iterator[str]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    seconds = {}
    for table, system in [("strip", key) for key in SYSTEMS] + [("penthouse", "hi-lo")]:
        started = time.perf_counter()
        questions.indices(table_rules(table), SYSTEMS[system])
        seconds[table, system] = time.perf_counter() - started
    first, slowest = seconds["strip", HI_LO.key], max(seconds.values())
    yield f"Hi-Lo at strip, with importing numpy: {first:.2f} s; the slowest of 8: {slowest:.2f} s"


def simulator() -> Iterator[str]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for table in (("strip",), ("downtown",), _LARGEST):
        rules = table_rules(*table)
        speed = _millions_a_second(rules, HI_LO)
        model = _rounds_a_second(
            rules, chart_of(rules), playbook_of(Method(HI_LO, Plays.TOP), rules)
        )
        yield (
            f"{' '.join(table)}: {speed:.1f} million rounds a second on one core; "
            f"the model {model:,.0f}; peak memory so far {megabytes('VmHWM'):.0f} MB"
        )
    for decks_left in DecksLeft:
        systems = {each: HI_LO.reckoned(Reckoning(decks_left, each)) for each in Rounding}
        speeds = (
            f"{each} {_millions_a_second(table_rules('strip'), systems[each]):.1f}"
            for each in systems
        )
        yield f"strip, {decks_left} decks: {', '.join(speeds)} million"
    started = time.perf_counter()
    Simulation(job := Job(table_rules("strip"), Method(HI_LO, Plays.TOP)), None).wait()
    seconds = time.perf_counter() - started
    yield f"{job.rounds:,} rounds on {os.cpu_count()} cores, with the indices: {seconds:.1f} s"


def _millions_a_second(rules: Rules, system: System) -> float:
    """The median speed of the simulator's batches, with the top plays."""
    plays, speeds = Method(system, Plays.TOP).chosen(rules), []
    for number in range(_BATCHES):
        started = time.perf_counter()
        rounds = rounds_in(batches.play_batch(rules, system, plays, 0, number, 10**9))
        speeds.append(rounds / (time.perf_counter() - started))
    return median(speeds) / 1e6


def _rounds_a_second(rules: Rules, chart: Chart, playbook: Playbook) -> float:
    source, started = Random(1), time.perf_counter()
    state = Round(rules, Shoe.fresh(rules, source), 10**12)
    for _ in range(_MODEL_ROUNDS):
        if state.shoe.needs_shuffle(rules):
            state = state._replace(shoe=Shoe.fresh(rules, source))
        state, _ = dealing.deal(state, rules.min_bet)
        while state.is_open:
            position = Position.of(View.of(state))
            call = playbook.call(position, ranking_for(position, chart[position.up]))
            state, _ = dealing.play(state, call.move)
    return _MODEL_ROUNDS / (time.perf_counter() - started)


def planner() -> Iterator[str]:
    """Frames while the simulation uses every core, and then while the bets are changed."""
    puppet = seated()
    puppet.shell.go_to("strip")
    puppet.press("F5", "C")
    puppet.tap("B")
    screen, waits, changes = puppet.shell.top, [], []
    assert isinstance(screen, PlannerSheet)
    while screen.planner.simulation.is_running:
        time.sleep(FRAME)
        started = time.perf_counter()
        puppet.step()
        waits.append(1000 * (time.perf_counter() - started))
    while screen.planner.wants_proposal:
        time.sleep(FRAME)
        puppet.step()
    for _ in range(20):
        started = time.perf_counter()
        screen.planner.set_bet(1, screen.planner.next_bet(1, 1))
        puppet.tap("Z")
        changes.append(1000 * (time.perf_counter() - started))
    puppet.shell.analyst.close()
    usual = quantiles(waits, n=100)[-1]
    yield f"while simulating: 99% of frames within {usual:.1f} ms; the longest {max(waits):.0f} ms"
    yield f"a change of bet, saved and drawn: median {median(changes):.0f} ms"
