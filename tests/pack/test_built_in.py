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
    items = built_in.pack.rules.items.values()
    common, uncommon, rare = ([item.weight for item in items if item.rarity is rarity] for rarity in Rarity)
    assert [len(common), len(uncommon), len(rare)] == [3, 4, 6]
    assert min(common) > max(uncommon)
    assert min(uncommon) > max(rare)


@pytest.mark.parametrize("path", sorted(BUILT_IN.glob("maps/**/*.tmx")), ids=lambda path: path.stem)
def test_tiled_opens_each_map_and_saves_the_same_level(tmp_path, path):
    run_tiled("tiled", "--export-map", "tmx", path, tmp_path / "saved.tmx")
    ours, tileds = (deal(check_map(each, BUILT_IN).plans[0], 1) for each in (path, tmp_path / "saved.tmx"))
    assert ours == tileds


def test_there_are_six_arenas_and_every_floor_is_used_in_them_and_in_the_later_worlds(built_in):
    assert [len(arena.template.starts) for arena in built_in.pack.arenas] == [4] * 6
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
