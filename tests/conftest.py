import os
from contextlib import ExitStack
from unittest import mock

import pytest

from game.play.lobby import Lobby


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
            lobby = Lobby(*arguments, **options)
            stack.callback(lobby.store.close)
            return lobby

        yield open_lobby
