"""A player's way through the lessons. None is locked, and every step is saved."""

from game.features.lessons.bookmarks import Bookmark, SavedBookmarks
from game.features.lessons.parts import BASICS
from game.features.lessons.reading import lesson
from game.features.lessons.records import Option, Page
from game.store.store import Store


class Course:
    """The open lesson of a course, and the step in it. Its steps are pages, then any set hands."""

    def __init__(
        self, saved: SavedBookmarks, key: str | None = None, keys: tuple[str, ...] = BASICS
    ) -> None:
        """With no `key`, it opens at a lesson that is under way, or else the first unfinished."""
        self.keys = keys
        self._saved = saved
        self.tried: list[Option] = []  # of the page's answers; the latest is last
        self._bookmarks = saved.read()
        unfinished = [each for each in keys if not self.is_finished(each)]
        begun = (each for each in unfinished if self._bookmark(each).step)
        self.open(key or next(begun, None) or (unfinished or keys)[0])

    def _bookmark(self, key: str) -> Bookmark:
        return self._bookmarks.get(key, Bookmark())

    def is_finished(self, key: str) -> bool:
        return self._bookmark(key).finished

    def open(self, key: str) -> None:
        """Go to a lesson's bookmark, or to its start if it was left at its end."""
        self.lesson = lesson(key)
        step = self._bookmark(key).step
        self._show(step if step < self._steps else 0)

    @property
    def _steps(self) -> int:
        return len(self.lesson.pages) + len(self.lesson.hands)

    @property
    def number(self) -> int:
        """The open lesson's place in the course. The first is 1."""
        return self.keys.index(self.lesson.key) + 1

    @property
    def next_key(self) -> str | None:
        return self.keys[self.number] if self.number < len(self.keys) else None

    @property
    def page(self) -> Page | None:
        """None once the pages have been read."""
        pages = self.lesson.pages
        return pages[self.step] if self.step < len(pages) else None

    @property
    def page_number(self) -> int:
        """The first is 1. The set hands have a last page of their own."""
        return min(self.step, len(self.lesson.pages)) + 1

    @property
    def hand_index(self) -> int:
        """The index of the set hand to play next. After the last, they start again."""
        return max(self.step - len(self.lesson.pages), 0) % len(self.lesson.hands)

    @property
    def is_at_the_end(self) -> bool:
        return self.step == self._steps

    @property
    def is_answered(self) -> bool:
        return any(option.is_right for option in self.tried)

    def answer(self, option: Option) -> None:
        self.tried = [*(each for each in self.tried if each != option), option]
        self.shows_hint = False

    def turn(self, pages: int) -> None:
        """Go on by so many pages, or back if that is negative."""
        self._go_to(self.page_number - 1 + pages)

    def finish_hand(self) -> None:
        self._go_to(len(self.lesson.pages) + self.hand_index + 1)

    def _go_to(self, step: int) -> None:
        self._show(step)
        key = self.lesson.key
        self._bookmarks[key] = Bookmark(step, self.is_finished(key) or self.is_at_the_end)
        self._saved.write(key, self._bookmarks[key])

    def _show(self, step: int) -> None:
        self.step = step
        self.tried = []
        self.shows_hint = False


def progress_in_words(store: Store, keys: tuple[str, ...]) -> str:
    """Such as "3 of 9 done", or nothing until a lesson is finished."""
    bookmarks = SavedBookmarks(store.database).read()
    finished = sum(bookmark.finished for key, bookmark in bookmarks.items() if key in keys)
    return f"{finished} of {len(keys)} done" if finished else ""
