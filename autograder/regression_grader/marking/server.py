"""Running the marking page on this machine alone, until the TA stops it."""

import getpass
import os
import secrets
import signal
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from waitress.server import create_server

from ..errors import UserError
from ..gradebook import Gradebook
from ..gradebook.folder import cannot_write
from .app import create_app
from .desk import Desk
from .report_refresher import ReportRefresher

LOOPBACK = "127.0.0.1"


def serve(directory: Path, port: int = 0, open_browser: bool = True, who: str = "") -> None:
    """Serve until interrupted, then bring the CSV files and pages up to date."""
    with (
        _writable(directory) as book,
        _listen(port) as listener,
        TemporaryDirectory(prefix="regression-labs-") as private,
        nullcontext() if book.marker else ReportRefresher(directory) as refresher,
        _interruptible(),
    ):
        token = secrets.token_urlsafe(24)
        port = listener.getsockname()[1]
        url = f"http://{LOOPBACK}:{port}/{token}/"
        who = who.strip() or book.marker or _user_name()
        app = create_app(Desk(book, who, refresher), token)
        with closing(create_server(app, sockets=[listener], threads=8)) as server:
            print(
                f"Marking {book.lab_name} as {who} at this address, which is yours alone:\n  {url}"
            )
            print("Each mark is saved as you give it. Press Ctrl-C to stop.", flush=True)
            if open_browser:
                _open_privately(url, Path(private))
            server.run()
    if book.marker:
        print(f"Your marks are in {directory}. Send that folder back, for `regression-labs merge`.")
    else:
        print(f"The CSV files and pages in {directory} are up to date.")


def _writable(directory: Path) -> Gradebook:
    book = Gradebook.open(directory)
    if book.database.read_only:
        book.close()
        raise cannot_write(directory, "it is read-only")
    return book


def _user_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError) as error:
        raise UserError("Cannot tell who is marking. Say so with --as NAME.") from error


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise UserError(
            f"Cannot serve on port {port}: {cause}. Give another port, or none for a free one."
        ) from error


def _open_privately(url: str, private: Path) -> None:
    """Any user can read a browser's command line, so it names a file that only we can read."""
    redirect = private / "marking.html"
    redirect.write_text(
        f'<!doctype html><meta http-equiv="refresh" content="0; url={url}">', encoding="utf-8"
    )
    # Some browsers return only when they are closed.
    threading.Thread(target=webbrowser.open, args=[redirect.as_uri()], daemon=True).start()


@contextmanager
def _interruptible() -> Iterator[None]:
    """A kill or a closed terminal stops the server as tidily as Ctrl-C does."""
    stops = [stop for stop in signal.Signals if stop.name in ("SIGTERM", "SIGHUP")]
    if threading.current_thread() is not threading.main_thread():
        stops = []  # Only the main thread may handle signals.
    before = {stop: signal.signal(stop, signal.default_int_handler) for stop in stops}
    try:
        yield
    except KeyboardInterrupt:
        pass
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)
