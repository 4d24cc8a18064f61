"""When triggers fire, and what they do."""

import pytest

from bomber.model.fixtures import Price, When
from bomber.model.grid import LEFT, RIGHT
from bomber.model.pack import MOST_ENEMIES
from bomber.sim import Outcome
from bomber.sim.players import harm
from bomber.sim.state.events import Cause, TriggerSpoke
from tests.support.scenes import FIREPROOF, Scene, put_terrain, trigger


def spoke_at(scene):
    return [event.tick for event in scene.of(TriggerSpoke)]


@pytest.mark.parametrize(("repeats", "times"), [(False, 1), (True, 2)])
@pytest.mark.parametrize("when", [When.ENTER, When.LEAVE])
def test_a_trigger_fires_once_for_its_whole_area_or_each_time_if_it_repeats(when, repeats, times):
    scene = Scene("1tt.", t=trigger(when, speech="Hello", repeats=repeats)).walk(RIGHT, 2)
    assert len(spoke_at(scene)) == (1 if when is When.ENTER else 0)
    assert len(spoke_at(scene.walk(RIGHT).walk(LEFT, 3))) == times


def test_a_trigger_acts_after_its_delay():
    assert spoke_at(Scene("1t", t=trigger(When.START, speech="Now", delay_ticks=90)).run(200)) == [91]


def test_a_blast_fires_a_trigger():
    scene = Scene("1.t", t=trigger(When.BLAST, speech="Ouch"), holding=FIREPROOF).bomb().until_blast()
    assert spoke_at(scene.run(60)) == [scene.game.tick - 59]


def test_an_ambush_shuts_the_door_until_its_enemies_are_gone():
    ambush = trigger(turns_off=("red",), enemy="statue", targets=[(4, 0)])
    scene = Scene(
        "o1[tc X.XXX",
        o=trigger(When.START, turns_on=("red",)),
        t=ambush,
        c=trigger(When.CLEAR, turns_on=("red",)),
        holding=FIREPROOF,
    )
    scene.run(2).walk(RIGHT, 2).run(2)
    assert (scene.enemy.cell, scene.enemy.score > 0, list(scene.game.terrain.doors)) == ((4, 0), True, [(2, 0)])
    assert scene.bomb().until_blast().run(2).game.terrain.doors == {}


def test_triggers_in_a_ring_take_a_tick_for_each_turn():
    echo = trigger(When.SIGNAL, signal="ping", turns_on=("ping",), speech="Ping", repeats=True)
    scene = Scene("1ab", a=trigger(When.START, turns_on=("ping",)), b=[echo, echo]).run(12)
    assert spoke_at(scene) == sorted(2 * [*range(3, 13)])


def test_a_trigger_that_repeats_stops_spawning_at_the_limit_and_its_enemies_score_nothing():
    nest = trigger(When.SIGNAL, signal="ping", turns_on=("ping",), enemy="statue", repeats=True)
    scene = Scene("1aX" + "b" * 60, a=trigger(When.START, turns_on=("ping",)), b=nest).run(14)
    assert (len(scene.game.enemies), {enemy.score for enemy in scene.game.enemies}) == (MOST_ENEMIES, {0})


def test_a_trigger_lays_a_block_on_the_floor_and_a_floor_in_place_of_a_wall():
    bricks = trigger(When.START, terrain="brick", targets=[(2, 0)])
    belt = trigger(When.START, terrain="conveyor", direction=LEFT, targets=[(3, 0)])
    terrain = Scene("1t~X ..XX", t=[bricks, belt]).run(2).game.terrain
    assert ([layer.kind for layer in terrain.at((2, 0)).layers()], terrain.conveyors) == (
        ["brick", "ice"],
        {(3, 0): LEFT},
    )


@pytest.mark.parametrize(("gems", "bought"), [("g.", ()), ("gg", ("kick",))])
def test_a_shop_takes_its_price_in_items_or_refuses(gems, bought):
    scene = Scene(f"1{gems}t", g="gem", t=trigger(price=Price(2, "gem"), item="kick")).walk(RIGHT, 3)
    assert (scene.player.items, scene.game.collected_items) == (bought, () if bought else ("gem",))
    assert len(scene.cues("PURCHASE_REFUSED")) == (0 if bought else 1)


def test_a_shop_that_refused_sells_later_and_takes_points_or_powers():
    shop = trigger(price=Price(400), item="kick")
    scene = Scene("1tgu", g="gem", t=shop, u=trigger(price=Price(1, "kick"), speech="Thanks"))
    assert scene.walk(RIGHT, 2).walk(LEFT).player.items == ("kick",)
    assert scene.game.score == 100 + scene.game.rules.items["kick"].score
    assert (scene.walk(RIGHT, 2).player.items, len(spoke_at(scene))) == ((), 1)


def test_a_shop_takes_nothing_while_its_counter_is_blocked():
    scene = Scene("1gtc", g="gem", c="crate", t=trigger(price=Price(1, "gem"), item="kick", targets=[(3, 0)]))
    assert (scene.walk(RIGHT, 2).game.collected_items, len(scene.cues("PURCHASE_REFUSED"))) == (("gem",), 1)


def test_a_shop_takes_nothing_while_the_last_purchase_still_lies_on_its_counter():
    shop = trigger(price=Price(1, "gem"), item="kick", targets=[(4, 0)], repeats=True)
    scene = Scene("1ggt.", g="gem", t=shop).walk(RIGHT, 3).walk(LEFT).walk(RIGHT)
    assert (scene.game.collected_items, scene.game.items) == (("gem",), {(4, 0): "kick"})


def test_what_a_shop_takes_cannot_be_burnt():
    scene = Scene("1g..t", g="gem", t=trigger(price=Price(1, "gem"), item="kick"), holding=FIREPROOF)
    assert scene.bomb().until_blast().game.items == {(1, 0): "gem"}


def test_the_whole_team_returns_at_a_checkpoint():
    scene = Scene("21ttt", t=trigger(is_a_checkpoint=True)).walk(RIGHT)
    harm.kill(scene.game, scene.rival, Cause.OWN_BOMB)
    assert scene.run_until(lambda: scene.cues("PLAYER_RETURNED")).rival.cell == (3, 0)


def test_a_secret_exit_is_barred_like_the_exit_and_says_where_it_leads():
    scene = Scene("1.X.sXe", secret_exits={(1, 0): "Cellar"}).walk(RIGHT)
    assert scene.game.outcome is None
    scene.game.enemies.clear()
    assert (scene.run(1).game.outcome, scene.game.secret_exit_taken) == (Outcome.CLEARED, "Cellar")


@pytest.mark.parametrize("floor", ["floor", "lava"])
def test_nobody_returns_inside_the_wall_that_a_checkpoint_lies_in(floor):
    scene = Scene("1tXXX XXXXX", t=trigger(is_a_checkpoint=True, targets=[(4, 1)])).walk(RIGHT)
    for cell in (0, 0), (1, 0):
        put_terrain(scene.game, cell, floor)
    harm.kill(scene.game, scene.player, Cause.OWN_BOMB)
    assert scene.run_until(lambda: scene.cues("PLAYER_RETURNED")).player.cell == (1, 0)
