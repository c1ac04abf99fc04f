"""A file as people save it loads as a clean one does, or the message names the cause."""

import numpy as np
import pytest

from regression_labs import project
from regression_labs.own_data import MOST_BYTES
from regression_labs.project.rows import MOST_ROWS

CLEAN = "Name,Size,Price\nAnn,1.5,1200\nBo,-2.25,15000\nCy,3,980\n"
SAME = {
    "byte-order mark": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", " , "),
    "decimal commas": "Name;Size;Price\nAnn;1,5;1.200\nBo;-2,25;15.000\nCy;3;980\n",
    "Excel's hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Prices, by size\n\n" + CLEAN,
    "padded title": "Prices,,\nSource:,a shop,\n,,\n" + CLEAN,
    "empty rows and columns": CLEAN.replace("\n", ",,\n,,,,\n\n"),
    "total": CLEAN + "Total,2.25,17180\nSource: a shop\n",
    "repeated names": CLEAN.replace("Bo,", "Name,Size,Price\nBo,"),
    "row of units": CLEAN.replace("Ann", ",m2,$\nAnn"),
    "units": 'Name,Size,Price\nAnn,1.5 m2,"$1,200"\nBo,(2.25 m2),"$15,000.00"\nCy,3m2,$980\n',
    "euros": "Name;Size;Price\nAnn;1,5;1 200 €\nBo;\u22122,25;15\u00a0000 €\nCy;3;980 €\n",
}


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = []
    monkeypatch.setattr("regression_labs.project.loading.display", lambda m: said.append(m.text))

    def load(content, name="mine.csv", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return project.load(name, **options), said[-1]

    return load


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_an_untidy_file_loads_as_the_clean_one(load, text):
    table, _ = load(text)
    assert {label: list(table.column(label)) for label in table.labels} == {
        "Name": ["Ann", "Bo", "Cy"],
        "Size": [1.5, -2.25, 3],
        "Price": [1200, 15000, 980],
    }


def test_each_line_that_is_left_out_is_named(load):
    _, said = load("Prices\n" + SAME["total"], skip_lines=[4])
    assert "line 1 above" in said
    assert "line 4 as you asked" in said
    assert "lines 6, 7 as totals or notes" in said


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"PK\x03\x04rest", "workbook"),
        ("a,b\n1,2 °C\n".encode("cp1252"), "not saved as UTF-8"),
        ("a\tb\n1\t2\n".encode("utf-16"), "not saved as UTF-8"),
        ("<!DOCTYPE html><p>1,2", "web page"),
        ("a\n1\n2\n", "only one column"),
        ("a,b\n", "no rows"),
        ("Ann,170,60\nBo,180,70\n", "no column names"),
        ("a,b\n1,2\n3,1,400\n5,6\n", "Line 3 has 3 values"),
        ("a,b\n1,5,2,5\n3,5,4,5\n", "Line 2 has 4 values"),
        ('a,b,c\n1,2,"x\n3,4,y\n5,6,z\n', "on line 2 is not closed"),
        (b"1" * (MOST_BYTES + 1), "larger than 5 MB"),
        ("a,b\n" + "1,2\n" * (MOST_ROWS + 1), "more than 50,000 rows"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_refusal_names_the_cause(load, content, cause):
    with pytest.raises(project.DataError, match=cause):
        load(content)


@pytest.mark.parametrize(
    ("cells", "cause", "options", "values"),
    [
        ("1.234 2.500 7", "could mean 1.234 or 1234", {"decimal": ","}, [1234, 2500, 7]),
        ("1,234 2,500 7", "could mean 1234 or 1.234", {"decimal": ","}, [1.234, 2.5, 7]),
        ("1 <5 3", "`<5` on line 3 is not a number", {"missing": ["<5"]}, [1, np.nan, 3]),
        ("1kg 2lb 3kg", "units differ", {"skip_lines": [3]}, [1, 3]),
        ("900 1.2k 800", "units differ", {"skip_lines": [3]}, [900, 800]),
        ("1.5 2,5 3", "mixes decimal marks", {"skip_lines": [2]}, [2.5, 3]),
    ],
)
def test_a_doubtful_column_stays_text_until_it_is_settled(load, cells, cause, options, values):
    text = "a;b\n" + "".join(f"1;{cell}\n" for cell in cells.split())
    table, said = load(text)
    assert cause in said
    assert list(table.column("b")) == cells.split()
    np.testing.assert_array_equal(load(text, **options)[0].column("b"), values)


def test_a_reading_that_the_column_does_not_prove_is_said(load):
    table, said = load("a,b\n1.234,-999\n2.500,3\n3.125,4\n")
    assert list(table.column("a")) == [1.234, 2.5, 3.125]
    assert "`1.234` was read as 1.234" in said
    assert 'missing=["-999"]' in said


def test_rows_with_missing_values_are_counted(load, monkeypatch):
    said = []
    monkeypatch.setattr("regression_labs.project.pairing.say", lambda *words: said.extend(words))
    rows = [f"{n},{n * n % 17}" for n in range(30)]
    table, _ = load("\n".join(["x,y", "4,NA", *rows, ",3", "n/a,-"]))
    assert project.complete_rows(table, "x", "y").num_rows == 30
    assert "Left out 3 with a missing value: rows 1, 32, 33" in " ".join(said)
    with pytest.raises(project.DataError, match="29 rows have both"):
        project.complete_rows(table.exclude(5), "x", "y")


@pytest.mark.parametrize(("name", "rows"), [("penguins", 344), ("ozone", 153), ("houses", 98)])
def test_the_ready_made_data_sets(name, rows):
    table = project.load(name)
    assert table.num_rows == rows
    assert project.complete_rows(table, *table.labels[-2:]).num_rows > 90
