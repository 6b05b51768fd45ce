"""Turns arguments that several commands take into what they stand for."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.deferred import deferred_imports
from game.model import InvalidInput, table_rules
from game.model.rule_keys import LATER_TABLES, TABLES
from game.model.rules import Rules
from game.store.folder import data_folder

with deferred_imports():
    from game.play import own_tables
    from game.scenario import writing

Value = TypeVar("Value")


def file_name(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("expected a file name")
    return Path(text)


def png_name(text: str) -> Path:
    if not text.lower().endswith(".png"):
        raise argparse.ArgumentTypeError("expected a file name that ends in .png")
    return Path(text)


def read_by(read: Callable[[str], Value]) -> Callable[[str], Value]:
    """Make an argument's type from a reader that raises InvalidInput, keeping its message."""

    def checked(text: str) -> Value:
        try:
            return read(text)
        except InvalidInput as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return checked


def rules_of(arguments: argparse.Namespace, default_table: str = "house") -> Rules:
    """The rules that `--table` and `--rule` ask for. Raises InvalidInput."""
    table = default_table if arguments.table is None else arguments.table
    folder = folder_of_own_table(arguments)
    if folder:
        _, rules = own_tables.saved_table(folder, table, arguments.rule or ())
        return rules
    return table_rules(table, *arguments.rule or ())


def heading_of(arguments: argparse.Namespace, rules: Rules) -> str:
    """Name the table that was asked for, with the rules in which `rules` differ from it."""
    name = (arguments.table or "house").strip()
    if not folder_of_own_table(arguments):
        return f"Table: {writing.write_table(rules, name.lower())}"
    return f"Table: {name} (the rules of {writing.write_table(rules)})"


def folder_of_own_table(arguments: argparse.Namespace) -> Path | None:
    """The data folder, if `--table` means one of the player's own tables."""
    name = "house" if arguments.table is None else arguments.table.strip().lower()
    if name in TABLES and name not in LATER_TABLES:  # and the saves need not be loaded
        return None
    folder = saves_of(arguments)
    return folder if folder and own_tables.means_an_own_table(folder, name) else None


def saves_of(arguments: argparse.Namespace) -> Path | None:
    """The data folder, or None in a bare clone, where nothing is installed to find it."""
    try:
        return data_folder(vars(arguments)["data-dir"])
    except ModuleNotFoundError:
        return None
