"""Works out what the lessons ask for, with the model and the odds engine.

A request is a table, a colon, the name of a function here, in `counting_facts` or in
`tournament_facts`, and what the function is about.

`swing`, `ahead` and `lasts` are rough, and the pages say so: they take a bankroll for a random walk
with the table's exact edge. Facts about a hand, a round or an edge are exact.
"""

from functools import cache
from itertools import groupby
from math import sqrt
from statistics import NormalDist

import counting_facts  # noqa: F401  (it adds its facts to the book)
import tournament_facts  # noqa: F401
from fact_book import HUNDRED, WORKERS, as_chance, as_money, cards_in, fact, held_in, position_in
from game.analysis.edge_text import edge_text
from game.features.coach.chart_text import value_in_words
from game.features.coach.remarks import EXAMPLE_BET
from game.features.counting.outlook import Outlook
from game.features.history.review import round_variance
from game.features.lessons.reading import play_rounds
from game.features.lessons.records import Fact
from game.model import InvalidInput, Move, table_rules
from game.model.cards import ACE
from game.model.hands import is_natural, total_of
from game.model.money import DOLLAR, short_dollars
from game.model.rule_keys import changed
from game.model.rules import Rules
from game.odds import house_edge
from game.odds.analysis import analyse
from game.odds.chart import column_of
from game.odds.habits import cost_of_not_knowing
from game.odds.position import Position, opening_moves, unseen_after
from game.odds.results import TOKEN, Analysis, Row, most_cards_charted
from game.odds.side_bets import chances, full_shoe_edge, unseen_cards
from game.odds.ups import UP_CARDS
from game.text.results import result_lines

_house_edge = cache(house_edge)


@cache
def work_out(request: str) -> Fact:
    table, _, asked = request.partition(": ")
    name, _, about = asked.partition(" ")
    words, number = WORKERS[name](table_rules(*table.split()), about)
    return Fact(words, round(number, 4))


def _analysis(rules: Rules, about: str) -> Analysis:
    return analyse(position_in(rules, about))


@fact
def total(rules: Rules, about: str) -> Fact:
    held = total_of(held_in(about))
    return Fact(f"Bust with {held.points}" if held.bust else str(held.points))


@fact
def hand(rules: Rules, about: str) -> Fact:
    cards = held_in(about)
    held = total_of(cards)
    if is_natural(cards) or held.bust:
        return total(rules, about) if held.bust else Fact("Blackjack")
    if rules.player_has_charlie(len(cards), held):
        return Fact(f"Charlie with {held.points}")
    return Fact(f"{'Soft' if held.soft else 'Hard'} {held.points}")


@fact
def dealer_move(rules: Rules, about: str) -> Fact:
    cards = cards_in(about.partition(" v ")[2])
    return Fact("hits" if rules.dealer_hits(len(cards), total_of(cards)) else "stands")


@fact
def may_split(rules: Rules, about: str) -> Fact:
    values = tuple(card.value for card in held_in(about))
    return Fact("Yes" if Move.SPLIT in opening_moves(rules, values, 2) else "No")


@fact
def result(rules: Rules, about: str) -> Fact:
    (whole,) = play_rounds(f"#1\n{about}", rules)
    return Fact("You win" if whole.net > 0 else "The dealer wins" if whole.net else "Push")


@fact
def reason(rules: Rules, about: str) -> Fact:
    (whole,) = play_rounds(f"#1\n{about}", rules)
    return Fact(result_lines(whole.events, whole.net)[1].partition(". ")[0])


@fact
def net(rules: Rules, about: str) -> Fact:
    (whole,) = play_rounds(f"#1\n{about}", rules)
    words = f"You {'win' if whole.net > 0 else 'lose'} {short_dollars(abs(whole.net))}"
    return Fact(words if whole.net else "You break even", whole.net)


@fact
def best(rules: Rules, about: str) -> Fact:
    return Fact(_analysis(rules, about).best.capitalize())


@fact
def bust(rules: Rules, about: str) -> Fact:
    return as_chance(_analysis(rules, about).bust)


@fact
def dealer_busts(rules: Rules, about: str) -> Fact:
    """With only an up card, no other card is known to be gone."""
    if " v " in about:
        return as_chance(_analysis(rules, about).dealer["bust"])
    up = cards_in(about)[0].value
    unseen = unseen_after(rules, [up])
    return as_chance(analyse(Position(rules, (10, 10), up, unseen, (Move.STAND,))).dealer["bust"])


@fact
def stand_wins(rules: Rules, about: str) -> Fact:
    return as_chance(_analysis(rules, about).standing.win)


@fact
def card_wins(rules: Rules, about: str) -> Fact:
    return as_chance(_analysis(rules, about).one_card.win)


@fact
def card_loses(rules: Rules, about: str) -> Fact:
    return as_chance(_analysis(rules, about).one_card.lose)


@fact
def value(rules: Rules, about: str) -> Fact:
    move, _, cards = about.partition(" ")
    return as_money(_analysis(rules, cards).values[Move(move)] * EXAMPLE_BET)


@fact
def worth(rules: Rules, about: str) -> Fact:
    cents = round(value(rules, about).number)
    return Fact(f"{'wins' if cents > 0 else 'loses'} {short_dollars(abs(cents))}", cents)


@fact
def row(rules: Rules, about: str) -> Fact:
    """The moves of rows such as `hard 13-16`, `soft 18 3` (cards) or `hard 17 token`, if alike."""
    kind, span, *count = about.split()
    ends = [int(end) for end in span.split("-")]
    part = count.pop() if TOKEN in count else ""
    cards = 0 if not most_cards_charted(rules) else int(count[0]) if count else 2
    rows = {
        " ".join(column_of(rules, up)[Row(kind, each, cards, part)].moves[0] for up in UP_CARDS)
        for each in range(ends[0], ends[-1] + 1)
    }
    if len(rows) != 1:
        raise InvalidInput(f"the rows {about} are not played alike")
    return Fact(rows.pop())


@fact
def against(rules: Rules, about: str) -> Fact:
    """The up cards against which some rows make a move."""
    move, _, rows = about.partition(" ")
    moves, parts = dict(zip(UP_CARDS, row(rules, rows).words.split(), strict=True)), []
    for each, run in groupby(UP_CARDS, moves.get):
        ups = list(map(value_in_words, run))
        parts += [] if each != move else [f"{ups[0]} to {ups[-1]}"] if len(ups) > 3 else ups
    *most, last = parts
    return Fact(f"{', '.join(most)} or {last}" if most else last)


def _insurance(rules: Rules, about: str) -> Position:
    values = tuple(card.value for card in held_in(about))
    return Position(
        rules, values, ACE, unseen_after(rules, (*values, ACE)), (Move.INSURE, Move.DECLINE)
    )


@fact
def dealer_blackjack(rules: Rules, about: str) -> Fact:
    unseen = _insurance(rules, about).unseen
    return as_chance(unseen[-1] / sum(unseen))


@fact
def insure(rules: Rules, about: str) -> Fact:
    is_best = analyse(_insurance(rules, about)).best is Move.INSURE
    return Fact("Take it" if is_best else "No thanks")


@fact
def blackjack_value(rules: Rules, about: str) -> Fact:
    """What a blackjack wins against an ace, `insured` or `uninsured`."""
    choice, _, cards = about.partition(" ")
    paid = (1 - dealer_blackjack(rules, cards).number) * rules.blackjack.won
    insurance = analyse(_insurance(rules, cards)).values[Move.INSURE] if choice == "insured" else 0
    return as_money((paid / rules.blackjack.staked + insurance) * EXAMPLE_BET)


def _edge(rules: Rules, about: str) -> float:
    """Of a side bet, of insurance, of playing by feel, or of the game under changed rules."""
    if about in ("pairs", "21+3"):
        return full_shoe_edge(about, rules)
    if about == "insurance":
        return -2 * analyse(_insurance(rules, "")).values[Move.INSURE]  # its stake is half a bet
    if about == "by-feel":
        return _house_edge(rules) + sum(cost_of_not_knowing(rules).values())
    if about and "=" not in about:
        return _house_edge(table_rules(about))
    return _house_edge(changed(rules, about.split()))


@fact
def edge(rules: Rules, about: str) -> Fact:
    return Fact(edge_text(_edge(rules, about)))


@fact
def per_hundred(rules: Rules, about: str) -> Fact:
    return as_money(-_edge(rules, about) * HUNDRED)


@fact
def loss(rules: Rules, about: str) -> Fact:
    """What so many dollars of bets cost on average."""
    amount, _, what = about.partition(" ")
    return Fact(short_dollars(round(_edge(rules, what) * int(amount) * DOLLAR)))


@fact
def side_wins(rules: Rules, about: str) -> Fact:
    return as_chance(sum(chances(about, unseen_cards(rules)).values()))


@fact
def swing(rules: Rules, about: str) -> Fact:
    """The standard deviation of so many rounds, to the nearest ten dollars."""
    spread = sqrt(round_variance(rules) * int(about)) * EXAMPLE_BET
    return Fact(short_dollars(round(round(spread), -3)))


@fact
def ahead(rules: Rules, about: str) -> Fact:
    """The chance of being in profit after so many rounds, by the normal curve."""
    rounds = int(about)
    spread = sqrt(round_variance(rules) * rounds)
    return as_chance(NormalDist().cdf(-_house_edge(rules) * rounds / spread))


@fact
def lasts(rules: Rules, about: str) -> Fact:
    """The chance that a bankroll lasts: its size, the bet and the rounds. It is a random walk's."""
    bankroll, bet, rounds = map(int, about.split())
    walk = Outlook(rounds, -_house_edge(rules) * bet, round_variance(rules) * bet**2, bet, bankroll)
    chance = walk.chance_above(0, rounds)
    return as_chance(min(chance, 0.9999))  # a long enough run of losses is always possible
