import os
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from unittest import mock

import pytest

from game.features.catalogue import FEATURES
from game.play.lobby import Lobby

pytest_plugins = ["tests.window.fixtures"]

ODDS_FOLDER = "BLACKJACK_TEST_ODDS"


def pytest_addoption(parser):
    parser.addoption("--paint", action="store_true", help="draw the frames of every window test")


def pytest_configure(config):
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only spin; numpy reads it on import
    from tests.once import share_odds

    if not hasattr(config, "workerinput"):  # xdist's workers inherit the variable
        folder = TemporaryDirectory(prefix="blackjack-odds-", ignore_cleanup_errors=True)
        config.add_cleanup(folder.cleanup)
        os.environ[ODDS_FOLDER] = folder.name
    share_odds(os.environ[ODDS_FOLDER])


@pytest.fixture(autouse=True)
def own_environment(tmp_path_factory):
    """No test may reach the folders of whoever runs it, or leave a variable set."""
    base = tmp_path_factory.getbasetemp()
    with (
        mock.patch.dict(os.environ, BLACKJACK_DATA_DIR=str(base / "data")),
        mock.patch("platformdirs.user_pictures_path", lambda: base / "pictures"),
        mock.patch("platformdirs.user_documents_path", lambda: base / "documents"),
    ):
        yield


@pytest.fixture
def practice():
    """Open a lobby that saves nothing, and close it after the test."""
    with ExitStack() as stack:

        def open_lobby(*arguments, **options):
            lobby = Lobby(FEATURES, *arguments, **options)
            stack.callback(lobby.store.close)
            return lobby

        yield open_lobby
