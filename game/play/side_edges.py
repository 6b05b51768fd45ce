"""What the side bets are worth on the next deal."""

from game.analysis.analyst import NoAnswer
from game.analysis.questions import side_edge
from game.model.side_bets import SIDE_BETS
from game.odds.side_bets import unseen_cards
from game.play.session import Session

SideEdges = dict[str, float | NoAnswer]  # by the side bets' keys


def next_side_edges(session: Session) -> SideEdges:
    """The exact edge of each of the table's side bets on the next round."""
    view = session.view
    if not view.rules.side_bets:
        return {}
    unseen = unseen_cards(view.rules.decks, () if session.shuffles_next else view.seen)
    return {key: session.analyst.ask(side_edge, key, unseen, urgent=True) for key in SIDE_BETS}
