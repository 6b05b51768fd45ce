"""The scrolling list of past rounds."""

from functools import lru_cache, partial
from math import ceil

from game.features.history.parts import NoteColumns
from game.features.history.past import RoundSummary, as_scenario
from game.features.history.records import list_rounds
from game.features.history.screens.history_page import HistoryPage
from game.features.replays.replay import Replay
from game.features.replays.screens.replay import ReplayScreen
from game.model import Card
from game.model import events as ev
from game.model.money import short_dollars, signed_dollars
from game.stepwise import Reading
from game.text.plurals import counted
from game.text.results import result_lines, short_net
from game.text.seats import seat_name
from game.text.speech import cards_in_words
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import hand_picture
from game.window.table.card_art import Deck, draw_small_cards
from game.window.ui import clipboard, theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import (
    FILL,
    FIT,
    Control,
    Element,
    Group,
    Length,
    Look,
    Overflow,
    Picture,
    ScrollBar,
    Text,
)
from game.window.ui.groups import (
    column,
    eyebrow,
    grid,
    listing,
    note,
    paragraph,
    row,
    space,
    two_lines,
)
from game.window.ui.scroller import Scroller
from game.window.ui.surfaces import paper

_ROWS = 9
_ROW = 62
_LONGEST_REASON = 43  # characters that a row has room for
_MOST_CARDS = 20  # that can still be read in a row
_MOST_LINES = 6  # of the chosen round's hands; more go in two columns
_HANDS_HEIGHT = 276
_COLUMNS: dict[str, tuple[str, Length]] = {
    "when": ("When", 164),
    "player": ("You", 196),
    "dealer": ("Dealer", 140),
    "result": ("Result", FILL),
}


class RoundsPage(HistoryPage):
    """The Rounds tab, newest first."""

    def __init__(self, sheet: Sheet, game: int | None) -> None:
        super().__init__(sheet, game)
        self._reading = Reading(list_rounds(self.lobby.store, game))
        self._scroller = Scroller(self._count, _ROWS)
        self._showing: dict[int, RoundSummary] = {}  # by their places, from the newest
        self._chosen: RoundSummary | None = None  # it stays when the list is scrolled past it
        self._copied = ""
        self._follow_the_scroller()

    @property
    def _count(self) -> int:
        return len(self._reading.value or ())

    def advance(self, seconds: float) -> bool:
        changed = self._reading.advance()
        self._follow_the_scroller()
        return changed

    def _follow_the_scroller(self) -> None:
        self._scroller.set_count(self._count)
        while list(self._showing) != list(self._scroller.showing):
            places = self._scroller.showing
            self._showing = dict(zip(places, self._fetch(places.start, _ROWS), strict=False))
            self._scroller.set_count(self._count)  # bad rounds have left the list
        self._chosen = self._showing.get(self._scroller.selected, self._chosen)

    def _fetch(self, skip: int, most: int) -> list[RoundSummary]:
        rounds = self._reading.value
        return list(map(RoundSummary.of, rounds.newest_first(skip, most))) if rounds else []

    def on_input(self) -> None:
        self._copied = ""

    def body(self) -> Element:
        if self._reading.value is None:
            return self.waiting("Reading your rounds…")
        if not self._count:
            return self.no_rounds()
        names = (
            Text(f"column.{key}", name, theme.CAPTION, theme.TEXT_SOFT)
            for key, (name, _) in _COLUMNS.items()
        )
        rows = listing("rounds", "Rounds", map(self._row, self._showing), gap=4)
        listed = paper(
            _in_columns(*names)._replace(height=20, spoken="", padding=(14, 0, 40, 0)),
            space(8),
            row(rows, ScrollBar(self._scroller), gap=8, height=_ROWS * (_ROW + 4) - 4),
            padding=(16, 18, 8, 12),
        )
        return row(listed, self._chosen_round(), gap=GAP)

    def _chosen_round(self) -> Group:
        """The selected round's cards, with what can be done with it."""
        selected, deck = self._scroller.selected, self.shell.deck
        place = f"Round {self._count - selected:,} of {self._count:,}"
        parts: list[Element] = []
        summary = self._chosen
        if summary and summary.events:
            headline, _ = result_lines(summary.events, summary.past.net)
            is_one = len(summary.hands) == 1
            parts = [
                hand_picture(
                    "chosen.dealer", summary.dealer, deck, 120 if is_one else 84, "Dealer"
                ),
                Text("chosen.result", headline, theme.HEADING, align=CENTRE, height=44),
                paragraph("chosen.reason", summary.reason, theme.KEY, align=CENTRE),
                space(6),
                _hands(summary, deck),
            ]
        _, noted = self._about_the_note(summary) if summary else ("", "")
        copy = Control("copy", self._copied or "Copy as a scenario", self._copy, "C", Look.QUIET)
        return self.sheet.cloth(
            eyebrow("place", place, align=CENTRE, height=30),
            Text("chosen.note", noted, theme.KEY, align=CENTRE, height=24) if noted else None,
            column(*parts, gap=4, justify=CENTRE, height=FILL, spoken=""),
            Control("replay", "Replay", self._replay, "Enter", Look.PRIMARY),
            space(8),
            copy._replace(tip="Copy this round as text, for the scenario tester", height=38),
            padding=(24, 22, 24, 20),
            width=300,
        )

    def _row(self, place: int) -> Control:
        summary, number = self._showing[place], self._count - place
        past, name = summary.past, f"round.{number}"
        bet, net = short_dollars(past.record.bet), signed_dollars(past.net)
        venue = self.lobby.venue_at(past.table)
        in_short, noted = self._about_the_note(summary)
        table = "" if in_short and self.game else venue.short_name  # one game's goes without saying
        about = "  ·  ".join(filter(None, (f"{number:,}", in_short, table)))
        where = note(f"{name}.where", about, overflow=Overflow.CUT)
        spoken = ", ".join(filter(None, (f"Round {number:,}", venue.title, summary.when, noted)))
        if summary.staked != past.record.bet:
            bet += f", {short_dollars(summary.staked)} in all"
        content = _in_columns(
            two_lines(
                Text(f"{name}.when", summary.when, theme.CAPTION, spoken=""),
                where._replace(spoken=spoken),
            ),
            self._cards(f"{name}.player", "You" if summary.dealer else "Cards", summary.hands),
            self._cards(f"{name}.dealer", "Dealer", (summary.dealer,)),
            two_lines(
                row(
                    Text(f"{name}.net", net, theme.TOTAL, theme.of_result(past.net), width=FIT),
                    note(f"{name}.bet", f"Bet {bet}", align=RIGHT),
                    gap=10,
                ),
                _reason(f"{name}.reason", summary.reason),
            ),
        )
        control = Control(name, "", partial(self._pick, place), look=Look.ROW, content=content)
        return control._replace(
            has_cursor=place == self._scroller.selected, rapid=True, height=_ROW
        )

    def _about_the_note(self, summary: RoundSummary) -> tuple[str, str]:
        """What a feature says of the round, in short and in full."""
        saved = summary.past.record.note
        said = (each.words(saved) for each in self.shell.features.of(NoteColumns) if saved)
        return next(filter(None, said), ("", ""))

    def _cards(self, picture_id: str, whose: str, hands: tuple[tuple[Card, ...], ...]) -> Element:
        if not hands[0]:
            return space()
        words = f"{whose}: {'; then '.join(map(cards_in_words, hands))}"
        if sum(map(len, hands)) > _MOST_CARDS:
            return Text(picture_id, counted(len(hands), "hand", "hands"), theme.LABEL, spoken=words)
        draw = partial(draw_small_cards, hands, self.shell.deck)
        return row(Picture(picture_id, words, draw, height=48), space(10))

    def _pick(self, place: int) -> None:
        if place == self._scroller.selected:
            self._replay()
        self._scroller.select(place)

    def _replay_at(self, oldest_first: int) -> Replay | None:
        if not 0 <= oldest_first < self._count:
            return None
        found = self._fetch(self._count - 1 - oldest_first, 1)
        return found[0].replay(self.lobby) if found else None

    def _replay(self) -> None:
        index = self._count - 1 - self._scroller.selected
        replays = lru_cache(maxsize=16)(self._replay_at)  # each frame asks for the neighbours
        if replays(index):
            self.shell.open(ReplayScreen(self.shell, replays, index))

    def _copy(self) -> None:
        for summary in self._fetch(self._scroller.selected, 1):
            self._copied = clipboard.copy(as_scenario(summary.past))
            self.shell.announce(self._copied)


def _reason(text_id: str, words: str) -> Text:
    """A long reason is cut short, since the chosen round's is given in full."""
    overflow = Overflow.CUT if len(words) > _LONGEST_REASON else Overflow.SHRINK
    return note(text_id, words, overflow=overflow)


def _hands(summary: RoundSummary, deck: Deck) -> Element:
    """Several hands are listed as their cards' indexes, each beside what it won or lost."""
    hands = summary.hands
    if len(hands) == 1:
        return hand_picture("chosen.hand.0", hands[0], deck, 120, "You")
    results = [e for e in ev.without_computers(summary.events) if isinstance(e, ev.HandSettled)]
    is_narrow = len(hands) > _MOST_LINES
    rows = ceil(len(hands) / 2) if is_narrow else len(hands)
    height = min(_HANDS_HEIGHT // rows - 6, 52)

    def cell(number: int) -> Group:
        name, result = f"chosen.hand.{number}", results[number]
        total, net = str(result.total.points), short_net(result.net)
        whose = seat_name(result.seat) or f"Hand {number + 1}"
        above, below = (total, net) if is_narrow else (whose, f"{total}  ·  {net}")
        words = column(
            Text(f"{name}.name", above, theme.KEY, theme.TEXT_SOFT, RIGHT, height=20),
            Text(f"{name}.result", below, theme.KEY, theme.of_result(result.net), RIGHT, height=20),
            justify=CENTRE,
            width=min(10 * len(net) + 2, 64) if is_narrow else 96,
        )
        draw = partial(draw_small_cards, (hands[number],), deck)
        cards = Picture(name, f"You: {cards_in_words(hands[number])}", draw, height=height)
        return row(cards, words, height=height)

    return grid(list(map(cell, range(len(hands)))), rows, (10, 6))


def _in_columns(*cells: Element) -> Group:
    widths = (width for _, width in _COLUMNS.values())
    sized = (cell._replace(width=width) for cell, width in zip(cells, widths, strict=True))
    return row(*sized, gap=10, padding=(14, 0, 10, 0))
