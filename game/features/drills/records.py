"""The query for the mistakes that are drilled."""

from collections.abc import Callable
from contextlib import suppress

from game.model.moves import INSURANCE_ANSWERS
from game.model.rules import Rules
from game.stepwise import Steps
from game.store.decoding import BadRow, read_rules
from game.store.grades import StoredMistake
from game.store.store import Store

_ROUNDS_A_STEP = 5000


def latest_mistakes(
    store: Store, under: Callable[[Rules], bool], most: int
) -> Steps[list[StoredMistake]]:
    """The newest mistakes made under certain rules, insurance aside."""
    rule_sets = []
    for rule_set, text in store.database.query("SELECT id, rules FROM rule_sets"):
        with suppress(BadRow):
            if under(read_rules(text)):
                rule_sets.append(str(rule_set))
    query = f"""SELECT id, mistake_cost > 0 AND rule_set IN ({", ".join(rule_sets)}) FROM rounds
        WHERE id < ? ORDER BY id DESC LIMIT {_ROUNDS_A_STEP}"""
    found: list[StoredMistake] = []
    before = 2**63 - 1
    while rule_sets and len(found) < most:
        has_mistake: dict[int, bool] = dict(store.database.query(query, (before,)))
        if not has_mistake:
            break
        wanted = [round_id for round_id in has_mistake if has_mistake[round_id]]
        for mistake in sorted(store.grades.mistakes_in(wanted[: 2 * most]), reverse=True):
            if not {mistake.move, mistake.best_move} <= set(INSURANCE_ANSWERS):
                found.append(mistake)
        before = min(has_mistake)
        yield 0.0
    return found[:most]
