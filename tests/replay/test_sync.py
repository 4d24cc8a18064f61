"""A game that is rolled back on every tick stays equal to one that is played straight through."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given

from bomber.model.grid import DIRECTIONS
from bomber.replay import Replay, Timeline, first_difference, read_replay
from bomber.sim import Command, new_game, state_hash, step
from tests.support.random_play import plays, setup_and_commands

TESTS = Path(__file__).parents[1]
RECORDED = sorted([*TESTS.glob("released/*/replays/*"), *TESTS.glob("replay/wins/*/*")])
WRONG_COMMANDS = [Command(way, None, bomb, bomb) for way in DIRECTIONS for bomb in (False, True)]
LAG_TICKS = 2


def assert_in_sync(setup, script):
    """Each tick is played rightly, then with wrong ones after it, and rightly again once those are rolled back."""
    straight, timeline, wrong = new_game(setup), Timeline(setup, Replay("", None, setup)), Random(0)
    for commands in script:
        if straight.outcome:
            break
        before, events = straight.tick, step(straight, commands)
        timeline.guess(commands)
        for _ in range(LAG_TICKS):
            timeline.guess(wrong.choices(WRONG_COMMANDS, k=len(commands)))
        timeline.roll_back(before)
        timeline.play(commands)
        assert timeline.game.events == events
        assert timeline.game == straight
        assert state_hash(timeline.game) == state_hash(straight)
    assert timeline.replay.commands == script[: straight.tick]
    return timeline.replay


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_over_a_recorded_game(path):
    replay = read_replay(path)
    assert_in_sync(replay.setup, replay.commands)


@given(plays)
def test_over_random_play_whose_recording_then_verifies(built_in, play):
    assert first_difference(assert_in_sync(*setup_and_commands(built_in, play))) is None


@given(plays)
def test_over_random_play_on_every_kind_of_level(starter, play):
    assert first_difference(assert_in_sync(*setup_and_commands(starter, play))) is None
