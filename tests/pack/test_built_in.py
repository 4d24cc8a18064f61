import shutil
from collections import Counter
from itertools import pairwise

import pytest

from bomber.generate import deal
from bomber.model.kinds import Rarity
from bomber.model.problem import Place
from bomber.model.roles import SURFACES
from bomber.pack import BUILT_IN
from bomber.pack.pictures import read_image
from bomber.pack.plain_look import built_in_look
from bomber.workshop.check import check_map
from tests.support.machine import run_tiled


def test_it_has_no_warning(built_in):
    assert built_in.warnings == []


def test_level_one_is_the_classic_map(built_in):
    template, pillars = built_in.pack.levels[0].template, (1, 3, 6, 8)
    assert template.place.file.name == "classic.tmx"
    assert template.walls == {(x, y) for x in range(30) for y in pillars if x % 10 in pillars}


def test_the_campaign_has_four_worlds_that_each_bring_a_new_enemy(built_in):
    levels = built_in.pack.levels
    assert list(Counter(level.world for level in levels).values()) == [6, 6, 6, 6]
    assert {(level.template.width, level.template.height) for level in levels} == {(30, 10)}
    assert len({level.template.walls for level in levels}) >= 12
    met = [{kind for level in levels[:end] for kind in level.enemy_kinds} for end in (0, 6, 12, 18, 24)]
    assert all(earlier < later for earlier, later in pairwise(met))
    assert met[-1] == built_in.pack.rules.enemies.keys()


def test_each_rarity_is_rarer_than_the_last(built_in):
    items = [item for item in built_in.pack.rules.items.values() if item.weight]
    common, uncommon, rare = ([item.weight for item in items if item.rarity is rarity] for rarity in Rarity)
    assert [len(common), len(uncommon), len(rare)] == [3, 4, 6]
    assert min(common) > max(uncommon)
    assert min(uncommon) > max(rare)


@pytest.mark.parametrize("path", sorted(BUILT_IN.glob("maps/**/*.tmx")), ids=lambda path: path.stem)
def test_tiled_opens_each_map_and_saves_the_same_level(tmp_path, path):
    """In a copy of the pack's maps, where a slot finds its pieces."""
    (tmp_path / "data").mkdir()
    shutil.copy(BUILT_IN / "data/levels.plist", tmp_path / "data")
    saved = shutil.copytree(BUILT_IN / "maps", tmp_path / "maps") / "saved.tmx"
    run_tiled("tiled", "--export-map", "tmx", tmp_path / path.relative_to(BUILT_IN), saved)
    ours, tileds = (deal(check_map(each, BUILT_IN).plans[0], 1) for each in (path, saved))
    assert ours == tileds


def test_there_are_twelve_arenas_for_two_to_eight_and_some_change_their_walls(built_in):
    plans = built_in.arena_plans
    assert Counter(plan.spec.template.start_count for plan in plans) == {2: 1, 4: 6, 6: 1, 8: 4}
    assert sum(len({deal(plan, seed).walls for seed in range(9)}) > 1 for plan in plans) == 5


def test_every_item_with_no_weight_turns_up_in_an_arena_and_has_a_sound_of_its_own(built_in):
    pack = built_in.pack
    unweighted = {name for name, kind in pack.rules.items.items() if not kind.weight}
    assert unweighted <= {name for arena in pack.arenas for name in arena.item_weights}
    assert len({pack.item_looks[name].sound for name in unweighted} - {None}) == len(unweighted) == 13


def test_every_floor_is_used_in_the_arenas_and_in_the_later_worlds(built_in):
    for specs in (built_in.pack.arenas, built_in.pack.levels[12:]):
        for floor in ("conveyors", "surfaces", "teleporters"):
            assert any(getattr(spec.template.floors, floor) for spec in specs), floor


def test_text_maps_have_a_tile_for_every_surface():
    assert set(built_in_look().floors.surfaces.values()) == SURFACES.keys()


def test_its_pictures_pass_the_check_that_a_designers_get():
    pictures = list(BUILT_IN.glob("data/pictures/**/*.png"))
    assert len(pictures) > 20
    for path in pictures:
        assert min(read_image(path, Place(path)).size_px) > 0
