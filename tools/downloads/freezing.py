"""Runs PyInstaller on app.spec, and tells that file what the game consists of."""

import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from downloads.project import HERE, ROOT, Failure

_LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING", "LGPL", "OFL")


def freeze(target: Path) -> None:
    if not all(map(find_spec, ("PyInstaller", "PIL", "pygame"))):
        raise Failure('first run: python -m pip install -e ".[app]"')
    with TemporaryDirectory() as scratch:
        command = [
            *(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"),
            *("--distpath", str(target), "--workpath", scratch, str(HERE / "app.spec")),
        ]
        if subprocess.run(command).returncode:
            raise Failure("PyInstaller failed, for the reason above")


def game_modules() -> list[str]:
    """List every module, since PyInstaller cannot see those that are imported by name."""
    files = (file.relative_to(ROOT).with_suffix("") for file in (ROOT / "game").rglob("*.py"))
    return sorted(".".join(file.parts).removesuffix(".__init__") for file in files)


def licences(modules: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Find the licence files of the packages that hold these modules, and name a place for each."""
    owners = metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules} - {"game"}
    for owner in sorted({owner for package in packages for owner in owners.get(package, ())}):
        for file in metadata.files(owner) or ():
            if file.name.upper().startswith(_LICENCE_NAMES) and not file.suffix.startswith(".py"):
                # Only the last folder is kept, since Windows limits a path's length.
                yield f"licences/{owner}/{file.parent.name}/{file.name}", Path(str(file.locate()))
    # Python's own is beside the program on Windows, and in the library elsewhere.
    for folder in (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))):
        for licence in folder.glob("LICENSE*.txt"):
            yield f"licences/python/{licence.name}", licence
