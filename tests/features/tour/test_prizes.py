"""The prizes of the Tour: seeing them, choosing them, and seating the hosts."""

import pygame
import pytest

from art.catalogue import drawings
from art.chips import CHIPS
from game.features.tour.stops import STARS_TO_OPEN, STOPS
from game.features.tournaments.entry import Entry
from game.features.tournaments.play import begin
from game.features.tournaments.venue import venue_for
from game.model.spots import Owner
from game.parts import Features
from game.play.rivals.cast import REGULARS, RIVALS
from game.play.rooms import PRIZE_ROOMS, ROOMS
from game.play.seating import Seating
from game.play.settings import Settings
from game.window.table.room_lettering import inks
from game.window.ui import shapes, theme
from tests.features.tour.playing import finish, grant
from tests.window.audit import audit, contrast

HOSTS = [rival.owner for rival in RIVALS.values() if rival.hosts]


@pytest.fixture
def player(sit):
    return sit(speed="instant")


def win(player, rooms):
    grant(player, STOPS[: 3 * rooms])


def click(player, *names):
    for name in names:
        player.step(1)
        player.click(name)


def in_use(player):
    settings = player.shell.settings
    return settings.felt, settings.chip_set, settings.card_back


def seated(player):
    return [seat.owner for seat in player.shell.session.seats.seating.computers]


def test_the_rooms_with_prizes_are_those_of_the_tour_and_each_has_a_host():
    assert list(PRIZE_ROOMS) == list(STARS_TO_OPEN) == [RIVALS[host].hosts for host in HOSTS]


def test_every_host_has_three_portraits_of_its_own():
    moods = ("", "-pleased", "-dismayed")
    names = [f"rivals/{owner.name.lower()}{mood}.svg" for owner in RIVALS for mood in moods]
    assert len(set(map(shapes.read_svg, names))) == len(names)


def test_every_set_of_chips_differs_and_keeps_the_colours_of_the_values(player):
    drawn = drawings()
    for name, chip in CHIPS.items():
        sources = {drawn[f"chips/{room}/{name}.svg"] for room in PRIZE_ROOMS}
        assert len(sources | {drawn[f"chips/{name}.svg"]}) == 7
        for source in sources:
            image = shapes.render_svg(source, (100, 100))
            clay = pygame.mask.from_threshold(image, chip.clay, (36, 36, 36, 255))
            assert clay.count() > 1200


@pytest.mark.parametrize("felt", PRIZE_ROOMS)
def test_the_lettering_of_every_room_reads_on_every_felt(felt):
    ribbon = theme.mix(theme.rgb(ROOMS[felt].felt[0]), theme.BLACK, 0.22)
    for room in ROOMS.values():
        assert all(contrast(ink, ribbon) >= 4.5 for ink in inks(room.with_felt_of(felt)))


def test_a_prize_is_shown_before_it_is_won_and_cannot_be_used(player):
    player.press("F7")
    assert player.control("prize").label == "The House prize"
    assert "with Badger" in player.control("stop.3").spoken
    player.press("P")
    assert player.reads("won") == "0 of 6 won"
    assert player.reads("prize.strip.how").startswith("Beat Flamingo, or earn two stars")
    for name in ("felt.house", "chip_set.house", "card_back.house"):
        assert player.control(name).refusal == "Win the House prize on the Tour first"


@pytest.mark.parametrize("rooms", [0, 2, 6])
def test_the_screens_fit_and_offer_only_what_is_won(player, rooms):
    win(player, rooms)
    expected = [number < rooms for number in range(6)]
    player.press("F2")
    assert player.control("tour.prizes").spoken == f"Prizes: {rooms} of 6 won"
    audit(player)
    click(player, "tour.prizes")
    assert [player.control(f"felt.{room}").enabled for room in PRIZE_ROOMS] == expected
    audit(player)
    player.press("Esc", "Esc", "F6")
    click(player, "page.hosts")
    assert [player.control(f"style.{host}").enabled for host in HOSTS] == expected
    audit(player)
    player.press("Esc", "F10")
    click(player, "page.hosts")
    assert [player.control(f"rival.{host.name.lower()}").enabled for host in HOSTS] == expected
    audit(player)


def test_each_thing_is_chosen_by_itself_and_the_choice_is_saved(sit, tmp_path):
    player = sit(folder=tmp_path)
    win(player, 3)
    player.press("F7", "P")
    click(player, "felt.strip", "chip_set.house", "card_back.downtown", "chip_set.usual")
    assert in_use(player) == ("strip", "", "downtown")
    click(player, "chip_set.downtown")
    saved = Settings.read(player.lobby.store.preferences.read())
    assert (saved.felt, saved.chip_set, saved.card_back) == ("strip", "downtown", "downtown")


def test_the_keys_alone_choose_a_felt(player):
    win(player, 1)
    player.press("F7", "P")
    player.step(1)
    player.press("Tab", "Right", "Enter")
    assert in_use(player) == ("house", "", "")


def test_a_saved_choice_that_has_no_picture_is_the_usual_one():
    settings = Settings.read({"felt": "moon", "chip_set": "basic"})
    assert settings.felt == settings.chip_set == ""


def test_a_back_that_was_chosen_before_there_were_prizes_stays(sit):
    player = sit(card_back="harbour")
    assert player.shell.deck.back == "harbour"
    player.press("F7", "P")
    assert player.control("card_back.harbour").chosen
    assert player.control("card_back.harbour").enabled


@pytest.mark.painted
def test_a_chosen_felt_is_laid_on_the_table_and_the_room_stays(player):
    def colours():
        player.app.has_news = True
        player.think()
        player.step(0)
        return [player.app.canvas.surface.get_at(at) for at in ((200, 300), (100, 45))]

    felt, wall = colours()
    player.lobby.change_settings(felt="strip")
    new_felt, new_wall = colours()
    assert felt.g > felt.r and new_felt.r > 2 * new_felt.g
    assert abs(new_wall.r - wall.r) < 10


@pytest.mark.painted
@pytest.mark.parametrize("keys", ["2 5", "2 5 Enter"])
def test_chosen_chips_replace_the_usual_ones_that_are_already_on_the_table(sit, keys):
    def pixels(player):
        player.app.has_news = True
        player.think()
        player.step(0)
        return pygame.image.tobytes(player.app.canvas.surface, "RGB")

    def betting(**settings):
        player = sit("10S 10H 9S 7H", speed="instant", **settings)
        player.press(*keys.split())
        return player

    from_the_start = pixels(betting(chip_set="strip"))
    player = betting()
    usual = pixels(player)
    player.lobby.change_settings(chip_set="strip")
    is_replaced = pixels(player) == from_the_start != usual  # too long for pytest to compare aloud
    assert is_replaced


def test_a_prize_can_be_put_to_use_as_it_is_won(player):
    grant(player, STOPS[:2])
    finish(player, 3)
    assert player.reads("title") == "The House prize is yours" and in_use(player) == ("", "", "")
    audit(player)
    player.press("U")
    assert in_use(player) == ("house",) * 3 and player.control("prize.use").label == "In use"
    player.press("Esc")
    assert player.screen == "StopResultSheet"
    audit(player)
    player.press("R")
    finish(player, 3)
    assert player.screen == "StopResultSheet"  # a prize is won only once


def test_a_host_who_is_won_plays_at_a_table_and_in_a_tournament(player):
    win(player, 1)
    player.press("F6")
    click(player, "page.hosts", f"style.{Owner.BADGER}", "close")
    player.shell.session.take_seat()
    assert seated(player) == [Owner.BADGER]
    player.press("F10")
    click(player, "page.hosts", "rival.badger", "start")
    assert Owner.BADGER in [seat.owner for seat in player.shell.session.mode.entry.seats]


def test_asking_for_a_number_of_computer_players_seats_only_regulars():
    assert {seat.owner for seat in Seating().with_computers(4).computers} <= set(REGULARS)


def test_a_saved_seating_seats_no_host_who_is_not_won(player):
    player.lobby.keep_seating(Seating().with_computer(Owner.STAG).with_computer(Owner.OWL))
    player.shell.session.take_seat()
    assert seated(player) == [Owner.OWL]


def test_the_last_tournament_brings_back_no_host_who_is_not_won(player):
    entry = Entry.of([""], [Owner.STAG, Owner.OWL], has_hints=True)
    begin(player.shell.session, venue_for("quick", "strip"), entry)
    player.think()
    player.press("F10")
    assert player.control("rival.owl").chosen
    click(player, "page.hosts")
    assert not player.control("rival.stag").chosen


def test_without_the_tour_there_are_no_hosts(sit):
    player = sit(features=Features())
    player.press("F6")
    assert "page.hosts" not in [control.id for control in player.controls]
    assert player.shell.session.rival_refusal(Owner.BADGER)
