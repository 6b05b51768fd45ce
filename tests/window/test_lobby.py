"""The lobby, and the player's own tables."""

import pytest

from game.model import table_rules
from game.model.rule_keys import TABLES
from game.play.rooms import ROOMS
from tests.store.saves import WIN
from tests.window.audit import audit


def make(player, name, *clicks):
    player.click("Lobby")
    if not player.control("Your own").chosen:
        player.click("Your own")
    player.press("Enter", "N", "N")
    player.type(name)
    player.press("Enter")
    player.click(*clicks, "Save and play")


def felt_colour(player):
    canvas = player.app.canvas
    return canvas.surface.get_at([round(part) for part in canvas.to_pixel((300, 470))])[:3]


def test_the_first_hand_is_two_clicks_away(sit):
    player = sit(WIN)
    player.click("$5", "Deal")
    assert player.control("Hit").enabled


def test_each_table_keeps_its_own_game(sit):
    player = sit(WIN)
    player.press("5", "Enter", "S")
    player.click("Lobby", "Basic", "Rules")
    assert player.sees("6 decks, shuffled once 75% is dealt.")
    player.click("Back", "Play")
    assert player.sees("Basic table")
    assert player.bankroll == "$1,000.00"
    player.press("F2", "Left", "Enter")
    assert player.bankroll == "$505.00"
    assert player.sees("Your 19 beats 17")


@pytest.mark.painted
def test_every_room_has_its_own_felt_and_card_back(sit):
    player, felts, backs = sit(speed="instant"), set(), set()
    for name in TABLES:
        player.press("F2")
        if not player.control(ROOMS[name].name).chosen:
            player.click(ROOMS[name].name)
        player.click(ROOMS[name].name)
        assert player.table.name == name
        felts.add(tuple(part // 16 for part in felt_colour(player)))
        backs.add(player.shell.top.deck.back)
        audit(player)
    assert len(felts) == len(backs) == len(TABLES)


def test_arrows_move_among_the_posters_the_way_they_point(sit):
    player = sit()
    player.press("F2")
    path = [("Down", "European"), ("Right", "Harbour"), ("Up", "Basic"), ("Up", "Basic")]
    for key, name in [
        *path,
        ("Right", "Strip"),
        *[("Right", "Downtown")] * 2,
        ("Down", "Cruise"),
        ("Down", "Your own"),
    ]:
        player.press(key)
        assert player.reads("name") == name
    player.press("Left", "Left", "Left", "Left")
    assert player.app.interaction.focus in [link.id for link in player.shell.links]


def test_tables_change_only_between_rounds(sit):
    player = sit(WIN)
    player.press("5", "Enter", "F2")
    player.click("Strip", "Play")
    assert player.sees("Finish this round first")
    player.click("Strip")
    assert (player.table.name, player.screen) == ("house", "Playing")
    assert player.sees("Finish this round first, and then you can change tables")


@pytest.mark.parametrize("name", TABLES)
def test_every_tables_rules_fit_their_screens(sit, name):
    player = sit("", "strip", "charlie=both", "resplit-aces=yes", "double=9-11", "max-bet=1000000")
    player.click("Lobby", "Your own", ROOMS[name].name, "Rules")
    player.think()
    audit(player)
    player.press("Esc", "Enter", "F1")
    for tab in ("This table", "Keys", "How to play"):
        player.click(f"Tab: {tab}")
        audit(player)


def test_own_tables_keep_their_names_rules_looks_and_games(sit, tmp_path):
    player = sit(folder=tmp_path, speed="instant")
    make(player, "Mum’s  kitchen ", "Look: Penthouse", "New game money: +", "Blackjack pays: 6:5")
    assert (player.reads("title"), player.bankroll) == ("Mum’s kitchen", "$1,000.00")
    assert not player.lobby.settings.muted  # its M was a letter, and no shortcut
    player.press("7")
    make(player, "Second")
    assert (player.bankroll, player.lobby.room.id) == ("$500.00", "harbour")
    player.lobby.store.close()
    player = sit("", None, folder=tmp_path)
    assert player.reads("title") == "Second"
    player.press("F2", "Enter")
    audit(player)
    player.press("Up", "Enter")
    assert player.table.view.rules == table_rules("strip", "bankroll=1000", "blackjack=6:5")
    assert (player.lobby.room, player.reads("bet")) == (ROOMS["penthouse"], "$7")


def test_editing_a_table_keeps_its_bankroll_and_shuffles(sit):
    player = sit("", "custom", speed="instant")
    player.press("5", "Enter")
    while player.table.view.moves:
        player.press("N", "S")
    bankroll = player.bankroll
    player.click("Lobby", "Open", "Edit", "Decks: −", "Blackjack pays: 6:5", "Hole card: None")
    assert player.sees("Late surrender and Charlie need the hole card set to Peek")
    player.click("Surrender: No", "Hole card: None", "Minimum bet: +")
    audit(player)
    player.click("Save and play")
    changes = "decks=5", "blackjack=6:5", "surrender=no", "hole-card=none", "min-bet=10"
    assert player.table.view.rules == table_rules("strip", *changes)
    assert player.bankroll == bankroll != "$500.00"
    assert player.table.view.discards == player.scene.discards == 0 and not player.scene.cards


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" ", "Type a name first"),
        ("STRIP", "own rooms has that name"),
        ("Penthouse", "own rooms has that name"),
        ("custom", "kept for the game’s own use"),
        ("Custom table", "kept for the game’s own use"),
        ("first ONE", "You already have a table with that name"),
    ],
)
def test_a_name_that_could_mean_another_table_is_refused(sit, name, reason):
    player = sit()
    make(player, "First one")
    player.press("F2", "Enter", "N", "N")
    player.type(name)
    player.press("Enter")
    assert player.sees(reason) and player.screen == "TableName"
    audit(player)


def test_the_widest_name_fits_everywhere(sit):
    player = sit(speed="instant")
    make(player, "W" * 40)
    assert player.reads("title") == "W" * 24
    player.press("5", "Enter", "N", "S")
    for keys in ("", "F2", "Enter", "E", "N", "Esc Esc Esc F3", "Enter", "Esc F4"):
        player.press(*keys.split())
        audit(player)


def test_a_removed_table_keeps_its_history_and_frees_its_name(sit):
    player = sit(speed="instant")
    make(player, "Old")
    player.press("5", "Enter", "N", "S", "F2", "Enter", "Delete")
    assert player.sees("You are sitting at this table")
    player.press("Esc")
    player.click("House", "Play", "Lobby", "Your own", "Open", "Remove", "Remove it")
    assert player.sees("Make a table of your own")
    player.press("Esc", "F3")
    assert player.sees("1  ·  Old")
    player.press("Esc", "Esc")
    make(player, "Old")
    assert (player.bankroll, player.table.tally.rounds) == ("$500.00", 0)


def test_a_table_can_be_saved_without_sitting_at_it(sit):
    player = sit()
    player.click("Lobby", "Your own", "Open", "New table", "Save")
    assert (player.table.name, player.reads("name")) == ("house", "My table")


def test_any_number_of_tables_can_be_reached(sit):
    player = sit()
    for number in range(10):
        player.press("F2")
        if not number:
            player.click("Your own")
        player.press("Enter", "N", "S")
    player.press("F2", "Enter")
    assert player.reads("name") == "My table 10"
    player.press("Home", "Enter")
    assert player.reads("title") == "My table"


def test_the_lobby_and_the_editor_show_what_six_to_five_costs(sit):
    player = sit()
    player.press("F2")
    player.think()
    assert player.reads("about") == "1 deck  ·  from $5  ·  house edge 1.53%"
    player.click("Strip")
    player.think()
    assert player.reads("about").endswith("house edge 0.33%")
    audit(player)
    player.click("Your own", "Open", "New table", "Surrender: No", "Dealer on soft 17: Hits")
    player.think()
    assert "0.62%" in player.words
    player.click("Blackjack pays: 6:5")
    assert "0.62%" not in player.words
    player.think()
    assert "1.98%" in player.words
    audit(player)


def test_the_menu_has_eight_entries_besides_resume(sit):
    player = sit()
    player.click("Menu")
    assert [control.label for control in player.controls] == [
        *("Resume", "Lobby", "Learn", "History", "Awards"),
        *("Help", "Settings", "New game", "Quit"),
    ]


@pytest.mark.parametrize("start", ["Menu", "Lobby"])
@pytest.mark.parametrize(
    ("name", "screen"), [("Lessons", "Learn"), ("Strategy", "StrategyChart"), ("Train", "Train")]
)
def test_learn_leads_to_all_that_teaches_and_back_leads_past_it(sit, start, name, screen):
    player = sit()
    player.click(start)
    first = player.screen
    player.click("Learn", name)
    assert player.screen == screen
    player.press("Esc")
    assert player.screen == first


def test_an_own_tables_money_can_be_typed_and_stepped_on_from_there(sit):
    player = sit("", "strip", speed="instant")
    player.press(*["F2", "Down", "Down", "Right", "Enter", "N"])
    player.click("bankroll.value")
    player.type("4")
    assert player.sees("The minimum bet cannot be above") and not player.control("use").enabled
    player.press("Backspace")
    player.type("$25,000.50")
    player.press("Enter")
    assert player.control("bankroll.value").label == "$25,000.50"
    player.click("New game money: +")
    assert player.control("bankroll.value").label == "$50,000"
    player.press("B")
    player.type("1250000")
    player.press("Enter", "S")
    assert player.bankroll == "$1,250,000.00"
