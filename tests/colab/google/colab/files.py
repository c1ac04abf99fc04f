import os
import shutil
from pathlib import Path


def download(filename):
    shutil.copyfile(filename, Path(os.environ["COLAB_DOWNLOADS"], Path(filename).name))
