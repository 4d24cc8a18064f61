"""Boards of random terrain and triggers keep the rules' promises, roll back, and can be recorded and sent."""

import json
from contextlib import suppress
from random import Random

import pytest

from bomber.model.problem import ValidationError
from bomber.replay import Replay, Timeline, first_differing_tick, read_replay, replay_bytes
from bomber.sim.board import changes
from tools.random_boards import broken_invariants, random_commands, random_setup


def setup_for(built_in, rng):
    return random_setup(rng, built_in.pack.rules, built_in.pack.terrain_kinds)


def first_broken_rule(built_in, seeds):
    broken = (
        rule for rng in map(Random, seeds) for rule in broken_invariants(setup_for(built_in, rng), rng, ticks=250)
    )
    return next(broken, None)


def recorded(built_in, rng, ticks):
    setup = setup_for(built_in, rng)
    timeline = Timeline(setup, Replay("", None, setup))
    for commands in random_commands(rng, setup.party.player_count, ticks):
        timeline.play(commands)
    return timeline.replay


def test_random_boards_keep_every_promise(built_in):
    assert first_broken_rule(built_in, range(30)) is None


@pytest.mark.parametrize(
    ("function", "faulty", "noticed"),
    [("_warning_ticks", lambda *_: 0, "no full warning"), ("cells_under", lambda *_, **__: set(), "solid")],
)
def test_a_broken_promise_is_noticed(built_in, monkeypatch, function, faulty, noticed):
    monkeypatch.setattr(changes, function, faulty)
    assert noticed in first_broken_rule(built_in, range(100))


@pytest.mark.parametrize("seed", range(12))
def test_a_replay_of_a_random_board_reads_back_and_verifies(built_in, tmp_path, seed):
    replay = recorded(built_in, Random(seed), ticks=200)
    (path := tmp_path / "replay.json").write_bytes(replay_bytes(replay))
    read = read_replay(path)
    assert (read.setup, first_differing_tick(read)) == (replay.setup, None)


def test_a_replay_with_a_spoilt_board_is_refused_or_can_be_played(built_in, tmp_path):
    rng, refusals = Random(1), 0
    spoilers = None, "", "nonsense", "lava", "gem", -1, 0, 10**15, [], [99, 99], [0, 0], [3, 0], {}, True
    for _ in range(12):
        data = replay_bytes(recorded(built_in, rng, ticks=40))
        for _ in range(25):
            keys = json.loads(data)
            part = rng.choice([keys["level"], keys["level"], keys["terrain_kinds"]])
            while True:
                key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
                if not (isinstance(part[key], dict | list) and part[key] and rng.random() < 0.85):
                    break
                part = part[key]
            part[key] = rng.choice(spoilers)
            (path := tmp_path / "replay.json").write_text(json.dumps(keys))
            refusals += 1
            with suppress(ValidationError):
                first_differing_tick(read_replay(path))
                refusals -= 1
    assert 0 < refusals < 12 * 25
