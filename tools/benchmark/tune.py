"""`bomber tune` on six levels of the campaign, checked by a playtest on seeds that it never saw."""

import json
import plistlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from time import monotonic

from bomber.pack import BUILT_IN
from bomber.workshop.tune.tuner import line

LEVELS = 1, 4, 7, 10, 13, 16
FIRST, LAST = 90, 50
BOMBER = sys.executable, "-m", "bomber"


def run() -> None:
    levels = plistlib.loads((BUILT_IN / "data/levels.plist").read_bytes())["levels"]
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(BUILT_IN / "maps", Path(folder, "maps"))
        Path(folder, "data").mkdir()
        Path(folder, "data/levels.plist").write_bytes(plistlib.dumps({"levels": [levels[each - 1] for each in LEVELS]}))
        started, on_two_cores = monotonic(), ("--pack", folder, "--jobs", "2")
        subprocess.run([*BOMBER, "tune", *on_two_cores, f"--from={FIRST}", f"--to={LAST}", "--write"], check=True)
        seconds = monotonic() - started
        command = [*BOMBER, "playtest", *on_two_cores, "--runs=400", "--seed=5000000", "--json"]
        tallies = map(json.loads, subprocess.run(command, check=True, capture_output=True).stdout.splitlines())
    misses = [
        100 * each["wins"] / each["runs"] - target
        for each, target in zip(tallies, line(FIRST, LAST, len(LEVELS)), strict=True)
    ]
    print(f"  {seconds:.0f} s; points off the line in 400 other runs:", *(f"{miss:+.0f}" for miss in misses))
