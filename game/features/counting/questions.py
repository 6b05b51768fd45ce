"""What counting asks the analyst."""

from pathlib import Path

from game.deferred import deferred_imports
from game.features.counting.indices import Indices
from game.features.counting.result_cache import ResultCache
from game.features.counting.systems import System
from game.model.rule_keys import written
from game.model.rules import Rules

with deferred_imports():  # it loads numpy, which the window never does
    from game.features.counting import index_engine

_known_indices: dict[tuple[Rules, System], Indices] = {}


def indices(rules: Rules, system: System, folder: Path | None = None) -> Indices:
    """A table's index plays. They are kept in this process, and in the data `folder` if given."""
    cache = ResultCache(folder, "indices", written(rules), system)
    on_file = cache.indices()
    found = on_file or _known_indices.get((rules, system))
    if found is None:
        found = index_engine.work_out_indices(rules, system)
    if not on_file:
        cache.write(found)
    _known_indices[rules, system] = found
    return found
