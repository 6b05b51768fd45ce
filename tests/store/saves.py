"""Ways to make, spoil and look into a save file."""

import os
import sqlite3
import sys
from contextlib import closing, contextmanager
from itertools import count
from random import Random

import pytest

from game.features.catalogue import FEATURES
from game.features.history.ledger import Ledger
from game.features.history.review import Review
from game.model import Move, parse_cards
from game.play.lobby import Lobby
from game.stepwise import finish

# The player's 19 against the dealer's 17, and the other way round.
WIN, LOSS = "10S 10H 9S 7H ", "10S 10H 7S 9H "
_SEEDS = count(1000)  # a seed used twice would deal a shoe that is already stored
_NOBODY = 65534

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and modes")


@contextmanager
def opened(folder, table=None, cards="", *changes, seed=None):
    seed = next(_SEEDS) if seed is None else seed
    lobby = Lobby(FEATURES, table, changes, seed=seed, cards=parse_cards(cards), folder=folder)
    with closing(lobby.store):
        lobby.store.tick(0)  # as the window does after its first frame
        yield lobby


def play(game, moves="stand", bet=1000):
    game.deal(bet)
    for move in moves.split():
        game.play(Move(move))


def win(folder, rounds=1, table="house"):
    """$10 each."""
    with opened(folder, table, WIN * rounds) as lobby:
        for _ in range(rounds):
            play(lobby.game)


def step_at_random(game, source: Random):
    view = game.view
    if view.game_over:
        game.new_game()
    elif view.active is None:
        game.deal(min(view.rules.min_bet + source.randrange(2000), view.highest_bet))
    else:
        game.play(Move.SPLIT if Move.SPLIT in view.moves else source.choice(view.moves))


def nets(lobby):
    return [past.net for past in lobby.store.history.oldest_first()]


def review_of(lobby, game=None, table_edge=0.0):
    stretches = finish(Ledger(lobby.store).stretches(game))
    needed = (rules for sums in stretches for rules in sums.bets_without_edge)
    return Review.of(stretches, dict.fromkeys(needed, table_edge))


def peek(lobby, query):
    """Rows as the game sees them, saved or not."""
    return lobby.store.database.query(query)


def sql(folder, statement, *values, name="blackjack.db"):
    with closing(sqlite3.connect(folder / name)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def set_aside(folder):
    return sorted(folder.glob("damaged-*.db"))


@contextmanager
def full_disk():
    """No file of this process can grow, or be written to."""
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def locked(folder, against_readers=False):
    """Another program is in the middle of writing the file."""
    with closing(sqlite3.connect(folder / "blackjack.db")) as other:
        if against_readers:
            other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def as_a_user(folder):
    """Root ignores permissions, so it gives the folder away and is somebody else for a while."""
    if os.getuid():
        yield
        return
    for path in (folder, *folder.iterdir()):
        os.chown(path, _NOBODY, _NOBODY)
    os.setresuid(_NOBODY, _NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)
