"""One descriptor for each rule. Their order is the one in which saves and exports write them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.model import variant_words
from game.model.money import Payout, short_dollars
from game.model.rule import Field, Rule, Words
from game.model.rules import Charlie, Double, HoleCard, Rules, Surrender
from game.model.variants import VARIANTS

_NO_YES = {"no": False, "yes": True}
_SHUFFLES = {"0": "Every round"} | {str(share): f"At {share}% dealt" for share in range(5, 90, 5)}


def _numbers(lowest: int, highest: int) -> dict[str, int]:
    return {str(number): number for number in range(lowest, highest + 1)}


def _steps(values: str) -> tuple[str, ...]:
    return tuple(values.split())


class _Wording(NamedTuple):
    sentence: str = ""
    lettering: str = ""  # on the felt


def _by_value(
    attribute: str, wordings: Mapping[Any, _Wording], *, place: int, felt_place: int = 0
) -> Words:
    """Tell a rule that has a fixed wording for each of its values."""
    return Words(
        place,
        lambda rules: wordings[getattr(rules, attribute)].sentence,
        felt_place,
        lambda rules: wordings[getattr(rules, attribute)].lettering,
    )


def _shoe(rules: Rules) -> str:
    decks = "1 deck" if rules.decks == 1 else f"{rules.decks} decks"
    if rules.penetration:
        return f"{decks}, shuffled once {rules.penetration}% is dealt."
    if rules.has_continuous_shuffler:
        return f"{decks} in a continuous shuffler: every round is dealt from all of them."
    return f"{decks}, shuffled after every round."


def _money(rules: Rules) -> str:
    start, least = short_dollars(rules.bankroll), short_dollars(rules.min_bet)
    if rules.max_bet == rules.min_bet:
        return f"Start with {start}. Every bet is {least}."
    most = short_dollars(rules.max_bet) if rules.max_bet else "all you have"
    return f"Start with {start}. Bet from {least} up to {most}."


def _doubling(rules: Rules) -> str:
    if rules.double is Double.NO:
        return "No doubling or splitting." if rules.max_hands == 1 else "No doubling."
    hands = "any two cards" if rules.double is Double.ANY else f"hard {rules.double}"
    hands = hands.replace("-", " to ")
    if rules.game.doubles_any_hand:
        hands = "any hand" if rules.double is Double.ANY else hands
        hands += ", with any number of cards"
    if rules.max_hands == 1:
        return f"Double on {hands}."
    if rules.double_after_split:
        return f"Double on {hands}, also after a split."
    return f"Double on {hands}, but not after a split."


def _splitting(rules: Rules) -> str:
    if rules.max_hands == 1:
        return "" if rules.double is Double.NO else "No splitting."
    if rules.max_hands == 2:
        if rules.hit_split_aces:
            return f"Split a pair once. Split aces {_aces_may(rules)}."
        return "Split a pair once. Split aces get one card each."
    return f"Split pairs, up to {rules.max_hands} hands. {_split_aces(rules)}"


def _aces_may(rules: Rules) -> str:
    return "play like any hand" if rules.game.doubles_any_hand else "may hit but not double"


def _split_aces(rules: Rules) -> str:
    if rules.hit_split_aces and rules.resplit_aces:
        return f"Split aces {_aces_may(rules)}, and may be split again."
    if rules.hit_split_aces:
        return f"Split aces {_aces_may(rules)}, and cannot be split again."
    if rules.resplit_aces:
        return "Split aces get one card each and may be split again."
    return "Split aces get one card each and cannot be split again."


def _payout(rules: Rules) -> str:
    won, staked = rules.blackjack.won, rules.blackjack.staked
    if won == staked:
        return "Blackjack pays only 1 to 1, like a plain win."
    others = "most other wins" if rules.game.bonuses else "other wins"
    return f"Blackjack pays {rules.blackjack} (${won} on a ${staked} bet); {others} pay 1 to 1."


def _payout_on_the_felt(rules: Rules) -> str:
    return f"BLACKJACK PAYS {rules.blackjack.won} TO {rules.blackjack.staked}"


_SOFT_17 = {
    False: _Wording(
        "The dealer hits on 16 or less and stands on every 17.", "DEALER STANDS ON ALL 17s"
    ),
    True: _Wording("The dealer hits on 16 or less, and on soft 17.", "DEALER HITS SOFT 17"),
}
_HOLE_CARD = {
    HoleCard.PEEK: _Wording("A dealer who shows an ace or a ten checks for blackjack first."),
    HoleCard.NONE: _Wording(
        "The dealer’s second card comes last, and a blackjack then takes every stake.",
        "NO HOLE CARD",
    ),
    HoleCard.OBO: _Wording(
        "The dealer’s second card comes last. A blackjack then takes only your opening bet: "
        "doubles and splits go back.",
        "DEALER BLACKJACK TAKES ONE BET",
    ),
}
_GIVE_UP = "You may surrender your first two cards for half the bet"
_SURRENDER = {
    Surrender.NO: _Wording(),
    Surrender.LATE: _Wording(f"{_GIVE_UP}, unless the dealer has blackjack."),
    Surrender.EARLY: _Wording(
        f"{_GIVE_UP}, even if the dealer then has blackjack.", "EARLY SURRENDER"
    ),
    Surrender.EARLY_TEN: _Wording(
        f"{_GIVE_UP}, even if the dealer then has blackjack, but never against an ace.",
        "SURRENDER, EXCEPT AGAINST ACES",
    ),
}
_SIDE_BETS = {
    False: _Wording(),
    True: _Wording("Two side bets, Pairs and 21+3, each from $1 up to the main bet."),
}
_INSURANCE = {
    False: _Wording(),
    True: _Wording(
        "Insurance under an ace costs half the bet and pays 2 to 1.", "INSURANCE PAYS 2 TO 1"
    ),
}
_CHARLIE = {
    Charlie.NO: _Wording(),
    Charlie.PLAYER: _Wording(
        "Five cards without busting (a Charlie) win at once, for you only.",
        "YOUR FIVE CARDS WIN",
    ),
    Charlie.BOTH: _Wording(
        "Five cards without busting (a Charlie) win at once, for you or the dealer.",
        "FIVE CARDS WIN FOR EITHER SIDE",
    ),
}

RULE_BOOK = (
    Rule(
        "decks",
        "decks",
        _numbers(1, 8),
        default="1",
        field=Field(1, "Decks", steps=tuple(_numbers(1, 8))),
        words=Words(1, _shoe),
    ),
    Rule(
        "penetration",
        "penetration",
        _numbers(0, 85),
        default="0",
        field=Field(2, "Shuffle", _SHUFFLES, steps=tuple(_SHUFFLES)),
        unit="%",
        changes_strategy=False,
    ),
    Rule(
        "soft17",
        "hits_soft_17",
        {"stand": False, "hit": True},
        default="stand",
        field=Field(3, "Dealer on soft 17", {"stand": "Stands", "hit": "Hits"}),
        words=_by_value("hits_soft_17", _SOFT_17, place=4, felt_place=2),
    ),
    Rule(
        "blackjack",
        "blackjack",
        {
            "3:2": Payout(3, 2),
            "6:5": Payout(6, 5),
            "1:1": Payout(1, 1),
            "7:5": Payout(7, 5),
            "2:1": Payout(2, 1),
        },
        default="3:2",
        field=Field(4, "Blackjack pays"),
        words=Words(3, _payout, 1, _payout_on_the_felt),
        changes_strategy=False,
    ),
    Rule(
        "hole-card",
        "hole_card",
        {option.value: option for option in HoleCard},
        default="peek",
        field=Field(
            5,
            "Hole card",
            {"obo": "One bet"},
            tips={kind: wording.sentence for kind, wording in _HOLE_CARD.items()},
        ),
        words=_by_value("hole_card", _HOLE_CARD, place=5, felt_place=4)._replace(
            sentence=lambda rules: "" if rules.game.shows_both else _HOLE_CARD[rules.hole_card][0]
        ),
    ),
    Rule(
        "double",
        "double",
        {option.value: option for option in Double},
        default="no",
        field=Field(10, "Double on", {"no": "Never"}),
        words=Words(7, _doubling),
    ),
    Rule(
        "double-after-split",
        "double_after_split",
        _NO_YES,
        default="no",
        field=Field(11, "Double after split"),
    ),
    Rule(
        "max-hands",
        "max_hands",
        _numbers(1, 4),
        default="1",
        field=Field(12, "Hands by splitting"),
        words=Words(8, _splitting),
    ),
    Rule(
        "resplit-aces", "resplit_aces", _NO_YES, default="no", field=Field(13, "Split aces again")
    ),
    Rule(
        "surrender",
        "surrender",
        {option.value: option for option in Surrender},
        default="no",
        field=Field(
            7,
            "Surrender",
            {"yes": "Late", "early-10": "Early 10"},
            tips={kind: wording.sentence for kind, wording in _SURRENDER.items()},
        ),
        words=_by_value("surrender", _SURRENDER, place=9, felt_place=6),
    ),
    Rule(
        "insurance",
        "insurance",
        _NO_YES,
        default="no",
        field=Field(8, "Insurance"),
        words=_by_value("insurance", _INSURANCE, place=10, felt_place=5),
        changes_strategy=False,
    ),
    Rule(
        "charlie",
        "charlie",
        {option.value: option for option in Charlie},
        default="both",
        field=Field(6, "Five-card Charlie", {"player": "You"}),
        words=_by_value("charlie", _CHARLIE, place=6, felt_place=3),
    ),
    Rule(
        "min-bet",
        "min_bet",
        {},
        default="5",
        field=Field(15, "Minimum bet", {}, _steps("0.01 1 2 5 10 15 25 50 100 500")),
        words=Words(2, _money),
        takes_dollars=True,
        changes_strategy=False,
    ),
    Rule(
        "max-bet",
        "max_bet",
        {"no": None},
        default="no",
        field=Field(
            16,
            "Maximum bet",
            {"no": "None"},
            _steps("50 100 200 500 1000 2000 5000 10000 no"),
        ),
        takes_dollars=True,
        changes_strategy=False,
    ),
    Rule(
        "bankroll",
        "bankroll",
        {},
        default="500",
        field=Field(
            17,
            "New game money",
            {},
            _steps("50 100 200 500 1000 2000 5000 10000 20000 50000 100000"),
            is_typed=True,
        ),
        takes_dollars=True,
        changes_strategy=False,
    ),
    Rule(
        "split-aces",
        "hit_split_aces",
        {"one-card": False, "hit": True},
        default="one-card",
        field=Field(14, "Split aces", {"one-card": "One card", "hit": "May hit"}),
    ),
    Rule(
        "side-bets",
        "side_bets",
        _NO_YES,
        default="no",
        field=Field(9, "Side bets"),
        words=_by_value("side_bets", _SIDE_BETS, place=11),
        changes_strategy=False,
    ),
    Rule(
        "game",
        "game",
        VARIANTS,
        default="classic",
        field=Field(
            0,
            "Game",
            {key: game.name.removeprefix("Double ") for key, game in VARIANTS.items()},
            tips={
                key: f"{variant_words.in_short(game)}. It sets that game’s usual rules"
                for key, game in VARIANTS.items()
            },
        ),
    ),
)
