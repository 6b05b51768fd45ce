"""Saves the game at each table."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict

from game.model.money import Cents
from game.model.shoe import Shoe
from game.model.spots import Circle, Spots, players
from game.store import decoding, records
from game.store.database import Database
from game.store.decoding import BadRow
from game.store.layers import Columns
from game.store.loading import Loaded, load_game
from game.store.records import Place, RoundRecord, SavedGame
from game.store.rounds import Rounds
from game.store.tally import Tally

_HIGHEST_PEAK = 2**62  # SQLite's integers end at twice this


class GameSlot:
    """The place of one table's current game."""

    def __init__(self, database: Database, rounds: Rounds, place: Place) -> None:
        self._database = database
        self._rounds = rounds
        self._place = place
        self._stored = Loaded()
        self.stands_in = database.ids.are_provisional

    @property
    def game_id(self) -> int:
        """The game's id, or 0, which no round has, until it is first saved."""
        return self._database.ids.current(self._stored.game_id)

    def load(self) -> SavedGame | None:
        """Read the game, mended if need be. While it is out of reach, a stand-in is given."""
        loaded = load_game(self._database, self._rounds, self._place)
        self.stands_in = self._database.ids.are_provisional
        game = loaded.game
        if game and self.stands_in:  # its hidden cards may be another window's secret
            bankroll = game.settled_bankroll
            return SavedGame(game.rules, None, bankroll, Tally(bankroll), None)
        if game:
            self._stored = loaded
        if loaded.news:
            self._database.tell(loaded.news)
            self.save_again()  # so that the news is told only once
        return game

    def save(self, game: SavedGame, *, new: bool = False) -> None:
        """Write the game in one transaction. A `new` game leaves the last one in the history."""
        if new:
            self._stored = Loaded()
        if game.tally.peak <= _HIGHEST_PEAK:  # practice cards can win more
            self._write(game, with_shoe=False)

    def placed_bets(self, rounds: int) -> dict[Circle, Cents]:
        """The bets that were waiting in the circles after so many rounds of this game."""
        query = (
            "SELECT amount, circles FROM placed_bets WHERE (table_name, game, rounds) = (?, ?, ?)"
        )
        for amount, circles in self._database.query(query, (self._place.key, self.game_id, rounds)):
            with suppress(BadRow):
                return decoding.read_placed_bets(amount, circles)
        return {}

    def last_staked(self) -> Spots:
        """The player's spots in this game's last saved round that had any."""
        row = self._rounds.first("game = ? AND bet > 0 ORDER BY id DESC", self.game_id)
        record = row and self._rounds.record(row)
        return players(record.spots) if record else ()

    def place_bets(self, rounds: int, bets: Mapping[Circle, Cents]) -> None:
        """The count of rounds dates the bets, so a deal need not write again to clear them."""
        amount = sum(bets.values())
        if not self.stands_in and amount <= _HIGHEST_PEAK:
            circles = " ".join(f"{place}:{key}={cents}" for (place, key), cents in bets.items())
            row = {"table_name": self._place.key, "game": self.game_id, "rounds": rounds}
            self._database.write([("placed_bets", {**row, "amount": amount, "circles": circles})])

    def save_again(self) -> None:
        """Put the game back after the file has lost rows."""
        if self._stored.game and self._stored.game.shoe:
            self._write(self._stored.game, with_shoe=True)

    def _write(self, game: SavedGame, *, with_shoe: bool) -> None:
        database, ids, shoe = self._database, self._database.ids, game.shoe
        stored_shoe = self._stored.game.shoe if self._stored.game else None
        assert shoe is not None
        rules = records.write_rules(game.rules)
        rule_set = database.value("SELECT id FROM rule_sets WHERE rules = ?", rules)
        is_same_shoe = _is_same_shoe(stored_shoe, shoe, game.round)
        shoe_id = ids.current(self._stored.shoe_id) if is_same_shoe else ids.new("shoes")
        round_id = self._round_id(shoe_id, game.round) if game.round else None
        game_id = self.game_id or ids.new("games")

        rows: list[tuple[str, Columns]] = []
        if rule_set is None:
            rule_set = ids.new("rule_sets")
            rows.append(("rule_sets", {"id": rule_set, "rules": rules}))
        if with_shoe or stored_shoe != shoe:
            cards = records.write_words(shoe.cards)
            rows.append(("shoes", {"id": shoe_id, "cards": cards, "seed": shoe.seed}))
        links = {"rule_set": rule_set, "shoe": shoe_id}
        place = {"table_name": self._place.key, "mode": self._place.mode}
        standing = {"bankroll": game.bankroll, **asdict(game.tally)}
        rows.append(("games", {"id": game_id, **links, **place, **standing}))
        if game.round:
            columns = _columns_of(game.round)
            rows.append(("rounds", {"id": round_id, "game": game_id, **links, **columns}))
        self._stored = Loaded(game, game_id, shoe_id)
        database.write(rows)

    def _round_id(self, shoe_id: int, record: RoundRecord) -> int:
        query = "SELECT id FROM rounds WHERE shoe = ? AND position = ?"
        found = self._database.value(query, shoe_id, record.position)
        return self._database.ids.new("rounds") if found is None else int(found)


def _is_same_shoe(stored: Shoe | None, shoe: Shoe, latest: RoundRecord | None) -> bool:
    """Practice cards reorder a shoe. It keeps its row while that still fits its earlier rounds."""
    dealt = latest.position if latest else 0
    return bool(stored and (stored.seed, stored.cards[:dealt]) == (shoe.seed, shoe.cards[:dealt]))


def _columns_of(record: RoundRecord) -> Columns:
    return {
        "position": record.position,
        "time": record.time,
        "opening_bankroll": record.opening_bankroll,
        "bet": record.bet,
        "spots": records.write_spots(record.spots),
        "computer_moves": records.write_words(record.computer_moves) or None,
        "hinted": records.write_words(record.hinted) or None,
        "is_set": 1 if record.is_set else None,
        "counted": record.note and record.note.written(),
        "cards": records.write_words(record.cards),
        "moves": records.write_words(record.moves),
        "net": record.net,
        "bankroll": None if record.net is None else record.bankroll,
    }
