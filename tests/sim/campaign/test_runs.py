import pytest

from bomber.model.grid import RIGHT
from bomber.model.party import Party
from bomber.sim import Outcome
from bomber.sim.campaign.run import Run, Star
from tests.support.scenes import Scene, default_rules


def cleared():
    return Scene("1e").walk(RIGHT).game


def test_a_fresh_party_has_one_more_life_for_each_further_player():
    assert Party.fresh(default_rules()) == Party(3, 0, ((),), (), False)
    assert Party.fresh(default_rules(), 3, friendly_fire=True) == Party(5, 0, ((), (), ()), (), True)


def test_a_runs_seeds_follow_from_its_first_for_good():
    """Players share them."""
    endless, campaign = Run.endless("TUESDAY", Party(3)), Run(2, 7, Party(3), levels_cleared=1)
    assert (endless.level_index, endless.party, endless.after(cleared()).endless_seed) == (0, Party(3), "TUESDAY")
    assert campaign.after(cleared()).levels_cleared == 2
    seeds = endless.seed, endless.after(cleared()).seed, campaign.after(cleared()).seed, campaign.with_new_seed().seed
    assert seeds == (27458, 92451, 63160, 27673)


@pytest.mark.parametrize(("idle_ticks", "is_earned"), [(52, True), (53, False)])
def test_the_star_for_speed_takes_half_the_time_or_less(idle_ticks, is_earned):
    game = Scene("1e", seconds=2).run(idle_ticks).walk(RIGHT).game
    assert list(Run(0, 1, Party(3)).stars(game).values()) == [True, True, is_earned]


def test_breaking_off_costs_every_life_lost_but_leaves_one():
    scene = Scene("1lllls", l="life", rules={"protection_ticks": 0}).walk(RIGHT, 20)
    assert scene.game.deaths == 2
    assert [Run(0, 1, Party(lives)).after(scene.game).party.lives for lives in (5, 2)] == [3, 1]


def test_running_out_of_time_costs_a_life_and_deals_the_level_anew():
    scene = Scene("1", seconds=1).run(600)
    assert (scene.game.outcome, scene.game.tick) == (Outcome.OUT_OF_TIME, 60)
    following = Run(4, 1, Party(3)).after(scene.game)
    assert (following.level_index, following.party.lives) == (4, 2)
    assert following.seed != 1


def test_running_out_of_time_keeps_the_attempts_items_but_not_its_points():
    game = Scene("1r", seconds=1, r="range").walk(RIGHT).run(60).game
    assert (game.score > 0, Run(0, 1, Party(3)).after(game).party) == (True, Party(2, 0, (("range",),)))


def test_clearing_carries_lives_score_and_items_to_the_next_level():
    game = Scene("1re", r="range").walk(RIGHT, 2).game
    following = Run(0, 1, Party(3)).after(game)
    assert (following.level_index, following.party) == (1, Party(3, game.score, (("range",),)))


def test_an_endless_runs_next_level_does_not_depend_on_timeouts():
    game, run = Scene("1e").walk(RIGHT).game, Run.endless("TUESDAY", Party(3))
    assert run.after(game).seed == run.with_new_seed().after(game).seed


def test_stars_are_for_clearing_for_not_dying_and_for_speed():
    assert list(Run(0, 1, Party(3)).stars(Scene("1e").walk(RIGHT).game).values()) == [True, True, True]
    slow = Scene("1e", seconds=10).bomb().run(400).walk(RIGHT)
    assert list(Run(0, 1, Party(3)).stars(slow.game).values()) == [True, False, False]


def test_breaking_off_gives_back_what_was_gained_but_not_what_was_lost():
    scene = Scene("1lrs", holding=("bomb", "remote"), l="life", r="range").walk(RIGHT, 3)
    run = Run(4, 1, scene.game.setup.party)
    assert scene.game.lives == 3
    assert run.after(scene.game) == Run(4, 1, Party(2, 0, (("bomb",),)), has_lost_a_life=True)


@pytest.mark.parametrize("attempt", [Scene("1s").walk(RIGHT), Scene("1", seconds=1).run(60)], ids=["death", "time"])
def test_a_life_lost_in_an_earlier_attempt_costs_that_levels_star_and_no_other(attempt):
    again, cleared = Run(0, 1, Party(3)).after(attempt.game), Scene("1e").walk(RIGHT).game
    assert not again.stars(cleared)[Star.NO_LIFE_LOST]
    assert again.after(cleared).stars(cleared)[Star.NO_LIFE_LOST]
