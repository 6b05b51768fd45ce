"""What History and its CSV say of a counted round."""

from game.features.counting.count_text import signed
from game.features.counting.methods import CountNote
from game.model.money import plain_dollars, short_dollars
from game.store.records import Note


def cells_of(note: Note) -> tuple[object, ...] | None:
    """The count before the deal, its system, and the plan's bet."""
    if not isinstance(note, CountNote):
        return None
    planned = "" if note.planned_bet is None else plain_dollars(note.planned_bet)
    return note.before_the_deal, note.method.system.key, planned


def words_of(note: Note) -> tuple[str, str] | None:
    """The count before the deal, in short and with its system and the plan's bet."""
    if not isinstance(note, CountNote):
        return None
    count, planned = signed(note.before_the_deal), note.planned_bet
    plan = "" if planned is None else f"; plan: {short_dollars(planned) if planned else 'sit out'}"
    return f"Count {count}", f"Dealt at {note.method.system.name} {count}{plan}"
