import pytest

from regression_labs import correlation, datasets, slope

ROWS = {
    "heights": 934,
    "galton": 934,
    "babies": 1174,
    "anscombe": 44,
    "nhanes_women": 2682,
    "blood_pressure": 4578,
}


@pytest.mark.parametrize("name", ROWS)
def test_loads_from_any_folder_as_a_fresh_table(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    datasets._read.cache_clear()
    load = getattr(datasets, name)
    load().column(1)[:] = -1
    assert load().num_rows == ROWS[name]
    assert load().column(1).min() > 0


def test_the_figures_that_the_labs_quote():
    assert len(set(datasets.galton().column("Family"))) == 205
    women = datasets.nhanes_women(), "Height", "Weight"
    assert (round(correlation(*women), 4), round(slope(*women), 3)) == (0.3337, 5.885)
    readings = datasets.blood_pressure()
    assert round(correlation(readings, "First", "Second"), 3) == 0.966
    high = readings.column("First") >= 160
    assert [round(readings[label][high].mean(), 1) for label in readings.labels] == [174.6, 172.8]
