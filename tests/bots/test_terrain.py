"""Bots get through each sort of terrain, which they know only by its traits."""

import pytest

from bomber.bots import Bot
from bomber.model.fixtures import Route, Switch, When
from bomber.model.goal import Collect, Escort
from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.model.terrain import TerrainCell
from bomber.model.terrain_kind import ChangeCause, Mover, TerrainKind
from bomber.sim import Outcome, step
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, middle_of
from tests.support.scenes import FLAME, FUSE, Scene, put_terrain, trigger

HEROES = (Mover.HEROES,)
OWN_KINDS = (
    TerrainKind("glass", blocks=HEROES, becomes={ChangeCause.BLASTED: "floor"}),
    TerrainKind("thorns", hurts=HEROES, becomes={ChangeCause.BLASTED: "floor"}),
    TerrainKind("gate", blocks=tuple(Mover), becomes={ChangeCause.TIMED: "openGate"}, after_ticks=150),
    TerrainKind("openGate", becomes={ChangeCause.TIMED: "gate"}, after_ticks=60),
    TerrainKind("steam", hurts=HEROES, becomes={ChangeCause.SIGNAL_ON: "floor"}),
)
LETTERS = {
    "l": "lava",
    "f": "lavaFlow",
    "h": "hardBrick",
    "b": "bramble",
    "o": "pit",
    "c": "crumbling",
    "k": "crate",
    "i": "spikes",
    "g": "glass",
    "n": "thorns",
    "q": "gate",
    "m": TerrainCell("steam", signal="blue"),
    "a": TerrainCell("arrow", RIGHT),
    "j": "spring",
    "r": TerrainCell("rail", RIGHT),
    "d": TerrainCell("rail", DOWN),
    "w": TerrainCell("rail", LEFT),
    "p": TerrainCell("plate", signal="red"),
    "u": "tunnel",
    "z": "range",
    "y": "duckling",
}
LEVELS = {
    "round lava": "1.lll.e .XXXXX. .......",
    "a hard brick": "1...h.e .X.XXXX ...XXXX",
    "brambles": "1..b.b.e .X.X.XXX ...X.XXX",
    "a pack's glass": "1...g.e .X.XXXX ...XXXX",
    "a pack's thorns": "1...n.e .X.XXXX ...XXXX",
    "a pack's timed gate": "1....q.e",
    "a pack's hazard with a switch": ")..1.m.e",
    "a field of spikes": "1.iiiii.iiiii.e",
    "a fight among spikes": "1.iiii.ii.s .XiXiX.XiXX ..iiii.iiXX eXXXXXXXXXX",
    "ahead of flowing lava": "f.1...... XXXXXXXX. e........",
    "an enemy across a pit": "1...os .X.XXX ...eXX",
    "a switch across a pit": "1...o) .X.XXX ...]eX",
    "the long way round an arrow": "e.a.1 .XXX. .....",
    "the enemy before the arrow, then the one behind it": "s.......1a.s.. .X.X.X.XXX.X.e",
    "no item is worth a dead end behind an arrow": "s.......1azX .X.X.X.XeXXX",
    "no item is worth a crumbling bridge": "s.......1czX .X.X.X.XeXXX",
    "the enemy before the crumbling bridge": "s.......1cc.....s .X.X.X.XXXX.X.XeX",
    "a spring": "1.jXX.e",
    "one spring onto another": "1.joojoo.e",
    "not the spring into lava": "1.jXXl. .XXXXX. ......e",
    "a rail": "1.rrrd XXXXXd e.wwww",
    "round a rail that runs the wrong way": "e.rrr.1 .XXXXX. .......",
    "a crate in the way": "1.k.... XXXX.XX XXXXeXX",
    "a crate into a pit": "1.k..o.e",
    "a crate onto a plate": "1.k..p. .XXXXXX .[.eXXX",
    "a plate beside its door": "1.p[.e",
    "a bomb on a plate": "1.p..... .X.XXXX[ ...XXXXe",
    "an enemy in a tunnel": "1...uuu.. .X.XXXXX. ...eXXXXs",
}


def scene_of(picture, **options):
    return Scene(picture, terrain_kinds=OWN_KINDS, **LETTERS | options)


@pytest.fixture
def play(built_in):
    def run(scene, seconds=40, skill="expert"):
        bots = [Bot(scene.game.setup, player.id, built_in.pack.skills[skill]) for player in scene.game.players]
        while scene.game.tick < 60 * seconds and not (scene.game.outcome or scene.game.deaths):
            scene.run(1, *(bot(scene.game) for bot in bots))
        return scene

    return run


def is_won(scene):
    return scene.game.outcome is Outcome.CLEARED and not scene.game.deaths


@pytest.mark.parametrize("skill", ["regular", "expert"])
@pytest.mark.parametrize("name", LEVELS)
def test_a_bot_clears_it(play, name, skill):
    assert is_won(play(scene_of(LEVELS[name]), skill=skill))


@pytest.mark.parametrize("opener", [Switch("red", 110), TerrainCell("plate", signal="red", hold_ticks=110)])
def test_a_bot_runs_for_a_timed_door_once_its_own_side_is_clear(play, opener):
    assert is_won(play(scene_of("s......t1...[.e .X.X.X.XXXXXXXX", t=opener)))


def test_a_bot_does_not_wait_as_bait_for_a_chaser_that_a_pit_holds_back(play):
    scene = scene_of("1...... .X.X.X. ....... ..ooo.. ..oto.. ..ooo.. e......", t="fireSprite")
    scene.game.enemies[0].is_making_a_last_stand = True
    assert is_won(play(scene, seconds=8, skill="regular"))


def test_a_bot_leaves_by_a_crumbling_bridge_for_an_enemy_that_it_could_also_hit_across_a_pit(play):
    assert is_won(play(scene_of("1os... .oX.X. .c...e"), seconds=15))


def test_a_bot_pushes_a_crate_to_the_items_in_sight_before_it_digs_for_more(play):
    scene = play(scene_of("##...1.koz.e ##.X.XXXXXXX", tasks=(Collect("range", 1),)))
    assert (is_won(scene), scene.cues("BOMB_LAID")) == (True, [])


def test_one_of_two_teammates_on_the_same_cell_bombs_the_brick_in_their_way(play):
    scene = scene_of("2..1#e .X.XXX ...XXX")
    scene.game.players[1].put_on((3, 0))
    assert is_won(play(scene, seconds=6))


def test_a_bot_that_is_stuck_explores_and_so_finds_a_trigger(play):
    assert is_won(play(scene_of("1..[.e .X.XXX ...XXX tXXXXX", t=trigger(turns_on=("red",)))))


def test_a_bot_tries_the_timed_door_that_leads_somewhere_before_a_nearer_one(play):
    scene = scene_of(".]1u.......t.[.e", u=Switch("blue", 300), t=Switch("red", 110))
    assert is_won(play(scene, seconds=8))


def test_two_bots_who_reach_a_brick_together_dont_wait_for_each_other(play):
    scene = scene_of("1...#e .X.XXX 2..XXX")
    scene.game.players[1].put_on((3, 0))
    scene.game.players[0].put_on((3, 0))
    assert play(scene, seconds=1).cues("BOMB_LAID")


def test_a_slow_bot_takes_a_turning_off_a_belt(play):
    scene = scene_of("1tttttttt XXXXeXXXX", t=TerrainCell("conveyor", RIGHT))
    assert is_won(play(scene, seconds=1.5, skill="regular"))


def test_a_bot_that_is_stuck_bombs_a_switch_across_a_pit_and_behind_a_bramble(play):
    opener = trigger(When.SIGNAL, signal="blue", turns_on=("red",))
    assert is_won(play(scene_of("1...ob) .X.XXXX t..[eXX", t=opener, holding=["range"])))


def test_a_bot_goes_through_a_timed_door_to_see_what_is_behind_it(play):
    plate = TerrainCell("plate", signal="red", hold_ticks=110)
    scene = scene_of("1..u..[..t.]e ....XXXXXXXXX", u=plate, t=trigger(turns_on=("blue",)))
    assert is_won(play(scene, seconds=10))


def test_a_bot_looks_for_a_way_across_for_a_friend_who_cant_take_a_spring(play):
    bridge = trigger(When.SIGNAL, signal="blue", terrain="floor", targets=[(3, 1)])
    scene = scene_of("y1jo.....e t..o.XXXX. XXXXXXXXX)", t=bridge, tasks=(Escort("duckling"),))
    assert is_won(play(scene))


def test_a_bot_cant_see_a_trigger(play):
    walks = [
        play(scene_of("1.t..e ......", t=trap), seconds=0.6).at
        for trap in (trigger(terrain="lava", delay_ticks=30), trigger(speech="Hello"))
    ]
    assert walks[0] == walks[1]
    assert walks[0][0] > 1


def test_a_bot_leaves_a_marked_cell(play):
    assert not play(scene_of("1X .X", **{"1": trigger(When.START, terrain="lava")}), seconds=3).game.deaths


def test_a_bot_rides_past_an_item_that_the_goal_needs(play):
    scene = scene_of("1.rrr.. .XXXXX. e......", tasks=(Collect("range", 1),))
    scene.game.items[3, 0] = "range"
    assert is_won(play(scene))


def with_a_bomb(scene, cell, fuse_ticks=90, range_cells=9):
    scene.game.bombs.append(Bomb(scene.game.take_id(), cell, *middle_of(cell), None, Blast(range_cells), 0, fuse_ticks))
    return scene


@pytest.mark.parametrize(
    "picture",
    [".oo.1.. XXXXXX.", ".1.... XXXXXj XXXXXX XXXXXX XXXXX."],
    ids=["flames cross a pit", "a spring is a way out"],
)
def test_a_bot_gets_out_of_a_blast(play, picture):
    assert not play(with_a_bomb(scene_of(picture), (0, 0), fuse_ticks=120), seconds=3).game.deaths


@pytest.mark.parametrize("fuse_ticks", [12, 16, 20])
def test_a_bot_doesnt_hold_a_door_open_for_a_flame(play, fuse_ticks):
    scene = scene_of("1t..e", t=TerrainCell("openDoor", signal="red"))
    scene.game.signals_on_until["red"] = 10
    bomb = with_a_bomb(scene, (3, 0), fuse_ticks + 10).game.bombs[0]
    assert not play(scene, seconds=(bomb.goes_off_at + FLAME) / 60).game.deaths


@pytest.mark.parametrize(("block", "lays"), [("k", True), ("o", False)])
def test_a_crate_is_a_shelter_and_a_pit_is_not(play, block, lays):
    scene = with_a_bomb(scene_of(f"E1XXXX X..{block}.."), (5, 1), fuse_ticks=FUSE + 10)
    assert bool(play(scene, seconds=1).cues("BOMB_LAID")) is lays


@pytest.mark.parametrize("picture", ["E1c.. XXXX.", "E1a.. XXXX."], ids=["crumbling floor", "an arrow"])
def test_a_bot_lays_no_bomb_that_would_drive_it_from_the_exit_for_good(play, picture):
    assert not play(scene_of(picture), seconds=5).cues("BOMB_LAID")


def test_a_bot_leads_a_friend_to_the_exit_past_a_brick(play):
    scene = play(scene_of("y.............1..#...e XXXXXXXXXXXX.X.XXXXXXX", tasks=(Escort("duckling"),)))
    assert is_won(scene)
    assert not scene.cues("FRIEND_HURT")


def test_a_bot_on_a_hopper_does_not_leap_where_its_friend_cant_follow(play):
    picture = "y.1X.e ...X.. ...X.. ...X.. ...X.. ...X.. ......"
    scene = play(scene_of(picture, tasks=(Escort("duckling"),), holding=["hopper"]))
    assert (is_won(scene), scene.cues("MOUNT_LEAPT")) == (True, [])


def test_a_bot_takes_shelter_on_ice_at_last_to_set_off_its_remote_bomb(play):
    scene = Scene("1#e .XX ~~~", holding=["remote"], range_cells=3).bomb()
    assert (play(scene, seconds=60).cues("BOMB_WENT_OFF")[:1], scene.is_down) == ([(0, 0)], False)


def test_a_bot_clears_the_route_of_a_friend(play):
    route = Route(tuple((x, 0) for x in range(10)))
    picture = "y....#...e .X.X.XXXX. 1........."
    scene = play(scene_of(picture, tasks=(Escort("duckling"),), routes={(0, 0): route}))
    assert is_won(scene)
    assert not scene.cues("FRIEND_HURT")


def test_a_bot_doesnt_bomb_a_friend_who_cant_get_away(play):
    scene = scene_of("E1y X.X X..", tasks=(Escort("duckling"),), kinds={"steps_per_tick": 0})
    assert not play(scene, seconds=8).cues("FRIEND_HURT")


def test_a_bot_passes_close_by_an_enemy_that_keeps_to_a_route(play):
    route = Route(tuple((x, 1) for x in range(2, 7)))
    scene = scene_of("1.......e XXt....XX", t="fireSprite", tasks=(), routes={(2, 1): route})
    assert is_won(play(scene, seconds=2.6))


@pytest.mark.parametrize(("floor", "dies"), [("tunnel", True), ("floor", False)])
def test_a_bomb_under_cover_is_hidden(play, floor, dies):
    scene = with_a_bomb(scene_of("1.......e .XXXXXXXX"), (7, 0), fuse_ticks=80)
    put_terrain(scene.game, (7, 0), floor)
    assert bool(play(scene, seconds=(80 + FLAME) / 60).game.deaths) is dies


def test_a_bot_follows_the_terrain_back_after_a_rollback(built_in):
    scene = scene_of("1......e .XXXXXX. ........")
    earlier, bot = scene.game.copy(), Bot(scene.game.setup, 0, built_in.pack.skills["expert"])
    put_terrain(earlier, (4, 0), "lava")
    put_terrain(scene.game, (4, 2), "arrow", direction=LEFT)
    for _ in range(30):
        scene.run(1, bot(scene.game))
    while earlier.tick < 600 and not earlier.outcome:
        step(earlier, [bot(earlier)])
    assert (earlier.outcome, earlier.deaths) == (Outcome.CLEARED, 0)


@pytest.mark.parametrize("seed", range(3))
def test_bots_in_an_arena_are_not_killed_by_its_terrain(play, seed):
    picture = "1..i#i... .XlX.XoX. ..i#.#i.. .XoXaXlX. ...i#i..2"
    scene = play(scene_of(picture, teams=(0, 1), seed=seed), seconds=20)
    assert scene.cues("BRICK_BROKE")
    assert not any(getattr(event, "terrain_kind", None) for event in scene.events)
