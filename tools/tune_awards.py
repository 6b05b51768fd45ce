"""Plays by the chart, to see how soon the awards come.

docs/contributors/methods.md has the figures that this prints.
"""

import argparse
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from functools import partial
from statistics import mean, median_high

from game.features.awards.awards import AWARDS, TIERS, Tier
from game.features.awards.earning import Earning
from game.features.catalogue import FEATURES
from game.features.daily.days import FIRST_DAY, HANDS, deal_of
from game.features.tour.progress import tour_so_far
from game.features.tour.stops import STOPS
from game.play.computers import chart_for
from game.play.lobby import Lobby
from game.play.rivals.moves import by_the_book
from game.play.session import Session
from tune_tour import PLAYERS, play
from tune_tournaments import AtOnce

TABLE_PACE = 6  # rounds a minute


def play_rounds(session: Session, key: str, rounds: int) -> None:
    """Play at a table or a day's deal, for the least bet."""
    session.sit_at(key)
    for _ in range(rounds):
        if session.mode.is_over:
            session.new_game()
        session.game.deal(session.view.rules.min_bet, session.mode.next_shoe())
        while session.view.is_open:
            session.game.play(by_the_book(session.view, partial(chart_for, session.analyst)))


def earned(session: Session) -> list[Tier]:
    """Count every round that has been played, and list all that has been earned."""
    session.grader.wake()
    while session.grader.has_work:
        session.work_in_background()
    counts = session.service(Earning).counts
    return [tier for award in AWARDS for tier in award.tiers[: award.level(counts)]]


def first_quarter_hour(seed: int, *, is_on_the_tour: bool) -> int:
    lobby = Lobby(FEATURES, seed=seed)
    with closing(lobby.store):
        session = Session(lobby, AtOnce())
        if is_on_the_tour:
            for stop in STOPS[:5]:  # 40 rounds, which leaves time for the cards and the results
                play(session, stop.key, PLAYERS["lesson"])
        else:
            play_rounds(session, "house", 15 * TABLE_PACE)
        return len(earned(session))


def day_by_day(seed: int, days: int) -> Iterator[list[Tier]]:
    """Each day: its deal, the next stop that lacks a star, and 20 minutes at one of two tables."""
    lobby = Lobby(FEATURES, seed=seed)
    with closing(lobby.store):
        session = Session(lobby, AtOnce())
        for day in range(days):
            play_rounds(session, deal_of(FIRST_DAY + timedelta(day)).key, HANDS)
            stop = tour_so_far(session).next_stop
            if stop:
                play(session, stop.key, PLAYERS["lesson"])
            play_rounds(session, "strip" if day % 2 else "house", 20 * TABLE_PACE)
            yield earned(session)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beginners", type=int, default=30)
    parser.add_argument("--regulars", type=int, default=3)
    parser.add_argument("--days", type=int, default=42)
    arguments = parser.parse_args()
    for place in ("house table", "Tour") if arguments.beginners else ():
        play_one = partial(first_quarter_hour, is_on_the_tour=place == "Tour")
        got = [play_one(seed) for seed in range(arguments.beginners)]
        print(f"15 minutes, {place}: {mean(got):.1f} of {len(TIERS)}, {min(got)} to {max(got)}")
    lives = [list(day_by_day(seed, arguments.days)) for seed in range(arguments.regulars)]
    for day in (1, *range(7, arguments.days + 1, 7)) if lives else ():
        print(f"Day {day}: {mean(len(life[day - 1]) for life in lives):.1f}")
    for tier in TIERS if lives else ():
        day = median_high(1 + sum(tier not in got for got in life) for life in lives)
        when = f"day {day}" if day <= arguments.days else "later"
        print(f"{tier.award.name:<14} {tier.metal:<7} {when}")


if __name__ == "__main__":
    main()
