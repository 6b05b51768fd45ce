"""The known mistakes. To add one, add an entry."""

from typing import NamedTuple

from game.features.classroom.program import LOSS, WIN, Dealing, Settling
from game.model.hands import Total
from game.model.money import DOLLAR, Payout
from game.model.rules import Rules


class Mistake(NamedTuple):
    id: str
    sentence: str  # it must be true at any table
    forms: tuple[Dealing, ...] | tuple[Settling, ...]  # the ways it is made, the usual one first
    needs_spare_cards: bool = False  # to be exposed


def _is_behind(dealer: Total, player: Total, rules: Rules) -> bool:
    return dealer.points < player.points


def _is_not_ahead(dealer: Total, player: Total, rules: Rules) -> bool:
    return dealer.points <= player.points


MISTAKES = (
    Mistake(
        "face-values",
        "The program counts jack, queen and king as 11, 12 and 13, though each is worth 10.",
        (Dealing(highest_value=13),),
    ),
    Mistake(
        "ace-always-11",
        "The program never lowers an ace from 11 to 1, even when that would save the hand.",
        (Dealing(add_up=lambda points, aces: Total(points + 10 * aces, aces > 0)),),
    ),
    Mistake(
        "ace-always-1",
        "The program never counts an ace as 11, even when the hand has room for that.",
        (Dealing(add_up=lambda points, aces: Total(points, False)),),
    ),
    Mistake(
        "natural-pays-even",
        "The program pays a natural (21 in the first two cards) only 1:1, like any other win.",
        (Settling(natural_pays=lambda _: WIN),),
    ),
    Mistake(
        "natural-adds-stake",
        "The program adds the bet to what a natural (21 in the first two cards) wins, "
        "though only the winnings belong in the result.",
        (Settling(natural_pays=lambda pays: Payout(pays.won + pays.staked, pays.staked)),),
    ),
    Mistake(
        "whole-dollars",
        "The program drops the cents of what a natural (21 in the first two cards) wins.",
        (Settling(natural_unit=DOLLAR), Settling(natural_unit=DOLLAR, win_unit=DOLLAR)),
    ),
    Mistake(
        "any-21-is-natural",
        "The program pays a 21 of three or more cards as a natural, "
        "though only the first two cards can make one.",
        (
            Settling(win_passes_for_natural=lambda h: h.has_21 and not h.charlie),
            Settling(passes_for_natural=lambda h: h.has_21 and not h.charlie),
            Settling(win_passes_for_natural=lambda h: h.has_21),
            Settling(passes_for_natural=lambda h: h.has_21 and h.lead != 0),
            Settling(passes_for_natural=lambda h: h.has_21),
        ),
    ),
    Mistake(
        "two-naturals-win",
        "The program pays the player's natural (21 in the first two cards) "
        "when the dealer has one too, though that is a push.",
        (Settling(two_naturals=None),),
    ),
    Mistake(
        "ties-lose",
        "The program gives ties to the dealer, though equal totals are a push.",
        (Settling(tie=LOSS), Settling(tie=LOSS, two_naturals=LOSS)),
    ),
    Mistake(
        "ties-win",
        "The program gives ties to the player, though equal totals are a push.",
        (Settling(tie=WIN), Settling(tie=WIN, two_naturals=WIN)),
    ),
    Mistake(
        "no-charlie",
        "The program plays on after five cards without busting, though they win at once.",
        (Dealing(knows_charlie=False, knows_dealer_charlie=False),),
    ),
    Mistake(
        "no-dealer-charlie",
        "The program has the five-card rule for the player alone, though it is the dealer's too.",
        (Dealing(knows_dealer_charlie=False),),
    ),
    Mistake(
        "dealer-hits-soft-17",
        "The program's dealer draws on soft 17 (17 with an ace as 11), where the rule is to stand.",
        (Dealing(dealer_also_hits=lambda own, _, __: own == (17, True)),),
        needs_spare_cards=True,
    ),
    Mistake(
        "dealer-hits-17",
        "The program's dealer draws on any 17, and stands only from 18.",
        (Dealing(dealer_also_hits=lambda own, _, __: own.points == 17),),
        needs_spare_cards=True,
    ),
    Mistake(
        "dealer-chases",
        "The program's dealer draws to beat the player, though only its own total should decide.",
        (
            Dealing(dealer_also_hits=_is_not_ahead),
            Dealing(dealer_also_hits=_is_behind),
            Dealing(dealer_also_hits=_is_not_ahead, dealer_hits_below=0),
            Dealing(dealer_also_hits=_is_behind, dealer_hits_below=0),
        ),
        needs_spare_cards=True,
    ),
    Mistake(
        "dealer-stands-16",
        "The program's dealer stands on 16, though it must draw on anything below 17.",
        (Dealing(dealer_hits_below=16),),
    ),
    Mistake(
        "bust-compared",
        "The program lets the higher total win even when it is over 21.",
        (
            Settling(bust_loses=False, dealer_bust_loses=False),
            Settling(bust_loses=False),
            Settling(dealer_bust_loses=False),
        ),
    ),
)

# This is right until a file has spare cards, so no file is made to expose it.
TAKES_SPARE_CARDS = Mistake(
    "takes-spare-cards",
    "The program's dealer takes every card on the line, though it must stop by its own rule.",
    (Dealing(takes_every_card=True),),
)
