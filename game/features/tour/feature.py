"""The Tour: eighteen short matches against computer players, for stars."""

from game.deferred import deferred_imports
from game.parts import HelpTopic, Link, ModeKind, Ticket

with deferred_imports():
    from game.features.tour import match, matches
    from game.features.tour.screens import controls, lobby_ticket, tour

PARTS = (
    ModeKind(
        "match",
        find=lambda key: matches.find_match(key),
        start=lambda session: match.MatchPlay(session),
        controls=lambda table: controls.MatchControls(table),
    ),
    Link(
        "tour",
        "The Tour",
        "F7",
        "tour",
        lambda shell: tour.TourScreen(shell),
        is_in_the_lobby=False,
    ),
    Ticket(lambda shell: lobby_ticket.tour_ticket(shell)),
    HelpTopic(
        "The Tour (F7)",
        "cup.svg",
        "Eighteen short matches against computer players. The bet is fixed, and your bankroll is "
        "not at stake. Finishing earns one star, and making enough right moves earns two. Also end "
        "with the most chips, and you have three. A move is right if it is the best one or the "
        "strategy chart’s (F4), and you took no hint. Stars open the Tour’s next rooms.",
    ),
)
