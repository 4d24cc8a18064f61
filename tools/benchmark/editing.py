"""Measures the time from an edit in the studio until the level has been generated again. No window is opened."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time

from bomber.generate import deal, plan
from bomber.model.pack import LevelKind
from bomber.model.roles import Role
from bomber.pack import BUILT_IN
from bomber.pack.documents.things import Thing
from bomber.studio.editor import LevelId, PackEditor
from bomber.studio.level_list import add_level
from bomber.studio.packs import copy_pack, make_pack

RUNS = 11


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        copy_pack(BUILT_IN, copy := Path(folder, "copy"), "Copy")
        make_pack(new := Path(folder, "new"), "New")
        _time("A copy of the built-in pack, 30×10", PackEditor(copy), LevelId(LevelKind.LEVEL, 0))
        editor = PackEditor(new)
        for size in (30, 10), (100, 100):
            _time(f"A new pack, {size[0]}×{size[1]}", editor, add_level(editor, LevelKind.LEVEL, "Field", size=size))


def _time(title: str, editor: PackEditor, level: LevelId) -> None:
    def paint(run: int) -> None:
        with editor.step("Paint"):
            editor.map(level).paint(Thing(Role.BRICK), [(4 + run % 22, 2 + run // 22 * 2)])

    def deal_it() -> None:
        spec = editor.read(level).spec
        assert spec
        deal(plan(spec), 1)

    def paint_and_deal(run: int) -> None:
        paint(RUNS + run)
        deal_it()

    def count_and_deal(run: int) -> None:
        with editor.step("Tune"):
            editor.plist().set(level.key("itemCount"), run)
        deal_it()

    painting, dealing, tuning = map(_median_ms, (paint, paint_and_deal, count_and_deal))
    print(
        f"{title}: a cell {painting:.1f} ms, a cell and its deal {dealing:.0f} ms, a count and its deal {tuning:.0f} ms"
    )


def _median_ms(act: Callable[[int], None]) -> float:
    times = []
    for run in range(RUNS):
        start = process_time()
        act(run)
        times.append(process_time() - start)
    return 1000 * median(times)
