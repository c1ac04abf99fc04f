"""What must hold of every lab, through the class grader."""

import re

import pytest

from classroom import Notebook, grade
from regression_grader.course import all_labs
from regression_grader.demo.notebooks import solutions

LABS = [lab.name for lab in all_labs()]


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
    hand_ins["bare"] = Notebook(lab.name).keep(lambda c: c["id"].startswith("answer")).without_ids()
    for name in autograded(lab):
        for way, (source, _) in broken(lab, name).items():
            hand_ins[f"{name}-{way}"] = Notebook(lab.name, **{name: source})
    return lab, grade(tmp_path_factory.mktemp("lab"), hand_ins, lab=lab.name)


def test_the_solved_lab_scores_everything(graded):
    lab, results = graded
    for student in "solved", "bare":
        outcomes = {name: row["outcome"] for name, row in results.questions[student].items()}
        assert outcomes == {q.name: "to mark" if q.written else "right" for q in lab.questions}
    assert "Cell" not in results.notes("solved")


def test_the_blank_lab_scores_nothing(graded):
    lab, results = graded
    assert results.lost("blank") == {question.name: "not attempted" for question in lab.questions}
    assert (results.grades["blank"]["total"], results.notes("blank")) == ("0", "")


def test_one_wrong_answer_costs_only_its_own_marks(graded):
    lab, results = graded
    ways = [(name, *way) for name in autograded(lab) for way in broken(lab, name).items()]
    lost = {f"{name}-{way}": results.lost(f"{name}-{way}") for name, way, _ in ways}
    assert lost == {f"{name}-{way}": {name: outcome} for name, way, (_, outcome) in ways}


@pytest.mark.parametrize("lab", all_labs(), ids=LABS)
def test_a_lab_has_the_shape_of_the_course(lab):
    code = [cell.source for cell in lab.cells if cell.kind == "code"]
    text = "\n".join(cell.source for cell in lab.cells if cell.kind == "markdown")
    public = [path.read_text() for path in lab.notebook.parent.glob("tests/*.py")]
    assert 8 <= len(autograded(lab)) <= 12
    assert 1 <= len(lab.questions) - len(autograded(lab)) <= 2
    assert 1 <= sum("Form(" in test for test in public) <= 2
    assert any(source.startswith("explorers.") for source in code)
    assert lab.cells[-1].source == "hand_in(grader)"
    for link in re.findall(r"\]\((\.\./[^)]+)\)", text):
        assert (lab.notebook.parent / link).is_file()


def test_the_stand_in_for_a_wrong_slope_ci_is_an_array_as_the_lab_asks(tmp_path):
    lab = Notebook("07").lab
    wrong = solutions(lab)["slope_ci"].replace("(1 + level) / 2", "level")
    ends = 'slope_ci(datasets.babies(), "Maternal Height", "Maternal Pregnancy Weight", 0.99)'
    ways = {"item": f"3 * {ends}.item(0)", "scaled": f"(3 * {ends})[0]"}
    hand_ins = {
        way: Notebook("07", slope_ci=wrong, lowest_weight_gap=f"lowest_weight_gap = {answer}")
        for way, answer in ways.items()
    }
    results = grade(tmp_path, hand_ins, lab=lab.name)
    assert [results.lost(way) for way in ways] == [{"slope_ci": "wrong"}] * 2
