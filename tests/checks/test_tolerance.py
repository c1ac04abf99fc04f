import pytest

from checks.corpus import notebook
from regression_labs.checks import Value


@pytest.mark.parametrize("answer", [0.003, -67.5])
@pytest.mark.parametrize(("off_by", "passes"), [(9e-5, True), (-9e-5, True), (1.1e-4, False)])
def test_a_value_may_be_off_by_one_part_in_ten_thousand(answer, off_by, passes):
    assert Value("x", answer).judge(notebook(f"x = {answer * (1 + off_by)}")).passed == passes
