"""Two real windows with real keys, in namespaces joined by a delayed, lossy link."""

import time

import pytest

from bomber.replay import read_replay
from bomber.sim import Outcome
from tests.support.network import LEVEL, machines, small_pack
from tests.support.real_window import real_window
from tools.network.conditions import LOSSY_100_MS

pytestmark = pytest.mark.end_to_end

SCREEN = "800x450"
ROOM = LEVEL | {"layout": "__X__\nXPE_P"}  # Every leg ends at a wall.


def replays_in(home):
    return sorted(home.glob("bomber/replays/*"))


def test_a_game_is_found_nearby_and_a_battle_and_a_level_are_played(tmp_path, home):
    folder, (hosts, guests) = (
        small_pack(tmp_path / "pack", levels=[ROOM]).source_path,
        [tmp_path / name for name in "hg"],
    )
    hosts.mkdir(), guests.mkdir()
    with (
        machines(2, LOSSY_100_MS) as lab,
        real_window(hosts, "host", "--pack", folder, screen=SCREEN, prefix=lab.machines[0].command_prefix) as host,
        real_window(guests, "play", "--pack", folder, screen=SCREEN, prefix=lab.machines[1].command_prefix) as guest,
    ):
        guest.tap("Down", "Down", "Return", "Down", "Down", "Return").until(screen="JoinScreen", games_nearby=1)
        guest.tap("Up", "Return").until(screen="JoinProgressScreen")
        press_soon(host.until(screen="DialogScreen"), "Up", "Return").until(seats=2)
        guest.until(screen="NetworkLobbyScreen", seats=2)

        host.tap("Left", "Return")
        guest.until(has_started=True).hold_until("Left", cells=[[0, 0], [0, 4]]).tap("space")
        for window in host, guest:
            window.until(screen="ScoreboardScreen", winners=[0])

        press_soon(host, "Right", "Return", seconds=1.5).until(screen="NetworkLobbyScreen")
        host.tap(*["Up"] * 5, "Right", "Down", "Down", "Return").until(screen="WorldMapScreen").tap("Return")
        host.until(screen="PlayScreen", has_started=True).tap("space")
        host.hold_until("Up", cells=[[1, 0], [4, 1]]).hold_until("Left", cells=[[0, 0], [4, 1]])
        guest.until(bricks=0, flames=0).xdotool("keydown", "Left")
        for window in host, guest:
            window.until(screen="ResultsScreen")
    replays = [path.read_bytes() for path in replays_in(home)]
    assert (len(replays), len(set(replays))) == (4, 2)
    assert read_replay(replays_in(home)[-1]).outcome is Outcome.CLEARED


def press_soon(window, *keys, seconds=0.6):
    """A menu that has just come up is deaf for a moment."""
    time.sleep(seconds)
    return window.tap(*keys)
