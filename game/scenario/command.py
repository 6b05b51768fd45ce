"""The `test` command: scores a scenario file into a file of results, and reports."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.model.errors import FileTrouble
from game.model.rules import HOUSE, Rules
from game.scenario import reports
from game.scenario.expectation import Expectation
from game.scenario.files import open_lines, open_output, same_file
from game.scenario.narration import counted
from game.scenario.printer import Printer
from game.scenario.records import Fault, Played
from game.scenario.scoring import Result, Score, play_lines

PASSED = 0
FAILED = 1

_STDOUT = Path("-")


@dataclass(frozen=True, slots=True)
class Options:
    file: Path
    output: Path | None = None
    expect: Path | None = None
    explain: bool = False
    json: bool = False
    rules: Rules = HOUSE  # until the first `table:` line


def run(options: Options) -> int:
    """Returns the exit status. Raises FileTrouble."""
    stdout, stderr = Printer(sys.stdout), Printer(sys.stderr)
    try:
        return _Run(options, stdout, stderr).score()
    finally:
        stdout.flush()


class _Run:
    def __init__(self, options: Options, stdout: Printer, stderr: Printer) -> None:
        self._options = options
        self._file_name = str(options.file)
        self._stdout = stdout
        self._stderr = stderr
        self._results: Counter[Result] = Counter()
        self._stray_lines = 0
        self._warnings = 0
        self._differences = 0

    def score(self) -> int:
        options = self._options
        with ExitStack() as files:
            lines = files.enter_context(open_lines(options.file))
            expectation = None
            if options.expect:
                expected_lines = files.enter_context(open_lines(options.expect))
                expectation = Expectation(str(options.expect), expected_lines)
            output = _output_path(options)
            spared = options.expect is not None and same_file(output, options.expect)
            write = None if spared else files.enter_context(self._result_writer(output))

            for record in play_lines(lines, options.rules):
                score = Score.of(record)
                self._report(record, score)
                if score.id is None:
                    continue
                result = reports.result_line(score)
                if write:
                    write(result)
                if expectation and (difference := expectation.difference(result)):
                    self._report_difference(difference)
            for difference in expectation.unmet() if expectation else ():
                self._report_difference(difference)

        self._stdout.flush()
        if failure := self._stdout.failure:
            raise FileTrouble(f"cannot write to stdout: {failure.strerror}")
        name = "to stdout" if output == _STDOUT else output
        fate = f"left {name} as it was" if spared else f"wrote {name}"
        self._stderr.print(f"{self._summary()}; {fate}")
        failed = self._results["Error"] or self._stray_lines or self._differences
        return FAILED if failed else PASSED

    @contextmanager
    def _result_writer(self, output: Path) -> Iterator[Callable[[str], object]]:
        if output == _STDOUT or self._stdout.prints_to(output):
            yield self._stdout.print
        elif self._stderr.prints_to(output):
            yield self._stderr.print
        else:
            with open_output(output) as stream:
                yield lambda line: stream.write(line + "\n")

    def _report(self, record: Played | Fault, score: Score) -> None:
        if isinstance(record, Fault):
            self._stderr.print(reports.error_line(self._file_name, record))
        else:
            for warning in record.warnings:
                self._stderr.print(reports.warning_line(self._file_name, record.scenario, warning))
                self._warnings += 1
        if score.id is None:
            self._stray_lines += 1
            return
        self._results[score.result] += 1
        if self._options.json:
            narration = reports.narration_of(record) if self._options.explain else None
            self._stdout.print(reports.json_line(score, narration))
        elif self._options.explain:
            self._stdout.print(reports.explanation(record, score))

    def _report_difference(self, difference: str) -> None:
        self._differences += 1
        # With --json, every line of stdout has to parse.
        (self._stderr if self._options.json else self._stdout).print(difference)

    def _summary(self) -> str:
        results = self._results
        parts = [f"{results[name]:,} {name}" for name in ("Player", "Dealer", "Push")]
        for count, noun in (
            (results["Error"], "error"),
            (self._stray_lines, "stray line"),
            (self._warnings, "warning"),
        ):
            if count:
                parts.append(counted(count, noun))
        summary = f"{counted(results.total(), 'scenario')}: {', '.join(parts)}"
        if expect := self._options.expect:
            summary += f"; {counted(self._differences, 'difference')} from {expect}"
        return summary


def _output_path(options: Options) -> Path:
    if options.output is None and options.file.parent in (Path("/dev"), Path("/dev/fd")):
        raise FileTrouble(f"{options.file} has no place for results; name a file with -o")
    output = options.output or options.file.with_suffix(".out")
    if same_file(output, options.file):
        raise FileTrouble(f"writing {output} would overwrite the input; name another file with -o")
    return output
