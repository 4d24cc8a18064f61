"""Names the place of a pack's problem briefly enough for the window."""

from pathlib import Path

from bomber.model.problem import SourceLocation


def short_location(location: SourceLocation) -> str:
    """Returns a location as text, with its path cut down to the file and its folder."""
    return str(SourceLocation(Path(location.file.parent.name, location.file.name), location.steps))
