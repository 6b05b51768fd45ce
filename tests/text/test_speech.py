from game.model import parse_cards
from game.text.speech import cards_in_words, in_words, spoken
from tests.model.rounds import dealt


def test_cards_are_named_in_words():
    assert cards_in_words(parse_cards("AS 10H QD 2C")) == (
        "ace of spades, ten of hearts, queen of diamonds, two of clubs"
    )


def test_a_round_is_spoken_without_codes_or_capitals():
    _, events = dealt("house", "10S 5S 3S KH 3C 2D", "hit stand")
    assert list(map(spoken, events)) == [
        "Player bets $10",
        "Player gets the ten of spades",
        "Dealer gets the five of spades",
        "Player gets the three of spades",
        "Dealer gets a card (face down)",
        "Player has 13; dealer shows 5",
        "Player hits and gets the three of clubs, for 16",
        "Player stands on 16",
        "Dealer turns over the king of hearts, for 15",
        "Dealer hits and gets the two of diamonds, for 17",
        "Dealer stands and wins",
        "Player has $490.00",
    ]


def test_a_soft_total_is_called_soft():
    _, events = dealt("house", "AS 5S 3S KH 2C 9D", "hit hit")
    assert [line for line in map(spoken, events) if line.startswith("Player h")] == [
        "Player has soft 14; dealer shows 5",
        "Player hits and gets the two of clubs, for soft 16",
        "Player hits and gets the nine of diamonds, for 15",
    ]


def test_any_line_has_its_cards_named_and_its_capitals_lowered():
    assert in_words("Dealer gets 10H: GAME OVER") == "Dealer gets the ten of hearts: game over"
    assert in_words("A bet on 21+3 pays $1,000") == "A bet on 21+3 pays $1,000"
