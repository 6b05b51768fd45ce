"""The deck's colours."""

# The game makes its four-colour deck by replacing these two strings,
# so only indices and suit signs may use them.
SUIT_RED = "#b91c2c"
SUIT_BLACK = "#15161c"

STOCK = "#fbf8f0"
STOCK_EDGE = "#a9a79f"
PARCHMENT = "#f5ecd4"
WHITE = "#fffdf7"
INK = "#1f2140"
GOLD = "#e9b83e"
PALE_GOLD = "#f6dc8f"
OLD_GOLD = "#b5862b"
RED = "#c42a32"
WINE = "#8c1f3a"
BLUE = "#2a58a5"
NAVY = "#1a2f63"
GREEN = "#1d7559"
STEEL = "#cfdae6"
SKIN = "#fce3c8"
SKIN_SHADE = "#f0c5a2"
BLUSH = "#f6b7a2"
