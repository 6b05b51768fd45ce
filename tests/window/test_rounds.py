import pytest

THIRTEEN_AGAINST_FIVE = "10S 5S 3S 10H 3C 2D"


def test_a_round_by_mouse_alone(sit):
    player = sit("10S 10H 9S 7H")
    player.click("$25", "$5", "Deal")
    assert player.sees("Dealer shows 10")
    assert "19" in player.words
    assert player.bankroll == "$470.00"
    player.click("Stand")
    assert player.result == "You win $30. Your 19 beats 17"
    assert player.bankroll == "$530.00"


def test_a_round_by_keyboard_alone_is_narrated(sit):
    player = sit(THIRTEEN_AGAINST_FIVE)
    player.press("1", "0", "Enter", "H", "S")
    assert player.narration == [
        "Player has $500.00",
        "Player BETS $10",
        "Player gets 10S (card face up)",
        "Dealer gets 5S (card face up)",
        "Player gets 3S (card face up)",
        "Dealer gets a card (face down)",
        "Player has 13; dealer shows 5",
        "Player HITS and gets 3C, for 16",
        "Player STANDS on 16",
        "Dealer turns over 10H, for 15",
        "Dealer HITS and gets 2D, for 17",
        "Dealer STANDS and WINS",
        "Player has $490.00",
    ]


def test_a_round_by_focus_alone(sit):
    player = sit("10S 10H 9S 7H")
    player.press("Tab", "Right", "Space", "Space")  # two $5 chips
    while player.app.interaction.focus != "deal":
        player.press("Tab")
    player.press("Enter", "Right", "Right", "Enter")  # past Hit to Stand
    assert player.bankroll == "$510.00"


@pytest.mark.parametrize(
    ("cards", "moves", "result", "bankroll"),
    [
        ("AS 9H KS 7H", "", "You win $30. Blackjack", "$530.00"),
        ("9S AH 9D KH", "", "Dealer wins. Dealer has blackjack. You lose $20", "$480.00"),
        ("AS AH KS KH", "", "Push. Two blackjacks. Your bet is returned", "$500.00"),
        (
            "2S KH 3S QH 2D 4C 5S",
            "HHH",
            "You win $20. Five-card Charlie: five cards without busting",
            "$520.00",
        ),
        (
            "KS 2H QS 3H 2D 3C 4S",
            "S",
            "Dealer wins. Dealer’s five-card Charlie. You lose $20",
            "$480.00",
        ),
        ("KS 9H 6S 7H 9D", "H", "Dealer wins. You bust with 25. You lose $20", "$480.00"),
        ("KS 9H 6S 7H 9D", "S", "You win $20. Dealer busts with 25", "$520.00"),
        ("KS 9H 9S QH", "S", "Push. You both have 19. Your bet is returned", "$500.00"),
        ("KS 9H 8S QH", "S", "Dealer wins. Dealer’s 19 beats 18. You lose $20", "$480.00"),
    ],
)
def test_the_result_gives_its_reason_and_amount(sit, cards, moves, result, bankroll):
    player = sit(cards)
    player.press("2", "0", "Enter", *moves)
    assert player.result == result
    assert result.startswith(player.reads("message"))
    assert player.bankroll == bankroll


def test_the_window_stands_on_hard_21_but_not_on_soft(sit):
    player = sit("AS 10H 5S 7H 5D KC")
    player.press("5", "Enter")
    assert "Soft 16" in player.words
    player.press("H")
    assert "Soft 21" in player.words
    assert player.control("Hit").enabled
    player.press("H")
    assert player.sees("Your 21 beats 17")


def test_the_finished_round_stays_until_the_next_deal(sit):
    player = sit("10S 10H 9S 7H 2S 3S 4S 5S")
    player.press("5", "Enter", "S", "2", "5")
    assert len(player.scene.cards) == 4
    assert player.sees("Your 19 beats 17")
    player.press("Enter")
    assert not player.sees("beats")
    assert [str(sprite.card) for sprite in player.scene.cards] == ["3S", "None", "2S", "4S"]


def test_nothing_runs_ahead_of_its_card(sit):
    player = sit("KS 9H 6S 7H 9D")
    player.press("5", "Enter")
    hole = player.scene.dealer[1]
    assert hole.card is None
    player.tap("S")
    turns = []
    for _ in player.frames():
        turns.append(hole.turn.value)
        dealer = player.scene.dealer
        landed = len(dealer) == 3 and not dealer[2].is_moving
        if hole.turn.value < 1:
            assert player.sees("Dealer shows 9")
            assert "Dealer turns over 7H, for 16" not in player.narration
        if not landed:
            assert not player.sees("bust")
            assert player.bankroll == "$495.00"
    assert turns == sorted(turns)
    assert sum(0 < turn < 0.5 for turn in turns) > 5
    assert sum(0.5 < turn < 1 for turn in turns) > 5
    assert player.bankroll == "$505.00"


def test_game_over_sums_up_and_starts_again(sit):
    player = sit("10S 10H 9S 7H  KS 9H 8S QH")
    player.press("5", "Enter", "S", "5", "0", "1", "Enter", "S", "Enter")
    assert player.sees("You have $4.00 left, and the minimum bet is $5.")
    assert player.sees("2 Rounds 1 Won 1 Lost 0 Pushed")
    assert player.sees("$505 Peak")
    assert player.narration[-1] == "Player cannot cover the minimum bet: GAME OVER"
    player.click("See the table", "Summary", "New game")
    assert player.bankroll == "$500.00"
    assert player.sees("Place your bet")


def test_a_practice_card_that_is_already_on_the_table_is_refused(sit):
    player = sit("10S 10H 2S 7H  10S 3S 4S 5S")
    player.press("5", "Enter", "H")
    assert player.sees("The shoe has no other 10S")
    assert [str(card) for card in player.table.view.hands[0].cards] == ["10S", "2S", "3S"]


def test_an_idle_table_draws_nothing(sit):
    player = sit(words_met="tip.first-bet")
    player.settle()
    assert not any(player.step() for _ in range(100))
