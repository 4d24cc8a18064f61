from bomber.model.goal import Ending
from bomber.model.grid import LEFT, RIGHT
from bomber.sim import Command, Outcome
from bomber.sim.battle.contests import points, winning_team
from tests.support.scenes import BOMB, Scene, put_terrain


def field(picture="1....2 ......", teams=(0, 1), **options):
    return Scene(picture, teams=teams, contest=Ending.FLAGS, **options)


def raid(scene):
    return scene.run_until(lambda: scene.game.flags[1].carrier == 0, Command(RIGHT))


def test_each_teams_flag_stands_at_its_start_furthest_from_the_rivals():
    scene = field("31..24", teams=(0, 1, 0, 1))
    assert [(flag.team, flag.base) for flag in scene.game.flags] == [(0, (0, 0)), (1, (5, 0))]


def test_nobody_picks_up_their_own_flag():
    assert [flag.carrier for flag in field().run(120).game.flags] == [None, None]


def test_three_flags_brought_home_win():
    scene = field()
    for captures in 1, 2, 3:
        assert scene.game.outcome is None
        raid(scene).ticks_until("FLAG_CAPTURED", Command(LEFT))
        assert (points(scene.game), scene.game.flags[1].carrier) == ({0: captures}, None)
    assert (scene.game.outcome, winning_team(scene.game)) == (Outcome.ROUND_OVER, 0)


def test_the_flag_goes_back_when_its_carrier_is_hit():
    scene = raid(field()).run(1, BOMB)
    scene.ticks_until("FLAG_RETURNED")
    assert (scene.is_down, scene.game.flags[1].carrier, points(scene.game)) == (True, None, {})


def test_a_dazed_carrier_loses_the_flag_and_cannot_take_it_again_at_once():
    scene = raid(field())
    scene.player.dazed_until = scene.game.tick + 5
    assert scene.run(30).game.flags[1].carrier is None
    assert scene.run(40).game.flags[1].carrier == 0


def test_a_base_that_turns_to_lava_moves_to_firm_ground():
    scene = field()
    scene.rival.put_on((3, 1))
    put_terrain(scene.game, (5, 0), "lava")
    assert scene.run(1).game.flags[1].base in [(4, 0), (5, 1)]
