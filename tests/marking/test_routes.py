import base64
from dataclasses import replace

import pytest

from gradebook.sample_class import hand_in, with_answer
from regression_grader.marking.app import create_app
from regression_grader.marking.desk import Desk
from regression_grader.marking.likeness import arrange
from regression_grader.records import Attempt
from regression_labs.records import Cell, Note, Picture


@pytest.fixture
def client(book):
    return create_app(Desk(book, "Kim", None), "token").test_client()


def request_for(client, text="Lone answer.", **changes):
    answers = client.get("/token/answers").json["answers"]
    seen = {answer["id"]: answer["version"] for answer in answers if answer["text"] == text}
    return {"question": "why_flatter", "seen": seen, "points": "2", "comment": ""} | changes


def unmarked(book):
    return sum(grade.unmarked for grade in book.grades())


@pytest.mark.parametrize(
    ("prefix", "headers", "status"),
    [
        ("", {}, 403),
        ("/tokén", {}, 403),
        ("/token2", {}, 403),
        ("/token", {"Origin": "http://other.invalid"}, 403),
        ("/token", {"Origin": "http://localhost:1"}, 403),
        ("/token", {"Origin": "null"}, 403),
        ("/token", {"Host": "other.invalid"}, 400),
    ],
)
def test_strangers_can_neither_read_nor_mark(client, book, prefix, headers, status):
    for path in ["/", "/answers", "/hand-ins", "/pictures/1", "/base.css", "/static/main.js"]:
        assert client.get(prefix + path, headers=headers).status_code == status
    response = client.post(f"{prefix}/marks", json=request_for(client), headers=headers)
    assert (response.status_code, unmarked(book)) == (status, 3)
    assert "token" not in response.text


def test_the_page_sets_no_cookie_and_allows_only_its_own_scripts(client):
    with client.get("/token/") as response:
        assert "Set-Cookie" not in response.headers
        assert "script-src 'self';" in response.headers["Content-Security-Policy"]
        assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


def test_names_are_sent_only_when_asked_for(client):
    hidden = client.get("/token/answers").text
    assert "Sample" not in hidden
    assert "_key" not in hidden
    assert "Cy Sample (cy_key)" in client.get("/token/answers?names=true").text


def test_the_order_does_not_depend_on_who_wrote_what(client, book):
    essays, orders = [f"Essay {number}." for number in range(5)], []
    for dealt in (essays, essays[::-1]):
        for key, essay in zip(sorted(book.students()), dealt, strict=True):
            book.record(hand_in(key, essay), "print")
        orders.append([answer["text"] for answer in client.get("/token/answers").json["answers"]])
    assert orders[0] == orders[1]


@pytest.mark.parametrize(("typed", "points"), [("2", 2), ("1,5", 1.5), (" .25 ", 0.25), (0, 0)])
def test_points_are_read_as_typed(client, book, typed, points):
    assert client.post("/token/marks", json=request_for(client, points=typed)).status_code == 200
    assert book.grade("cy_key").score("why_flatter").points == points


@pytest.mark.parametrize(
    "changes",
    [
        *({"points": bad} for bad in ["", "two", "nan", "1e0", "-1", "3.5", "1,000", None, True]),
        {"comment": 7},
        {"comment": "x" * 5001},
        {"seen": {}},
        {"seen": {"cy_key": "version"}},
        {"seen": ["cy_key"]},
    ],
)
def test_a_bad_request_is_explained_and_saves_nothing(client, book, changes):
    response = client.post("/token/marks", json=request_for(client, **changes))
    assert (response.status_code, unmarked(book)) == (400, 3)
    assert response.json["error"].endswith(".")


def test_me_and_file_names_are_hidden_wherever_they_appear(client, book):
    cells = (
        Cell("code", 'me = " S0042 "', "me", output="Hello, s0042."),
        Cell("code", "me='earlier-id'"),
        Cell("markdown", "By Cy Sample, cy@school.example"),
    )
    note = Note("ann_key also has S0042, in mine_v2.ipynb.", True, question="why_flatter")
    graded = with_answer(hand_in("cy_key", "I am S0042.", name="Cy Sample"), prompt="For s0042?")
    attempt = Attempt(files=("mine_v2.ipynb",))
    book.record(replace(graded, notes=(note,), cells=cells, me="s0042", attempt=attempt), "")

    def everything(names):
        roll = client.get(f"/token/hand-ins?names={names}")
        paths = ["answers", *(f"hand-ins/{each['id']}" for each in roll.json["hand_ins"])]
        return roll.text + "".join(client.get(f"/token/{p}?names={names}").text for p in paths)

    hidden, shown = everything("false").lower(), everything("true").lower()
    for clue in ["s0042", "earlier-id", "cy sample", "school.example", "ann_key", "mine_v2"]:
        assert (clue in hidden, clue in shown) == (False, True), clue
    assert "i am [hidden]." in hidden


@pytest.mark.parametrize(
    ("kind", "served"),
    [("image/svg+xml", "image/svg+xml"), ("text/html", "application/octet-stream")],
)
def test_a_picture_can_run_no_script(client, book, kind, served):
    picture = Picture(kind, base64.b64encode(b"<svg><script>1</script></svg>").decode())
    book.record(with_answer(hand_in("cy_key"), pictures=(picture,)), "")
    [id_] = book.grade("cy_key").score("why_flatter").picture_ids
    response = client.get(f"/token/pictures/{id_}")
    assert response.mimetype == served
    assert response.headers["Content-Security-Policy"].startswith("sandbox; default-src 'none'")


def test_similar_answers_stand_together():
    themes = ["the line uses all of the data", "strips hold very few children", "bends near edges"]
    texts = tuple(f"{themes[n % 3]} word{n}" for n in range(12))
    arranged = arrange(texts)
    order = [at % 3 for at, _ in arranged]
    assert sorted(at for at, _ in arranged) == list(range(12))
    assert [len(set(order[start : start + 4])) for start in (0, 4, 8)] == [1, 1, 1]
    assert all(near and {other % 3 for other in near} == {at % 3} for at, near in arranged)
