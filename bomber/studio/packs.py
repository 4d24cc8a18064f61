"""Makes a pack to edit: a new one, or a copy of one that can't be edited where it is."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bomber.language import _
from bomber.model.pack import LevelKind
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.pack import LEVELS_PLIST, paths
from bomber.pack.documents.plist_document import EMPTY_PLIST, PlistDocument
from bomber.pack.plist.schema import NEWEST_FORMAT
from bomber.pack.zips.source import source_of
from bomber.saves.writing import write_atomically
from bomber.studio.editor import PackEditor
from bomber.studio.level_list import add_level
from bomber.workshop.scaffolding.new_pack import set_up_for_tiled


def make_pack(folder: Path, name: str) -> None:
    """Makes a pack of one level in a new or empty folder, set up for Tiled too."""
    with _writing_a_new_pack(folder):
        levels = PlistDocument(EMPTY_PLIST, folder / LEVELS_PLIST)
        levels.set((), {"format": NEWEST_FORMAT, "name": name})  # The empty path sets the whole plist.
        write_atomically(levels.path, levels.to_bytes())
        set_up_for_tiled(folder)
        editor = PackEditor(folder)
        add_level(editor, LevelKind.LEVEL, _("First Level"))
        if problem := editor.files.save_problem:
            raise validation_error(problem.location, problem.cause, problem.remedy)


def copy_pack(given: Path, folder: Path, name: str) -> None:
    """Copies a pack or its zip into a new or empty folder. It gets another name, since progress is saved by name."""
    source = source_of(given).folder
    # Every pack may use the built-in pictures and sounds, so those need no copy.
    patterns = ("data/*.plist", "maps/**/*") if paths.is_built_in(source) else ("**/*",)
    found = [path for pattern in patterns for path in source.glob(pattern) if path.is_file()]
    with _writing_a_new_pack(folder):
        for path in found:
            # A stranger's pack may have links to files outside itself, and those are not copied.
            # The game's own packs are exempt, because an installer may have linked their files.
            if paths.comes_with_the_game(source) or paths.lies_in_after_links(path, source):
                copy = folder / path.relative_to(source)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
        with Report().collecting_errors():  # A plist that can't be read is explained when the copy is opened.
            levels = PlistDocument.read(folder / LEVELS_PLIST)
            levels.set(["name"], name)
            write_atomically(levels.path, levels.to_bytes())


@contextmanager
def _writing_a_new_pack(folder: Path) -> Iterator[None]:
    try:
        if folder.exists() and any(folder.iterdir()):
            cause = "This folder has files in it, and nothing is ever overwritten."
            raise validation_error(SourceLocation(folder), cause, "Choose a new folder.")
        yield
    except OSError as error:
        cause = f"The pack can't be written: {error.strerror}."
        raise validation_error(SourceLocation(folder), cause, "Choose another folder.") from None
