"""Awards for good moves and rare hands, and personal bests."""

from game.deferred import deferred_imports
from game.features.tour.parts import ResultNews
from game.parts import Background, HelpTopic, Link, TableAddOn

with deferred_imports():
    from game.features.awards import earning
    from game.features.awards.screens import awards, news, table

PARTS = (
    Background(lambda session: session.service(earning.Earning)),
    TableAddOn(lambda at_hand: table.AwardsAtTheTable(at_hand)),
    ResultNews(lambda shell: news.in_a_result(shell)),
    Link("awards", "Awards", "F9", "awards", lambda shell: awards.Awards(shell)),
    HelpTopic(
        "Awards (F9)",
        "badges/fifty.svg",
        "Badges for good moves and rare hands, at any table. Many go from bronze to silver to "
        "gold. The page also has your personal bests.",
    ),
)
