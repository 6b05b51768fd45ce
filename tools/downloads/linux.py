"""The Linux download is a tarball that runs from wherever it is unpacked."""

import platform
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from downloads.icon import save_icon
from downloads.project import HERE, NAME, SHORT_NAME, VERSION

# Every desktop has these, and an older copy would keep its graphics drivers from loading.
SYSTEM_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1")
# With the version in its name, a new folder is never unpacked over an old one's files.
_FOLDER = f"{SHORT_NAME}-{VERSION}"


def program(target: Path) -> Path:
    return target / NAME / SHORT_NAME


def download(target: Path) -> Path:
    return target / f"{_FOLDER}-linux-{platform.machine()}.tar.gz"


def pack(target: Path) -> None:
    with TemporaryDirectory() as scratch, tarfile.open(download(target), "w:gz") as archive:
        archive.add(target / NAME, _FOLDER, filter=_made_anonymous)
        icon = save_icon(Path(scratch) / f"{SHORT_NAME}.png", 256)
        for file in (HERE / "add-to-menu.sh", HERE / f"{SHORT_NAME}.desktop", icon):
            archive.add(file, f"{_FOLDER}/{file.name}", filter=_made_anonymous)


def _made_anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Leave out the builder's account and umask."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 or member.name.endswith(".sh") else 0o644
    return member


@contextmanager
def installed(tarball: Path, scratch: Path) -> Iterator[Path]:
    subprocess.run(["tar", "-xzf", tarball, "-C", scratch], check=True)
    yield scratch / _FOLDER / SHORT_NAME
