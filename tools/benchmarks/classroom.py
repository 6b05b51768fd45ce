"""The whole `grade` command, on classes in which hardly two students are alike."""

import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.processes import GAME, ROOT
from game.features.classroom.handout import make_handout
from game.features.classroom.key import Key, read_key
from game.features.classroom.programs import RIGHT, Program, every_way
from game.model.rule_keys import HOUSE

_SCENARIOS = 200
_MOST_MISTAKES_IN_A_STEP = 2


def _write_class(folder: Path, key: Key, size: int) -> None:
    """Each has up to four known mistakes. A fifth also have a wrong line that none explains."""
    source = Random(0)
    dealings = [
        way for way in every_way(RIGHT.dealing) if len(way.mistakes) <= _MOST_MISTAKES_IN_A_STEP
    ]
    settlings = [
        way for way in every_way(RIGHT.settling) if len(way.mistakes) <= _MOST_MISTAKES_IN_A_STEP
    ]
    for student in range(size):
        program = Program(source.choice(dealings).step, source.choice(settlings).step)
        lines = [f"#{case.id}-{program.answer(case.plain)}" for case in key.cases if case.plain]
        if student % 5 == 0:
            at = source.randrange(len(lines))
            lines[at] = f"#{at + 1}-Player-1"
        path = folder / f"student {student}" / "test.out"
        path.parent.mkdir(parents=True)
        path.write_text("\n".join(lines), "utf-16" if student % 3 else "utf-8")


def _seconds(*arguments: str | Path) -> float:
    started = time.perf_counter()
    subprocess.run([*GAME, "grade", *arguments], cwd=ROOT, check=True, capture_output=True)
    return time.perf_counter() - started


def classroom() -> Iterator[str]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        scenarios = folder / "test.in"
        scenarios.write_text(make_handout(_SCENARIOS, 0, spare=True).text, "utf-8")
        key = read_key(scenarios, HOUSE)
        for size in (300, 1200):
            students = folder / str(size)
            _write_class(students, key, size)
            plain = _seconds(scenarios, students)
            with_pages = _seconds(scenarios, students, "--feedback", folder / f"pages {size}")
            yield f"{size:,} submissions: {plain:.2f} s; with feedback pages {with_pages:.2f} s"
