"""How soon the studio shows an edit, its deal and its problems."""

import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter, sleep, thread_time

from bomber.model.pack import LevelKind
from bomber.studio.editor import PackEditor
from bomber.studio.level_list import add_level
from bomber.studio.packs import make_pack
from bomber.studio.session import Session
from bomber.ui.app import App
from bomber.ui.screens.studio.screen import StudioScreen
from tools.benchmark.window import open_game, play_a_frame

STROKES, STROKE_CELLS = 7, 8


def run() -> None:
    app = open_game()
    for size in (30, 10), (100, 100):
        with tempfile.TemporaryDirectory() as folder:
            make_pack(Path(folder), "Benchmark")
            editor = PackEditor(Path(folder))
            session = Session(editor, add_level(editor, LevelKind.LEVEL, "Map", size=size))
            _time_the_strokes(app, StudioScreen(app, session, app.quit))


def _time_the_strokes(app: App, studio: StudioScreen) -> None:
    """Each cell of a stroke is timed from the move of the mouse to the end of the frame that shows it."""
    app.show(studio)
    settle(app, studio.session)
    cells, work, problems, stalls = [], [], [], []
    for stroke in range(STROKES):
        for step in range(STROKE_CELLS):
            point = studio.board.camera.frame.middle_of((3 + 3 * stroke, 1 + step))
            began, worked = perf_counter(), thread_time()
            studio.on_drag(*point) if step else studio.on_click(*point)
            play_a_frame(app)
            cells.append(perf_counter() - began)
            work.append(thread_time() - worked)
        began = perf_counter()
        studio.on_release()
        stalls.append(settle(app, studio.session))
        problems.append(perf_counter() - began)
    painted = studio.session.painted
    print(
        f"  {painted.width}×{painted.height}: a painted cell shows in {1000 * median(cells):.0f} ms (at worst"
        f" {1000 * max(cells):.0f}, and {1000 * median(work):.0f} of CPU),"
        f" and the problems {1000 * median(problems):.0f} ms after a stroke;"
        f" the longest frame meanwhile is {1000 * median(stalls):.0f} ms"
    )


def settle(app: App, session: Session) -> float:
    """Plays frames until the level is dealt and checked, and returns the seconds of the longest."""
    longest = 0.0
    while True:
        began = perf_counter()
        play_a_frame(app)
        longest = max(longest, seconds := perf_counter() - began)
        if session.is_settled:
            return longest
        sleep(max(0, 1 / 60 - seconds))
