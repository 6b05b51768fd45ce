"""Help at a tournament's table."""

from game.features.coach.keys import HINT_KEY
from game.features.tournaments.screens.bet_bar import BEST_KEY, HIGH_KEY, LOW_KEY, SECRET_KEY
from game.text.glossary import TERMS
from game.window.screens.base import Dialog
from game.window.screens.core_links import HELP
from game.window.table.bet_bar import DOUBLE, MOST
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT
from game.window.ui.elements import FILL, Control, Element, Text
from game.window.ui.groups import column, listing, note, paragraph, row
from game.window.ui.surfaces import rule

_WORDS = ("button", "secret-bet", "low", "high")
_KEYS = (
    ("0–9", "Type a bet"),
    ("Left, Right", "$5 less or more"),
    ("Down, Up", "$1 less or more"),
    (f"{DOUBLE}, {MOST}", "Twice the bet; the most"),
    (SECRET_KEY, "Secret bet"),
    (HINT_KEY, "Hint"),
    (f"{BEST_KEY}, {LOW_KEY}, {HIGH_KEY}", "The hint’s bet; low; high"),
    ("Space", "Hurry the cards"),
)
_AIM = (
    "You all play against the dealer, and the most chips after the last round win. Stacks tend to "
    "rise and fall together, so a leader bets like the others, and a trailer unlike the leader."
)


class HowToPlay(Dialog):
    title = "How a tournament works"
    key = "F1"

    def describe(self) -> Element:
        terms = (
            column(
                Text(f"term.{key}", TERMS[key].name, theme.LABEL, theme.GOLD),
                paragraph(f"term.{key}.meaning", TERMS[key].meaning, theme.NOTE),
            )
            for key in _WORDS
        )
        keys = (
            row(
                Text(f"key.{n}", key, theme.LABEL, width=130),
                note(f"key.{n}.meaning", meaning),
                height=38,
            )
            for n, (key, meaning) in enumerate(_KEYS)
        )
        lists = row(
            listing("terms", "Words", terms, gap=8),
            rule(upright=True),
            listing("keys", "Keys", keys)._replace(width=370),
            gap=24,
            align=LEFT,
            height=FILL,
        )
        more = Control("more", "Help with the cards", self.shell.opener(HELP.make), "H", width=300)
        body = column(paragraph("aim", _AIM, align=CENTRE, live=True), rule(), lists, gap=14)
        return self.panel(
            (1060, 640), body, row(more, self.main_close_button(), gap=16, justify=CENTRE)
        )
