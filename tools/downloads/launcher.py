"""The built program starts here."""

import multiprocessing
import sys

if __name__ == "__main__":
    try:
        # A worker is this same program, and this sends it to its own work.
        multiprocessing.freeze_support()
    except (OSError, EOFError):
        # The game was killed as its worker started. On Windows the error would open a box.
        sys.exit(1)

    from game.__main__ import main

    sys.exit(main())
