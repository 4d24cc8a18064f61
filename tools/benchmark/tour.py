"""Takes the running game through its menus, levels and arenas, with bots at the controls."""

import os
from functools import partial

from pyglet.window import key

from bomber.saves.progress import Progress
from bomber.ui.app import App
from bomber.ui.modes.adventure import Adventure
from bomber.ui.modes.battle import Battle
from bomber.ui.modes.seats import Seat
from bomber.ui.screens.how_to_play import HowToPlayScreen
from bomber.ui.screens.menu import Menu
from bomber.ui.screens.title import show_title
from tools.benchmark.memory import megabytes

CHANGES = 200
FRAME_SECONDS = 1 / 15


def begin(app: App) -> None:
    """Prints the memory in use before and after the level changes, and ends the process."""
    if app.frames_drawn > 1:  # One of its own frames.
        return
    pack, expert = app.pack, app.pack.skills["expert"]
    for index in range(len(pack.levels)):
        Adventure(app, app.quit, seats=[Seat(skill=expert)]).begin_at(index, index)
        _play(app, seconds=10)
        app.screens[-1].interrupt()
        _play(app, seconds=0.2)
        app.progress.change(partial(Progress.note_clear, index=index, stars=3, ticks=600))
    for arena in pack.arenas:
        Battle(app, [Seat(skill=expert, team=team) for team in range(4)], [arena], app.quit).begin(1)
        _play(app, seconds=10)
    _open_every_menu(app)

    _change_levels(app, CHANGES % len(pack.levels))  # So that both readings are of the same level.
    before = megabytes("self", "status", "VmRSS")
    _change_levels(app, CHANGES)
    print(before, megabytes("self", "status", "VmRSS"), flush=True)
    os._exit(0)


def _change_levels(app: App, count: int) -> None:
    for change in range(count):
        Adventure(app, app.quit, is_trial=True).begin_at(change % len(app.pack.levels), change)
        _play(app, seconds=0.4)


def _open_every_menu(app: App) -> None:
    show_title(app)
    title = app.screens[-1]
    assert isinstance(title, Menu)
    for button in title.buttons()[1:-1]:  # All but Play and Quit.
        _play(app, seconds=1)
        assert button.action
        button.action()
        _play(app, seconds=2)
        if isinstance(app.screens[-1], HowToPlayScreen):
            for _ in range(2):
                app.on_key_press(key.RIGHT, 0)
                app.on_key_release(key.RIGHT, 0)
                _play(app, seconds=1)
        app.pop()


def _play(app: App, seconds: float) -> None:
    for _ in range(round(seconds / FRAME_SECONDS)):
        app.on_update(FRAME_SECONDS)
        app.on_draw()
        app.flip()
