"""Who may use the page: a browser on this machine that has the token, and no other site.

The token is the first part of every path. A cookie would not do: the browser would send it to
every port of the machine, and so to any other user's server.
"""

from secrets import compare_digest

from flask import Flask, Response, request

HOSTS = ["127.0.0.1", "localhost"]
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, token: str) -> None:
    # Refusing other names stops a site that points its own name at the loopback address.
    app.config["TRUSTED_HOSTS"] = HOSTS

    @app.before_request
    def refuse_strangers() -> Response | None:
        own_origin = f"http://{request.host}"
        given = request.path.split("/")[1]
        has_token = compare_digest(given.encode(), token.encode())
        if has_token and request.headers.get("Origin", own_origin) == own_origin:
            return None
        refusal = "This page is private. Open the address that `regression-labs mark` printed."
        return Response(refusal, 403, mimetype="text/plain")

    @app.after_request
    def confine(response: Response) -> Response:
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        response.headers["Cache-Control"] = "no-store"
        return response
