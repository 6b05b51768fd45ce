"""The `test` command: scores scenario files into files of results, and reports."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.model.errors import FileTrouble
from game.model.rule_keys import HOUSE
from game.model.rules import Rules
from game.output import open_output
from game.printer import Printer
from game.scenario import reports
from game.scenario.expectation import Expectation
from game.scenario.files import RESULTS, open_lines, same_file
from game.scenario.reading import NO_SCENARIOS
from game.scenario.records import Fault, Played, Scenario
from game.scenario.scoring import Result, Score, play_lines
from game.scenario.titles import Claim
from game.text.plurals import counted

PASSED = 0
FAILED = 1
COULD_NOT_RUN = 2

_STDOUT = Path("-")
_USUAL_FILE = Path("test.in")
_PROJECTS_FILE = Path(__file__).resolve().parents[2] / _USUAL_FILE


@dataclass(frozen=True, slots=True)
class Options:
    files: Sequence[Path] = ()  # none stands for test.in
    output: Path | None = None
    expect: Path | None = None
    check_titles: bool = False
    explain: bool = False
    json: bool = False
    rules: Rules = HOUSE  # until a file's first `table:` line


def run(options: Options, program: str) -> int:
    """Score each file, even after one has failed. Returns the exit status. Raises FileTrouble."""
    stdout, stderr = Printer(sys.stdout), Printer(sys.stderr)
    _check_files(options)
    status = PASSED
    for file in options.files or [_USUAL_FILE]:
        try:
            status = max(status, _Run(file, options, stdout, stderr).score())
        except FileTrouble as trouble:
            stderr.print(f"{program}: {trouble}")
            status = COULD_NOT_RUN
        finally:
            stdout.flush()
    return status


def _check_files(options: Options) -> None:
    files = options.files
    if list(files) in ([], [_USUAL_FILE]) and not _USUAL_FILE.exists():
        raise FileTrouble(_no_usual_file())
    if len(files) < 2:
        return
    for file in files[1:]:
        is_last_of_two = len(files) == 2 and file.suffix != files[0].suffix and not file.exists()
        if file.suffix.lower() == ".out" or is_last_of_two:
            raise FileTrouble(
                f"{file} is no scenario file; to write the results there, use -o {file}"
                + (f", and to compare them with it, --expect {file}" if file.exists() else "")
            )
    if options.output not in (None, _STDOUT):
        raise FileTrouble("-o names the results of one file; leave it out to score several")
    outputs = Counter(file.absolute().parent / f"{file.stem}.out" for file in set(files))
    shared = [path for path in outputs if outputs[path] > 1]
    if shared and not (options.output or options.expect):
        raise FileTrouble(f"two of these files would both write {shared[0].name}; rename one")


def _no_usual_file() -> str:
    problem = f"there is no {_USUAL_FILE} in {Path.cwd()}"
    for name in ("test.in.txt", "test.txt"):
        if Path(name).is_file():
            return f"{problem}, but there is a {name}; rename it, or give its name as FILE"
    if _PROJECTS_FILE.is_file():
        return f"{problem}; name a file, such as the project's own: {_PROJECTS_FILE}"
    return f"{problem}; name a scenario file, or change to the folder that has one"


class _Run:
    """The scoring of one file."""

    def __init__(self, file: Path, options: Options, stdout: Printer, stderr: Printer) -> None:
        self._file = file
        self._file_name = str(file)
        self._is_one_of_several = len(options.files) > 1
        self._options = options
        self._stdout = stdout
        self._stderr = stderr
        self._results: Counter[Result] = Counter()
        self._stray_lines = 0
        self._warnings = 0
        self._differences = 0
        self._titles_checked = 0
        self._wrong_titles = 0

    def score(self) -> int:
        options = self._options
        with ExitStack() as files:
            expectation = self._read_expectation()
            lines = files.enter_context(open_lines(self._file))
            output = _output_path(self._file, options)
            write = files.enter_context(self._result_writer(output)) if output else None
            for record in play_lines(lines, options.rules):
                score = Score.of(record)
                self._report(record, score)
                if score.id is None:
                    continue
                result = reports.result_line(score)
                if write:
                    write(result)
                if expectation:
                    self._differ(expectation.difference(result, _source_of(record).line))
            if not self._results:
                raise FileTrouble(f"{self._file} {NO_SCENARIOS}")
            for difference in expectation.unpaired_lines() if expectation else ():
                self._differ(difference)

        self._stdout.finish()
        written = "to stdout" if output == _STDOUT else output or "no file"
        if options.output and not output:
            written = f"no file, since {options.output} is what the results were compared with"
        self._stderr.print(f"{self._summary()}; wrote {written}")
        failed = self._results["Error"], self._stray_lines, self._differences, self._wrong_titles
        return FAILED if any(failed) else PASSED

    def _read_expectation(self) -> Expectation | None:
        expect = self._options.expect
        if expect is None:
            return None
        if same_file(expect, self._file):
            raise FileTrouble(f"{expect} holds the scenarios; --expect takes a file of results")
        with open_lines(expect) as lines:
            return Expectation(str(expect), lines, self._file_name)

    @contextmanager
    def _result_writer(self, output: Path) -> Iterator[Callable[[str], object]]:
        if output == _STDOUT or self._stdout.prints_to(output):
            self._stdout.end_lines_with_lf()
            # The objects hold the results already, and every line has to parse.
            yield (lambda line: None) if self._options.json else self._stdout.print
        elif self._stderr.prints_to(output):
            yield self._stderr.print
        else:
            with open_output(output, RESULTS) as stream:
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
            file = self._file_name if self._is_one_of_several else None
            self._stdout.print(reports.json_line(score, narration, file))
        elif self._options.explain:
            self._stdout.print(reports.explanation(record, score))
        if self._options.check_titles:
            self._check_title(record, score)

    def _check_title(self, record: Played | Fault, score: Score) -> None:
        source = _source_of(record)
        claim = Claim.in_title(source.title)
        if claim:
            self._titles_checked += 1
            difference = claim.difference(score)
            if difference:
                place = f"{self._file_name}:{source.line}: #{score.id}"
                self._print_mismatch(f"{place}: {difference}")
                self._wrong_titles += 1

    def _differ(self, difference: str | None) -> None:
        if difference:
            self._print_mismatch(difference)
            self._differences += 1

    def _print_mismatch(self, line: str) -> None:
        # With --json, every line of stdout has to parse.
        (self._stderr if self._options.json else self._stdout).print(line)

    def _summary(self) -> str:
        results = self._results
        parts = [f"{results[name]:,} {name}" for name in ("Player", "Dealer", "Push")]
        for count, one, several in (
            (results["Error"], "error", "errors"),
            (self._stray_lines, "stray line", "stray lines"),
            (self._warnings, "warning", "warnings"),
        ):
            if count:
                parts.append(counted(count, one, several))
        summary = f"{counted(results.total(), 'scenario', 'scenarios')}: {', '.join(parts)}"
        expect = self._options.expect
        if expect:
            differences = counted(self._differences, "difference", "differences")
            summary += f"; {differences} between {self._file} and {expect}"
        if self._options.check_titles:
            summary += f"; {counted(self._titles_checked, 'title', 'titles')} checked"
            summary += f", {self._wrong_titles:,} wrong"
            unchecked = results.total() - self._titles_checked
            if unchecked:
                summary += f", {unchecked:,} not ending in Player wins, Dealer wins or Push"
        return f"{self._file_name}: {summary}" if self._is_one_of_several else summary


def _source_of(record: Played | Fault) -> Scenario | Fault:
    return record if isinstance(record, Fault) else record.scenario


def _output_path(file: Path, options: Options) -> Path | None:
    """Where the results go. A comparison writes only where -o says, and never over its key."""
    if options.expect and (options.output is None or same_file(options.output, options.expect)):
        return None
    if options.output is None and file.parent in (Path("/dev"), Path("/dev/fd")):
        raise FileTrouble(f"{file} has no place for results; name a file with -o")
    output = options.output or file.with_suffix(".out")
    if same_file(output, file):
        raise FileTrouble(f"writing {output} would overwrite the input; name another file with -o")
    return output
