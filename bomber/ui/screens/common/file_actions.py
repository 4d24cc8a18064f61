"""What a menu does with files, any of which may fail."""

from collections.abc import Callable
from pathlib import Path

import click

from bomber.model.problem import RefusalError
from bomber.ui.hud.problems import short_place
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.screen import Host


def errand(host: Host, deed: Callable[[], object]) -> Callable[[], None]:
    """The deed, with a failure put in words."""

    def attempt() -> None:
        try:
            deed()
        except RefusalError as refused:
            problem = next(each for each in refused.problems if not each.is_warning)
            tell(host, "That didn't work", f"{short_place(problem.place)}\n{problem.advice}")
        except OSError as error:
            tell(host, "That didn't work", f"{error.filename or ''}\n{error.strerror or error}.".strip())

    return attempt


def tell(host: Host, heading: str, text: str) -> None:
    host.audio.play("menu-deny")
    host.push(DialogScreen(host, heading, text, [("Back", host.pop)], may_be_waved_off=True))


def reveal(host: Host, path: Path, is_a_folder: bool = False) -> None:
    """In the system's file manager. Its place is told too, as there may be none."""

    def launch() -> None:
        if is_a_folder:
            path.mkdir(parents=True, exist_ok=True)
        # On macOS, opening a folder whose name ends in .app would run it.
        click.launch(str(path), locate=not is_a_folder or bool(path.suffix))
        host.notices.inform(str(path), seconds=6)

    errand(host, launch)()
