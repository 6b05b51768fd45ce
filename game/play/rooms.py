"""The rooms: how each table looks. The window and `tools/art` both draw from these."""

from typing import NamedTuple

from game.text.rules import table_name

Shades = tuple[str, str, str]  # light, middle and dark

BRASS: Shades = ("#f6e3a6", "#c9a04c", "#6f5220")
CHROME: Shades = ("#ffffff", "#b4bac6", "#4c515e")


class Room(NamedTuple):
    """Its pictures are in `assets/rooms/ID/`."""

    id: str
    motto: str  # on its poster
    felt: tuple[str, str]  # under the lamp, and at the edge
    rail: Shades
    finish: str  # of the rail: wood, metal, leather, lacquer, chrome or paint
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
        return table_name(self.id)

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
        sign="Charlie Blackjack", poster_focus=0.95,
    ),
    Room(
        "basic", "Just hit or stand",
        felt=("#45648a", "#1a283c"), rail=("#f0dcb4", "#cfae7c", "#7a5d38"), finish="wood",
        trim=CHROME, accent="#e6f0fb", night="#0e131a", floor="#39424e", ground="#2c405e",
        back=("#22364f", "#35527a", "#5b7ba6", "#eadfc6"), emblem="diamond",
        poster_focus=0.44,
    ),
    Room(
        "downtown", "Two decks, classic rules",
        felt=("#0e6f6c", "#042b2d"), rail=("#dcbb6e", "#8f6d2f", "#33240e"), finish="metal",
        trim=BRASS, accent="#ffdf9c", night="#120e0a", floor="#3d2316", ground="#08414a",
        back=("#5e2209", "#96401a", "#bd6634", "#f7dc9a"), emblem="star",
        sign="Blackjack", poster_focus=0.48,
    ),
    Room(
        "strip", "Double, split, surrender",
        felt=("#951b30", "#360712"), rail=("#55525c", "#222027", "#070609"), finish="leather",
        trim=CHROME, accent="#ffd0dc", night="#0e0810", floor="#2c1234", ground="#560e26",
        back=("#0b0a0f", "#1b1822", "#473350", "#ff8fb4"), emblem="heart",
        sign="Twenty-One", poster_focus=0.4,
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
        back=("#0a2238", "#123b5a", "#2f6b8c", "#ecd7a2"), emblem="anchor", poster_focus=0.2,
    ),
    Room(
        "penthouse", "High stakes, side bets",
        felt=("#483e62", "#16131f"), rail=("#f2f3f8", "#8a8f9e", "#1e1f28"), finish="chrome",
        trim=("#fff3d6", "#dfc48e", "#7c6740"), accent="#f0dcae", night="#0a0910",
        floor="#26233a", ground="#302845",
        back=("#17112a", "#2e2250", "#51417e", "#e8d2a0"), emblem="tower", poster_focus=0.12,
    ),
    Room(
        "cruise", "Blackjack pays just 6:5",
        felt=("#ad2482", "#520c48"), rail=("#e2fffc", "#35cfd4", "#0b6c88"), finish="paint",
        trim=("#fffbe0", "#f5c842", "#96680f"), accent="#fff0a0", night="#0a1226",
        floor="#0f5f86", ground="#671452",
        back=("#c2277f", "#0fa3b8", "#7fe6e6", "#fff3b0"), emblem="cocktail",
        sign="Bon Voyage", poster_focus=0.55,
    ),
    Room(
        "spanish", "Bonuses for 21",
        felt=("#a8481e", "#4a170a"), rail=("#fffdf4", "#eee4cc", "#8d7c5c"), finish="paint",
        trim=("#9cc0f0", "#2f62b4", "#16306c"), accent="#ffe7b0", night="#140b07",
        floor="#5a2c18", ground="#5e2a10",
        back=("#16357c", "#f3ead2", "#2f62b4", "#f2ae38"), emblem="orange", poster_focus=0.33,
    ),
    Room(
        "free-bet", "Free doubles and splits",
        felt=("#5c28ac", "#1f0b4c"), rail=("#fffaf0", "#f2e2c8", "#86705c"), finish="paint",
        trim=BRASS, accent="#ffdf80", night="#0b0720", floor="#33204a", ground="#351773",
        back=("#2c1268", "#cf2a38", "#fbeed4", "#ffd35c"), emblem="tent",
        sign="Step Right Up", poster_focus=0.52,
    ),
    Room(
        "exposure", "See both dealer cards",
        felt=("#4b4e50", "#161718"), rail=("#4e3a30", "#281b16", "#0b0706"), finish="paint",
        trim=CHROME, accent="#ffd9c4", night="#0e0606", floor="#3c1210", ground="#2c2a2b",
        back=("#151112", "#d8481f", "#f08a48", "#f8ecdc"), emblem="camera", poster_focus=0.54,
    ),
)
# fmt: on
ROOMS = {room.id: room for room in _ROOMS}
# These are the rooms of the Tour. Each has chips and a trophy.
PRIZE_ROOMS = ("house", "downtown", "strip", "european", "harbour", "penthouse")
