"""Reads a pack: whole, without its maps, or as one map that is played with the pack's items, enemies and rules.

`PackFiles` limits which files a pack may read, and how much.
"""

from collections.abc import Callable
from pathlib import Path

from bomber.model.pack import LevelKind, LevelSpec, Pack
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.words import encodable
from bomber.pack import files, paths
from bomber.pack.cache import ReadingCache
from bomber.pack.files import PackFiles
from bomber.pack.level_specs import ReadMap
from bomber.pack.levels import LevelsReader
from bomber.pack.maps.conventions import Conventions
from bomber.pack.media import pictures
from bomber.pack.tables.level_tables import LevelsFile, LevelTable


def read_pack(
    folder: Path,
    report: Report,
    pack_files: PackFiles | None = None,
    cache: ReadingCache | None = None,
    only: tuple[LevelKind, int] | None = None,
) -> tuple[Pack | None, list[LevelSpec]]:
    """Reads a pack with all of its maps, or with `only` the level of one kind and number.

    Returns the pack, or None if it has errors, and in any case the levels that have none, for further checks.
    """
    pack = None
    specs: list[LevelSpec] = []
    pack_files = pack_files or PackFiles()
    if paths.is_built_in(folder):
        pack_files.known_good_folders = ()  # Its files are checked here, and not again for each pack that uses them.
    with report.collecting_errors(), pack_files.applying_limits(), pictures.deferring_decoding(report):
        reader = LevelsReader(folder, pack_holding_the_maps=folder, report=report, cache=cache)
        pack, specs = reader.read_folder(only), reader.listing.specs
    if cache:
        cache.finish_reading(report.has_errors)
    return None if report.has_errors else pack, specs


def read_conventions(folder: Path, cache: ReadingCache) -> Conventions:
    """How the pack's maps are to be read. Its problems are ignored."""
    report = Report()
    with PackFiles().applying_limits():
        reader = LevelsReader(folder, pack_holding_the_maps=folder, report=report, cache=cache)
        reader.use_format_number_of(folder)
    cache.finish_reading(report.has_errors)
    return reader.maps.conventions


def read_pack_without_maps(
    folder: Path, pack_files: PackFiles, report: Report, postpone: Callable[[ReadMap], ReadMap]
) -> Pack | None:
    """Reads a pack without its maps, and returns None if it has errors.

    Each level gets the function that `postpone` makes of its map's reader, and calls it when it needs the map.
    """
    pack = None
    if paths.comes_with_the_game(folder):
        pack_files.known_good_folders += (folder,)
    with report.collecting_errors(), pack_files.applying_limits(), pictures.deferring_decoding(report):
        pack = LevelsReader(folder, pack_holding_the_maps=folder, report=report, postpone=postpone).read_folder()
    return None if report.has_errors else pack


def read_map_alone(path: Path, folder: Path, report: Report, pack_files: PackFiles | None = None) -> Pack | None:
    """Reads one map as a pack of one level with no counts yet, with the content of the pack in `folder`."""
    pack = None
    with report.collecting_errors(), (pack_files or PackFiles()).applying_limits(), pictures.deferring_decoding(report):
        pack = _pack_of_one_map(path, folder, report)
    return None if report.has_errors else pack


def _pack_of_one_map(path: Path, folder: Path, report: Report) -> Pack | None:
    enclosing_pack = paths.pack_around(path)
    reader = LevelsReader(folder, pack_holding_the_maps=enclosing_pack or path.parent, report=report)
    if enclosing_pack:
        reader.use_format_number_of(enclosing_pack)
    with report.collecting_errors():
        if not folder.is_dir():
            raise validation_error(SourceLocation(folder), "There is no such folder.", "Check the path after --pack.")
        template = reader.maps.read_file(files.find(path.name, SourceLocation(path), "map", path.parent))
        table = LevelTable.model_validate({"brickCount": 0})  # A level must have this key.
        map_name = encodable(template.location.file.name)
        reader.add(table, SourceLocation(path), default_name=path.stem, map_name=map_name, read_map=lambda: template)
    reader.listing.file = LevelsFile(name=path.name)
    return reader.pack()
