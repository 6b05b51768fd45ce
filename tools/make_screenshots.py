"""Regenerates the pictures in docs/images by playing the game on an invisible screen."""

import os
from pathlib import Path

import pygame
from PIL import Image

from game.analysis import questions
from game.features.catalogue import FEATURES
from game.features.coach.settings import CoachMode, CoachSettings
from game.features.counting.plays import Plays
from game.features.counting.settings import CountSettings
from game.features.counting.simulation import USUAL_ROUNDS
from game.features.daily.days import deal_of, today
from game.features.drills.screens.drill import DrillScreen
from game.features.tour.stops import STOPS
from game.features.tournaments.play import TournamentPlay
from game.model import Move, parse_cards
from game.odds.results import ranked
from game.play.lobby import Lobby
from game.play.rivals import moves
from game.play.settings import Speed
from game.window.table.move_bar import MOVE_KEYS
from puppet import Puppet, ShortSimulations
from tune_tournaments import as_coached

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZE = (800, 500)
FILM_FRAME = 0.04

# Each picture's cards, and the keys pressed before it is taken.
STILLS = {
    "start": ("", ""),
    "bet": ("", "3 5"),
    "deciding": ("9S KH 4D 7C", "2 0 Enter"),
    "higher": ("9S KH 4D 7C 6H", "2 0 Enter H S"),
    "lower": ("JS QH 8D 9C", "2 0 Enter S"),
    "push": ("KS 9H 9D QC", "2 0 Enter S"),
    "bust": ("10S 9H 6D 8C KD", "2 0 Enter H"),
    "dealer-bust": ("10S 6H 4D JC 9D", "2 0 Enter S"),
    "natural": ("AS 9H KD 7C", "2 0 Enter"),
    "dealer-natural": ("9S AH QD JC", "2 0 Enter"),
    "charlie": ("2S KH 3D QC 4H 2C 5S", "2 5 0 Enter H H H"),
    "dealer-charlie": ("KS 2H QD 3C 4H 2C 5S", "2 0 Enter S"),
    "game-over": ("AS 9H KD 7C  9S KH QD 7C  JS QH 8D 9C", "2 0 Enter Enter S A Enter S Enter"),
    "settings": ("", "Esc S"),
    "lobby": ("", "F2 Down"),
    "figures": ("10S KH 3D 9C", "2 0 Enter S E"),
    "try-again": ("10S KH 3D 9C 7H", "2 0 Enter S F3 Enter T H S"),
    "own-table": ("", "F2 Down Down Right Right Right Enter N"),
}
STRIP_STILLS = {
    "split": ("8S 6H 8D KC 3H 9C 8H 2D 7S", "2 0 Enter P D P H"),
    "strategy": ("8S KH 8D 7C", "2 0 Enter F4"),
    "counting": ("5S 6H 4D 3C 9H 2C 6D", "2 0 Enter H S"),
    "insurance": ("KS AH 9D 7C", "2 0 Enter"),
}
GAME_STILLS = {  # each is named after its table
    "spanish": ("6H 9C 7H KD 8H", "2 5 Enter H"),
    "free-bet": ("8S 6H 8D KD 3S 9C KH", "2 5 Enter P D"),
}


def seat(cards: str, table: str = "house") -> Puppet:
    lobby = Lobby(FEATURES, table, seed=1, cards=parse_cards(cards))
    lobby.is_practice = False  # so that the top bar reads as it does in a saved game
    return Puppet(lobby, SIZE)


def picture(puppet: Puppet) -> Image.Image:
    surface = puppet.app.display.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def keep(puppet: Puppet, name: str) -> None:
    puppet.think()
    picture(puppet).save(IMAGES / f"{name}.webp", quality=80, method=6)


def full_table() -> None:
    puppet = seat("9S 8S QH AD JC 7D 3H 8D QS 8C 4H 6C 5H 7C JS", "harbour")
    puppet.click("Seats", "seat.1", "spots.2", "computers.3")
    puppet.press("Esc", *"50GGG100G5")
    puppet.point("circle.2.21+3")
    keep(puppet, "side-bet")
    puppet.post_mouse(pygame.MOUSEMOTION, (0, 400))
    puppet.press("Enter", *"PHSSC")
    puppet.tap("Z")  # which clears the notice about the coach
    keep(puppet, "full-table")
    puppet.app.display.close()


def long_game() -> None:
    """The screens that look back, after eighty rounds of playing as the dealer does."""
    puppet = seat("")
    puppet.lobby.change_settings(speed=Speed.INSTANT)
    while puppet.table.tally.rounds < 80:
        puppet.press(*puppet.dealerlike_keys())
    puppet.press("F3")
    keep(puppet, "history")
    puppet.click("Tab: Statistics")
    keep(puppet, "statistics")
    puppet.click("Tab: Review")
    keep(puppet, "review")


def contests() -> None:
    """The first stops for a player who follows the coach, and a day's deal with two slips."""
    puppet = seat("")
    puppet.lobby.change_settings(speed=Speed.INSTANT)
    session = puppet.shell.session

    def finish(name: str) -> None:
        while not session.mode.is_over:
            puppet.think()
            puppet.step(1)
            mode, view = session.mode, session.view
            if view.is_open:
                is_slip = not isinstance(mode, TournamentPlay) and puppet.table.tally.rounds in (
                    2,
                    6,
                )
                puppet.press(
                    MOVE_KEYS[Move.STAND if is_slip else moves.by_the_book(view, questions.chart)]
                )
            elif isinstance(mode, TournamentPlay) and "bet" in (
                each.id for each in puppet.controls
            ):
                puppet.press(*f"{as_coached(mode.betting.turn).amount / 100:g}", "Enter")
            else:
                puppet.press("Enter")
        puppet.step(1)
        puppet.press("Enter")
        puppet.think()
        puppet.step(1)
        if puppet.screen == "PrizeWon":
            keep(puppet, "prize")
            puppet.press("Esc")
        keep(puppet, name)

    for stop in STOPS[:3]:
        puppet.shell.go_to(stop.key)
        puppet.tap("Z")
        keep(puppet, "stop")
        finish("stop-result")
    puppet.shell.go_to(deal_of(today()).key)
    puppet.tap("Z")  # any key, so that the window notices
    finish("day-result")
    for key, name in (("F7", "tour"), ("F8", "days"), ("F9", "awards")):
        puppet.press(key)
        keep(puppet, name)
    puppet.app.display.close()


def tournament() -> None:
    """A quick tournament for someone who takes every hint."""
    puppet = seat("")
    puppet.lobby.change_settings(speed=Speed.INSTANT)
    puppet.lobby.change_settings(CoachSettings, coach=CoachMode.BEFORE)
    puppet.press("F10")
    puppet.click("start")
    play = puppet.shell.session.mode
    assert isinstance(play, TournamentPlay)
    while not play.is_over:
        puppet.think()
        advised = [control.id for control in puppet.controls if control.glows and control.key]
        if puppet.table.view.is_open:
            puppet.press(puppet.control(advised[0]).key if advised else "N")
        elif play.betting.awaits_a_person and "bet" in (each.id for each in puppet.controls):
            puppet.press("B")
            if not play.now.rounds_left:
                keep(puppet, "tournament")
            puppet.press("Enter")
        else:
            puppet.press("Enter")
    puppet.press("Enter")
    keep(puppet, "podium")
    puppet.app.display.close()


def learning() -> None:
    """A lesson, and a set of a drill with every sixth answer wrong."""
    puppet = seat("", "strip")
    puppet.press("F2", "L", "L")
    puppet.click("lesson.soft-hands")
    puppet.post_mouse(pygame.MOUSEMOTION, (0, 400))
    puppet.press("2")
    keep(puppet, "lesson")
    puppet.press(*["Right"] * 4, "Enter", "S")
    keep(puppet, "lesson-table")
    puppet.press("Esc", "Esc", "F5")
    puppet.think()
    puppet.press("Enter")
    while isinstance(screen := puppet.shell.top, DrillScreen):
        advice, number = questions.advise(screen.drill_set.position), screen.drill_set.number
        moves = ranked(advice.analysis.values)
        puppet.press(MOVE_KEYS[moves[-1 if number % 6 == 0 else 0]])
        puppet.think()
        if number == 12:
            keep(puppet, "drill")
        puppet.press("Enter")
    puppet.press("Esc")
    keep(puppet, "train")
    puppet.app.display.close()


def counting() -> None:
    """The workshop and its parts, for someone who makes the top index plays."""
    puppet = seat("", "strip")
    ShortSimulations.rounds = USUAL_ROUNDS
    puppet.lobby.change_settings(CountSettings, index_plays=Plays.TOP)
    for name, keys in (
        ("workshop", "F5 C"),
        ("planner", "B"),
        ("indices", "F4"),
    ):
        puppet.press(*keys.split())
        keep(puppet, name)
    puppet.app.display.close()


def film() -> None:
    puppet = seat("AS QH 2D KC 3C 9H 4S")
    frames, durations = [], []

    def record(pause: int) -> None:
        for _ in puppet.frames(FILM_FRAME):
            frames.append(picture(puppet))
            durations.append(round(1000 * FILM_FRAME))
        durations[-1] += pause

    for name, pause in (
        ("$100", 100),
        ("$100", 100),
        ("$25", 500),
        ("Deal", 800),
        *[("Hit", 700)] * 3,
    ):
        puppet.step(1)
        puppet.click_at(puppet.control(name).box.centre)
        puppet.post_mouse(pygame.MOUSEMOTION, (0, 400))  # or a tip would cover the table
        record(pause)
    # One palette, so that a frame stores only the pixels that changed.
    samples = Image.new("RGB", (SIZE[0], 2 * SIZE[1]))
    for row, frame in enumerate((frames[len(frames) // 3], frames[-20])):
        samples.paste(frame, (0, row * SIZE[1]))
    # Most of it goes to the felt's shades, and the rest to rare colours such as a chip's.
    shares = (195, Image.Quantize.MEDIANCUT), (60, Image.Quantize.MAXCOVERAGE)
    parts = (samples.quantize(count, method, kmeans=3).getpalette() for count, method in shares)
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for part in parts for level in part or ()])
    # It begins on the result, for viewers that show only the first frame.
    first, *rest = (
        f.quantize(palette=palette, dither=Image.Dither.NONE) for f in [frames[-1], *frames]
    )
    first.save(
        IMAGES / "round.gif", save_all=True, append_images=rest, duration=[1500, *durations], loop=0
    )


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    IMAGES.mkdir(exist_ok=True)
    for name, (cards, keys) in (STILLS | STRIP_STILLS | GAME_STILLS).items():
        table = "strip" if name in STRIP_STILLS else name if name in GAME_STILLS else "house"
        puppet = seat(cards, table)
        puppet.lobby.change_settings(CountSettings, show_count=name == "counting")
        for key in keys.split():
            puppet.press(key)
            if "E" in keys.split():
                puppet.think()  # so that the coach has spoken
        puppet.step(3)  # a game that is over sums itself up
        keep(puppet, name)
        puppet.app.display.close()
    full_table()
    tournament()
    contests()
    learning()
    counting()
    long_game()
    film()


if __name__ == "__main__":
    main()
