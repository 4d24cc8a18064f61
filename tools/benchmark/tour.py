"""Takes the running game through its menus, levels and arenas, with bots at the controls."""

import os
from functools import partial

from pyglet.window import key

from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.seats import Seat
from bomber.saves.match import MatchSettings
from bomber.saves.progress import Progress
from bomber.ui.app import App
from bomber.ui.screens.settings.how_to_play import HowToPlayScreen
from bomber.ui.screens.settings.options import OptionsScreen
from bomber.ui.screens.title.title import TitleScreen
from tools.benchmark.memory import LEVEL_CHANGE_COUNT, megabytes
from tools.benchmark.window import show_level

FRAME_SECONDS = 1 / 15


def begin(app: App) -> None:
    """Runs the tour, prints the peak memory and that in use around two stretches of level changes, and exits."""
    pack, expert = app.pack, app.pack.skills["expert"]
    for index in range(len(pack.levels)):
        show_level(app, Adventure(pack, [Seat(bot_skill=expert)], app.keep_replay, app.progress), index, seed=index)
        _play(app, seconds=10)
        app.screens[-1].on_interrupted()  # This opens the pause menu.
        _play(app, seconds=0.2)
        app.progress.change(partial(Progress.note_clear, index=index, stars=3, ticks=600))
    for arena in pack.arenas:
        battle = Battle(
            pack,
            [Seat(bot_skill=expert, team=team) for team in range(arena.template.start_count)],
            [arena],
            MatchSettings(),
            app.keep_replay,
        )
        battle.begin(seed=1)
        app.flows.battle(battle, leave=app.quit)
        _play(app, seconds=10)
    _open_every_menu(app)

    # The first, short count is there only to end on the same level as the two stretches do.
    readings = [
        _memory_after_changing_levels(app, count)
        for count in (LEVEL_CHANGE_COUNT % len(pack.levels), LEVEL_CHANGE_COUNT, LEVEL_CHANGE_COUNT)
    ]
    print(megabytes("VmHWM"), *readings, flush=True)  # VmHWM is Linux's name for the peak resident memory.
    os._exit(0)


def _memory_after_changing_levels(app: App, count: int) -> float:
    """Returns the megabytes in use after that many level changes.

    Readings are comparable only if they end on the same level.
    """
    for change in range(count):
        show_level(app, Adventure(app.pack, keep_replay=app.keep_replay), change % len(app.pack.levels), seed=change)
        _play(app, seconds=0.4)
    return megabytes("VmRSS")  # VmRSS is Linux's name for the memory that is resident now.


def _open_every_menu(app: App) -> None:
    app.flows.show_title()
    title = app.screens[-1]
    assert isinstance(title, TitleScreen)
    choices = [choice for group in title.groups for choice in group.choices()]
    # The first choice would start a game.
    for action in (*(action for _label, action in choices[1:]), partial(app.push, OptionsScreen(app))):
        _play(app, seconds=1)
        assert action
        action()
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
