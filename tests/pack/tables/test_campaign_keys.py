"""Upgrades, difficulties, waves, stages, heroes, the ending and bosses' keys, as designers write them."""

import pytest

from bomber.model.kinds import Weakness
from bomber.model.problem import ValidationError
from bomber.pack import BUILT_IN
from bomber.workshop.check import check_pack
from tests.support.packs import LEVEL, assert_refused, levels, plist, png, write_pack
from tests.support.sounds import wav


def beside_the_levels(**keys):
    return {"data/levels.plist": plist({"levels": [LEVEL], **keys})}


def upgrade(**keys):
    return {
        "data/upgrades.plist": plist(
            {"mine2": {"description": "More.", "picture": "pictures/items/gem.png", "lives": 1} | keys}
        )
    }


def boss(**keys):
    return {"data/enemies.plist": plist({"gnarl": keys}), "data/small.png": png(100, 100)}


MISTAKES = {
    "rule beside an upgrade": (upgrade(bombs=1), "mine2, bombs", '"rules"'),
    "lives among its rules": (upgrade(rules={"lives": 1}), "rules, lives", "Move it out"),
    "misspelt moment": (upgrade(perks=[{"when": "bomLaid", "hits": 1}]), '"bombLaid"'),
    "unknown need": (upgrade(needs=["frostBomb"]), "mine2, needs", '"frostBombs"'),
    "misspelt rule": (upgrade(rules={"magent": 1}), 'Did you mean "magnet"'),
    "per cent sign": (upgrade(enemySpeed="10%"), "enemySpeed", "not a number"),
    "kit with no lasting power": (upgrade(kit={"clock": 1}), "kit, clock", "no lasting power"),
    "missing picture": (upgrade(picture="gone.png"), "mine2, picture", "gone.png"),
    "misspelt difficulty": ({"data/difficulties.plist": plist({"hard": {"enemySped": 5}})}, '"enemySpeed"'),
    "no number among its rules": (upgrade(rules={"clearWay": True}), "Only numbers"),
    "price too long for its card": (upgrade(price="x" * 46), "mine2, price", "45 fit"),
    "normal behind stars": ({"data/difficulties.plist": plist({"normal": {"starsNeeded": 1}})}, "begin with"),
    "unknown hero": (beside_the_levels(heroes={"Wrenn": {}}), "heroes, Wrenn", '"Wren"'),
    "hero's unknown upgrade": (beside_the_levels(heroes={"Wren": {"upgrade": "lodstone"}}), '"lodestone"'),
    "scene with no picture": (beside_the_levels(ending={"scenes": [{"text": "Hi"}]}), "entry 1, picture", "missing"),
    "endless with no stages": (beside_the_levels(endless={"stages": []}), "endless, stages", "empty"),
    "overfull stage": (beside_the_levels(endless={"stages": [LEVEL | {"brickCount": 99}]}), "endless, stage 1", "99"),
    "boss outside endless": ({"data/levels.plist": levels(boss=True)}, "level 1, boss", "endless mode"),
    "waves with another goal": (
        {"data/levels.plist": levels(waves=[{"ghost": 1}], defeat="ghost")},
        "defeatAllEnemies",
    ),
    "large enemy in a wave": ({"data/levels.plist": levels(waves=[{"golem": 1}])}, "waves, entry 1, golem"),
    "unknown kind in a wave": ({"data/levels.plist": levels(waves=[{"gohst": 1}])}, "waves, entry 1", '"ghost"'),
    "missing music": ({"data/levels.plist": levels(music="music/bos.ogg")}, "level 1, music", '"boss.ogg"'),
    "unknown weakness": (boss(weakness="barel"), '"barrel"'),
    "strike of the wrong shape": (boss(strikePicture="small.png"), "strikePicture", "6 square frames"),
    "phase of the wrong shape": (
        boss(phases=[{"picture": "small.png", "trick": "summon"}]),
        "phases, entry 1, picture",
    ),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_one_problem_that_names_its_cause(tmp_path, name):
    assert_refused(tmp_path, *MISTAKES[name])


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"data/levels.plist": plist({"levels": [LEVEL, LEVEL | {"starsNeeded": 4}]})}, "never open"),
        ({"data/levels.plist": levels(survive=30, par=20)}, "nobody can earn"),
        ({"data/levels.plist": levels(), "data/enemies.plist": plist({"ghost": {"weakness": "barrel"}})}, "has none"),
        ({"data/enemies.plist": plist({"toad": {"weakness": "ice"}})}, "only slips"),
        (beside_the_levels(heroes={"Cog": {"starsNeeded": 4}}), "never open"),
        ({"data/levels.plist": levels(par=999)}, "every clear"),
        (upgrade(lives=0), "changes nothing"),
        (upgrade(perks=[{"when": "leap", "reach": 2}]), "This perk does nothing"),
        (upgrade(needs=["frostBombs", "forkedBolt"]), "no run can have both"),
        (upgrade(needs="mine2"), "it needs itself"),
        ({"data/difficulties.plist": plist({"Hardd": {"enemySpeed": 5}})}, "a new difficulty"),
    ],
)
def test_what_can_never_happen_gets_a_warning(tmp_path, files, words):
    (warning,) = check_pack(write_pack(tmp_path, files)).warnings
    assert words in warning.cause


def test_an_upgrade_is_read_in_the_designers_units_and_any_case(tmp_path):
    files = upgrade(Rules={"FUSE": "-0.5", "bombs": 2}, Time=10, kit={"Kick": 1})
    modifier = check_pack(write_pack(tmp_path, files)).pack.upgrades["mine2"].modifier
    assert (modifier.rules, modifier.clock_ticks, modifier.kit) == ({"fuse_ticks": -30, "bombs": 2}, 600, {"kick": 1})


def test_a_packs_whole_enemy_takes_nothing_from_a_built_in_boss_of_its_name(tmp_path):
    kind = check_pack(
        write_pack(tmp_path, boss(picture="small.png", speed=1, score=5, behaviour="hunt"))
    ).pack.rules.enemies["gnarl"]
    assert (kind.size_cells, kind.later_phases, kind.weakness) == (1, (), Weakness.NONE)


def test_a_pack_can_still_borrow_or_replace_a_tune_by_its_name_as_a_wav(tmp_path):
    files = {"data/worlds.plist": plist({"title": {"music": "music/dunes.wav"}}), "data/music/orchard.wav": wav()}
    pack = check_pack(write_pack(tmp_path, files)).pack
    assert pack.title_world.music == BUILT_IN / "data/music/dunes.ogg"
    assert pack.levels[0].world.music == tmp_path / "data/music/orchard.wav"


def test_a_level_can_make_its_enemies_faster_and_their_warnings_shorter(tmp_path):
    pack = check_pack(write_pack(tmp_path, {"data/levels.plist": levels(enemySpeed=20, enemyWarning=-50)})).pack
    usual, own = (rules.enemies["ram"] for rules in (pack.rules, pack.levels[0].rules))
    assert (own.steps_per_tick / usual.steps_per_tick, own.warning_ticks / usual.warning_ticks) == (1.2, 0.5)


def test_a_packs_own_difficulty_takes_its_place_by_how_hard_it_is(tmp_path):
    files = {"data/difficulties.plist": plist({"baby": {"enemySpeed": -60}, "kind": {"lives": 1}})}
    assert list(check_pack(write_pack(tmp_path, files)).pack.difficulties)[:4] == ["baby", "easy", "kind", "normal"]


@pytest.mark.parametrize("name", ["hound", "ram", "drake", "scarab"])
def test_a_pack_may_make_a_kind_large_and_built_in_kinds_then_stop_summoning_it(tmp_path, name):
    kinds = check_pack(write_pack(tmp_path, {"data/enemies.plist": plist({name: {"size": 2}})})).pack.rules.enemies
    summoned = {phase.summons for kind in kinds.values() for phase in kind.phases}
    assert (name in summoned, "penguin" in summoned) == (False, True)


def test_a_packs_own_kind_that_summons_a_large_one_is_refused(tmp_path):
    files = {"data/enemies.plist": plist({"hound": {"size": 2}, "nest": {"summons": "hound"}})}
    with pytest.raises(ValidationError, match="can't be summoned"):
        check_pack(write_pack(tmp_path, files))
