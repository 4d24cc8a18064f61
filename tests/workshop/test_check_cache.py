"""Under --watch, a check reads again only the maps whose files changed, and finds what a fresh check would."""

from functools import partial

import pytest

from bomber.pack import budget
from bomber.workshop.check import CheckCache, CheckResult, check_pack
from tests.support.packs import plist, png, tileset, tmx, write_pack

LEVELS = [{"map": "first.txt", "brickCount": 1}, {"map": "field.tmx", "brickCount": 1}]


@pytest.fixture
def folder(tmp_path):
    """Its Tiled map links an image from outside the pack, which is worth a warning."""
    files = {"maps/first.txt": "P____\n____E\n", "data/levels.plist": plist({"levels": LEVELS})}
    files |= {"maps/field.tmx": tmx(tilesets=tileset(image="../../art.png")), "../art.png": png()}
    return write_pack(tmp_path / "pack", files)


def test_only_a_changed_map_is_read_again(folder):
    cache = CheckCache()
    before = check_pack(folder, cache=cache)
    (folder / "maps/first.txt").write_text("P_____\n_____E\n")
    after = check_pack(folder, cache=cache)
    assert after.pack.levels[0].size == (6, 2)
    assert after.plans[1].survey is before.plans[1].survey
    assert after.pack.levels[1].template is before.pack.levels[1].template
    assert after.warnings == check_pack(folder).warnings != []
    assert after.files.sought.keys() == before.files.sought.keys()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("../art.png", png()[:-30]),
        ("maps/field.tmx", b"<map"),
        ("data/levels.plist", plist({"levels": [LEVELS[0], LEVELS[1] | {"brickCount": 9000}]}).encode()),
    ],
    ids=["image", "map", "counts"],
)
def test_a_broken_save_of_any_file_is_found_until_it_is_mended(folder, name, content):
    check, good = partial(check_pack, folder, cache=CheckCache()), (folder / name).read_bytes()
    check()
    (folder / name).write_bytes(content)
    fresh = CheckResult.of(partial(check_pack, folder))
    assert fresh.checked is None
    assert CheckResult.of(check) == CheckResult.of(check) == fresh
    (folder / name).write_bytes(good)
    assert CheckResult.of(check).checked


def test_cached_maps_still_count_towards_the_limits(folder, monkeypatch):
    check = partial(check_pack, folder, cache=CheckCache())
    check()
    monkeypatch.setattr(budget.CELLS, "most", 20)
    assert "over the limit of 20 cells" in str(CheckResult.of(check).problems[0])
