"""The marking page's routes."""

import base64
import mimetypes
from collections import defaultdict

from flask import Flask, Response, request

from ..errors import UserError
from ..gradebook import AnswerChanged, Gradebook, Marker
from ..reports.pages import stylesheet
from . import deeds
from .anonymity import Disguise
from .desk import Desk
from .guard import guard
from .hand_ins import roll, whole
from .history import Json
from .sheet import Class, marks_of, sheet

PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp", "image/svg+xml")
# Windows may call a script plain text, and a browser then refuses it.
mimetypes.add_type("text/javascript", ".js")


def create_app(desk: Desk, token: str) -> Flask:
    app = Flask(__name__, static_url_path=f"/{token}/static")
    guard(app, token)

    def with_names() -> bool:
        return request.args.get("names") == "true"

    def news(question: str = "") -> Json:
        """What may have happened behind a page's back. Asked before the rest, it misses nothing."""
        return {
            "stamp": desk.stamp(),
            "taken": desk.taken(request.args.get("tab", ""), question),
            "warning": desk.refresher.problem if desk.refresher else "",
        }

    @app.get(f"/{token}/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get(f"/{token}/base.css")
    def shared_style() -> Response:
        return Response(stylesheet(), mimetype="text/css")

    @app.get(f"/{token}/pulse")
    def pulse() -> Json:
        tab, question, content = (request.args.get(k, "") for k in ("tab", "question", "content"))
        desk.sit(tab, question, content)
        return news(question)

    @app.get(f"/{token}/answers")
    def answers() -> Json:
        stamp = desk.stamp()
        with desk.open() as book:
            found = sheet(Class(book, desk, with_names()), request.args.get("question", ""))
        return {**found, **news(found["question"]["name"]), "stamp": stamp}

    @app.get(f"/{token}/hand-ins")
    def hand_ins() -> Json:
        with desk.open() as book:
            return {**news(), **roll(Class(book, desk, with_names()))}

    @app.get(f"/{token}/hand-ins/<alias>")
    def hand_in(alias: str) -> Json:
        with desk.open() as book:
            if not (grade := book.grade(desk.student(alias), pictures=False)):
                raise AnswerChanged("This hand-in is no longer in the gradebook.")
            hide = str if with_names() else Disguise([grade])
            return whole(book, grade, request.args.get("attempt"), hide)

    @app.get(f"/{token}/pictures/<id_>")
    def picture(id_: str) -> Response:
        with desk.open() as book:
            found = book.contents.picture(id_)
        try:
            data = base64.b64decode(found.data)
        except ValueError:
            data = b""  # The page says that the picture cannot be shown.
        kind = found.media_type if found.media_type in PICTURES else "application/octet-stream"
        # An SVG can hold a script, which must not run even in a tab of its own.
        policy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
        return Response(data, mimetype=kind, headers={"Content-Security-Policy": policy})

    @app.post(f"/{token}/<any(marks, unmark, item, decision, undo):kind>")
    def save(kind: str) -> Json:
        deed = deeds.read(kind, request.get_data())
        with desk.saving, desk.open() as book:
            before, marker = desk.stamp(), Marker(book, deed.who.strip() or desk.who)
            deed.do(marker, desk)
            reply = {"before": before, "steps": marker.taken}
            if isinstance(deed, deeds.OnAnswers):
                reply |= {"saved": _saved(book, marker, deed, desk), **news(deed.question)}
        if desk.refresher:
            desk.refresher.nudge()
        return reply

    @app.errorhandler(UserError)
    def explain(error: UserError) -> tuple[Json, int]:
        return {"error": str(error)}, 409 if isinstance(error, AnswerChanged) else 400

    return app


def _saved(book: Gradebook, marker: Marker, deed: deeds.OnAnswers, desk: Desk) -> list[Json]:
    """The new marks, each with the `ids` of the answers that have it."""
    aliases = {desk.student(alias): alias for alias in deed.seen}
    scores = book.scores(marker.question(deed.question), aliases)
    alike = defaultdict(list)
    for student, score in scores.items():
        alike[id(score)].append(student)
    reach = book.reach()
    return [
        {"ids": [aliases[student] for student in students], **marks_of(scores[students[0]], reach)}
        for students in alike.values()
    ]
