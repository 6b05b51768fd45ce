"""`blackjack grade`: a class's marks, or what a scenario file would catch."""

import argparse
import sys

from game.cli.values import file_name, rules_of
from game.features.classroom import coverage, feedback, sheets, terminal
from game.features.classroom.grading import grade
from game.features.classroom.key import Key, read_key
from game.model.errors import InvalidInput
from game.printer import Printer, print_lines
from game.scenario.reports import error_line
from game.text.plurals import counted

_KEY_HAS_ERRORS = 1
_NOT_ALL_READ = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=file_name, metavar="FILE", help="the scenarios, as handed out")
    parser.add_argument(
        "submissions",
        nargs="*",
        type=file_name,
        metavar="SUBMISSION",
        help="a results file, a folder or a zip file (with none: say which mistakes FILE catches)",
    )
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="print a marks sheet")
    formats.add_argument("--json", action="store_true", help="print one JSON object a submission")
    parser.add_argument(
        "--feedback",
        type=file_name,
        metavar="DIR",
        help="write a web page for each submission in this folder; nothing is overwritten",
    )


def run(arguments: argparse.Namespace) -> int:
    key = read_key(arguments.file, rules_of(arguments))
    if arguments.csv or arguments.json:
        Printer(sys.stdout).use_utf8()  # a name may be in any alphabet
    status = _grade(key, arguments) if arguments.submissions else _tell_coverage(key, arguments)
    stderr = Printer(sys.stderr)
    for fault in key.faults:
        stderr.print(error_line(str(arguments.file), fault))
    if any(fault.id for fault in key.faults):
        stderr.print("The key has Error for each such scenario. Mend FILE unless that is meant.")
    return status or (_KEY_HAS_ERRORS if key.faults else 0)


def _tell_coverage(key: Key, arguments: argparse.Namespace) -> int:
    if arguments.feedback:
        raise InvalidInput("--feedback needs a SUBMISSION to write about")
    write = coverage.as_csv if arguments.csv else coverage.as_json if arguments.json else None
    print_lines((write or coverage.as_text)(key))
    return 0


def _grade(key: Key, arguments: argparse.Namespace) -> int:
    graded = grade(key, arguments.submissions)
    if arguments.feedback:
        feedback.write_pages(graded, arguments.feedback)
    write = sheets.as_csv if arguments.csv else sheets.as_json if arguments.json else None
    print_lines((write or terminal.report)(graded))
    stderr = Printer(sys.stderr)
    if arguments.feedback:
        pages = counted(len(graded.rows), "feedback page", "feedback pages")
        stderr.print(f"Wrote {pages} in {arguments.feedback}")
    if graded.without_results:
        stderr.print(f"No .out file, and so no row: {', '.join(graded.without_results)}")
    unread = [row for row in graded.rows if row.marks.trouble]
    for row in unread if write else ():  # the table says so itself
        stderr.print(f"{row.name} could not be read. {row.marks.trouble}")
    return _NOT_ALL_READ if unread else 0
