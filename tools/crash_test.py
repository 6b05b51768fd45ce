"""Kills the game at random moments as it plays, and checks its save file after each kill."""

import argparse
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.__main__ import main as blackjack
from game.analysis.analyst import Analyst
from game.deferred import deferred_imports
from game.features.catalogue import FEATURES
from game.features.counting.plays import Plays
from game.features.counting.settings import CountSettings
from game.features.daily.days import deal_of
from game.features.tour.stops import STOPS
from game.features.tournaments.entry import Entry
from game.features.tournaments.play import begin
from game.features.tournaments.records import TournamentRecords
from game.features.tournaments.tournament import Bet
from game.features.tournaments.venue import venue_for
from game.model.money import short_dollars
from game.model.rule_keys import TABLES
from game.model.spots import MIDDLE, PLACES, Owner, Seat
from game.play.lobby import Lobby
from game.play.seating import Seating
from game.play.session import Session
from game.store.records import RoundRecord
from game.store.store import Store
from game.text import narration
from game.text.seats import name_or_you

with deferred_imports():  # only the process that plays needs these
    import pygame

    from game.window import shell

ROOT = Path(__file__).resolve().parents[1]
_KILLS_PER_FOLDER = 25  # so that some kills come while the file is being created
_SHARE_IN_START_UP = 0.25
_DAY = deal_of(date(2026, 6, 1))
_CONTESTS = {_DAY.key: _DAY}
_ENTRIES = {
    venue_for("quick", "strip"): Entry.usual(),
    venue_for("full", "harbour"): Entry.of(["Ann", "Bo", "Cy"], [Owner.LION], has_hints=True),
}
TOURNAMENTS = {venue.key: venue for venue in (*_ENTRIES, STOPS[0], STOPS[13])}
_VENUES = _CONTESTS | TOURNAMENTS
_SHARE_RESEATED = 0.4
# Seconds.
_LONGEST_PLAY = 0.8
_LONGEST_IN_A_TOURNAMENT = 3  # Lion waits for the analyst's process to start
_EVERYWHERE = (*TABLES, *_VENUES)
_KEYS = (
    *[("delete", "5", "return")] * 2,
    ("delete", *"100", "return"),
    ("delete", *"100o100g1g2", "return"),  # another spot, and side bets where there are any
    ("delete", *"10o10o10g3", "return"),
    *zip("hhssssdprynnt"),
    *zip("vvl"),  # with other players, sit a round out or leave the shoe
    ("k", "delete", *"25", "return"),  # in a tournament, a secret bet
)
_A_BET = re.compile(r"\w+: (Bet|Secret bet)( \$\S+)?")
_HEADLINE = re.compile(
    r"(Round \d+ of \d+|Play-off|\w+ round)\. .*"
    r"|.* (out|champion|wins? this stop|play-off|title is shared)"
)


class Saved(NamedTuple):
    """One table, as narration."""

    greeting: list[str]  # what the window says when it opens there
    story: list[str]  # every round, the open one included
    is_open: bool
    rounds: int = 0
    dealt_bets: tuple[str, ...] = ()  # of a tournament
    waiting_bets: tuple[str, ...] = ()


def _narrate_bets() -> None:
    """A tournament's bets are shown before the deal, when only a screen reader is told of them."""
    announce = shell.Shell.announce

    def announce_and_narrate(self: shell.Shell, line: str) -> None:
        announce(self, line)
        is_tried_again = len(self.screens) > 1  # which is practice, and is not saved
        if _A_BET.fullmatch(line) and not is_tried_again:
            self.say(line, aloud=False)

    shell.Shell.announce = announce_and_narrate  # type: ignore[method-assign]


def _stay_at_one_venue() -> None:
    """A result leads on to the next stop or day, but each kill is checked at one venue."""

    def start_again(self: Session, key: str, *, afresh: bool = False) -> None:
        self.new_game()

    Session.sit_at = start_again  # type: ignore[method-assign]


def play_for_ever(arguments: list[str]) -> None:
    """The real command, with someone at the keyboard who never looks at the screen."""

    key_code = pygame.key.key_code  # loads pygame before there are two threads

    def press_keys() -> None:
        source, parent = Random(), os.getppid()
        while os.getppid() == parent:
            for name in source.choice(_KEYS):
                time.sleep(0.01)
                with suppress(pygame.error):  # until there is a window
                    key, text = key_code(name), name if len(name) == 1 else ""
                    for kind in (pygame.KEYDOWN, pygame.KEYUP):
                        pygame.event.post(pygame.Event(kind, key=key, mod=0, unicode=text))
        os._exit(1)

    _narrate_bets()
    _stay_at_one_venue()
    threading.Thread(target=press_keys, daemon=True).start()
    blackjack(arguments)


def play_and_kill(
    folder: Path, table: str, seconds: float, *, wait: bool
) -> tuple[list[str], float]:
    """The lines shown, and the seconds to the first frame if it was waited for."""
    options = (
        "--narrate",
        "--data-dir",
        str(folder),
        *(("--table", table) if table in TABLES else ()),
    )
    environment = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "PYTHONPATH": str(ROOT),
    }
    command, started = (sys.executable, __file__, "--play", *options), time.monotonic()
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as game:
        assert game.stdout and game.stderr
        try:
            first = game.stdout.readline() if wait else ""
            start_up = time.monotonic() - started
            time.sleep(seconds)
            alive = game.poll() is None
        finally:
            game.kill()
        shown, complaint = first + game.stdout.read(), game.stderr.read()
    assert alive and "blackjack:" not in complaint, f"the game said: {complaint}"
    return shown.split("\n")[:-1], start_up


def seat_computers(folder: Path, table: str, source: Random) -> None:
    """Now and then, change the seats and the strategy. Mostly the game recovers from a kill."""
    if folder.joinpath("blackjack.db").exists() and source.random() < _SHARE_RESEATED:
        lobby = Lobby(FEATURES, table, folder=folder)
        with closing(lobby.store):
            seating = Seating().with_computers(source.randint(0, 3))
            lobby.keep_seating(seating.swapped(MIDDLE, source.choice(PLACES)))
            lobby.change_settings(CountSettings, index_plays=source.choice(list(Plays)))


def open_next_at(folder: Path, key: str) -> None:
    """No option names a contest, but the game opens where it was last played."""
    with closing(Store(folder)) as store:
        store.preferences.write({"table": key})


def enter_once(folder: Path, key: str) -> None:
    """Seat a tournament's players, unless that has been done."""
    lobby, venue = Lobby(FEATURES, folder=folder), TOURNAMENTS[key]
    with closing(lobby.store):
        if venue in _ENTRIES and not lobby.game.id:
            begin(Session(lobby, Analyst()), venue, _ENTRIES[venue])


def _bet_line(seat: Seat, bet: Bet) -> str:
    """Only a player who is alone is shown the amount of a secret bet."""
    is_hidden = bet.is_secret and bool(seat.name or not seat.is_players)
    amount = "" if is_hidden else f" {short_dollars(bet.amount)}"
    return f"{name_or_you(seat)}: {'Secret bet' if bet.is_secret else 'Bet'}{amount}"


def _with_its_bets(saved: Saved, lobby: Lobby, key: str, rounds: list[RoundRecord]) -> Saved:
    game = lobby.game_at(key)
    spots = (spot for record in rounds for spot in record.spots)
    dealt = tuple(_bet_line(spot.seat, Bet(spot.bet, spot.is_secret)) for spot in spots)
    read = TournamentRecords(lobby.store).read(game.id, TOURNAMENTS[key])
    if read is None:
        return saved._replace(dealt_bets=dealt)
    count = len(lobby.store.rounds.select("game = ?", game.id))
    assert count == read.now.deals + saved.is_open, "a round does not count in its tournament"
    seats = () if saved.is_open else (each.seat for each in read.now.playing)
    return saved._replace(dealt_bets=dealt, waiting_bets=tuple(map(_bet_line, seats, read.bets)))


def _rounds_at(store: Store, key: str) -> list[RoundRecord]:
    """Every round, also those that are open or lack the player."""
    rows = store.rounds.select(
        "game IN (SELECT id FROM games WHERE table_name = ?) ORDER BY id", key
    )
    return list(filter(None, map(store.rounds.record, rows)))


def read_saves(folder: Path) -> dict[str, Saved]:
    """Read a copy, so that recovering from the kill is left to the next real start."""
    with TemporaryDirectory() as scratch:
        lobby = Lobby(FEATURES, folder=shutil.copytree(folder, Path(scratch, "copy")))
        with closing(lobby.store) as store:
            with closing(sqlite3.connect(Path(scratch, "copy", "blackjack.db"))) as connection:
                faults = ledger_faults(connection)
            assert not faults, faults
            saves = {}
            for table in (*TABLES, *_VENUES):
                game, rounds = lobby.game_at(table), _rounds_at(store, table)
                events = [e for each in rounds for _, events in each.steps() for e in events]
                greeting = [narration.narrate_bankroll(game.view.bankroll)]
                is_open = game.view.is_open
                if is_open:
                    greeting.append(narration.narrate_open_round(game.view, game.events))
                story = _of_rounds(list(map(narration.narrate, events)))
                saves[table] = Saved(greeting, story, is_open, game.tally.rounds)
                if table in TOURNAMENTS:
                    saves[table] = _with_its_bets(saves[table], lobby, table, rounds)
            assert not store.notice, store.notice
            return saves


def ledger_faults(connection: sqlite3.Connection) -> list[str]:
    """Each round starts with what the last one left, and each game counts all of its rounds."""
    faults = [fault for (fault,) in connection.execute("PRAGMA integrity_check") if fault != "ok"]
    games = "SELECT id, table_name, bankroll, wins + losses + pushes FROM games"
    rounds = """SELECT opening_bankroll, net, bankroll, cards FROM rounds
        WHERE game = ? AND bet > 0 ORDER BY id"""
    for game, table, bankroll, counted in connection.execute(games):
        rules = _VENUES[table].rules if table in _VENUES else TABLES[table]
        money, finished, is_open, last_cards = rules.bankroll, 0, False, ""
        for opening, net, after, cards in connection.execute(rounds, (game,)):
            if is_open or opening != money or cards == last_cards:
                faults.append(f"game {game}: round {finished + 1} does not follow the last")
            is_open, last_cards = net is None, cards
            if not is_open:
                money, finished = money + net, finished + 1
                if after != money:
                    faults.append(f"game {game}: round {finished} does not add up")
        if finished != counted or (
            bankroll >= money and not rules.side_bets if is_open else bankroll != money
        ):
            faults.append(f"game {game} does not add up")
    return faults


def _of_rounds(lines: list[str]) -> list[str]:
    """Drop the lines that belong to no round."""
    return [
        line
        for before, line in zip(["", *lines], lines, strict=False)
        if "SHUFFLES" not in line
        and line != narration.GAME_OVER
        and not (_A_BET.fullmatch(line) or _HEADLINE.fullmatch(line))
        and narration.NEW_GAME not in (before, line)
    ]


def check(before: Saved, shown: list[str], after: Saved) -> None:
    """Assert that the game resumed where it was, and that all it showed is stored."""
    greeting, played = shown[: len(before.greeting)], _of_rounds(shown[len(before.greeting) :])
    assert greeting == before.greeting[: len(greeting)], f"resumed with {greeting}"
    bets = tuple(filter(_A_BET.fullmatch, shown))  # those that were waiting are shown again
    all_bets = after.dealt_bets + after.waiting_bets
    old_bets = before.dealt_bets + before.waiting_bets
    assert all_bets[: len(old_bets)] == old_bets, "a saved bet has changed"
    assert after.story[: len(before.story)] == before.story, "a saved round has changed"
    new_story, new_bets = after.story[len(before.story) :], all_bets[len(before.dealt_bets) :]
    if all_bets:  # a tournament that no person is left in is played out unseen
        assert _is_within(played, new_story), f"shown but not stored: {played}"
    else:
        assert new_story[: len(played)] == played, f"shown but not stored: {played}"
    assert _is_within(bets, new_bets), f"bets shown but not stored: {bets}"


def _is_within(shown: Iterable[str], stored: Iterable[str]) -> bool:
    """Whether these lines are among those, in the same order."""
    rest = iter(stored)
    return all(line in rest for line in shown)


def crash(kills: int, source: Random, venues: Sequence[str] = _EVERYWHERE) -> Counter[str]:
    """Kill the game so many times, and count what the kills met. Raises AssertionError."""
    counts: Counter[str] = Counter()
    start_up = 0.5
    while counts["kills"] < kills:
        with TemporaryDirectory() as name:
            folder = Path(name)
            saves = read_saves(folder)
            for _ in range(min(_KILLS_PER_FOLDER, kills - counts["kills"])):
                table = source.choice(venues)
                if table in TABLES:
                    seat_computers(folder, table, source)
                else:
                    open_next_at(folder, table)
                if table in TOURNAMENTS:
                    enter_once(folder, table)
                if source.random() < _SHARE_IN_START_UP:
                    # The first half is spent on imports.
                    seconds = start_up * source.uniform(0.5, 1)
                    shown, _ = play_and_kill(folder, table, seconds, wait=False)
                else:
                    longest = _LONGEST_IN_A_TOURNAMENT if table in TOURNAMENTS else _LONGEST_PLAY
                    seconds = source.uniform(0, longest)
                    shown, start_up = play_and_kill(folder, table, seconds, wait=True)
                before, saves = saves, read_saves(folder)
                check(before[table], shown, saves[table])
                assert before | {table: saves[table]} == saves, "another table changed"
                counts["kills"] += 1
                counts["in a day's deal"] += table in _CONTESTS
                counts["in a tournament"] += table in TOURNAMENTS
                counts["of them between two bets"] += bool(saves[table].waiting_bets)
                counts["bets shown in tournaments"] += len(list(filter(_A_BET.fullmatch, shown)))
                counts["before the first frame"] += not shown
                counts["open rounds resumed"] += before[table].is_open and bool(shown)
                counts["bets shown"] += sum("Player BETS" in line for line in shown)
                counts["of them on one of several spots"] += sum(
                    ": Player BETS" in line for line in shown
                )
                counts["side bets"] += sum("Player PUTS" in line for line in shown)
                counts["computer players' bets"] += sum(
                    "BETS" in line and "Player" not in line for line in shown
                )
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", nargs="?", type=int, default=200, help="default: 200")
    parser.add_argument("--tournaments", action="store_true", help="play only tournaments")
    parser.add_argument("--table", choices=TABLES, action="append", help="play only there")
    parser.add_argument("--play", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.play:
        play_for_ever(arguments.play)
    else:
        venues = list(TOURNAMENTS) if arguments.tournaments else arguments.table
        counts = crash(arguments.kills, Random(), venues or _EVERYWHERE)
        print("Nothing lost:", ", ".join(f"{count} {what}" for what, count in counts.items()))


if __name__ == "__main__":
    main()
