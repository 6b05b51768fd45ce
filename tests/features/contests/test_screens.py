"""The Tour, today's deal and the awards in the window."""

from datetime import date

import pygame
import pytest

from game.features.awards.awards import AWARDS
from game.features.awards.news import AwardNews
from game.features.contests.records import ContestRecords, Result
from game.features.contests.results import Results
from game.features.tour.matches import MATCHES
from game.model import Move
from game.play.settings import Speed
from game.window.table.move_bar import MOVE_KEYS
from tests.features.contests.test_contests import by_the_chart, standing
from tests.store.saves import LOSS, opened, peek
from tests.window.audit import audit, overlap


@pytest.fixture(autouse=True)
def christmas(monkeypatch):
    monkeypatch.setattr("game.features.daily.days.today", lambda: date(2026, 12, 25))


def play_rounds(player, choose=by_the_chart, rounds=99, by_mouse=False):
    while rounds and not player.shell.session.mode.is_over:
        player.step(1)
        if not player.table.view.is_open:
            player.click("Deal") if by_mouse else player.press("Enter")
        while (view := player.table.view).is_open:
            player.step(4)
            move = choose(view)
            player.click(f"move.{move}") if by_mouse else player.press(MOVE_KEYS[move])
        rounds -= 1


def enter(player, key):
    player.shell.go_to(key)
    player.app.has_news = True  # so that a frame is drawn
    player.step()


def finish(player, key=None, choose=by_the_chart, by_mouse=False):
    if key:
        enter(player, key)
    play_rounds(player, choose, by_mouse=by_mouse)
    player.step(1)
    player.click("Result") if by_mouse else player.press("Enter")
    player.think()
    player.step(1)


def grant(player, matches, stars=2):
    for match in matches:
        result = Result(-match.number, match.key, stars, 9, 10, 0, 0, 0, "-" * match.rounds)
        ContestRecords(player.lobby.store).write_result(result)
    player.shell.session.service(Results).read_again()


def test_the_first_match_by_mouse_alone(sit):
    player = sit(speed="instant")
    player.click("Lobby", "tour")
    audit(player)
    player.step(1)
    player.click("Start match")
    assert player.sees("Know when to hit") and player.sees("Round 1 of 22")
    audit(player)
    finish(player, by_mouse=True)
    assert player.screen == "MatchResult" and player.sees("100%, goal 70%")
    assert player.sees("No mistakes") and player.sees("Luck")
    audit(player)
    player.click("Next match")
    assert player.reads("title") == "Match 2: Soft Landing" and player.sees("first cards are set")


@pytest.mark.parametrize("match", MATCHES, ids=lambda match: match.key)
def test_every_match_says_its_idea_and_fits_the_smallest_window(sit, match):
    player = sit(speed="instant")
    grant(player, MATCHES[: match.number - 1])
    player.press("F7")
    assert player.reads("name") == match.name
    audit(player)
    player.press("Enter")
    assert player.reads("invitation.idea") == match.idea
    audit(player)
    play_rounds(player, rounds=2)
    assert player.sees(f"Round 2 of {match.rounds}")
    audit(player)


def test_a_locked_match_says_why_and_no_lobby_room_is_locked(sit):
    player = sit()
    player.press("F7")
    player.click("match.7")
    assert player.sees("Strip opens with 10 more stars")
    player.press("Enter")
    assert player.screen == "TourScreen"
    player.press("F2")
    player.click("table.penthouse", "Play")
    assert player.lobby.game.name == "penthouse"


def test_the_bet_is_fixed_and_the_standings_wait_for_the_cards(sit):
    player = sit()
    enter(player, "tour-04")
    player.press("9", "A", "X")
    assert player.sees("The bet is fixed") and player.control("Deal").detail == "$25"
    player.step(1)
    player.press("Enter")
    player.tap("D")
    assert not player.table.view.is_open and player.reads("standing.player") == "$2,000"
    player.settle()
    assert player.reads("standing.player") == f"${player.table.view.bankroll // 100:,}" != "$2,000"


def test_the_side_bets_of_a_match_are_switched_on_for_one_round(sit):
    player = sit(speed="instant")
    enter(player, "tour-14")
    player.think()
    player.press("2")
    assert player.control("Deal").detail == "$30" and player.sees("100 to 1")
    play_rounds(player, rounds=1)
    assert "Player PUTS $5 on 21+3" in player.narration and player.control("Deal").detail == "$25"


def test_poor_play_earns_one_star_and_its_costliest_mistake_can_be_tried_again(sit):
    player = sit(speed="instant")
    finish(player, "tour-04", standing)
    assert player.reads("title") == "One star: finished" and player.sees("Doubling was better")
    assert player.sees(f"{player.reads('mistake.cost')} on average")
    assert player.control("next").refusal == "Downtown opens with 3 more stars"
    audit(player)
    player.press("T")
    assert player.screen == "TryAgain" and player.sees("Here you chose to stand")
    player.press("Esc", "Esc")
    assert player.screen == "TourScreen" and player.reads("stars") == "1"


def test_a_match_resumes_in_mid_round_and_is_in_the_history(sit, tmp_path):
    player = sit(folder=tmp_path, speed="instant")
    grant(player, MATCHES[:1])
    enter(player, "tour-02")
    play_rounds(player, rounds=3)
    player.step(1)
    player.press("Enter")
    before = player.table.view
    player.lobby.store.close()
    player = sit("", None, folder=tmp_path, seed=2)
    assert player.table.view == before and player.sees("Round 4 of 26")
    play_rounds(player, rounds=1)
    player.press("F3")
    assert player.sees("4  ·  Match 2")
    player.press("F2")
    player.click("Play")
    assert player.bankroll == "$500.00"
    player.press("F7")
    assert player.sees("4 of 26 rounds played")
    player.press("R", "Esc")
    assert player.sees("4 of 26 rounds played")
    player.press("R", "Y")
    assert player.sees("Round 1 of 26")


def test_the_last_match_leads_to_the_ending(sit):
    player = sit(speed="instant")
    grant(player, MATCHES[:-1])
    finish(player, "tour-18")
    assert player.sees("CARD BACK EARNED")
    audit(player)
    player.press("Enter")
    assert player.sees("You have finished the Tour") and player.sees("6 of 9")
    audit(player)


def test_todays_deal_is_scored_shared_and_marked_on_the_calendar(sit, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player = sit(speed="instant")
    player.press("F2", "D")
    assert player.reads("day") == "25 Dec 2026" and not player.control("later").enabled
    assert "day.2026-12-26" not in [control.id for control in player.controls]
    audit(player)
    player.press("Enter")
    player.step(1)
    player.press("Enter", "T")
    assert player.sees("has no hints")
    player.press("F4")
    player.think()
    assert player.sees("played without help") and not player.sees("Hard totals")
    player.press("Esc")
    finish(player)
    assert player.reads("title") == "A perfect score" and player.sees("Best play would have made")
    audit(player)
    player.press("C")
    assert copied == [
        "Charlie Blackjack: Deal of 25 Dec 2026\n■■■■■■■■■■ 10 of 10 hands right\nA perfect score"
    ]
    player.press("R")
    assert player.sees("this try does not count")
    finish(player, choose=standing)
    assert player.sees("The first try is the one that counts: a perfect score")
    player.press("Esc")
    assert player.reads("day.2026-12-25.state") == "Perfect"
    audit(player)
    player.press("PageUp", "Up", "Enter")
    assert player.lobby.game.name == "day-2026-11-23"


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
    grant(player, MATCHES[3:6], stars=1)
    player.press("F9")
    player.click("tab.bests", "back.strip")
    assert player.shell.deck.back == "house"
    player.click("back.downtown")
    audit(player)
    player.press("Esc")
    assert player.shell.top.deck.back == "downtown"


def test_the_running_accuracy_and_the_result_both_count_a_hint(sit):
    player = sit(speed="instant", coach="off")
    enter(player, "tour-04")
    player.press("C", "C")
    assert player.sees("Here it speaks after you move")
    player.step(1)
    player.press("Enter", "T")
    assert player.sees("with a hint counts as wrong")
    play_rounds(player, rounds=4)
    player.think()
    made = sum(len(past.record.moves) for past in player.lobby.store.history.oldest_first())
    assert player.sees(f"{100 * (made - 1) // made}% right, goal 85%")
    finish(player)
    assert player.sees("right without a hint")
    player.press("V")
    player.think()
    assert player.sees("hints included")
    assert player.screen == "History"


def test_the_map_reopens_the_best_result_and_a_worse_try_leaves_it(sit):
    player = sit(speed="instant")
    grant(player, MATCHES[:3])
    finish(player, "tour-04")
    best = player.reads("title")
    finish(player, "tour-04", standing)
    assert player.sees("YOUR BEST IS KEPT")
    audit(player)
    player.press("Esc")
    player.click("match.4", "Result")
    player.think()
    assert player.reads("title") == best


@pytest.mark.parametrize("key", ["tour-01", "day-2026-12-25"])
def test_a_function_key_leads_on_from_a_result(sit, key):
    player = sit(speed="instant")
    finish(player, key)
    assert player.screen.endswith("Result")
    player.press("F9")
    player.step(5)
    assert player.screen == "Awards"


def in_match(sit, number):
    player = sit(speed="instant")
    enter(player, MATCHES[number - 1].key)
    return player


def test_a_side_bet_is_followed_by_what_it_does_to_the_score(sit):
    player = in_match(sit, 14)
    play_rounds(player, rounds=1)
    assert not player.sees("counts as a wrong move")
    player.press("1")
    play_rounds(player, rounds=1)
    assert player.sees("A side bet counts as a wrong move")
    audit(player)


@pytest.mark.parametrize(("number", "terms"), [(1, "each for $25."), (15, "at $25 a spot.")])
def test_the_bet_is_given_for_each_spot_where_there_are_several(sit, number, terms):
    assert in_match(sit, number).reads("invitation.how").endswith(terms)


def test_split_hands_beside_rivals_have_the_names_that_the_coach_uses(sit):
    player = in_match(sit, 5)

    def split_once(view):
        return Move.SPLIT if len(view.hands) == 1 else Move.STAND

    play_rounds(player, split_once, rounds=1)
    assert [player.reads(f"hand.{n}.turn") for n in (0, 1)] == ["Hand 1:", "Hand 2:"]
    audit(player)


@pytest.mark.parametrize(("number", "name"), [(1, "House edge"), (2, "Starting hands")])
def test_the_review_of_a_match_names_its_parts_as_the_result_does(sit, number, name):
    player = in_match(sit, number)
    finish(player)
    assert name in player.words and "Accuracy" in player.words
    player.press("V")
    player.think()
    # Its share counts only the very best moves, so it must not pass for the match's accuracy.
    assert name in player.words and "Accuracy" not in player.words
    assert player.reads("about").startswith("The game just finished")
    audit(player)


def test_a_match_does_not_explain_a_bankroll_that_it_does_not_show(sit):
    player = in_match(sit, 1)
    play_rounds(player, rounds=10)
    met = player.lobby.settings.words_met.split()
    assert "pays" in met and "bankroll" not in met


@pytest.mark.parametrize("number", [5, 6])  # with a lesson, and without
def test_the_ticket_says_that_a_round_is_in_the_way_and_no_tip_covers_it(sit, number):
    player = sit("10S 10H 9S 7H", speed="instant")
    grant(player, MATCHES)
    player.press("5", "Enter", "F7")
    player.click(f"match.{number}")
    assert player.reads("next") == player.control("start").refusal
    player.point("start")
    assert player.words.count(player.reads("next")) == 1
    player.point("result")
    tip = player.element("tip").box
    others = [each for each in (*player.texts, *player.controls) if each.id[:3] != "tip"]
    assert [each.id for each in others if overlap(each.box, tip)] == []
    audit(player)


def test_the_running_accuracy_changes_with_the_frame_that_ends_the_round(sit):
    player = sit()
    enter(player, "tour-04")
    player.step(1)
    player.press("Enter")
    player.tap("S")
    while not player.shell.session.is_between_rounds:
        assert player.reads("subtitle").endswith("goal 85% right")
        player.shell.analyst.answer()
        player.step(0.1)
    assert player.reads("subtitle").endswith(" 0% right, goal 85%")


def test_a_result_accounts_for_every_new_award(sit):
    player = sit(speed="instant")
    finish(player, "tour-04", standing)
    for count, others in ((4, "Not Good Enough"), (7, "and 4 more")):
        player.shell.session.service(AwardNews).of_this_game[:] = AWARDS[:count]
        player.press("Tab")
        assert player.reads("award.why") == f"Also Steady Hand, Unshakeable, {others}"
        audit(player)


@pytest.mark.parametrize(
    ("cost", "in_the_lobby", "on_the_calendar"),
    [(202_22, "Mistakes cost $202.22", "Cost $202.22"), (0, "A perfect score", "Perfect")],
)
def test_a_days_score_is_never_shown_as_money_won_or_lost(sit, cost, in_the_lobby, on_the_calendar):
    player = sit()
    right, marks = (9, "-" + "+" * 9) if cost else (10, "+" * 10)
    result = Result(-1, "day-2026-12-25", 0, right, 10, cost, 0, 0, marks)
    ContestRecords(player.lobby.store).write_result(result)
    player.shell.session.service(Results).read_again()
    player.press("F2")
    assert player.element("today.state").lines == (in_the_lobby,)
    audit(player)
    player.press("D")
    assert player.element("day.2026-12-25.state").lines == (on_the_calendar,)
    audit(player)


def test_the_goals_of_a_match_say_what_they_measure(sit):
    player = sit(speed="instant")
    player.press("F7")
    assert player.sees("Get 70% of your moves right") and player.sees("end with the most chips")
    player.press("Enter")
    assert player.sees("70% of your moves right. One made with a hint counts as wrong")
    finish(player, choose=standing)
    assert player.reads("star.2.how") == "1 rival had more chips"


def test_a_result_does_not_say_no_mistakes_beside_an_accuracy_that_side_bets_lowered(sit):
    player = sit(speed="instant")
    enter(player, "tour-14")
    player.press("2")
    finish(player)
    assert player.sees("Only side bets lowered your accuracy") and not player.sees("No mistakes")
    audit(player)


def test_help_says_that_a_dealer_can_bust_and_that_a_match_risks_no_bankroll(sit):
    player = sit()
    player.press("F1")
    assert player.sees("loses on going over 21")
    audit(player)
    player.click("Tab: The Tour")
    assert player.sees("your bankroll is not at stake")
    audit(player)


def test_the_result_waits_to_be_asked_for_and_enter_waits_for_its_stars(sit):
    player = sit(speed="instant")
    enter(player, "tour-01")
    play_rounds(player)
    player.think()
    player.step(60)
    assert player.shell.top is player.shell.screens[0]
    player.lobby.change_settings(speed=Speed.NORMAL)
    player.tap("Enter")
    player.step(0.85)  # time enough for Enter to count, but only for the first star
    player.tap("Enter")
    assert player.sees("100%, goal 70%")
    player.step(2)
    player.press("Enter")
    assert player.reads("title") == "Match 2: Soft Landing"


def test_a_match_and_its_review_count_the_same_moves_as_right(sit):
    player = sit(speed="instant")
    finish(player, "tour-16")
    ((decisions, exactly_best),) = peek(
        player.lobby, "SELECT sum(decisions), sum(best_moves) FROM rounds"
    )
    assert exactly_best < decisions  # the cards left sometimes favoured another move
    assert player.reads("accuracy.words") == f"{decisions} right of {decisions}"
    player.press("V")
    player.think()
    assert player.reads("accuracy.words") == f"{decisions} of {decisions} moves"


def test_all_time_leaves_out_the_chips_of_a_match(sit):
    player = sit(LOSS, speed="instant")
    player.press("2", "0", "Enter", "S")
    enter(player, "day-2026-12-25")
    play_rounds(player, standing, rounds=5)
    player.press("F3")
    player.click("Scope: All time", "Tab: Review")
    player.think()
    assert player.reads("headline") == "Why you are $20.00 down"
    assert player.sees("Matches and days’ deals are left out")
    player.click("Tab: Statistics")
    player.think()
    assert player.sees("1 Rounds 0 Won 1 Lost 0 Pushed")


def test_the_calendar_moves_on_at_midnight(sit, monkeypatch):
    player = sit()
    player.press("F8")
    monkeypatch.setattr("game.features.daily.days.today", lambda: date(2026, 12, 26))
    player.step()
    assert player.reads("day.2026-12-26.state") == "Today" and player.reads("day") == "26 Dec 2026"
    assert player.reads("day.2026-12-25.state") == ""


def test_the_arrows_go_by_days_and_weeks_and_stop_at_today(sit):
    player = sit()
    player.press("F8")
    days = []
    for key in ("Right", "Down", "Up", *["Left"] * 5, "Right", "Down", "Down"):
        player.press(key)
        days.append(int(player.reads("day").split()[0]))
    assert days == [25, 25, 18, 17, 16, 15, 14, 13, 14, 21, 21]
    player.press("Up", "Up", "Up")
    assert player.reads("day") == "30 Nov 2026"
    player.press("Right")
    assert player.reads("day") == "1 Dec 2026"


@pytest.mark.parametrize(("key", "button"), [("F7", "start"), ("F8", "play")])
def test_a_second_window_says_why_it_plays_no_contest(sit, tmp_path, key, button):
    with opened(tmp_path):
        player = sit(folder=tmp_path)
        player.press(key)
        assert not player.control(button).enabled and player.sees("another window is using")
        player.press("Enter")
        assert sum("another window is using" in words for words in player.words) == 1
        audit(player)
        enter(player, "day-2026-12-25")
        assert player.table.name == "house"


def test_awards_that_a_matchs_result_has_shown_are_no_news_at_the_next_table(sit):
    player = sit(speed="instant")
    finish(player, "tour-01")
    news = player.shell.session.service(AwardNews)
    news.add([AWARDS[0]])
    player.tap("Z")
    assert player.reads("award") == "Steady Hand"
    enter(player, "house")
    assert player.screen == "Playing" and not player.sees("ew award")
