"""What every screen that shows the table shares."""

from collections.abc import Iterator

from game.model.events import Event, Events
from game.model.money import Cents
from game.model.rules import Rules
from game.play.notices import Message, Notice, Rank
from game.play.rooms import Room
from game.text.speech import in_words, spoken
from game.window.screens.add_on import Aside
from game.window.shell import Shell
from game.window.table import layout, pictures
from game.window.table.card_art import Deck
from game.window.table.director import Director
from game.window.table.labels import labels, table_in_words
from game.window.table.move_bar import MOVE_KEYS
from game.window.table.tags import PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT, Canvas
from game.window.ui.elements import FIT, Element, Group, Overflow, Text
from game.window.ui.groups import Child, at, column, inset, stack
from game.window.ui.inputs import Activated, Intent, Pressed
from game.window.ui.outline import outline, sentences
from game.window.ui.screen import Screen

_ACTING_KEYS = {*MOVE_KEYS.values(), "Enter", "Space"}
# Characters.
_LONGEST_IN_ONE_LINE = 64  # beside the bankroll
_LONGEST_IN_THE_MIDDLE = 84  # with buttons beside it
_LONGEST_HINT = 200


class TableView(Screen):
    """Shows events on the felt, hurries them on input, and shows one message at a time."""

    def __init__(self, shell: Shell, notice: Notice | None = None) -> None:
        self.shell = shell
        self.notice = notice or Notice()

    @property
    def room(self) -> Room:
        return self.shell.lobby.room

    @property
    def deck(self) -> Deck:
        return self.shell.deck_in(self.room)

    def set_table(
        self, rules: Rules, bankroll: Cents, so_far: Events = (), discards: int = 0
    ) -> None:
        """Start a new scene, with the events `so_far` already on the felt."""
        self.rules = rules
        self.director = Director(rules, bankroll, self.shell.play, self.on_shown)
        self.director.lay_out(so_far)
        self.director.scene.discards = discards
        self.director.scene.chip_set = self.shell.settings.chip_set
        self.unseen = False  # the latest cards have not yet been drawn at rest
        self.shell.needs_warm_up = True

    def show(self, events: Events) -> None:
        """Have these events acted out, after any that are still waiting."""
        if events:
            self.unseen = True
            self.director.show(events)

    def on_shown(self, event: Event) -> None:
        """The player can now see this event."""
        self.shell.announce(spoken(event))
        self.notice.see(event, self.rules)

    def intercept(self, event: Intent) -> bool:
        self.notice.clear()
        if self.director.busy:
            self.director.motion.finish()
        if isinstance(event, Pressed):
            return self.unseen and event.at[1] > layout.TOP_BAR_HEIGHT
        if isinstance(event, Activated):
            return self.unseen and not event.id.startswith("link.")
        return self.unseen and event.name in _ACTING_KEYS

    def refused(self, reason: str) -> bool:
        self.notice.text = reason
        return True

    def advance(self, seconds: float) -> bool:
        self.director.scene.chip_set = self.shell.settings.chip_set
        changed = self.director.advance(seconds, self.shell.settings.speed) or self.unseen
        self.unseen = self.director.busy
        return changed

    def warm_up(self, canvas: Canvas) -> Iterator[object]:
        return pictures.warm_up(canvas, self.director.scene, self.rules, self.room, self.deck)

    def aside(self) -> Aside | None:
        """What the coach says."""
        return None

    def hint(self) -> str:
        """What to say when there is nothing more pressing."""
        return ""

    def warning_and_hint(self) -> tuple[Message, Message]:
        return Message(Rank.WARNING, self.notice.text), Message(Rank.GUIDE, self.hint())

    def asides(self) -> list[Aside | None]:
        return [self.aside()]

    def messages(self) -> list[Message | Aside]:
        """All that there is to say now, by rank. Only the first is shown."""
        warning, hint = self.warning_and_hint()
        news = Message(Rank.NEWS, self.notice.news)
        due = warning, news, *self.asides(), None if self.director.busy else hint
        return sorted((each for each in due if each and each.words), key=lambda each: each.rank)

    def spoken_hint(self, hint: str) -> str:
        """The hint, with what someone who cannot see the table needs to act on it."""
        return hint

    def in_words(self) -> Iterator[str]:
        """The sentences that read the table out."""
        yield from table_in_words(self.director.scene, self.rules)
        yield from (each.words for each in _heard(self.messages()))

    def summary(self) -> str:
        return sentences(self.in_words())

    def table(
        self, top_bar: Group, *parts: Child, moves: Group | None = None, beside: Group | None = None
    ) -> Group:
        """The table as it stands, with this screen's own parts over it and `beside` its message."""
        scene = self.director.scene
        return stack(
            *pictures.felt(scene, self.rules, self.shell.with_its_felt(self.room), self.deck),
            *pictures.cards(scene, self.deck),
            *labels(scene, self.rules, self.room),
            *self._message(is_in_play=moves is not None, has_buttons=beside is not None),
            moves,
            *parts,
            beside,
            pictures.in_the_air(scene, self.deck),
            top_bar,
        )

    def _message(self, *, is_in_play: bool, has_buttons: bool) -> Iterator[Element]:
        """The first message, where there are no controls now. The others are only spoken."""
        heard = _heard(self.messages())
        lines = [each.line if isinstance(each, Aside) else self._plate(each) for each in heard]
        if heard:
            first, line, room = heard[0], lines[0], layout.MESSAGE
            if is_in_play and len(first.words) <= _LONGEST_IN_ONE_LINE:
                room = layout.SHORT_MESSAGE_IN_PLAY
            elif is_in_play:
                room = layout.MESSAGE_IN_PLAY
                line = first.narrow if isinstance(first, Aside) and first.narrow else line
            elif has_buttons and len(first.words) > _LONGEST_IN_THE_MIDDLE:
                room = layout.MESSAGE_BESIDE_BUTTONS
            is_a_warning = first.rank is Rank.WARNING
            line = line._replace(gives_way_to_tips=not is_a_warning, holds_off_tips=is_a_warning)
            yield at(room, column(line, justify=CENTRE if is_in_play else RIGHT))
        # They keep their ids, so that none is said again when its turn comes to be shown.
        words = {node.id: node.words for line in lines[1:] for node in outline(line) if node.live}
        if not any(node.id == "hint" for line in lines for node in outline(line)):
            words["hint"] = "" if self.director.busy else self.spoken_hint("")
        for name, said in words.items():
            yield at(layout.MESSAGE, Text(name, "", spoken=said, live=True))

    def _plate(self, message: Message) -> Group:
        words, edge = message.words, None
        line = Text("news", words, theme.NOTE, align=CENTRE, overflow=Overflow.WRAP, live=True)
        line = line._replace(spoken=in_words(words))
        if message.rank in (Rank.WARNING, Rank.FAULT):
            edge = theme.WARNING
            line = line._replace(id="warning", style=theme.CAPTION, colour=edge)
        elif message.rank is not Rank.NEWS:
            line = line._replace(id="hint", words=words[:_LONGEST_HINT])
            line = line._replace(spoken=self.spoken_hint(words))
        frame = PLATE._replace(radius=15, edge=edge)
        return column(line, padding=inset(18, 3), frame=frame, width=FIT)


def _heard(messages: list[Message | Aside]) -> list[Message | Aside]:
    """A screen reader gets every message but a tip that is still waiting for its turn."""
    return messages[:1] + [each for each in messages[1:] if each.rank is not Rank.TIP]
