"""A hand-out carries the history of its lab, but no hidden test or solution of any edition."""

import pytest

from regression_grader.authoring.history import History
from regression_grader.course import EDITIONS, ROOT, Lab, all_labs
from regression_labs.squeezing import unsqueeze


@pytest.mark.parametrize("lab", all_labs(), ids=lambda lab: lab.name)
def test_neither_the_built_history_nor_the_next_holds_a_secret(lab):
    history = History.read(ROOT / EDITIONS / f"{lab.name}.json")
    public = Lab.read(lab.notebook.parent / "tests")
    solutions = {history.texts[entry.solution] for entry in history.entries if entry.solution}
    texts = [
        *public.history["texts"].values(),
        *unsqueeze(history.for_manifest(public=True))["texts"].values(),
        *(path.read_text() for path in public.tests.glob("*.py")),
    ]
    assert [text for text in texts if "hidden=True" in text or text in solutions] == []
    assert not any(q.model_answer or q.rubric or q.items for q in public.questions)


def test_the_full_history_is_where_hidden_tests_are():
    texts = [text for lab in all_labs() for text in lab.history["texts"].values()]
    assert any("hidden=True" in text for text in texts)
