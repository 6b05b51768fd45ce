"""Makes the game for people without Python. docs/contributors/downloads.md has the details.

steps, which run in the order given:
  build   leave a program for this system in dist/; needs pip install -e ".[app]"
  pack    make that into an installer, a zipped app or a tarball
  check   install that in a temporary folder, and see it play
"""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from downloads import freezing, linux, macos, start_check, windows
from downloads.project import ROOT, Failure, require_tag

_SYSTEMS = {"linux": linux, "macos": macos, "windows": windows}
_THIS_SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, "linux")


def _build(system: str, target: Path) -> None:
    freezing.freeze(target)
    print(f"Built {_SYSTEMS[system].program(target)}")


def _pack(system: str, target: Path) -> None:
    _require(_SYSTEMS[system].program(target), step="build")
    _SYSTEMS[system].pack(target)
    print(f"Packed {_SYSTEMS[system].download(target)}")


def _check(system: str, target: Path) -> None:
    download = _SYSTEMS[system].download(target)
    _require(download, step="pack")
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        _SYSTEMS[system].installed(download, Path(scratch).resolve()) as program,
    ):
        for finding in start_check.findings([str(program)], Path(scratch)):
            print(finding, flush=True)
    print(f"Checked {download}")


def _require(path: Path, step: str) -> None:
    if not path.exists():
        raise Failure(f"there is no {path}; run the {step} step first")


_STEPS = {"build": _build, "pack": _pack, "check": _check}


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "steps", nargs="*", default=["build"], metavar="STEP", help="default: build"
    )
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="DIR")
    parser.add_argument("--tag", help="stop unless this is v and the version in pyproject.toml")
    parser.add_argument(
        "--system",
        choices=_SYSTEMS,
        default=_THIS_SYSTEM,
        help="pack what another system has built, such as Windows Python under Wine",
    )
    arguments = parser.parse_intermixed_args(argv)
    for step in arguments.steps:
        if step not in _STEPS:
            parser.error(f"{step} is not a step; choose from {', '.join(_STEPS)}")
        if step != "pack" and arguments.system != _THIS_SYSTEM:
            parser.error(f"the {step} step for {arguments.system} runs only on that system")
    return arguments


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parse(argv)
    try:
        if arguments.tag is not None:
            require_tag(arguments.tag)
        for step in arguments.steps:
            _STEPS[step](arguments.system, arguments.into.absolute())
    except (Failure, OSError, subprocess.SubprocessError) as failure:
        print(f"build_app.py: {failure}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
