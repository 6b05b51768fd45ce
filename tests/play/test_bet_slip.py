import pytest

from game.model import InvalidInput
from game.model.spots import Circle
from game.play.bet_slip import BetSlip
from game.play.chips import chips_for


def typed(characters):
    slip = BetSlip(Circle())
    for character in characters:
        slip.type(character)
    return slip


@pytest.mark.parametrize(
    ("characters", "cents"),
    [(".5", 50), ("10.", 1000), ("007", 700), ("1,000", 100_000), ("1,000,000.25", 100_000_025)],
)
def test_typed_amounts(characters, cents):
    assert typed(characters).pile.amount == cents


@pytest.mark.parametrize("characters", ["1..", "1.000", "1.5,", "1,,", "1,0000", "9" * 14])
def test_a_character_that_cannot_fit_is_refused_and_the_rest_kept(characters):
    slip = typed(characters[:-1])
    with pytest.raises(InvalidInput):
        slip.type(characters[-1])
    assert slip.pile.text.replace(",", "") == f"${characters[:-1]}".replace(",", "")


def test_typing_replaces_chips_and_undo_brings_them_back():
    slip = BetSlip(Circle(), {Circle(): 2500})
    slip.type("7")
    assert slip.pile.amount == 700
    slip.undo()
    assert slip.pile.amount == 2500


def test_chips_add_up_to_the_amount():
    assert chips_for(63_250) == (50, 100, 100, 500, 2500, 10_000, 50_000)
