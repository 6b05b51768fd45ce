"""Tournaments in the window, played by keys."""

from game.features.tournaments.entry import Entry
from game.features.tournaments.play import begin
from game.features.tournaments.venue import venue_for
from game.model.spots import Owner

FOUR = (Owner.BULL, Owner.HARE, Owner.FOX, Owner.LION)


def enter(player, rivals=FOUR, people=("",), length="quick", table="strip", hints=True):
    begin(player.shell.session, venue_for(length, table), Entry.of(people, rivals, has_hints=hints))
    player.think()
    return player.shell.session.mode


def offers(player, control_id):
    return any(control.id == control_id for control in player.controls)


def act(player, bet="10"):
    """Do the one thing that is due: a move as the dealer would make it, a bet, or going on."""
    if player.table.view.is_open:
        player.press(*player.dealerlike_keys())
    elif offers(player, "bet"):
        player.press(*bet, "Enter")
    else:
        player.click("next")
    player.think()


def play_until(player, is_there, bet="10"):
    """`is_there` is asked of the mode between rounds."""
    for _ in range(600):
        if is_there(player.shell.session.mode) and not player.table.view.is_open:
            return
        act(player, bet)
    raise AssertionError("the tournament never got there")


def to_the_last_round(player):
    play_until(player, lambda play: play.now.rounds == 9)


def to_the_result(player):
    play_until(player, lambda play: play.is_over)
    player.click("summary")
    player.think()


def go_broke(player):
    """Bet the most and hit until bust, so that the rivals play on alone."""
    play = player.shell.session.mode
    while play.has_people_in:
        if player.table.view.is_open:
            player.press("N", "H")
            player.think()
        else:
            act(player, "A")


def _steps(*steps):
    def take(player):
        enter(player, (Owner.TORTOISE, Owner.OWL))
        for step in steps:
            step(player)

    return take


# How to come within some keys of each screen that needs a tournament behind it.
WAYS_IN = {
    "ConfirmGivingUp": _steps(lambda player: play_until(player, lambda play: play.now.rounds)),
    "Chances": _steps(to_the_last_round),
    "PlayingOn": _steps(go_broke, lambda player: player.tap("Enter")),
    "TournamentResult": _steps(to_the_result),
    "BetAgain": _steps(to_the_result),
}
