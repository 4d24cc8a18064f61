"""The endless mode's choice of ways, its rewards and its shops."""

import pytest
from msgspec.structs import replace

from bomber.generate import deal
from bomber.generate.endless import way_at, ways_at
from bomber.model.campaign import Upgrade
from bomber.model.party import Party
from bomber.model.problem import ValidationError
from bomber.model.rng import Rng
from bomber.modes import route, shop, upgrades, ways
from bomber.modes.adventure import Adventure
from bomber.replay.flaws import flaws_of
from bomber.saves.progress import Progress
from bomber.saves.store import MemoryStore
from bomber.sim import Outcome, Setup
from bomber.sim.campaign.run import Run
from bomber.sim.players.pickups import take_item
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_run import with_random_choices
from bomber.workshop.translating import texts_of
from tests.support.packs import plist, write_pack

FIELD = "\n".join(["P___________E", *["_" * 13] * 4])
PICTURE = "pictures/items/gem.png"


def pack_with(folder, *rewards, stage=(), **keys):
    stage = {"layout": FIELD, "brickCount": 0, "defeatAllEnemies": False, "elites": ["eliteSprite"], **dict(stage)}
    endless = {
        "stages": [stage | {"name": name} for name in "ABCDE"],
        "rewards": [{"title": f"Prize {index}", "picture": PICTURE} | each for index, each in enumerate(rewards)],
        **keys,
    }
    levels = {"format": 3, "levels": [{"layout": FIELD, "brickCount": 0}], "endless": endless}
    return check_pack(write_pack(folder, {"data/levels.plist": plist(levels)})).pack


def begun(pack):
    adventure = Adventure(pack, progress=MemoryStore(Progress()))
    adventure.begin_endless("SEED")
    return adventure


def cleared(adventure):
    adventure.game.outcome = Outcome.CLEARED
    return adventure.next_run


def test_no_stage_comes_twice_in_a_world_and_a_shop_is_on_offer_before_the_boss(built_in):
    pack = built_in.pack
    for seed in map(str, range(20)):
        choices = [Rng(seed, str(depth)).below(3) for depth in range(24)]
        assert len({way_at(pack, seed, depth, choices).spec.name for depth in range(24)}) == 24
        offers = [ways_at(pack, seed, depth, choices) for depth in range(6)]
        assert [len({way.spec.name for way in offer}) for offer in offers] == [1, 3, 3, 3, 3, 2]
        assert any(way.reward.opens_a_shop for way in offers[4])


def test_no_boss_stage_is_just_the_campaigns(built_in):
    def fight(spec):
        return spec.enemy_kinds, spec.sight_cells, spec.rules.conveyor_steps_per_tick

    bosses = [stage for stage in built_in.pack.endless.stages if stage.is_a_boss]
    for stage in bosses:
        (level,) = (level for level in built_in.pack.levels if level.map_name == stage.map_name)
        assert fight(stage) != fight(level)


def test_a_deep_level_has_more_and_tougher_enemies_that_are_no_faster_and_warn_as_long(built_in):
    pack = built_in.pack
    for depth in 48, 53, 198:
        run = replace(Run.endless("DEEP", Party(3)), level_index=depth)
        designed, planned = route.spec_at(pack, run), route.plan_at(pack, run)
        assert next(flaws_of(Setup(deal(planned, 1), planned.spec.rules, run.party)), None) is None
        assert planned.spec.goal.time_limit_ticks < designed.goal.time_limit_ticks
        assert any(pack.rules.enemies[name].is_elite for name in planned.spec.enemies) or designed.is_a_boss
        for name, kind in planned.spec.rules.enemies.items():
            usual = pack.rules.enemies[name]
            assert (kind.steps_per_tick, kind.warning_ticks) == (usual.steps_per_tick, usual.warning_ticks)
            assert (kind.all_hits > usual.all_hits) == (usual.is_elite or bool(usual.later_phases))


def test_a_reward_makes_its_own_level_harder_and_is_given_after_it(tmp_path):
    adventure = begun(pack_with(tmp_path, {"eliteCount": 2, "lives": 1, "picks": 2, "pay": 10}))
    game = adventure.game
    assert ([enemy.kind for enemy in game.enemies], game.lives) == (["eliteSprite"] * 2, 3)
    assert game.goal.requires_defeating("eliteSprite")
    game.items[0, 0] = "gem"
    take_item(game, game.players[0], (0, 0))
    run = cleared(adventure)
    assert (run.party.lives, run.purse, run.is_owed_an_upgrade, run.more_picks) == (4, 10 + 2 + 2 + 1, True, 1)


def test_running_out_of_time_earns_nothing_and_keeps_the_way(tmp_path):
    adventure = begun(pack := pack_with(tmp_path, {"pay": 5}, {"pay": 5}))
    adventure.begin(run := ways.choose(cleared(adventure), 1))
    adventure.game.outcome = Outcome.OUT_OF_TIME
    again = adventure.next_run
    assert (again.purse, ways.on_offer(pack, again)) == (run.purse, [])
    assert route.spec_at(pack, again).name == adventure.spec.name


def test_a_shop_sells_each_ware_once_and_quitting_undoes_no_purchase(tmp_path):
    adventure = begun(pack := pack_with(tmp_path, {"shop": True, "pay": 996}, shop={"priceGrowth": 50}))
    run = cleared(adventure)
    adventure.progress.change(lambda progress: progress.overwrite_saved_run(run))
    first, second, _, life, reroll = wares = shop.wares(pack, run)
    assert (life.price, isinstance(first.goods, Upgrade)) == (18, True)
    assert not shop.can_buy(life, pack, replace(run, purse=17))
    for ware in first, life, reroll:
        adventure.save_between_levels(run := shop.buy(ware, pack, run))
    assert adventure.saved_run(is_endless=True) == run
    assert (run.upgrades, run.party.lives, upgrades.rerolls_left(pack, run)) == ((first.goods.name,), 4, 4)
    assert (run.purse, shop.wares(pack, run)) == (1000 - first.price - life.price - reroll.price, wares)
    # The second is another kind of bomb, and a run has only one.
    assert not any(shop.can_buy(ware, pack, run) for ware in (first, second, life, reroll))


def test_one_seed_and_the_same_choices_give_the_same_run(tmp_path):
    pack = pack_with(tmp_path, {"picks": 1}, {"shop": True, "pay": 30}, {"lives": 1})

    def descent():
        adventure = begun(pack)
        for _ in range(8):
            adventure.begin(with_random_choices(pack, cleared(adventure)))
        return replace(adventure.run, serial=None), adventure.game.level

    assert (first := descent()) == descent()
    assert len(set(first[0].ways)) > 1


def test_a_pack_with_no_rewards_has_no_choice_and_no_purse(tmp_path):
    run = cleared(begun(pack := pack_with(tmp_path)))
    assert (ways.on_offer(pack, run), shop.wares(pack, run), run.purse) == ([], [], 0)


def test_a_run_saved_with_no_choices_chooses_its_next_way(built_in):
    run = replace(Run.endless("OLD", Party(3)), level_index=4)
    chosen = ways.on_offer(built_in.pack, run)[2]
    assert route.spec_at(built_in.pack, ways.choose(run, 2)).name == chosen.spec.name


def test_a_rewards_words_can_be_translated(tmp_path):
    pack = pack_with(tmp_path, {"description": "Riches", "danger": "Woe"})
    assert {"Prize 0", "Riches", "Woe"} <= {each.text for each in texts_of(pack)}


@pytest.mark.parametrize(("kind", "words"), [("golem", "larger than one cell"), ("duckling", "friend")])
def test_an_elite_must_be_a_small_enemy(tmp_path, kind, words):
    with pytest.raises(ValidationError, match=words):
        pack_with(tmp_path, stage={"elites": [kind]})
