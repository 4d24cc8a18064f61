from dataclasses import replace

import pytest
from msgspec import structs

from bomber.bots import Bot
from bomber.generate import deal, plan
from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.model.party import Party
from bomber.replay import Timeline
from bomber.sim import Command, Outcome, Setup, new_game, step
from bomber.sim.board.flames import light
from bomber.sim.enemies.special_attacks import SPECIAL_ATTACKS, AttackRule
from bomber.sim.state.events import Cause, Cue, ItemTaken, PlayerDied
from bomber.workshop.playtesting.bot_trial import BotTrial
from tests.support.scenes import BOMB, Scene


@pytest.fixture
def expert(built_in):
    return built_in.pack.skills["expert"]


def play(scene, skill, tick_count=6000):
    bot = Bot(scene.game.setup, 0, skill)
    for _ in range(tick_count):
        if not scene.game.outcome:
            scene.run(1, bot(scene.game))
    return scene


@pytest.mark.parametrize(
    ("picture", "holding"),
    [
        ("1_#__#_s _X_X_X_X ___#___E", []),
        ("1_#__#_s _X_X_X_X ___#___E", ["remote", "bomb", "range", "speed", "pierce"]),
        ("1__X__s _X_X_X_ _@_X_@E", []),
        ("1_<<<__s _XXXXX_X XXXXXX_E", []),
        ("1_~~~~__s _X~XX~_X_ __~~~~__E", []),
        ("1_~~~~~__ _XXX#XXX_ XXXXEXXXX", []),
        ("1_>>>>>__ _XXXE____ ___XXX___", []),
    ],
    ids=["bricks", "powers", "teleporter", "conveyor", "ice", "brick beside ice", "brick beside a belt"],
)
def test_a_bot_digs_fights_and_finds_the_exit_unhurt(expert, picture, holding):
    scene = play(Scene(picture, holding), expert)
    assert (scene.game.outcome, scene.of(PlayerDied)) == (Outcome.CLEARED, [])


def test_a_bot_lays_no_bomb_that_it_could_not_escape(expert):
    assert not play(Scene("1_#E"), expert, 3000).cues("BOMB_LAID")


def test_a_bot_keeps_out_of_a_chain(expert):
    scene = Scene("2XXXXX _XXXXX 3_4_1_ XXXXX_", ["flameGuard"], teams=(0, 1, 1, 1))
    scene.player.powers = structs.replace(scene.player.powers, abilities=())
    scene.run(1, Command(), BOMB).run(110).run(1, Command(), Command(), BOMB, BOMB)
    assert (4, 2) in play(scene, expert, 45).game.flames
    assert not scene.is_down


def test_in_a_battle_a_bot_collects_items_and_traps_a_rival_in_a_dead_end(expert):
    scene = play(Scene("r_1___2 _X_XXXX ___XXXX", teams=(0, 1), r="range"), expert, 1800)
    assert scene.of(ItemTaken)
    assert [(event.player, event.cause) for event in scene.of(PlayerDied)] == [(1, Cause.RIVAL_BOMB)]


def test_a_bot_kicks_its_way_out_of_a_trap(expert):
    scene = Scene("12_______ XX_XXXXXX", ["kick"], teams=(0, 1)).run(1, Command(), BOMB)
    scene.game.players[1].put_on((2, 1))
    assert play(scene, expert, 200).cues("BOMB_KICKED") == [(1, 0)]
    assert not scene.is_down


@pytest.mark.parametrize("seed", range(4))
def test_a_bot_cannot_see_under_bricks(built_in, expert, seed):
    """With the hidden things moved, it plays the same until one of them shows."""
    level, rules = deal(built_in.plans[0], seed), built_in.pack.rules
    *item_cells, exit_cell = sorted(level.bricks)[-len(level.items) - 1 :]
    moved = replace(level, items=dict(zip(item_cells, level.items.values(), strict=True)), exit=exit_cell)
    games = [new_game(Setup(each, rules, Party(1))) for each in (level, moved)]
    bots = [Bot(game.setup, 0, expert) for game in games]
    while games[0].enemies and all({*game.items, game.level.exit} <= game.terrain.bricks for game in games):
        commands = [bot(game) for bot, game in zip(bots, games, strict=True)]
        assert commands[0] == commands[1]
        for game in games:
            step(game, commands[:1])
    assert games[0].tick > 150


@pytest.mark.end_to_end
def test_the_skills_are_in_order(built_in):
    enemies = {"fireSprite": 3, "hound": 3, "ghost": 3, "stalker": 5}
    planned = plan(replace(built_in.pack.levels[0], enemies=enemies, rules=built_in.pack.rules, kit={}))
    trials = [BotTrial(planned, (built_in.pack.skills[name],)) for name in ("novice", "regular", "expert")]
    novice, regular, expert = (sum(trial.play(seed).winning_team == 0 for seed in range(40)) for trial in trials)
    assert novice < regular < expert


def test_a_bot_dodges_a_special_attack_that_it_has_never_met(expert, monkeypatch):
    """The special attack strikes wherever the player stood, through walls."""

    def aim(game, enemy):
        enemy.target_cells = (game.players[0].cell,)
        return True

    def strike(game, enemy):
        light(game, enemy.target_cells, DOWN)
        game.emit_cue(Cue.ENEMY_BREATHED, enemy)

    monkeypatch.setitem(SPECIAL_ATTACKS, "lightning", AttackRule(aim, strike))
    idle, dodging = (Scene("1..Xs ...XX", kinds={"attack": "lightning", "rest_ticks": 60}) for _ in range(2))
    assert idle.run(900).of(PlayerDied)
    assert len(play(dodging, expert, 900).cues("ENEMY_BREATHED")) > 5
    assert not dodging.of(PlayerDied)


def test_a_bot_beats_a_large_enemy_unhurt(expert):
    picture = "1......f. ......... ......... ......... .......XE"
    scene = play(Scene(picture, f="fireSprite", kinds={"size_cells": 2}), expert)
    assert (scene.game.outcome, scene.of(PlayerDied)) == (Outcome.CLEARED, [])


def test_a_bot_plays_on_from_a_state_that_was_rolled_back(expert):
    setup = Scene("1_#__#_s _X_X_X_X ___#___E").game.setup
    timeline, bot = Timeline(setup), Bot(setup, 0, expert)
    while not timeline.game.outcome:
        for _ in range(50):
            timeline.predict([bot(timeline.game)])
        timeline.roll_back(timeline.game.tick - 7 * (not timeline.game.outcome))
        while timeline.confirmed is not timeline.game:
            timeline.confirm()
    assert (timeline.game.outcome, timeline.game.deaths) == (Outcome.CLEARED, 0)


def test_a_bomb_walker_leaves_by_way_of_its_own_remote_bombs(built_in):
    scene = Scene(".XXXX ....1", holding=["remote", "bombPass", "bomb", "bomb"], rules={"range_cells": 9})
    scene.walk(LEFT).walk(LEFT).bomb().walk(RIGHT).bomb().walk(RIGHT).bomb()
    bot = Bot(scene.game.setup, 0, built_in.pack.skills["expert"])
    for _ in range(400):
        scene.run(1, bot(scene.game))
    assert (len(scene.cues("BOMB_WENT_OFF")) >= 3, scene.is_down) == (True, False)
