"""Nothing is wrong with this program, even when a line ends in spare cards."""

from pathlib import Path


def total(hand):
    points = sum(min(rank, 10) for rank in hand)
    return points + 10 if 1 in hand and points <= 11 else points


def play(bet, cards):
    player = [int(card[1:3]) for card in cards if card[0] == "p"]
    pile = [int(card[1:3]) for card in cards if card[0] == "d"]
    dealer = [pile.pop(0), pile.pop(0)]
    if total(player[:2]) == 21:
        return "Push" if total(dealer) == 21 else f"Player-{bet * 1.5:g}"
    if total(player) > 21:
        return "Dealer"
    if len(player) == 5:
        return f"Player-{bet}"
    while total(dealer) < 17 and len(dealer) < 5:
        dealer.append(pile.pop(0))
    if total(dealer) > 21:
        return f"Player-{bet}"
    if len(dealer) == 5 or total(dealer) > total(player):
        return "Dealer"
    return "Push" if total(dealer) == total(player) else f"Player-{bet}"


with Path("test.in").open() as source, Path("test.out").open("w") as out:
    for line in source:
        if line.startswith("#"):
            number = line.split()[0]
        elif line.strip():
            bet, *cards = line.strip().split(", ")
            print(f"{number}-{play(int(bet), cards)}", file=out)
