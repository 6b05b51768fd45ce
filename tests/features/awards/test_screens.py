"""Awards in the window."""

import pytest

from game.features.awards.awards import TIERS
from game.features.awards.earning import Earning
from game.features.awards.news import Announcement, AwardNews
from game.features.daily.records import Result
from game.features.daily.results import Results
from game.model.spots import Owner
from tests.features.daily.sessions import DAY
from tests.features.tour.playing import enter, finish, play_rounds
from tests.features.tournaments import playing as tournament
from tests.store.saves import WIN
from tests.window.audit import audit

# Hitting a soft 20 of four cards is right at the house table, and makes a Charlie.
TWO_AWARDS = "AS 9H 2S 10D 3C 4C 9C "
ONE_MORE = "You were right to take a fifth card on soft 20, for a Charlie."


def look_for_two_seconds(player):
    for _ in range(120):
        player.step()


def stand_on_the_next_hand(player):
    player.press("Enter")
    assert not player.sees(" award")
    player.press("S")
    player.think()


def test_awards_come_one_after_each_round_and_say_what_earned_them(sit):
    player = sit(TWO_AWARDS + WIN * 2)
    player.press("5", "Enter", "H", "H")
    player.think()
    player.tap("H")
    assert not player.sees(" award")
    player.think()
    look_for_two_seconds(player)
    assert (player.reads("award"), player.reads("award.why")) == ("One More", ONE_MORE)
    stand_on_the_next_hand(player)
    look_for_two_seconds(player)
    assert player.sees("Bronze award") and player.reads("award") == "Charlie"
    stand_on_the_next_hand(player)
    assert not player.sees(" award")


def test_an_award_that_the_next_deal_swept_away_unread_comes_back(sit):
    player = sit(TWO_AWARDS + WIN)
    player.press("5", "Enter", "H", "H", "H")
    player.think()
    stand_on_the_next_hand(player)
    assert player.reads("award.why") == f"Earlier: {ONE_MORE}"
    audit(player)


def test_the_page_shows_the_way_to_the_next_tier_and_the_biggest_win(sit):
    player = sit(TWO_AWARDS)
    player.press("5", "Enter", "H", "H", "H")
    player.think()
    player.press("F9")
    assert player.sees("2 of 40 earned")
    states = [player.reads(f"award.{name}.state") for name in ("charlie", "fifty", "fifth-card")]
    assert states == ["1 of 10 for silver", "3 of 50 for bronze", "Earned"]
    assert player.element("award.charlie.all").spoken.startswith("Charlie, bronze earned.")
    audit(player)
    player.click("tab.bests")
    assert player.reads("best.win") == "$5"
    audit(player)


def test_the_best_day_is_in_points(sit):
    player = sit()
    # Nine right hands at 100, and 50 for the other less a point for each 25 cents that it cost.
    result = Result(99, DAY, 12, 13, 5_00, "+++++++++-")
    player.shell.session.service(Results).records.write_result(result)
    player.shell.session.service(Results).read_again()
    player.press("F9")
    assert player.reads("earned") == "0 of 40 earned"
    player.click("tab.bests")
    assert player.reads("best.day") == "930 points"


@pytest.mark.parametrize("short", [0, 1])
def test_the_page_has_room_for_the_longest_figures(sit, short):
    player = sit()
    counts = {tier.award.measure or tier.award.id: tier.goal - short for tier in TIERS}
    player.lobby.store.database.write(
        ("counts", {"name": name, "value": value})
        for name, value in (counts | {"last-counted": 0}).items()
    )
    player.shell.session.service(Earning).read_again()
    player.press("F9")
    audit(player)


def test_every_award_fits_its_plate(sit):
    player = sit()
    for tier in TIERS:
        player.shell.session.service(AwardNews).waiting = [Announcement(tier, tier.reason)]
        player.shell.session.take_seat()
        player.settle()
        assert player.reads("award.why") == tier.reason
        audit(player)


def test_a_stops_result_tells_of_one_award_and_the_table_of_the_next(sit):
    player = sit(speed="instant", seed=3)
    enter(player, 1)
    play_rounds(player)
    assert not player.sees(" award")  # one could give the stars away
    finish(player)
    assert (player.reads("award"), player.reads("award.why")) == (
        "Top Marks",
        "For all three stars at a stop on the Tour.",
    )
    assert not player.sees("Flawless")
    audit(player)
    player.shell.go_to("house")
    player.think()
    assert player.reads("award") == "Flawless"


@pytest.mark.parametrize("is_won", [True, False])
def test_only_a_tournament_that_is_won_makes_a_champion(sit, is_won):
    player = sit(speed="instant")
    play = tournament.enter(player, (Owner.BULL if is_won else Owner.TORTOISE,))
    if not is_won:
        tournament.go_broke(player)
    tournament.to_the_result(player)
    assert (play.now.standing_of(play.entry.player).rank == 1) is is_won
    waiting = player.shell.session.service(AwardNews).waiting
    assert ("Champion" in [each.tier.award.name for each in waiting]) is is_won
