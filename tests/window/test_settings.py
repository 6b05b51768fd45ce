"""The menu, help, hints, speeds, sound and the deck's colours."""

import wave
from array import array

import pygame
import pytest

from game.asset_paths import asset_path
from game.window.sound import Sound
from puppet import FRAME
from tests.window.audit import index_box

WIN = "10S 10H 9S 7H "


def seconds_until_hit_is_usable(player):
    player.tap("Enter")
    seconds = FRAME
    while not player.control("Hit").enabled:
        player.step()
        seconds += FRAME
    return seconds


def test_speeds_and_the_wait_after_the_slowest_kind_of_deal(sit):
    player = sit(WIN * 5)  # each deal sweeps, shuffles and peeks
    player.press("5", "Enter", "S")
    waits = {}
    for speed in ("Relaxed", "Normal", "Fast", "Instant"):
        player.click("Menu", "Settings", f"Speed: {speed}", "Back", "Resume")
        waits[speed] = seconds_until_hit_is_usable(player)
        player.press("S")
    assert waits["Relaxed"] > waits["Normal"] > waits["Fast"] > waits["Instant"] == FRAME
    assert waits["Normal"] <= 1.3  # and 0.2 s more before a resting pointer may click


def test_at_instant_speed_nothing_ever_moves(sit):
    player = sit("AS 9H KS 7H", speed="instant")
    player.tap("5", "Enter")
    assert player.bankroll == "$507.50"
    player.step(0)  # the rays behind the cards are rendered apart
    assert not player.step()


def test_the_frame_rate_does_not_change_the_motion(sit):
    poses = []
    for frames in (2, 20):
        player = sit(WIN)
        player.tap("5", "Enter")
        for _ in range(frames):
            player.step(0.2 / frames)
        poses.append([part for sprite in player.scene.cards for part in sprite.pose])
    assert poses[0] == pytest.approx(poses[1])


def test_new_game_asks_first_and_waits_for_the_round(sit):
    player = sit(WIN)
    player.press("5", "Enter", "Esc")
    player.point("New game")
    assert player.sees("Finish this round first")
    player.press("Esc", "S")
    player.click("Menu", "New game")
    assert player.sees("This game ends at $505.00")
    player.click("Keep playing", "Resume")
    assert player.bankroll == "$505.00"
    player.press("Esc", "N", "Y")
    assert player.bankroll == "$500.00"


def test_quit(sit):
    player = sit()
    player.click("Menu", "Quit")
    assert not player.shell.running


def test_help_has_the_rules_and_keys_and_swallows_moves(sit):
    player = sit(WIN)
    player.press("5", "Enter", "F1", "H")
    assert player.reads("example.soft 17.cards") == "ace of spades, six of hearts"
    player.click("Tab: This table")
    assert player.sees("Blackjack pays 3 to 2")
    player.click("Tab: Keys")
    assert player.sees("S Stand: keep this hand")
    player.press("F1")
    assert "19" in player.words


def test_hints_lead_through_the_first_round_and_then_stop(sit):
    player = sit(WIN * 2)
    for key, hint in [("5", "clicking a chip"), ("Enter", "press Deal"), ("S", "Hit takes a card")]:
        assert player.sees(hint)
        player.press(key)
    assert player.sees("same bet again")
    player.press("Enter")
    assert not player.sees("Hit takes a card")


@pytest.mark.painted
def test_the_four_colour_deck_gives_each_suit_its_ink(sit):
    def inks():
        canvas = player.app.canvas
        boxes = [canvas.to_rect(index_box(sprite.pose)) for sprite in player.scene.cards]
        pixels = [canvas.surface.subsurface(box) for box in boxes]
        return {
            min((p.get_at((x, y))[:3] for x in range(p.width) for y in range(p.height)), key=sum)
            for p in pixels
        }

    player = sit("10S 10H 10C 10D", size=(1280, 800))
    player.press("5", "Enter", "S")
    assert len(inks()) == 2
    player.click("Menu", "Settings", "Four-colour deck: On", "Back", "Resume")
    assert len(inks()) == 4


def listen(player):
    heard = []
    player.shell.speaker.play = lambda sound, volume: heard.append((sound, volume))
    return heard


@pytest.mark.parametrize(
    ("cards", "bet", "ending"),
    [
        (WIN, "199", "win"),
        (WIN, "200", "fanfare"),  # two fifths of the bankroll
        ("10S 10H 7S 9H", "200", "loss"),
        ("10S 10H 9S 9H", "200", "push"),
        ("AS 9H KS 7H", "5", "fanfare"),
    ],
)
def test_a_round_is_heard(sit, cards, bet, ending):
    player = sit(cards, volume=40)
    heard = listen(player)
    player.press(*bet, "Enter", "S")
    assert set(heard) == {(sound, 40) for sound in ("chips", "slide", "flip", ending)}


def test_mute(sit):
    player = sit(WIN)
    heard = listen(player)
    player.press("M", "5", "Enter", "S")
    assert heard == []
    player.click("Sound", "Deal")
    assert ("shuffle", 60) in heard


def test_with_no_audio_device_the_game_is_silent_about_it(sit, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    player = sit(WIN)
    player.press("5", "Enter", "S")
    assert player.bankroll == "$505.00"
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("sound", Sound)
def test_sounds_are_short_soft_and_end_without_a_click(sound):
    with wave.open(str(asset_path(f"sounds/{sound}.wav"))) as file:
        samples = array("h", file.readframes(file.getnframes()))
        assert len(samples) < file.getframerate() * (2 if sound is Sound.JACKPOT else 1)
    assert 0.2 < max(map(abs, samples)) / 32768 < 0.6
    assert abs(samples[0]) < 200 > abs(samples[-1])


def test_a_screens_key_works_from_the_other_screens(sit):
    player = sit()
    for key, words in (("Esc", "Resume"), ("F3", "No rounds"), ("F5", "Counting workshop")):
        player.press(key)
        assert player.sees(words)
    player.press("Esc")
    assert player.bankroll == "$500.00"
