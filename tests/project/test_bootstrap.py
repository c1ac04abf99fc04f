"""An honest bootstrap passes on any table and seed, and nothing else does."""

import numpy as np
import pytest
from datascience import Table

import regression_labs
from regression_labs.checks.probe import Namespace
from regression_labs.project.bootstrap_check import Bootstrap

LUCK = np.random.default_rng(1)
TABLES = {
    "heavy tails": (LUCK.standard_cauchy(30), LUCK.standard_cauchy(30)),
    "few values": (np.arange(60) % 2, np.arange(60) % 3 == 0),
    "far from zero": (1e9 + np.arange(200), LUCK.normal(size=200) * np.arange(200)),
}
ROWS = "t.take(np.random.randint({}, size=t.num_rows))"
HONEST = [
    "[slope(t.sample(), x, y) for _ in range(n)]",
    f"np.array([slope({ROWS.format('t.num_rows')}, x, y) for _ in range(n)])",
]
WRONG = {
    "np.random.normal(slope(t, x, y), slope_se(t, x, y), n)": "not slopes of resamples",
    "bootstrap_slopes(t, x, y, n)": "uses the library's answer",
    "[slope(t.sample(20), x, y) for _ in range(n)]": "not slopes of resamples",
    "[slope(t.sample(9), x, y) for _ in range(n)]": "wrong on the student's table",
    "[slope(t.sample(with_replacement=False), x, y) for _ in range(n)]": "does not resample",
    "[slope(t.sample(), x, y)] * n": "same resample each time",
    "[slope(t.sample(), y, x) for _ in range(n)]": "labels swapped",
    "[round(slope(t.sample(), x, y), 3) for _ in range(n)]": "rounded",
    "[slope(t.with_column(y, t.sample()[y]), x, y) for _ in range(n)]": "breaks the pairs",
    f"[slope({ROWS.format('t.num_rows - 1')}, x, y) for _ in range(n)]": "rows not equally likely",
    "[slope(data.sample(), x, y) for _ in range(n)]": "uses the notebook's table",
    "[slope(t := t.sample(), x, y) for _ in range(n)]": "resamples the resample",
    "[slope(t.sample(), x, y) for _ in range(50)]": "wrong shape",
}


def verdict(body, table, seed):
    np.random.seed(seed)
    x, y = np.array(TABLES[table], dtype=float)
    env = {name: getattr(regression_labs, name) for name in regression_labs.__all__}
    env |= {"np": np, "data": Table().with_columns("a", x, "b", y), "label_x": "a", "label_y": "b"}
    exec(f"def boot(t, x, y, n):\n    return {body}", env)
    return Bootstrap("boot").judge(Namespace(env))


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("body", HONEST, ids=["sample", "take"])
def test_an_honest_bootstrap_passes(body, table):
    assert [verdict(body, table, seed).message for seed in range(3)] == [""] * 3


@pytest.mark.parametrize(("body", "mistake"), WRONG.items(), ids=WRONG.values())
def test_anything_else_fails_with_its_own_hint(body, mistake):
    found = verdict(body, "far from zero", 0)
    assert (found.passed, found.mistake) == (False, mistake)
