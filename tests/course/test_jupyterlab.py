"""A student's round in real JupyterLab and Notebook 7, from `start` to a graded hand-in."""

import shutil
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

from classroom import Notebook, grade
from jupyter_student import Student, serving

pytestmark = pytest.mark.slow

LAB = "03_regression_line"
UPSIDE_DOWN = "slope = lambda t, x, y: correlation(t, x, y) * np.std(t[x]) / np.std(t[y])"
RIGHT = "slope = lambda t, x, y: correlation(t, x, y) * np.std(t[y]) / np.std(t[x])"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def server(home):
    with serving(home) as address:
        yield address


@pytest.fixture
def folder(server, home, request):
    """A copy of the lab's folder for one test."""
    return shutil.copytree(home / "labs" / LAB, home / "labs" / request.node.name[5:25])


@pytest.fixture
def student(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    yield Student(page)
    page.close()


def test_a_student_errs_is_helped_explores_and_hands_in(student, server, folder, tmp_path):
    student.open(f"{server}/lab/workspaces/round/tree/{folder.name}/{LAB}.ipynb")
    run, check = student.run, 'grader.check("slope")'
    run("def slope(")
    expect(run(check)).to_contain_text("not attempted")
    run("def slope(", UPSIDE_DOWN)
    expect(run(check)).to_contain_text("SD belongs on top?")
    run("slope = lambda", RIGHT)
    expect(run(check)).to_contain_text("slope passed")
    run("slope = lambda", RIGHT[:-1])
    expect(run(check)).to_contain_text("Count the brackets")
    run("slope = lambda", RIGHT)

    explorer = run("explorers.two_lines()")
    picture = explorer.locator(".jupyter-widgets img").first
    expect(picture).to_be_visible()
    before = picture.get_attribute("src")
    explorer.locator(".noUi-base").click(position={"x": 30, "y": 2})
    expect(picture).not_to_have_attribute("src", before)

    student.write("A synthetic answer.")
    made = run("hand_in(grader)")
    expect(made).to_contain_text("Still open: standard_slope, child_sds, height_gap")
    expect(made).to_contain_text("line_or_strip: written")
    expect(made).to_contain_text("me is empty")
    results = grade(tmp_path, {"student.zip": student.download(made).read_bytes()})
    outcomes = {name: row["outcome"] for name, row in results.questions["student"].items()}
    assert (outcomes.pop("slope"), outcomes.pop("line_or_strip")) == ("right", "to mark")
    assert set(outcomes.values()) == {"not attempted"}

    student.choose("Kernel", "Restart Kernel…")
    student.page.get_by_role("button", name="Confirm Kernel Restart").click()
    student.page.wait_for_timeout(1000)
    student.set_up()
    expect(student.cell("set_up()")).to_contain_text("Your answers are safe")
    expect(run(check)).to_contain_text("Your answers are safe")


def test_run_all_hands_in_its_own_notebook_with_another_tab_in_front(student, server, folder):
    waits = "import os, time\nwhile not os.path.exists('go') and os.path.exists('Untitled.ipynb'):"
    notebook = Notebook(LAB, child_sds="child_sds = 2 * not_set")
    notebook.first(f"{waits}\n    time.sleep(0.1)")
    notebook.cells[notebook.at("line_or_strip")]["source"] = "Type your answer here"
    (folder / f"{LAB}.ipynb").write_bytes(bytes(notebook))
    nbformat.write(
        nbformat.v4.new_notebook(metadata=notebook.json["metadata"]), folder / "Untitled.ipynb"
    )
    page = student.page
    student.open(f"{server}/lab/workspaces/tabs/tree/{folder.name}/{LAB}.ipynb")
    student.write("Typed, and never saved.")
    student.choose("Run", "Run All Cells")
    page.locator(".jp-DirListing-item", has_text="Untitled.ipynb").dblclick()
    expect(page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_contain_text("Untitled")
    (folder / "go").touch()
    made = student.cell("hand_in(grader)").locator(".jp-OutputArea")
    expect(made).to_contain_text(f"Made {LAB}.zip")
    expect(made).to_contain_text("Still open: child_sds.")
    expect(page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_contain_text("Untitled")
    assert [path.name for path in folder.glob("*.zip")] == [f"{LAB}.zip"]
    with ZipFile(folder / f"{LAB}.zip") as archive:
        assert b"Typed, and never saved." in archive.read(f"{LAB}.ipynb")


def test_notebook_7_saves_and_hands_in(student, server, folder):
    student.open(f"{server}/notebooks/{folder.name}/{LAB}.ipynb")
    student.write("Typed, and never saved.")
    made = student.run("hand_in(grader)")
    expect(made).to_contain_text("line_or_strip: written")
    with ZipFile(student.download(made)) as archive:
        assert b"Typed, and never saved." in archive.read(f"{LAB}.ipynb")
