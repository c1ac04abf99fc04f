"""The feedback pages and the class report. Every value is escaped unless a filter here made it."""

import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from ..gradebook import Gradebook, StudentGrade
from ..gradebook.folder import FEEDBACK
from ..markup import markdown
from .page_names import PageNames
from .tally import Tally, Verdict, verdict
from .wording import counted, full_name, rounded

CODE = re.compile(r"`([^`]+)`")


class FeedbackPages:
    """A page ends with a stamp of all that it was made from, so a current one is not made again."""

    def __init__(self, book: Gradebook) -> None:
        self._book = book
        self._shared = sha256(repr((book.lab_title, book.questions)).encode())
        package = Path(__file__).parent
        for source in sorted([*package.glob("*.py"), *package.glob("templates/*.*")]):
            self._shared.update(source.read_bytes())

    def stamp(self, grade: StudentGrade) -> str:
        scores = [
            (s.outcome.value, s.points, s.answer, s.problem, s.advice, s.comment)
            for s in grade.scores
        ]
        digest = self._shared.copy()
        digest.update(repr((grade.student, grade.status, grade.notes, scores)).encode())
        return f"\n<!-- {digest.hexdigest()} -->\n"

    def render(self, grade: StudentGrade) -> str:
        template = _templates().get_template("feedback.html")
        return template.render(book=self._book, grade=grade) + self.stamp(grade)


def class_report(book: Gradebook, tally: Tally, names: PageNames) -> str:
    def page_of(key: str) -> str:
        return f"{FEEDBACK}/{quote(names.of(key))}"

    return _templates().get_template("report.html").render(book=book, tally=tally, page_of=page_of)


def stylesheet() -> str:
    """The colours and type that every page shares."""
    return _templates().get_template("base.css").render()


def with_code(text: str) -> Markup:
    """Plain text in which backticks enclose code."""
    return Markup(CODE.sub(r"<code>\1</code>", str(escape(text))))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    filters = (counted, full_name, markdown, rounded, verdict, with_code)
    templates.filters |= {function.__name__: function for function in filters}
    templates.globals["Verdict"] = Verdict
    return templates
