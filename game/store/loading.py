"""Reads a table's current game, and rebuilds what is bad in it from what is good."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.model.events import RoundSettled
from game.model.money import Cents, dollars
from game.model.rule_keys import CUSTOM, TABLES
from game.model.rules import Rules
from game.store.database import Database
from game.store.decoding import BadRow, whole
from game.store.layers import Row
from game.store.records import Place, RoundRecord, SavedGame
from game.store.rounds import Rounds
from game.store.tally import TALLY_COLUMNS, Tally

_BATCH = 500
_SHOE = 3  # the place of the shoe's id in a round's row


class Loaded(NamedTuple):
    game: SavedGame | None = None
    game_id: int = 0
    shoe_id: int = 0
    news: str = ""  # what had to be mended


def load_game(database: Database, rounds: Rounds, place: Place) -> Loaded:
    query = f"""SELECT id, rule_set, shoe, bankroll, {TALLY_COLUMNS} FROM games
        WHERE table_name = ? ORDER BY id DESC LIMIT 1"""
    for row in database.query(query, (place.key,)):
        return _GameRow(database, rounds, place, row).load()
    return Loaded()


class _GameRow:
    """A row of `games`, which is checked against its rounds as it is loaded."""

    def __init__(self, database: Database, rounds: Rounds, place: Place, row: Row) -> None:
        self._database = database
        self._rounds = rounds
        self._table = place.key if place.key in TABLES else CUSTOM
        self._where = place.where or f"at the {self._table} table"  # as the news names it
        self._id, self._rule_set, self._shoe_id, self._bankroll, *self._counts = row

    def load(self) -> Loaded:
        rows = self._rounds.select("game = ? ORDER BY id DESC LIMIT 1", (self._id,))
        latest = rows[0] if rows else None
        record = self._rounds.record(latest) if latest else None
        try:
            tally = _checked_tally(self._rounds, self._id, self._counts)
            rules = self._rounds.origin(self._id, self._rule_set).rules
            if latest and record and record.net is None:
                return self._with_open_round(rules, tally, record, latest[_SHOE])
            (bankroll,) = whole(self._bankroll)
            if latest and not record and self._looks_open(latest):
                raise BadRow  # the bankroll lacks that round's stakes
            if record and _bankroll_after(record) != bankroll and not self._has_lost_rounds(tally):
                raise BadRow
        except BadRow:
            return self._rebuilt(latest)
        game = SavedGame(rules, None, bankroll, tally, None)
        shoe = self._rounds.shoe(self._shoe_id, rules)
        if not (latest and latest[_SHOE] == self._shoe_id):
            is_unused = not self._rounds.select("shoe = ? LIMIT 1", (self._shoe_id,))
            game = game._replace(shoe=shoe if is_unused else None)
        elif shoe and record and _bankroll_after(record) == bankroll and record.replayed(shoe):
            game = game._replace(shoe=shoe, round=record)
        return Loaded(game, self._id, self._shoe_id)

    def _looks_open(self, row: Row) -> bool:
        """Whether a bad round has no result, and the game has not moved on to another shoe."""
        return row[-2:] == (None, None) and bool(row[_SHOE] == self._shoe_id)

    def _has_lost_rounds(self, tally: Tally) -> bool:
        query = "SELECT count(net) FROM rounds WHERE game = ?"
        return bool(self._database.query(query, (self._id,))[0][0] < tally.rounds)

    def _with_open_round(
        self, rules: Rules, tally: Tally, record: RoundRecord, shoe_id: Any
    ) -> Loaded:
        shoe = self._rounds.shoe(shoe_id, record.rules)
        if step := shoe and record.replayed(shoe):
            game = SavedGame(record.rules, shoe, step[0].bankroll, tally, record)
            return Loaded(game, self._id, shoe_id)
        game = SavedGame(rules, None, record.opening_bankroll, tally, None)
        if shoe_id != self._shoe_id:  # it was called off at an earlier start
            return Loaded(game, self._id)
        news = f"Your round {self._where} could not go on, so its bets were returned."
        return Loaded(game, self._id, news=news)

    def _rebuilt(self, latest: Row | None) -> Loaded:
        name = f"The game {self._where}"
        if (last := next(_good_rounds(self._rounds, self._id, "DESC"), None)) is None:
            rules = TABLES.get(self._table)
            with suppress(BadRow):
                rules = self._rounds.origin(self._id, self._rule_set).rules
            money = rules.bankroll if rules else 0
            game = SavedGame(rules, None, money, Tally(money), None) if rules else None
            return Loaded(game, self._id, news=f"{name} was damaged, so it starts again.")
        row, record = last
        tally = tally_of(self._rounds, self._id, self._counts)
        if record.net is None:
            loaded = self._with_open_round(record.rules, tally, record, row[_SHOE])
        else:
            game = SavedGame(record.rules, None, _bankroll_after(record), tally, None)
            shoe = self._rounds.shoe(row[_SHOE], record.rules)
            if row == latest and shoe and record.replayed(shoe):
                game = game._replace(shoe=shoe, round=record)
            loaded = Loaded(game, self._id, row[_SHOE])
        news = f"{name} was damaged, and goes on from its last good round"
        return loaded._replace(news=f"{news}, with {dollars(_bankroll_after(record))}.")


def tally_of(rounds: Rounds, game: int, counts: Sequence[Any]) -> Tally:
    """A game's TALLY_COLUMNS, or if they are bad, what its good rounds add up to."""
    with suppress(BadRow):
        return _checked_tally(rounds, game, counts)
    tally = Tally(0)
    for _, record in _good_rounds(rounds, game, "ASC"):
        tally.peak = max(tally.peak, record.opening_bankroll)
        step = record.replayed()
        settled = () if record.net is None else (RoundSettled(record.net, _bankroll_after(record)),)
        for event in step[1] if step else settled:
            tally.count(event)
    return tally


def _checked_tally(rounds: Rounds, game: int, counts: Sequence[Any]) -> Tally:
    """Raises BadRow if the counts are no numbers, or the game's rounds contradict them."""
    tally = Tally(*whole(*counts))
    if rounds.number_if_none_are_lost(game) not in (None, tally.rounds):
        raise BadRow
    return tally


def _good_rounds(rounds: Rounds, game: int, order: str) -> Iterator[tuple[Row, RoundRecord]]:
    beyond, last_id = ("<", 2**63 - 1) if order == "DESC" else (">", -(2**63))
    condition = f"game = ? AND id {beyond} ? ORDER BY id {order} LIMIT {_BATCH}"
    while rows := rounds.select(condition, (game, last_id)):
        yield from ((row, record) for row in rows if (record := rounds.record(row)))
        last_id = rows[-1][0]


def _bankroll_after(record: RoundRecord) -> Cents:
    """The bankroll once the round is settled, or called off if it is still open."""
    return record.opening_bankroll + (record.net or 0)
