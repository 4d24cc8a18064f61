"""In the studio, a check goes over only what has changed, and finds what a fresh check would."""

from functools import partial
from unittest.mock import patch

import pytest

from bomber.generate import artwork_of, deal
from bomber.pack import BUILT_IN, budget
from bomber.workshop import check as checking
from bomber.workshop.check import CheckCache, CheckResult, check_pack
from tests.support.packs import BRICK, STONE, layer, mark, objects, plist, png, tileset, tmx, write_pack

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
    assert after.pack.theme is before.pack.theme  # So the window keeps its sprites and sounds.
    assert after.plans[1].survey is before.plans[1].survey
    assert after.pack.levels[1].template is before.pack.levels[1].template
    assert after.warnings == check_pack(folder).warnings != []
    assert after.files.files_looked_for.keys() == before.files.files_looked_for.keys()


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
    fresh = CheckResult.catching_errors_of(partial(check_pack, folder))
    assert fresh.checked is None
    assert CheckResult.catching_errors_of(check) == CheckResult.catching_errors_of(check) == fresh
    (folder / name).write_bytes(good)
    assert CheckResult.catching_errors_of(check).checked


def test_only_a_changed_level_is_checked_again(folder):
    check = partial(check_pack, folder, cache=CheckCache())
    check()
    (folder / "data/levels.plist").write_text(plist({"levels": [LEVELS[0], LEVELS[1] | {"brickCount": 2}]}))
    with patch.object(checking, "plan", wraps=checking.plan) as plan:
        checked = check()
    assert [call.args[0] for call in plan.call_args_list] == [checked.pack.levels[1]]
    assert all(planned.spec is spec for planned, spec in zip(checked.plans, checked.pack.levels, strict=True))


def tiles(class_of_the_stone):
    return tileset(
        first_gid=None,
        inner=f'<tile id="{STONE - 1}" type="{class_of_the_stone}"/><tile id="{BRICK - 1}" type="brick"/>',
    )


def room_map(stone_at):
    slot = objects(mark("slot", (5, 1), (2, 1), kind="room"))
    return tmx([layer("objects", {(0, 0): BRICK, stone_at: STONE}), slot], '<tileset firstgid="1" source="tiles.tsx"/>')


def one_level(**keys):
    return plist({"levels": [{"map": "field.tmx", "brickCount": 5, "enemies": {"ghost": 1}, "par": 90} | keys]})


EVERY_SORT_OF_FILE = {
    "data/levels.plist": one_level(),
    "data/rules.plist": plist({"fuse": 2}),
    "data/enemies.plist": plist({"ghost": {"picture": "ghost.png", "frames": 1, "hits": 1}}),
    "data/ghost.png": png(16, 16),
    "maps/field.tmx": room_map((9, 3)),
    "maps/tiles.tsx": tiles("wall"),
    "maps/pieces/room/a.txt": "X_",
}
EDITS = {
    "data/levels.plist": one_level(brickCount=6, par=900),
    "data/rules.plist": plist({"fuse": 3}),
    "data/enemies.plist": plist({"ghost": {"picture": "ghost.png", "frames": 1, "hits": 2}}),
    "data/ghost.png": png(32, 32),
    "data/words.plist": plist({"defeatAll": "Get them"}),
    "data/theme/logo.png": png(),
    "data/items.plis": "",
    "maps/field.tmx": room_map((8, 3)),
    "maps/tiles.tsx": tiles("barrel"),
    "maps/tiles.png": png(mode="L"),
    "maps/pieces/room/a.txt": "_X",
    "maps/pieces/room/b.txt": "__",
}


def all_that_shows(checked):
    (planned,) = checked.plans
    deals = [(deal(planned, seed), artwork_of(planned, seed)) for seed in range(4)]
    return (
        planned.spec,
        checked.pack.enemy_looks,
        vars(checked.pack.theme),
        checked.warnings,
        planned.room_for_bricks,
        deals,
    )


@pytest.mark.parametrize("name", EDITS)
def test_no_edit_leaves_a_stale_result(tmp_path, name):
    folder, cache = write_pack(tmp_path, EVERY_SORT_OF_FILE), CheckCache()
    before = check_pack(folder, cache=cache)
    write_pack(folder, dict.fromkeys(["maps/tiles.png", *EVERY_SORT_OF_FILE]) | {name: EDITS[name]})
    assert all_that_shows(check_pack(folder, cache=cache)) == all_that_shows(check_pack(folder))
    assert all_that_shows(check_pack(folder, cache=cache)) != all_that_shows(before)


def test_a_damaged_tune_or_sound_is_found_at_its_first_save(tmp_path):
    sounds = "data/tune.wav", "data/theme/blast.wav"
    whole = dict.fromkeys(sounds, (BUILT_IN / "data/theme/blast.wav").read_bytes())
    files = EVERY_SORT_OF_FILE | whole | {"data/levels.plist": one_level(music="tune.wav")}
    check = partial(check_pack, write_pack(tmp_path, files), cache=CheckCache())
    for name in sounds:
        check()
        (tmp_path / name).write_bytes(b"RIFF")
        assert "is damaged" in str(CheckResult.catching_errors_of(check).problems[0])
        (tmp_path / name).write_bytes(whole[name])


def test_a_plists_mended_mistake_is_reported_every_time(folder):
    (folder / "data/rules.plist").write_text("<plist><dict><key>fuse</key><int>2</int></dict></plist>")
    for _ in range(2):
        assert "<int> is not a plist tag" in str(
            CheckResult.catching_errors_of(partial(check_pack, folder)).problems[0]
        )


def test_cached_maps_still_count_towards_the_limits(folder, monkeypatch):
    check = partial(check_pack, folder, cache=CheckCache())
    check()
    monkeypatch.setattr(budget.CELLS, "most", 20)
    assert "over the limit of 20 cells" in str(CheckResult.catching_errors_of(check).problems[0])


def test_a_picture_that_is_added_in_place_of_a_borrowed_one_is_noticed(folder):
    check = partial(check_pack, folder, cache=CheckCache())
    borrowed = check().pack.upgrades["stomp"].picture.path
    (own := folder / borrowed.relative_to(BUILT_IN)).parent.mkdir(parents=True)
    own.write_bytes(png())
    assert check().pack.upgrades["stomp"].picture.path == own
