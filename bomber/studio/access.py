"""Says whether a pack can be edited where it is."""

import os
from pathlib import Path

from bomber.language import _
from bomber.model.problem import Problem, SourceLocation, ValidationError, validation_error
from bomber.pack import LEVELS_PLIST, paths
from bomber.pack.zips.source import source_of


class NeedsACopyError(ValidationError):
    """The pack can be looked at and played, but only a copy of it can be edited."""


def require_pack(given: Path) -> None:
    """Raises a ValidationError unless the folder or zip holds a pack."""
    if not (source_of(given).folder / LEVELS_PLIST).is_file():
        raise validation_error(SourceLocation(given), f"This is no pack: it has no {LEVELS_PLIST}.", "Make a new pack.")


def why_it_needs_a_copy(given: Path) -> Problem | None:
    source = source_of(given)
    folder = source.folder
    own_files = folder, folder / "data", folder / "maps", folder / LEVELS_PLIST
    if source.is_a_zip:
        cause = _("This pack is in a zip.")
    elif paths.comes_with_the_game(folder):
        cause = _("This pack comes with the game.")
    elif not all(os.access(path, os.W_OK) for path in own_files if path.exists()):
        cause = _("This pack is read-only.")
    else:
        return None
    return Problem(SourceLocation(given), cause, _("Edit a copy of it."))
