"""A new mode needs no change to the core. This one seats two people, for three rounds."""

from collections import Counter
from dataclasses import dataclass

from game.features.catalogue import FEATURES
from game.model import Move, parse_cards
from game.model.cards import DECK
from game.model.rule_keys import table_rules
from game.model.shoe import Shoe
from game.model.spots import ALONE, Owner, Seat, Spot
from game.parts import Features, ModeKind
from game.play.lobby import Lobby
from game.play.mode import Mode
from game.play.rooms import ROOMS
from game.play.seating import Seating
from game.play.seats import Seats
from game.play.venue import Venue
from game.window.screens.add_on import ModeControls
from game.window.table.move_bar import lone_button
from tests.play.sessions import Seated
from tests.store.saves import nets

GUEST = Seat(3, Owner.FRIEND)
# The player's 19, the guest's 12 and then 21, and the dealer's 17.
CARDS = "10S 10D 10H 9S 2C 7H 9D"


@dataclass(frozen=True, kw_only=True)
class Pair(Venue):
    mode = "pair"


PAIR = Pair(
    key="pair", title="A pair", short_name="Pair", room=ROOMS["basic"], rules=table_rules("basic")
)


class PairPlay(Mode):
    bet_refusal = seats_refusal = "Both bet $10"

    def __init__(self, session):
        seats = Seats(session.game, Seating((ALONE, GUEST)))
        super().__init__(session.game, seats, session.analyst)

    def next_spots(self):
        return Spot(ALONE, 10_00), Spot(GUEST, 10_00, chips=100_00)

    def next_shoe(self):
        first = parse_cards(CARDS)
        return Shoe((*first, *(Counter(DECK * PAIR.rules.decks) - Counter(first)).elements()))

    @property
    def is_over(self):
        return self.game.tally.rounds == 3


class PairControls(ModeControls):
    def about(self):
        return "For two"

    def between_rounds(self):
        return lone_button("deal", "Deal", self.table.deal)


WITH_A_PAIR = Features(
    FEATURES.of(object), [ModeKind("pair", {"pair": PAIR}.get, PairPlay, PairControls)]
)


def test_the_table_waits_for_each_person_even_across_a_restart(tmp_path):
    session = Seated(Lobby(WITH_A_PAIR, folder=tmp_path))
    session.sit_at("pair")
    session.deal()
    session.play(Move.STAND)
    assert (session.view.is_open, session.view.spot.seat) == (True, GUEST)
    session.lobby.store.close()

    session = Seated(Lobby(WITH_A_PAIR, folder=tmp_path))
    assert session.resume() == () and session.view.spot.seat == GUEST
    session.play(Move.HIT)
    assert [spot.chips for spot in session.view.spots] == [0, 110_00]
    assert nets(session.lobby) == [10_00]
    session.lobby.store.close()


def test_the_window_plays_a_mode_that_it_has_never_heard_of(sit):
    player = sit(features=WITH_A_PAIR, speed="instant")
    player.shell.go_to("pair")
    player.press("5")
    assert player.sees("Both bet $10") and player.sees("For two")
    for _ in range(3):
        player.press("Enter", "S", "H")
        player.think()
    assert player.table.view.bankroll == PAIR.rules.bankroll + 30_00
    assert player.control("summary").label == "Summary"
