import json
import shlex
import time

import pytest

from bomber.replay import Playback, read_replay
from bomber.saves.replays import recent_replays
from bomber.sim import Outcome
from tests.standalone.window import window_of
from tests.support.packs import plist, write_pack

pytestmark = pytest.mark.end_to_end

FUSE_SECONDS = 3
ROOM = "__X\nXPE"


def write_one_level(folder, room=ROOM):
    levels, rules = {"levels": [{"map": "room.txt", "brickCount": 0}]}, {"fuse": FUSE_SECONDS, "lives": 9}
    files = {"maps/room.txt": room, "data/levels.plist": plist(levels), "data/rules.plist": plist(rules)}
    return write_pack(folder, files)


def is_a_win(path):
    playback = Playback(read_replay(path))
    while not playback.is_over:
        playback.advance()
    return playback.game.outcome is Outcome.CLEARED


def wins():
    return list(filter(is_a_win, recent_replays()))


def win_the_level(window):
    """Every leg ends at a wall, and a try that a slow machine spoils is made again."""

    def bomb_the_brick_and_leave():
        window.tap("space")
        window.hold("Up", "Left")
        time.sleep(FUSE_SECONDS - 1)
        window.hold("Right", "Down", "Right")
        time.sleep(2)  # For the hero to cheer.

    window.until(wins, repeat=bomb_the_brick_and_leave)


def saved_progress(home):
    return [json.loads(path.read_bytes()) for path in home.glob("bomber/progress/*.json")]


def start_the_campaign(window, home):
    window.until(lambda: any(each["checkpoints"] for each in saved_progress(home)), lambda: window.tap("Return"))


def test_a_level_is_won_with_real_keys_and_its_replay_is_kept(build, tmp_path, home):
    with window_of(build, build.windowed, "play", "--pack", write_one_level(tmp_path)) as window:
        start_the_campaign(window, home)
        win_the_level(window)
    (progress,) = saved_progress(home)
    assert progress["levels"][0]["best"]["stars"] >= 1
    assert "It plays as recorded" in build.bomber("replay", "--verify", wins()[0])


def test_a_double_click_leads_to_the_built_in_campaign(build, home):
    with window_of(build, build.windowed) as window:
        start_the_campaign(window, home)
    assert [path.name for path in home.glob("bomber/progress/*.json")] == ["built-in.json"]


def test_the_command_in_the_tiled_project_shows_each_save(build, tmp_path):
    pack = write_one_level(tmp_path / "my pack", room="__X__\nXP__X\nXX_XX\nE__XX")  # Those keys never win this one.
    build.bomber("tiled", pack)
    (command,) = json.loads((pack / "bomber.tiled-project").read_bytes())["commands"]
    places = {"%mapfile": pack / "maps/room.txt", "%projectpath": pack}
    arguments = [places.get(word, word) for word in shlex.split(command["arguments"])]
    with window_of(build, command["command"], *arguments) as window:
        (pack / "maps/room.txt").write_text(ROOM)
        win_the_level(window)
