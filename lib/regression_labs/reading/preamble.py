"""The lines with which a one-file lab's set-up cell starts. They are dropped when it is read, so
the judge never runs the library or the tests that a notebook carries.
"""

import re

# Stock Otter does run them, but has imported `otter` by then and has its own copy of the library.
_BEFORE = '''\
#@title Run this cell first. It sets the lab up. { display-mode: "form" }
def _unpack(library_and_checks):
    import base64, bz2, importlib.util, json, pathlib, runpy, sys, tempfile
    if "otter" in sys.modules and importlib.util.find_spec("regression_labs"):
        return
    folder = tempfile.mkdtemp(prefix="regression-lab-")
    for name, text in json.loads(bz2.decompress(base64.b85decode(library_and_checks))).items():
        pathlib.Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(folder, name).write_bytes(text.encode("latin-1"))
    runpy.run_path(folder + "/set_up.py", run_name="__main__")


_unpack("'''
_AFTER = '")\n\n'
# Known by its outline alone, so that an editor may respace it and a later release reword it.
_PREAMBLE = re.compile(
    r"^(?:# ?@title.*+\s++)?def _unpack\(\w++\):(?:\s++(?<=[ \t]).*+)*+"
    r"""\s*+_unpack\(\s*+["'][^"'\s]*+["'],?\s*+\)\s*+""",
    re.MULTILINE,
)


def with_preamble(set_up: str, payload: str) -> str:
    return f"{_BEFORE}{payload}{_AFTER}{set_up}"


def without_preamble(source: str) -> str:
    return _PREAMBLE.sub("", source, count=1) if "_unpack" in source else source
