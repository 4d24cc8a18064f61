"""`bomber play --watch`. Its window opens on a broken pack too, and waits for the fix."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from bomber.cli.shared import chosen_plan, tell
from bomber.cli.window import hidden_window
from bomber.model.pack import Pack
from bomber.model.problem import Problem, RefusalError
from bomber.pack import BUILT_IN
from bomber.ui.launch import loading_for_good
from bomber.workshop.check import check_for_watching, check_pack
from bomber.workshop.watch import Watcher


def watch(
    folder: Path, map_file: Path | None, level: int | None, arena: int | None, seed: int | None, monsters: bool
) -> None:
    watcher = Watcher(partial(check_for_watching, folder, map_file))
    checked, problems = watcher.check_now()
    if not (folder.is_dir() and (map_file or folder).exists()):
        raise RefusalError(*problems)  # A slip in the call, which no save will mend.
    tell(problems)
    if checked:
        chosen_plan(checked, level, arena)
    with loading_for_good():
        app = hidden_window()
        from bomber.ui.modes.workbench import Workbench
    app.open_on((checked or check_pack(BUILT_IN)).pack)

    def saves() -> tuple[Pack | None, Sequence[Problem]] | None:
        if (saved := watcher.saved()) is None:
            return None
        tell(saved.problems)
        return saved.checked.pack if saved.checked else None, saved.problems

    with watcher:
        Workbench(app, saves, problems, monsters).begin(bool(arena), (level or arena or 1) - 1, seed, map_file)
        app.run()
