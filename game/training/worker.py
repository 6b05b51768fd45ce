"""Both ends of the pipe to the process that does the sums. It ends when its input closes."""

import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import LifoQueue, SimpleQueue
from threading import Lock, Thread
from typing import Any

from game.training.analyst import Question

_START = "from game.training.worker import serve; serve()"


def _in_background(work: Callable[..., None], *arguments: object) -> None:
    Thread(target=work, args=arguments, daemon=True).start()


class Worker:
    def __init__(self) -> None:
        self.alive = True
        self._outbox: SimpleQueue[tuple[Question, bool]] = SimpleQueue()
        self._inbox: SimpleQueue[tuple[Question, Any]] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        _in_background(self._talk)

    def send(self, question: Question, urgent: bool) -> None:
        self._outbox.put((question, urgent))

    def receive(self) -> list[tuple[Question, Any]]:
        return [self._inbox.get() for _ in range(self._inbox.qsize())]

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def _talk(self) -> None:
        with suppress(OSError):
            self._process = process = subprocess.Popen(
                (sys.executable, "-P", "-c", _START),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # The same path, so that it runs this copy of the game and no other.
                env=os.environ
                | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
                start_new_session=True,  # Ctrl-C is for the game to handle
            )
            assert process.stdin
            _in_background(self._listen, process)
            with process.stdin:
                while True:
                    pickle.dump(self._outbox.get(), process.stdin)
                    process.stdin.flush()
        self.alive = False

    def _listen(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        with process.stdout, suppress(OSError, EOFError, pickle.UnpicklingError):
            while True:
                self._inbox.put(pickle.load(process.stdout))
        self.alive = False


def serve() -> None:
    """A thread for urgent questions and one for the rest; each takes its newest first."""
    if sys.platform != "win32":
        os.nice(10)
    sys.setswitchinterval(0.0005)
    speaking = Lock()

    def answer(questions: LifoQueue[Question]) -> None:
        while True:
            question = questions.get()
            try:
                result = question.function(*question.arguments)
            except Exception:  # one bad question must not silence the coach
                traceback.print_exc()
                continue
            with speaking, suppress(OSError):
                pickle.dump((question, result), sys.stdout.buffer)
                sys.stdout.buffer.flush()

    queues: dict[bool, LifoQueue[Question]] = {True: LifoQueue(), False: LifoQueue()}
    for questions in queues.values():
        _in_background(answer, questions)
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            question, urgent = pickle.load(sys.stdin.buffer)
            queues[urgent].put(question)
    os._exit(0)  # at once, even in the middle of a sum
