import pytest


@pytest.fixture(autouse=True)
def no_real_saves(monkeypatch, tmp_path_factory):
    """No test may reach the data folder of whoever runs it."""
    monkeypatch.setenv("BLACKJACK_DATA_DIR", str(tmp_path_factory.getbasetemp() / "data"))
