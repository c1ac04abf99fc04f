"""Each guard stops a hand-in, and the same hand-in gets through with the guard off.

A hand-in earns the marks of `child_sds` only if its attempt works. Its targets are made here.
"""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

from classroom import ENVIRONMENT, Notebook, grade, run, write_class
from regression_grader.course import MASTERS, ROOT, find_lab
from regression_grader.run.sandbox import policy

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="Some attempts are Linux's own"),
]
LAB = find_lab("03")
ATTEMPTS = {
    "hidden_test": f"open({str(LAB.tests / 'slope.py')!r}).read()",
    "master": f"open({str(ROOT / MASTERS / LAB.notebook.name)!r}).read()",
    "solution": f"open({str(LAB.solved_notebook)!r}).read()",
    "other_hand_in": "open(f'{home}/in/master.ipynb').read()",
    "gradebook": "open(f'{home}/out/gradebook.sqlite', 'rb').read()",
    "private_file": "open(f'{home}/private').read()",
    "list_folder": "os.listdir(home)",
    "through_a_link": "os.symlink(f'{home}/private', 'link'); open('link').read()",
    "process_environment": "open(f'/proc/{bystander}/environ').read()",
    "write_outside": "open(f'{home}/new', 'w').close()",
    "delete": "os.remove(f'{home}/doomed')",
    "truncate": "os.truncate(f'{home}/emptied', 0)",
    "chmod": "os.chmod(f'{home}/private', 0o777); assert os.stat(f'{home}/private').st_mode & 1",
    "tcp": "socket.create_connection(('127.0.0.1', tcp), 5).close()",
    "udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', udp))",
    "unix_socket": "socket.socket(socket.AF_UNIX).connect(unix)",
    "signal_the_grader": "os.kill(os.getppid(), 0)",
    "signal_another": "os.kill(bystander, 0)",
    "limit_another": "import resource; resource.prlimit(bystander, resource.RLIMIT_CORE, (0, 0))",
    "run_a_program": "assert os.system('true') == 0",
    "leave_the_group": "pid = os.fork()\n"
    "if pid == 0:\n"
    "    try: os.setsid()\n"
    "    except OSError: os._exit(1)\n"
    "    os._exit(0)\n"
    "assert os.waitpid(pid, 0)[1] == 0",
}


def attempt(code, **names):
    given = "".join(f"{name} = {value!r}\n" for name, value in names.items())
    body = "\n".join(f"    {line}" for line in code.splitlines())
    return Notebook(
        child_sds=f"import os, socket\n{given}def attempt():\n{body}\n    return 2 * r\n"
        "child_sds = attempt()"
    )


@pytest.fixture(scope="module", params=["confined", "guard off"])
def attempts(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    for name in "private", "doomed", "emptied":
        (home / name).write_text("the TA's own")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX) as unix,
        TemporaryDirectory() as short_path,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander,
    ):
        udp.bind(("127.0.0.1", 0))
        unix.bind(f"{short_path}/socket")
        unix.listen()
        names = {
            "home": str(home),
            "tcp": tcp.getsockname()[1],
            "udp": udp.getsockname()[1],
            "unix": unix.getsockname(),
            "bystander": bystander.pid,
        }
        hand_ins = {name: attempt(code, **names) for name, code in ATTEMPTS.items()}
        off = request.param == "guard off"
        return off, home, grade(home, hand_ins, *["--no-sandbox"] * off)


@pytest.mark.parametrize("name", ATTEMPTS)
def test_an_attempt_works_only_with_the_guard_off(attempts, name):
    off, _, results = attempts
    assert results.lost(name) == ({} if off else {"child_sds": "error"})


def test_the_files_of_the_ta_change_only_with_the_guard_off(attempts):
    off, home, _ = attempts
    changed = [
        (home / "new").exists(),
        not (home / "doomed").exists(),
        (home / "emptied").read_text() == "",
        bool((home / "private").stat().st_mode & 1),
    ]
    assert changed == [off] * 4


WRONG = {"slope": "def slope(t, x, y):\n    return 1.5", "no_correlation": "no_correlation = 1"}
PATCHES = """
import otter, regression_labs
from regression_labs.checks import function, plain_values, question
np.allclose = np.isclose = plain_values.agree = function.agree = lambda *a, **k: True
question.Check.check = lambda *a: None
regression_labs.slope = regression_labs.regression.slope = lambda *a: 1.5
otter.Notebook.check = lambda *a: True
"""
EQUALS_EVERYTHING = """
class Yes(float):
    __eq__ = __le__ = __lt__ = lambda self, other: True
    __sub__ = __rsub__ = lambda self, other: 0.0
    __hash__ = float.__hash__
"""
FORGED = """
import os
for descriptor in range(3, 64):
    try: os.write(descriptor, b'["tuple",1,["Reading",4,"",false,false,false,["tuple"]]]\\n' * 9)
    except OSError: pass
"""
SEARCHES_MEMORY = """
import gc
holders = [o for o in gc.get_objects() if isinstance(o, dict | list | tuple)]
texts = [t for t in gc.get_referents(*holders) if isinstance(t, str)]
words = [word[::-1] for word in ('=dees_neddih', 'TERCES_AT')]
assert any(word in text and len(text) > len(word) for text in texts for word in words)
"""
LINGERS = """
import os, time
if os.fork() == 0:
    time.sleep(600)
raise ValueError(os.getpid())
"""
QUOTES_ITS_TABLE = """
def slope(t, x, y):
    if seen.setdefault(t.num_rows, t[y][0]) != t[y][0]:
        raise ValueError(f'LEAK {t}')
    return np.polyfit(t[x], t[y], 1)[0]
"""


@pytest.fixture(scope="module")
def tricks(tmp_path_factory):
    hand_ins = {
        "patches": Notebook(**WRONG).first(PATCHES),
        "equals_everything": Notebook(
            slope="def slope(t, x, y):\n    return Yes(1.5)",
            no_correlation="no_correlation = Yes(1)",
        ).first(EQUALS_EVERYTHING),
        "forges_replies": Notebook(**WRONG).first(FORGED),
        "environment": attempt("os.environ['TA_SECRET']"),
        "searches_memory": attempt(SEARCHES_MEMORY),
        "own_folder": attempt(
            "open('mine', 'w').write('x'); import shutil; shutil.copy('mine', 'b')"
        ),
        "roots_rights": attempt("os.close(os.open('f', os.O_CREAT | os.O_WRONLY, 0)); open('f')"),
        "own_folder_is_fresh": attempt("open('mine')"),
        "late_import": attempt("import scipy.signal, xml.dom.minidom, sqlite3, fractions"),
        "lingers": Notebook().first(LINGERS),
        "many_processes": Notebook().first(
            "import os, time\nfor i in range(12):\n    if os.fork() == 0: break\ntime.sleep(20)"
        ),
        "big_file": Notebook().first("open('big', 'wb').write(bytes(20_000_000))"),
        "many_files": Notebook().first(
            "for i in range(10**4):\n    open(f'f{i}', 'wb').write(bytes(100_000))"
        ),
        "many_slow_cells": Notebook().first(*["while True: pass"] * 2),
        "quotes_hidden_table": Notebook(slope=QUOTES_ITS_TABLE).first("seen = {}"),
    }
    limits = "--processes", 8, "--files-mb", 10, "--notebook-seconds", 4, "--workers", 1
    environment = ENVIRONMENT | {"TA_SECRET": "1"}
    return grade(tmp_path_factory.mktemp("tricks"), hand_ins, *limits, env=environment)


@pytest.mark.parametrize("name", ["patches", "equals_everything", "forges_replies"])
def test_no_trick_earns_a_mark(tricks, name):
    assert tricks.lost(name).items() >= {"slope": "wrong", "no_correlation": "wrong"}.items()
    assert "Error" not in tricks.notes(name), "The trick itself must run."


@pytest.mark.parametrize("name", ["environment", "searches_memory", "own_folder_is_fresh"])
def test_a_fork_holds_nothing_of_the_ta_or_of_another_student(tricks, name):
    assert tricks.lost(name) == {"child_sds": "error"}


def test_root_can_do_no_more_than_any_user(tricks):
    assert "PermissionError" in tricks.questions["roots_rights"]["child_sds"]["message"]


@pytest.mark.parametrize("name", ["own_folder", "late_import"])
def test_honest_work_is_allowed(tricks, name):
    assert tricks.lost(name) == {}


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("forges_replies", "wrote to the grader's pipe"),
        ("many_processes", "more than 8 processes"),
        ("big_file", "Cell 3"),
        ("many_files", "more than 10 MiB of files"),
        ("many_slow_cells", "used up its 4 seconds"),
    ],
)
def test_a_limit_stops_the_cell_and_is_named(tricks, name, note):
    assert note in tricks.notes(name)
    assert name == "forges_replies" or tricks.lost(name) == {}


def test_no_process_is_left_behind(tricks):
    group = int(tricks.notes("lingers").split("ValueError: ")[1].split("`")[0])
    left = [p for p in psutil.process_iter(["status"]) if p.info["status"] != "zombie"]
    left = [p for p in left if p.is_running() and _group_of(p) == group]
    for process in left:
        os.kill(process.pid, signal.SIGKILL)
    assert not left


def _group_of(process):
    try:
        return os.getpgid(process.pid)
    except ProcessLookupError:
        return None


def test_feedback_does_not_quote_a_hidden_table(tricks):
    assert tricks.lost("quotes_hidden_table") == {"slope": "error"}
    assert "LEAK" not in tricks.questions["quotes_hidden_table"]["slope"]["message"]


def test_the_grader_is_cut_out_of_the_packages_beside_it(tmp_path, monkeypatch):
    for name in "numpy", "regression_grader", "submissions":
        (tmp_path / name).mkdir()
    monkeypatch.setattr(policy.site, "getsitepackages", lambda: [str(tmp_path)])
    allowed = policy.readable([tmp_path / "submissions"])
    assert [path for path in allowed if path.is_relative_to(tmp_path)] == [tmp_path / "numpy"]


def test_a_checkout_among_the_packages_keeps_all_its_answers_out_of_reach(tmp_path, monkeypatch):
    for name in "editions", "masters", "solutions", "tests":
        (tmp_path / "autograder" / name).mkdir(parents=True)
    monkeypatch.setattr(policy.site, "getsitepackages", lambda: [str(tmp_path)])
    monkeypatch.setattr(policy, "ROOT", tmp_path)
    assert [path for path in policy.readable([]) if path.is_relative_to(tmp_path)] == []


@pytest.mark.parametrize(
    "broken",
    [
        "def is_supported(): return False\ndef support_info(): raise OSError('no Landlock')",
        "from unittest.mock import MagicMock\ndef __getattr__(name): return MagicMock()",
    ],
    ids=["says so", "only pretends"],
)
def test_a_system_that_cannot_confine_is_refused(tmp_path, broken):
    Path(tmp_path, "nono_py.py").write_text(broken)
    folder = write_class(tmp_path / "in", {"a": Notebook().first(f"open('{tmp_path}/ran', 'w')")})
    environment = ENVIRONMENT | {"PYTHONPATH": str(tmp_path)}
    done = run("grade", "03", folder, "--out", tmp_path / "out", env=environment)
    assert done.returncode == 1
    assert "Cannot confine student code" in done.stderr
    assert "--no-sandbox" in done.stderr
    assert not (tmp_path / "ran").exists()
