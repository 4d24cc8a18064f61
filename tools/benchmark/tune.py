"""Times `bomber tune` on the campaign's first levels, and checks its result by a playtest on other seeds."""

import json
import plistlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from time import monotonic

from bomber.pack import BUILT_IN, LEVELS
from bomber.workshop.tune.tuner import line

LEVEL_COUNT = 2
FIRST_PERCENT, LAST_PERCENT = 80, 60
CHECKING_RUNS, CHECKING_SEED = 200, 5_000_000
BOMBER = sys.executable, "-m", "bomber"


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        _write_pack(Path(folder))
        on_two_cores = "--pack", folder, "--jobs", "2"
        started = monotonic()
        subprocess.run(
            [*BOMBER, "tune", *on_two_cores, f"--from={FIRST_PERCENT}", f"--to={LAST_PERCENT}", "--write"], check=True
        )
        seconds = monotonic() - started
        command = [*BOMBER, "playtest", *on_two_cores, f"--runs={CHECKING_RUNS}", f"--seed={CHECKING_SEED}", "--json"]
        printed = subprocess.run(command, check=True, capture_output=True).stdout
    percents = [100 * stats["wins"] / stats["runs"] for stats in map(json.loads, printed.splitlines())]
    targets = line(FIRST_PERCENT, LAST_PERCENT, LEVEL_COUNT)
    misses = (f"{percent - target:+.0f}" for percent, target in zip(percents, targets, strict=True))
    print(f"  {LEVEL_COUNT} levels in {seconds:.0f} s; points off the line in {CHECKING_RUNS} other runs:", *misses)


def _write_pack(folder: Path) -> None:
    """Writes a pack that has only the campaign's first levels, since tuning changes its files."""
    campaign = plistlib.loads((BUILT_IN / LEVELS).read_bytes())
    shutil.copytree(BUILT_IN / "maps", folder / "maps")
    shortened = {key: campaign[key] for key in ("format", "defaults")} | {"levels": campaign["levels"][:LEVEL_COUNT]}
    (folder / LEVELS).parent.mkdir()
    (folder / LEVELS).write_bytes(plistlib.dumps(shortened))
