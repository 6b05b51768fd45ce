"""What the side bets are worth on the next deal."""

from game.analysis.analyst import NoAnswer
from game.analysis.questions import side_edge
from game.model.side_bets import SIDE_BETS
from game.odds.side_bets import unseen_cards
from game.play.session import Session

SideEdges = dict[str, float | NoAnswer]  # by the side bets' keys


def next_side_edges(session: Session, *, of_a_full_shoe: bool = False) -> SideEdges:
    """The exact edge of each of the table's side bets on the next round, or else of a full shoe."""
    view = session.view
    if not view.rules.side_bets:
        return {}
    is_full = of_a_full_shoe or session.shuffles_next
    unseen = unseen_cards(view.rules, () if is_full else view.seen)
    return {key: session.analyst.ask(side_edge, key, unseen, urgent=True) for key in SIDE_BETS}
