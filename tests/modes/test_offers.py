"""Which upgrades a run is offered, and what a reroll or a skip does."""

from itertools import combinations
from statistics import mean

import pytest
from msgspec.structs import replace

from bomber.generate import deal
from bomber.model.party import Party
from bomber.modes import route, upgrades
from bomber.sim import Setup, new_game
from bomber.sim.campaign.run import Run
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_run import new_bot_run, with_random_upgrade
from tests.support.packs import plist, write_pack

STROLL = {"layout": "P_E\n___", "brickCount": 0, "offersUpgrade": True}
CARD = {"description": "Mine.", "picture": "pictures/upgrades/stomp.png", "time": 5}


def owed(*names, seed=1, **fields):
    return Run(0, seed, Party(3), upgrades=names, is_owed_an_upgrade=True, **fields)


def ever_offered(pack, *names, **fields):
    return {each.name for seed in range(300) for each in upgrades.offer(pack, owed(*names, seed=seed, **fields))}


def pack_with(folder, own_upgrades=(), stated=(("format", 3),), **level):
    files = {"levels": {**dict(stated), "levels": [STROLL | level]}, "upgrades": dict(own_upgrades)}
    return check_pack(write_pack(folder, {f"data/{name}.plist": plist(keys) for name, keys in files.items()})).pack


@pytest.fixture(scope="module")
def builds(built_in):
    """The upgrades of runs that take all the campaign's picks at random."""
    pack, found = built_in.pack, []
    for seed in range(150):
        run = new_bot_run(pack, seed)
        for _ in range(sum(spec.offers_an_upgrade for spec in pack.levels)):
            run = with_random_upgrade(pack, replace(run.with_new_seed(), is_owed_an_upgrade=True))
        found.append([pack.upgrades[name] for name in run.upgrades])
    return found


def test_every_run_has_one_kind_of_bomb_and_nothing_that_conflicts(built_in, builds):
    kinds = [[each.modifier.bomb_kind for each in build if each.modifier.bomb_kind] for build in builds]
    assert {tuple(each) for each in kinds} == {(name,) for name in built_in.pack.rules.bomb_kinds if name != "plain"}
    assert not any(one.conflicts_with(other) for build in builds for one, other in combinations(build, 2))


def test_runs_share_few_of_their_upgrades_and_meet_them_all(built_in, builds):
    names = [{each.name for each in build} for build in builds]
    assert mean(len(one & other) / len(one) for one, other in combinations(names, 2)) <= 0.4
    assert set().union(*names) == {name for name, each in built_in.pack.upgrades.items() if each.weight}


def test_no_upgrade_takes_a_power_from_a_levels_kit_or_adds_more_than_two_bombs(built_in):
    pack = built_in.pack

    def powers_with(*names):
        plan = route.plan_at(pack, Run(14, 1, Party(3), upgrades=names))
        return new_game(Setup(deal(plan, 1), plan.spec.rules, Party(3))).players[0].powers

    plain = powers_with()
    for name in (name for name, each in pack.upgrades.items() if each.weight):
        powers = powers_with(name)
        assert set(plain.abilities) <= set(powers.abilities), name
        assert 0 <= powers.bomb_capacity - plain.bomb_capacity <= 2, name
        assert 0 <= powers.blast.range_cells - plain.blast.range_cells <= 2, name


def test_each_hero_begins_with_another_upgrade_that_is_still_on_offer(built_in):
    gifts = {hero.upgrade for hero in built_in.pack.heroes}
    assert len(gifts) == len(built_in.pack.heroes)
    assert all(built_in.pack.upgrades[name].weight for name in gifts)


def test_a_kinds_own_upgrades_and_a_combination_wait_for_what_they_need(built_in):
    conditional = {"coldSnap", "forkedBolt", "snowGlobe"}
    assert ever_offered(built_in.pack, "frostBombs") & conditional == {"coldSnap"}
    assert ever_offered(built_in.pack, "frostBombs", "magnetism") & conditional == {"coldSnap", "snowGlobe"}


def test_a_card_names_a_partner_only_while_the_combination_is_within_reach(built_in):
    pack, lodestone = built_in.pack, built_in.pack.upgrades["magnetism"]
    assert upgrades.combination_partner_of(lodestone, pack, owed("frostBombs")).name == "frostBombs"
    assert upgrades.combination_partner_of(lodestone, pack, owed("stickyBombs")) is None


def test_a_reroll_brings_three_other_cards_until_there_are_no_rerolls_left(built_in):
    pack, run = built_in.pack, owed("frostBombs")
    for _ in range(pack.offer_rules.rerolls):
        assert upgrades.can_reroll(pack, run)
        before, run = upgrades.offer(pack, run), upgrades.reroll(run)
        assert len({each.name for each in before + upgrades.offer(pack, run)}) == 6
    assert not upgrades.can_reroll(pack, run)


def test_a_skip_gives_a_life_and_rerolls_and_no_upgrade_is_lent_in_its_place(built_in):
    pack = built_in.pack
    run = upgrades.with_lent_upgrades(pack, upgrades.skip(pack, replace(owed(), level_index=1)))
    assert (run.party.lives, upgrades.rerolls_left(pack, run), run.all_upgrades) == (4, 5, ())
    assert upgrades.offer(pack, run) == []


def test_a_run_that_skips_the_kinds_of_bomb_is_offered_the_rest_and_can_still_get_one(built_in):
    assert {"frostBombs", "bowler"} <= ever_offered(built_in.pack, skips=1)


def test_a_late_start_is_lent_a_whole_build_that_suits_the_heros_own_upgrade(built_in):
    pack = built_in.pack
    for seed in range(30):
        start = route.as_the_hero(pack, route.new_run(pack, 39, seed, Party(3)), 2)
        build = [pack.upgrades[name] for name in upgrades.with_lent_upgrades(pack, start).all_upgrades]
        assert len(build) == 1 + upgrades.picks_so_far(pack, start)
        assert not any(one.conflicts_with(other) for one, other in combinations(build, 2))


@pytest.mark.parametrize(("supply", "is_used"), [({}, True), ({"bombSupply": 3}, False)])
def test_kinds_of_bomb_and_perks_wait_outside_a_level_with_a_supply_of_bombs(tmp_path, supply, is_used):
    rules = route.plan_at(pack_with(tmp_path, **supply), owed("stickyBombs", "stomp")).spec.rules
    assert (rules.bomb_kind == "sticky", bool(rules.perks)) == (is_used, is_used)


@pytest.mark.parametrize("stated", [{"format": 2}, {}])
def test_a_pack_that_doesnt_state_format_3_offers_only_the_classic_upgrades_and_its_own(tmp_path, stated):
    pack = pack_with(tmp_path, {"stomp": CARD, "lodestone": {"weight": 0}}, stated)
    offered = ever_offered(pack)
    assert (len(offered), {"stomp", "deepPockets"} <= offered, pack.upgrades["stomp"].perks) == (28, True, ())


def test_a_pack_of_format_3_offers_a_classic_upgrade_only_if_it_names_it(tmp_path):
    offered = ever_offered(pack_with(tmp_path, {"deepPockets": {"weight": 1}}), "frostBombs")
    assert offered & {"deepPockets", "finePowder"} == {"deepPockets"}


@pytest.mark.parametrize(("players", "lives", "hits"), [(1, 3, 10), (2, 5, 13), (4, 9, 19)])
def test_coop_adds_its_changes_for_each_player_after_the_first(tmp_path, players, lives, hits):
    pack = pack_with(tmp_path, stated={"format": 3, "coop": {"lives": 1, "eliteHits": 30}})
    run = new_bot_run(pack, 1, player_count=players)
    boss = route.plan_at(pack, run).spec.rules.enemies["hoartusk"]
    assert (run.party.lives, boss.hits) == (lives, pack.rules.enemies["hoartusk"].hits * hits / 10)
