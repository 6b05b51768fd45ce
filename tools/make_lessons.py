"""Prints every answer and figure of the lessons into assets/lessons/facts.json."""

import json

from game.features.catalogue import FEATURES
from game.features.lessons.parts import Syllabus
from game.features.lessons.reading import FACTS_FILE, read_lesson
from game.features.lessons.records import Fact
from lesson_facts import work_out


def facts() -> dict[str, Fact]:
    """All that the lessons ask for, by request."""
    found: dict[str, Fact] = {}
    for key in (key for syllabus in FEATURES.of(Syllabus) for key in syllabus.keys):
        read_lesson(key, lambda request: found.setdefault(request, work_out(request)))
    return found


def main() -> None:
    lines = (
        json.dumps({request: fact}, ensure_ascii=False)[1:-1] for request, fact in facts().items()
    )
    FACTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
