"""A past round, played on from one of its decisions with another move."""

from functools import partial

from game.analysis.analyst import NoAnswer
from game.analysis.questions import Advice, advise
from game.features.coach import remarks
from game.features.coach.figures_text import move_as_activity
from game.features.coach.remarks import Remark
from game.features.coach.screens.table import CoachedView
from game.features.replays.replay import Replay
from game.model import Move
from game.model.events import Event, RoundSettled
from game.model.money import Cents, short_dollars, signed_dollars
from game.play.moves import play_move
from game.play.rooms import Room
from game.window.screens.top_bar import back_link, link, subtitle, top_bar
from game.window.shell import Shell
from game.window.table.labels import corner_figure
from game.window.table.move_bar import lone_button, move_bar
from game.window.ui.elements import Element


class TryAgain(CoachedView):
    """Lets the player play a past round on from each of its decisions in turn."""

    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell)
        self._replay = replay
        self._start(sum(number < replay.first_retry for number in replay.choices))

    @property
    def room(self) -> Room:
        return self._replay.room or super().room

    def _start(self, place: int) -> None:
        replay = self._replay
        assert replay.retry is not None
        self._place = place % len(replay.choices)
        self._retry = retry = replay.retry(replay.choices[self._place])
        self.set_table(replay.rules, replay.bankroll, retry.so_far, retry.view.discards)

    def _play(self, move: Move) -> None:
        self.show(play_move(self._retry, move))

    @property
    def _is_over(self) -> bool:
        return not self._retry.view.is_open and not self.director.busy

    def describe(self) -> Element:
        retry, count = self._retry, len(self._replay.choices)
        links = [back_link(self.shell)]
        if count > 1:
            links.insert(
                0, link("next", "Next decision", "T", partial(self._start, self._place + 1), "next")
            )
        cards = "These are the cards that would really have come"
        if retry.in_play:
            cards = "This shoe is still in play, so the next cards are random"
        title = f"Try it again: decision {self._place + 1} of {count}"
        real = corner_figure("real-result", "REAL RESULT", signed_dollars(retry.real_net))
        parts = top_bar(self.shell, self.room, title, subtitle(cards), links), real
        if self._is_over:
            again = lone_button("again", "Try another move", partial(self._start, self._place))
            return self.table(*parts, again)
        return self.table(*parts, moves=move_bar(retry.view, self._play, waiting=self.unseen))

    def _advice(self) -> Advice | NoAnswer:
        original = self._retry.original
        return self.shell.analyst.ask(advise, original.position, original.strategy, urgent=True)

    def remark(self) -> Remark | None:
        original, tried = self._retry.original, self._retry.first_move
        advice = self._advice()
        if advice and tried and self._is_over:
            return remarks.in_the_long_run(advice, original.move, tried, original.stake)
        return None

    def on_shown(self, event: Event) -> None:
        """The banner sets the new result against the real one."""
        super().on_shown(event)
        if isinstance(event, RoundSettled):
            original, scene = self._retry.original, self.director.scene
            then = _then(move_as_activity(original.move, original.position), self._retry.real_net)
            self.director.say(scene.message, scene.message_net, then)

    def hint(self) -> str:
        original = self._retry.original
        word = remarks.move_word(original.position, original.move)
        advice = self._advice()
        count = f", at a count of {advice.call.condition}" if advice and advice.call else ""
        return "" if self._retry.first_move else f"Here you chose to {word}{count}. Try any move."


def _then(activity: str, net: Cents) -> str:
    if net > 0:
        return f"By {activity} you had won {short_dollars(net)}"
    if net < 0:
        return f"By {activity} you had lost {short_dollars(-net)}"
    return f"By {activity} you had broken even"
