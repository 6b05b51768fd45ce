import pytest

from game.model import InvalidInput, Table, table_rules
from game.model.rule_keys import TABLES, written
from tests.model.random_play import VALUES

NAMES = ["house", "basic", "strip", "downtown", "european", "harbour", "penthouse"]
GRID = """
decks              1        6        6        2        6        8        6
penetration        0        75       75       65       75       75       80
soft17             stand    stand    stand    hit      stand    stand    stand
blackjack          3:2      3:2      3:2      3:2      3:2      3:2      3:2
hole-card          peek     peek     peek     peek     none     obo      peek
double             no       no       any      any      9-11     any      any
double-after-split no       no       yes      yes      yes      yes      yes
max-hands          1        1        4        4        2        3        4
resplit-aces       no       no       no       no       no       no       yes
surrender          no       no       yes      no       no       early-10 yes
insurance          no       no       yes      yes      yes      yes      yes
charlie            both     no       no       no       no       no       no
min-bet            5        0.01     5        5        5        10       100
max-bet            no       no       1000     1000     1000     2000     10000
bankroll           500      1000     500      500      500      1000     10000
split-aces         one-card one-card one-card one-card one-card one-card one-card
side-bets          no       no       no       no       no       yes      yes
game               classic  classic  classic  classic  classic  classic  classic
"""
# What the other tables change of Strip's rules.
OTHERS = {
    "cruise": "penetration=0 soft17=hit blackjack=6:5 surrender=no",
    "spanish": "resplit-aces=yes split-aces=hit game=spanish",
    "free-bet": "soft17=hit resplit-aces=yes surrender=no game=free-bet",
    "exposure": "decks=8 blackjack=1:1 double=9-11 max-hands=2 surrender=no insurance=no "
    "game=exposure",
}


def test_the_named_tables():
    rows = [line.split() for line in GRID.strip().splitlines()]
    assert list(TABLES) == [*NAMES, *OTHERS]
    for name, changes in OTHERS.items():
        assert written(TABLES[name], TABLES["strip"]) == changes.split()
    for column, name in enumerate(NAMES, 1):
        assert written(table_rules(name)) == [f"{row[0]}={row[column]}" for row in rows]


def test_the_default_is_the_house_table():
    assert Table().view.rules == table_rules() == table_rules("house")


@pytest.mark.parametrize("key", VALUES)
def test_a_change_touches_one_rule(key):
    for value in VALUES[key]:
        rules = written(table_rules("basic", f"{key}={value}"))
        assert f"{key}={value}" in rules
        assert set(rules) - set(written(table_rules("basic"))) <= {f"{key}={value}"}


def test_changes_may_come_in_any_order_and_the_last_one_holds():
    rules = table_rules("strip", "hole-card=none", "decks=3", "surrender=no", "decks=2")
    assert (rules.hole_card, rules.surrender, rules.decks) == ("none", "no", 2)


@pytest.mark.parametrize(
    ("words", "allowed"),
    [
        (
            "moon",
            "house, basic, strip, downtown, european, harbour, penthouse, cruise, .* or exposure",
        ),
        ("house jokers=2", "decks, penetration, soft17, .* or game"),
        ("house decks", "1 to 8"),
        ("house decks=0", "1 to 8"),
        ("house decks=9", "1 to 8"),
        ("house penetration=86", "0 to 85"),
        ("house max-hands=5", "1, 2, 3 or 4"),
        ("house blackjack=3:1", "3:2, 6:5, 1:1, 7:5 or 2:1"),
        ("house double=yes", "no, any, 9-11 or 10-11"),
        ("house min-bet=0", "dollars from 0.01"),
        ("house bankroll=1000000000.01", "to 1,000,000,000"),
        ("house max-bet=1.000", "dollars .* or no"),
        ("house max-bet=4.99", r"at least \$5"),
        ("house hole-card=none", "charlie=no"),
        ("european charlie=player", "charlie=no"),
        ("harbour surrender=yes", "surrender=no, early or early-10"),
        ("harbour charlie=both", "charlie=no"),
        ("european surrender=yes", "surrender=no"),
        ("house game=pontoon", "classic, spanish, free-bet or exposure"),
        ("house game=spanish", "charlie=no"),
        ("free-bet hole-card=none", "hole-card=peek"),
        ("spanish surrender=early", "surrender=no or yes"),
        ("strip game=exposure", "insurance=no and surrender=no"),
        ("house bankroll=4.99", r"at least \$5"),
    ],
)
def test_a_mistake_lists_what_is_allowed(words, allowed):
    with pytest.raises(InvalidInput, match=f"expected .*{allowed}"):
        Table(table_rules(*words.split()))
