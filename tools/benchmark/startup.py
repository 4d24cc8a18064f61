"""Time to the first frame, against an empty arcade window's."""

from statistics import median
from time import time

from bomber.model.party import Party
from bomber.pack import BUILT_IN
from bomber.saves import options_store, progress_store
from bomber.sim.campaign.run import Run
from bomber.workshop.check import check_pack
from tools.benchmark.programs import EMPTY_WINDOW, bomber, start

RUNS = 15
PROGRAMS = {
    "an empty window": EMPTY_WINDOW,
    "bomber": bomber(),
    "bomber play --level 1": bomber("play", "--level", "1"),
    "bomber play --level 40": bomber("play", "--level", "40"),
}


def run() -> None:
    _save_a_run_and_options()
    runs = [{name: _seconds_to_the_first_frame(program) for name, program in PROGRAMS.items()} for _ in range(RUNS)]
    seconds = {name: median(run[name] for run in runs) for name in PROGRAMS}
    for name in PROGRAMS:
        print(f"  {name:24}{seconds[name]:.2f} s ({seconds[name] / seconds['an empty window']:.2f})")


def _save_a_run_and_options() -> None:
    pack = check_pack(BUILT_IN).pack
    progress_store(pack, print).change(lambda progress: progress.save_run(Run(9, 7, Party(lives=3))))
    options_store(print).change(lambda options: None)


def _seconds_to_the_first_frame(program: str) -> float:
    started_at = time()
    return float(start(program, "print(time.time(), flush=True); os._exit(0)").communicate()[0]) - started_at
