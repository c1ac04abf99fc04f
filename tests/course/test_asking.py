"""Own numbers and corrections as a student meets them, in a real kernel."""

import shutil

import pytest

from desk import Desk
from masters import Course
from regression_labs.handed import as_handed
from regression_labs.reading import cells_of

pytestmark = pytest.mark.slow
CHANGED = "has changed since you answered"


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path).build()


def test_a_corrected_me_is_noticed_across_a_restart_until_the_answer_is_rewritten(course):
    def notices():
        return [note.kind for note in as_handed(course.lab, cells_of(desk.json)).notices()]

    asked = course.wording("forecast")
    with Desk(course.lab.notebook) as desk:
        assert "Type your e-mail address" in desk.run_all()["ask-forecast"]
        desk.run("me", "me = 'ed@exmaple.org'")
        assert asked.text(asked.variant("ed@exmaple.org")) in desk.run("ask-forecast")
        desk.run("forecast", "forecast = 150")
        assert CHANGED not in desk.run("ask-forecast")
        desk.run("me", "me = 'ed@example.org'")
        assert notices() == ["me changed"]
        desk.save()
        desk.restart()
        assert CHANGED in desk.run_all()["ask-forecast"]
        assert notices() == ["me changed"]
        desk.run("forecast", "forecast = 160")
        assert notices() == []
        assert CHANGED not in desk.run("ask-forecast")


def test_new_public_tests_check_an_earlier_notebook_on_its_own_wording(course, tmp_path):
    (folder := tmp_path / "student").mkdir()
    old = shutil.copy(course.lab.notebook, folder / course.lab.notebook.name)
    course.edit("is 5 degrees", "is 6 degrees").edit("gap = 5 *", "gap = 6 *")
    course.edit("question: usual\nusual", "question: commonest\ncommonest").build()
    shutil.copytree(course.lab.notebook.parent / "tests", folder / "tests")
    shutil.copy(course.data, folder)
    with Desk(old) as desk:
        desk.run_all(until="gap")
        for degrees, said in (6, "wrong"), (5, "All test cases passed"):
            desk.run("gap", f'gap = {degrees} * slope(bikes, "Heat", "Rides")')
            assert said in desk.check("gap")
        desk.run("usual", "usual = 'work'")
        assert "All test cases passed" in desk.check("usual")
