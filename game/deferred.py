"""The one way to load a module only when it is first needed.

    with deferred_imports():
        from game.odds import chart

The type checker and the import contracts see an ordinary import. The module is loaded when one of
its names is first used, so import whole modules this way, and quote their names in annotations.
"""

import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from threading import RLock, get_ident
from types import SimpleNamespace
from typing import Any

_ONE_THREAD_AT_A_TIME = RLock()


class _DeferredModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self._name), attribute)


@contextmanager
def deferred_imports() -> Iterator[None]:
    """Make each import statement in the block bind a module that is not loaded yet."""
    with _ONE_THREAD_AT_A_TIME:
        usual, thread = builtins.__import__, get_ident()

        def defer(
            name: str, scope: Any = None, _: Any = None, names: Any = (), level: int = 0
        ) -> Any:
            if get_ident() != thread:
                return usual(name, scope, None, names, level)
            if not names:
                return _DeferredModule(name)
            return SimpleNamespace(**{each: _DeferredModule(f"{name}.{each}") for each in names})

        builtins.__import__ = defer  # type: ignore[assignment]
        try:
            yield
        finally:
            builtins.__import__ = usual
