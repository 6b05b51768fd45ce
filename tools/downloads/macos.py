"""The macOS download is a zipped app."""

import platform
import plistlib
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from downloads.project import NAME, SHORT_NAME, VERSION, Failure, copyright_line, numeric_version

# macOS files an app's permissions under this, so it must never change.
BUNDLE_ID = "org.charlie-blackjack.game"
_APP = f"{NAME}.app"


def bundle_facts() -> dict[str, str]:
    """Give the entries for the app's Info.plist."""
    return {
        "CFBundleIdentifier": BUNDLE_ID,
        "CFBundleShortVersionString": numeric_version(3),
        "CFBundleVersion": numeric_version(3),
        "LSApplicationCategoryType": "public.app-category.card-games",
        "NSHumanReadableCopyright": copyright_line(),
    }


def program(target: Path) -> Path:
    return target / _APP


def download(target: Path) -> Path:
    return target / f"{SHORT_NAME}-{VERSION}-macos-{platform.machine()}.zip"


def pack(target: Path) -> None:
    download(target).unlink(missing_ok=True)  # or zip adds to it
    # The app's signature covers its symbolic links, which -y keeps and Python's zipfile does not.
    subprocess.run(["zip", "-qry", download(target), _APP], cwd=target, check=True)


@contextmanager
def installed(archive: Path, scratch: Path) -> Iterator[Path]:
    subprocess.run(["unzip", "-q", archive, "-d", scratch], check=True)
    contents = scratch / _APP / "Contents"
    found = plistlib.loads((contents / "Info.plist").read_bytes())
    for key, value in bundle_facts().items():
        if found.get(key) != value:
            raise Failure(f"the app's {key} is {found.get(key)}, not {value}")
    if sys.platform == "darwin":
        # With a broken signature, macOS calls a downloaded app damaged and offers no way in.
        subprocess.run(["codesign", "--verify", "--deep", "--strict", contents.parent], check=True)
    yield contents / "MacOS" / found["CFBundleExecutable"]
