"""The index plays that the player is graded by, as the strategy chart shows them."""

from collections.abc import Sequence

from game.analysis.analyst import NoAnswer
from game.features.counting import count_text, questions
from game.features.counting.indices import ILLUSTRIOUS
from game.features.counting.plays import IndexPlay
from game.features.counting.scope import count_refusal
from game.features.counting.screens.index_list import IndexList
from game.features.counting.settings import method_of
from game.features.counting.systems import System
from game.features.strategy.parts import Mark, Marks
from game.odds.results import Situation
from game.window.shell import Shell


def index_marks(shell: Shell) -> Marks | NoAnswer | None:
    """The player's index plays, or None if the chart alone grades or the table has no count."""
    rules, method = shell.session.view.rules, method_of(shell.lobby)
    if not method.has_plays or count_refusal(rules):
        return None
    found = shell.analyst.ask(questions.indices, rules, method.system, shell.lobby.folder)
    if isinstance(found, NoAnswer):
        return found
    return _marks_of(method.system, found.chosen(method.plays, method.edits), rules.decks)


def _marks_of(system: System, plays: Sequence[IndexPlay], decks: int) -> Marks:
    """These plays, the most valuable first, in the chart's terms."""
    cells: dict[Situation, list[Mark]] = {}
    pairs = filter(None, (play.for_its_pair for play in plays))
    for play in (*plays, *pairs):
        if play.row:
            rule = count_text.rule_in_full(play)
            mark = Mark(count_text.index_sign(play), play.at_or_above, rule)
            cells.setdefault(Situation(play.row, play.up), []).append(mark)
    count = count_text.count_name(system)
    on_paper = (
        f"{count_text.tags_in_words(system)}. {count_text.how_to_count(system, decks)}\n"
        "Index plays, the most valuable first. In a cell, S2 means stand at a "
        f"{count} of +2 or more, and not below it."
    )
    if any(play.unless for play in plays):
        on_paper += f"\n{count_text.STAR}"
    insurance = next((play for play in plays if not play.row), None)
    return Marks(
        name=system.name,
        cells=cells,
        insurance=f"{count_text.rule_of(insurance).capitalize()}." if insurance else "",
        how_to_read=(
            f"S2 means stand at a {system.name} {count} of +2 or more. "
            "Open a cell for its move below that. "
            "A star means only if you cannot surrender or double."
        ),
        printed_how_to_read=on_paper,
        printed_plays=[
            f"{count_text.hand_in_short(play)}: {count_text.rule_of(play)}"
            for play in plays[: len(ILLUSTRIOUS)]
        ],
        full_list=IndexList,
    )
