"""Runs the measurements of an earlier commit, from a temporary copy of it."""

import os
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.processes import ROOT


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    """Yield a folder with the commit's files, and any package that only that commit needs."""
    archive = subprocess.run(("git", "archive", commit), cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        raise SystemExit(f"git cannot check {commit} out. Use --alone to measure without it.")
    with TemporaryDirectory() as folder:
        subprocess.run(("tar", "-x", "-C", folder), input=archive.stdout, check=True)
        project = tomllib.loads(Path(folder, "pyproject.toml").read_text("utf-8"))["project"]
        missing = [each for each in project["dependencies"] if not _is_installed(each)]
        if missing:
            pip = (sys.executable, "-m", "pip", "install", "--quiet", "--target", folder)
            subprocess.run((*pip, *missing), check=True)
        yield Path(folder)


def _is_installed(requirement: str) -> bool:
    return any(distributions(name=re.split(r"[^\w.-]", requirement)[0]))


def measure_in(folder: Path, name: str) -> list[str]:
    """The lines that the folder's own tools/bench.py prints for one measurement."""
    script = folder / "tools" / "bench.py"
    source = script.read_text("utf-8")
    if not re.search(rf"\b{name}\b", source):
        return ["not measured"]
    options = ["--alone"] if "--alone" in source else []
    output = subprocess.check_output(
        (sys.executable, script, *options, name),
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)},
        text=True,
    )
    return output.splitlines()
