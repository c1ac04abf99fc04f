"""What must hold of every lab, through the class grader."""

import re

import pytest

from classroom import Notebook, grade
from regression_grader.course import all_labs
from regression_grader.demo.notebooks import solutions

SEVEN = all_labs()[:7]
LABS = [lab.name for lab in SEVEN]


def autograded(lab):
    return [question.name for question in lab.questions if not question.written]


def broken(lab, name):
    """Ways to get one question wrong, each with the outcome that it should have."""
    solution = solutions(lab)[name]
    if f"def {name}(" not in solution:
        return {
            "off": (f"{solution}\n{name} = {name} * 1.5 + 0.37", "wrong"),
            "blank": (f"{name} = ...", "not attempted"),
            "raises": (f"{name} = 1 / 0", "error"),
        }
    renamed = solution.replace(f"def {name}(", "def sound(")
    return {
        "off": (
            f"{renamed}\ndef {name}(*a):\n    return np.array(sound(*a)) * 1.5 + 0.37",
            "wrong",
        ),
        "blank": (f"def {name}(*a):\n    ...", "not attempted"),
        "raises": (f"def {name}(*a):\n    return 1 / 0", "error"),
    }


@pytest.fixture(scope="module", params=LABS)
def graded(request, tmp_path_factory):
    lab = Notebook(request.param).lab
    hand_ins = {"solved": Notebook(lab.name), "blank": Notebook.blank(lab.name)}
    hand_ins["bare"] = Notebook(lab.name).keep(lambda c: c["id"].startswith(("answer", "me")))
    hand_ins["bare"].without_ids()
    scratch = "r = slope = sd_x = 0.5\npractice.check(r * no_such_name)"
    hand_ins["practised"] = Notebook(lab.name).edit("practice-answer", source=scratch)
    for name in autograded(lab):
        for way, (source, _) in broken(lab, name).items():
            hand_ins[f"{name}-{way}"] = Notebook(lab.name, **{name: source})
    return lab, grade(tmp_path_factory.mktemp("lab"), hand_ins, lab=lab.name)


@pytest.mark.slow
def test_the_solved_lab_scores_everything(graded):
    lab, results = graded
    for student in "solved", "bare", "practised":
        outcomes = {name: row["outcome"] for name, row in results.questions[student].items()}
        assert outcomes == {q.name: "to mark" if q.written else "right" for q in lab.questions}
    assert "Cell" not in results.notes("solved")
    assert [results.grades[student]["look_at"] for student in ("solved", "practised")] == ["", ""]


@pytest.mark.slow
def test_the_blank_lab_scores_nothing(graded):
    lab, results = graded
    assert results.lost("blank") == {question.name: "not attempted" for question in lab.questions}
    assert (results.grades["blank"]["total"], results.notes("blank")) == ("0", "")


@pytest.mark.slow
def test_one_wrong_answer_costs_only_its_own_marks(graded):
    lab, results = graded
    ways = [(name, *way) for name in autograded(lab) for way in broken(lab, name).items()]
    lost = {f"{name}-{way}": results.lost(f"{name}-{way}") for name, way, _ in ways}
    assert lost == {f"{name}-{way}": {name: outcome} for name, way, (_, outcome) in ways}


@pytest.mark.parametrize("lab", SEVEN, ids=LABS)
def test_a_lab_has_the_shape_of_the_course(lab):
    code = [cell.source for cell in lab.cells if cell.kind == "code"]
    text = "\n".join(cell.source for cell in lab.cells if cell.kind == "markdown")
    assert 8 <= len(autograded(lab)) <= 12
    assert 1 <= len(lab.questions) - len(autograded(lab)) <= 2
    assert [source.startswith("practice.") for source in code[-3:]] == [True, True, False]
    for question in lab.questions:
        if question.written:
            assert sum(item.points for item in question.items) == question.points
    assert any(source.startswith("explorers.") for source in code)
    assert lab.cells[-1].source == "hand_in(grader)"
    for link in re.findall(r"\]\((\.\./[^)]+)\)", text):
        assert (lab.notebook.parent / link).is_file()


@pytest.mark.slow
def test_lab_7_pays_right_work_on_a_wrong_interval_and_only_the_best_line(tmp_path):
    solved = solutions(Notebook("07").lab)
    wrong = solved["slope_ci"].replace("(1 + level) / 2", "level")
    gap = solved["lowest_weight_gap"].replace("per_inch[0]", "per_inch.item(0)")
    squared = solved["searched_line"].replace("any_intercept)\n", "any_intercept) ** 2\n")
    assert len({wrong, gap, squared} - {*solved.values()}) == 3
    hand_ins = {
        "built-on-it": Notebook("07", slope_ci=wrong, lowest_weight_gap=gap),
        "squared": Notebook("07", searched_line=squared),
        "too-steep": Notebook("07", searched_line="searched_line = make_array(0.686, 20.078)"),
    }
    results = grade(tmp_path, hand_ins, lab="07")
    assert [results.lost(student) for student in hand_ins] == [
        {"slope_ci": "wrong"},
        {},
        {"searched_line": "wrong"},
    ]
