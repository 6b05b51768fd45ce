"""One batch of shoes, played and added up. This is what each of the simulator's processes runs."""

from functools import lru_cache

import numpy as np

from game.features.counting.plays import IndexPlay, Playbook
from game.features.counting.simulator.rounds import Simulator
from game.features.counting.simulator.shoes import COUNTS
from game.features.counting.systems import FARTHEST_COUNT, System
from game.features.counting.tallies import AtCount, Tallies
from game.model.rules import Rules
from game.odds.chart import chart_of
from game.odds.lookups import BET

SHOES = 2**15  # so that a place's lowest bits are its shoe's number
_FARTHEST_NET = 9 * BET  # four doubled hands, and insurance


@lru_cache(maxsize=1)
def simulator_for(rules: Rules, system: System, plays: tuple[IndexPlay, ...]) -> Simulator:
    """Build the look-up tables once for all the batches that a process plays."""
    return Simulator(rules, chart_of(rules), Playbook(system, plays))


def play_batch(
    rules: Rules,
    system: System,
    plays: tuple[IndexPlay, ...],
    seed: int,
    number: int,
    most_rounds: int | None = None,
) -> Tallies:
    """The seed and the batch's number decide its shoes.

    With `most_rounds` it stops after whole shoes and a part of one, since the first rounds of all
    its shoes would have too few high counts.
    """
    simulator = simulator_for(rules, system, plays)
    source = np.random.PCG64([abs(seed), seed < 0, number])
    shoes, results = [], []
    for dealt in simulator.play_out(simulator.shoes.shuffled(source, SHOES)):
        results.append(((dealt.nets + _FARTHEST_NET) * COUNTS + dealt.counts).astype(np.int16))
        shoes.append(dealt.starts.astype(np.uint16))
    cells = np.concatenate(results)
    if most_rounds is not None and most_rounds < len(cells):
        cells = cells[np.argsort(np.concatenate(shoes) % SHOES, kind="stable")[:most_rounds]]
    each_net = np.arange(-_FARTHEST_NET, _FARTHEST_NET + 1)
    times = np.bincount(cells, minlength=len(each_net) * COUNTS).reshape(-1, COUNTS)
    sums = np.array([each_net**0, each_net, each_net**2]) @ times
    return {
        place - FARTHEST_COUNT: AtCount(rounds, net, squares)
        for place, (rounds, net, squares) in enumerate(sums.T.tolist())
        if rounds
    }
