"""Has each chart, edge and set of indices worked out once in a run, for all its processes.

The results go in a folder that ends with the run, so none is older than the code under test.
"""

import hashlib
import os
import pickle
import sys
from contextlib import suppress
from functools import cache, partial, wraps
from pathlib import Path

from game.analysis.worker import _prepare
from game.features.counting.index_engine import work_out_indices
from game.odds.chart import column_of
from game.odds.edge import edge_of
from game.odds.habits import cost_of_habit

# Each depends on its arguments alone, and their `repr` tells all about them.
SHARED = (column_of, edge_of, cost_of_habit, work_out_indices)


def share_odds(folder):
    """Also in the game's pools of workers, but not in a game that is started as a command."""
    for function in SHARED:
        _replace(function, _kept_in(folder, function))
    _replace(_prepare, partial(_prepare_worker, folder))


def _prepare_worker(folder):
    _prepare()
    share_odds(folder)


def _replace(function, stand_in):
    for name, module in list(sys.modules.items()):
        if name.startswith("game.") and vars(module).get(function.__name__) is function:
            setattr(module, function.__name__, stand_in)


def _kept_in(folder, function):
    @wraps(function)
    @cache
    def kept(*arguments):
        name = hashlib.sha256(repr((function.__name__, arguments)).encode()).hexdigest()
        path, draft = Path(folder, name), Path(folder, f"{name}.{os.getpid()}")
        with suppress(OSError):
            return pickle.loads(path.read_bytes())
        result = function(*arguments)
        with suppress(OSError):  # some tests fill the disk, or give up their rights
            draft.write_bytes(pickle.dumps(result))
            draft.replace(path)
        return result

    return kept
