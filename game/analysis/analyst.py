"""Has values worked out in another process, so that the window never waits for one."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from enum import Enum
from typing import Any, Literal, NamedTuple, TypeVar

from game.deferred import deferred_imports

with deferred_imports():
    from concurrent import futures

    from game.analysis import worker

Answer = TypeVar("Answer")
_REMEMBERED = 200


class Question(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Hashable, ...]


class NoAnswer(Enum):
    """Stands in for an answer, and is false. Its value is what to show in the answer's place."""

    PENDING = "Working it out…"
    FAILED = "This could not be worked out"

    def __bool__(self) -> Literal[False]:
        return False

    @property
    def short(self) -> str:
        """What to show where there is room only for a figure."""
        return "…" if self is NoAnswer.PENDING else "unknown"


class Analyst:
    """An answer is filed under its whole question, so a late one cannot pass for another.

    The pool is given one question at a time, so that an urgent one can go first.
    """

    def __init__(self) -> None:
        self._answers: OrderedDict[Question, Any] = OrderedDict()
        self._waiting: dict[Question, bool] = {}  # whether each is urgent, oldest first
        self._running: tuple[Question, futures.Future[Any]] | None = None
        self._pool: futures.Executor | None = None
        self._asked_again: Question | None = None

    def ask(
        self, function: Callable[..., Answer], *arguments: Hashable, urgent: bool = False
    ) -> Answer | NoAnswer:
        """The answer if it is known. Otherwise it is sent for: ask again after `collect`."""
        question = Question(function, arguments)
        if question not in self._answers:
            self._answers[question] = NoAnswer.PENDING
            self._waiting[question] = urgent
            if len(self._answers) > _REMEMBERED:
                self._waiting.pop(self._answers.popitem(last=False)[0], None)
        self._answers.move_to_end(question)
        answer: Answer | NoAnswer = self._answers[question]
        return answer

    def collect(self) -> bool:
        """Take in an answer that has come, and send the next question. True if one had come."""
        arrived = self._running is not None and self._running[1].done()
        if self._running and arrived:
            (question, future), self._running = self._running, None
            self._receive(question, future)
        if self._waiting and not self._running:
            question = max(reversed(self._waiting), key=self._waiting.__getitem__)
            del self._waiting[question]
            self._running = question, self._send(question)
        return arrived

    def close(self) -> None:
        """End the process. The next question would start another."""
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def _send(self, question: Question) -> "futures.Future[Any]":
        try:
            self._pool = self._pool or worker.start_workers(1)
            return self._pool.submit(question.function, *question.arguments)
        except (futures.BrokenExecutor, OSError) as error:
            refused: futures.Future[Any] = futures.Future()
            refused.set_exception(error)
            return refused

    def _receive(self, question: Question, future: "futures.Future[Any]") -> None:
        error = future.exception()
        # The process may have died of this very question.
        if isinstance(error, futures.BrokenExecutor):
            self.close()
            if question != self._asked_again:
                self._asked_again, self._waiting[question] = question, True
                return
        if error and sys.stderr:
            print(f"blackjack: a value could not be worked out: {error!r}", file=sys.stderr)
        self._file(question, NoAnswer.FAILED if error else future.result())

    def _file(self, question: Question, answer: Any) -> None:
        if question in self._answers:
            self._answers[question] = answer
