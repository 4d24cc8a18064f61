"""A deal keeps its terrain, triggers and routes when its pieces are mirrored, and when it is written and read back."""

import plistlib
from dataclasses import replace

import pytest

from bomber.generate import deal
from bomber.model.grid import LEFT, RIGHT
from bomber.pack.documents.freeze import frozen_tmx
from bomber.workshop.check import check_pack
from bomber.workshop.output.text_export import text_map_of
from tests.support.machine import run_tiled
from tests.support.packs import (
    mark,
    marked,
    plist,
    write_pack,
)
from tests.support.terrain_maps import IDEAS, LEGEND, line, named, read, typed


def first_deal(folder, files, seed):
    checked = check_pack(write_pack(folder, files), allows_unproved=True)
    return checked, deal(checked.plans[0], seed)


TILED_IDEAS = [
    mark("terrain", (3, 2), (2, 1), kind="plate", signal="vault", seconds=0.35),
    mark("terrain", (3, 2), kind="crate", chance=0.5),
    mark("terrain", (5, 4), (3, 1), kind="hardBrick", chance=0.5),
    mark("terrain", (2, 4), kind="lantern"),
    mark("terrain", (9, 4), kind="conveyor", direction="up"),
    mark("door", (19, 4), signal="vault"),
    mark("exit", (17, 4), leadsTo="Level 1"),
    mark("enemy", (12, 0), kind="ghost", route="round"),
    line("round", (12, 0), (15, 0), (15, 1), (12, 1), shape="polygon"),
    mark("trigger", (6, 0), (3, 3), price="2 gem", give="bomb", target="spot", repeat="true").replace(
        "<prop", "<ellipse/><prop", 1
    ),
    named("spot", (10, 0)),
    named("spot", (10, 2), id_=93),
    mark("slot", (11, 3), (4, 2), kind="room"),
]
PIECE_LEGEND = {
    "g": {"kind": "ghost", "route": "a"},
    "a": [{"kind": "arrow", "direction": "left"}],
    "t": {"change": "bombArrow", "direction": "left", "when": "blast"},
}
SOURCES = {
    "typed": typed(IDEAS, LEGEND | {"g": {"kind": "ghost", "route": "abg"}, "D": {"class": "door", "kind": "green"},
                                    "o": {"kind": "plate", "signal": "green"}}),
    "painted": marked(*TILED_IDEAS, pieces={"room/a.txt": "g_a_ tt__"}, legend=PIECE_LEGEND, brickCount=6),
}  # fmt: skip


@pytest.mark.parametrize("form", ["text", "tmx", "tmx saved by Tiled"])
@pytest.mark.parametrize("source", SOURCES)
def test_a_deal_reads_back_the_same_from_each_format(tmp_path, source, form):
    for seed in range(1 if "Tiled" in form else 4):
        checked, level = first_deal(tmp_path, SOURCES[source], seed)
        entry = {"brickCount": 0}
        if form == "text":
            written = text_map_of(level)
            pasted = plistlib.loads(f"<plist><dict>{written.legend_as_plist()}</dict></plist>".encode())
            entry |= {"layout": written.rows, **pasted}
        else:
            path, entry["map"] = tmp_path / "maps/frozen.tmx", "frozen.tmx"
            path.write_bytes(frozen_tmx(checked.pack.levels[0].template, level, checked.pack, path))
            if "Tiled" in form:
                run_tiled("tiled", "--export-map", "tmx", path, path)
        files = SOURCES[source] | {"data/levels.plist": plist({"levels": [entry]})}
        again = first_deal(tmp_path, files, seed)[1]
        assert set(again.fixtures.triggers) == set(level.fixtures.triggers)
        assert replace(again, fixtures=replace(again.fixtures, triggers=level.fixtures.triggers)) == level
        assert [message for message in read(tmp_path, files)[1] if "outside the pack" not in message] == []


def test_a_mirrored_piece_mirrors_its_routes_triggers_and_directions(tmp_path):
    plan = first_deal(tmp_path, SOURCES["painted"], 0)[0].plans[0]
    seen = set()
    for level in (deal(plan, seed) for seed in range(12)):
        route = level.fixtures.routes.get((11, 3)) or level.fixtures.routes[14, 3]
        trigger = level.fixtures.triggers[-1]
        seen.add((route.cells[-1], level.terrain.at(route.cells[-1]).direction, trigger.cells[0], trigger.direction))
    assert seen == {((13, 3), LEFT, (11, 4), LEFT), ((12, 3), RIGHT, (13, 4), RIGHT)}
