"""A lesson's set hands, on the real table. No bankroll changes."""

from collections.abc import Iterator

from game.features.coach.remarks import Remark
from game.features.coach.screens.table import CoachedView
from game.features.lessons.course import Course
from game.features.lessons.parts import Syllabus
from game.features.lessons.set_hands import SetHandPlay
from game.model import Move
from game.play.rooms import ROOMS, Room
from game.window.screens.top_bar import back_link, subtitle, top_bar
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.table.labels import corner_figure
from game.window.table.move_bar import lone_button, move_bar, moves_in_words
from game.window.ui import theme
from game.window.ui.elements import Element, Frame, Group
from game.window.ui.geometry import Box
from game.window.ui.groups import at, column, inset, paragraph

_TEACHER = Box(16, 58, 400, 140)


class LessonTable(CoachedView):
    """Deals the open lesson's set hands in turn, and saves the place after each."""

    def __init__(self, shell: Shell, course: Course, syllabus: Syllabus) -> None:
        super().__init__(shell)
        self._syllabus = syllabus
        self._course = course
        self.set_table(course.lesson.rules, 0)
        self.director.scene.counts_cards = False
        self._deal()

    @property
    def room(self) -> Room:
        return ROOMS[self._course.lesson.room]

    def _deal(self) -> None:
        self._index = self._course.hand_index
        hand = self._course.lesson.hands[self._index]
        self.hand = SetHandPlay(hand, self.shell.analyst, self._syllabus.shoe_at_a_count)
        self.show(self.hand.deal)
        self._note_if_over()

    def _play(self, move: Move) -> None:
        self.show(self.hand.play(move))
        if self.hand.refused:
            self.shell.play(Sound.LOSS)
        self._note_if_over()

    def _note_if_over(self) -> None:
        if not self.hand.view.is_open:
            self._course.finish_hand()

    @property
    def _where(self) -> str:
        return f"{self._index + 1} of {len(self._course.lesson.hands)}"

    def describe(self) -> Element:
        course, shell = self._course, self.shell
        title = f"Lesson {course.number}: {course.lesson.short_name}"
        parts = (
            top_bar(shell, self.room, title, subtitle("Practice"), [back_link(shell)]),
            corner_figure("set-hand", "HAND", self._where),
            self._teacher(),
        )
        if self.hand.view.is_open or self.director.busy:
            moves = move_bar(self.hand.view, self._play, waiting=self.unseen)
            return self.table(*parts, moves=moves)
        if course.is_at_the_end:
            return self.table(*parts, lone_button("next", "Finish the lesson", shell.close))
        return self.table(*parts, lone_button("next", "Next hand", self._deal))

    def _teacher(self) -> Group | None:
        if self.director.busy:
            return None
        words = paragraph("teacher", self.hand.lesson_line(), colour=theme.INK, live=True)
        lines = column(words, padding=inset(18, 12), frame=Frame(theme.PAPER, theme.BRASS))
        return at(_TEACHER, column(lines))

    def remark(self) -> Remark | None:
        remark = self.hand.remark()
        return remark and remark._replace(lead=f"Try again. {remark.lead}")

    def hint(self) -> str:
        return (
            "That is not the best move, so it was not made. Choose another."
            if self.hand.refused
            else ""
        )

    def spoken_hint(self, hint: str) -> str:
        view = self.hand.view
        return hint or (moves_in_words(view) if view.is_open else "")

    def in_words(self) -> Iterator[str]:
        yield f"Hand {self._where}"
        yield from super().in_words()
        yield "" if self.director.busy else self.hand.lesson_line()
        if self.hand.view.is_open and not self.unseen:
            yield moves_in_words(self.hand.view)
