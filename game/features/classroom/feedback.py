"""A web page for each student. It needs no other file, and runs nothing."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from html import escape
from pathlib import Path

from game.features.classroom import wording
from game.features.classroom.grading import Graded, Row
from game.features.classroom.key import Case, Key
from game.features.classroom.marking import Failed, Failure, Marks
from game.features.classroom.names import made_distinct, printable
from game.features.classroom.programs import may_get_wrong
from game.model import events as ev
from game.model.cards import RANK_NAMES, Card
from game.model.errors import FileTrouble
from game.model.hands import is_natural, total_of
from game.output import naming_os_errors, write_new_file
from game.scenario.records import Played, SidedCard
from game.scenario.reports import narration_of
from game.text.plurals import counted

_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_LONGEST_FILE_NAME = 50  # characters, which take up to four of a name's 255 bytes
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\w|lpt\w) *", re.IGNORECASE)
_STYLE = """
body { font: 17px/1.45 system-ui, sans-serif; color: #1d2420; background: #f6f4ee;
  max-width: 46rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin: 0 } h2 { margin: 2rem 0 .5rem } h3 { margin: 0 0 .6rem } p { margin: .5rem 0 }
code { font: .92em ui-monospace, Consolas, monospace; white-space: pre-wrap;
  background: #e9e6dc; padding: .1em .3em; border-radius: 4px }
.score { font-size: 1.3rem } .quiet, summary { color: #555e58; font-size: .92rem }
.advice, article { background: #fff; border-radius: 10px; padding: .8rem 1.1rem; margin: 1rem 0;
  box-shadow: 0 1px 3px #0003; break-inside: avoid }
.advice { border-left: 6px solid #c8962e } .advice h2 { margin: 0; font-size: 1.15rem }
.felt { background: #17573c; color: #fff; border-radius: 8px; padding: .4rem .8rem;
  print-color-adjust: exact }
.hand { display: flex; flex-wrap: wrap; align-items: center; gap: .35rem; margin: .4rem 0 }
.side { width: 4rem } .total { margin-left: .5rem; font-weight: 600 }
.card { background: #fff; color: #111; border-radius: 5px; width: 2.3rem; padding: .3rem 0;
  text-align: center; font: 700 1.1rem/1.15 Georgia, serif }
.D, .H { color: #b3202a } .spare { opacity: .45 }
table { border-collapse: collapse; margin: .6rem 0 }
th, td { text-align: left; padding: .15rem 1rem .15rem 0; vertical-align: top }
th { font-weight: 600; white-space: nowrap } summary { cursor: pointer }
.wrong { background: #fbe3e1 } .right { background: #dcf1e2 }
"""


def write_pages(graded: Graded, folder: Path) -> None:
    """Write every page, or none if one is there already. Raises FileTrouble."""
    paths = [
        folder / f"{name}.html" for name in made_distinct(_file_name(row) for row in graded.rows)
    ]
    taken = next(filter(os.path.lexists, paths), None)
    if taken:
        raise FileTrouble(f"{taken} exists, so nothing was written; name another --feedback folder")
    with naming_os_errors("make the folder", folder):
        folder.mkdir(parents=True, exist_ok=True)
    pages = _Pages(graded.key)
    for path, row in zip(paths, graded.rows, strict=True):
        write_new_file(path, "\n".join(pages.lines(row)) + "\n")


def _file_name(row: Row) -> str:
    name = re.sub(r"[^\w ()-]+", "_", row.name)[:_LONGEST_FILE_NAME].strip(" -") or "_"
    return f"{name}_" if _WINDOWS_DEVICE.fullmatch(name) else name


def _code(text: str, kind: str = "") -> str:
    return f'<code class="{kind}">{escape(printable(text))}</code>'


def _paragraphs(sentences: Iterable[str]) -> str:
    return "".join(f"<p>{escape(sentence)}</p>" for sentence in sentences)


class _Pages:
    def __init__(self, key: Key) -> None:
        self._key = key
        self._felt = cache(lambda at: _felt(key.cases[at]))
        self._story = cache(lambda at: _story(key.cases[at]))

    def lines(self, row: Row) -> Iterator[str]:
        name, marks = escape(row.name), row.marks
        yield '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">'
        yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
        yield f"<title>Blackjack feedback: {name}</title>\n<style>{_STYLE}</style>"
        yield f'<p class="quiet">Blackjack feedback on {escape(printable(self._key.name))}</p>'
        scenarios = counted(marks.total, "scenario", "scenarios")
        yield f"<h1>{name}</h1>"
        yield f'<p class="score"><b>{marks.passed:,}</b> of {scenarios} passed.</p>'
        mistakes, remarks = list(wording.likely_mistakes(marks)), list(wording.remarks(marks))
        if mistakes or remarks:
            heading = "What probably went wrong" if marks.diagnosis else "What went wrong"
            yield f'<div class="advice"><h2>{heading}</h2>{_paragraphs(mistakes + remarks)}</div>'
        wrong, missing = marks.that_are(Failure.WRONG), marks.that_are(Failure.MISSING)
        if wrong:
            yield f"<h2>Wrong results ({len(wrong):,})</h2>"
            yield from (self._round(each, marks) for each in wrong)
        yield from _slips(marks.that_are(Failure.SLIP))
        if missing and len(missing) < marks.total:  # or handing in nothing would earn the key
            yield f"<h2>Missing results ({len(missing):,})</h2>"
            yield from (self._round(each, marks) for each in missing)
        yield from _other_lines(marks)
        yield "</html>"

    def _round(self, failed: Failed, marks: Marks) -> str:
        case = failed.case
        written = _code(failed.written, "wrong") if failed.written else "nothing"
        mistakes = marks.diagnosis.mistakes if marks.diagnosis and failed.written else ()
        causes = [
            each.sentence for each in mistakes if case.plain and may_get_wrong(each, case.plain)
        ]
        cause = f'<p class="quiet">{escape(" ".join(causes))}</p>' if len(mistakes) > 1 else ""
        return (
            f"<article><h3>#{escape(case.id)}</h3>{self._felt(failed.at)}<table>"
            f"<tr><th>Your program wrote</th><td>{written}</td></tr>"
            f"<tr><th>The right line</th><td>{_code(case.line, 'right')}</td></tr></table>"
            f"{_paragraphs([wording.why(case)])}{cause}{self._story(failed.at)}</article>"
        )


def _felt(case: Case) -> str:
    record = case.record
    if not isinstance(record, Played):
        return ""
    dealer = ev.dealers_cards(record.events)
    player = [e.card for e in record.events if isinstance(e, ev.PlayerDealt)]
    cards = [item for item in record.scenario.items if isinstance(item, SidedCard)]
    spare = [each.card for each in cards[len(record.cards) :] if each.for_dealer]
    is_one_hand = sum(isinstance(event, ev.HandSettled) for event in record.events) == 1
    hands = _hand("Dealer", dealer, _total(dealer), spare) + _hand(
        "Player", player, _total(player) if is_one_hand else "in several hands"
    )
    return f'<div class="felt">{hands}</div><p class="quiet">{_code(wording.card_line(case))}</p>'


def _total(cards: Sequence[Card]) -> str:
    total = total_of(cards)
    if is_natural(tuple(cards)):
        return "21, a natural"
    return f"{total}, bust" if total.bust else str(total)


def _hand(side: str, cards: Sequence[Card], total: str, spare: Sequence[Card] = ()) -> str:
    def faces(cards: Sequence[Card], kind: str = "") -> str:
        return "".join(
            f'<span class="card {card.suit} {kind}">{RANK_NAMES[card.rank - 1]}<br>'
            f"{_SIGNS[card.suit]}\ufe0e</span>"  # the selector keeps a phone from drawing an emoji
            for card in cards
        )

    unused = f'<span class="total"></span>{faces(spare, "spare")} not drawn' if spare else ""
    return (
        f'<div class="hand"><span class="side">{side}</span>{faces(cards)}'
        f'<span class="total">{total}</span>{unused}</div>'
    )


def _story(case: Case) -> str:
    steps = "".join(f"<li>{escape(line)}</li>" for line in narration_of(case.record)[1:-1])
    return f"<details><summary>Step by step</summary><ol>{steps}</ol></details>" if steps else ""


def _slips(slips: list[Failed]) -> Iterator[str]:
    if slips:
        yield f"<h2>Right results in the wrong form ({len(slips):,})</h2>"
        yield (
            "<p>A line passes only if it is exact: the same capitals and hyphens, no spaces, "
            "no dollar sign, and no zeros at the end of the cents. Here ␣ shows a space.</p>"
        )
        yield "<table><tr><th>Your program wrote</th><th>The right line</th></tr>"
        for slip in slips:
            written = _code(slip.written.replace(" ", "␣"), "wrong")
            right = _code(slip.case.line, "right")
            yield f"<tr><td>{written}</td><td>{right}</td></tr>"
        yield "</table>"


def _other_lines(marks: Marks) -> Iterator[str]:
    if marks.other_count:
        yield f"<h2>Other lines ({marks.other_count:,})</h2>"
        yield "<p>The file should have one result for each scenario, and nothing else.</p><table>"
        for number, text in marks.first_others:
            yield f"<tr><th>Line {number:,}</th><td>{_code(text)}</td></tr>"
        yield "</table>"
        if marks.other_count > len(marks.first_others):
            yield f'<p class="quiet">These are the first {len(marks.first_others)}.</p>'
