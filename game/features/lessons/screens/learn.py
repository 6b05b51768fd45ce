"""The lessons: a page to read at the left, and something to do at the right."""

from collections.abc import Callable
from functools import partial

from game.features.lessons.bookmarks import SavedBookmarks
from game.features.lessons.course import Course
from game.features.lessons.parts import BASICS, OTHER_GAMES, Onward, Syllabus
from game.features.lessons.reading import lesson
from game.features.lessons.records import Option, Page
from game.features.lessons.screens.courses import Courses
from game.features.lessons.screens.pictures import picture_of
from game.features.lessons.screens.question import question_panel, question_picture
from game.features.lessons.screens.steps import disc, steps
from game.features.lessons.screens.table import LessonTable
from game.play.rooms import ROOMS, Room
from game.text.glossary import TERMS
from game.text.plurals import counted
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import artwork, hand_picture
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
    """It opens on the course of these `keys`. Whoever names one lesson may say where it leads."""

    title = "Learn"
    key = "L"
    gives_way = True

    def __init__(
        self,
        shell: Shell,
        key: str | None = None,
        keys: tuple[str, ...] = BASICS,
        way_back: Onward | None = None,
    ) -> None:
        super().__init__(shell)
        self._take_up(next(each for each in shell.features.of(Syllabus) if each.keys == keys), key)
        self._way_back: Onward | None = way_back

    def _take_up(self, syllabus: Syllabus, key: str | None = None) -> None:
        self._syllabus = syllabus
        self._way_back = None
        self.course = Course(SavedBookmarks(self.lobby.store.database), key, syllabus.keys)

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
        page = course.page
        if page:
            reading = self._page(page)
            picture = question_picture(page.question, self.shell.deck, self._syllabus.scenery)
            doing = question_panel(course, page.question, picture, self._answer)
        else:
            reading = self._summary()
            doing = self._farewell() if course.is_at_the_end else self._invitation()
        return self.sheet(
            row(reading, self.cloth(*doing, width=_PANEL), gap=GAP),
            steps(course, self._courses()),
        )

    def _courses(self) -> Control:
        choose = self.shell.opener(Courses, self._syllabus, self._take_up)
        names = ", ".join(each.name for each in self.shell.features.of(Syllabus))
        return Control("courses", "Courses", choose, "C", tip=names, tip_is_below=True)

    def _answer(self, option: Option) -> None:
        self.course.answer(option)
        self.shell.play(Sound.WIN if option.is_right else Sound.LOSS)

    def _paper(self, title: str, *body: Child, motto: str = "") -> Group:
        course, count = self.course, len(self.course.lesson.pages) + 1
        where = f"Page {course.page_number} of {count}"
        which = f"{self._syllabus.name} · Lesson {course.number} · {course.lesson.name}"
        top = row(
            eyebrow("lesson", which, live=True),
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
            stack(picture_of(page, self.shell.deck, self._syllabus.scenery), height=FILL),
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
            self._main("play", label, self.shell.opener(LessonTable, self.course, self._syllabus)),
        ]

    def _farewell(self) -> list[Child]:
        course, key = self.course, self.course.next_key
        way = self._syllabus.onward
        if key:
            words = f"Next comes lesson {course.number + 1}: {lesson(key).name}."
            way = Onward(words, "next-lesson", "Next lesson", lambda _: course.open(key))
        way = self._way_back or way
        is_all_done = not key and all(map(course.is_finished, course.keys))
        title = "Course finished" if is_all_done else "Lesson finished"
        again = Control(
            "play",
            "Play the hands again",
            self.shell.opener(LessonTable, course, self._syllabus),
            "P",
        )
        return [
            space(),
            column(artwork("cup.svg", 170, 204) if is_all_done else disc("finished.tick", "", 120)),
            heading("finished", title, theme.TITLE, align=CENTRE, live=True, height=90),
            paragraph("finished.next", way.words, align=CENTRE, live=True),
            space(),
            again._replace(height=48) if course.lesson.hands else None,
            space(12),
            self._main(way.id, way.label, partial(way.go, self.shell)),
        ]

    def _main(self, name: str, label: str, action: Callable[[], object]) -> Control:
        return Control(name, label, action, "Enter", Look.PRIMARY, is_costly=True, height=62)


def for_this_table(shell: Shell) -> Learn:
    """Open the lesson on the table or the game in play, if it has one, and else the basics."""
    game = shell.lobby.game
    key = next((key for key in (game.name, game.view.rules.game.key) if key in OTHER_GAMES), None)
    return Learn(shell, key, OTHER_GAMES) if key else Learn(shell)
