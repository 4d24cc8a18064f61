"""What the parts that need a display share."""

from bomber.pack import BUILT_IN
from bomber.ui.app import App
from bomber.ui.launch import hidden_window, loading_for_good
from bomber.workshop.check import check_pack


def open_game() -> App:
    with loading_for_good():
        app = hidden_window()
        app.open_on(check_pack(BUILT_IN).pack)
    app.set_vsync(False)
    return app


def play_a_frame(app: App) -> None:
    app.on_update(1 / 60)
    app.on_draw()
