"""Warns of pictures and sounds that seem meant to replace the game's own, but have the wrong name or place."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from bomber.model.problem import Report, SourceLocation
from bomber.pack import BUILT_IN, files, paths
from bomber.pack.media import theme
from bomber.pack.spelling import TYPO_SIMILARITY, known_spelling_of, nearest

# These limit the work: each file is compared with all of the game's, and each warning lists a folder.
MOST_FILES_LOOKED_AT, MOST_WARNINGS = 500, 20
# The suffixes of pictures and of sounds, including formats that the game doesn't read.
SUFFIXES_BY_SORT = {
    ".png": (*files.IMAGE_SUFFIXES, ".svg", ".tif", ".tiff", ".tga", ".heic", ".avif"),
    ".wav": (*files.SOUND_SUFFIXES, ".m4a", ".aac", ".aif", ".aiff", ".opus", ".wma"),
}
# What a designer might call one of the game's files, and what it is really called.
NICKNAMES = {
    ".png": {
        **dict.fromkeys(("player", "heroes", "hero-1", "character"), "hero"),
        **dict.fromkeys(("fire", "explosion"), "flame"),
        **dict.fromkeys(("backdrop", "background"), "orchard"),  # This is the default world.
        "thumbnail": theme.COVER,
    },
    ".wav": {
        **dict.fromkeys(("boom", "explode", "explosion"), "blast"),
        **dict.fromkeys(("pickup", "powerup"), "item"),
    },
}


def warn_of_unused_replacements(pack: Path, files_looked_for: files.FileVersions, report: Report) -> None:
    """Warns of such files in the pack. Those that reading the pack looked for are in use."""
    if paths.is_built_in(pack):
        return
    used = set(files_looked_for.values())  # These versions identify files however their names are spelt.
    unused = islice((path for path in _media_in(pack) if paths.version_of(path) not in used), MOST_FILES_LOOKED_AT)
    remedies = ((path, remedy) for path in unused if (remedy := _remedy(path.relative_to(pack), pack)))
    for path, remedy in islice(remedies, MOST_WARNINGS):
        report.warn(SourceLocation(path), "This file is not used.", remedy)


def _media_in(pack: Path) -> Iterator[Path]:
    """The pictures and sounds in data/, beside data/, and in a theme/ that was put beside it by mistake."""
    candidates = *files.list_folder(pack), *files.list_folder(pack / theme.FOLDER), *sorted(pack.glob("data/**/[!.~]*"))
    return (path for path in candidates if _sort_of(path))


def _sort_of(path: Path) -> str:
    """Returns ".png" for any picture, ".wav" for any sound, and "" for other files."""
    return next((sort for sort, suffixes in SUFFIXES_BY_SORT.items() if path.suffix.lower() in suffixes), "")


def _remedy(path: Path, pack: Path) -> str:
    """Advice on making this file replace one of the game's, or nothing if it seems meant for no such thing."""
    sort, stem = _sort_of(path), path.stem.partition(".")[0]
    folder_name = path.parent.name.lower()
    # Of two targets with one name, the one in a folder named like this file's is sorted last, and so wins.
    targets_by_name = {
        target.stem: target
        for target in sorted(_replacement_paths(sort), key=lambda target: target.parent.name == folder_name)
    }
    meant = NICKNAMES[sort].get(stem.casefold(), stem)
    if not (name := known_spelling_of(meant, targets_by_name) or nearest(meant, targets_by_name, TYPO_SIMILARITY)):
        if folder_name != theme.FOLDER:
            return ""
        return f"To replace something of the game's, name it as in {theme.BUILT_IN_THEME}."
    target = targets_by_name[name]
    others = (
        other for other in files.list_folder(pack / target.parent) if other != pack / path and _sort_of(other) == sort
    )
    file_in_use = next((other.name for other in others if known_spelling_of(other.stem, [name])), None)
    if path.suffix.lower() not in (*files.IMAGE_SUFFIXES, *files.SOUND_SUFFIXES):
        return "" if file_in_use else f"That format is not read. Export it as {target.as_posix()}."
    if path.with_suffix("") != target.with_suffix(""):
        return f"To replace the game's own, save it as {target.as_posix()}."
    # It has the right name and folder, so only its suffix can differ.
    # Directly in theme/ or data/, any readable suffix will do, so there another file must have been preferred.
    if path == target or target.parent.name in (theme.FOLDER, "data"):
        return f"{file_in_use or 'A file that a plist names'} is used in its place. Remove one of them."
    return f"Name it in a plist, or to replace the game's own, export it as {target.as_posix()}."


@cache
def _replacement_paths(sort: str) -> list[Path]:
    """The paths in a pack at which a file replaces one of the game's pictures (".png") or sounds (".wav")."""
    built_in = [path.relative_to(BUILT_IN) for path in sorted(BUILT_IN.glob("data/*/**/*.*"))]
    # These two can be replaced as well, though the built-in pack has no file that the search finds at these paths.
    others = Path("data", theme.FOLDER, "fixtures.png"), Path("data", f"{theme.COVER}.png")
    return [path for path in (*built_in, *others) if _sort_of(path) == sort]
