"""A class's marks for a spreadsheet or a program."""

import json
from collections.abc import Iterator

from game.features.classroom import wording
from game.features.classroom.grading import Graded
from game.features.classroom.marking import Failure, Marks
from game.features.classroom.mistakes import TAKES_SPARE_CARDS
from game.text.spreadsheets import as_text, csv_line


def _counts(marks: Marks) -> dict[str, int]:
    return {
        "total": marks.total,
        "passed": marks.passed,
        "slips": len(marks.that_are(Failure.SLIP)),
        "wrong": len(marks.that_are(Failure.WRONG)),
        "missing": len(marks.that_are(Failure.MISSING)),
    }


def as_json(graded: Graded) -> Iterator[str]:
    for name, marks in graded.rows:
        one_of = marks.diagnosis.one_of if marks.diagnosis else ()
        rare = {
            "one_of": [[mistake.id for mistake in mistakes] for mistakes in one_of],
            "takes_spare_cards": TAKES_SPARE_CARDS.id in marks.mistake_ids,
            "other_lines": marks.other_count,
            "error": marks.trouble,
        }
        known = [each for each in marks.mistake_ids if each != TAKES_SPARE_CARDS.id]
        row = {"name": name, **_counts(marks), "mistakes": known}
        yield json.dumps(row | {field: value for field, value in rare.items() if value})


def as_csv(graded: Graded) -> Iterator[str]:
    yield "name,total,passed,slips,wrong,missing,mistakes,other_lines,note"
    for name, marks in graded.rows:
        notes = [*wording.remarks(marks), *wording.examples(marks)]
        if marks.diagnosis is None:
            notes.insert(0, wording.NO_FIT)
        elif marks.diagnosis.one_of:
            notes.insert(0, f"Either fits: {wording.alternatives(marks.diagnosis)}.")
        mistakes = " ".join(marks.mistake_ids)
        counts = _counts(marks).values()
        yield csv_line([as_text(name), *counts, mistakes, marks.other_count, " ".join(notes)])
