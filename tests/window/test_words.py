"""The game's terms, at the table and in Help."""

import pytest

from game.text.glossary import TERMS
from game.window.ui.outline import all_text
from tests.window.audit import audit


def test_the_table_explains_a_word_once_and_remembers(sit, tmp_path):
    soft_push = "AS 9H 6D 8C "
    player = sit(soft_push * 2, folder=tmp_path, words_met="tip.how-to-move")
    assert not player.sees("Soft hand")
    player.press("5", "Enter")
    assert player.sees("Soft hand: a hand with an ace")
    audit(player)
    player.press("S")
    assert player.sees("Push: a hand that nobody wins, usually a tie.")
    audit(player)
    player.press("Enter")
    assert player.sees("Soft 17") and not player.sees("Soft hand")
    player.lobby.store.close()
    player = sit(folder=tmp_path)
    player.press("S")
    assert not player.sees("Push: a tie") and player.result.startswith("Push")


@pytest.mark.parametrize(
    ("table", "cards", "keys", "key"),
    [
        ("house", "10S 9H 6D 8C KH", "H", "bust"),
        ("house", "AS 9H KD 8C", "", "blackjack"),
        ("house", "2S 9H 3D 8C 4H", "H", "charlie"),
        ("house", "KS 9H 7D 8C", "", "picture"),
        ("strip", "8S 9H 8D 8C", "", "split"),
        ("strip", "6S 9H 5D 8C", "", "double"),
    ],
)
def test_each_word_comes_with_what_it_names(sit, table, cards, keys, key):
    player = sit(cards, table, words_met="tip.how-to-move")
    player.tap("5", "Enter")
    assert TERMS[key].name + ":" not in player.shell.top.summary()  # not while cards are flying
    player.settle()
    player.press(*keys)
    assert player.sees(TERMS[key].line)


def test_help_has_every_word(sit):
    player = sit()
    player.press("F1")
    player.click("Tab: Words")
    read = all_text(player.app.page().root)
    for page in ("H to R", "S to Z"):
        player.click(f"Words: {page}")
        audit(player)
        read += all_text(player.app.page().root)
    assert all(f"{term.name}: " in read for term in TERMS.values())
