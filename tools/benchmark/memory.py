"""Peak memory over the whole game against an empty arcade window's, and growth over 200 level changes. Linux only."""

import re
from pathlib import Path

from tools.benchmark.programs import EMPTY_WINDOW, bomber, start

REPORT_THE_PEAK = "from tools.benchmark.memory import megabytes; print(megabytes('VmHWM'), flush=True); os._exit(0)"


def run() -> None:
    baseline = float(start(EMPTY_WINDOW, REPORT_THE_PEAK).communicate()[0])
    game = start(bomber(), "from tools.benchmark.tour import begin; begin(window)")
    peak, before, after = map(float, game.communicate()[0].split())
    print(f"  an empty window           {baseline:.0f} MB")
    print(f"  the whole game            {peak:.0f} MB ({peak / baseline:.2f})")
    print(f"  after 200 level changes   {after / before - 1:+.1%}")


def megabytes(field: str) -> float:
    """Of this process."""
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
