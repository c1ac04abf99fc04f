"""One student is one row, whatever a platform or a person has called the files."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from intake.samples import LIMITS, write, zipped
from regression_grader.intake import find_hand_ins, identify


def found(files):
    """Each attempt's student and `Attempt`. A file holds its own name unless `files` is a dict."""
    with TemporaryDirectory() as folder:
        files = files if isinstance(files, dict) else {name: name for name in files}
        path = write(Path(folder), {"all.zip": zipped(files)}) / "all.zip"
        return [(each.student, identify(each, LIMITS)[0]) for each in find_hand_ins(path)]


def keys(files):
    return [student.key for student, _ in found(files)]


PEOPLE = st.sampled_from(["Example, Ada", "Ñuñez-Ejemplo, José", "例, 明", "O'Sample, Bo_Cy"])
GROUPS = st.sampled_from(["Team_1", "Team 2", "Owls_3", "7", "4_Aces", "Group_2_B", "Lab group_12"])
FILES = st.sampled_from(
    [
        "03_regression_line.ipynb",
        "03_regression_line_2027_10_12T10_11_12_123456.zip",
        "3_lab.ipynb",
        "20270001_ada.ipynb",
        "2027_10_12_final (1).ipynb",
        "my_LATE_12_34_lab.ipynb",
    ]
)


def canvas_name(name, late, user, upload, file):
    name = re.sub(r"\W", "", re.sub(r"_(\d+)_", r"\1", name).lower())
    return f"{name}{'_LATE' * late}_{user}_{upload}_{file}"


@given(
    st.lists(st.tuples(PEOPLE | GROUPS, st.booleans(), st.lists(FILES, min_size=1, max_size=2))),
    st.integers(1_000, 900_000),
    st.integers(2, 900),
)
def test_any_canvas_download(hand_ins, first_user, uploads_each):
    hand_ins = [(f"Plain {name}", False, ["lab.ipynb"]) for name in "ABC"] + hand_ins
    names = {
        canvas_name(name, late, user, user * uploads_each + place, file): (str(user), late)
        for user, (name, late, files) in enumerate(hand_ins, first_user)
        for place, file in enumerate(files)
    }
    attempts = found(list(names))
    assert len(attempts) == len(hand_ins)
    assert {f: (s.platform_id, s.late) for s, attempt in attempts for f in attempt.files} == names


@given(
    st.lists(st.tuples(PEOPLE | GROUPS, FILES), min_size=1, max_size=6),
    st.sampled_from(
        ["_assignsubmission_file/", "_assignsubmission_file_/", "_assignsubmission_file_"]
    ),
)
def test_any_moodle_download(hand_ins, joint):
    names = [f"{n.replace('_', ' ')}_{id_}{joint}{f}" for id_, (n, f) in enumerate(hand_ins, 1)]
    assert sorted(int(s.platform_id) for s, _ in found(names)) == [*range(1, len(names) + 1)]


@given(
    st.sampled_from(["Lab 3", "lab_3", "Week_2_lab_3"]),
    st.lists(st.tuples(st.sampled_from(["ada", "20270001", "ada_x", "bo_x"]), FILES), min_size=1),
)
def test_any_blackboard_download(title, attempts):
    files = {}
    for second, (user, file) in enumerate(attempts[:59]):
        start = f"{title}_{user}_attempt_2027-01-04-10-11-{second:02}"
        files |= {f"{start}.txt": f"Name: Some One ({user})\r\n", f"{start}_{file}": file}
    in_order = sorted(found(files), key=lambda pair: pair[1].order)
    assert [(s.key, len(a.files)) for s, a in in_order] == [(user, 1) for user, _ in attempts[:59]]


@given(
    st.sampled_from(["lab_3_{}_{}", "stat_101_{}_{}", "stat_101_{}_lab3", "{}_{}", "hw_{}_3_{}"]),
    st.integers(2, 6),
)
def test_any_numbering_of_a_plain_class(pattern, size):
    names = ["ada", "bo", "cy", "di", "ed", "flo"][:size]
    stems = [pattern.format(number, name) for number, name in enumerate(names, 20270001)]
    assert keys([f"{stem}.ipynb" for stem in stems]) == stems


@pytest.mark.parametrize(("pattern", "size"), [("submission_{}", 2), ("Lab 3 ({})", 9)])
def test_a_class_that_is_only_numbered(pattern, size):
    stems = [pattern.format(number) for number in range(1, size + 1)]
    assert keys([f"{stem}.ipynb" for stem in stems]) == stems


def test_a_download_that_was_unpacked_further_and_zipped_again():
    names = ["Lab 3/lab1_4501_9001_lab/lab.ipynb", "Lab 3/lab2_4502_9002_lab.ipynb"]
    assert [(student.key, attempt.files) for student, attempt in found(names)] == [
        ("lab1_4501", ("lab1_4501_9001_lab",)),
        ("lab2_4502", ("lab2_4502_9002_lab.ipynb",)),
    ]


def test_a_late_file_named_for_the_lab_keeps_its_key(tmp_path):
    [hand_in] = find_hand_ins(write(tmp_path, {"lab_3_20270001_ada.ipynb": b""}))
    assert hand_in.student.key == "lab_3_20270001_ada"


@pytest.mark.parametrize("group", ["team", "owls"])
def test_a_groups_number_is_not_a_user_id(group):
    assert keys([f"{group}_3_4503_9003_lab.ipynb"]) == [f"{group}_3_4503"]


def test_each_brightspace_folder_is_an_attempt_and_the_index_is_nobody():
    times = ["Sep 30, 2027 1205 AM", "Sep 30, 2027 111 PM", "Oct 1, 2027 926 AM"]
    names = [f"101-55 - Ada Example-Smith - {time}/lab.ipynb" for time in times]
    *adas, (namesake, _) = found(["index.html", *names, names[0].replace("101", "102")])
    assert {student.key for student, _ in adas} == {"Ada Example-Smith_101"}
    in_order = sorted((attempt for _, attempt in adas), key=lambda attempt: attempt.order)
    assert [f"{attempt.files[0]}/lab.ipynb" for attempt in in_order] == names
    assert namesake.key == "Ada Example-Smith_102"
