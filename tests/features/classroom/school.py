"""A teacher's folder, and the commands run in it."""

import json
import zipfile
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest

from game.__main__ import main
from game.features.classroom.handout import make_handout

ROOT = Path(__file__).parents[3]
FOUR_ROUNDS = """#1 - Test 1
10, p09H, d12S, p10C, d07S
#2 - Test 2
15, p01H, d09C, p13S, d09D
#3 - Test 3
20, p10H, d10S, p08C, d08S
#4 - Test 4
25, p10H, d10S, p06C, d08S, p09D
"""
FOUR_RESULTS = "#1-Player-10\n#2-Player-22.5\n#3-Push\n#4-Dealer\n"
TIE_LOST = FOUR_RESULTS.replace("Push", "Dealer")


@cache
def handed_out(seed=1, spare=False, count=40):
    return make_handout(count, seed, spare=spare).text


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


class School:
    def __init__(self, capsys):
        self._capsys = capsys
        self.errors = ""
        self.write("test.in", FOUR_ROUNDS)

    def write(self, name, data):
        data = "".join(f"{line}\n" for line in data) if isinstance(data, list) else data
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())

    def run(self, *arguments, status=0):
        actual = main(list(arguments))
        out, self.errors = self._capsys.readouterr()
        assert actual == status, self.errors
        return out

    def grade(self, *arguments, status=0):
        return self.run("grade", "test.in", *arguments, status=status)

    def rows(self, *arguments, status=0):
        lines = self.grade(*arguments, "--json", status=status).splitlines()
        return {row["name"]: row for row in map(json.loads, lines)}

    def row_for(self, data):
        self.write("ada.out", data)
        return self.rows("ada.out")["ada"]


@pytest.fixture
def school(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return School(capsys)
