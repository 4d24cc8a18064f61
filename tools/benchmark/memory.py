"""Growth over 200 level changes, once every level has been seen. Linux only."""

import mmap
from pathlib import Path

from bomber.ui.app import App
from bomber.ui.modes.adventure import Adventure
from tools.benchmark.window import open_game, play_a_frame

CHANGES = 200


def run() -> None:
    app = open_game()
    _change_levels(app, len(app.pack.levels))
    before = _resident_megabytes()
    _change_levels(app, CHANGES)
    after = _resident_megabytes()
    print(f"  {before:.0f} MB, then {after:.0f} MB after {CHANGES} level changes ({after / before - 1:+.1%})")
    app.on_close()


def _change_levels(app: App, count: int) -> None:
    for change in range(count):
        Adventure(app, app.quit, is_trial=True).begin_at(change % len(app.pack.levels), change)
        for _ in range(5):
            play_a_frame(app)
            app.flip()


def _resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20
