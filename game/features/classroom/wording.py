"""What is said about a submission, in a terminal, a marks sheet or a feedback page."""

from collections.abc import Iterator

from game.features.classroom.diagnosis import Diagnosis
from game.features.classroom.key import Case
from game.features.classroom.marking import Failed, Failure, Marks
from game.features.classroom.names import printable
from game.model import events as ev
from game.model.money import short_dollars
from game.model.outcomes import Outcome
from game.scenario.bets import write_bets
from game.scenario.records import Fault
from game.text.narration import narrate
from game.text.plurals import counted

NO_FIT = "No known mistake explains the wrong lines."
_LONGEST_QUOTE = 60
_WHY = {
    Outcome.NATURAL: "The player's first two cards make 21. That natural wins {won} on {bet}.",
    Outcome.CHARLIE: "The player has five cards without busting, which wins {won} at once.",
    Outcome.DEALER_BUST: "The dealer draws to {dealer} and busts, so the player wins {won}.",
    Outcome.HIGHER: "The dealer stands on {dealer}, so the player's {player} wins {won}.",
    Outcome.TIE: "The dealer stands on {dealer}. The player has {player} too, so it is a push.",
    Outcome.BOTH_NATURALS: "Both make 21 with their first two cards, so it is a push.",
    Outcome.LOWER: "The dealer stands on {dealer}, which beats the player's {player}.",
    Outcome.BUST: "The player busts with {player}, and so loses whatever the dealer has.",
    Outcome.DEALER_NATURAL: "The dealer's first two cards make 21, and that natural wins.",
    Outcome.DEALER_CHARLIE: "The dealer has five cards without busting, which beats any total.",
}


def why(case: Case) -> str:
    """Say why a scenario has the result that it has."""
    if isinstance(case.record, Fault):
        return f"The scenario cannot be played: {case.record.message}."
    events = case.record.events
    hands = [event for event in events if isinstance(event, ev.HandSettled)]
    if not case.plain:
        settled = (e for e in events if isinstance(e, ev.Settlement))
        return " ".join(f"{narrate(event)}." for event in settled)
    (hand,) = hands
    return _WHY[hand.outcome].format(
        player=hand.total,
        dealer=hand.dealer_total,
        bet=f"a bet of {short_dollars(hand.stake)}",
        won=short_dollars(hand.net),
    )


def card_line(case: Case) -> str:
    """Write a scenario's bet and cards in the clean form."""
    if isinstance(case.record, Fault):
        return f"Line {case.record.line} of the scenario file"
    scenario = case.record.scenario
    return ", ".join([write_bets(scenario.spots), *map(str, scenario.items)])


def quote(text: str) -> str:
    """Quote a student's line, so that its spaces show."""
    shown = printable(text)
    return f'"{shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "..."}"'


def stops_before(marks: Marks) -> Failed | None:
    """Give the first scenario without a line, if the results break off there for good."""
    missing = marks.that_are(Failure.MISSING)
    breaks_off = 0 < len(missing) < marks.total and missing[0].at == marks.total - len(missing)
    return missing[0] if breaks_off and marks.unmatched < len(missing) else None


def likely_mistakes(marks: Marks) -> Iterator[str]:
    """Yield a sentence for each likely mistake, or say that none is known."""
    diagnosis = marks.diagnosis
    if diagnosis is None:
        yield NO_FIT
        return
    yield from (mistake.sentence for mistake in diagnosis.mistakes)
    if diagnosis.one_of:
        yield "These scenarios cannot tell which of the following is so."
        for number, mistakes in enumerate(diagnosis.one_of, 1):
            yield f"({number}) {' '.join(mistake.sentence for mistake in mistakes)}"


def alternatives(diagnosis: Diagnosis) -> str:
    """Write explanations that fit equally well, as in `no-charlie or no-dealer-charlie`."""
    return " or ".join(" with ".join(each.id for each in ids) for ids in diagnosis.one_of)


def remarks(marks: Marks) -> Iterator[str]:
    """Yield what else there is to know of a submission, in whole sentences."""
    if marks.trouble:
        yield f"The file could not be read. {marks.trouble}"
        return
    if len(marks.that_are(Failure.MISSING)) == marks.total:
        yield "No line is a result with its number." if marks.other_count else "The file is empty."
    stop = stops_before(marks)
    if stop:
        yield f"The results stop before #{stop.case.id}, so the program may have crashed there."
    if marks.unmatched:
        results = counted(marks.unmatched, "result has", "results have")
        yield (
            f"{results} a number that no scenario has, or that is used again. "
            "Only one line counts for each number."
        )
    beyond = sum(not each.case.plain for each in marks.that_are(Failure.WRONG))
    if beyond:
        lines = counted(beyond, "wrong line", "wrong lines")
        yield f"Mistakes are known for plain hitting and standing only, which leaves out {lines}."


def examples(marks: Marks) -> Iterator[str]:
    """Yield a sentence on the first slip, and one on the lines that are no results."""
    for slip in marks.that_are(Failure.SLIP)[:1]:
        yield f"It has {quote(slip.written)} for {quote(slip.case.line)}."
    for _, text in marks.first_others[:1]:
        if marks.other_count == 1:
            yield f"It has 1 other line: {quote(text)}."
        else:
            yield f"It has {marks.other_count:,} other lines, such as {quote(text)}."
