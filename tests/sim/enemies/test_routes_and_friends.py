from itertools import groupby

from bomber.model.fixtures import Route
from bomber.model.goal import DefeatAll, Escort
from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.sim import Command, Outcome
from bomber.sim.state.events import PlayerDied
from tests.support.scenes import FIREPROOF, Scene, put_terrain

ESCORT = (Escort("duckling"),)
ROW = tuple((x, 0) for x in range(4))


def trail(scene, walker, ticks):
    return [cell for cell, _ in groupby(scene.run(1) and walker.cell for _ in range(ticks))]


def test_an_enemy_walks_its_route_there_and_back():
    scene = Scene("f.... ..... XXXX1", f="fireSprite", routes={(0, 0): Route(ROW)})
    assert trail(scene, scene.enemy, 400)[:8] == [*ROW, *ROW[-2::-1], ROW[1]]


def test_an_enemy_joins_a_loop_at_its_nearest_cell_and_goes_round():
    loop = (2, 0), (3, 0), (3, 1), (2, 1)
    scene = Scene("f... .... XXXX XXX1", f="fireSprite", routes={(0, 0): Route(loop, is_a_loop=True)})
    assert trail(scene, scene.enemy, 500)[:9] == [(0, 0), (1, 0), *loop, *loop[:3]]


def test_an_enemy_turns_round_where_its_route_is_barred_and_goes_on_once_it_is_open():
    scene = Scene("f.#. .... XXXX XXX1", f="fireSprite", routes={(0, 0): Route(ROW)})
    assert set(trail(scene, scene.enemy, 400)) == set(ROW[:2])
    put_terrain(scene.game, (2, 0), "floor")
    assert set(trail(scene, scene.enemy, 400)) == set(ROW)


def test_a_friend_harms_nobody_is_no_enemy_and_cannot_be_hurt_unless_it_is_escorted():
    scene = Scene("1p.e", p="pedlar", tasks=(DefeatAll(),), holding=FIREPROOF).bomb().until_blast().walk(RIGHT, 3)
    assert (scene.of(PlayerDied), scene.game.friends[0].hits_left, scene.game.outcome) == ([], 1, Outcome.CLEARED)


def test_the_exit_opens_once_the_friend_has_followed_the_hero_to_it():
    scene = Scene("d1....... XXXXXXXX. XXXe.....", d="duckling", tasks=ESCORT)
    scene.walk(RIGHT, 7).walk(DOWN, 2).walk(LEFT, 5)
    assert scene.game.outcome is None
    assert (scene.run(100).cues("FRIEND_RESCUED"), scene.game.outcome) == ([(3, 2)], Outcome.CLEARED)


def test_a_friend_runs_from_a_bomb_and_comes_back():
    scene = Scene("1d....... XXXXXXXXX eXXXXXXXX", d="duckling", tasks=ESCORT, holding=FIREPROOF).bomb().until_blast()
    assert (scene.game.friends[0].cell, scene.cues("FRIEND_HURT")) == ((3, 0), [])
    assert scene.run(100).game.friends[0].cell == (1, 0)


def test_a_friend_goes_round_lava():
    scene = Scene("dl..1 ...XX XXXXe", d="duckling", l="lava", tasks=ESCORT)
    assert (1, 1) in trail(scene, scene.game.friends[0], 200)


def test_losing_the_friend_loses_the_attempt_but_no_life():
    scene = Scene("1dXe", d="duckling", tasks=ESCORT, holding=FIREPROOF).bomb().until_blast()
    assert (len(scene.cues("FRIEND_HURT")), scene.game.outcome) == (1, None)
    assert (scene.run(30).bomb().until_blast().game.outcome, scene.game.lives) == (Outcome.FRIEND_LOST, 3)


def test_a_friend_on_a_route_waits_at_a_brick_and_then_walks_on_to_the_exit():
    route = Route(tuple((x, 0) for x in range(9)))
    scene = Scene("d..#....e XXX1XXXXX", d="duckling", tasks=ESCORT, routes={(0, 0): route}, holding=FIREPROOF)
    assert scene.run(200).game.friends[0].cell == (2, 0)
    assert scene.bomb().run(400, Command()).cues("FRIEND_RESCUED") == [(8, 0)]
