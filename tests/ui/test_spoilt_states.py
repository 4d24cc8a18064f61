"""Any state that a guest would take from a host can be drawn."""

from random import Random
from types import SimpleNamespace

import pytest

from bomber.library.replay_looks import looks_for
from bomber.library.shelf import Shelf
from bomber.net.rollback.input_log import COMMAND_BY_CODE
from bomber.replay import Playback, read_replay
from bomber.replay.snapshot import game_from_snapshot
from bomber.sim import step
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.play.replay import ReplayScreen
from tests.support.spoiling import TESTS, spoilt_snapshot

STATES_TRIED = 40
SAMPLES = [
    *(f"replay/wins/format-2/{name}.replay" for name in ("boss", "doors", "collect")),
    *(f"released/0.2.0/replays/{name}.replay" for name in ("17-battle-4p", "21-battle-8p", "23-battle-6p")),
]


@pytest.fixture(scope="module")
def shelf():
    """It is shared, since finding an old replay's level reads every map."""
    return Shelf()


@pytest.mark.parametrize("name", SAMPLES)
def test_a_spoilt_state_is_refused_or_can_be_drawn(drive, shelf, name):
    driver, replay, chance, drawn = drive(), read_replay(TESTS / name), Random(name), 0
    looks, playback = looks_for(replay, shelf), Playback(replay)
    driver.app.pack = looks.pack
    driver.app.replace_screens(screen := ReplayScreen(driver.app, replay, looks.artwork, looks.world, driver.app.quit))
    shown = SimpleNamespace(is_over=False)
    screen.live_game = LiveGame(
        shown, lambda: step(shown.game, chance.choices(COMMAND_BY_CODE, k=len(shown.game.players)))
    )
    for tick in sorted(chance.choices(range(len(replay.commands)), k=STATES_TRIED)):
        playback.seek(tick)
        try:
            shown.game = game_from_snapshot(spoilt_snapshot(playback.game, chance), replay.setup)
        except ValueError:
            continue
        driver.draw().wait(0.2).draw()
        drawn += 1
    assert 0 < drawn < STATES_TRIED
