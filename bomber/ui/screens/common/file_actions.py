"""Runs a menu's file operations, and shows a dialog when one fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from bomber.language import _
from bomber.library.background import in_the_background
from bomber.model.problem import ValidationError
from bomber.ui.hud.problems import short_location
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.screen import Navigator


def with_error_dialog(navigator: Navigator, action: Callable[[], object]) -> Callable[[], None]:
    """Wraps `action` so that a validation error or a file error is shown in a dialog instead of raised."""

    def attempt() -> None:
        try:
            action()
        except ValidationError as error:
            problem = next(problem for problem in error.problems if not problem.is_warning)
            show_error(navigator, _("That didn't work"), f"{short_location(problem.location)}\n{problem.advice}")
        except OSError as error:
            show_error(navigator, _("That didn't work"), f"{error.filename or ''}\n{error.strerror or error}.".strip())

    return attempt


def show_error(navigator: Navigator, heading: str, text: str) -> None:
    """Shows a message about a failure in a dialog, with the error sound."""
    navigator.audio.play("menu-deny")
    navigator.push(DialogScreen(navigator, heading, text, [(_("Back"), navigator.pop)], is_dismissible=True))


def show_in_file_manager(navigator: Navigator, path: Path, is_a_folder: bool = False, advice: str = "") -> None:
    """Shows a path in the system's file manager, and also in a notice, since there may be no file manager."""

    def launch() -> None:
        if is_a_folder:
            path.mkdir(parents=True, exist_ok=True)
        # On macOS, opening a folder whose name ends in .app would run it.
        locate = not is_a_folder or bool(path.suffix)
        # On Windows the call may not return until the file manager is closed.
        in_the_background(partial(click.launch, str(path), locate=locate))
        navigator.notices.inform(f"{advice} {path}".strip(), seconds=6)

    with_error_dialog(navigator, launch)()
