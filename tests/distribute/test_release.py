import json
import re
import shutil
import tomllib

import pytest
import yaml
from click.testing import CliRunner

from regression_grader.cli import main
from regression_grader.course import ROOT, all_labs, answer_id
from regression_grader.demo.notebooks import solutions
from regression_grader.distribute.folder import Folder
from regression_grader.distribute.release import labs_named, release
from regression_grader.distribute.start import notebook_to_open, put_labs_in
from regression_grader.errors import UserError

NOTEBOOK = "03_regression_line/03_regression_line.ipynb"


def test_a_release_holds_no_solution_hidden_test_or_grader_code(tmp_path):
    release(tmp_path, solved=False)
    files = {path: path.read_text() for path in tmp_path.rglob("*") if path.is_file()}
    assert sorted(p.stem for p in files if p.suffix == ".ipynb") == [lab.name for lab in all_labs()]
    for path, text in files.items():
        secret = r"SOLUTION|test_case\(.*hidden=True|hidden_seed=\d|regression_grader|\*\*Rubric"
        assert not re.search(secret, text), path
    for lab in all_labs():
        cells = json.loads(files[tmp_path / lab.name / lab.notebook.name])["cells"]
        text = "\n".join("".join(cell["source"]) for cell in cells)
        outputs = [output for cell in cells for output in cell.get("outputs", [])]
        assert all(output["data"]["text/plain"][0].startswith("Explorer: ") for output in outputs)
        has_explorer = any("explorers." in cell.source for cell in lab.cells)
        assert bool(outputs) == has_explorer, "An explorer keeps its still picture."
        for question in lab.questions:
            lines = solutions(lab)[question.name].splitlines()
            # The project gives its `complete_rows` line, and asks for the labels above it.
            last_line = [line.strip() for line in lines if line and "complete_rows" not in line][-1]
            assert last_line not in text, question.name
            assert answer_id(question.name) in [cell["id"] for cell in cells]


def test_solutions_are_the_same_notebooks_solved_and_can_be_taken_back(tmp_path):
    def cells():
        return json.loads((tmp_path / NOTEBOOK).read_bytes())["cells"]

    release(tmp_path, solved=True)
    put_labs_in(tmp_path)
    solved = cells()
    release(tmp_path, solved=False)
    differing = [a["id"] for a, b in zip(solved, cells(), strict=True) if a != b]
    assert differing == [answer_id(question.name) for question in all_labs()[2].questions]


def test_a_hand_out_never_turns_into_the_solutions(tmp_path):
    release(tmp_path, solved=False)
    with pytest.raises(UserError, match="labs that students get"):
        release(tmp_path, solved=True)
    assert (tmp_path / NOTEBOOK).read_bytes() == all_labs()[2].notebook.read_bytes()


def test_work_is_never_overwritten(tmp_path):
    put_labs_in(tmp_path)
    (tmp_path / NOTEBOOK).write_text("my work")
    (tmp_path / "01_standard_units/01_standard_units.ipynb").unlink()
    put_labs_in(tmp_path)
    assert (tmp_path / "01_standard_units/01_standard_units.ipynb").is_file()
    with pytest.raises(UserError, match="overwrite changes to 03_regression_line"):
        release(tmp_path, solved=False)
    assert (tmp_path / NOTEBOOK).read_text() == "my work"


def test_what_an_older_release_left_is_brought_up_to_date(tmp_path):
    Folder(tmp_path).fill({NOTEBOOK: b"old", "03_regression_line/tests/gone.py": b"old"})
    release(tmp_path, solved=False)
    assert (tmp_path / NOTEBOOK).read_bytes() == all_labs()[2].notebook.read_bytes()
    assert not (tmp_path / "03_regression_line/tests/gone.py").exists()


def test_conda_and_pip_pin_the_same_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = {*project["dependencies"], *project["optional-dependencies"]["test"]}
    *conda, pip = yaml.safe_load((ROOT / "environment.yml").read_text())["dependencies"]
    wanted = {pin.replace("=", "==") for pin in conda if not pin.startswith(("python=", "pip"))}
    assert wanted | set(pip["pip"]) <= pins


def numbers_in(folder):
    return sorted({path.name[:2] for path in folder.glob("0*")})


@pytest.mark.parametrize("form", [(), ("--one-file",)])
def test_labs_go_out_week_by_week_and_never_by_accident(tmp_path, form):
    def release_again(*options):
        return CliRunner().invoke(main, ["release", str(tmp_path), *form, *options])

    assert "Not out yet: 03_regression_line" in release_again("--labs", "1, 02").output
    assert release_again().exit_code == 0
    put_labs_in(tmp_path)
    assert numbers_in(tmp_path) == ["01", "02"]
    assert "There is no lab '30'" in release_again("--labs", "3,30").output
    assert "There is no lab ''" in release_again("--labs", "").output
    release_again("--labs", "4-5")
    assert numbers_in(tmp_path) == ["01", "02", "04", "05"]
    for path in tmp_path.rglob("*.ipynb"):
        for target in re.findall(r"\]\((\.\./[^)\s]+\.ipynb)\)", path.read_text()):
            assert (path.parent / target).is_file()


def test_a_link_comes_back_with_its_lab(tmp_path):
    second = tmp_path / "02_graph_of_averages/02_graph_of_averages.ipynb"
    release(tmp_path, False, labs_named("2"))
    assert f"](../{NOTEBOOK})" not in second.read_text()
    release(tmp_path, False, labs_named("regression_line"))
    assert f"](../{NOTEBOOK})" in second.read_text()


def test_a_lab_that_was_taken_out_stays_out(tmp_path):
    release(tmp_path, solved=False)
    for lab in all_labs()[1:]:
        shutil.rmtree(tmp_path / lab.name)
    for _ in range(2):
        release(tmp_path, solved=False)
        assert numbers_in(tmp_path) == ["01"]


def test_the_two_forms_do_not_share_a_folder(tmp_path):
    release(tmp_path, False, labs_named("1"))
    with pytest.raises(UserError, match="made without --one-file"):
        release(tmp_path, False, one_file=True)


def test_start_opens_the_lab_last_worked_on_and_gives_no_conda_steps(tmp_path):
    put_labs_in(tmp_path)
    assert notebook_to_open(tmp_path).name == "01_standard_units.ipynb"
    (tmp_path / NOTEBOOK).write_text("my work")
    put_labs_in(tmp_path)
    assert notebook_to_open(tmp_path).as_posix() == NOTEBOOK
    assert "conda" not in (tmp_path / "README.md").read_text()
