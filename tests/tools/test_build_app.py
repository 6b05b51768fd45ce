import os
import plistlib
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import tarfile
import time
import tomllib
from pathlib import Path
from unittest import mock

import pytest

import build_app
from downloads import freezing, linux, macos, project, start_check, windows
from downloads.project import Failure
from game.window.ui.theme import FONT_PACKAGES

ROOT = Path(__file__).parents[2]
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
WORKFLOWS = ROOT / ".github" / "workflows"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs a Linux desktop's files")


def needs(*programs):
    return pytest.mark.skipif(
        os.name != "posix" or not all(map(shutil.which, programs)),
        reason=f"needs POSIX and {' and '.join(programs)}",
    )


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def spec_calls(platform, scratch):
    """Run app.spec as on that system, with a recorder in place of PyInstaller."""
    calls = mock.MagicMock()
    names = {name: getattr(calls, name) for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    with (
        mock.patch.dict(sys.modules, {"PyInstaller.utils.hooks": calls}),
        mock.patch.object(sys, "path", [*sys.path]),
        mock.patch.object(freezing, "licences", lambda modules: []),
        mock.patch("downloads.icon.save_icon"),
        mock.patch.object(sys, "platform", platform),
    ):
        calls.collect_data_files.return_value = []
        places = {"SPECPATH": str(project.HERE), "workpath": str(scratch)}
        runpy.run_path(str(project.HERE / "app.spec"), names | places)
    return calls


def test_the_mac_app_has_an_id_and_the_projects_version(tmp_path):
    calls = spec_calls("darwin", tmp_path)
    bundle = calls.BUNDLE.call_args.kwargs
    assert bundle["bundle_identifier"] == "org.charlie-blackjack.game"
    for key in ("CFBundleShortVersionString", "CFBundleVersion"):
        assert bundle["info_plist"][key] == re.match(r"\d+\.\d+\.\d+", VERSION)[0]
    assert calls.EXE.call_args.kwargs["console"] is False  # or macOS hides it from the Dock


def test_the_build_has_the_fonts_and_the_modules_that_are_imported_by_name(tmp_path):
    calls = spec_calls("linux", tmp_path)
    named = set(calls.Analysis.call_args.kwargs["hiddenimports"])
    assert {"game", "game.cli", *FONT_PACKAGES} <= named
    assert len(named) == len(list((ROOT / "game").rglob("*.py"))) + len(FONT_PACKAGES)
    assert calls.collect_data_files.call_args_list == [mock.call(name) for name in FONT_PACKAGES]


def test_the_licences_of_what_is_built_in_go_with_it():
    found = dict(freezing.licences(["pygame.font", "game.cli"]))
    assert {place.split("/")[1] for place in found} - {"python"} == {"pygame-ce"}
    texts = [file.read_text("utf-8", "replace") for file in found.values()]
    assert any("LESSER GENERAL PUBLIC LICENSE" in text for text in texts)


@pytest.mark.parametrize(
    ("version", "numbers"), [("2.0.0", "2.0.0.0"), ("2.10rc1", "2.10.0.0"), ("3.1.dev4", "3.1.0.0")]
)
def test_a_version_is_cut_down_to_numbers(version, numbers, monkeypatch):
    monkeypatch.setattr(project, "VERSION", version)
    assert project.numeric_version(4) == numbers


@pytest.mark.parametrize("tag", ["v0.0.1", VERSION, f"v{VERSION}1", ""])
def test_a_tag_that_is_not_the_version_stops_everything(tag, tmp_path, capsys):
    assert build_app.main(["pack", "--tag", tag, "--into", str(tmp_path)]) == 2
    assert f"version calls for v{VERSION}\n" in capsys.readouterr().err


@pytest.mark.parametrize(("step", "earlier"), [("pack", "build"), ("check", "pack")])
def test_a_step_out_of_turn_names_the_one_before(step, earlier, tmp_path, capsys):
    assert build_app.main([step, "--tag", f"v{VERSION}", "--into", str(tmp_path)]) == 2
    assert f"run the {earlier} step first" in capsys.readouterr().err


@pytest.fixture
def tarball(tmp_path):
    target = tmp_path / "dist"
    write(linux.program(target), '#!/bin/sh\ntouch "$XDG_DATA_HOME/started"\n').chmod(0o700)
    linux.pack(target)
    return linux.download(target)


@pytest.fixture
def in_the_menu(tarball, tmp_path, monkeypatch):
    """Unpack the tarball somewhere awkward, and add it to the menu."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    awkward = tmp_path / 'Zoë\'s "100%" $games & a=b'
    awkward.mkdir()
    with linux.installed(tarball, awkward) as program:
        subprocess.run([program.with_name("add-to-menu.sh")], check=True)
        yield program.parent, tmp_path / "share" / "applications" / "charlie-blackjack.desktop"


@linux_only
def test_the_tarball_holds_nothing_of_the_machine_that_built_it(tarball):
    top = f"charlie-blackjack-{VERSION}"
    with tarfile.open(tarball) as archive:
        assert {each.name.removeprefix(top): (each.mode, each.uname) for each in archive} == {
            "": (0o755, ""),
            "/charlie-blackjack": (0o755, ""),
            "/add-to-menu.sh": (0o755, ""),
            "/charlie-blackjack.desktop": (0o644, ""),
            "/charlie-blackjack.png": (0o644, ""),
        }
        entry = archive.extractfile(f"{top}/charlie-blackjack.desktop").read().decode()
    assert "\nIcon=charlie-blackjack\n" in entry and "/" not in entry


@linux_only
@needs("desktop-file-validate")
def test_the_desktop_entry_is_valid_as_packed_and_as_installed(in_the_menu):
    folder, entry = in_the_menu
    run = subprocess.run(["desktop-file-validate", folder / entry.name, entry], capture_output=True)
    assert (run.returncode, run.stdout) == (0, b"")


@linux_only
@needs("gio")
def test_the_menu_entry_starts_the_game(in_the_menu, tmp_path):
    subprocess.run(["gio", "launch", in_the_menu[1]], check=True)
    deadline = time.monotonic() + 10
    while not (tmp_path / "share" / "started").exists():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@linux_only
def test_leaving_the_menu_removes_the_entry_and_the_icon_but_no_save(in_the_menu, tmp_path):
    def files():
        return {file.name for file in (tmp_path / "share").rglob("*.*")}

    write(tmp_path / "share" / "charlie-blackjack" / "blackjack.db")
    assert files() == {"blackjack.db", "charlie-blackjack.desktop", "charlie-blackjack.png"}
    subprocess.run([in_the_menu[0] / "add-to-menu.sh", "--remove"], check=True)
    assert files() == {"blackjack.db"}


def zipped_app(target, **changes):
    contents = macos.program(target) / "Contents"
    write(contents / "MacOS" / "Game").chmod(0o755)
    (contents / "link").symlink_to("MacOS")
    facts = macos.bundle_facts() | {"CFBundleExecutable": "Game"} | changes
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))
    macos.pack(target)
    return macos.download(target)


@needs("zip", "unzip")
def test_the_zipped_app_keeps_its_links_and_can_be_run(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")  # this app has no signature to verify
    with macos.installed(zipped_app(tmp_path / "dist"), tmp_path) as program:
        assert program == tmp_path / "Charlie Blackjack.app" / "Contents" / "MacOS" / "Game"
        assert os.access(program, os.X_OK)
        assert (program.parents[1] / "link").readlink() == Path("MacOS")


@needs("zip", "unzip")
def test_an_app_of_another_version_fails_the_check(tmp_path):
    archive = zipped_app(tmp_path / "dist", CFBundleShortVersionString="0.0.0")
    with pytest.raises(Failure, match=r"is 0\.0\.0"), macos.installed(archive, tmp_path):
        pass


@pytest.fixture
def windows_build(tmp_path):
    for name in ("Charlie Blackjack.exe", "files/art/$5.svg"):
        write(tmp_path / "Charlie Blackjack" / name, name)
    return tmp_path / "Charlie Blackjack"


def test_the_uninstaller_names_each_file_and_removes_only_empty_folders(windows_build):
    assert list(windows.removal_lines(windows_build)) == [
        r'Delete "$INSTDIR\Charlie Blackjack.exe"',
        r'Delete "$INSTDIR\files\art\$$5.svg"',
        r'RMDir "$INSTDIR\files\art"',
        r'RMDir "$INSTDIR\files"',
    ]
    script = (project.HERE / "installer.nsi").read_text("utf-8")
    assert not re.search(r"RMDir\s+/r|Delete.*\*", script, re.IGNORECASE)


@needs("makensis")
def test_the_installer_compiles_and_asks_for_no_administrator(windows_build, tmp_path):
    pytest.importorskip("PIL")
    assert build_app.main(["pack", "--system", "windows", "--into", str(tmp_path)]) == 0
    installer = (tmp_path / f"charlie-blackjack-{VERSION}-windows-setup.exe").read_bytes()
    assert b'level="asInvoker"' in installer
    assert f"ProductVersion\0{VERSION}\0".encode("utf-16-le") in installer


def test_the_game_itself_passes_the_start_check(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    assert list(start_check.findings([sys.executable, "-m", "game"], tmp_path)) == [
        "A window on the dummy video driver played a round, and paid $10",
        "A new game made its save file",
        "Worker processes simulated 20,000 rounds with numpy",
    ]


@pytest.mark.parametrize(
    ("script", "ends_by_itself", "complaint"),
    [
        ("print('lost')", True, "ended with status 0:\nlost"),
        ("print('won'); exit(3)", True, "ended with status 3"),
        ("print('won')", False, "ended with status 0"),
        ("print('Traceback, won', flush=True); time.sleep(60)", False, "was still running"),
        ("time.sleep(60)", False, "was still running"),
    ],
)
def test_a_program_that_fails_or_hangs_fails_the_start_check(
    script, ends_by_itself, complaint, tmp_path, monkeypatch
):
    if "print" not in script:
        monkeypatch.setattr(start_check, "PATIENCE", 0.1)
    command = [sys.executable, "-c", f"import time; {script}"]
    with pytest.raises(Failure, match=complaint):
        start_check.hear(command, "won", tmp_path, ends_by_itself=ends_by_itself)


def test_the_tests_workflow_runs_the_readmes_commands():
    readme = (ROOT / "README.md").read_text("utf-8")
    commands = re.findall(r"^py.* -m venv .*pytest$", readme, re.MULTILINE)
    workflow = (WORKFLOWS / "tests.yml").read_text("utf-8")
    assert len(commands) == 2 and re.findall(r"run: (.*pytest)\n", workflow) == commands


def test_the_release_workflow_calls_steps_that_exist():
    workflow = (WORKFLOWS / "release.yml").read_text("utf-8")
    calls = re.findall(r"python (\S+\.py) ([a-z ]+)", workflow)
    assert {script for script, _ in calls} == {"tools/build_app.py"}
    steps = [step for _, words in calls for step in build_app._parse(shlex.split(words)).steps]
    assert steps == ["build", "pack", "check", "check"]
    assert '--tag "$TAG"' in workflow
