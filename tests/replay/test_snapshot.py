"""Every state that the rules come to is taken from another machine, and none that they could not play on from."""

from random import Random

import pytest
from hypothesis import given
from msgspec.structs import replace

from bomber.model.goal import Ending
from bomber.model.grid import RIGHT
from bomber.modes.battle import Battle
from bomber.modes.seats import Seat
from bomber.net.rollback.input_log import COMMAND_BY_CODE
from bomber.replay import Playback, read_replay
from bomber.replay.snapshot import game_from_snapshot, snapshot_of
from bomber.replay.state_check import is_reachable_state
from bomber.replay.state_limits import Limits
from bomber.saves.match import ItemFrequency, MatchSettings
from bomber.sim import new_game, state_hash, step
from bomber.sim.state.entities import Activity, Flame, Flight
from tests.support.random_play import plays, setup_and_commands
from tests.support.scenes import Scene, put_terrain
from tests.support.spoiling import RECORDED, spoilt_snapshot


def assert_all_are_taken(setup, script):
    game, first = new_game(setup), new_game(setup)
    limits = Limits(first)
    for commands in script:
        step(game, commands)
        if game.events:
            assert is_reachable_state(game, first, limits), f"tick {game.tick}"
    copy = game_from_snapshot(snapshot_of(game), setup)
    assert (copy, state_hash(copy)) == (replace(game, events=[]), state_hash(game))


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_the_states_of_a_recorded_game_are_taken(path):
    replay = read_replay(path)
    assert_all_are_taken(replay.setup, replay.commands)


@given(plays)
def test_the_states_of_random_play_are_taken(built_in, starter, play):
    for checked in built_in, starter:
        assert_all_are_taken(*setup_and_commands(checked, play))


@pytest.mark.parametrize("contest", [Ending.LAST_STANDING, Ending.CROWN, Ending.PAINT, Ending.HILL, Ending.FLAGS])
def test_the_states_of_a_battle_with_every_item_are_taken(built_in, contest):
    pack = built_in.pack
    settings = MatchSettings(
        contest=contest, round_seconds=25, offers=dict.fromkeys(pack.rules.items, ItemFrequency.OFTEN)
    )
    seats = [Seat(bot_skill=pack.skills["regular"], team=team) for team in range(8)]
    (battle := Battle(pack, seats, pack.arenas[9:10], settings, keep_replay=lambda _: None)).begin(1)
    while not battle.attempt.is_over:
        battle.advance()
    assert_all_are_taken(battle.game.setup, battle.attempt.timeline.replay.commands)


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_a_spoilt_state_is_refused_or_can_be_played_on_from(path):
    replay, chance, taken = read_replay(path), Random(path.name), 0
    playback = Playback(replay)
    for tick in sorted(chance.choices(range(len(replay.commands)), k=60)):
        playback.seek(tick)
        try:
            game = game_from_snapshot(spoilt_snapshot(playback.game, chance), replay.setup)
        except ValueError:
            continue
        taken += 1
        for _ in range(40):
            step(game, chance.choices(COMMAND_BY_CODE, k=len(game.players)))
        state_hash(game)
    assert 0 < taken < 60


SPOILERS = {
    "60,000 bombs": lambda game: game.bombs.extend(game.bombs * 60_000),
    "200 bombs": lambda game: game.bombs.extend(replace(game.bombs[0], id=game.take_id()) for _ in range(200)),
    "a crowd": lambda game: game.enemies.extend(replace(game.enemies[0], id=game.take_id()) for _ in range(9)),
    "a pink key held": lambda game: setattr(game.players[0], "keys", ("pink",)),
    "a pink key lying": lambda game: game.keys.update({(1, 0): "pink"}),
    "lava in a level that has none": lambda game: put_terrain(game, (1, 0), "lava"),
    "paint of team 77": lambda game: game.paint.update({(1, 0): 77}),
    "a flight of no length": lambda game: setattr(game.players[0], "leap", Flight(RIGHT, 2, 1, 1)),
    "a flame that joins (5, 5)": lambda game: game.flames.update({(1, 0): Flame(1, joined_directions=((5, 5),))}),
    "a warning of no special attack": lambda game: setattr(game.enemies[0], "activity", Activity.WARNING),
    "a million lives": lambda game: setattr(game, "lives", 10**6),
    "a million rolls in a tick": lambda game: setattr(game.rng, "draw_count", 10**6),
    "a giant": lambda game: setattr(game.enemies[0], "size_cells", 10**6),
    "a dragon": lambda game: setattr(game.enemies[0], "kind", "dragon"),
    "nobody's bomb": lambda game: setattr(game.bombs[0], "owner", 5),
    "a player far away": lambda game: setattr(game.players[0], "x", 10**12),
    "an item off the map": lambda game: game.items.update({(50, 50): "bomb"}),
    "no players": lambda game: game.players.clear(),
}


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_a_state_that_no_game_could_come_to_is_refused(spoil):
    game = Scene("1.s").bomb().game
    assert game_from_snapshot(snapshot_of(game), game.setup).bombs == game.bombs
    spoil(game)
    with pytest.raises(ValueError, match="no game"):
        game_from_snapshot(snapshot_of(game), game.setup)
