"""The marking page's routes."""

import re
from pathlib import Path

from flask import Flask, Response, request

from ..errors import UserError
from ..gradebook import AnswerChanged, Gradebook, Marker
from ..reports.pages import stylesheet
from .guard import guard
from .report_refresher import ReportRefresher
from .sheet import Aliases, Json, marks_of, sheet

# A decimal comma is welcome. Three decimals are not: 1,000 could mean two things.
POINTS = re.compile(r"-?([0-9]+[.,]?|[0-9]*[.,][0-9]{1,2})")
LONGEST_COMMENT = 5000


def create_app(directory: Path, token: str, refresher: ReportRefresher) -> Flask:
    app = Flask(__name__, static_url_path=f"/{token}/static")
    guard(app, token)
    aliases = Aliases()

    @app.get(f"/{token}/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get(f"/{token}/base.css")
    def shared_style() -> Response:
        return Response(stylesheet(), mimetype="text/css")

    @app.get(f"/{token}/answers")
    def answers() -> Json:
        wanted, with_names = request.args.get("question", ""), request.args.get("names") == "true"
        with Gradebook.open(directory) as book:
            return {**sheet(book, wanted, aliases, with_names), "warning": refresher.problem}

    @app.route(f"/{token}/marks", methods=["POST", "DELETE"])
    def marks() -> Json:
        """`seen` maps each answer's id to the version of it that the page showed."""
        body = request.get_json()
        match body:
            case {"question": str(question), "seen": dict(versions)} if versions:
                seen = {aliases.student(question, id_): versions[id_] for id_ in versions}
            case _:
                raise UserError("The request names no question or no answer. Reload the page.")
        with Gradebook.open(directory) as book:
            if request.method == "POST":
                book.mark(question, seen, _points(body), _comment(body))
            else:
                Marker(book, "").unmark(question, seen)
            saved = [book.grade(key).score(question) for key in seen]
        refresher.nudge()
        changes = dict(zip(versions, map(marks_of, saved), strict=True))
        return {"answers": changes, "warning": refresher.problem}

    @app.errorhandler(UserError)
    def explain(error: UserError) -> tuple[Json, int]:
        return {"error": str(error)}, 409 if isinstance(error, AnswerChanged) else 400

    return app


def _points(body: Json) -> float:
    typed = str(body.get("points", "")).strip()
    if not POINTS.fullmatch(typed):
        raise UserError("Type the points as a number with at most two decimals, such as 1 or 0.5.")
    return float(typed.replace(",", "."))


def _comment(body: Json) -> str:
    comment = body.get("comment", "")
    if not isinstance(comment, str) or len(comment) > LONGEST_COMMENT:
        raise UserError(f"A comment is text of at most {LONGEST_COMMENT:,} characters. Shorten it.")
    return comment
