"""What a notebook finds round it, the same wherever it is judged."""

import os
import random
import shutil
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ... import datasets
from ...internals import seed_new_generators


def seed_random() -> None:
    """Seed every source of chance, so that a hand-in gets the same grade on every run."""
    random.seed(20_252)
    np.random.seed(20_250)
    seed_new_generators(random.Random(20_251).getrandbits)


def move_into(scratch: Path, files: Mapping[str, bytes]) -> None:
    """Lay a folder out as a released lab is: its own files, and the course's data one level up."""
    for folder in "lab", "regression_labs":
        (scratch / folder).mkdir()
    try:
        (scratch / "regression_labs/data").symlink_to(datasets.FOLDER)
    except OSError:  # Windows lets few users make a link.
        shutil.copytree(datasets.FOLDER, scratch / "regression_labs/data")
    os.chdir(scratch / "lab")
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)
