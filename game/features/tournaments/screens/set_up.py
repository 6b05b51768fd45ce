"""Choosing a tournament: its length, its table, the rivals, and any friends."""

from collections.abc import Callable, Iterator
from functools import partial

from game.features.lessons.parts import Onward
from game.features.lessons.screens.learn import Learn
from game.features.tournaments.entry import LONGEST_NAME, Entry, name_refusal
from game.features.tournaments.keys import LESSONS, TOURNAMENT_KEY
from game.features.tournaments.play import begin
from game.features.tournaments.records import TournamentRecords
from game.features.tournaments.venue import TournamentVenue, find_venue, venue_for
from game.model.rule_keys import CLASSIC_TABLES
from game.model.spots import PLACES, Owner, Seat
from game.play.own_tables import tidied
from game.play.rivals.cast import Rival
from game.play.rooms import ROOMS, Room
from game.text.seats import owner_name
from game.window.screens.base import GAP, Dialog, Sheet
from game.window.screens.illustrations import poster_of
from game.window.screens.rival_pages import LOCKED, RivalPages
from game.window.screens.typing_dialog import TypingDialog
from game.window.shell import Shell
from game.window.table.portraits import Mood, portrait
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FILL, FIT, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    Subject,
    choices,
    column,
    heading,
    icon,
    note,
    paragraph,
    row,
    space,
    two_lines,
)
from game.window.ui.surfaces import paper, rule
from game.window.ui.text_field import TextField

_LENGTHS = {"quick": "Quick", "full": "Full"}
_ABOUT = {
    "quick": "10 rounds, about four minutes. The highest stack wins.",
    "full": "20 rounds. After rounds 8, 12 and 16 the lowest stack is out, until two are left.",
}
_HOW = "You all face the dealer, but it is each other that you must beat. The skill is the bet."
_BACK = Onward("The rivals are waiting for you.", "return", "Back to the tournament", Shell.close)
_SMALL = theme.NOTE._replace(size=18)


class SetUp(Sheet):
    """It opens on the choices of the last tournament, so that Enter plays another like it."""

    title = "Tournament"
    key = TOURNAMENT_KEY
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        records = TournamentRecords(self.lobby.store)
        latest = records.latest()
        entry = (latest and records.entry(latest.game)) or Entry.usual()
        venue = (latest and find_venue(latest.key)) or venue_for("quick", "strip")
        self._length, self._table = venue.length, venue.room.id
        self._people = [seat.name for seat in entry.from_the_middle if seat.is_a_persons]
        rivals = (seat.owner for seat in entry.from_the_middle if not seat.is_a_persons)
        self._rivals = [owner for owner in rivals if not shell.session.rival_refusal(owner)]
        self._pages = RivalPages(shell)
        self._has_hints = entry.has_hints and entry.is_among_friends
        self._under_way = venue if records.under_way() else None

    @property
    def room(self) -> Room:
        return ROOMS[self._table]

    @property
    def _venue(self) -> TournamentVenue:
        return venue_for(self._length, self._table)

    def describe(self) -> Element:
        cards = [self._rival(rival) for rival in self._pages.rivals]
        rows = (
            row(*cards[first : first + 2], gap=8, height=FILL) for first in range(0, len(cards), 2)
        )
        order = "" if self._pages.rivals[0].hosts else "They run from easy to hard."
        rivals = paper(
            row(
                heading("rivals", "Your rivals", width=FIT),
                note("rivals.how", f"Click to seat or unseat. {order}".strip()),
                self._pages.tabs(),
                gap=14,
                height=38,
            ),
            *rows,
            gap=8,
            padding=(16, 10, 16, 16),
        )
        about = note(
            "about", "Everyone starts with $1,000. Your bankroll is not at stake.", width=FIT
        )
        return self.sheet(row(rivals, self._terms(), gap=GAP), about)

    def _rival(self, rival: Rival) -> Control:
        seat, is_seated = Seat(owner=rival.owner), rival.owner in self._rivals
        name = f"rival.{rival.owner.name.lower()}"
        lock = self.shell.session.rival_refusal(rival.owner)
        sign = "tick" if is_seated else "lock" if lock else "plus"
        title = row(
            Text(f"{name}.name", owner_name(seat), theme.HEADING._replace(size=23)),
            icon(sign, 20, theme.PINE if is_seated else theme.INK_SOFT),
            height=28,
        )
        words = column(
            title,
            Text(f"{name}.motto", rival.motto, theme.KEY, theme.GOLD, height=22),
            paragraph(f"{name}.bets", lock or rival.bets, _SMALL),
        )
        size, top = (144, 22) if rival.hosts else (112, 0)  # the hosts are fewer, so have more room
        face = portrait(seat, size, Mood.PLEASED if is_seated else Mood.CALM, LOCKED if lock else 1)
        content = row(face, words._replace(padding=(0, top, 0, 0)), gap=8, padding=(6, 8, 10, 4))
        control = Control(
            name, "", partial(self._toggle, rival.owner), look=Look.ROW, content=content
        )
        return control._replace(
            chosen=is_seated, has_cursor=is_seated, spoken="Rival", tip=rival.plays, refusal=lock
        )

    def _toggle(self, owner: Owner) -> None:
        """At a full table, the rival who was seated first makes room."""
        if owner in self._rivals:
            self._rivals.remove(owner)
        else:
            self._rivals.append(owner)
            self._make_room()

    def _make_room(self) -> None:
        del self._rivals[: max(len(self._people) + len(self._rivals) - len(PLACES), 0)]

    def _terms(self) -> Group:
        lengths = choices(
            Subject("length", "Length"), _LENGTHS, self._length, self._choose_length, height=44
        )
        return self.cloth(
            lengths,
            paragraph(
                "length.about", _ABOUT[self._length], _SMALL, align=CENTRE, live=True, height=52
            ),
            self._tables(),
            rule(theme.BRASS),
            *self._friends(),
            space(),
            *(self._how_it_goes() if len(self._people) == 1 else ()),
            *self._ways(),
            gap=8,
            padding=(22, 22, 22, 22),
            width=430,
        )

    def _how_it_goes(self) -> Iterator[Element]:
        seats = Entry.of(self._people, self._rivals, has_hints=True).seats
        yield row(
            *(portrait(seat, 72) for seat in reversed(seats)), gap=4, justify=CENTRE, height=84
        )
        yield paragraph("how", _HOW, _SMALL, align=CENTRE)
        learn = self.shell.opener(Learn, LESSONS[0], LESSONS, _BACK)
        yield Control("lesson", "Lesson: how to bet", learn, "L", icon="learn", height=40)
        yield space()

    def _choose_length(self, length: str) -> None:
        self._length = length

    def _tables(self) -> Group:
        names = list(CLASSIC_TABLES)

        def step(name: str, sign: str, key: str, by: int) -> Control:
            table = names[(names.index(self._table) + by) % len(names)]
            words = f"{name.capitalize()} table"
            choose = partial(setattr, self, "_table", table)
            return Control(
                f"table.{name}",
                sign,
                choose,
                key,
                tip=words,
                spoken=words,
                rapid=True,
                width=44,
                height=44,
            )

        offered = self._venue.rules.moves
        moves = ", ".join(offered[2:] or offered).capitalize()
        words = two_lines(
            Text("table", f"{self.room.name} table", theme.LABEL, align=CENTRE, live=True),
            note("table.moves", moves, align=CENTRE),
        )
        return row(
            step("previous", "‹", "PageUp", -1),
            poster_of(self.room, 60, 60),
            words,
            step("next", "›", "PageDown", 1),
            gap=8,
            height=64,
        )

    def _friends(self) -> Iterator[Element]:
        is_alone = len(self._people) == 1
        for number, name in enumerate(() if is_alone else self._people):
            rename = partial(self._ask_name, number)
            leave = Control(
                f"person.{number}.leave", "Remove", partial(self._remove, number), width=104
            )
            yield row(
                Control(f"person.{number}", name, rename, tip="Change this name"),
                leave._replace(spoken=f"Remove {name}")
                if number
                else note("person.first", "That’s you", align=CENTRE, width=104),
                gap=6,
                height=34,
            )
        if len(self._people) < len(PLACES):
            yield Control("friend", "Add a friend", self._add_friend, "F", icon="plus", height=40)
        if is_alone:
            words = "Friends take turns at this screen. Only your own play counts for your awards."
            yield paragraph("friend.how", words, _SMALL, colour=theme.TEXT_SOFT, align=CENTRE)
        else:
            agreed = {False: "No hints", True: "We all allow hints"}
            yield choices(
                Subject("hints", "Hints"),
                agreed,
                self._has_hints,
                partial(setattr, self, "_has_hints"),
                height=38,
            )

    def _add_friend(self) -> None:
        self._ask_name(len(self._people))

    def _ask_name(self, number: int) -> None:
        others = [name for place, name in enumerate(self._people) if place != number]
        name = self._people[number] if number < len(self._people) else ""
        title = "Your friend’s name" if number else "And your own name"
        self.shell.open(PersonsName(self.shell, title, name, others, partial(self._name, number)))

    def _name(self, number: int, name: str) -> None:
        self._people[number : number + 1] = [name]
        self._make_room()
        if not self._people[0]:
            self._people[0] = next(
                each for each in ("Player 1", "Host") if not name_refusal(each, self._people)
            )
            self._ask_name(0)

    def _remove(self, number: int) -> None:
        del self._people[number]

    def _ways(self) -> Iterator[Element]:
        shell, wait = self.shell, self.lobby.game.view.between_rounds_refusal
        refusal = self.lobby.entry_refusal(self._venue.key) or wait
        if len(self._people) + len(self._rivals) < 2:
            refusal = "Choose a rival, or add a friend"
        start = Control(
            "start", "Start", self._start, "Enter", Look.PRIMARY, refusal, is_costly=True, height=62
        )
        if self._under_way is None:
            if refusal:
                yield Text("refusal", refusal, theme.KEY, theme.WARNING, CENTRE, live=True)
            yield start
            return
        key = self._under_way.key
        go_on = Control(
            "go-on",
            "Go on",
            partial(shell.go_to, key),
            "Enter",
            Look.PRIMARY,
            self.lobby.entry_refusal(key),
        )
        confirm = shell.opener(ConfirmGivingUp, self._start)
        yield Text(
            "refusal", refusal or "You have a tournament under way", theme.KEY, theme.GOLD, CENTRE
        )
        yield row(
            Control("start", "Start anew", confirm, "N", refusal=refusal), go_on, gap=10, height=58
        )

    def _start(self) -> None:
        begin(
            self.shell.session,
            self._venue,
            Entry.of(self._people, self._rivals, has_hints=self._has_hints),
        )


class ConfirmGivingUp(Dialog):
    title = "Give up your tournament?"

    def __init__(self, shell: Shell, start: Callable[[], None]) -> None:
        super().__init__(shell)
        self._start = start

    def describe(self) -> Element:
        words = "The one that is under way counts as lost, and a new one starts."
        return self.question(words, "Keep it", "Give it up", self._start)


class PersonsName(TypingDialog):
    def __init__(
        self, shell: Shell, title: str, name: str, others: list[str], then: Callable[[str], None]
    ) -> None:
        super().__init__(shell)
        self.title, self.field = title, TextField(name, LONGEST_NAME)
        self._others, self._then = others, then

    def describe(self) -> Element:
        refusal = name_refusal(tidied(self.field.text), self._others)
        return self.name_form(refusal, self._use)

    def _use(self) -> None:
        self.shell.close()
        self._then(tidied(self.field.text))
