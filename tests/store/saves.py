"""Ways to make, spoil and look into a save file."""

import os
import sqlite3
import sys
import traceback
from contextlib import closing, contextmanager
from itertools import count
from random import Random

import pytest

from game.model import Move, parse_cards
from game.play.lobby import Lobby
from game.store import history

# The player's 19 against the dealer's 17, and the other way round.
WIN, LOSS = "10S 10H 9S 7H ", "10S 10H 7S 9H "
_SEEDS = count(1000)  # a seed used twice would deal a shoe that is already stored
_NOBODY = 65534

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and modes")


@contextmanager
def opened(folder, table=None, cards="", *changes, seed=None):
    seed = next(_SEEDS) if seed is None else seed
    lobby = Lobby(table, changes, seed=seed, cards=parse_cards(cards), folder=folder)
    with closing(lobby.database):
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
    return lobby.database.run(lambda db: [past.net for past in history.oldest_first(db)])


def sql(folder, statement, *values, name="blackjack.db"):
    with closing(sqlite3.connect(folder / name)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def set_aside(folder):
    return sorted(folder.glob("damaged-*.db"))


@contextmanager
def full_disk():
    """No file of this process can grow, or be written to. Use it inside `in_child`."""
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def give_up_root(folder):
    """Root ignores permissions. Use it inside `in_child`."""
    if os.getuid() == 0:
        for path in (folder, *folder.iterdir()):
            os.chown(path, _NOBODY, _NOBODY)
        os.setgid(_NOBODY)
        os.setuid(_NOBODY)


def in_child(work):
    """Run `work` in a forked process, and fail with its traceback if it fails."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            work()
            os.write(writer, b"passed")
        except BaseException:
            os.write(writer, traceback.format_exc().encode())
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        report = pipe.read()
    os.waitpid(child, 0)
    if report != "passed":
        pytest.fail(report or "the child died", pytrace=False)
