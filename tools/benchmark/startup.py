"""Time to the first frame, and peak memory, against an empty arcade window's. Linux only."""

import os
import subprocess
import sys
from statistics import median
from time import time

RUNS = 9

# Reports when the first frame is on screen, and the peak memory after two seconds of frames.
PROBE = r"""
import arcade, os, re, time
flip, times = arcade.Window.flip, []
def probe(window):
    flip(window)
    window.ctx.finish()
    times.append(time.time())
    if times[-1] > times[0] + 2:
        print(times[0], int(re.search(r"VmHWM:\s*(\d+)", open("/proc/self/status").read())[1]) / 1024, flush=True)
        os._exit(0)
arcade.Window.flip = probe
"""
EMPTY_WINDOW = """
window = arcade.Window(1280, 720, antialiasing=False)
window.on_draw = window.clear
window.run()
"""
PROGRAMS = {
    "an empty window": PROBE + EMPTY_WINDOW,
    "bomber": f"import bomber.ui{PROBE}from bomber.cli import main; main([])",
    "bomber play --level 24": f"import bomber.ui{PROBE}from bomber.cli import main; main(['play', '--level', '24'])",
}


def run() -> None:
    runs = [{name: _measure(program) for name, program in PROGRAMS.items()} for _ in range(RUNS)]
    figures = {name: [median(run[name][part] for run in runs) for part in (0, 1)] for name in PROGRAMS}
    empty_seconds, empty_megabytes = figures["an empty window"]
    for name, (seconds, megabytes) in figures.items():
        print(f"  {name:24}{seconds:.2f} s ({seconds / empty_seconds:.2f})", end="  ")
        print(f"{megabytes:.0f} MB ({megabytes / empty_megabytes:.2f})")


def _measure(program: str) -> tuple[float, float]:
    start = time()
    # With compiled modules, as on every start but the first.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment, stderr=subprocess.DEVNULL)
    first_frame_at, megabytes = map(float, output.split())
    return first_frame_at - start, megabytes
