from collections import Counter
from itertools import pairwise

import pytest

from bomber.generate import deal
from bomber.generate.endless import way_at
from bomber.model.goal import DefeatAll
from bomber.model.kinds import Rarity
from bomber.model.problem import SourceLocation
from bomber.model.roles import SPECIAL_FLOORS
from bomber.net.protocol.fingerprint import fingerprint_of
from bomber.pack import BUILT_IN
from bomber.pack.maps.plain_look import sample_map_template
from bomber.pack.media.pictures import read_image
from bomber.pack.opening import open_pack
from bomber.studio.packs import copy_pack
from bomber.workshop.check import check_pack
from tests.support.machine import run_tiled


def main_levels(built_in):
    return [level for level in built_in.pack.levels if not level.is_secret]


@pytest.mark.end_to_end
def test_the_built_in_pack_has_no_warning():
    assert check_pack(BUILT_IN).warnings == []


def test_level_one_is_the_classic_map(built_in):
    template, pillars = built_in.pack.levels[0].template, (1, 3, 6, 8)
    assert template.location.file.name == "classic.tmx"
    assert template.walls == {(x, y) for x in range(30) for y in pillars if x % 10 in pillars}


def test_the_campaign_has_four_worlds_that_each_bring_new_enemies_a_bonus_stage_and_a_boss(built_in):
    levels, kinds = main_levels(built_in), built_in.pack.rules.enemies
    assert list(Counter(level.world for level in levels).values()) == [10, 10, 10, 10]
    met = [{kind for level in levels[:end] for kind in level.every_enemy_kind} for end in (0, 10, 20, 30, 40)]
    assert all(earlier < later for earlier, later in pairwise(met))
    in_the_endless_mode = {kind for stage in built_in.pack.endless.stages for kind in stage.every_enemy_kind}
    assert met[-1] | in_the_endless_mode == {name for name, kind in kinds.items() if not kind.is_friendly}
    assert [number for number, level in enumerate(levels, 1) if level.is_a_bonus] == [9, 19, 29, 39]
    bosses = [kinds[level.goal.tasks[0].kind] for level in levels[9::10]]
    assert [boss.weakness for boss in bosses] == ["barrel", "kick", "ice", "conveyor"]
    assert len(bosses[-1].phases) == 4


def test_the_built_in_levels_vary_in_goal_and_walls_and_each_has_a_kit(built_in):
    levels = main_levels(built_in)
    ordinary = [level for number, level in enumerate(levels) if number % 10 < 8]
    assert sum(DefeatAll() not in level.goal.tasks for level in ordinary) > len(levels) / 3
    assert sum(len({deal(plan, seed).walls for seed in range(6)}) > 1 for plan in built_in.plans) >= 20
    assert all(level.kit and level.goal.par_ticks for level in levels)


@pytest.mark.parametrize("world", ["orchard", "dunes"])
def test_a_world_has_levels_of_pieces_and_two_secret_levels_whose_exits_are_hidden_in_it(built_in, world):
    plans = [plan for plan in built_in.plans if plan.spec.world.name == world]
    secrets = sorted(plan.spec.name for plan in plans if plan.spec.is_secret)
    deals = [deal(plan, 1) for plan in plans if not plan.spec.is_secret]
    exits = [(name, cell in level.bricks) for level in deals for cell, name in level.fixtures.secret_exits.items()]
    assert (len(secrets), sorted(exits)) == (2, [(name, True) for name in secrets])
    assert sum(bool(plan.spec.template.slots) for plan in plans if not plan.spec.is_secret) >= 3


@pytest.mark.parametrize("world", ["glacier", "furnace"])
def test_a_later_world_has_levels_of_pieces_and_an_exit_to_each_of_its_two_secret_levels(built_in, world):
    plans = [plan for plan in built_in.plans if plan.spec.world.name == world]
    secrets = sorted(plan.spec.name for plan in plans if plan.spec.is_secret)
    exits = sorted(name for plan in plans for name in deal(plan, 1).fixtures.secret_exits.values())
    assert (len(secrets), exits) == (2, secrets)
    assert sum(bool(plan.spec.template.slots) for plan in plans) >= 4


def test_the_endless_mode_has_pieces_for_each_world_and_a_boss_every_sixth_level(built_in):
    descent = [way_at(built_in.pack, "TUESDAY", depth).spec for depth in range(24)]
    assert [depth + 1 for depth, spec in enumerate(descent) if spec.is_a_boss] == [6, 12, 18, 24]
    assert len({spec.location for spec in descent}) == 24
    assert all(len(spec.template.slots) >= 3 for spec in descent if not spec.is_a_boss)


def test_each_rarity_is_rarer_than_the_last(built_in):
    items = [item for item in built_in.pack.rules.items.values() if item.weight]
    common, uncommon, rare = ([item.weight for item in items if item.rarity is rarity] for rarity in Rarity)
    assert [len(common), len(uncommon), len(rare)] == [3, 4, 6]
    assert min(common) > max(uncommon)
    assert min(uncommon) > max(rare)


@pytest.mark.end_to_end
def test_tiled_opens_each_map_and_piece_and_saves_the_same_levels(tmp_path):
    copy_pack(BUILT_IN, tmp_path, "Copy")
    fingerprint = fingerprint_of(open_pack(tmp_path).pack)  # This reads every map.
    for path in tmp_path.glob("maps/**/*.tmx"):
        run_tiled("tiled", "--export-map", "tmx", path, path)
    assert fingerprint_of(open_pack(tmp_path).pack) == fingerprint


def test_there_are_24_arenas_for_two_to_eight_and_some_change_their_walls(built_in):
    plans = built_in.arena_plans
    assert Counter(plan.spec.template.start_count for plan in plans) == {2: 1, 4: 13, 6: 1, 8: 9}
    assert sum(len({deal(plan, seed).walls for seed in range(9)}) > 1 for plan in plans) >= 12


def test_in_an_arena_for_eight_each_start_is_a_mirror_image_of_the_first(built_in):
    for plan in (plan for plan in built_in.arena_plans if plan.spec.template.start_count == 8):
        level = deal(plan, 1)
        (x, y), last = level.starts[0], level.width - 1
        images = {(across, down) for across in (x, last - x) for down in (y, last - y)}
        assert (level.height, set(level.starts)) == (level.width, images | {cell[::-1] for cell in images})


def test_every_party_item_turns_up_in_an_arena_and_has_a_sound_of_its_own(built_in):
    pack = built_in.pack
    unweighted = {name for name, kind in pack.rules.items.items() if not kind.weight and kind.changes_powers}
    assert unweighted <= {name for arena in pack.arenas for name in arena.item_weights}
    assert len({pack.item_looks[name].sound for name in unweighted} - {None}) == len(unweighted) == 19


def test_every_floor_is_used_in_the_arenas_and_in_the_later_worlds(built_in):
    for specs in (built_in.pack.arenas, built_in.pack.levels[20:]):
        for floor in ("conveyors", "slippery", "teleporters"):
            assert any(getattr(spec.template.terrain, floor) for spec in specs), floor


def test_text_maps_have_a_tile_for_every_special_floor():
    assert {layer.kind for layer in sample_map_template().terrain.cells_by_terrain} >= SPECIAL_FLOORS


def test_the_built_in_pictures_pass_the_check_that_a_designers_get():
    pictures = list(BUILT_IN.glob("data/pictures/**/*.png"))
    assert len(pictures) > 20
    for path in pictures:
        assert min(read_image(path, SourceLocation(path)).size_px) > 0
