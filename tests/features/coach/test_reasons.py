"""Every claim in the coach's reasons, held against the numbers."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, product

import pytest

from game.analysis.questions import advise
from game.features.coach import remarks
from game.features.coach.reasons import full_reason, tempting_move
from game.model import InvalidInput, Move, table_rules
from game.model.rule_keys import TABLES
from game.odds import move_values
from game.odds.position import Position, unseen_after
from game.odds.results import DOUBLED, TOKEN, in_part
from game.odds.ups import total_shown

CHANCE = r"(under 1%|over 99%|\d+%)"
MOVES = {
    "hitting": Move.HIT,
    "standing": Move.STAND,
    "doubling": Move.DOUBLE,
    "splitting": Move.SPLIT,
}
DOING = f"({'|'.join(MOVES)})"


def says(words, chance):
    if words in ("under 1%", "over 99%"):
        return 0 < (chance if words == "under 1%" else 1 - chance) <= 0.005
    return abs(int(words[:-1]) - 100 * chance) <= 0.5 + 1e-9


def worth(facts, move, verb, amount):
    value, decimals = facts.values[MOVES[move]], len(amount.partition(".")[2])
    signed = float(amount) * (1 if verb == "gains" else -1)
    return abs(signed - 100 * value) <= 0.5 / 10**decimals + 1e-9


def is_free(position, move):
    if move == "split":
        return position.hand[0] != 10
    return position.total in ((9, False), (10, False), (11, False))


class Facts:
    def __init__(self, advice, rival):
        self.position, self.rival, analysis = advice.position, rival, advice.analysis
        self.values, self.best, self.bust = analysis.values, analysis.best, analysis.bust
        self.dealer = analysis.dealer
        self.stand_wins, self.stand_loses = analysis.standing.win, analysis.standing.lose
        self.card_wins, self.card_loses = analysis.one_card.win, analysis.one_card.lose
        takes_all = self.position.rules.hole_card == "none"
        self.spared = 0 if takes_all else self.dealer["natural"]  # how often a second bet goes back
        # The values are checked against outside references, and tie the chances to them.
        position = self.position
        standing = self.stand_wins - (0 if position.has_token else self.stand_loses)
        assert standing * (1 + position.is_doubled) == pytest.approx(self.values[Move.STAND])
        is_plain = not (position.rules.game.has_rescue or position.rules.game.has_tokens)
        if Move.DOUBLE in self.values and is_plain:
            both = 2 * (self.card_wins - self.card_loses) + self.spared
            assert both == pytest.approx(self.values[Move.DOUBLE])

    def is_(self, best, rival=None):
        return self.best == best and rival in (None, self.rival)

    def changes_with_no_bonus(self):
        rules = replace(self.position.rules, game=self.position.rules.game._replace(bonuses=()))
        values = move_values(rules, self.position.hand, self.position.up)
        return self.is_("hit") and values[self.rival] > values[Move.HIT]

    def with_a_peek(self):
        rules, hand, up = self.position[:3]
        return move_values(
            table_rules("european", "hole-card=peek", f"decks={rules.decks}"), hand, up
        )


CLAIMS = {
    "a token pays for the (double|split)": lambda f, move: (
        f.is_(move) and is_free(f.position, move)
    ),
    "the (double|split) is free": lambda f, move: f.rival == move and is_free(f.position, move),
    "but it cannot draw again": lambda f: f.rival == "double",
    "but these cards do better together": lambda f: f.rival == "split",
    "a token has nothing to lose, so play for the win": lambda f: f.position.has_token,
    "only a win pays a token": lambda f: f.position.has_token and f.is_("stand"),
    "after a bad card you can still rescue it": lambda f: (
        f.is_("double") and f.values["double"] > 2 * (f.card_wins - f.card_loses)
    ),
    "a doubled hand gets no bonus for 21": lambda f: (
        f.rival == "double" and f.changes_with_no_bonus()
    ),
    r"one more card could make (\d)-(\d)-(\d), which pays a bonus": lambda f, *cards: (
        Counter(f.position.hand) < Counter(map(int, cards)) and f.changes_with_no_bonus()
    ),
    "a (fifth|sixth|seventh) card could make 21, which pays a bonus": lambda f, nth: (
        ["fifth", "sixth", "seventh"].index(nth) == len(f.position.hand) - 4
        and f.position.total.points >= 10
        and f.changes_with_no_bonus()
    ),
    "more cards could make a long 21, which pays a bonus": Facts.changes_with_no_bonus,
    "standing risks both bets, and wins (.*) of the time. a rescue loses only one": (
        lambda f, wins: f.is_("surrender") and says(wins, f.stand_wins)
    ),
    "enough to risk both bets. a rescue always loses one": lambda f: (
        f.is_("stand") and f.values["surrender"] == pytest.approx(-1)
    ),
    "this double costs real money": lambda f: not is_free(f.position, "double"),
    r"the dealer stands on (\d+)( and wins a tie)?": lambda f, total, ties: (
        int(total) == total_shown(f.position.up).points >= 17
        and bool(ties) == (f.position.total.points == int(total))
    ),
    r"so your \d+ has already won\. another card could only spoil it": lambda f: (
        f.values["stand"] == pytest.approx(1)
    ),
    "so standing is sure to lose": lambda f: f.values["stand"] == pytest.approx(-1),
    "only more cards can win": lambda f: f.values["hit"] > -1,
    rf"standing wins {CHANCE} of the time and loses {CHANCE}": lambda f, wins, loses: (
        says(wins, f.stand_wins) and says(loses, f.stand_loses)
    ),
    rf"with no dealer blackjack, one more card wins {CHANCE} of the time and loses {CHANCE}": (
        lambda f, wins, loses: (
            f.spared > 0
            and says(wins, f.card_wins / (1 - f.spared))
            and says(loses, (f.card_loses - f.spared) / (1 - f.spared))
        )
    ),
    "counting the dealer’s blackjacks": lambda f: f.dealer["natural"] > 0,
    rf"one more card wins {CHANCE} of the time and loses {CHANCE}": lambda f, wins, loses: (
        says(wins, f.card_wins) and says(loses, f.card_loses)
    ),
    rf"standing wins {CHANCE}(?: of the time)?": lambda f, wins: says(wins, f.stand_wins),
    rf"standing loses {CHANCE} of the time": lambda f, loses: says(loses, f.stand_loses),
    rf"your ((?:soft )?\d+) already wins {CHANCE} of the time": lambda f, total, wins: (
        total == str(f.position.total) and says(wins, f.stand_wins) and f.values["stand"] > 0
    ),
    rf"{DOING} (gains|loses) ([\d.]+)¢(?: per \$1 bet on average)?": worth,
    rf"a hit busts you {CHANCE}(?: of the time)?": lambda f, bust: says(bust, f.bust),
    rf"so the {CHANCE} risk of busting is worth it": lambda f, bust: (
        says(bust, f.bust) and f.is_("hit", "stand")
    ),
    rf"the dealer busts {CHANCE} of the time": lambda f, bust: says(bust, f.dealer["bust"]),
    rf"a fifth card wins at once {CHANCE} of the time": lambda f, wins: (
        says(wins, 1 - f.bust) and len(f.position.hand) == 4
    ),
    rf"with no hole card, the dealer gets blackjack {CHANCE} of the time "
    "and would take your second bet too": lambda f, natural: (
        says(natural, f.position.unseen[0 if f.position.up == 10 else 9] / sum(f.position.unseen))
        and f.with_a_peek()[f.rival] > f.with_a_peek()[f.best]
    ),
    "a fifth card wins at once": lambda f: f.values["hit"] == pytest.approx(1),
    "(?:no card can|cannot) bust you": lambda f: f.bust == 0,
    "two more could make a charlie": lambda f: (
        len(f.position.hand) == 3 and f.position.rules.charlie != "no"
    ),
    "so a second bet pays": lambda f: f.is_("double") and f.values["double"] > -f.spared,
    "so a second bet would not pay": lambda f: (
        f.rival == "double" and f.values["double"] <= -f.spared
    ),
    "but surrendering always loses 50¢": lambda f: (
        f.rival == "surrender" and f.values["surrender"] == pytest.approx(-0.5)
    ),
    "surrendering loses only 50¢": lambda f: f.is_("surrender") and f.values[f.rival] < -0.5,
    "with a second bet at risk": lambda f: f.rival in ("double", "split"),
    "a hit can draw again, and a double cannot": lambda f: (
        f.is_("hit", "double") and f.values["hit"] > (f.values["double"] - f.spared) / 2
    ),
    "another card may spoil this hand": lambda f: (
        f.is_("stand", "double") and (f.values["double"] - f.spared) / 2 < f.values["stand"]
    ),
    "on average, more cards make this hand worse": lambda f: f.is_("stand", "hit"),
    "you can still lose if it does not": lambda f: f.card_loses > f.bust,
    "apart, each ace makes 21 with any (?:ten or )?picture card": lambda f: (
        f.is_("split") and f.position.hand == (1, 1)
    ),
    r"two hands, each from one (\d+), beat one hand of (\d+)": lambda f, card, total: (
        f.is_("split") and f.position.hand == (int(card),) * 2 and int(total) == 2 * int(card)
    ),
    "a split puts a second bet on a losing start": lambda f: (
        f.values[f.rival] < 0 and f.rival == "split"
    ),
    r"these cards do better together, as ((?:soft )?\d+)": lambda f, total: (
        f.rival == "split" and total == str(f.position.total)
    ),
}


@cache
def advice_for(words, hand, up):
    return advise(Position.described(table_rules(*words.split()), hand, up))


def all_advice(words):
    """Every two-card hand, and longer ones against a few up cards."""
    game = table_rules(*words.split()).game
    for size, ups in ((2, range(1, 11)), (3, (1, 6)), (4, (2, 10))):
        if game.shows_both:  # hard 3 to 20, and soft 12 and 17
            ups = [(up, up) if up % 2 else (up, 9 if up < 10 else 7) for up in ups] + [(1, 6)]
        for hand, up in product(combinations_with_replacement(range(1, 11), size), ups):
            try:
                advice = advice_for(words, hand, up)
            except InvalidInput:
                continue
            yield advice
            position = advice.position
            if game.has_tokens and size == 2:
                yield advise(in_part(position, TOKEN))
            if game.has_rescue and size == 3 and position.total.points < 21:
                yield advise(
                    in_part(position._replace(moves=(Move.STAND, Move.SURRENDER)), DOUBLED)
                )


@pytest.mark.parametrize(
    "words",
    [*TABLES, "strip soft17=hit charlie=player decks=1", "strip surrender=early split-aces=hit"],
)
def test_every_claim_in_every_reason_is_true(words):
    checked = 0
    for advice in all_advice(words):
        for rival in (move for move in advice.position.moves if advice.cost(move)):
            reason, facts = full_reason(advice, rival), Facts(advice, rival)
            rest = reason.lower()
            for pattern, is_true in CLAIMS.items():
                for claim in re.finditer(pattern, rest):
                    assert is_true(facts, *claim.groups()), (claim[0], advice.position[1:3])
                rest = re.sub(pattern, "", rest)
            assert not re.sub(r"\band\b|[ ,.;:]", "", rest), f"unchecked words in {reason!r}"
            assert len(reason) <= 130
            checked += 1
    assert checked > 700


@pytest.mark.parametrize(
    ("words", "hand", "up", "tempting"),
    [
        ("strip", (9, 10), 7, "hit"),
        ("strip", (10, 10), 6, "split"),
        ("strip", (1, 1), 6, "hit"),
        ("strip", (8, 8), 6, "stand"),
        ("strip", (5, 6), 1, "double"),
        ("strip", (5, 6), 6, "hit"),
        ("strip", (6, 10), 10, "hit"),
        ("strip", (3, 10), 10, "stand"),
        ("strip", (7, 10), 1, "surrender"),
        ("strip soft17=hit", (8, 8), 1, "split"),
        ("european", (1, 1), 1, "split"),
        ("european", (5, 6), 10, "double"),
    ],
)
def test_before_a_move_the_best_is_set_against_a_real_temptation(words, hand, up, tempting):
    advice = advice_for(words, hand, up)
    assert tempting_move(advice) == tempting
    remark = remarks.before_the_move(advice, 1000)
    assert f"better than {tempting[:4]}" in remark.headline
    assert remark.reason == full_reason(advice, Move(tempting))


@pytest.mark.parametrize(
    ("words", "hand", "up", "played", "cause"),
    [
        ("european", (1, 1), 1, "split", "blackjack 31% of the time and would take your second"),
        ("european", (5, 6), 10, "double", "blackjack 8% of the time and would take your second"),
        ("strip soft17=hit", (8, 8), 1, "split", "splitting loses 51¢ per $1 bet"),
        ("strip", (9, 10), 7, "surrender", "Standing gains 62¢ per $1 bet"),
        ("strip", (1, 1), 6, "double", "and doubling gains"),
    ],
)
def test_after_a_move_the_reason_is_about_that_move(words, hand, up, played, cause):
    assert cause in remarks.after_the_move(advice_for(words, hand, up), Move(played), 1000).reason


@pytest.mark.parametrize(
    ("gone", "reason"),
    [
        ((), "33% of the time, and insurance needs more than a third"),  # 16 of 49
        ((4, 4, 4, 4), "36% of the time, above the third"),  # 16 of 45
    ],
)
def test_the_reason_about_insurance(gone, reason):
    rules = table_rules("strip", "decks=1")
    unseen = unseen_after(rules, (2, 3, 1, *gone))
    assert reason in full_reason(
        advise(Position(rules, (2, 3), 1, unseen, (Move.INSURE, Move.DECLINE)))
    )
