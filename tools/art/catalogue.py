"""Every drawing, by its file name under assets/."""

from art import chips
from art.back import card_back
from art.cards import RANKS, card_face
from art.icon import icon
from art.suits import SUITS


def drawings() -> dict[str, str]:
    files = {f"cards/{rank}{suit}.svg": card_face(rank, suit) for suit in SUITS for rank in RANKS}
    files["cards/back.svg"] = card_back()
    for name, chip in chips.CHIPS.items():
        files[f"chips/{name}.svg"] = chips.top_view(chip)
        files[f"chips/{name}-stacked.svg"] = chips.stacked_view(chip)
    files["icon.svg"] = icon()
    return files
