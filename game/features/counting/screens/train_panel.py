"""The way from Train to the counting workshop."""

from game.features.counting.count_text import signed
from game.features.counting.scope import count_refusal, game_refusal
from game.features.counting.screens.workshop import Workshop
from game.features.counting.systems import HI_LO
from game.model import parse_cards
from game.window.screens.base import Sheet
from game.window.screens.illustrations import hand_picture
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Group, Text
from game.window.ui.groups import column, heading, paragraph, row, space

_COUNTED = parse_cards("5H 8C KS")


def counting_panel(sheet: Sheet) -> Group:
    """What counting is, over a button that opens the workshop."""
    words = (
        "Once you know the chart, a tally of the cards dealt can tell you when to bet more. "
        "The edge that it gives is small, and the swings are large."
    )
    rules = sheet.lobby.game.view.rules
    if count_refusal(rules):
        here = game_refusal(rules) or f"{count_refusal(rules)}, so counting gains nothing here"
        words = f"{here}. At Strip, a tally of the cards dealt can tell you when to bet more."
    tags = (
        column(
            hand_picture(f"tag.{card.rank}.card", (card,), sheet.shell.deck, 140),
            Text(
                f"tag.{card.rank}",
                signed(HI_LO.tally([card.value])),
                theme.FIGURE,
                theme.GOLD,
                CENTRE,
            ),
            gap=6,
        )
        for card in _COUNTED
    )
    about = "Lessons, drills and a betting plan"
    workshop = Control(
        "workshop", "Counting workshop", sheet.shell.opener(Workshop), "C", detail=about
    )
    return sheet.cloth(
        heading("counting", "Counting cards", theme.TITLE, align=CENTRE, height=70),
        space(),
        row(*tags, gap=6),
        space(),
        paragraph("counting.note", words, align=CENTRE),
        space(),
        workshop._replace(height=76),
        gap=12,
        width=410,
    )
