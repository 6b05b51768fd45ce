"""The Windows download is an installer, made by NSIS from installer.nsi."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from downloads.icon import save_icon
from downloads.project import (
    HERE,
    NAME,
    SHORT_NAME,
    VERSION,
    Failure,
    copyright_line,
    numeric_version,
    version_numbers,
)

_UNINSTALLER = f"Uninstall {NAME}.exe"
_REGISTRY_KEY = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{SHORT_NAME}"
_PATIENCE = 300  # seconds


def program(target: Path) -> Path:
    return target / NAME / f"{NAME}.exe"


def download(target: Path) -> Path:
    return target / f"{SHORT_NAME}-{VERSION}-windows-setup.exe"


def version_resource() -> object:
    """Describe the program for Task Manager and its Properties. This needs Windows."""
    info = import_module("PyInstaller.utils.win32.versioninfo")
    facts = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "LegalCopyright": copyright_line(),
    }
    english = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])
    numbers = info.FixedFileInfo(filevers=version_numbers(4), prodvers=version_numbers(4))
    return info.VSVersionInfo(numbers, [info.StringFileInfo([english]), languages])


def pack(target: Path) -> None:
    from PIL import Image

    makensis, folder = _find_makensis(), target / NAME
    with TemporaryDirectory() as name:
        scratch = Path(name)
        with Image.open(save_icon(scratch / "icon.png", 256)) as picture:
            picture.save(scratch / "icon.ico")
        (scratch / "install.nsh").write_text("\n".join(install_lines(folder)), "utf-8-sig")
        (scratch / "remove.nsh").write_text("\n".join(removal_lines(folder)), "utf-8-sig")
        values = {
            "NAME": NAME,
            "VERSION": VERSION,
            "NUMERIC_VERSION": numeric_version(4),
            "COPYRIGHT": copyright_line(),
            "UNINSTALLER": _UNINSTALLER,
            "REGISTRY_KEY": _REGISTRY_KEY,
            "KILOBYTES": sum(file.stat().st_size for file in _files(folder)) // 1024,
            "ICON": scratch / "icon.ico",
            "INSTALL_LINES": scratch / "install.nsh",
            "REMOVAL_LINES": scratch / "remove.nsh",
            "OUTPUT": download(target),
        }
        defines = [f"-D{key}={value}" for key, value in values.items()]
        if subprocess.run([makensis, "-V2", "-WX", *defines, HERE / "installer.nsi"]).returncode:
            raise Failure("makensis failed, for the reason above")


def _find_makensis() -> str:
    # On Windows, NSIS does not put itself on the PATH.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/")) / "NSIS"
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise Failure("the installer needs NSIS: choco install nsis, or apt-get install nsis")


def install_lines(folder: Path) -> Iterator[str]:
    """Name the same files as `removal_lines`, so that nothing installed can be left behind."""
    place = None
    for file in _files(folder):
        if file.parent != place:
            place = file.parent
            yield f"SetOutPath {_installed_path(place, folder)}"
        yield f'File "{file}"'


def removal_lines(folder: Path) -> Iterator[str]:
    """Name each file, since a player's own may be among them. RMDir keeps a folder in use."""
    for file in _files(folder):
        yield f"Delete {_installed_path(file, folder)}"
    for inner in sorted(filter(Path.is_dir, folder.rglob("*")), reverse=True):
        yield f"RMDir {_installed_path(inner, folder)}"


def _files(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.rglob("*")), key=lambda file: (file.parent, file))


def _installed_path(path: Path, folder: Path) -> str:
    parts = (part.replace("$", "$$") for part in path.relative_to(folder).parts)
    return f'"{PureWindowsPath("$INSTDIR", *parts)}"'


@contextmanager
def installed(installer: Path, scratch: Path) -> Iterator[Path]:
    if _is_installed():
        raise Failure(f"the check would replace the {NAME} that is installed; uninstall it first")
    folder = scratch / NAME
    # NSIS takes these folders last and without quotes, even if they have spaces.
    subprocess.run(f'"{installer}" /S /D={folder}', check=True, timeout=_PATIENCE)
    try:
        yield program(scratch)
    finally:
        # With _?= it does the work itself, so it can be waited for, but cannot delete itself.
        subprocess.run(f'"{folder / _UNINSTALLER}" /S _?={folder}', timeout=_PATIENCE)
    if left := [path.name for path in folder.iterdir() if path.name != _UNINSTALLER]:
        raise Failure(f"the uninstaller left {', '.join(left)}")
    if _is_installed():
        raise Failure("the uninstaller left the game in the list of installed apps")


def _is_installed() -> bool:
    if sys.platform == "win32":
        import winreg

        with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _REGISTRY_KEY):
            return True
    return False
