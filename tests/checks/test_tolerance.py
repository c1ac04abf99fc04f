import pytest

from checks.corpus import notebook
from regression_labs.checks import Case, Form, Function, Value


@pytest.mark.parametrize("answer", [0.003, -67.5])
@pytest.mark.parametrize(("off_by", "passes"), [(9e-5, True), (-9e-5, True), (1.1e-4, False)])
def test_a_value_may_be_off_by_one_part_in_ten_thousand(answer, off_by, passes):
    assert Value("x", answer).judge(notebook(f"x = {answer * (1 + off_by)}")).passed == passes


def test_a_large_element_does_not_widen_the_tolerance_of_a_small_one():
    line = Value("x", [0.648, 20.08, 0], tolerance=2e-3)
    assert line.judge(notebook("x = make_array(0.6485, 20.1, 1e-15)")).passed
    assert not line.judge(notebook("x = make_array(0.686, 20.08, 0)")).passed
    pair = Function("f", lambda a: [a / 1000, a * 1e5], [Case("2", [2]), Case("3", [3])])
    assert pair.judge(notebook("f = lambda a: [a * 0.001, a * 1e5]")).passed
    assert not pair.judge(notebook("f = lambda a: [a / 100, a * 1e5]")).passed


@pytest.mark.parametrize("holder", ["make_array({})", "[{}]", "pd.Series([{}])", "' {} '"])
def test_one_number_counts_whatever_holds_it(holder):
    assert Form("x").judge(notebook(f"x = {holder.format(0.53)}")).passed
    assert Value("x", 0.35).judge(notebook(f"x = {holder.format(0.35)}")).passed
    assert not Value("x", 0.35).judge(notebook(f"x = {holder.format(0.53)}")).passed


@pytest.mark.parametrize("answer", ["[0.35, 0.35]", "'0.35 or 0.5'", "'nan'", "[]"])
def test_anything_but_one_number_does_not(answer):
    assert not Form("x").judge(notebook(f"x = {answer}")).passed
