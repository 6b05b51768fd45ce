"""The rooms: how each table looks. The window and `tools/art` both draw from these."""

from typing import NamedTuple

Shades = tuple[str, str, str]  # light, middle and dark

BRASS: Shades = ("#f6e3a6", "#c9a04c", "#6f5220")
CHROME: Shades = ("#ffffff", "#b4bac6", "#4c515e")


class Room(NamedTuple):
    """Its pictures are in `assets/rooms/ID/`."""

    id: str
    motto: str  # on its poster
    felt: tuple[str, str]  # under the lamp, and at the edge
    rail: Shades
    finish: str  # of the rail: wood, metal, leather, lacquer or chrome
    trim: Shades
    accent: str
    night: str  # its darkest colour
    floor: str
    ground: str  # of its poster, and of the screens that open over it
    back: tuple[str, str, str, str]  # of the cards: deep, field, trellis and ornament
    emblem: str  # an icon
    sign: str = ""  # on the wall behind the dealer
    poster_focus: float = 0.5  # what a wide poster keeps: 0 is its top, and 1 its foot
    felt_from: str = ""  # the id of the room that has lent it its felt, if one has

    @property
    def name(self) -> str:
        return self.id.capitalize()

    def with_felt_of(self, room_id: str) -> "Room":
        """The room with another's felt on its table. An empty id leaves it as it is."""
        return self._replace(felt=ROOMS[room_id].felt, felt_from=room_id) if room_id else self


# fmt: off
_ROOMS = (
    Room(
        "house", "Five cards win",
        felt=("#18774e", "#07331f"), rail=("#a06a3e", "#633a1f", "#24120a"), finish="wood",
        trim=BRASS, accent="#f5d88a", night="#100c09", floor="#341a14", ground="#123f2f",
        back=("#4a0d16", "#741824", "#a23a44", "#e2bd62"), emblem="spade",
        sign="Charlie Blackjack", poster_focus=0.55,
    ),
    Room(
        "basic", "Just hit or stand",
        felt=("#45648a", "#1a283c"), rail=("#f0dcb4", "#cfae7c", "#7a5d38"), finish="wood",
        trim=CHROME, accent="#e6f0fb", night="#0e131a", floor="#39424e", ground="#2c405e",
        back=("#22364f", "#35527a", "#5b7ba6", "#eadfc6"), emblem="diamond",
        poster_focus=0.2,
    ),
    Room(
        "downtown", "Two decks, classic rules",
        felt=("#0e6f6c", "#042b2d"), rail=("#dcbb6e", "#8f6d2f", "#33240e"), finish="metal",
        trim=BRASS, accent="#ffdf9c", night="#120e0a", floor="#3d2316", ground="#08414a",
        back=("#5e2209", "#96401a", "#bd6634", "#f7dc9a"), emblem="star",
        sign="Blackjack", poster_focus=0.05,
    ),
    Room(
        "strip", "Double, split, surrender",
        felt=("#951b30", "#360712"), rail=("#55525c", "#222027", "#070609"), finish="leather",
        trim=CHROME, accent="#ffd0dc", night="#0e0810", floor="#2c1234", ground="#560e26",
        back=("#0b0a0f", "#1b1822", "#473350", "#ff8fb4"), emblem="heart",
        sign="Twenty-One", poster_focus=0.3,
    ),
    Room(
        "european", "No hidden dealer card",
        felt=("#213f80", "#091433"), rail=("#fffaf0", "#e4d8bc", "#877752"), finish="lacquer",
        trim=BRASS, accent="#f3d98f", night="#090c18", floor="#262a44", ground="#16254f",
        back=("#121f48", "#1a2f63", "#3d5a9e", "#d9b14e"), emblem="crown", poster_focus=0.25,
    ),
    Room(
        "harbour", "Side bets by the sea",
        felt=("#0f5d70", "#04222f"), rail=("#cf9350", "#925625", "#381c0b"), finish="wood",
        trim=BRASS, accent="#f6dc9e", night="#071017", floor="#2c2016", ground="#0f4a5e",
        back=("#0a2238", "#123b5a", "#2f6b8c", "#ecd7a2"), emblem="anchor",
    ),
    Room(
        "penthouse", "High stakes, side bets",
        felt=("#483e62", "#16131f"), rail=("#f2f3f8", "#8a8f9e", "#1e1f28"), finish="chrome",
        trim=("#fff3d6", "#dfc48e", "#7c6740"), accent="#f0dcae", night="#0a0910",
        floor="#26233a", ground="#302845",
        back=("#17112a", "#2e2250", "#51417e", "#e8d2a0"), emblem="tower",
    ),
)
# fmt: on
ROOMS = {room.id: room for room in _ROOMS}
PRIZE_ROOMS = tuple(name for name in ROOMS if name != "basic")  # each has chips and a trophy
