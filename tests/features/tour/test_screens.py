"""The Tour in the window."""

import pytest

from game.features.tour.stops import STOPS
from game.model import Move
from game.play.settings import Speed
from tests.features.contests.playing import enter, finish, grant, play_rounds
from tests.features.contests.sessions import standing
from tests.store.saves import peek
from tests.window.audit import audit, overlap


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


@pytest.mark.parametrize("match", STOPS, ids=lambda match: match.key)
def test_every_match_says_its_idea_and_fits_the_smallest_window(sit, match):
    player = sit(speed="instant")
    grant(player, STOPS[: match.number - 1])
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
    grant(player, STOPS[:1])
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
    grant(player, STOPS[:-1])
    finish(player, "tour-18")
    assert player.sees("CARD BACK EARNED")
    audit(player)
    player.press("Enter")
    assert player.sees("You have finished the Tour") and player.sees("6 of 9")
    audit(player)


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
    grant(player, STOPS[:3])
    finish(player, "tour-04")
    best = player.reads("title")
    finish(player, "tour-04", standing)
    assert player.sees("YOUR BEST IS KEPT")
    audit(player)
    player.press("Esc")
    player.click("match.4", "Result")
    player.think()
    assert player.reads("title") == best


def in_match(sit, number):
    player = sit(speed="instant")
    enter(player, STOPS[number - 1].key)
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
    grant(player, STOPS)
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
