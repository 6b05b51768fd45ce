from pathlib import Path

import pytest

from game.play.settings import Settings, Speed
from game.store.folder import data_folder
from tests.choices import KINDS
from tests.store.saves import opened, sql, win

CHOSEN = Settings(Speed.FAST, 20, True, True, True, 1000, 640)
INVALID = ["", "nonsense", "-1", "1.5", "9" * 5000, b"\xff\xfe"]


@pytest.mark.parametrize("name", [*(name for kind in KINDS for name in vars(kind())), "table"])
def test_an_invalid_or_missing_setting_falls_back_alone(tmp_path, name):
    win(tmp_path, table="strip")
    usual = {name: value for kind in KINDS for name, value in vars(kind()).items()}
    wanted = usual | {each: value for each, value in vars(CHOSEN).items() if each != name}
    for value in (*INVALID, None):
        with opened(tmp_path, "strip") as lobby:
            lobby.change_settings(**vars(CHOSEN))
        sql(tmp_path, "DELETE FROM settings WHERE name = ?", name)
        if value is not None:
            sql(tmp_path, "INSERT INTO settings VALUES (?, ?)", name, value)
        with opened(tmp_path) as lobby:
            found = {n: v for kind in KINDS for n, v in vars(lobby.settings_of(kind)).items()}
            assert (found, lobby.store.notice) == (wanted, "")
            assert lobby.game.name == ("house" if name == "table" else "strip")
            assert lobby.game_at("strip").view.bankroll == 51000


def test_the_option_beats_the_environment_which_beats_the_usual_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BLACKJACK_DATA_DIR", "~/saves")
    assert data_folder(Path("here")) == Path.cwd() / "here"
    assert data_folder() == Path.home() / "saves"
    monkeypatch.setenv("BLACKJACK_DATA_DIR", "")
    assert data_folder().name == "charlie-blackjack"


@pytest.mark.parametrize("name", ["saves", "a b#c%20é/deeper"])
def test_any_folder_name_will_do(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    win(Path(name))
    with opened(Path(name)) as lobby:
        assert (lobby.game.view.bankroll, lobby.store.notice) == (51000, "")
