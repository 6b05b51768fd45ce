"""The lessons: a page to read at the left, and something to do at the right."""

from collections.abc import Callable
from functools import partial

from game.play.course import Course
from game.play.rooms import ROOMS, Room
from game.text.glossary import TERMS
from game.text.plurals import counted
from game.training.lessons.reading import BASICS, COUNTING, lesson
from game.training.lessons.records import Option, Page
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import hand_picture
from game.window.screens.lesson_pictures import picture_of
from game.window.screens.lesson_question import question_panel
from game.window.screens.lesson_steps import disc, steps
from game.window.screens.trophies import artwork
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT, RIGHT
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    Child,
    column,
    eyebrow,
    heading,
    icon,
    listing,
    paragraph,
    row,
    space,
    stack,
)
from game.window.ui.inputs import Intent, Key
from game.window.ui.surfaces import paper, rule

_PANEL = 420  # the width of the cloth
_RECAP = 450  # its height
_MOTTO = theme.SCRIPT._replace(size=22, gilt=False)


class Learn(Sheet):
    """A match of the Tour opens it with the `key` of its lesson."""

    def __init__(
        self, shell: Shell, key: str | None = None, keys: tuple[str, ...] = BASICS
    ) -> None:
        super().__init__(shell)
        self.course = Course(self.lobby.store.lessons, key, keys)
        self._is_for_a_match = key is not None

    @property
    def room(self) -> Room:
        """Right and wrong answers show best on green, whichever table the player is at."""
        return ROOMS["house"]

    def intercept(self, event: Intent) -> bool:
        """With no page that way, an arrow must not move the focus and so change what Enter does."""
        last = len(self.course.lesson.pages) + 1
        ends = {Key("Left"): 1, Key("Right"): last}
        return isinstance(event, Key) and ends.get(event) == self.course.page_number

    def describe(self) -> Element:
        course = self.course
        if page := course.page:
            reading = self._page(page)
            doing = question_panel(course, page.question, self.shell.deck, self._answer)
        else:
            reading = self._summary()
            doing = self._farewell() if course.is_at_the_end else self._invitation()
        return self.sheet(
            row(reading, self.cloth(*doing, width=_PANEL), gap=GAP),
            steps(course, self._other_course),
        )

    def _other_course(self) -> None:
        keys = COUNTING if self.course.keys == BASICS else BASICS
        self.course, self._is_for_a_match = Course(self.lobby.store.lessons, None, keys), False

    def _go_to_the_workshop(self) -> None:
        self.shell.close()
        if self.shell.route.id != "workshop":
            self.shell.open("workshop")

    def _answer(self, option: Option) -> None:
        self.course.answer(option)
        self.shell.play(Sound.WIN if option.is_right else Sound.LOSS)

    def _paper(self, title: str, *body: Child, motto: str = "") -> Group:
        course, count = self.course, len(self.course.lesson.pages) + 1
        where = f"Page {course.page_number} of {count}"
        top = row(
            eyebrow("lesson", f"Lesson {course.number} · {course.lesson.name}", live=True),
            Text("page", where, theme.CAPTION, theme.TEXT_SOFT, RIGHT, live=True, width=130),
            height=28,
        )
        foot = row(
            self._turner("back", "Previous", "Left", -1, may_turn=course.page_number > 1),
            Text("motto", motto, _MOTTO, theme.GOLD, CENTRE),
            self._turner("next", "Next", "Right", 1, may_turn=course.page_number < count),
            gap=8,
            height=52,
        )
        return paper(
            top,
            heading("page.title", title, theme.TITLE, live=True, height=50),
            *body,
            space(10),
            rule(),
            foot,
            padding=(32, 18, 32, 6),
        )

    def _turner(self, name: str, label: str, key: str, pages: int, *, may_turn: bool) -> Element:
        width = 88 if pages > 0 else 122
        if not may_turn:
            return space(width)
        parts = icon(name, 20, theme.CLARET), Text(f"turn.{name}.name", label, theme.LABEL)
        content = row(*parts[::-pages], gap=6, padding=(8, 0, 8, 0), spoken="")
        turn = partial(self.course.turn, pages)
        control = Control(f"turn.{name}", label, turn, key, Look.QUIET, rapid=True)
        return control._replace(spoken=f"{label} page", content=content, width=width, height=40)

    def _page(self, page: Page) -> Group:
        terms = (
            row(
                Text(f"term.{key}.name", TERMS[key].name, theme.LABEL, theme.GOLD, width=150),
                paragraph(f"term.{key}.meaning", TERMS[key].meaning, theme.NOTE),
                id=f"term.{key}",
                spoken=TERMS[key].line,
                live=True,
            )
            for key in page.terms
        )
        return self._paper(
            page.title,
            paragraph("page.text", page.text, live=True),
            space(8),
            listing("terms", "New words", terms, gap=2) if page.terms else None,
            space(12),
            stack(picture_of(page, self.shell.deck), height=FILL),
            motto=page.motto,
        )

    def _summary(self) -> Group:
        pages = self.course.lesson.pages
        lines = (
            row(
                disc(f"recap.{number}.number", str(number), 40),
                Text(f"recap.{number}", page.motto, _MOTTO._replace(size=27), live=True),
                gap=18,
                height=min(120, _RECAP / len(pages)),
            )
            for number, page in enumerate(pages, 1)
        )
        names = ", ".join(TERMS[key].name for page in pages for key in page.terms)
        words = f"New in this lesson: {names}. Help explains every word again." if names else ""
        return self._paper(
            "What to remember",
            space(14),
            listing("recap", "What to remember", (column(rule(), line) for line in lines)),
            space(),
            paragraph("recap.words", words, theme.NOTE, colour=theme.TEXT_SOFT, align=LEFT),
        )

    def _invitation(self) -> list[Child]:
        hands, index = self.course.lesson.hands, self.course.hand_index
        words = (
            f"{counted(len(hands), 'hand', 'hands')} are set up for you. "
            "If you choose a poor move, the "
            "coach says why, and you try again. Your own money stays as it is."
        )
        label = f"Go on with hand {index + 1}" if index else "Play the hands"
        cards = hands[index].played.cards
        return [
            eyebrow("turn", "Your turn", align=CENTRE, height=30),
            heading("invitation", "Now at the table", theme.TITLE, align=CENTRE, height=64),
            space(),
            hand_picture("invitation.cards", cards[:3:2], self.shell.deck, 180, "Your next hand"),
            space(),
            paragraph("invitation.how", words, align=CENTRE, live=True),
            space(),
            self._main("play", label, self.opens("lesson-table", self.course)),
        ]

    def _farewell(self) -> list[Child]:
        course, key = self.course, self.course.next_key
        words = "That was the last lesson. Drills will make these moves a habit."
        onward = self._main("train", "Go to the drills", self.opens("train"))
        if course.keys == COUNTING:
            words = "That was the last lesson. The workshop has drills, and plans your bets."
            onward = self._main("workshop", "Go to the workshop", self._go_to_the_workshop)
        if key:
            words = f"Next comes lesson {course.number + 1}: {lesson(key).name}."
            onward = self._main("next-lesson", "Next lesson", partial(course.open, key))
        if self._is_for_a_match:
            words = "The match is waiting for you."
            onward = self._main("return", "Back to the match", self.shell.close)
        is_all_done = not key and all(map(course.is_finished, course.keys))
        title = "Course finished" if is_all_done else "Lesson finished"
        again = Control("play", "Play the hands again", self.opens("lesson-table", course), "P")
        return [
            space(),
            column(artwork("cup.svg", 170, 204) if is_all_done else disc("finished.tick", "", 120)),
            heading("finished", title, theme.TITLE, align=CENTRE, live=True, height=90),
            paragraph("finished.next", words, align=CENTRE, live=True),
            space(),
            again._replace(height=48),
            space(12),
            onward,
        ]

    def _main(self, name: str, label: str, action: Callable[[], object]) -> Control:
        return Control(name, label, action, "Enter", Look.PRIMARY, is_costly=True, height=62)
