"""The processes that do the sums."""

import ctypes
import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from threading import Thread


def start_workers(count: int | None) -> ProcessPoolExecutor:
    """With no `count`, there is one for each core."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only spin, on sums this small
    os.environ["PYTHONSAFEPATH"] = "1"  # or a file in the current folder could pass for a module
    # After a kill, the pool's tracker would grumble about the locks that it then clears away.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    # A forked process would share the window's lock, its save file and its display.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _prepare)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game to handle
    _give_way_to_the_window()
    Thread(target=_end_with_the_game, daemon=True).start()


def _give_way_to_the_window() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(
            this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(10)


def _end_with_the_game() -> None:
    game = multiprocessing.parent_process()
    assert game is not None
    game.join()
    os._exit(0)  # at once, even in the middle of a sum
