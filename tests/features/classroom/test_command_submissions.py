"""Submissions as people really send them."""

import os
import zipfile
from pathlib import Path

import pytest

from tests.features.classroom.school import FOUR_RESULTS, TIE_LOST, zipped

WINDOWS = FOUR_RESULTS.replace("\n", "\r\n")
CLASS = {
    "Ada King/test.out": WINDOWS.encode("utf-16"),
    "José Ñúñez/project/build/TEST.OUT": FOUR_RESULTS.encode("utf-8-sig"),
    "José Ñúñez/project/main.py": b"print()",
    "李雷/test.out.txt": TIE_LOST.encode(),
    "__MACOSX/Ada King/._test.out": b"\0\5\26\7",
    "Ada King/._test.out": b"\0\5\26\7",
    "Ada King/a.out": b"\x7fELF\2\1\1" + bytes(range(256)),
    "empty/test.out": b"",
    "forgot/main.py": b"print()",
}


def passed(rows):
    return {name: row["passed"] for name, row in rows.items()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", [WINDOWS, FOUR_RESULTS.strip(), FOUR_RESULTS.replace("\n", "\r")])
def test_encoding_and_line_endings_cost_no_mark(school, encoding, text):
    assert school.row_for(text.encode(encoding))["passed"] == 4


@pytest.mark.parametrize("where", ["class", "class.zip"])
def test_a_class_in_a_folder_or_a_zip_file(school, where):
    if where == "class":
        for name, data in CLASS.items():
            school.write(f"class/{name}", data)
    else:
        school.write(where, zipped(CLASS))
    before = set(Path().rglob("*"))
    assert passed(school.rows(where)) == {"Ada King": 4, "José Ñúñez": 4, "李雷": 3, "empty": 0}
    assert "No .out file, and so no row: forgot" in school.errors
    assert set(Path().rglob("*")) == before


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        (["ada.out", "bob.out"], ["ada", "bob"]),
        (["a/ada/test.out", "a/bob/test.out", "b/ada/test.out"], ["a/ada", "a/bob", "b/ada"]),
        (["ada/test.out", "ada/old.out", "bob/test.out"], ["ada/old", "ada/test", "bob"]),
        (["Ada_1_submission_file_/t.out", "Bo_2_submission_file_/t.out"], ["Ada_1", "Bo_2"]),
        (["ada_1_2_test.out", "bo_3_4_test.out-2.txt", "cy.out"], ["ada_1_2", "bo_3_4", "cy"]),
        (["Ada_1_assignsubmission_file_/test.out", "late/test.out"], ["Ada_1", "late"]),
        (["ada.out", "ada.out.txt"], ["ada", "ada (2)"]),
        (["ada\\test.out", "bob\\test.out"], ["ada", "bob"]),
    ],
)
def test_a_name_is_what_tells_a_path_from_the_others(school, paths, names):
    school.write("class.zip", zipped(dict.fromkeys(paths, FOUR_RESULTS)))
    assert list(school.rows("class.zip")) == names


@pytest.mark.parametrize(
    "files",
    [
        ["ada/test.out", "bob/main.py"],
        ["ada/test.out", "cy/test.out", "bob/test.txt", "notes.md"],
        ["ada_1_2_test.out", "ada_1_3_main.py", "cy_4_5_test.out", "bob_LATE_6_7_test.txt"],
    ],
)
def test_no_student_drops_out_in_silence(school, files):
    for name in files:
        school.write(f"class/{name}", FOUR_RESULTS)
    school.write("late/dee.out", FOUR_RESULTS)
    school.grade("class", "late")
    assert school.errors == "No .out file, and so no row: bob\n"


def test_a_file_that_is_named_twice_has_one_row(school):
    school.write("class/ada.out", FOUR_RESULTS)
    school.write("class/bob.out", FOUR_RESULTS)
    assert list(school.rows("class", "class/ada.out")) == ["ada", "bob"]


def test_a_students_own_zip_file_within_the_classs_is_read(school):
    own = zipped({"project/test.out": TIE_LOST})
    files = {"ada.zip": own, "bob.zip": zipped({"test.out": FOUR_RESULTS})}
    school.write("class.zip", zipped(files | {"cy.zip": zipped({"again.zip": own})}))
    rows = school.rows("class.zip", status=2)
    assert list(passed(rows).values()) == [3, 4, 0]
    assert "one too many" in school.errors


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("bob.out", b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 8, "It is not plain text."),
        ("bob.out", b"#1-Push\n" * 250_001, "A results file may hold 2 MB."),
        ("bob.zip", b"PK\3\4 cut off", "It is damaged, or not a zip file."),
        ("bob.zip", zipped({"test.out": "x" * 2_000_001}), "A results file may hold 2 MB."),
        ("bob.zip", zipped({"test.out": FOUR_RESULTS}, zipfile.ZIP_BZIP2), "an unusual way"),
        (
            "bob.zip",
            zipped({"test.out": FOUR_RESULTS}, zipfile.ZIP_STORED).replace(b"Push", b"Rush"),
            "Its part of the zip file is damaged.",
        ),
    ],
    ids=["binary", "large", "no zip", "large within", "bzip2", "damaged"],
)
def test_what_cannot_be_read_costs_its_own_row_alone(school, name, data, reason):
    school.write("class/ada.out", FOUR_RESULTS)
    school.write(f"class/{name}", data)
    ada, bob = school.rows("class", status=2).values()
    assert (ada["passed"], bob["passed"], bob["missing"]) == (4, 0, 4)
    assert reason in bob["error"]
    assert reason in " ".join(school.grade("class", status=2).split())


def test_a_zip_file_that_expands_too_far_is_refused_before_any_of_it_is_read(school, monkeypatch):
    school.write("class.zip", zipped({f"{n}.out": b"\n" * 2_000_000 for n in range(101)}))
    monkeypatch.delattr(zipfile.ZipFile, "open")
    (row,) = school.rows("class.zip", status=2).values()
    assert "may hold 200 MB" in row["error"]


def test_a_path_with_nothing_at_it_says_so(school):
    school.write("class/notes.txt", "")
    rows = school.rows("class", "nobody.out", status=2)
    assert "no file whose name ends in .out" in rows["class"]["error"]
    assert "No such file" in rows["nobody"]["error"]


@pytest.mark.skipif(os.name == "nt", reason="it makes a link and a pipe")
def test_a_link_to_the_key_earns_nothing_and_a_pipe_is_not_waited_for(school):
    school.write("key.out", FOUR_RESULTS)
    school.write("class/ada.out", TIE_LOST)
    Path("class/bob.out").symlink_to("../key.out")
    os.mkfifo("class/cy.out")
    assert passed(school.rows("class", status=2)) == {"ada": 3, "bob": 0, "cy": 0}
