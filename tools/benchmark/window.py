"""Helpers for the parts of the benchmark that need a display."""

from bomber.modes.adventure import Adventure
from bomber.pack import BUILT_IN
from bomber.ui.app import App
from bomber.ui.launch import open_window
from bomber.workshop.check import check_pack


def open_game() -> App:
    app = open_window(check_pack(BUILT_IN).pack)
    app.set_vsync(False)
    app.collector.start()  # This manages garbage collection, as in the real game.
    return app


def show_level(app: App, adventure: Adventure, index: int, seed: int) -> None:
    adventure.begin_at(index, seed)
    app.flows.adventure(adventure, leave=app.quit)


def play_a_frame(app: App) -> None:
    app.on_update(1 / 60)
    app.on_draw()
