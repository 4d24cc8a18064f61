"""Compares the game's peak memory with an empty arcade window's, and measures its growth over levels. Linux only."""

import re
from pathlib import Path

from tools.benchmark.programs import EMPTY_WINDOW_SOURCE, bomber_command_source, start_program

LEVEL_CHANGE_COUNT = 200
# VmHWM is the peak resident memory.
REPORT_THE_PEAK = "from tools.benchmark.memory import megabytes; print(megabytes('VmHWM'), flush=True); os._exit(0)"


def run() -> None:
    baseline = float(start_program(EMPTY_WINDOW_SOURCE, on_frame=REPORT_THE_PEAK).communicate()[0])
    # The tour plays every level and arena, and opens every menu. Then it prints the peak, and the memory in use before,
    # between and after two stretches of level changes.
    game = start_program(bomber_command_source(), on_frame="from tools.benchmark.tour import begin; begin(window)")
    peak, before, midway, after = map(float, game.communicate()[0].split())
    print(f"  an empty window           {baseline:.0f} MB")
    print(f"  the whole game            {peak:.0f} MB ({peak / baseline:.2f})")
    print(f"  over {LEVEL_CHANGE_COUNT} level changes    {midway / before - 1:+.1%}")
    print(f"  over the next {LEVEL_CHANGE_COUNT}         {after / midway - 1:+.1%}")


def megabytes(field: str) -> float:
    """Returns one of this process's memory figures from /proc, such as VmRSS."""
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
