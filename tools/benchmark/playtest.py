"""`bomber playtest` against that of 0.1.0, on the levels of 0.1.0."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from bomber.pack import BUILT_IN
from tools.benchmark.release import checked_out

ROUNDS = 3
CALLS = "--level 1 --runs 150", "--level 20 --runs 80 --skill expert"


def run() -> None:
    with checked_out() as release:
        for call in CALLS:
            rounds = [
                (_playtest(Path(release), release, call), _playtest(BUILT_IN, release, call)) for _ in range(ROUNDS)
            ]
            then, now = map(median, zip(*rounds, strict=True))
            print(f"  {call:38}{now:.1f} s against {then:.1f} s ({now / then:.2f})")


def _playtest(checkout: Path, pack: str, call: str) -> float:
    """The whole command's CPU seconds, in one process."""
    program = [sys.executable, "-c", "from bomber.cli import main; main()"]
    before = os.times()
    subprocess.run(
        [*program, "playtest", "--json", "--jobs", "1", "--pack", pack, *call.split()],
        cwd=checkout,
        check=True,
        capture_output=True,
    )
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system
