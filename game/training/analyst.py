"""Has values worked out in another process, so that the window never waits for one."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from game.training.worker import Worker

Answer = TypeVar("Answer")
_REMEMBERED = 200
_MOST_RESTARTS = 3


class Question(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Hashable, ...]


class Analyst:
    """An answer is filed under its whole question, so a late one cannot pass for another."""

    def __init__(self) -> None:
        self._answers: OrderedDict[Question, Any] = OrderedDict()
        self._worker: Worker | None = None
        self._restarts = 0

    @property
    def broken(self) -> bool:
        return self._worker is not None and not self._worker.alive

    def ask(
        self, function: Callable[..., Answer], *arguments: Hashable, urgent: bool = False
    ) -> Answer | None:
        """The answer if it is known. Otherwise it is sent for: ask again after `collect`."""
        question = Question(function, arguments)
        if question not in self._answers:
            self._answers[question] = None
            self._send(question, urgent)
            if len(self._answers) > _REMEMBERED:
                self._answers.popitem(last=False)
        self._answers.move_to_end(question)
        answer: Answer | None = self._answers[question]
        return answer

    def collect(self) -> bool:
        """Take in the answers that have come. True if there were any."""
        arrived = self._receive()
        if self.broken and self._restarts < _MOST_RESTARTS:
            self.close()
            self._worker, self._restarts = None, self._restarts + 1
            self._answers.clear()  # so that what is still wanted is asked again
            return True
        for question, answer in arrived:
            if question in self._answers:
                self._answers[question] = answer
        return bool(arrived)

    def close(self) -> None:
        if self._worker:
            self._worker.close()

    def _send(self, question: Question, urgent: bool) -> None:
        if self._worker is None:
            from game.training.worker import Worker

            self._worker = Worker()
        self._worker.send(question, urgent)

    def _receive(self) -> list[tuple[Question, Any]]:
        return self._worker.receive() if self._worker else []
