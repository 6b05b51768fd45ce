"""The Tour: eighteen short tournaments in six rooms, for stars and prizes."""

from game.deferred import deferred_imports
from game.features.history.parts import ReviewTab
from game.parts import Background, HelpTopic, HostLock, Link, ModeKind, Ticket, Tip

with deferred_imports():
    from game.features.tour import progress, results, stop, stops
    from game.features.tour.screens import controls, lobby_ticket, tour
    from game.features.tournaments.screens import stack_graph

PARTS = (
    ModeKind(
        "stop",
        find=lambda key: stops.find_stop(key),
        start=lambda session: stop.StopPlay(session),
        controls=lambda table: controls.StopControls(table),
    ),
    Background(lambda session: session.service(results.StopResults)),
    Link(
        "tour",
        "The Tour",
        "F7",
        "tour",
        lambda shell: tour.TourScreen(shell),
        is_listed=False,
    ),
    HostLock(lambda session, room: progress.prize_refusal(session, room)),
    Tip("tip.tour", "Want rivals, and prizes to win? Try the Tour, in the Lobby or with F7."),
    Ticket(lambda shell: lobby_ticket.tour_ticket(shell)),
    ReviewTab(
        "The stacks", lambda store, _, game: stack_graph.in_review(store, game, stops.find_stop)
    ),
    HelpTopic(
        "The Tour (F7)",
        "cup.svg",
        "Eighteen short tournaments. Finishing one earns a star, playing and betting well earns "
        "two, and winning as well earns three. A move made with a hint counts as a mistake. "
        "Each room ends in a duel with its host, and has a prize.",
    ),
)
