"""The scenario driver's speed and memory, on test.in repeated."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.processes import ROOT

_SCORE = """
import sys
from game.__main__ import main
main(["test", sys.argv[1]])
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0])
"""


def scenarios() -> Iterator[str]:
    text = (ROOT / "test.in").read_text("utf-8")
    each = sum(line[:1] == "#" and line[1:2].isdigit() for line in text.splitlines())
    with TemporaryDirectory() as folder:
        for wanted in (100_000, 1_000_000):
            path = Path(folder, "many.in")
            path.write_text(text * (wanted // each), "utf-8")
            started = time.perf_counter()
            command = (sys.executable, "-c", _SCORE, str(path))
            peak = subprocess.check_output(command, cwd=ROOT, stderr=subprocess.DEVNULL)
            rate = wanted // each * each / (time.perf_counter() - started)
            megabytes = int(peak) * 1024 / 1e6
            yield f"{wanted:,} scenarios: {rate:,.0f} a second, peak {megabytes:.1f} MB"
