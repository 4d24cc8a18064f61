import pytest

from bomber.model.grid import RIGHT
from bomber.sim import Command, Game, Outcome
from bomber.sim.campaign import Run
from bomber.sim.game import Party
from tests.support.scenes import FUSE, Scene, default_rules, level_from


def test_hit_boxes_are_smaller_than_a_cell():
    scene = Scene("1s").walk(RIGHT, 0.375)
    assert not scene.is_down
    assert scene.walk(RIGHT, 0.125).is_down


def test_a_fall_costs_a_life_and_the_rare_powers_only():
    scene = Scene("1s", ["range", "kick", "remote", "flameGuard"]).walk(RIGHT)
    assert scene.game.party == Party(2, 0, (("range", "kick"),))


def test_the_player_returns_at_the_start_protected_for_three_seconds():
    scene = Scene("1s").walk(RIGHT, 0.5)
    scene.run_until(lambda: not scene.is_down)
    assert scene.at == (0, 0)
    assert not scene.run(179, Command(RIGHT)).is_down
    assert scene.run(1).is_down


def test_a_fallen_players_remote_bombs_get_a_fuse():
    scene = Scene("1___s", ["remote"]).bomb().walk(RIGHT, 4).run(FUSE)
    assert scene.cues("BOMB_WENT_OFF") == [(0, 0)]


def test_the_last_life_ends_the_run():
    scene = Scene("1s", lives=1).walk(RIGHT).run(120)
    assert scene.game.outcome is Outcome.OUT_OF_LIVES
    assert Run(0, 1, Party(1)).after(scene.game) is None


def test_running_out_of_time_costs_a_life_and_deals_the_level_anew():
    scene = Scene("1", seconds=1).run(600)
    assert (scene.game.outcome, scene.game.tick) == (Outcome.OUT_OF_TIME, 60)
    following = Run(4, 1, Party(3)).after(scene.game)
    assert (following.level_index, following.party.lives) == (4, 2)
    assert following.seed != 1


def test_running_out_of_time_keeps_the_attempts_items_but_not_its_points():
    game = Scene("1r", seconds=1, r="range").walk(RIGHT).run(60).game
    assert (game.score > 0, Run(0, 1, Party(3)).after(game).party) == (True, Party(2, 0, (("range",),)))


def test_a_fall_in_the_last_second_costs_one_life_not_two():
    assert Scene("1s", seconds=1).walk(RIGHT).run(80).game.lives == 2


def test_clearing_carries_lives_score_and_items_to_the_next_level():
    game = Scene("1re", r="range").walk(RIGHT, 2).game
    following = Run(0, 1, Party(3)).after(game)
    assert (following.level_index, following.party) == (1, Party(3, game.score, (("range",),)))


def test_an_endless_runs_next_level_does_not_depend_on_timeouts():
    game, run = Scene("1e").walk(RIGHT).game, Run.endless("TUESDAY", Party(3))
    assert run.after(game).seed == run.dealt_anew().after(game).seed


def test_stars_are_for_clearing_not_falling_and_speed():
    assert list(Run(0, 1, Party(3)).stars(Scene("1e").walk(RIGHT).game).values()) == [True, True, True]
    slow = Scene("1e", seconds=10).bomb().run(400).walk(RIGHT)
    assert list(Run(0, 1, Party(3)).stars(slow.game).values()) == [True, False, False]


def test_breaking_off_gives_back_what_was_gained_but_not_what_was_lost():
    scene = Scene("1lrs", holding=("bomb", "remote"), l="life", r="range").walk(RIGHT, 3)
    run = Run(4, 1, scene.game.first_party)
    assert scene.game.lives == 3
    assert run.after(scene.game) == Run(4, 1, Party(2, 0, (("bomb",),)), has_lost_a_life=True)


@pytest.mark.parametrize("attempt", [Scene("1s").walk(RIGHT), Scene("1", seconds=1).run(60)], ids=["fall", "time"])
def test_a_life_lost_in_an_earlier_attempt_costs_that_levels_star_and_no_other(attempt):
    again, cleared = Run(0, 1, Party(3)).after(attempt.game), Scene("1e").walk(RIGHT).game
    assert not again.stars(cleared)["No life lost"]
    assert again.after(cleared).stars(cleared)["No life lost"]


def test_players_without_a_start_share_the_first():
    game = Game(level_from("1_2"), default_rules(), Party(3, items=((),) * 4))
    assert [player.cell for player in game.players] == [(0, 0), (2, 0), (0, 0), (0, 0)]


@pytest.mark.parametrize("players", [0, 5])
def test_a_game_takes_one_to_four_players(players):
    with pytest.raises(ValueError, match="1 to 4"):
        Game(level_from("1"), default_rules(), Party(3, items=((),) * players))
