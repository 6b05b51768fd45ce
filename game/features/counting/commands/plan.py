"""`blackjack plan`: what a betting plan earns and risks."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.features.counting import plan_text, questions
from game.features.counting.count_text import (
    count_name,
    how_to_divide,
    plays_in_words,
    share_in_words,
    signed,
)
from game.features.counting.outlook import Outlook
from game.features.counting.proposals import Terms, propose
from game.features.counting.ramps import Ramp
from game.features.counting.scope import require_a_count
from game.features.counting.simulation import Job, Simulation
from game.features.counting.tallies import Tallies, common_counts, reported_tallies
from game.features.counting.trips import Trip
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
    ramp: Ramp | None  # with none, one is proposed on the `terms`
    terms: Terms
    trip: Trip
    as_json: bool


class _Findings(NamedTuple):
    ramp: Ramp
    outlook: Outlook
    counts: Tallies
    share_of_gain: float


def report(options: Options, folder: Path | None) -> Iterator[str]:
    """Run the simulation, or find it in the data `folder`, and give the lines to print."""
    job, bankroll, ramp = options.job, options.bankroll, options.ramp
    require_a_count(job.rules)
    refusal = ramp and ramp.refusal(job.rules)
    if refusal:
        raise InvalidInput(f"--bets: {refusal}")
    tallies = _simulated(job, folder)
    ramp = ramp or propose(tallies.items(), job.rules, bankroll, options.terms)
    findings = _Findings(
        ramp,
        Outlook.of(tallies, ramp, bankroll),
        reported_tallies(tallies, job.method.system),
        _share_of_gain(job, folder),
    )
    return (_as_json if options.as_json else _as_text)(options, findings)


def _share_of_gain(job: Job, folder: Path | None) -> float:
    if not job.method.has_plays:
        return 0
    indices = questions.indices(job.rules, job.method.system, folder)
    return indices.share_of_gain(indices.chosen(job.method.plays))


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


def _as_json(options: Options, findings: _Findings) -> Iterator[str]:
    (ramp, outlook, counts, share_of_gain), trip = findings, options.trip
    needed = outlook.bankroll_for(trip.risk)
    fields = {
        "rounds": outlook.rounds,
        "win": outlook.win / DOLLAR,
        "win_error": outlook.win_error / DOLLAR,
        "sd": outlook.deviation / DOLLAR,
        "n0": outlook.n0,
        "risk_of_ruin": outlook.risk_of_ruin,
        "score": outlook.score,
        "bankroll_needed": needed and needed / DOLLAR,
        "rounds_an_hour": trip.rounds_an_hour,
        **({"trip_ruin": outlook.ruin_within(trip.rounds)} if trip.rounds else {}),
        "share_of_gain": share_of_gain,
        "counts": [
            {"count": count, "share": each.rounds / outlook.rounds, "advantage": each.advantage}
            for count, each in counts.items()
        ],
    }
    yield json.dumps(fields if options.ramp else {**fields, "bets": ramp.written()})


def _as_text(options: Options, findings: _Findings) -> Iterator[str]:
    ramp, outlook, counts, share_of_gain = findings
    method, rounds = options.job.method, options.job.rounds
    system = method.system
    yield options.heading
    simulated = counted(rounds, "simulated round", "simulated rounds")
    yield f"{system.name} with {plays_in_words(method.plays)}, over {simulated}"
    if method.has_plays:
        yield share_in_words(share_of_gain)
    if system.is_balanced:
        yield f"For the true count, {how_to_divide(system.reckoning)}."
    yield f"Bankroll {short_dollars(options.bankroll)}. Bets by the {count_name(system)}:"
    yield f"  {plan_text.ramp_in_words(ramp)}"
    if not options.ramp:
        yield f"  Proposed for a spread of 1 to {options.terms.spread}: --bets {ramp.written()}"
        yield f"  {plan_text.about_a_proposal(outlook, options.trip.risk)}"
    yield ""
    yield plan_text.headline(outlook, options.trip)
    figures = plan_text.figures(outlook, options.trip)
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
