"""The command `bomber play --watch`. Its window opens on a broken pack too, and waits for the fix."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from bomber.cli.group import tell
from bomber.cli.shared import Pick, chosen_plan
from bomber.cli.window import open_window
from bomber.model.pack import LevelKind, Pack
from bomber.model.problem import Problem, ValidationError
from bomber.modes.workbench import Workbench
from bomber.pack import BUILT_IN
from bomber.pack.opening import open_pack
from bomber.pack.zips.source import source_of
from bomber.workshop.check import CheckCache, check_for_watching
from bomber.workshop.watch import Watcher


def watch(folder: Path, map_file: Path | None, pick: Pick | None, seed: int | None, monsters: bool) -> None:
    """`pick` is the level, arena or stage to begin with, and `monsters` lets an arena's enemies in."""
    source_of(folder).insist_on_a_folder("watched")
    watcher = Watcher(partial(check_for_watching, folder, map_file, CheckCache()))
    checked, problems = watcher.check_now()
    if not (folder.is_dir() and (map_file or folder).exists()):
        raise ValidationError(*problems)  # The path is wrong, and no save will mend that.
    tell(problems)
    if checked:
        chosen_plan(checked, pick)  # This raises, before a window opens, if the pack has no such level.
    app = open_window((checked or open_pack(BUILT_IN)).pack)

    def next_save() -> tuple[Pack | None, Sequence[Problem]] | None:
        """Returns the pack (None if it has errors) and its problems, or None if no new save has been checked."""
        if (result := watcher.next_result()) is None:
            return None
        tell(result.problems)
        return result.checked.pack if result.checked else None, result.problems

    bench = Workbench(app.pack, problems, monsters, app.keep_replay)
    level_kind, number = pick or Pick(LevelKind.LEVEL, 1)
    bench.begin(level_kind, number - 1, seed, map_file)
    with watcher:
        app.flows.workbench(bench, next_save)
        app.run()
