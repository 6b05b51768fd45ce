"""How to play, this table's rules, and the keys."""

from collections.abc import Sequence
from itertools import starmap
from typing import NamedTuple

from game.analysis.edge_text import side_edge_sentence
from game.analysis.questions import side_edge
from game.model import parse_cards
from game.model.rules import Charlie, Rules
from game.model.side_bets import SIDE_BETS
from game.model.spots import Seat
from game.model.variants import Variant
from game.odds.side_bets import unseen_cards
from game.parts import HelpButton, HelpTopic, Shortcut
from game.play.rivals.cast import REGULARS
from game.play.rooms import ROOMS, Room
from game.window.screens import shortcuts
from game.window.screens.base import GAP, Sheet
from game.window.screens.glossary import Glossary
from game.window.screens.illustrations import artwork, hand_picture
from game.window.screens.table_rules import rules_and_poster
from game.window.shell import Shell
from game.window.table.pay_table import pay_table_lines
from game.window.table.portraits import portrait
from game.window.table.room_art import cloth_of
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT
from game.window.ui.elements import FILL, Control, Element, Frame, Group, Text
from game.window.ui.groups import (
    Subject,
    choices,
    column,
    eyebrow,
    heading,
    inset,
    key_cap,
    listing,
    paragraph,
    row,
    space,
    stack,
)
from game.window.ui.surfaces import paper, rule, swatch


class _Example(NamedTuple):
    name: str
    cards: str
    words: str
    cloth: str  # a room's id


_TABS = {
    "play": "How to play",
    "rules": "This table",
    "full": "A full table",
    "tour": "The Tour",
    "words": "Words",
    "keys": "Keys",
}
_EXAMPLES = (
    _Example("17", "7H KS", "A card counts its number, and a picture card counts 10.", "house"),
    _Example(
        "Soft 17",
        "AS 6H",
        "An ace counts 11, which makes a hand soft, or 1 if 11 is too much.",
        "european",
    ),
    _Example("Bust", "QC 6D 9S", "Over 21 loses at once, whatever the dealer has.", "strip"),
    _Example(
        "Blackjack", "AD KH", "An ace and a card worth 10, as your first two cards.", "penthouse"
    ),
)
_CHARLIE = _Example(
    "Charlie",
    "2C 3H 5S 4D 3C",
    "At this table, five cards that do not bust win at once.",
    "downtown",
)

_FULL_TABLE = {
    "More spots": "Click an empty circle to play another hand, up to three. Each spot has its own "
    "bet, and chips go to the circle that is lit. Spots are played from the right. A "
    "right-click takes chips back, and a spot that you leave without a bet closes.",
    "Computer players": "Seats (F6) lets up to four sit down, and moves you to any seat. They play "
    "with their own chips. Their cards come out of the same shoe, so the coach and the count take "
    "them in.",
    "Side bets": "Click a small circle beside your bet, and then chips. A side bet is settled on "
    "the first cards dealt, whatever becomes of the hand. It pays a lot now and then, but on "
    "average it loses money.",
}


class Help(Sheet):
    """With no arguments, the rules and the keys are those of the game in play."""

    title = "Help"
    key = "F1"
    gives_way = True

    def __init__(
        self,
        shell: Shell,
        rules: Rules | None = None,
        room: Room | None = None,
        own_shortcuts: Sequence[Shortcut] = (),
    ) -> None:
        super().__init__(shell)
        self._name = "This round’s table" if rules else self.lobby.title
        self._rules = rules or shell.lobby.game.view.rules
        self._room = room or self.lobby.room
        self._shortcuts = own_shortcuts or shortcuts.at_the_table(self._rules, shell.features)
        self._tab = "play"
        self._topics = shell.features.of(HelpTopic)
        self._glossary = Glossary()

    @property
    def room(self) -> Room:
        return self._room

    def describe(self) -> Element:
        names = {tab: _TABS[tab] for tab in _TABS if tab != "tour" or self._topics}
        tabs = choices(Subject("tab", "Tab"), names, self._tab, self._choose, width=930, height=48)
        if self._tab == "rules":
            return self.sheet(rules_and_poster(self, self._name, self._rules), tabs)
        pages = {
            "play": self._how_to_play,
            "full": self._full_table,
            "tour": self._to_play_for,
            "words": self._glossary.describe,
            "keys": self._keys,
        }
        return self.sheet(pages[self._tab](), tabs)

    def unanswered(self, key: str) -> None:
        if self._tab == "words" and key in ("PageUp", "PageDown"):
            self._glossary.turn("first" if key == "PageUp" else "second")

    def _choose(self, tab: str) -> None:
        self._tab = tab

    def _how_to_play(self) -> Group:
        examples = _EXAMPLES if self._rules.charlie is Charlie.NO else (*_EXAMPLES, _CHARLIE)
        buttons = (
            Control(
                each.link.id,
                each.label,
                self.shell.opener(each.link.make),
                each.link.key,
                width=230,
            )
            for each in self.shell.features.of(HelpButton)
        )
        return paper(
            row(eyebrow("aim.heading", "The aim"), *buttons, height=38),
            heading("aim", "Get closer to 21 than the dealer, without going over", theme.TITLE),
            space(16),
            row(*map(self._example, examples), gap=14, height=FILL),
            space(22),
            rule(),
            space(20),
            row(
                *starmap(_step, enumerate(_steps(self._rules.game).items(), 1)), gap=28, height=154
            ),
            padding=(36, 22, 36, 16),
        )

    def _example(self, example: _Example) -> Group:
        name = f"example.{example.name.lower()}"
        return swatch(
            cloth_of(ROOMS[example.cloth]),
            Text(name, example.name, theme.HEADING._replace(size=30), align=CENTRE, height=62),
            hand_picture(f"{name}.cards", parse_cards(example.cards), self.shell.deck, 140),
            space(18),
            paragraph(f"{name}.words", example.words, theme.BODY._replace(size=20), align=CENTRE),
            padding=(14, 4, 14, 8),
        )

    def _full_table(self) -> Group:
        def topic(number: int, name: str) -> Group:
            words = paragraph(
                f"full.{number}.words", _FULL_TABLE[name], theme.BODY._replace(size=20)
            )
            return column(heading(f"full.{number}", name, height=44), words)

        def side_bet(key: str) -> Group:
            words = "This table has no side bets. Harbour and Penthouse do."
            if self._rules.side_bets:
                edge = self.shell.analyst.ask(side_edge, key, unseen_cards(self._rules))
                words = side_edge_sentence(edge, "from a full shoe")
            return column(*pay_table_lines(f"side.{key}", key, words))

        spots, others, sides = map(topic, range(3), _FULL_TABLE)
        faces = row(*(portrait(Seat(owner=each), 70) for each in REGULARS), gap=5, height=70)
        topics = paper(spots, others, faces, sides, gap=26, justify=CENTRE, padding=inset(36, 20))
        pays = self.cloth(*map(side_bet, SIDE_BETS), gap=40, justify=CENTRE, width=520)
        return row(topics, pays, gap=GAP)

    def _to_play_for(self) -> Group:
        def entry(number: int, topic: HelpTopic) -> Group:
            lines = (
                heading(f"tour.{number}", topic.name, height=44),
                paragraph(f"tour.{number}.words", topic.words),
            )
            picture = artwork(topic.picture, 120, 144)
            return row(picture, column(*lines, justify=CENTRE), gap=36, height=FILL)

        return paper(*starmap(entry, enumerate(self._topics)), padding=inset(56, 16))

    def _keys(self) -> Group:
        def some(name: str, title: str, listed: Sequence[Shortcut]) -> Group:
            lines = (part for each in listed for part in (rule(), _line(each)))
            return column(heading(f"{name}.heading", title, height=52), listing(name, title, lines))

        here = some("keys", "At the table", self._shortcuts)
        anywhere = some("keys.anywhere", "Getting about", shortcuts.everywhere(self.shell))
        return paper(row(here, anywhere, gap=48, height=FILL), padding=(36, 14, 36, 14))


def _steps(game: Variant) -> dict[str, str]:
    seen = "both" if game.shows_both else "one"
    tie = "the dealer wins a tie" if game.ties_lose else "a tie (a push) returns your bet"
    ending = f"loses on going over 21. Otherwise the higher hand wins, and {tie}"
    if game.dealer_pushes_on:
        push = game.dealer_pushes_on
        ending = f"loses on going over {push}. On a tie or a dealer’s {push}, your bet comes back"
    elif game.twenty_one_wins:
        ending = "loses on going over 21. The higher hand wins, and your 21 always does"
    return {
        "Bet": f"Click chips, and press Deal. You get two cards, and see {seen} of the dealer’s.",
        "Hit or stand": "Hit takes another card. Stand keeps your hand and ends your turn.",
        "The dealer plays": f"The dealer draws to 17 or more, and {ending}.",
    }


def _step(number: int, step: tuple[str, str]) -> Group:
    name, what_happens = step
    digit = Text(f"step.{number}.number", str(number), theme.TOTAL, theme.INK, CENTRE, spoken="")
    disc = stack(digit, frame=Frame(theme.PRIMARY.top, radius=20, foot=theme.PRIMARY.foot))
    words = column(
        heading(f"step.{number}", name, height=40),
        paragraph(f"step.{number}.words", what_happens, theme.BODY._replace(size=20)),
    )
    return row(disc._replace(width=40, height=40), words, gap=14, align=LEFT)


def _line(shortcut: Shortcut) -> Group:
    name = f"key.{shortcut.keys[0]}"
    caps = (key_cap(f"{name}.{key}", key, theme.INK) for key in shortcut.keys)
    keys = ", ".join("full stop" if key == "." else key for key in shortcut.keys)
    line = row(row(*caps, gap=6, width=150), Text(f"{name}.meaning", shortcut.meaning), height=40)
    return line._replace(id=name, spoken=f"{keys}: {shortcut.meaning}")
