"""Prints every answer and figure of the lessons into assets/lessons/facts.json.

Run it after any change to a lesson. A lesson is a TOML file in assets/lessons, named in a
`Syllabus`, with these keys:

name, short-name  The second is for the row of lessons.
table             A table's name and any KEY=VALUE changes. A page may have its own.
hands             The set hands, as scenarios. A title is "prompt | afterword". With none, the
                  lesson ends with its pages.
counts            For each set hand, the Hi-Lo true count that its shoe is dealt down to. Its moves
                  then go by the top index plays.

Each [[page]] has these:

title, text, motto    The mottos also make up the lesson's last page.
terms                 The keys in game/text/glossary.py of the words that it brings in.
example, branch       Hands side by side, or a hand and what it may become. Each has `cards`, `up`
                      and `draw`, or a `round` (a card line), and a `heading`, `caption`, `cloth`
                      and `arrow`. With `tags = true` the cards show their Hi-Lo tags.
columns, bars, chart  Chances, money or chart rows: pairs of a label and a fact, or for `chart`
                      rows such as "hard 13-16".
scene                 A picture that the course's own `Scenery` reads and draws, such as the seats
                      in game/features/tournaments/scene.py.
caption               Of the columns, the bars or the scene.
question              `ask`, `hint`, cards or a scene as above, and `options`: each is its words and
                      why it is right or wrong. The right one says what `answer` comes to. With no
                      `answer`, each option has a fact as its third part, and the highest wins.

Braces in a text hold a fact, as in {bust 10 6 v 7}: a function in one of tools/*_facts.py, with
dashes for underscores. One with no digit, such as {bust}, is about the cards of the part that it
stands in. In a part with a scene, every fact is given " | " and the scene. Tests refuse a
percentage or an average that is typed in.
"""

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
