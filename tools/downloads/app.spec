"""PyInstaller's recipe. It runs this file with Analysis, EXE and the like already defined."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path[:0] = [str(Path(SPECPATH).parent), str(Path(SPECPATH).parents[1])]

from downloads import freezing, linux, macos, windows
from downloads.icon import save_icon
from downloads.project import HERE, NAME, ROOT, SHORT_NAME
from game.window.ui.theme import FONT_PACKAGES

analysis = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*freezing.game_modules(), *FONT_PACKAGES],
    datas=[
        (str(ROOT / "assets"), "game/assets"),
        (str(ROOT / "LICENSE"), "."),
        *(file for package in FONT_PACKAGES for file in collect_data_files(package)),
    ],
    # Libraries mention these, but the game never uses them.
    excludes=["PIL", "pkg_resources", "readline", "setuptools", "tkinter"],
)
binaries = [entry for entry in analysis.binaries if entry[0] not in linux.SYSTEM_LIBRARIES]
modules = [name for name, *_ in analysis.pure]
licences = [(place, str(file), "DATA") for place, file in freezing.licences(modules)]

on_linux = sys.platform == "linux"
icon = None if on_linux else str(save_icon(Path(workpath) / "icon.png", 1024))
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=SHORT_NAME if on_linux else NAME,
    console=on_linux,
    icon=icon,
    version=windows.version_resource() if sys.platform == "win32" else None,
    # The usual name, _internal, could be another program's in the folder that a player chooses.
    contents_directory=f"{SHORT_NAME}-files",
)
folder = COLLECT(program, binaries, analysis.datas, licences, name=NAME)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        bundle_identifier=macos.BUNDLE_ID,
        info_plist=macos.bundle_facts(),
    )
