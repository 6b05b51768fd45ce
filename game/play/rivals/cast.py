"""The rivals. A rival's name is its `Owner`'s, and its portraits are in `assets/rivals/`."""

from collections.abc import Callable
from typing import NamedTuple

from game.model import Move
from game.model.money import Cents
from game.model.spots import Owner
from game.model.view import View
from game.play.rivals import bets, moves
from game.play.rivals.moves import ChartFinder
from game.play.rivals.turn import BettingTurn


class Lines(NamedTuple):
    """What a rival may say on each occasion. A line has room for 24 characters."""

    won: tuple[str, ...]
    lost: tuple[str, ...]
    blackjack: tuple[str, ...]
    leads: tuple[str, ...]
    out: tuple[str, ...]


class Rival(NamedTuple):
    """How one animal looks, talks, plays and bets."""

    owner: Owner
    colour: str
    motto: str
    plays: str  # what `move` does, in words
    move: Callable[[View, ChartFinder], Move]
    bets: str  # and what `bet` does
    bet: Callable[[BettingTurn], Cents]  # in a tournament
    units: range  # the sizes of its bets at an ordinary table
    lines: Lines
    tries_side_bets: bool = False
    hosts: str = ""  # a room of the Tour, whose prize must be won before it plays anywhere else
    keeps_secrets: bool = False  # it saves its secret bet for a round that decides something
    works_it_out: bool = False  # in such a round it bets and moves as the coach would


_BY_THE_CHART = "Plays every hand by this table’s strategy chart."

# From the weakest in a tournament to the strongest, and then the hosts of the Tour.
_RIVALS = (
    Rival(
        Owner.TORTOISE,
        "#a5dfb6",
        "Always bets small",
        "Never takes a card that could bust.",
        moves.cautiously,
        "Bets the minimum, even when that cannot win.",
        bets.always_small,
        range(1, 2),
        Lines(
            won=("Slow and steady.", "Every chip counts."),
            lost=("Only a small one.", "Oh dear. Oh dear."),
            blackjack=("Goodness me!",),
            leads=("No hurry at all.",),
            out=("Back to my shell.",),
        ),
    ),
    Rival(
        Owner.HARE,
        "#8ccbf5",
        "Chases losses",
        "Plays on a whim, and rarely the same way twice.",
        moves.on_a_hunch,
        "Doubles the bet after a loss, and starts small after a win.",
        bets.chasing_losses,
        range(1, 6),
        Lines(
            won=("Knew it! I knew it!", "Phew!"),
            lost=("I’ll win it back!", "Again! Quick!"),
            blackjack=("Lucky feet!",),
            leads=("Catch me now!",),
            out=("Just one more hand?",),
        ),
        tries_side_bets=True,
    ),
    Rival(
        Owner.PARROT,
        "#6fdcd2",
        "Copies the leader",
        "Plays as the dealer must: draws to 17, and no more.",
        moves.like_the_dealer,
        "Copies the bet of the other seat with the most chips.",
        bets.as_the_leader,
        range(3, 4),
        Lines(
            won=("Pretty chips!", "Winner! Winner!"),
            lost=("Not my idea!", "Squawk!"),
            blackjack=("Blackjack! Blackjack!",),
            leads=("Who do I copy now?",),
            out=("Bye-bye! Bye-bye!",),
        ),
    ),
    Rival(
        Owner.BULL,
        "#f58ca0",
        "Bets big",
        "Doubles every 9, 10 and 11, and never gives up.",
        moves.boldly,
        "Bets two fifths of the stack, even with a safe lead.",
        bets.always_big,
        range(8, 9),
        Lines(
            won=("That’s how it’s done!", "Bigger next time."),
            lost=("I’m seeing red.", "Just a scratch."),
            blackjack=("Bullseye!",),
            leads=("Out of my way!",),
            out=("I regret nothing.",),
        ),
    ),
    Rival(
        Owner.CAT,
        "#f7a8dc",
        "Goes against the table",
        _BY_THE_CHART,
        moves.by_the_book,
        "From behind, bets big if the leader bets small, and small if big.",
        bets.against_the_table,
        range(2, 7, 4),
        Lines(
            won=("Naturally, darling.", "Purr."),
            lost=("I meant to do that.", "How dull."),
            blackjack=("The cream, at last.",),
            leads=("I like it up here.",),
            out=("Eight lives to go.",),
        ),
    ),
    Rival(
        Owner.OWL,
        "#aebcf7",
        "Plays by the book",
        _BY_THE_CHART,
        moves.by_the_book,
        "In a deciding round, bets just enough to be ahead if everyone wins.",
        bets.for_the_high,
        range(2, 3),
        Lines(
            won=("As the book foretold.", "Quite correct."),
            lost=("Most irregular.", "Still the right play."),
            blackjack=("A textbook hand.",),
            leads=("Do take notes.",),
            out=("I must reread this.",),
        ),
    ),
    Rival(
        Owner.FOX,
        "#ffa866",
        "Takes the low",
        _BY_THE_CHART,
        moves.by_the_book,
        "In a deciding round, keeps back the most chips, or else bets the most.",
        bets.for_the_low,
        range(2, 5),
        Lines(
            won=("All part of the plan.", "Did I do that?"),
            lost=("A mere feint.", "Hm. Noted."),
            blackjack=("Nothing up my sleeve.",),
            leads=("Didn’t see me coming?",),
            out=("Outfoxed. Me!",),
        ),
        keeps_secrets=True,
    ),
    Rival(
        Owner.LION,
        "#c9a8fa",
        "The champion",
        _BY_THE_CHART,
        moves.by_the_book,
        "Bets as the coach would, and plays the last hands by the stacks.",
        bets.soundly,
        range(5, 6),
        Lines(
            won=("Top that, cub.", "My due."),
            lost=("Enjoy it, dealer.", "A king can wait."),
            blackjack=("Fit for a king.",),
            leads=("Back on my throne.",),
            out=("Well hunted.",),
        ),
        keeps_secrets=True,
        works_it_out=True,
    ),
    Rival(
        Owner.BADGER,
        "#d9d4c7",
        "Set in his ways",
        "Plays as the dealer must: draws to 17, and no more.",
        moves.like_the_dealer,
        "Bets $100 every time, whatever the stacks.",
        bets.always_a_hundred,
        range(2, 3),
        Lines(
            won=("Same as ever.", "Just how I like it."),
            lost=("Hmph.", "Never mind, never mind."),
            blackjack=("Put the kettle on!",),
            leads=("It is my house.",),
            out=("Mind the step.",),
        ),
        hosts="house",
    ),
    Rival(
        Owner.RACCOON,
        "#b8c4d0",
        "Lets it ride",
        _BY_THE_CHART,
        moves.by_the_book,
        "Doubles the bet after a win, and starts small after a loss.",
        bets.letting_it_ride,
        range(1, 5),
        Lines(
            won=("Finders keepers.", "Let it ride!"),
            lost=("Easy come, easy go.", "Wasn’t mine anyway."),
            blackjack=("Ooh, shiny!",),
            leads=("Check your pockets.",),
            out=("I was never here.",),
        ),
        hosts="downtown",
    ),
    Rival(
        Owner.FLAMINGO,
        "#ffa3c0",
        "Shows off",
        "Doubles every 9, 10 and 11, and never gives up.",
        moves.boldly,
        "Bets big when ahead, for the crowd, and soundly when behind.",
        bets.showing_off,
        range(4, 10, 5),
        Lines(
            won=("Applause, please!", "Fabulous."),
            lost=("Cut! Again!", "Bad lighting."),
            blackjack=("Star quality!",),
            leads=("Centre stage!",),
            out=("Exit, stage left.",),
        ),
        hosts="strip",
    ),
    Rival(
        Owner.STAG,
        "#e2bd8a",
        "Never hurries",
        _BY_THE_CHART,
        moves.by_the_book,
        "Bets the minimum until a round decides something, and then soundly.",
        bets.late_and_soundly,
        range(3, 4),
        Lines(
            won=("As is proper.", "Most agreeable."),
            lost=("How unfortunate.", "One carries on."),
            blackjack=("Splendid.",),
            leads=("After me, I insist.",),
            out=("I bid you good night.",),
        ),
        hosts="european",
    ),
    Rival(
        Owner.WALRUS,
        "#8fd6e0",
        "Goes with the tide",
        _BY_THE_CHART,
        moves.by_the_book,
        "Bets big and small by turns, and soundly when it counts.",
        bets.like_the_tide,
        range(1, 7, 5),
        Lines(
            won=("A fine haul!", "Fair winds."),
            lost=("Taking on water.", "The tide will turn."),
            blackjack=("Land ho!",),
            leads=("Full sail!",),
            out=("Abandon ship!",),
        ),
        hosts="harbour",
        keeps_secrets=True,
    ),
    Rival(
        Owner.PANTHER,
        "#b9a8e8",
        "Gives nothing away",
        _BY_THE_CHART,
        moves.by_the_book,
        "Bets as the coach would, and plays the last hands by the stacks.",
        bets.soundly,
        range(6, 7),
        Lines(
            won=("Mine.", "As arranged."),
            lost=("Interesting.", "I can wait."),
            blackjack=("Of course.",),
            leads=("Enjoy the view.",),
            out=("The keys are yours.",),
        ),
        hosts="penthouse",
        keeps_secrets=True,
        works_it_out=True,
    ),
)
RIVALS = {rival.owner: rival for rival in _RIVALS}


REGULARS = {owner: rival for owner, rival in RIVALS.items() if not rival.hosts}
