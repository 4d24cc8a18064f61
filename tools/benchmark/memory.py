"""Peak memory over the whole game against an empty arcade window's, and growth over 200 level changes. Linux only."""

import re
from contextlib import suppress
from pathlib import Path
from subprocess import Popen
from time import sleep

from tools.benchmark.programs import EMPTY_WINDOW, bomber, start


def run() -> None:
    empty = start(EMPTY_WINDOW, "time.process_time() > 2 and os._exit(0)")
    baseline = _watch(empty)[0]
    game = start(bomber(), "from tools.benchmark.tour import begin; begin(window)")
    peak, with_helper = _watch(game)
    before, after = map(float, game.communicate()[0].split())
    print(f"  an empty window           {baseline:.0f} MB")
    print(f"  the whole game            {peak:.0f} MB ({peak / baseline:.2f})")
    print(f"  with the pack's checker   {with_helper:.0f} MB ({with_helper / baseline:.2f})")
    print(f"  after 200 level changes   {after / before - 1:+.1%}")


def megabytes(process: int | str, file: str, field: str) -> float:
    return sum(map(int, re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{process}/{file}").read_text()))) / 1024


def _watch(process: "Popen[bytes]") -> tuple[float, float]:
    """Its own peak, and the most that it and its children held together, with what they share counted once."""
    peak = together = 0.0
    while process.poll() is None:
        with suppress(OSError):
            peak = max(peak, megabytes(process.pid, "status", "VmHWM"))
            if children := Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split():
                own = megabytes(process.pid, "status", "VmRSS")
                together = max(
                    together, own + sum(megabytes(each, "smaps_rollup", r"Private_\w+") for each in children)
                )
        sleep(0.005)
    return peak, together
