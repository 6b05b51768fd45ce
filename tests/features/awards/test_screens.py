"""Awards in the window."""

from game.features.awards.awards import AWARDS
from game.features.awards.news import AwardNews
from game.features.tour.stops import STOPS
from game.model import Move
from tests.features.daily.playing import enter, finish
from tests.features.daily.sessions import standing
from tests.features.tour.playing import grant
from tests.window.audit import audit


def test_an_award_appears_after_its_round_and_goes_with_the_next_deal(sit):
    player = sit("2S KH 3D QC 4H 2C 5S 10S 10H 9S 7H")
    player.press("5", "Enter", "H", "H")
    player.think()
    player.tap("H")
    assert not player.sees("award")
    player.think()
    assert player.sees("New award") and player.reads("award") == "Charlie"
    audit(player)
    player.press("Enter")
    assert not player.sees("award") and Move.STAND in player.table.view.moves
    player.press("F9")
    assert player.sees("1 of 21 earned") and player.reads("award.fifty.state") == "3 of 50"
    audit(player)


def test_a_finished_room_lends_its_card_back_to_any_table(sit):
    player = sit()
    grant(player, STOPS[3:6], stars=1)
    player.press("F9")
    player.click("tab.bests", "back.strip")
    assert player.shell.deck.back == "house"
    player.click("back.downtown")
    audit(player)
    player.press("Esc")
    assert player.shell.top.deck.back == "downtown"


def test_a_result_accounts_for_every_new_award(sit):
    player = sit(speed="instant")
    finish(player, "tour-04", standing)
    for count, others in ((4, "Not Good Enough"), (7, "and 4 more")):
        player.shell.session.service(AwardNews).of_this_game[:] = AWARDS[:count]
        player.press("Tab")
        assert player.reads("award.why") == f"Also Steady Hand, Unshakeable, {others}"
        audit(player)


def test_awards_that_a_matchs_result_has_shown_are_no_news_at_the_next_table(sit):
    player = sit(speed="instant")
    finish(player, "tour-01")
    news = player.shell.session.service(AwardNews)
    news.add([AWARDS[0]])
    player.tap("Z")
    assert player.reads("award") == "Steady Hand"
    enter(player, "house")
    assert player.screen == "Playing" and not player.sees("ew award")
