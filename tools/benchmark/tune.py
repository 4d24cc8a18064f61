"""Times `bomber tune` on the campaign's first level, and checks its result by a playtest on other seeds."""

import json
import plistlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from time import monotonic

from bomber.pack import BUILT_IN, LEVELS_PLIST

TARGET_PERCENT = 90  # At 70%, tuning this level takes several times as long.
CHECKING_RUNS, CHECKING_SEED = 200, 5_000_000
BOMBER = sys.executable, "-m", "bomber"


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        _write_pack(Path(folder))
        on_two_cores = "--pack", folder, "--jobs", "2"
        started = monotonic()
        subprocess.run(
            [*BOMBER, "tune", *on_two_cores, f"--from={TARGET_PERCENT}", f"--to={TARGET_PERCENT}", "--write"],
            check=True,
        )
        seconds = monotonic() - started
        command = [*BOMBER, "playtest", *on_two_cores, f"--runs={CHECKING_RUNS}", f"--seed={CHECKING_SEED}", "--json"]
        stats = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    miss = 100 * stats["wins"] / stats["runs"] - TARGET_PERCENT
    print(f"  one level in {seconds:.0f} s; {miss:+.0f} points off {TARGET_PERCENT}% in {CHECKING_RUNS} other runs")


def _write_pack(folder: Path) -> None:
    """Writes a pack that has only the campaign's first level, since tuning changes its files."""
    campaign = plistlib.loads((BUILT_IN / LEVELS_PLIST).read_bytes())
    shutil.copytree(BUILT_IN / "maps", folder / "maps")
    shortened = {key: campaign[key] for key in ("format", "defaults")} | {"levels": campaign["levels"][:1]}
    (folder / LEVELS_PLIST).parent.mkdir()
    (folder / LEVELS_PLIST).write_bytes(plistlib.dumps(shortened))
