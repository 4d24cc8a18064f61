"""`bomber tune` on six levels of 0.1.0, checked by a playtest on seeds that it never saw."""

import json
import plistlib
import subprocess
import sys
from pathlib import Path
from time import monotonic

from bomber.workshop.tune.tuner import line
from tools.benchmark.release import checked_out

LEVELS = 1, 4, 7, 10, 13, 16
FIRST, LAST = 90, 50
BOMBER = sys.executable, "-m", "bomber"


def run() -> None:
    with checked_out() as folder:
        levels = plistlib.loads(Path(folder, "data/levels.plist").read_bytes())["levels"]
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
