import subprocess
import sys
import time

import psutil

from regression_grader.limits import Limits
from regression_grader.run.warm import Fork
from regression_grader.run.watchdog import Watchdog


def test_sleep_counts_where_every_process_is_called_running(tmp_path, monkeypatch):
    monkeypatch.setattr(psutil.Process, "status", lambda _: psutil.STATUS_RUNNING)
    waits = [sys.executable, "-c", "print(flush=True); input()"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(waits, start_new_session=True, **pipes) as blocked:
        blocked.stdout.readline()
        watchdog = Watchdog(Fork(blocked.pid, str(tmp_path), None), Limits())
        for _ in range(3):
            watchdog.look()
            time.sleep(0.1)
        blocked.communicate(b"\n")
    assert watchdog.seconds >= 0.2
