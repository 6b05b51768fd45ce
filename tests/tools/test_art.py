import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from art.catalogue import drawings
from game.model.rule_keys import TABLES
from game.play.rooms import PRIZE_ROOMS, ROOMS

ASSETS = Path(__file__).resolve().parents[2] / "assets"
DRAWN = drawings()
NUMBERS = [str(number) for number in range(2, 11)]
FACES = [rank + suit for suit in "CDHS" for rank in ["A", *NUMBERS, "J", "Q", "K"]]
RED, BLACK, STOCK = "#b91c2c", "#15161c", "#fbf8f0"
INKS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}


def source(card):
    return (ASSETS / "cards" / f"{card}.svg").read_text(encoding="utf-8")


def render(svg):
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (250, 350))


def pixels_of(colour, image):
    return pygame.mask.from_threshold(image, colour, (12, 12, 12, 255))


def test_the_committed_art_is_what_the_script_draws():
    stale = [
        name
        for name, drawing in DRAWN.items()
        if (ASSETS / name).read_text(encoding="utf-8") != drawing
    ]
    assert not stale, "run python tools/make_art.py"


def test_the_art_uses_only_elements_that_pygame_renders():
    files = ASSETS.rglob("*.svg")
    tags = {node.tag.split("}")[1] for file in files for node in ElementTree.parse(file).iter()}
    assert tags <= {"svg", "g", "path", "defs", "linearGradient", "radialGradient", "stop"}


@pytest.mark.parametrize("suit", "CDHS")
def test_a_number_card_shows_that_many_separate_pips(suit):
    for rank in NUMBERS:
        between_indices = render(source(rank + suit)).subsurface(58, 0, 134, 350)
        pips = pixels_of(INKS[suit], between_indices).connected_components(100)
        assert len(pips) == int(rank)


@pytest.mark.parametrize("card", FACES)
def test_the_strip_seen_in_a_fan_holds_a_large_index_and_nothing_else(card):
    ink = INKS[card[-1]]
    first, *others = pixels_of(
        ink, render(source(card)).subsurface(0, 0, 58, 112)
    ).get_bounding_rects()
    index = first.unionall(others)
    assert pygame.Rect(6, 8, 52, 104).contains(index)
    assert index.width >= 36 and index.height >= 94

    # Starts inside the card's grey edge and round corner.
    without_index = render(source(card).replace(ink, STOCK)).subsurface(6, 8, 52, 104)
    assert pixels_of(STOCK, without_index).count() == 52 * 104


def test_a_card_uses_no_suit_colour_but_its_own():
    suit_colours = re.compile(f"{RED}|{BLACK}")
    for card in FACES:
        assert set(suit_colours.findall(source(card))) == {INKS[card[-1]]}
    for back in ASSETS.glob("rooms/*/back.svg"):
        assert not suit_colours.search(back.read_text(encoding="utf-8"))


def test_every_room_has_its_own_scene_back_and_poster():
    assert set(TABLES) <= set(ROOMS)
    for names in ("rooms/{}/scene.svg", "rooms/{}/back.svg", "posters/{}.svg"):
        assert len({(ASSETS / names.format(room)).read_bytes() for room in ROOMS}) == len(ROOMS)


def test_only_the_prize_rooms_have_a_trophy_and_chips():
    assert {file.parent.name for file in ASSETS.glob("rooms/*/trophy.svg")} == set(PRIZE_ROOMS)
    assert {file.parent.name for file in ASSETS.glob("chips/*/5.svg")} == set(PRIZE_ROOMS)


def test_a_room_of_two_words_is_named_with_both():
    assert ROOMS["free-bet"].name == "Free Bet"


@pytest.mark.parametrize("view", ["", "-stacked"])
def test_the_token_is_the_size_of_a_chip(view):
    token, chip = (render(DRAWN[f"chips/{name}{view}.svg"]) for name in ("token", "5"))
    assert (token.size, token.get_bounding_rect(128)) == (chip.size, chip.get_bounding_rect(128))


def test_no_asset_is_left_over():
    kept_as_drawn = ("rivals", "tournaments")
    files = (file for file in ASSETS.rglob("*.svg") if file.parent.name not in kept_as_drawn)
    assert {file.relative_to(ASSETS).as_posix() for file in files} == set(DRAWN)
