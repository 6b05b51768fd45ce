"""With no mistake in it, the short player is the model."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.features.classroom.program import PlainRound
from game.features.classroom.programs import RIGHT, Program, with_each_habit
from game.model import Move, Table, table_rules
from game.model import events as ev
from game.model.cards import DECK
from game.model.money import plain_dollars
from tests.model.random_play import VALUES

tables = st.builds(
    lambda *changes: table_rules("house", "decks=8", *changes),
    *(
        st.sampled_from([f"{key}={value}" for value in VALUES[key]])
        for key in ("charlie", "soft17", "blackjack")
    ),
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(tables, st.integers(), st.sampled_from([range(1, 14), range(1, 6), (1, 6, 10, 12)]))
def test_it_agrees_with_the_model_however_it_is_written(rules, seed, ranks):
    source = Random(seed)
    cards = source.sample([card for card in DECK * 8 if card.rank in ranks], 40)
    table, bet, stands_on = Table(rules, cards=cards), source.randint(500, 50_000), 12 + seed % 9
    events = table.deal(bet)
    while table.view.moves:
        events += table.play(
            Move.HIT if table.view.hands[0].total.points < stands_on else Move.STAND
        )
    player = tuple(e.card.rank for e in events if isinstance(e, ev.PlayerDealt))
    dealer = tuple(e.card.rank for e in events if isinstance(e, ev.DealerDealt | ev.HoleRevealed))
    net = table.view.bankroll - rules.bankroll
    expected = f"Player-{plain_dollars(net)}" if net > 0 else "Dealer" if net else "Push"

    for dealing in with_each_habit(RIGHT.dealing):
        program = Program(dealing, RIGHT.settling)
        assert program.answer(PlainRound(rules, bet, player, dealer, False)) == expected
    assert RIGHT.answer(PlainRound(rules, bet, player, (*dealer, 2, 10), True)) == expected
