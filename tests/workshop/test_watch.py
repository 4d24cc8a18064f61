import time
from functools import partial

import pytest

from bomber.pack import BUILT_IN
from bomber.workshop.check import check_for_watching, check_pack
from bomber.workshop.watch import Watcher
from tests.support.packs import levels, mark, marked, plist, png, tileset, tmx, write_pack


@pytest.fixture
def watcher(tmp_path):
    files = {"maps/field.tmx": tmx(tilesets='<tileset firstgid="1" source="../../art/set.tsx"/>')}
    files |= {"../art/set.tsx": tileset(first_gid=None, image="set.png"), "../art/set.png": png()}
    folder = write_pack(tmp_path / "pack", files)
    watcher = Watcher(partial(check_pack, folder))
    assert watcher.check_now().checked
    with watcher:
        yield watcher


def after_saving(watcher, path, content):
    """As editors do it: into a new file, which then takes the old one's name."""
    path.with_suffix(".tmp").write_bytes(content if isinstance(content, bytes) else content.encode())
    path.with_suffix(".tmp").replace(path)
    for _ in range(3000):
        if result := watcher.next_result():
            return result.checked and result.checked.pack, result.problems
        time.sleep(0.01)
    raise AssertionError("the save was never seen")


def test_a_broken_save_gives_its_problems_and_the_next_good_one_the_pack(watcher, tmp_path):
    path = tmp_path / "pack/data/levels.plist"
    pack, (problem,) = after_saving(watcher, path, levels(map="new.txt"))
    assert (pack, "new.txt" in problem.cause) == (None, True)
    pack, problems = after_saving(watcher, tmp_path / "pack/maps/new.txt", ("_" * 20 + "\n") * 3)
    assert (pack.levels[0].template.height, problems) == (3, [])


def test_a_tileset_or_image_outside_the_pack_is_watched(watcher, tmp_path):
    assert after_saving(watcher, tmp_path / "art/set.png", png(128, 32))[0].levels[0].template.artwork.brick.frames[
        0
    ].picture.file.size_px == (128, 32)
    assert after_saving(watcher, tmp_path / "art/set.tsx", "<oops")[0] is None


def test_a_plist_that_was_not_there_at_first_is_watched(watcher, tmp_path):
    assert after_saving(watcher, tmp_path / "pack/data/rules.plist", plist({"lives": 7}))[0].rules.lives == 7


@pytest.mark.parametrize("is_pack_given", [True, False])
def test_a_watched_map_comes_with_its_pack_if_a_level_uses_it_and_else_alone(tmp_path, is_pack_given):
    pack = write_pack(tmp_path, {"maps/draft.tmx": tmx(), "data/rules.plist": plist({"lives": 7})})
    used, unused = (
        check_for_watching(pack if is_pack_given else BUILT_IN, pack / "maps" / name).pack
        for name in ("field.tmx", "draft.tmx")
    )
    assert (used.levels[0].brick_count, used.rules.lives) == (20, 7)
    assert (unused.levels[0].name, unused.rules.lives) == ("draft", 7)


def test_a_new_piece_is_seen_and_a_watched_piece_comes_with_the_level_that_uses_it(tmp_path):
    pack = write_pack(tmp_path, marked(mark("slot", (5, 1), (2, 1), kind="room"), pieces={"room/a.txt": "X_"}))
    watcher = Watcher(partial(check_for_watching, BUILT_IN, pack / "maps/pieces/room/a.txt"))
    assert watcher.check_now().checked.pack.levels[0].size == (20, 5)
    with watcher:
        result = after_saving(watcher, pack / "maps/pieces/room/b.txt", "__")
    assert len(result[0].levels[0].template.slots[0].pieces) == 2


def test_a_picture_that_joins_the_theme_is_seen(tmp_path):
    pack = write_pack(tmp_path / "pack", {"data/theme/logo.png": png()})
    (tmp_path / "heart.png").write_bytes(png())
    watcher = Watcher(partial(check_pack, pack))
    watcher.check_now()
    with watcher:
        (tmp_path / "heart.png").rename(pack / "data/theme/heart.png")
        assert set(after_saving(watcher, tmp_path / "elsewhere.txt", "")[0].theme.pictures) == {"logo", "heart"}
