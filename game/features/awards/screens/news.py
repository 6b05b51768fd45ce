"""Badges, and the news of awards at the table and in a match's result."""

from game.features.awards.awards import Award
from game.features.awards.news import AWARDS_KEY, AwardNews
from game.features.tour.parts import News
from game.window.screens.illustrations import artwork
from game.window.shell import Shell
from game.window.table.tags import CORNER_PLATE
from game.window.ui import theme
from game.window.ui.elements import Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, inset, row, two_lines

_NEWS = Box(1010, 50, 258, 58)
_MOST_NAMED = 3  # of the awards besides the one that is pictured


def badge(award: Award, width: float, *, is_earned: bool = True) -> Group:
    return artwork(f"badges/{award.id}.svg", width, 1.2 * width, 1 if is_earned else 0.25)


def new_awards(awards: list[Award]) -> str:
    """The heading over some awards that have just been earned."""
    return "New award" if len(awards) == 1 else f"{len(awards)} new awards"


def award_news(awards: list[Award]) -> Group:
    """A quiet word in the corner about awards that have just been earned, and the key to them."""
    latest = awards[-1]
    heading = new_awards(awards)
    lines = two_lines(
        Text("award.heading", f"{heading}  ·  {AWARDS_KEY}", theme.KEY, theme.TEXT_SOFT),
        Text("award", latest.name, theme.LABEL, theme.GOLD),
    )
    plate = row(badge(latest, 40), lines, gap=12, padding=inset(12), frame=CORNER_PLATE)
    spoken = f"{heading}: {', '.join(award.name for award in awards)}"
    return at(_NEWS, plate, id="award.news", spoken=spoken, live=True)


def in_a_result(shell: Shell) -> News | None:
    """What the match in play has earned. The table then need not tell of it."""
    news = shell.session.service(AwardNews)
    awards = news.of_this_game
    if not awards:
        return None
    news.take()
    *others, last = awards
    names = [each.name for each in others]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"and {len(names) - _MOST_NAMED + 1} more"]
    why = f"Also {', '.join(names)}" if others else last.meaning
    return News("award", new_awards(awards), badge(last, 120), last.name, why)
