"""`blackjack plan`: what a betting plan earns and risks."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.features.counting import plan_text
from game.features.counting.count_text import PLAYS_IN_WORDS, count_name, signed
from game.features.counting.outlook import Outlook
from game.features.counting.proposals import propose
from game.features.counting.ramps import Ramp
from game.features.counting.scope import require_a_count
from game.features.counting.simulation import Job, Simulation
from game.features.counting.systems import SYSTEMS
from game.features.counting.tallies import Tallies, common_counts, reported_tallies
from game.model import BlackjackError, InvalidInput
from game.model.money import DOLLAR, Cents, short_dollars
from game.printer import Printer
from game.text.plurals import counted

_BAR = 30  # characters
_SECONDS_A_LOOK = 0.2


class Options(NamedTuple):
    """What the command line asked for."""

    job: Job
    heading: str
    bankroll: Cents
    ramp: Ramp | None  # with none, one is proposed for the spread and the risk
    spread: int
    risk: float
    as_json: bool


def report(options: Options, folder: Path | None) -> Iterator[str]:
    """Run the simulation, or find it in the data `folder`, and give the lines to print."""
    job, bankroll, ramp = options.job, options.bankroll, options.ramp
    require_a_count(job.rules)
    refusal = ramp and ramp.refusal(job.rules)
    if refusal:
        raise InvalidInput(f"--bets: {refusal}")
    tallies = _simulated(job, folder)
    ramp = ramp or propose(tallies.items(), job.rules, bankroll, options.spread, options.risk)
    outlook = Outlook.of(tallies, ramp, bankroll)
    counts = reported_tallies(tallies, SYSTEMS[job.method.system])
    return (_as_json if options.as_json else _as_text)(options, ramp, outlook, counts)


def _simulated(job: Job, folder: Path | None) -> Tallies:
    simulation = Simulation(job, folder)
    terminal, line = Printer(sys.stderr if sys.stderr and sys.stderr.isatty() else None), ""
    try:
        while simulation.is_running:
            done = "#" * int(_BAR * simulation.progress)
            line = f"Simulating [{done:<{_BAR}}] {simulation.progress:4.0%}  Ctrl-C stops it"
            terminal.write(f"\r{line}")
            terminal.flush()
            simulation.wait(_SECONDS_A_LOOK)
    finally:
        simulation.cancel()
        terminal.write(f"\r{' ' * len(line)}\r")
        terminal.flush()
        simulation.wait()
    if simulation.tallies is None:
        raise BlackjackError(f"the simulator’s processes stopped: {simulation.failure}")
    return simulation.tallies


def _as_json(options: Options, ramp: Ramp, outlook: Outlook, counts: Tallies) -> Iterator[str]:
    fields = {
        "rounds": outlook.rounds,
        "win": outlook.win / DOLLAR,
        "win_error": outlook.win_error / DOLLAR,
        "sd": outlook.deviation / DOLLAR,
        "n0": outlook.n0,
        "risk_of_ruin": outlook.risk_of_ruin,
        "counts": [
            {"count": count, "share": each.rounds / outlook.rounds, "advantage": each.advantage}
            for count, each in counts.items()
        ],
    }
    yield json.dumps(fields if options.ramp else {**fields, "bets": ramp.written()})


def _as_text(options: Options, ramp: Ramp, outlook: Outlook, counts: Tallies) -> Iterator[str]:
    method, rounds = options.job.method, options.job.rounds
    system = SYSTEMS[method.system]
    yield options.heading
    simulated = counted(rounds, "simulated round", "simulated rounds")
    yield f"{system.name} with {PLAYS_IN_WORDS[method.plays]}, over {simulated}"
    yield f"Bankroll {short_dollars(options.bankroll)}. Bets by the {count_name(system)}:"
    yield f"  {plan_text.ramp_in_words(ramp)}"
    if not options.ramp:
        yield f"  Proposed for a spread of 1 to {options.spread}: --bets {ramp.written()}"
        yield f"  {plan_text.about_a_proposal(outlook, options.risk)}"
    yield ""
    yield plan_text.headline(outlook)
    figures = plan_text.figures(outlook)
    if not figures:
        return
    yield ""
    for figure in figures:
        yield f"{figure.name:<20}{figure.value:<20}  {figure.meaning}"
    yield ""
    yield f"{'count':>5}{'how often':>12}{'advantage':>12}{'bet':>10}"
    for count, each in (counts if system.is_balanced else common_counts(counts)).items():
        share, bet = each.rounds / rounds, plan_text.bet_in_words(ramp.bet_at(count))
        yield f"{signed(count):>5}{share:>12.2%}{each.advantage:>+12.2%}{bet:>10}"
    yield "The first and last rows include the counts beyond them."
