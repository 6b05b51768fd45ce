"""Names and numbers that every download shares."""

import re
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
NAME = "Charlie Blackjack"
SHORT_NAME = "charlie-blackjack"
VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


class Failure(Exception):
    """A step cannot go on, for the reason in the message."""


def require_tag(tag: str) -> None:
    if tag != f"v{VERSION}":
        raise Failure(f"the tag is {tag}, but pyproject.toml's version calls for v{VERSION}")


def version_numbers(count: int) -> tuple[int, ...]:
    """Windows and macOS take only numbers, so an ending such as rc1 is left out."""
    numbers = re.split(r"[^0-9.]", VERSION)[0].strip(".").split(".")
    return (*map(int, numbers), *[0] * count)[:count]


def numeric_version(count: int) -> str:
    return ".".join(map(str, version_numbers(count)))


def copyright_line() -> str:
    lines = (ROOT / "LICENSE").read_text("utf-8").splitlines()
    return next(line for line in lines if line.startswith("Copyright"))
