"""Badges, and the news of an award at the table and in a stop's result."""

from game.features.awards.awards import Tier
from game.features.awards.earning import Earning
from game.features.awards.news import AWARDS_KEY, Announcement, AwardNews
from game.features.tour.parts import News
from game.window.screens.illustrations import artwork
from game.window.shell import Shell
from game.window.table.tags import CORNER_PLATE
from game.window.ui import theme
from game.window.ui.canvas import RIGHT
from game.window.ui.elements import FIT, Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, column, inset, paragraph, row

_PLATE = Box(878, 50, 390, 80)
SMALL_PRINT = theme.NOTE._replace(size=17)


def badge(tier: Tier, width: float, *, is_earned: bool = True) -> Group:
    return artwork(f"badges/{tier.badge}.svg", width, 1.2 * width, 1 if is_earned else 0.25)


def award_plate(news: Announcement) -> Group:
    """A quiet word in the corner about an award, what earned it, and the key to them all."""
    name = news.tier.award.name
    title = row(
        Text("award", name, theme.LABEL, theme.GOLD, width=FIT),
        Text(
            "award.heading", f"{news.heading}  ·  {AWARDS_KEY}", theme.KEY, theme.TEXT_SOFT, RIGHT
        ),
        height=26,
    )
    words = column(title, paragraph("award.why", news.why, SMALL_PRINT))
    plate = row(badge(news.tier, 56), words, gap=10, padding=inset(10, 4), frame=CORNER_PLATE)
    spoken = f"{news.heading}: {name}. {news.why}"
    return at(_PLATE, plate, id="award.news", spoken=spoken, live=True)


def in_a_result(shell: Shell) -> News | None:
    """The latest award that waits. Any others come at the table, one after each round."""
    earning = shell.session.service(Earning)
    earning.step()  # the stop's result may have only just been worked out
    waiting = shell.session.service(AwardNews).waiting
    if not waiting:
        return None
    news = waiting[0]
    earning.mark_as_told(news)
    return News("award", news.heading, badge(news.tier, 120), news.tier.award.name, news.why)
