"""Time to the first frame, against an empty arcade window's."""

from statistics import median
from time import time
from typing import NamedTuple

from bomber.model.party import Party
from bomber.pack import BUILT_IN
from bomber.pack.opening import open_pack
from bomber.saves import options_store, progress_store
from bomber.sim.campaign.run import Run
from tools.benchmark.programs import EMPTY_WINDOW_SOURCE, bomber_command_source, start_program

REPEATS = 15
PROGRAMS = {
    "an empty window": EMPTY_WINDOW_SOURCE,
    "bomber": bomber_command_source(),
    "bomber play --level 1": bomber_command_source("play", "--level", "1"),
    "bomber play --level 40": bomber_command_source("play", "--level", "40"),
}


class _Wait(NamedTuple):
    seconds: float
    cpu_seconds: float


def run() -> None:
    _save_a_run_and_options()
    timings = [{name: _to_the_first_frame(program) for name, program in PROGRAMS.items()} for _ in range(REPEATS)]
    seconds = {name: median(timing[name].seconds for timing in timings) for name in PROGRAMS}
    cpu = {name: median(timing[name].cpu_seconds for timing in timings) for name in PROGRAMS}
    for name in PROGRAMS:
        waited = f"{seconds[name]:.2f} s ({seconds[name] / seconds['an empty window']:.2f})"
        print(f"  {name:24}{waited}, CPU {cpu[name]:.2f} s ({cpu[name] / cpu['an empty window']:.2f})")


def _save_a_run_and_options() -> None:
    pack = open_pack(BUILT_IN).pack
    progress_store(pack, notify=print).change(
        lambda progress: progress.save_run(Run(level_index=9, seed=7, party=Party(lives=3)))
    )
    options_store(notify=print).change(lambda options: None)  # A change that does nothing still writes the file.


def _to_the_first_frame(program: str) -> _Wait:
    started_at = time()
    report = "print(time.time(), time.process_time(), flush=True); os._exit(0)"
    printed, _ = start_program(program, on_frame=report).communicate()
    shown_at, cpu_seconds = map(float, printed.split())
    return _Wait(shown_at - started_at, cpu_seconds)
