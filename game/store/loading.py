"""Reads a table's current game, and rebuilds what is bad in it from what is good."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from game.model.events import RoundSettled
from game.model.money import dollars
from game.model.rule_keys import CUSTOM, TABLES
from game.model.rules import Rules
from game.store.database import Database
from game.store.decoding import BadRow, read_tally, whole
from game.store.records import Place, RoundRecord, SavedGame
from game.store.rounds import Rounds
from game.store.rows import GameRow, RoundRow
from game.store.tally import Tally

_ROWS_AT_ONCE = 500
_MOST_ADDED_UP = 2000  # rounds; checking the counts against more would cause a delay
_LATEST = "game = ? ORDER BY id DESC"


class Loaded(NamedTuple):
    game: SavedGame | None = None
    game_id: int = 0
    shoe_id: int = 0
    news: str = ""  # what had to be mended


def load_game(database: Database, rounds: Rounds, place: Place) -> Loaded:
    """Read the latest game that was saved under a place."""
    latest = "games WHERE table_name = ? ORDER BY id DESC LIMIT 1"
    for row in database.select(GameRow, latest, place.key):
        return _GameLoader(database, rounds, place, row).load()
    return Loaded()


class _GameLoader:
    """Checks a row of `games` against its rounds as it is loaded."""

    def __init__(self, database: Database, rounds: Rounds, place: Place, row: GameRow) -> None:
        self._database = database
        self._rounds = rounds
        self._row = row
        self._table = place.key if place.key in TABLES else CUSTOM
        self._where = place.where or f"at the {self._table} table"  # as the news names it

    def load(self) -> Loaded:
        row, rounds = self._row, self._rounds
        latest = rounds.first(_LATEST, row.id)
        record = rounds.record(latest) if latest else None
        is_from_this_shoe = latest is not None and latest.shoe == row.shoe
        try:
            tally = _checked_tally(self._database, rounds, row)
            rules = rounds.origin(row.id, row.rule_set).rules
            # A round that was sat out never has a net, so it is only known to be over by its shoe.
            if latest and record and record.net is None and (record.bet or is_from_this_shoe):
                return self._with_open_round(rules, tally, record, latest)
            whole(row.bankroll)
            if latest and is_from_this_shoe and latest.net is None and latest.bankroll is None:
                raise BadRow  # the bankroll lacks the stakes of a bad round that was open
            if record and record.bankroll != row.bankroll and not self._has_lost_rounds(tally):
                raise BadRow
        except BadRow:
            return self._rebuilt(latest)
        game = SavedGame(rules, None, row.bankroll, tally, None)
        shoe = rounds.shoe(row.shoe, rules)
        if not is_from_this_shoe:
            game = game._replace(shoe=None if rounds.first("shoe = ?", row.shoe) else shoe)
        elif shoe and record and record.bankroll == row.bankroll and record.replayed(shoe):
            game = game._replace(shoe=shoe, round=record)
        return Loaded(game, row.id, row.shoe)

    def _has_lost_rounds(self, tally: Tally) -> bool:
        query = "SELECT count(net) FROM rounds WHERE game = ?"
        return bool(self._database.value(query, self._row.id) < tally.rounds)

    def _with_open_round(
        self, rules: Rules, tally: Tally, record: RoundRecord, round_row: RoundRow
    ) -> Loaded:
        shoe = self._rounds.shoe(round_row.shoe, record.rules)
        step = record.replayed(shoe) if shoe else None
        if step:
            state, _ = step
            game = SavedGame(record.rules, shoe, state.bankroll, tally, record)
            return Loaded(game, self._row.id, round_row.shoe)
        game = SavedGame(rules, None, record.opening_bankroll, tally, None)
        if round_row.shoe != self._row.shoe or not record.bet:  # told before, or nothing staked
            return Loaded(game, self._row.id)
        news = f"Your round {self._where} could not go on, so its bets were returned."
        return Loaded(game, self._row.id, news=news)

    def _rebuilt(self, latest: RoundRow | None) -> Loaded:
        last_good = next(_good_rounds(self._rounds, self._row.id, newest_first=True), None)
        if last_good is None:
            return self._begun_again()
        round_row, record = last_good
        tally = tally_of(self._database, self._rounds, self._row)
        if record.net is None:
            loaded = self._with_open_round(record.rules, tally, record, round_row)
        else:
            game = SavedGame(record.rules, None, record.bankroll, tally, None)
            shoe = self._rounds.shoe(round_row.shoe, record.rules)
            if round_row == latest and shoe and record.replayed(shoe):
                game = game._replace(shoe=shoe, round=record)
            loaded = Loaded(game, self._row.id, round_row.shoe)
        return loaded._replace(
            news=f"The game {self._where} was damaged, and goes on from its last good round, "
            f"with {dollars(record.bankroll)}."
        )

    def _begun_again(self) -> Loaded:
        rules = TABLES.get(self._table)
        with suppress(BadRow):
            rules = self._rounds.origin(self._row.id, self._row.rule_set).rules
        money = rules.bankroll if rules else 0
        game = SavedGame(rules, None, money, Tally(money), None) if rules else None
        news = f"The game {self._where} was damaged, so it starts again."
        return Loaded(game, self._row.id, news=news)


def tally_of(database: Database, rounds: Rounds, row: GameRow, *, check: bool = True) -> Tally:
    """A game's counts, or if they are bad, what its good rounds add up to."""
    with suppress(BadRow):
        return _checked_tally(database, rounds, row) if check else read_tally(row)
    tally = Tally(0)
    for _, record in _good_rounds(rounds, row.id, newest_first=False):
        tally.peak = max(tally.peak, record.opening_bankroll)
        settled = () if record.net is None else (RoundSettled(record.net, record.bankroll),)
        _, events = record.replayed() or (None, settled)
        for event in events:
            tally.count(event)
    return tally


def _checked_tally(database: Database, rounds: Rounds, row: GameRow) -> Tally:
    """Raises BadRow if the counts are no numbers, or rounds of which none is lost belie them."""
    tally = read_tally(row)
    query = f"""SELECT count(*), count(net), total(net) FROM
        (SELECT net FROM rounds WHERE game = ? LIMIT {_MOST_ADDED_UP})"""
    ((dealt, finished, net),) = database.query(query, (row.id,))
    if dealt == _MOST_ADDED_UP or finished == tally.rounds:
        return tally
    latest = rounds.first(_LATEST, row.id)
    last = rounds.record(latest) if latest else None
    if last:
        # The game's own bankroll lacks an open round's stakes.
        bankroll = last.opening_bankroll if last.net is None else row.bankroll
        if last.rules.bankroll + net == bankroll:
            raise BadRow
    return tally


def _good_rounds(
    rounds: Rounds, game: int, *, newest_first: bool
) -> Iterator[tuple[RoundRow, RoundRecord]]:
    for row in chain.from_iterable(rounds.batches(game, _ROWS_AT_ONCE, newest_first=newest_first)):
        record = rounds.record(row)
        if record:
            yield row, record
