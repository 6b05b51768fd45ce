from hypothesis import given
from hypothesis import strategies as st

from game.model import Table
from game.model import events as ev
from tests.model.rounds import cards_shown, only, play_round, quick

seeds = st.integers()
plans = st.lists(st.tuples(st.integers(5_00, 300_00), st.integers(0, 3)), min_size=1, max_size=12)


def rounds(seed, plan):
    """Each round's view before it, its events, and the view after it."""
    table = Table(seed=seed)
    for bet, hits in plan:
        before = table.view
        if before.game_over:
            return
        yield before, play_round(table, min(bet, before.bankroll), hits), table.view


@quick
@given(seeds, plans)
def test_money_is_conserved(seed, plan):
    for before, events, after in rounds(seed, plan):
        bet = only(ev.BetPlaced, events).stake
        settled = only(ev.RoundSettled, events)
        assert settled.net in (-bet, 0, bet, bet * 3 // 2)
        assert settled.net == only(ev.HandSettled, events).net
        assert after.bankroll == settled.bankroll == before.bankroll + settled.net >= 0
        assert type(after.bankroll) is int


@quick
@given(seeds, plans)
def test_no_card_is_in_two_places(seed, plan):
    for _, events, after in rounds(seed, plan):
        on_table = [*after.hands[0].cards, *after.dealer]
        assert len(set(on_table)) == len(on_table)
        assert sorted(on_table) == sorted(cards_shown(events))


@quick
@given(seeds, plans)
def test_every_round_ends_with_no_hand_of_six(seed, plan):
    for _, events, after in rounds(seed, plan):
        assert isinstance(events[-1], ev.RoundSettled)
        assert after.moves == ()
        assert 2 <= len(after.hands[0].cards) <= 5
        assert 2 <= len(after.dealer) <= 5
