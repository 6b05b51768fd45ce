"""The simulator is a second statement of the rules, so it is held to the model's."""

import csv
from functools import cache
from math import sqrt
from pathlib import Path
from random import Random

import numpy as np
import pytest

from game.features.counting.plays import IndexPlay, Playbook, Plays
from game.features.counting.questions import indices
from game.features.counting.reckoning import DecksLeft, Reckoning, Rounding
from game.features.counting.simulator import batches
from game.features.counting.simulator.rounds import Simulator
from game.features.counting.systems import FARTHEST_COUNT, HI_LO, SYSTEMS
from game.features.counting.tallies import add_up, reported_tallies, rounds_in
from game.model import Move, dealing, table_rules
from game.model.cards import DECK
from game.model.round import Round
from game.model.rule_keys import RULE_KEYS
from game.model.shoe import Shoe
from game.model.view import View
from game.odds.chart import chart_of
from game.odds.position import Position, unseen_in
from game.odds.results import Cell, Row, ranking_for
from game.odds.ups import UP_CARDS
from tests.model.random_play import VALUES

BET = 1000


def random_rules(source):
    chosen = {key: source.choice(values) for key, values in VALUES.items()}
    chosen |= {
        "game": "classic",  # the simulator refuses the others
        "min-bet": "5",
        "max-bet": "no",
        "penetration": source.choice(["85", "85", "50", "1"]),
    }
    if chosen["hole-card"] != "peek":
        chosen |= {"surrender": chosen["surrender"].replace("yes", "no"), "charlie": "no"}
    return table_rules("house", *(f"{key}={value}" for key, value in chosen.items()))


def wild_strategy(rules, system, source):
    """Any move may come first, and any cell may have an index, so that every path is taken."""
    counts = [0] if rules.charlie == "no" else [2, 3, 4]
    spans = {"hard": range(4, 22), "soft": range(12, 22), "pair": range(1, 11)}
    rows = [Row(kind, total, n) for kind in spans for total in spans[kind] for n in counts]
    chart, plays = {up: {} for up in UP_CARDS}, []
    around = int(system.start(rules.decks) / 2)
    for up in UP_CARDS:
        for row in rows:
            moves = source.sample(rules.moves, len(rules.moves))
            if Move.SPLIT in moves and source.random() < 0.8:
                moves.sort(key=lambda move: move is not Move.SPLIT)
            chart[up][row] = Cell(tuple(moves), False)
            one = source.choice([move for move in moves if move is not Move.HIT])
            sides = source.sample([one, Move.HIT], 2)
            if source.random() < 0.4:
                plays.append(IndexPlay(row, up, around + source.randint(-3, 3), *sides, one, 0))
    if rules.insurance:
        plays.append(IndexPlay(None, 1, around, Move.INSURE, Move.DECLINE, Move.DECLINE, 0))
    return chart, Playbook(system, plays)


def through_the_model(rules, chart, playbook, cards):
    """Where each round of a shoe starts, the count before it, and its net in tenths of the bet."""
    state = Round(rules, Shoe(tuple(cards)), 1000 * BET)
    while not state.shoe.needs_shuffle(rules):
        start, before = state.shoe.position, state.bankroll
        count = playbook.system.count(unseen_in(View.of(state)))
        state, _ = dealing.deal(state, BET)
        while state.is_open:
            position = Position.of(View.of(state))
            call = playbook.call(position, ranking_for(position, chart[position.up]))
            state, _ = dealing.play(state, call.move)
        count = min(max(count, -FARTHEST_COUNT), FARTHEST_COUNT)
        yield start, count, (state.bankroll - before) * 10 / BET


def compare(rules, chart, playbook, shoes):
    simulated = [[] for _ in shoes]
    values = np.array([[card.value for card in cards] for cards in shoes], np.uint8)
    for results in Simulator(rules, chart, playbook).play_out(values):
        for start, count, net in zip(*(part.tolist() for part in results), strict=True):
            place, shoe = divmod(start, len(shoes))
            simulated[shoe].append((place, count - FARTHEST_COUNT, net))
    for cards, rounds in zip(shoes, simulated, strict=True):
        assert rounds == list(through_the_model(rules, chart, playbook, cards))


def shoes_for(rules, source, cards=2400):
    """Every other shoe is clumped by value, which brings pairs, long hands and extreme counts."""
    shoes = []
    for number in range(cards // (rules.decks * max(rules.penetration, 20) // 2)):
        places = {value: source.random() * (number % 2) * 2 for value in range(1, 11)}
        shoes.append(sorted(DECK * rules.decks, key=lambda c: places[c.value] + source.random()))
    return shoes


@pytest.fixture(autouse=True)
def discards_keep_their_order(monkeypatch):
    monkeypatch.setattr("game.model.shoe.shuffled", lambda cards, source: tuple(cards))


def test_the_random_rules_cover_every_key():
    assert set(VALUES) == set(RULE_KEYS)


@pytest.mark.parametrize("seed", range(48))
def test_every_round_is_the_models_under_random_rules_and_strategies(seed):
    source = Random(seed)
    rules, system = random_rules(source), list(SYSTEMS.values())[seed % len(SYSTEMS)]
    system = system.reckoned(Reckoning(list(DecksLeft)[seed % 3], list(Rounding)[seed // 3 % 3]))
    compare(rules, *wild_strategy(rules, system, source), shoes_for(rules, source))


def test_every_round_is_the_models_with_all_of_a_real_tables_index_plays():
    rules = table_rules("strip")
    playbook = Playbook(HI_LO, indices(rules, HI_LO).chosen(Plays.ALL))
    compare(rules, chart_of(rules), playbook, shoes_for(rules, Random(1), 12_000))


def test_a_round_that_empties_the_shoe_goes_on_with_the_discards(monkeypatch):
    """Eight quick rounds leave the twenty smallest cards, and a pair of them is split."""
    changes = "decks=1", "penetration=85", "resplit-aces=yes", "split-aces=hit", "double=no"
    rules, source = table_rules("strip", *changes, "surrender=no", "insurance=no"), Random(1)
    chart, playbook = wild_strategy(rules, HI_LO, source)
    for up, column in chart.items():
        for row in column:
            hits = row.total < 20 and up != 10
            column[row] = Cell((Move.SPLIT, Move.HIT if hits else Move.STAND, Move.STAND), False)
    plays = [play for play in playbook.plays if play.up != 10 and play.question is Move.STAND]
    of = {value: [card for card in DECK if card.value == value] for value in range(1, 11)}
    rounds = zip(of[10][:8], of[10][8:], of[6] + of[7], of[8] + of[9], strict=True)
    quick, shoes, emptied = [card for cards in rounds for card in cards], [], []
    for _ in range(150):
        value = source.randint(1, 5)
        first, second, *others = of[value]
        others += [card for card in DECK if card.value < 6 and card.value != value]
        up, *rest = source.sample(others, len(others))
        shoes.append([*quick, first, up, second, *rest])
    monkeypatch.setattr("game.model.shoe.shuffled", lambda cards, _: emptied.append(1) or cards)
    compare(rules, chart, Playbook(HI_LO, plays), shoes)
    assert len(emptied) > 10


@cache
def flat_run():
    rules = table_rules("strip")
    parts = (batches.play_batch(rules, HI_LO, (), 1, number) for number in range(8))
    return reported_tallies(add_up(item for part in parts for item in part.items()), HI_LO)


def test_it_agrees_with_a_billion_rounds_of_a_separate_program():
    with (Path(__file__).parent / "data" / "run_6d_s17_75.csv").open(newline="") as file:
        reference = {
            int(row.pop("count")): list(map(float, row.values())) for row in csv.DictReader(file)
        }
    found, all_rounds = flat_run(), sum(rounds for rounds, _, _ in reference.values())
    assert set(found) == set(reference)
    for count, (rounds, total, squares) in reference.items():
        error = sqrt(squares / rounds / found[count].rounds)
        share = found[count].rounds / rounds_in(found)
        assert share == pytest.approx(rounds / all_rounds, rel=0.02, abs=0.0002)
        assert found[count].advantage == pytest.approx(total / rounds, abs=3.5 * error)
        assert found[count].mean_square == pytest.approx(squares / rounds, abs=7 * error)


def test_a_part_of_a_batch_is_whole_shoes_and_so_has_its_share_of_high_counts():
    part = batches.play_batch(table_rules("strip"), HI_LO, (), 1, 0, 100_000)
    assert rounds_in(part) == 100_000
    high = sum(each.rounds for count, each in part.items() if count >= 2)
    assert high / 100_000 == pytest.approx(0.1486, abs=0.015)  # the reference run's share
