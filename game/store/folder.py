"""The data folder and the names of the files in it."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote

from game.deferred import deferred_imports

with deferred_imports():  # a bare clone lacks it
    import platformdirs


FILE_NAME = "blackjack.db"
SIDE_FILES = ("-wal", "-shm", "-journal")


def data_folder(chosen: Path | None = None) -> Path:
    """The folder that was chosen, or that the environment names, or else the system's usual one."""
    named = chosen or os.environ.get("BLACKJACK_DATA_DIR")
    if named:
        return Path(os.path.expanduser(named)).absolute()  # noqa: PTH111  (Path's can raise)
    return platformdirs.user_data_path("charlie-blackjack", appauthor=False)


def uri_of(path: PurePath, options: str) -> str:
    """An absolute path as SQLite takes it. It refuses what `as_uri` makes of a network path."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{name if name.startswith('/') else '/' + name}?{options}"


def new_picture(kind: str, ending: str) -> Path:
    """A free name in the player's own folder for pictures."""
    return _new_file_in(platformdirs.user_pictures_path(), kind, ending)


def new_document(kind: str, ending: str) -> Path:
    """A free name in the player's own folder for documents."""
    return _new_file_in(platformdirs.user_documents_path(), kind, ending)


def _new_file_in(folder: Path, kind: str, ending: str) -> Path:
    with suppress(OSError):  # the write then fails, and says why
        folder.mkdir(parents=True, exist_ok=True)
    return dated_name(folder, kind, ending)


def dated_name(folder: Path, kind: str, ending: str = ".db") -> Path:
    """A name such as `damaged-20260101-120000.db` that no file in the folder has."""
    stem = f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{ending}" for n in count(1))
    return next(name for name in names if not os.path.exists(name))  # noqa: PTH110  (cannot raise)


def side_files(path: Path) -> list[Path]:
    """The files that SQLite may keep beside a database."""
    return [Path(f"{path}{suffix}") for suffix in SIDE_FILES]


def has_log(path: Path) -> bool:
    """Whether moves may be waiting in the write-ahead log."""
    log = Path(f"{path}-wal")
    return log.exists() and log.stat().st_size > 0


def move_with_side_files(path: Path, target: Path) -> None:
    for part, new in zip([*side_files(path), path], [*side_files(target), target], strict=True):
        if part.exists():
            part.rename(new)
