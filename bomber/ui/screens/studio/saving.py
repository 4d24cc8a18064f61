"""The dialogs for edits that can't be saved. In each, `leave` closes the studio and gives the edits up."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from bomber.language import _
from bomber.model.problem import Problem
from bomber.model.words import printable
from bomber.studio.editor import PackEditor
from bomber.ui.hud.problems import short_location
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import with_error_dialog
from bomber.ui.screens.screen import Navigator


def ask_which_version(navigator: Navigator, editor: PackEditor, path: Path, leave: Callable[[], None]) -> None:
    def settle(keeps_mine: bool) -> None:
        navigator.pop()
        editor.resolve_conflict(path, keeps_mine)

    text = _(
        "Another program saved {file} while it had changes here. Undo brings back the version that you give up.",
        file=printable(path.name),
    )
    choices = (
        (_("Keep mine"), with_error_dialog(navigator, partial(settle, keeps_mine=True))),
        (_("Take theirs"), with_error_dialog(navigator, partial(settle, keeps_mine=False))),
        (_("Leave without saving"), leave),
    )
    navigator.push(dialog := DialogScreen(navigator, _("Two versions of one file"), text, choices))
    dialog.ignore_input_seconds = 0.6  # It opens unasked, so a press that was meant for the board must not answer it.


def warn_of_unsaved_edits(navigator: Navigator, problem: Problem, leave: Callable[[], None]) -> None:
    choices = (_("Leave without saving"), leave), (_("Back"), navigator.pop)
    text = f"{short_location(problem.location)}\n{problem.advice}"
    navigator.push(DialogScreen(navigator, _("Your changes are not saved"), text, choices, is_dismissible=True))
