"""One class on a lab in the short form, with its own CSV and each student's own numbers."""

from collections import Counter

import numpy as np
import pytest

from masters import BIKES, CSV, LONG_FORM, Course, cell_of
from regression_grader.gradebook import Gradebook
from regression_labs.asking import me_in
from regression_labs.checks import Mistake
from regression_labs.checks.fairness import unfair
from regression_labs.handed import as_handed
from regression_labs.own_numbers import drawing, own, variant_of
from regression_labs.reading import cells_of

LINE = np.polyfit(*np.array([row.split(",")[:2] for row in CSV.split()[1:]], float).T, 1)
ON_OWN_DATA = """
--- code mine
mine = bikes.take[:10]
--- markdown ask-centre
What is the mean of `Rides` in `mine`?
--- code centre
#| question: centre
#| given: mine
centre = np.mean(mine.column("Rides"))
--- markdown ask-top
How far above that is the top?
--- code top
#| question: top
#| given: mine
top = max(mine.column("Rides")) - centre
#| check
Mistake("the top itself", "{got} is the top.", "Subtract.", gives=top + centre)
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return Course(tmp_path_factory.mktemp("course"), BIKES + LONG_FORM + ON_OWN_DATA).build()


def answers_for(course, me):
    """What a student types after reading their own prompts."""
    forecast, trend = (course.wording(name) for name in ("forecast", "trend"))
    heat = float(forecast.text(forecast.variant(me)).split()[-2])
    rises = next(line[0] for line in trend.text(trend.variant(me)).splitlines() if "rises" in line)
    return {"forecast": f"forecast = {np.polyval(LINE, heat):.3f}", "trend": f"trend = {rises}"}


def corrected(course, earlier, me):
    """Answered as `earlier`, and saved with that prompt still on show."""
    notebook = course.notebook(me, forecast=answers_for(course, earlier)["forecast"])
    cell = cell_of(notebook, "ask-forecast")
    stamp = cell["source"].split('"')[3]
    trace = f"[forecast {stamp}-{course.wording('forecast').variant(earlier)}-]"
    cell["outputs"] = [{"output_type": "display_data", "data": {"text/plain": trace}}]
    return notebook


@pytest.fixture(scope="module")
def results(course):
    margin = answers_for(course, "hal") | {"hourly": "me = 0.3\nhourly = gap / 4"}
    merged = course.notebook("joy", trend="trend = 2")
    assert answers_for(course, "joy")["trend"] != "trend = 2"
    passed = {"output_type": "stream", "text": "trend results: answered."}
    cell_of(merged, "check-trend")["outputs"] = [passed]
    return course.grade(
        {
            "merged": merged,
            "solved": course.notebook(),
            "solved_as_ann": course.notebook("ann@example.org"),
            "blank": course.notebook(blank=True),
            "bo": course.notebook("  BO@example.org ", **answers_for(course, "bo@example.org")),
            "copier": course.notebook(
                "cy", forecast=answers_for(course, "bo@example.org")["forecast"]
            ),
            "twin_one": course.notebook("di"),
            "twin_two": course.notebook("Di "),
            "corrected": corrected(course, "ed@exmaple.org", "ed@example.org"),
            "no_me": course.notebook(**answers_for(course, "flo")),
            "margin": course.notebook("hal", **margin),
            "wrong": course.notebook("gus", forecast="forecast = 1.5"),
            "partly": course.notebook(
                gap='gap = slope(bikes, "Heat", "Rides")', three="three = 4", usual="usual = 'Work'"
            ),
            "bad_function": course.notebook(per_hour="def per_hour(a, b):\n    return a * b"),
            "own_data": course.notebook(mine="mine = bikes.take[5:]", centre="centre = 3"),
        }
    )


@pytest.mark.slow
@pytest.mark.parametrize("student", ["solved", "solved_as_ann", "bo", "margin"])
def test_right_answers_earn_everything_for_any_me(results, student):
    assert results.lost(student) == {}
    assert results.grades[student]["look_at"] == ""


@pytest.mark.slow
def test_a_blank_or_plainly_wrong_answer_lists_nobody(results):
    assert set(results.lost("blank").values()) == {"not attempted"}
    assert results.lost("wrong") == {"forecast": "wrong"}
    assert results.grades["blank"]["look_at"] == results.grades["wrong"]["look_at"] == ""


@pytest.mark.slow
def test_partial_credit_comes_from_a_mistake_or_from_otters_cases(results):
    partly = results.questions["partly"]
    assert [float(partly[name]["points"]) for name in ("gap", "three", "usual")] == [0.5, 1, 1]
    assert (partly["gap"]["mistake"], partly["hourly"]["outcome"]) == (
        "slope alone",
        "follow-through",
    )


@pytest.mark.slow
def test_an_instructors_own_function_is_followed_through(results):
    assert results.lost("bad_function") == {"per_hour": "wrong"}
    assert results.questions["bad_function"]["per_hour"]["mistake"] == "multiplies"


@pytest.mark.slow
def test_a_given_table_is_the_students_own(results):
    assert results.lost("own_data") == {"centre": "wrong"}
    assert results.questions["own_data"]["top"]["outcome"] == "follow-through"


@pytest.mark.slow
def test_a_shared_me_and_a_classmates_answer_are_listed(results):
    assert "twin_two" in results.grades["twin_one"]["look_at"]
    assert "twin_one" in results.grades["twin_two"]["look_at"]
    assert results.lost("copier") == {"forecast": "wrong"}
    assert "right only for the numbers of bo." in results.grades["copier"]["look_at"]


@pytest.mark.slow
def test_nobody_loses_marks_unseen_to_a_corrected_or_empty_me(course, results):
    assert results.lost("corrected") == {}
    assert "earlier `me`" in results.grades["corrected"]["look_at"]
    assert results.lost("merged") == {}
    assert "trend" in results.grades["merged"]["look_at"]
    assert "forecast" in results.grades["no_me"]["look_at"]
    with Gradebook.open(results.out) as book:
        grade = book.grade("corrected")
    shown = course.wording("forecast")
    assert grade.me == "ed@example.org"
    assert shown.text(shown.variant("ed@exmaple.org")) in [score.prompt for score in grade.scores]


def test_the_hand_in_is_told_of_an_empty_or_corrected_me(course):
    def kinds(notebook):
        return [note.kind for note in as_handed(course.lab, cells_of(notebook)).notices()]

    assert kinds(course.notebook()) == ["no me"]
    assert kinds(corrected(course, "ed@exmaple.org", "ed@example.org")) == ["me changed"]
    assert kinds(corrected(course, "ed@example.org", " Ed@example.org")) == []


def test_variants_are_fair_and_evenly_shared_out(course):
    forecast = course.wording("forecast")
    heats = [numbers["heat"] for numbers in forecast.numbers]
    assert sorted(heats) == [heat / 4 for heat in range(40, 121) if heat != 80]
    assert max(Counter(forecast.variant(f"s{n}") for n in range(800)).values()) < 25
    assert len({course.wording("trend").text(n) for n in range(24)}) == 24


def test_retiring_a_variant_moves_only_those_who_had_it():
    for me in map(str, range(50)):
        before, after = variant_of(me, "q", 5), variant_of(me, "q", 5, [3])
        assert after != 3
        assert before in (after, 3)


def test_a_seed_draws_the_same_round_numbers_everywhere():
    with drawing("seed"):
        drawn = own(0.1, 0.9, step=0.1), own(["a", "b"])
    with drawing("seed"):
        assert drawn == (own(0.1, 0.9, step=0.1), own(["a", "b"]))
    assert drawn[0] == round(drawn[0], 1)
    assert (own(58, 70), own(["a", "b"])) == (58, "a")


def test_a_draw_is_unfair_if_it_is_easy_or_pays_a_mistake():
    assert unfair(4.0, [Mistake("adds", "", "", gives=4.0)], 1e-4)
    assert unfair(0, [], 1e-4)
    assert unfair(2, [], 1e-4, inputs=["word", 2])
    assert not unfair(6, [Mistake("adds", "", "", gives=5)], 1e-4, inputs=[2, 3])


@pytest.mark.parametrize(
    ("sources", "me"),
    [(["me = 'A@b '  # mine"], "a@b"), (["me=1234"], "1234"), (["me = 'a'", "me = 0.3"], "a")],
)
def test_me_is_read_as_typed(sources, me):
    assert me_in(sources) == me
