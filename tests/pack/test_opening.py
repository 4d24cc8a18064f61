"""A pack that is opened for play reads each map when it is needed, under the same rules as a check."""

import gc
from concurrent.futures import ThreadPoolExecutor

import pytest

from bomber.generate import deal, plan
from bomber.model.problem import ValidationError
from bomber.modes import adventure
from bomber.net.protocol.fingerprint import fingerprint_of
from bomber.pack import BUILT_IN, budget
from bomber.pack.opening import open_pack
from bomber.saves import progress_store
from bomber.saves.records import LevelRecord
from bomber.workshop.check import check_pack
from tests.support.packs import layers, mark, objects, plist, png, tileset, tmx, write_pack, write_zip

FIELD = "P____\n_____\n____E\n"
TWO_LEVELS = {
    "maps/first.txt": FIELD,
    "data/levels.plist": plist({"defaults": {"brickCount": 1}, "levels": [{"map": "first.txt"}, {"map": "field.tmx"}]}),
}


def error_of(spec):
    with pytest.raises(ValidationError) as raised:
        plan(spec)
    return str(raised.value)


def test_a_map_is_read_when_its_level_needs_it_and_only_once(tmp_path):
    opened = open_pack(write_pack(tmp_path, TWO_LEVELS))
    first, second = opened.pack.levels
    assert (LevelRecord.of(second).map, first.size) == ("field.tmx", (5, 3))
    assert tmp_path / "maps/tiles.png" not in opened.files.files_looked_for
    template = second.template
    assert tmp_path / "maps/tiles.png" in opened.files.files_looked_for
    (tmp_path / "maps/field.tmx").unlink()
    assert second.template is template


def test_an_opened_pack_means_the_same_as_a_checked_one(starter):
    opened, checked = open_pack(starter.source.folder).pack, starter.pack
    assert list(map(LevelRecord.of, opened.levels)) == list(map(LevelRecord.of, checked.levels))
    assert deal(plan(opened.levels[-1]), 7) == deal(starter.plans[-1], 7)
    assert fingerprint_of(opened) == fingerprint_of(checked)


@pytest.mark.parametrize(
    ("damage", "words"),
    [({"maps/field.tmx": tmx()[:300]}, "The XML is broken"), ({"maps/tiles.png": png()[:-30]}, "tiles.png is damaged")],
)
def test_a_broken_map_stops_only_its_own_level_and_says_why_each_time(tmp_path, damage, words):
    first, second = open_pack(write_zip(tmp_path / "pack.zip", TWO_LEVELS | damage)).pack.levels
    for message in error_of(second), error_of(second):
        assert words in message
        assert str(tmp_path / "pack.zip") in message
    assert second.enemy_kinds == []
    assert (first.is_broken, second.is_broken) == (False, True)
    assert plan(first).spec is first


def test_a_sealed_pack_stays_sealed_when_a_map_is_read_later_on_another_thread(tmp_path):
    files = TWO_LEVELS | {"maps/field.tmx": tmx(tilesets=tileset(image="../../private.png")), "../private.png": png()}
    folder = write_pack(tmp_path / "pack", files)
    assert open_pack(folder).pack.levels[1].template
    sealed = open_pack(folder, is_untrusted=True).pack.levels[1]
    with ThreadPoolExecutor() as threads:
        assert "lies outside the pack" in threads.submit(error_of, sealed).result()


def test_maps_that_are_read_later_share_one_budget(tmp_path, monkeypatch):
    monkeypatch.setattr(budget.CELLS, "most", 40)
    entries = [{"layout": FIELD + "\n" * count, "brickCount": 1} for count in range(4)]
    levels = open_pack(write_pack(tmp_path, {"data/levels.plist": plist({"levels": entries})})).pack.levels
    assert [spec.size for spec in levels[:2]] == [(5, 3), (5, 3)]
    assert all("over the limit of 40 cells" in error_of(spec) for spec in levels[2:])


def test_the_campaign_introduces_each_enemy_once(built_in):
    game, met = adventure.Adventure(built_in.pack), set()
    for index, spec in enumerate(built_in.pack.levels):
        game.begin_at(index, seed=1)
        new_kinds = [kind for kind in spec.every_enemy_kind if kind not in met and not spec.tutorial]
        assert game.enemies_to_introduce == [built_in.pack.enemy_looks[kind] for kind in new_kinds]
        met.update(spec.every_enemy_kind)


def test_an_enemy_that_only_a_trigger_lets_out_is_introduced(tmp_path):
    level = {"layout": "P_t__\n_X_X_\n____E", "brickCount": 0, "legend": {"t": {"spawn": "ghost"}}}
    game = adventure.Adventure(open_pack(write_pack(tmp_path, {"data/levels.plist": plist({"levels": [level]})})).pack)
    game.begin_at(0, seed=1)
    assert [look.title for look in game.enemies_to_introduce] == ["Ghost"]


def test_a_painted_enemy_is_introduced_where_it_was_first_met_however_long_ago(tmp_path):
    haunted = tmx([*layers(), objects(mark("enemy", (10, 2), kind="ghost"))])
    entries = [{"map": "field.tmx"}, *[{"layout": FIELD}] * 12, {"map": "last.tmx"}]
    files = {"maps/field.tmx": haunted, "maps/last.tmx": haunted}
    write_pack(tmp_path, files | {"data/levels.plist": plist({"defaults": {"brickCount": 1}, "levels": entries})})

    def introduced_after_a_restart(index):
        opened = open_pack(tmp_path)
        game = adventure.Adventure(opened.pack, progress=progress_store(opened.pack, pytest.fail))
        game.begin_at(index, seed=1)
        game.progress.save()
        return [look.title for look in game.enemies_to_introduce]

    assert [introduced_after_a_restart(index) for index in (13, 0, 13, 0)] == [["Ghost"], ["Ghost"], [], ["Ghost"]]


def test_opening_the_built_in_pack_reads_no_tileset():
    assert [path for path in open_pack(BUILT_IN).files.files_looked_for if path.suffix == ".tsx"] == []


@pytest.mark.parametrize("read", [open_pack, check_pack])
def test_a_pack_that_is_dropped_is_freed_without_the_garbage_collector(starter, read):
    """The window seldom collects, since with a large pack that takes seconds."""

    def deal_every_level():
        for spec in read(starter.source.folder).pack.every_spec:
            deal(plan(spec), 1)

    deal_every_level()  # This fills the caches.
    gc.collect()
    gc.disable()
    try:
        deal_every_level()
        assert gc.collect() == 0
    finally:
        gc.enable()
