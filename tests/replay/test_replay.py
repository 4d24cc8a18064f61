import json
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct, structs

from bomber.model.bomb_traits import BombTraits
from bomber.model.problem import ValidationError
from bomber.replay import first_differing_tick, missing_keys, read_replay, replay_bytes
from bomber.saves.replays import keep_replay, recent_replays, replays_folder
from bomber.sim import Command, Outcome, new_game, step
from bomber.workshop.playtesting.bot_trial import BotTrial

# Recorded with a released format, so never to be recorded again: they must go on playing as they are.
WINS = sorted(Path(__file__).with_name("wins").glob("format-*/*.replay"))


@pytest.fixture(scope="module")
def replay(built_in):
    trial = BotTrial(built_in.arena_plans[1], (built_in.pack.skills["novice"],))
    return trial.record(3, "Round")[1]


def written(folder, data):
    (path := folder / "a.replay").write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return path


def test_a_replay_reads_back_whole_and_verifies(replay, tmp_path):
    read = read_replay(written(tmp_path, replay_bytes(replay)))
    assert (read, first_differing_tick(read)) == (replay, None)


def test_a_map_whose_file_name_is_not_unicode_still_gets_a_replay(replay, tmp_path):
    assert read_replay(written(tmp_path, replay_bytes(replace(replay, title="caf\udce9")))).title == "caf?"


def test_the_first_tick_that_differs_is_named(replay):
    tick = next(index for index, commands in enumerate(replay.commands) if commands[0].move)
    commands = [*replay.commands[:tick], (Command(),) * 4, *replay.commands[tick + 1 :]]
    assert first_differing_tick(replace(replay, commands=commands)) == tick + 1


@pytest.mark.parametrize("path", WINS, ids=lambda path: f"{path.parent.name} {path.stem}")
def test_a_recorded_win_still_wins(path):
    replay = read_replay(path)
    game = new_game(replay.setup)
    for commands in replay.commands:
        step(game, commands)
    assert first_differing_tick(replay) is None
    assert game.outcome in (Outcome.CLEARED, Outcome.ROUND_OVER)
    assert game.living_players


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"format": 4, "more": 1}, "newer Bomber"),
        ({"commands": [[1, "zz"]]}, "damaged"),
        ({"level": {}}, "damaged"),
        ({"hashes": "AAAA"}, "differ in number"),
    ],
)
def test_a_replay_that_cannot_be_read_says_why(replay, tmp_path, changes, words):
    with pytest.raises(ValidationError, match=words):
        read_replay(written(tmp_path, json.loads(replay_bytes(replay)) | changes))


@pytest.mark.parametrize("path", WINS[:1] + WINS[-1:], ids=lambda path: f"{path.parent.name} {path.stem}")
@pytest.mark.parametrize("keys", [(), ("rules",), ("rules", "items", "kick"), ("rules", "enemies", "ram"), ("level",)])
def test_a_rule_that_this_bomber_does_not_know_is_never_passed_over(path, tmp_path, keys):
    data = json.loads(path.read_bytes())
    reduce(getitem, keys, data)["gravity"] = 3
    with pytest.raises(ValidationError, match=r"`gravity`.*newer Bomber"):
        read_replay(written(tmp_path, data))


@pytest.mark.parametrize("path", WINS[:1] + WINS[-1:], ids=lambda path: path.parent.name)
def test_a_replay_that_was_cut_short_is_called_so(path, tmp_path):
    with pytest.raises(ValidationError, match=r"damaged one .*truncated"):
        read_replay(written(tmp_path, path.read_bytes()[:900]))


def leaves(value):
    for key, child in value.items() if isinstance(value, dict) else enumerate(value[:5]):
        yield value, key
        if isinstance(child, dict | list):
            yield from leaves(child)


@given(st.randoms(use_true_random=True))
def test_a_damaged_replay_is_refused_or_played_but_never_crashes(replay, tmp_path, random):
    data = json.loads(replay_bytes(replace(replay, commands=replay.commands[:400], hashes=replay.hashes[:400])))
    for parent, key in random.sample(list(leaves(data)), 2):
        with suppress(LookupError):
            parent[key] = random.choice([0, -1, 300, 10**12, "x", None, [], {}])
    try:
        damaged = read_replay(written(tmp_path, data))
    except ValidationError as error:
        assert any(words in str(error) for words in ("damaged", "newer Bomber"))  # noqa: PT017
        return
    # It verifies exactly if it still plays the game that was recorded.
    game, hashes = new_game(damaged.setup), []
    for commands in damaged.commands:
        step(game, commands)
        hashes.append(damaged.hash_of(game))
    assert (first_differing_tick(damaged) is None) == (hashes == replay.hashes[:400])


def struct_keys(value):
    """The path to every field of a replay's rules, goal or party. A bomb's trait that is left out is always 0."""
    if isinstance(value, Struct) and not isinstance(value, BombTraits):
        value = {field.encode_name: getattr(value, field.name) for field in structs.fields(value)}
    if isinstance(value, dict | tuple):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield (key,)
            yield from ((key, *path) for path in struct_keys(child))


def lacking_keys(data, replay):
    """The fields of the setup that the JSON doesn't give, and that so came from the game's own defaults."""
    setup = {"rules": replay.setup.rules, "party": replay.setup.party, "goal": replay.setup.level.goal}
    paths = struct_keys({key: value for key, value in setup.items() if key in data})
    lacking = []
    for path in paths:
        is_within_a_gap = any(path[: len(gap)] == gap for gap in lacking)
        if not is_within_a_gap and isinstance(path[-1], str) and path[-1] not in reduce(getitem, path[:-1], data):
            lacking.append(path)
    return lacking


def test_a_new_replay_writes_out_every_rule(replay):
    assert lacking_keys(json.loads(replay_bytes(replay)), replay) == []


@pytest.mark.parametrize("path", WINS[:1] + WINS[-1:], ids=lambda path: path.parent.name)
def test_an_old_replay_takes_nothing_from_the_games_own_defaults(path):
    """If this fails for a new rule, give it a line in `missing_keys`."""
    data, replay = json.loads(path.read_bytes()), read_replay(path)
    assert lacking_keys(data, replay) != []
    missing_keys.fill_in(data)
    assert lacking_keys(data, replay) == []


def test_the_last_twenty_are_kept_and_a_renamed_one_for_good():
    replays_folder().mkdir(parents=True)
    (mine := replays_folder() / "best.replay").write_bytes(b"mine")
    for number in range(25):
        keep_replay(b"%d" % number, pytest.fail)
    assert [int(path.read_bytes()) for path in recent_replays()] == list(range(24, 4, -1))
    assert mine.exists()
