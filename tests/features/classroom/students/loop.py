"""Deals every card on the line, spare ones too, and gives ties to the dealer."""

from pathlib import Path


def total(hand):
    points = sum(min(rank, 10) for rank in hand)
    return points + 10 if 1 in hand and points <= 11 else points


def play(bet, cards):
    player, dealer = [], []
    for card in cards:
        hand = player if card[0] == "p" else dealer
        hand.append(int(card[1:3]))
    if total(player[:2]) == 21:
        return "Push" if total(dealer[:2]) == 21 else f"Player-{bet * 1.5:g}"
    if total(player) > 21:
        return "Dealer"
    if len(player) == 5 or total(dealer) > 21:
        return f"Player-{bet}"
    if len(dealer) < 5 and total(player) > total(dealer):
        return f"Player-{bet}"
    return "Dealer"


with Path("test.in").open() as source, Path("test.out").open("w") as out:
    for line in source:
        if line.startswith("#"):
            number = line.split()[0]
        elif line.strip():
            bet, *cards = line.strip().split(", ")
            print(f"{number}-{play(int(bet), cards)}", file=out)
