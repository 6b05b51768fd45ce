"""In casino mode the player adds every hand up, so nothing at the table may do it for them."""

import re
from random import Random

import pytest

from game.text.glossary import TERMS
from game.window.table.move_bar import MOVE_KEYS
from game.window.ui.outline import all_text
from tests.window.audit import audit

# Amounts, places, payouts and the rules on the felt are no totals.
OTHER_NUMBERS = re.compile(
    r"[$][\d,.]+|\d+(\.\d+)?%|\d+¢|F\d+|(?i:hand|spot|seat) \d( of \d)?|\d to \d|\d seats|\d decks"
    r"|(?i:stands on all 17s|without going over 21|split aces get.*blackjack)|0–9|shows \d+"
)


def numbers_in(player, heard):
    shown = (t.words for t in player.texts if not t.id.startswith("hint"))
    said = all_text(player.app.page().root).split("\n")
    lines = (*shown, *said, player.shell.top.summary(), *heard)
    return re.findall(
        r".{0,30}(?:\d|(?i:\bsoft\b)).{0,30}", OTHER_NUMBERS.sub("", "\n".join(lines))
    )


def test_casino_mode_hides_totals_the_count_and_the_cards_left(sit):
    player = sit("8S 6H 8D KC 3H 9C KS 5D", "strip", casino_mode=True, show_count=True)
    for keys in ("5 Enter", "P", "D S"):
        player.press(*keys.split())
        assert not [t for t in player.texts if t.id.endswith(("total", "shoe", "discards"))]
        assert not player.sees("Running") and player.reads("tray").endswith("0% full")
        audit(player)
    player.click("Seats", "spots.2", "computers.3")
    player.press("Esc", *"5G5", "Enter")
    assert player.sees("Your turn") and not [t for t in player.texts if t.id.endswith("total")]
    audit(player)


@pytest.mark.parametrize(("others", "coach"), [(0, "after"), (0, "before"), (3, "after")])
def test_no_total_is_shown_or_spoken_in_any_round(sit, others, coach):
    player = sit(
        "",
        "strip",
        "bankroll=5000",
        casino_mode=True,
        coach=coach,
        index_plays="top",
        speed="instant",
    )
    player.lobby.change_settings(words_met=" ".join(TERMS))
    player.click("Seats", f"computers.{others}", "Done")
    source, heard, remarks = Random(1), [], set()
    player.shell.announce = heard.append
    for _ in range(70):
        view = player.table.view
        keys = [MOVE_KEYS[source.choice(view.moves)]] if view.is_open else ["5", "Enter"]
        player.press(*(["V"] if others and not view.is_open and source.random() < 0.3 else keys))
        player.think()
        remarks.add(player.coach)
        assert numbers_in(player, heard) == []
        heard.clear()
    assert len(remarks) > 3


def test_the_result_has_no_totals_after_a_restart_and_has_them_again_without_the_mode(
    sit, tmp_path
):
    first = sit("10S 10H 9S 7H", "strip", folder=tmp_path, casino_mode=True, speed="instant")
    first.press("5", "Enter", "S")
    first.lobby.store.close()
    player = sit("", "strip", folder=tmp_path)
    assert player.result == "You win $5"
    player.press("F5", "C")
    player.click("Casino mode: Off")
    player.press("Esc", "Esc")
    assert player.result == "You win $5. Your 19 beats 17"
