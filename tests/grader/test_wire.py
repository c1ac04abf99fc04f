import json

import numpy as np
import pytest
from datascience import Table
from hypothesis import given, settings
from hypothesis import strategies as st

from regression_grader.run.exchange import Stopped, reading_in
from regression_labs import checks
from regression_labs.checks.failure import Failure
from regression_labs.checks.plain_values import Routine, kind_of, plain, shown
from regression_labs.checks.probe import Reading
from regression_labs.judge.wire import BadMessage, pack, unpack

KINDS = [
    "array",
    "list",
    "tuple",
    "dict",
    "table",
    "...",
    "Reading",
    "Routine",
    "Other",
    "<f8",
    "|O",
]
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
NEARLY_MESSAGES = st.recursive(
    SCALARS | st.sampled_from(KINDS),
    lambda inner: (
        st.builds(lambda k, rest: [k, *rest], st.sampled_from(KINDS), st.lists(inner, max_size=6))
        | st.lists(inner, max_size=3)
        | st.dictionaries(st.text(max_size=2), inner, max_size=3)
    ),
    max_leaves=15,
)


@given(st.binary(max_size=200))
def test_any_bytes_stop_the_fork_and_not_the_grader(data):
    with pytest.raises(Stopped):
        reading_in(data, 12345)


@settings(max_examples=400)
@given(NEARLY_MESSAGES)
def test_whatever_decodes_can_be_described_and_judged(message):
    try:
        value = unpack(json.dumps(message).encode())
    except BadMessage:
        return
    assert isinstance(kind_of(value) + shown(value), str)


@pytest.mark.parametrize(
    "message",
    [
        b"[" * 100_000,
        b'["array","|O",[1],"AAAAAAAAAAA="]',
        b'["array","<f8",[1000000000000,0],""]',
        b'["array","<f8",[3],"AAAA"]',
        b'["table",{"a":["list",1],"b":["list",1,2]}]',
        b'["Routine",1,2,3]',
        b"1" * 400,
    ],
    ids=range(7),
)
def test_what_pack_cannot_have_made_is_refused(message):
    with pytest.raises(BadMessage):
        unpack(message)


def test_values_arrive_as_they_left():
    table = Table().with_columns("n", np.arange(3, dtype=np.int8), "word", ["a", "b", "c"])
    sent = Reading(
        plain([table, np.eye(2), (1.5, None, ...), {"k": True}, checks.pairs]), Failure("E", "x")
    )
    got = unpack(pack(sent))
    assert got.value[0].column("n").dtype == np.int8
    assert list(got.value[0].column("word")) == ["a", "b", "c"]
    assert np.array_equal(got.value[1], np.eye(2))
    assert got.value[2:] == [(1.5, None, ...), {"k": True}, Routine()]
    assert got.error == "E: x"


def test_a_reply_to_another_request_is_refused():
    assert reading_in(pack((7, Reading(1))), 7) == Reading(1)
    with pytest.raises(Stopped):
        reading_in(pack((8, Reading(1))), 7)
