import signal
import socket
import stat
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import psutil
import pytest

from gradebook.sample_class import give
from regression_grader.errors import UserError
from regression_grader.marking import report_refresher
from regression_grader.marking.server import serve

pytestmark = pytest.mark.slow


def eventually(condition):
    for _ in range(3000):
        if result := condition():
            return result
        time.sleep(0.02)
    pytest.fail("It never happened")


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_it_listens_on_loopback_alone_and_leaves_the_views_current(book, start_server, stop):
    server = start_server()
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [tuple(s.laddr) for s in sockets] == [("127.0.0.1", urlsplit(server.url).port)]
    give(book, "cy_key", "why_flatter", 2.5)
    server.process.send_signal(stop)
    assert server.process.wait() == 0
    assert "cy_key,graded,0,1,2.5,3.5,6," in (book.directory / "grades.csv").read_text()


def test_the_browser_is_given_a_private_file_and_never_the_token(tmp_path, start_server, browser):
    program, arguments = tmp_path / "browser", tmp_path / "browser.arguments"
    program.write_text('#!/bin/sh\necho "$@" > "$0.arguments"\n')
    program.chmod(0o700)
    server = start_server(program)
    given = eventually(lambda: arguments.exists() and arguments.read_text().strip())
    assert urlsplit(server.url).path.strip("/") not in given
    redirect = Path(url2pathname(urlsplit(given).path))
    assert stat.S_IMODE(redirect.parent.stat().st_mode) == 0o700
    with browser.new_page() as page:
        page.goto(given, wait_until="commit")
        page.get_by_text("0 of 3 marked").wait_for()
    server.process.terminate()
    server.process.wait()
    assert not redirect.exists()


def test_a_port_that_cannot_be_used_is_named(book):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(UserError, match=f"Cannot serve on port {port}"):
            serve(book.directory, port, open_browser=False)


def test_views_follow_by_themselves_and_recover_from_a_failure(book, monkeypatch):
    monkeypatch.setattr(report_refresher, "PAUSE_SECONDS", 0)
    obstacle, grades = book.directory / "feedback", book.directory / "grades.csv"
    obstacle.touch()
    with report_refresher.ReportRefresher(book.directory) as refresher:
        assert "Cannot write" in eventually(lambda: refresher.problem)
        obstacle.unlink()
        give(book, "cy_key", "why_flatter", 3)
        refresher.nudge()
        eventually(lambda: not refresher.problem)
        assert "cy_key,graded,0,1,3,4,6," in grades.read_text()
