"""The game's terms, each explained in a line. The table, the lessons and Help all use these."""

from typing import NamedTuple


class Term(NamedTuple):
    name: str
    meaning: str

    @property
    def line(self) -> str:
        """The name and its meaning, as one line."""
        return f"{self.name}: {self.meaning[0].lower()}{self.meaning[1:]}"


TERMS = {
    "ace": Term("Ace", "The card marked A. It counts 11, or 1 if 11 would take you over 21."),
    "21+3": Term(
        "21+3", "A side bet that your two cards and the up card match, make a run or share a suit."
    ),
    "average": Term("On average", "Per hand, over a great many hands with their wins and losses."),
    "bankroll": Term("Bankroll", "All the money that you have to play with."),
    "strategy": Term(
        "Basic strategy", "The move that does best on average, for every hand. A chart lists them."
    ),
    "bet": Term("Bet", "The money that you put on a hand, before any card is dealt."),
    "blackjack": Term(
        "Blackjack", "An ace and a card worth 10, as the first two cards. It beats any other 21."
    ),
    "bonus": Term("Bonus", "In Spanish, extra pay for a special 21, such as 6-7-8 or five cards."),
    "bust": Term("Bust", "To go over 21. A hand that busts has lost."),
    "button": Term(
        "Button", "The disc marked First. Its seat bets first, and it moves each round."
    ),
    "charlie": Term(
        "Charlie", "Five cards that do not go over 21. At some tables it wins at once."
    ),
    "chip": Term("Chip", "A coloured disc that stands for money. Its value is printed on it."),
    "shuffler": Term(
        "Continuous shuffler", "A machine that mixes used cards straight back in with the rest."
    ),
    "cut-card": Term("Cut card", "A marker among the cards. Once it comes out, a shuffle is due."),
    "dealer": Term("Dealer", "The one you play against, who hands out the cards."),
    "deck": Term("Deck", "A pack of 52 cards: thirteen in each of four suits. Spanish has 48."),
    "double": Term("Double", "To make your bet twice as big, and take exactly one more card."),
    "early-surrender": Term(
        "Early surrender", "Surrender that comes before the dealer can show a blackjack."
    ),
    "even-money": Term(
        "Even money", "Insurance on your own blackjack: you are sure to win exactly your bet."
    ),
    "hand": Term("Hand", "The cards that you hold. Their values add up to your total."),
    "hard": Term("Hard hand", "A hand in which no ace is counting 11."),
    "high": Term("The high", "In a tournament, a bet that leaves you ahead if everyone wins."),
    "hit": Term("Hit", "To take another card."),
    "hole-card": Term(
        "Hole card", "The dealer’s face-down card, which is turned over after you play."
    ),
    "house": Term("House", "The casino. The House table is this game’s own."),
    "edge": Term(
        "House edge", "The share of each bet that you lose on average, even with the best moves."
    ),
    "index": Term("Index", "The count at which a hand’s best move changes from one to another."),
    "insurance": Term(
        "Insurance", "A side bet that the dealer has blackjack, offered when an ace is showing."
    ),
    "low": Term("The low", "In a tournament, a bet that leaves you ahead if everyone loses."),
    "pair": Term("Pair", "Two cards of the same value, such as two 8s, or a king and a 10."),
    "pairs-bet": Term(
        "Pairs bet", "A side bet that your first two cards match, like two 8s or two kings."
    ),
    "pays": Term("Pays 3 to 2", "A blackjack wins $3 for each $2 that you bet, so $10 wins $15."),
    "peek": Term("Peek", "The dealer’s check for blackjack, when an ace or a 10 is showing."),
    "picture": Term("Picture card", "A jack (J), queen (Q) or king (K). Each counts 10."),
    "push": Term("Push", "A hand that nobody wins, usually a tie. Your bet comes back."),
    "rescue": Term("Rescue", "In Spanish, to give up after a double and lose only the first bet."),
    "ruin": Term("Risk of ruin", "The chance of ever losing your whole bankroll, if you play on."),
    "round": Term("Round", "One game, from the bet until it is won, lost or given back."),
    "running-count": Term(
        "Running count", "A tally of the cards seen: +1 for each 2 to 6, and −1 for a 10 or an ace."
    ),
    "secret-bet": Term(
        "Secret bet", "A bet hidden until the round ends. You get one in a tournament."
    ),
    "shoe": Term("Shoe", "The box that the cards are dealt from. It can hold several decks."),
    "side-bet": Term(
        "Side bet", "An extra bet that wins or loses by itself, apart from your hand."
    ),
    "soft": Term("Soft hand", "A hand with an ace that counts 11. The ace drops to 1 if it must."),
    "split": Term("Split", "To turn two cards of one value into two hands, each with its own bet."),
    "spot": Term("Spot", "A place at the table, with a bet and a hand of its own."),
    "stack": Term("Stack", "All the chips that one player has in a tournament."),
    "stand": Term("Stand", "To take no more cards, and keep your total."),
    "suit": Term("Suit", "A card’s sign: hearts, diamonds, clubs or spades."),
    "surrender": Term("Surrender", "To give up your first two cards, and lose only half the bet."),
    "token": Term("Token", "A free stake. It wins like your bet, and costs nothing if it loses."),
    "true-count": Term("True count", "The running count, divided by the decks still to be dealt."),
    "up-card": Term("Up card", "The dealer’s face-up card, which you see before you play."),
    "weak": Term("Weak card", "An up card from 2 to 6. Those from 7 to the ace are strong."),
}
