"""The feedback pages and the class report. Every value is escaped unless a filter here made it."""

import re
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from .. import markup
from ..copying import Kind, in_common, pairs_in
from ..gradebook import Gradebook, StudentGrade
from ..gradebook.folder import FEEDBACK
from ..gradebook.packing import to_json
from .categories import Category
from .feedback import Feedback, feedback_on
from .page_names import PageNames
from .tally import Tally
from .wording import counted, full_name, rounded, signed, without_directions

CODE = re.compile(r"`([^`]+)`")


class FeedbackPages:
    """A page ends with a stamp of all that it was made from, so a current one is not made again."""

    def __init__(self, book: Gradebook) -> None:
        self._book = book
        self._shared = sha256(to_json((book.lab_title, book.possible)))
        here = Path(__file__).parent
        for source in sorted(
            [*here.glob("*.py"), *here.glob("templates/*.*"), Path(markup.__file__)]
        ):
            self._shared.update(source.read_bytes())

    def render(self, grade: StudentGrade) -> str:
        feedback = feedback_on(grade)
        return self._page(feedback) + self._stamp(feedback)

    def render_unless_at(self, path: Path, grade: StudentGrade) -> str | None:
        """None if the file there is the student's page already."""
        feedback = feedback_on(grade)
        stamp = self._stamp(feedback)
        if path.is_file() and path.read_bytes().endswith(stamp.encode()):
            return None
        return self._page(feedback) + stamp

    def _page(self, feedback: Feedback) -> str:
        book, template = self._book, _templates().get_template("feedback.html")
        return template.render(
            feedback=feedback,
            lab_title=book.lab_title,
            possible=book.possible,
            picture=book.contents.picture,
        )

    def _stamp(self, feedback: Feedback) -> str:
        digest = self._shared.copy()
        digest.update(to_json(feedback))
        return f"\n<!-- {digest.hexdigest()} -->\n"


def class_report(book: Gradebook, tally: Tally, names: PageNames) -> str:
    def page_of(key: str) -> str:
        return f"{FEEDBACK}/{quote(names.of(key))}"

    template = _templates().get_template("report.html")
    return template.render(
        lab_title=book.lab_title,
        possible=book.possible,
        tally=tally,
        pairs=pairs_in(book, tally.students),
        page_of=page_of,
    )


def stylesheet() -> str:
    """The colours and type that every page shares."""
    return _templates().get_template("base.css").render()


@lru_cache(maxsize=4096)
def prompt(text: str) -> Markup:
    """A question as it reads away from its notebook."""
    return markup.markdown(without_directions(text))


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
    filters = (
        counted,
        full_name,
        in_common,
        markup.as_typed,
        markup.markdown,
        prompt,
        rounded,
        signed,
        with_code,
    )
    templates.filters |= {function.__name__: function for function in filters}
    templates.globals |= {"Kind": Kind, "Category": Category}
    return templates
