import pytest

from game.window.table import layout
from tests.window.audit import audit, audit_cards, card_box, within

# Four split 2s, each drawn to ten cards.
FOUR_LONG_HANDS = "2S 6H 2D KC  2H 2C " + " 3S 2S 2D 2H 2C AS AH AD AC " * 4


def labels(player):
    return [control.label for control in player.controls if control.id.startswith("move.")]


@pytest.mark.parametrize(
    ("table", "buttons"),
    [
        ("house", "Hit Stand"),
        ("downtown", "Hit Stand Double Split"),
        ("strip", "Hit Stand Double Split Surrender"),
    ],
)
def test_only_the_tables_moves_have_buttons_and_they_keep_their_places(sit, table, buttons):
    player = sit("2S 9H 3D 7C 4H", table)
    player.press("5", "Enter")
    places = [control.box for control in player.controls]
    player.press("H")
    assert labels(player) == buttons.split()
    assert [control.box for control in player.controls] == places


def test_split_hands_have_their_own_stakes_totals_and_results(sit):
    player = sit("8S 9H 8D KC 3H KS 9C", "strip")
    player.press("1", "0", "Enter")
    player.click("Split")
    assert (player.scene.active, player.bankroll) == (player.scene.hands[0], "$480.00")
    assert player.sees("Hand 1 11 · $10 Hand 2 8 · $10")
    player.click("Double")
    assert player.scene.active is player.scene.hands[1]
    assert [sprite.pose.angle for sprite in player.scene.hands[0].cards] == [0, 0, -90]
    audit(player)
    player.click("Stand")
    assert player.sees("21 · $20 won 17 · $10 lost")
    assert player.result == "You win $10. 1 hand won, 1 lost"
    assert player.bankroll == "$510.00"
    assert player.control("Deal").detail == "$10 again"


def test_four_long_hands_stay_readable_in_the_smallest_window(sit):
    player = sit(FOUR_LONG_HANDS, "strip", "decks=8", speed="instant")
    player.press("5", "Enter", "P", "P", "P")
    for _ in range(4):
        player.press(*"H" * 8)
        audit(player)
        player.press("S")
    assert [len(hand.cards) for hand in player.scene.hands] == [10] * 4
    player.press("4", "9", "9")
    audit(player)


@pytest.mark.parametrize("hands", [1, 2, 3, 4])
@pytest.mark.parametrize(("count", "doubled"), [(3, True), *((n, False) for n in range(1, 23))])
def test_a_hand_of_any_length_keeps_to_its_place(hands, count, doubled):
    row = layout.hand_row(hands - 1, hands)
    poses = layout.card_poses(row, count, doubled=doubled)
    assert len(poses) == count
    audit_cards(poses, row)
    assert all(within(card_box(pose), row) for pose in poses)


@pytest.mark.parametrize(
    ("cards", "keys", "question", "result"),
    [
        (
            "KS AH 9D KC",
            "Y",
            "Insurance for $5?",
            "You break even. Dealer has blackjack, insurance won",
        ),
        ("KS AH 9D 8C", "YS", "Insurance for $5?", "You lose $5. Push at 19, insurance lost"),
        ("KS AH 9D 7C", "YS", "Insurance for $5?", "You win $5. Your 19 beats 18, insurance lost"),
        (
            "KS AH 9D KC",
            "N",
            "Insurance for $5?",
            "Dealer wins. Dealer has blackjack. You lose $10",
        ),
        ("KS AH AD KC", "Y", "Even money?", "You win $10. Even money"),
        ("KS AH AD 7C", "Y", "Even money?", "You win $10. Even money"),
        ("KS AH 6D 7C", "NR", "Insurance for $5?", "You lose $5. You surrender"),
    ],
)
def test_insurance(sit, cards, keys, question, result):
    player = sit(cards, "strip")
    player.press("1", "0", "Enter")
    assert question in player.words
    assert player.sees("Dealer shows an ace")
    for key in keys:
        audit(player)
        player.press(key)
    assert player.result == result
    audit(player)


def test_at_six_to_five_insuring_a_natural_is_not_called_even_money(sit):
    player = sit("KS AH AD KC", "strip", "blackjack=6:5")
    player.press("1", "0", "Enter")
    assert "Insurance for $5?" in player.words


def test_a_move_that_the_bankroll_cannot_cover_says_why(sit):
    player = sit("8S AH 8D 7C", "strip")
    player.press("4", "0", "0", "Enter", "Y")
    assert player.sees("Insurance takes another $200, and you have $100.00")
    player.press("N")
    for name, verb in (("Double", "Doubling"), ("Split", "Splitting")):
        player.click(name)
        assert player.sees(f"{verb} takes another $400")
    assert player.bankroll == "$100.00"


def test_bets_keep_to_the_limits(sit):
    player = sit("", "strip", "max-bet=100")
    player.press("1", "0", "1", "Enter")
    assert player.sees("The maximum bet is $100")
    player.press("A")
    assert not player.control("$1").enabled
    player.press("Enter")
    assert player.table.view.bet == 100_00


def test_with_no_hole_card_the_dealer_has_one_card_until_the_end(sit):
    player = sit("6S KH 5D 9C AC", "european")
    player.press("1", "0", "Enter")
    assert len(player.scene.dealer) == 1
    player.press("D")
    assert player.sees("Dealer has blackjack. You lose $20")


def test_the_trays_count_and_a_shuffle_is_announced(sit):
    player = sit("10S 10H 9S 7H " * 3, "downtown", "penetration=5", show_count=True)
    assert player.sees("104 left 0 played")
    player.press("5", "Enter", "S", "Enter")
    assert player.sees("96 left 4 played")
    player.press("S")
    assert player.sees("the next deal starts with a shuffle")
    player.press("Enter")
    assert player.sees("100 left 0 played")
    assert player.sees("The shoe has been shuffled")


def test_a_bet_of_one_cent_is_offered_no_insurance_and_an_ace_is_called_one(sit):
    player = sit("KS AH 9D 7C", "strip", "min-bet=0.01")
    player.press(".", "0", "1", "Enter")
    assert player.control("Stand").enabled and not player.sees("Insurance for")
    assert player.narration[-2:] == [
        "Dealer PEEKS at the face-down card",
        "Player has 19; dealer shows an ace",
    ]
