"""How soon the studio shows an edit, the generated level and its problems, and the first results of its bots."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter, sleep, thread_time

from bomber.model.pack import LevelKind
from bomber.model.units import TICKS_PER_SECOND
from bomber.pack import BUILT_IN
from bomber.studio.editor import PackEditor
from bomber.studio.level_list import add_level
from bomber.studio.packs import copy_pack, make_pack
from bomber.studio.session import Session
from bomber.ui.app import App
from bomber.ui.screens.studio.screen import StudioScreen
from tools.benchmark.window import open_game, play_a_frame

STROKES, STROKE_CELLS = 7, 8
FIRST_RUNS = 20  # The wait for the bots ends when this many of their runs have results.
EDITS = 3


def run() -> None:
    app = open_game()
    for size in (30, 10), (100, 100):
        with tempfile.TemporaryDirectory() as folder:
            make_pack(Path(folder), "Benchmark")
            editor = PackEditor(Path(folder))
            session = Session(editor, add_level(editor, LevelKind.LEVEL, "Map", size=size))
            _time_the_strokes(app, StudioScreen(app, session, leave=app.quit))
    with tempfile.TemporaryDirectory() as folder:
        copy_pack(BUILT_IN, Path(folder), "Benchmark")
        _time_the_bots(app, StudioScreen(app, Session(PackEditor(Path(folder))), leave=app.quit))


def _time_the_strokes(app: App, studio: StudioScreen) -> None:
    """Each cell of a stroke is timed from the move of the mouse to the end of the frame that shows it."""
    app.replace_screens(studio)
    settle(app, studio.session)
    cell_seconds, cpu_seconds, check_seconds, stalls = [], [], [], []
    for stroke in range(STROKES):
        for step in range(STROKE_CELLS):
            point = studio.board.camera.layout.middle_of((3 + 3 * stroke, 1 + step))
            began, cpu_at_first = perf_counter(), thread_time()
            if step:
                studio.on_drag(*point)
            else:
                studio.on_click(*point)
            _show_a_frame(app)
            cell_seconds.append(perf_counter() - began)
            cpu_seconds.append(thread_time() - cpu_at_first)
        began = perf_counter()
        studio.on_release()
        stalls.append(settle(app, studio.session))
        check_seconds.append(perf_counter() - began)
    studio.on_quit()
    painted = studio.session.painted_map
    print(
        f"  {painted.width}×{painted.height}: a painted cell shows in {1000 * median(cell_seconds):.0f} ms (at worst"
        f" {1000 * max(cell_seconds):.0f}, and {1000 * median(cpu_seconds):.0f} of CPU),"
        f" and the problems {1000 * median(check_seconds):.0f} ms after a stroke;"
        f" the longest frame meanwhile is {1000 * median(stalls):.0f} ms"
    )


def _time_the_bots(app: App, studio: StudioScreen) -> None:
    """The first wait includes starting the workers. Each edit changes the time limit by a second."""
    session, waits, stalls = studio.session, [], []

    def has_the_first_runs() -> bool:
        playtest = studio.playtester.playtest
        assert playtest is not None
        assert playtest.job.error is None
        return len(playtest.stats.results) >= FIRST_RUNS

    studio.open(tab=studio.bots)
    app.replace_screens(studio)
    for _ in range(1 + EDITS):
        began = perf_counter()
        stalls.append(_play_until(app, has_the_first_runs))
        waits.append(perf_counter() - began)
        assert session.spec is not None
        with session.editor.undo_step("Time"):
            seconds = session.spec.goal.time_limit_ticks // TICKS_PER_SECOND
            session.editor.plist().set(session.level.plist_path("timeLimit"), seconds + 1)
    studio.on_quit()
    print(
        f"  The campaign's first level: {FIRST_RUNS} runs show {waits[0]:.1f} s after opening it, and"
        f" {median(waits[1:]):.1f} s after an edit; the longest frame meanwhile is {1000 * median(stalls):.0f} ms"
    )


def settle(app: App, session: Session) -> float:
    """Plays frames until the level is generated and checked, and returns the seconds of the longest."""
    return _play_until(app, lambda: session.is_settled)


def _play_until(app: App, is_done: Callable[[], bool]) -> float:
    """Plays frames at 60 a second, and returns the seconds of the longest."""
    longest = 0.0
    while True:
        began = perf_counter()
        _show_a_frame(app)
        longest = max(longest, seconds := perf_counter() - began)
        if is_done():
            return longest
        sleep(max(0, 1 / 60 - seconds))


def _show_a_frame(app: App) -> None:
    """Waits for OpenGL too. Otherwise its work piles up, and all falls to the next frame that changes the board."""
    play_a_frame(app)
    app.ctx.finish()
