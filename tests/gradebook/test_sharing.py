import random
import shutil
from contextlib import suppress
from dataclasses import replace

import pytest
from click.testing import CliRunner

from classroom import Results
from gradebook.sample_class import SLOPE, TALL, WHY, attempt, give, hand_in, lab, with_answer
from regression_grader.cli import main
from regression_grader.errors import UserError
from regression_grader.gradebook import AnswerChanged, Gradebook, Marker
from regression_grader.gradebook.sharing import merge, share
from regression_labs.records import Cell, Picture

KEYS = ["ann", "bob", "cy", "di"]


@pytest.fixture
def book(book):
    for key in KEYS:
        book.record(attempt(hand_in(key), f"{key} 1"), "")
    return book


def command(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def whole_share(book, who):
    """A share of everyone, so that its marker can collide with others."""
    return share(book, [who], book.directory.parent)[0].folder


def test_each_marker_gets_a_part_with_its_notebooks_and_the_marks_come_back(book, tmp_path):
    pictures = (Picture("image/png", "x"),)
    cells = (Cell("code", "plot()", pictures=(Picture("image/png", "y"),)),)
    for key in KEYS:
        graded = replace(with_answer(hand_in(key), pictures=pictures), cells=cells)
        book.record(attempt(graded, f"{key} 1"), "")
    shares = tmp_path / "shares"
    assert command("share", book.directory, "--between", "Kim, Lee", "--out", shares).exit_code == 0
    for who, points in [("Kim", 1), ("Lee", 2)]:
        with Gradebook.open(shares / who) as part:
            assert (part.marker, len(part.students())) == (who, 2)
            for grade in part.grades():
                assert grade.score(WHY.name).pictures == pictures
                assert part.notebook(grade.student.key) == cells
                give(part, grade.student.key, WHY.name, points, who=who)
            assert [path.name for path in part.directory.iterdir()] == ["gradebook.sqlite"]
    again = command("share", book.directory, "--between", "Kim,Lee", "--out", shares)
    assert "holds marks that are not in" in again.output
    assert "Kim: 2 new steps" in command("merge", book.directory, shares).output
    assert "nothing new" in command("merge", book.directory, shares / "Lee/gradebook.sqlite").output
    assert sorted(row["total"] for row in Results(book.directory).grades.values()) == list("2233")


@pytest.mark.parametrize(
    ("between", "cause"), [(",", "Name the markers"), ("a,A", "twice"), ("../a", "plainer")]
)
def test_names_that_cannot_be_folders_are_refused(book, tmp_path, between, cause):
    assert cause in command("share", book.directory, "--between", between, "--out", tmp_path).output


@pytest.mark.parametrize(("name", "cause"), [("04_other", "it is of"), (lab().name, "none of its")])
def test_a_share_of_another_lab_or_class_is_refused_and_nothing_is_merged(
    book, tmp_path, name, cause
):
    with Gradebook.open(good := whole_share(book, "Kim")) as part:
        give(part, "ann", WHY.name, 1)
    with Gradebook.for_lab(tmp_path / "other", lab(name=name)) as other:
        other.record(attempt(hand_in("ann"), "another ann"), "")
    with pytest.raises(UserError, match=cause):
        merge(book, [good, other.directory])
    assert book.grade("ann").unmarked == 1


def test_a_conflict_waits_for_a_person_whose_choice_lasts(book):
    with Gradebook.open(folder := whole_share(book, "Kim")) as part:
        for key in ("ann", "bob"):
            give(part, key, WHY.name, 1, who="Kim")
    give(book, "ann", WHY.name, 2, who="Lee")
    give(book, "bob", WHY.name, 1, who="Lee")
    merge(book, [folder])
    Marker(book, "Max").clear("ann")
    assert book.grade("ann").unmarked == 1
    assert "Kim and Lee" in book.grade("ann").look_at
    assert (book.grade("bob").total, book.grade("bob").look_at) == (2, "")
    give(book, "ann", WHY.name, 1.5, who="Max")
    merge(book, [folder])
    assert (book.grade("ann").total, book.grade("ann").look_at) == (2.5, "")


def test_marks_wait_while_markers_disagree_on_an_item(book):
    item = book.grade("ann").score(WHY.name).rubric[0]
    give(book, "ann", WHY.name, None, items=[item.id])
    with Gradebook.open(folder := whole_share(book, "Kim")) as part:
        Marker(part, "Kim").set_item(WHY.name, item.text, 0.5, item.id)
    Marker(book, "Lee").set_item(WHY.name, item.text, 1.5, item.id)
    merge(book, [folder])
    assert (book.grade("ann").unmarked, book.grade("ann").needs_attention) == (1, True)
    Marker(book, "Max").set_item(WHY.name, item.text, 2, item.id)
    assert (book.grade("ann").total, book.grade("ann").look_at) == (3, "")


def test_after_a_regrade_a_mark_follows_its_student_but_not_a_changed_answer(book):
    with Gradebook.open(folder := whole_share(book, "Kim")) as part:
        for key in ("ann", "bob"):
            give(part, key, WHY.name, 2)
    book.record(attempt(hand_in("ann", "Second thoughts."), "ann 2"), "")
    book.drop("bob", heir="rob")
    merge(book, [folder])
    score = book.grade("ann").score(WHY.name)
    assert (score.points, score.old_mark.points, book.grade("rob").total) == (None, 2, 3)


def act_at_random(book, who, luck):
    marker = Marker(book, who)
    for _ in range(8):
        key = luck.choice(KEYS[:2])
        grade = book.grade(key)
        rubric = grade.score(WHY.name).rubric
        steps = grade.history + grade.score(WHY.name).history
        match luck.randrange(8):
            case 0 | 1:
                give(book, key, WHY.name, luck.randrange(3), who=who)
            case 2:
                give(book, key, WHY.name, None, items=[luck.choice(rubric).id], who=who)
            case 3:
                marker.set_item(WHY.name, "Changed", luck.randrange(3), luck.choice(rubric).id)
            case 4:
                marker.adjust(key, luck.choice([-1, 1]), "A reason.")
            case 5:
                marker.excuse(key, luck.choice(["", "Ill."]))
            case 6:
                marker.choose(key, luck.choice(grade.attempts).attempt.digest)
            case 7 if steps:
                with suppress(AnswerChanged):
                    marker.undo(luck.choice(sorted(steps, key=lambda step: step.when)).id)


def steps_in(book):
    return {s for g in book.grades() for s in g.history + g.score(WHY.name).history}


@pytest.mark.parametrize("seed", range(15))
def test_merging_in_any_order_and_any_number_of_times_gives_one_result(book, tmp_path, seed):
    luck, folders, taken = random.Random(seed), [], set()
    book.record(attempt(hand_in("ann", right=True), "ann 2"), "")
    for who in "ABC":
        act_at_random(book, "Lead", luck)
        folders.append(whole_share(book, who))
    for round_ in range(2):
        for folder in folders[:3]:
            with Gradebook.open(folder) as part:
                act_at_random(part, part.marker, luck)
                taken |= steps_in(part)
            folders.append(shutil.copytree(folder, tmp_path / f"{folder.name}{round_}"))
    regraded = attempt(hand_in("bob", "Second thoughts."), "bob 2")
    book.record(regraded, "")
    book.close()
    results = []
    for number in range(3):
        with Gradebook.open(shutil.copytree(book.directory, tmp_path / str(number))) as copy:
            for folder in luck.sample(folders * 2, 2 * len(folders)):
                merge(copy, [folder])
                copy.record(regraded, "")
            assert steps_in(copy) >= taken
            results.append(list(copy.grades()))
    assert results[0] == results[1] == results[2]
    for grade in results[0]:
        score = grade.score(WHY.name)
        assert grade.excused or not score.conflict or (grade.look_at and grade.unmarked)


def test_marks_follow_a_renamed_question_even_from_an_older_share(book, monkeypatch):
    give(book, "ann", WHY.name, 1)
    with Gradebook.open(folder := whole_share(book, "Kim")) as part:
        give(part, "bob", WHY.name, 2)
    monkeypatch.setattr("regression_grader.gradebook.book.renamed", lambda _: {WHY.name: "why"})
    with Gradebook.for_lab(book.directory, lab(SLOPE, TALL, replace(WHY, name="why"))) as newer:
        for key in ("ann", "bob"):
            newer.record(attempt(with_answer(hand_in(key), question="why"), f"{key} 1"), "")
        merge(newer, [folder])
        assert [newer.grade(key).total for key in ("ann", "bob")] == [2, 3]
