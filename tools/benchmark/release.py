"""Version 0.1.0, from the git history, whose levels stay the same from one measurement to the next. Not on Windows."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from bomber.pack import BUILT_IN

RELEASE = "a657ae8"


@contextmanager
def checked_out() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=BUILT_IN, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
        yield folder
