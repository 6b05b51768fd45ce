"""The rivals' habits, and that they know no more than a person in their seat would."""

import pytest

import tune_tournaments
from game.asset_paths import asset_path
from game.features.tournaments import questions
from game.features.tournaments.rivals import participant_in, rivals_bet
from game.features.tournaments.venue import venue_for
from game.model import parse_cards
from game.model.spots import Owner, Seat
from game.play.game import Game
from game.play.rivals.cast import RIVALS
from game.play.seating import COMPUTERS, Seating
from tests.features.tournaments.states import YOU, at, bets
from tests.play.sessions import AtOnce


def bet_of(owner, before=(100,), chips=1000, rounds=0, **last):
    turn = at({YOU: 1200, owner: chips}, rounds).turn(bets(*before))
    turn = turn._replace(bettors=(turn.bettors[0], turn.me._replace(**last)))
    return rivals_bet(turn, AtOnce()).amount / 100


def test_each_habit_is_what_its_words_say():
    assert bet_of(Owner.TORTOISE, rounds=9) == 10
    assert [bet_of(Owner.PARROT, [bet]) for bet in (35, 480)] == [35, 480]
    assert [bet_of(Owner.BULL, chips=chips) for chips in (500, 2000)] == [200, 500]
    hare = [bet_of(Owner.HARE, last_bet=120_00, last_net=net) for net in (-120_00, 0, 120_00)]
    assert hare == [240, 120, 30]
    assert [bet_of(Owner.CAT, [bet]) for bet in (20, 400)] == [300, 10]
    assert bet_of(Owner.OWL, [100], rounds=9) == 305  # $1,305 against $1,300
    assert bet_of(Owner.FOX, [300], rounds=9) == 95  # $905 against $900
    assert bet_of(Owner.FOX, [100], rounds=9) == 500


def test_the_champion_makes_the_coachs_last_bet():
    turn = at({YOU: 1000, Owner.LION: 1100}).turn(bets(300))
    assert rivals_bet(turn, AtOnce()).amount == questions.bet_odds(turn, False).best.amount
    assert 200_00 < rivals_bet(turn, AtOnce()).amount < 400_00  # both the high and the low


@pytest.mark.parametrize("owner", RIVALS)
@pytest.mark.parametrize("rounds", [0, 7, 9])
def test_no_choice_changes_with_a_hidden_card_or_a_secret_bet(owner, rounds, practice):
    now = at({YOU: 1000, owner: 900}, rounds)
    store = practice().store

    def choices(secret, hole, hand):
        made = bets(-secret)
        made.append(rivals_bet(now.turn(made), AtOnce()))
        cards = parse_cards(f"10S {hand[0]} 9H 9S {hand[1]} {hole} 2C 3C 2D 4C 10C 10H")
        game = Game(
            store,
            venue_for("quick", "strip").place._replace(key=f"{secret}{hole}{hand}"),
            now.rules,
            seed=1,
            cards=cards,
        )
        game.seated = lambda seat: participant_in(now, seat, AtOnce())
        game.deal(now.spots(made))
        game.play("stand")
        return made[1], game.view.spots[1].hands

    for hand in (("10D", "3D"), ("7S", "4D")):
        assert choices(10, "KD", hand) == choices(500, "KD", hand) == choices(10, "4H", hand)


def test_each_rival_has_three_portraits_and_short_lines():
    assert set(RIVALS) == set(COMPUTERS)
    for owner, rival in RIVALS.items():
        for mood in ("", "-pleased", "-dismayed"):
            assert asset_path(f"rivals/{owner.name.lower()}{mood}.svg").is_file()
        assert all(lines and max(map(len, lines)) <= 24 for lines in rival.lines)


def test_a_saved_seating_keeps_its_ways_of_playing():
    seating = Seating.read("0:book 1:cautious 2:player 3:hunch 4:copycat")
    assert [RIVALS[seat.owner].move.__name__ for seat in seating.computers] == [
        "by_the_book",
        "cautiously",
        "on_a_hunch",
        "like_the_dealer",
    ]
    assert Seating.read("1:friend 2:player") == Seating.read("1:fox 3:lion") == Seating((Seat(),))


@pytest.mark.slow
def test_skill_shows_against_the_weakest():
    def wins(way):
        field = [YOU, *tune_tournaments.FIELDS["weakest"]]
        ends = (
            tune_tournaments.play(venue_for("quick", "strip"), field, way, seed)
            for seed in range(150)
        )
        return sum(end.standings[0].seat.is_players for end in ends) / 150

    coached = wins("coach")
    assert coached >= 0.35 and coached > max(wins("minimum"), wins("maximum")) + 0.1
