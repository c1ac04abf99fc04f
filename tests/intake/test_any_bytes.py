"""Whatever is handed in gets a status, and text that can be stored."""

import json
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from intake.samples import LABS, LIMITS, LINE, SOLVED, attention, write, zipped
from regression_grader.errors import UserError
from regression_grader.intake import find_hand_ins, identify, open_hand_in
from regression_grader.records import Status

ANY_TEXT = st.text(st.characters() | st.sampled_from("\0\ud800\udfff\r"), max_size=8)
WORDS = ["cells", "cell_type", "code", "source", "outputs", "id", "metadata"]
ANY_JSON = st.recursive(
    st.none() | st.integers() | ANY_TEXT | st.sampled_from(WORDS),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=8,
)
ANY_CELL = st.fixed_dictionaries(
    {"cell_type": st.just("code") | ANY_JSON}, optional=dict.fromkeys(WORDS[4:], ANY_JSON)
)
NAME_PIECES = ["a", "B", "é", "/", "\\", "..", ".", "_1", "_LATE", ".ipynb", ".zip", "\n", "lab"]
ANY_NAME = st.lists(st.sampled_from([*NAME_PIECES, "_assignsubmission_file"]), min_size=1)
WHOLE = [
    SOLVED,
    zipped({"ada.ipynb": SOLVED, "bo.zip": zipped({"é.ipynb": SOLVED})}),
    zipped({"ada/é.ipynb": b"{}", "bo.ipynb": b""}, zipfile.ZIP_STORED),
]


@st.composite
def damaged(draw):
    data = bytearray(draw(st.sampled_from(WHOLE)))
    # A zip's directory is at its end.
    places = st.integers(-min(250, len(data)), -1) | st.integers(0, len(data) - 1)
    for place, byte in draw(st.lists(st.tuples(places, st.integers(0, 255)), max_size=6)):
        data[place] = byte
    return bytes(data[: draw(st.none() | places)])


def check(data):
    with TemporaryDirectory() as scratch:
        folder = write(Path(scratch), {"ada.zip": data, "bo.ipynb": data})
        hand_ins = find_hand_ins(folder)
        assert len(hand_ins) == 2
        try:
            alone = find_hand_ins(folder / "ada.zip")
        except UserError as error:
            alone, cause = [], str(error)
        assert alone or "no hand-ins" in cause
        assert len({hand_in.student.key.casefold() for hand_in in alone}) == len(alone)
        for hand_in in hand_ins + alone:
            opened = open_hand_in(hand_in, LINE, LIMITS, LABS)
            assert bool(opened.cells) == (opened.status is Status.GRADED)
            assert opened.cells or attention(opened)
            texts = [hand_in.student.key, *(note.text for note in opened.notes)]
            assert all(texts)
            texts += [cell.source + cell.id for cell in opened.cells]
            assert b"\0" not in "".join(texts).encode()
            assert identify(hand_in, LIMITS) == identify(hand_in, LIMITS)


@given(st.binary() | damaged())
def test_any_bytes(data):
    check(data)


@given(ANY_JSON | st.lists(ANY_CELL | ANY_JSON, max_size=3))
def test_any_json(value):
    check(json.dumps(value).encode())
    if isinstance(value, list):
        check(json.dumps({"cells": json.loads(SOLVED)["cells"] + value}).encode())


@given(st.lists(ANY_NAME.map("".join), max_size=4))
def test_any_names_in_a_zip(names):
    check(zipped(dict.fromkeys(names, SOLVED)))
