from types import SimpleNamespace

from game.features.counting.methods import Method
from game.features.counting.plays import Plays
from game.features.counting.simulation import Job, Simulation, Simulations
from game.features.counting.systems import HI_LO
from game.features.counting.tallies import rounds_in
from game.model import table_rules

JOB = Job(table_rules("basic", "decks=1"), Method(HI_LO, Plays.NONE), 1_500_001, seed=5)


def run(job, folder=None, cores=None):
    simulation = Simulation(job, folder, cores)
    simulation.wait()
    return simulation.tallies


def test_a_seed_gives_the_same_rounds_on_any_number_of_cores():
    alone = run(JOB, cores=1)
    assert rounds_in(alone) == 1_500_001
    assert run(JOB, cores=3) == alone != run(JOB._replace(seed=-5))


def test_only_the_usual_job_is_kept_and_it_then_needs_no_process(tmp_path, monkeypatch):
    run(JOB._replace(rounds=10), tmp_path)
    assert not list(tmp_path.iterdir())
    monkeypatch.setattr(Job.__new__, "__defaults__", (1000, 0))
    usual = Job(JOB.rules, JOB.method)
    first = run(usual, tmp_path)
    monkeypatch.setattr("game.features.counting.simulation.start_workers", None)
    assert Simulation(usual, tmp_path).tallies == first and rounds_in(first) == 1000


def test_a_cancelled_simulation_keeps_nothing_and_can_be_started_again(tmp_path):
    session = SimpleNamespace(lobby=SimpleNamespace(folder=tmp_path))
    simulations, job = Simulations(session), Job(*JOB[:2])
    first = simulations.start(job)
    assert simulations.start(job) is first
    first.cancel()
    second = simulations.start(job)
    assert first.has_stopped and not second.has_stopped
    simulations.close()
    assert not second.is_running and second.tallies is None and not list(tmp_path.iterdir())


def test_processes_that_cannot_start_are_reported(monkeypatch):
    def refuse(count):
        raise OSError("no more processes")

    monkeypatch.setattr("game.features.counting.simulation.start_workers", refuse)
    simulation = Simulation(JOB, None)
    simulation.wait()
    assert simulation.has_stopped and "no more processes" in str(simulation.failure)
