"""An argument parser that never drops a value silently."""

import argparse
from typing import Any


class Parser(argparse.ArgumentParser):
    """It refuses an option that holds one value and is given twice. It serves for one parse."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register("action", None, _StoreOnce)


def given_twice(option: str) -> str:
    return f"{option} is given twice, but it holds one value"


class _StoreOnce(argparse.Action):
    _is_given = False

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option_string: str | None = None,
    ) -> None:
        if self._is_given and option_string:
            parser.error(given_twice(option_string))
        self._is_given = True
        setattr(namespace, self.dest, values)
