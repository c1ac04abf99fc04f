"""The search points at the faulty line of any answer, and does nothing else."""

import tracemalloc

import numpy as np
import pytest

from checks.corpus import notebook
from regression_labs import correlation, slope
from regression_labs.checks import Case, Function, Mistake, Value, course_function, pairs
from regression_labs.checks.locate import places
from regression_labs.datasets import heights


def spread_ratio(t, label_x, label_y):
    x, y = t.column(label_x), t.column(label_y)
    return np.sqrt(np.sum((y - y.mean()) ** 2) / (len(y) - 1)) / np.std(x)


NEW = Function("spread_ratio", spread_ratio, pairs(0), advice="Take it step by step.")
SOLVED = """
def spread_ratio(t, label_x, label_y):
    x = t.column(label_x)
    y = t.column(label_y)
    squares = np.sum((y - np.mean(y)) ** 2)
    sd_y = np.sqrt(squares / (t.num_rows - 1))
    sd_x = np.std(x)
    return sd_y / sd_x
"""
GAP = Value("gap", 3 * slope(heights(), "MidParent", "Child"), builds_on={"slope": slope})


def spoilt(*slips):
    code = SOLVED
    for right, wrong in slips:
        code = code.replace(right, wrong)
    return code


def lines_named(verdict, code):
    return [line.strip() for line in code.splitlines() if f"`{line.strip()}`" in verdict.problem]


@pytest.mark.parametrize(
    "slips",
    [
        [("np.mean(y)", "np.median(y)")],
        [("y - np", "y + np")],
        [("x = t.column(label_x)", "x = t.column(label_y)")],
        [("(t.num_rows - 1)", "t.num_rows - 1")],
        [("(t.num_rows - 1)", "933")],
        [("(y - np.mean(y))", "y")],
        [("np.std(x)", "round(np.std(x), 1)")],
        [("np.mean(y)", "np.median(y)"), ("sd_y / sd_x", "sd_x / sd_y")],
        [("y - np", "y + np"), ("np.std(x)", "np.var(x)")],
    ],
)
def test_a_new_question_with_no_known_mistake_is_pointed_to_each_faulty_line(slips):
    code = spoilt(*slips)
    verdict = NEW.judge(notebook(code))
    faulty = {line.strip() for line in code.splitlines() if line not in SOLVED.splitlines()}
    assert verdict.outcome == "wrong"
    assert verdict.problem.startswith("Look at")
    assert faulty <= set(lines_named(verdict, code))
    assert len(lines_named(verdict, code)) <= len(slips) + 2
    assert verdict == NEW.judge(notebook(code))


def test_it_says_where_and_not_which_edit():
    verdict = NEW.judge(notebook(spoilt(("np.mean(y)", "np.median(y)"))))
    assert verdict.problem.startswith("Look at `")
    assert "mean" not in verdict.message


def test_repairs_that_disagree_about_the_line_name_each():
    code = spoilt(("np.sqrt(squares / (t.num_rows - 1))", "squares / (t.num_rows - 1)"))
    assert len(lines_named(NEW.judge(notebook(code)), code)) == 2


def test_with_no_repair_the_hint_is_the_method():
    verdict = NEW.judge(notebook(spoilt(("sd_y / sd_x", "np.exp(-sd_y) * 7 + 1 / sd_x**3"))))
    assert (verdict.advice, "Look at" in verdict.problem) == ("Take it step by step.", False)


def test_it_follows_loops_and_helpers():
    code = """
    def average(values):
        total = 0
        for value in values:
            total = value
        return total / len(values)

    def standard_units(values):
        return [(value - average(values)) / np.std(values) for value in values]
    """
    verdict = course_function("standard_units").judge(notebook(code))
    assert "total = value" in lines_named(verdict, code)


def test_an_earlier_answer_is_neither_edited_nor_allowed_to_hide_the_fault():
    wrong_slope = "def slope(t, a, b):\n    return np.std(t[b]) / np.std(t[a])"
    code = "m = slope(heights, 'Child', 'MidParent')\ngap = 3 * m"
    verdict = GAP.judge(notebook(wrong_slope, code))
    assert lines_named(verdict, f"{wrong_slope}\n{code}") == [code.splitlines()[0]]


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("m = correlation(heights, 'MidParent', 'Child')\ngap = 3 * m", 0),
        ("m = slope(heights, 'MidParent', 'Child')\ngap = 5 * m", 1),
        ("m = slope(heights, 'MidParent', 'Child')\ngap = m", 1),
        ("m = round(correlation(heights, 'MidParent', 'Child'), 1)\ngap = 0.6374 * m", None),
        ("gap = 0.95", None),
    ],
)
def test_a_value_is_located_only_on_an_exact_match(code, line):
    named = lines_named(GAP.judge(notebook(code)), code)
    assert named == ([] if line is None else [code.splitlines()[line]])


def test_a_filtered_table_that_is_not_kept_is_located():
    tall = heights().where(heights().column("Child") > 70)
    code = "heights.where('Child', are.above(70))\nr = correlation(heights, 'MidParent', 'Child')"
    verdict = Value("r", correlation(tall, "MidParent", "Child")).judge(notebook(code))
    assert lines_named(verdict, code) == code.splitlines()[:1]


def test_a_hidden_test_searches_for_nothing():
    function = Function("spread_ratio", spread_ratio, pairs(3), hidden=True)
    assert "Look at `" not in function.judge(notebook(spoilt(("y - np", "y + np")))).problem
    value = Value("gap", GAP.like, hidden=True)
    assert "Look" not in value.judge(notebook("gap = 5 * slope(heights, 0, 1)")).problem


def searched(body, **names):
    """Search `f`, which should give 7.25 for [1, 2, 4], without ever calling it."""
    code = f"def f(x):\n    {body}"
    env = notebook(code).env
    env.update(names)
    x = np.array([1.0, 2, 4])
    found = places(env, [code], "f", [[x]], [np.array(7.0)], [np.array(7.25)], {})
    assert x.tolist() == [1, 2, 4]
    return found


@pytest.mark.parametrize(
    "body",
    [
        "log.append(1); return np.sum(x)",
        "spy(); return np.sum(x)",
        "return np.sum(x) + spy()",
        "print('seen'); x -= 0; x[0] = 1; return np.sum(x)",
        "np.sqrt(x, kept); return np.sum(np.add(x, 0, out=kept))",
        "return np.sum(x) + 0 * np.random.normal()",
        "return np.polyfit(x, x, 1)[0] * 7 + np.polyfit(x, 0 * x, 1)[1]",
    ],
)
def test_the_search_has_no_side_effect(body, capfd):
    log, kept, luck = [], np.zeros(3), np.random.get_state()[1].tobytes()
    searched(body, log=log, kept=kept, spy=lambda: log.append(1))
    assert (log, kept.any(), np.random.get_state()[1].tobytes()) == ([], False, luck)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "body",
    [
        "return 7 + 0 * (9 * 9 * 99999999)",
        "return 9 ** 9 ** 9 ** 9",
        "return len([0] * 10**10) + len('a' * 10**10)",
        "return np.sum(np.zeros(10**10)) + sum(range(10**12))",
        "return round(7, -(10**10))",
        "return sum(a * b for a in range(9999) for b in range(9999))",
        "return sum([sum([sum(range(n)) for n in range(9999)]) for m in range(9999)])",
        "for i in range(999):\n        x = [x, x]\n    return np.sum(np.array(x))",
        "for i in range(999):\n        x = np.append(x, x)\n    return 7",
        "n = 3\n    for i in range(999):\n        n = n * n\n    return 7",
        "while True:\n        pass",
        "return f(x) + f(x)",
    ],
)
def test_huge_or_endless_code_ends_in_little_memory(body):
    tracemalloc.start()
    try:
        searched(body)
        assert tracemalloc.get_traced_memory()[1] < 100e6
    finally:
        tracemalloc.stop()


def test_a_lambda_is_located_too():
    question = Function("f", lambda a: a**2 + a, [Case("", [a]) for a in (1.5, 3, 7)])
    assert "`a**2 - a`" in question.judge(notebook("f = lambda a: a**2 - a")).problem


def test_one_slip_in_two_lines_names_both():
    question = Function("f", lambda x, y: np.std(y) - np.std(x), [Case("", ([1, 5, 2], [9, 1, 4]))])
    code = "def f(x, y):\n    a = np.var(x)\n    b = np.var(y)\n    return b - a"
    assert lines_named(question.judge(notebook(code)), code) == ["a = np.var(x)", "b = np.var(y)"]


def test_a_function_of_numbers_is_located_too():
    question = Function("f", lambda a, b: a / b + 1, [Case("", (a, a + 3)) for a in (2, 4.5, 7)])
    code = "def f(a, b):\n    ratio = b / a\n    return ratio + 1"
    assert lines_named(question.judge(notebook(code)), code) == ["ratio = b / a"]


FAMILIES = "from regression_labs.datasets import galton\nfamilies = galton()"


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("a = slope(families.where('Sex', 'male'), 1, 2)", "a = slope(families, 1, 2)"),
        ("a = np.sqrt(1 - 0.6**2) * 13.7", "a = np.sqrt(1 - 0.6) * 13.7"),
        ("p = np.log(67)\na = 61.5 / p", "p = np.log(61.5)\na = 67 / p"),
        ("n = 20 * 3**2\na = 3.4 / np.sqrt(n)", "n = 10 * 3**2\na = 3.4 / n"),
        ("a = 1 - np.exp(-2)", "a = np.exp(-2)"),
    ],
)
def test_a_value_is_pointed_to_each_line_that_differs_from_a_right_one(right, wrong):
    verdict = Value("a", notebook(FAMILIES, right).env["a"]).judge(notebook(FAMILIES, wrong))
    assert lines_named(verdict, wrong) == wrong.splitlines()


def test_a_column_that_is_never_read_is_tried_along_with_a_second_edit():
    lines = ["e = x - (slope * x + intercept)", "return np.sqrt(np.mean(e * 2))"]
    head = "def rmse(t, label_x, label_y, slope, intercept):"
    code = "\n    ".join([head, "x = t.column(label_x)", *lines])
    assert lines_named(course_function("rmse").judge(notebook(code)), code) == lines


def test_with_no_repair_the_parameters_that_are_never_used_are_named():
    question = Function("f", lambda a, b, c: a**b + np.tan(c), [Case("", (2, 3.5, 1))])
    verdict = question.judge(notebook("def f(a, b, c):\n    return np.sin(a)"))
    assert verdict.problem.startswith("Its code never uses `b` or `c`.")


@pytest.mark.parametrize("clue", [True, False])
def test_a_values_mistake_is_located_as_well_if_it_is_only_a_clue(clue):
    near = Mistake("near", "It is close.", "", when=lambda got: abs(got - GAP.like) < 1, clue=clue)
    code = "m = slope(heights, 'MidParent', 'Child')\ngap = 3.2 * m"
    verdict = Value("gap", GAP.like, mistakes=[near]).judge(notebook(code))
    assert verdict.mistake == "near"
    assert lines_named(verdict, code) == (["gap = 3.2 * m"] if clue else [])
