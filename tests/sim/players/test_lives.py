import pytest

from bomber.model.grid import RIGHT
from bomber.model.party import Party
from bomber.sim import Command, Outcome, Setup, new_game, step
from bomber.sim.campaign.run import Run
from tests.support.scenes import FUSE, Scene, default_rules, level_from


def test_hit_boxes_are_smaller_than_a_cell():
    scene = Scene("1s").walk(RIGHT, 0.375)
    assert not scene.is_down
    assert scene.walk(RIGHT, 0.125).is_down


def test_a_death_costs_a_life_and_the_rare_powers_only():
    scene = Scene("1s", ["range", "kick", "remote", "flameGuard"]).walk(RIGHT)
    assert scene.game.party == Party(2, 0, (("range", "kick"),))


def test_the_player_returns_at_the_start_protected_for_three_seconds():
    scene = Scene("1s").walk(RIGHT, 0.5)
    scene.run_until(lambda: not scene.is_down)
    assert scene.at == (0, 0)
    assert not scene.run(179, Command(RIGHT)).is_down
    assert scene.run(1).is_down


def test_a_dead_players_remote_bombs_get_a_fuse():
    scene = Scene("1___s", ["remote"]).bomb()
    scene.run_until(lambda: scene.is_down, Command(RIGHT))
    assert scene.ticks_until("BOMB_WENT_OFF") == FUSE


def test_the_last_life_ends_the_run():
    scene = Scene("1s", lives=1).walk(RIGHT).run(120)
    assert scene.game.outcome is Outcome.OUT_OF_LIVES
    assert Run(0, 1, Party(1)).after(scene.game) is None


def test_a_death_in_the_last_second_costs_one_life_not_two():
    assert Scene("1s", seconds=1).walk(RIGHT).run(80).game.lives == 2


def test_players_without_a_start_share_the_first():
    game = new_game(Setup(level_from("1_2"), default_rules(), Party(3, items=((),) * 4)))
    assert [player.cell for player in game.players] == [(0, 0), (2, 0), (0, 0), (0, 0)]


@pytest.mark.parametrize("players", [0, 9])
def test_a_game_takes_one_to_eight_players(players):
    with pytest.raises(ValueError, match="1 to 8"):
        Setup(level_from("1"), default_rules(), Party(3, items=((),) * players))


def test_a_dead_player_lies_still_for_a_second_and_a_half_and_hears_when_the_protection_ends():
    scene = Scene("_1s").walk(RIGHT, 0.4375)
    assert (scene.is_down, scene.player.is_walking) == (True, False)
    assert (scene.ticks_until("PLAYER_RETURNED"), scene.ticks_until("PROTECTION_ENDED")) == (90, 180)
    assert scene.cues("PLAYER_RETURNED") == scene.cues("PROTECTION_ENDED") == [(1, 0)]


def test_the_game_is_over_only_once_the_last_death_has_been_seen():
    scene = Scene("1s", lives=1).walk(RIGHT, 0.4375)
    assert [scene.run(ticks).game.outcome for ticks in (89, 1)] == [None, Outcome.OUT_OF_LIVES]


def test_the_clock_can_take_the_last_life():
    assert Scene("1", lives=1, seconds=1).run(60).game.lives == 0


def test_a_tick_takes_a_command_for_each_player():
    with pytest.raises(ValueError, match="shorter"):
        step(Scene("12").game, [Command()])
