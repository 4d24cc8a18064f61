"""Adds, copies, renames, moves and deletes levels with their files. Each function is one step to undo."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, count
from pathlib import Path

from bomber.language import _
from bomber.model.count import least_value_of
from bomber.model.pack import LevelKind, LevelSpec
from bomber.model.problem import Report
from bomber.model.roles import Role
from bomber.model.words import encodable
from bomber.pack import BUILT_IN, paths
from bomber.pack.assembly import DEFAULT_WORLD
from bomber.pack.documents.built_in_tiles import TILES_FOLDER, blank_map
from bomber.pack.documents.plist_document import PlistDocument
from bomber.pack.documents.things import Thing
from bomber.pack.documents.tiled_file import relative_link
from bomber.pack.maps import pieces
from bomber.pack.plist.nodes import folded_name
from bomber.pack.plist.schema import NEWEST_FORMAT
from bomber.studio import deleted
from bomber.studio.editor import LevelId, PackEditor

USUAL_SIZE, PUZZLE_SIZE = (15, 11), (9, 7)  # In cells.
# These keys add random things to a level. Each has the value here that adds none.
NOTHING_RANDOM: dict[str, object] = {"brickCount": 0, "wallCount": 0, "itemCount": 0, "enemies": {}, "items": {}}
# What a new level is filled with.
CELLS_PER_BRICK, CELLS_PER_ITEM, CELLS_PER_ENEMY = 4, 32, 40
MOST_NEW_ENEMIES = 3
LONGEST_FILE_NAME = 40
RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Preset(Enum):
    """What a new level begins as."""

    RANDOM = auto()
    EMPTY = auto()
    PUZZLE = auto()


def name_of(editor: PackEditor, level: LevelId) -> str:
    return (
        " ".join(str(editor.plist().get(level.plist_path("name"), "")).split())
        or f"{level.kind.title()} {level.index + 1}"
    )


def world_of(editor: PackEditor, level: LevelId) -> str:
    return str(
        editor.plist().get(level.plist_path("world")) or editor.plist().get(("defaults", "world"), DEFAULT_WORLD)
    )


def add_level(
    editor: PackEditor,
    kind: LevelKind,
    name: str,
    world: str = DEFAULT_WORLD,
    size: tuple[int, int] | None = None,
    preset: Preset = Preset.RANDOM,
) -> LevelId:
    """Adds a level that can be played at once, last in its array.

    Its map is blank apart from the starts, and an exit if the seed adds no brick to hide one under.
    """
    size = size or (PUZZLE_SIZE if preset is Preset.PUZZLE else USUAL_SIZE)
    level, (width, height) = LevelId(kind, len(editor.levels(kind))), size
    counts: dict[str, object] = {
        "brickCount": width * height // CELLS_PER_BRICK,
        "itemCount": width * height // CELLS_PER_ITEM,
    }
    starts = [(0, 0)]
    if kind is LevelKind.ARENA:
        starts += [(width - 1, 0), (0, height - 1), (width - 1, height - 1)]
    else:
        counts["enemies"] = {"fireSprite": min(MOST_NEW_ENEMIES, width * height // CELLS_PER_ENEMY)}
    if preset is not Preset.RANDOM:
        # Any random things that the pack's defaults would add are turned off.
        overrides = {key: none for key, none in NOTHING_RANDOM.items() if editor.plist().get(("defaults", key))}
        counts = {"brickCount": 0, **overrides}
    if preset is Preset.PUZZLE:
        counts["parBombs"] = 0  # This makes the level a puzzle. Recording its solution sets the real par.
        if not editor.plist().get(("defaults", "kit")):
            counts["kit"] = {"remote": 1}  # With it, a puzzle needs no quick fingers.
    with editor.undo_step(_("Add a level")):
        name = _unused_name(editor, name)
        map_name = new_map(editor, editor.folder / "maps", name, world, size).name
        editor.plist().insert(level.plist_path(), {"name": name, "world": world, "map": map_name, **counts})
        editor.map(level).paint(Thing(Role.START), starts)
        if preset is not Preset.RANDOM:
            editor.map(level).paint(Thing(Role.EXIT), [(width - 1, height - 1)])
    return level


def add_level_for(editor: PackEditor, map_file: Path, tried_as: LevelSpec | None) -> LevelId:
    """Adds a level for a map that is in the pack already, with the counts that it was tried with."""
    level = LevelId(LevelKind.LEVEL, len(editor.levels(LevelKind.LEVEL)))
    name = _unused_name(editor, re.sub(r"[-_]", " ", encodable(map_file.stem)).title())
    keys = {
        "name": name,
        "map": _link_from_the_maps_folder(editor, map_file.resolve()),
        "brickCount": 0,
    }
    if tried_as:
        enemies = {kind: least_value_of(count) for kind, count in tried_as.enemies.items()}
        keys |= {
            "brickCount": least_value_of(tried_as.brick_count),
            "itemCount": least_value_of(tried_as.item_count),
            "enemies": enemies,
        }
    with editor.undo_step(_("Add a level")):
        editor.plist().insert(level.plist_path(), keys)
    return level


def copy_level(editor: PackEditor, level: LevelId) -> LevelId:
    """Puts a copy after the level, with a map of its own."""
    copy, source = LevelId(level.kind, level.index + 1), editor.map_file(level)
    with editor.undo_step(_("Copy a level")):
        name = _unused_name(editor, name_of(editor, level))
        editor.plist().duplicate(level.plist_path())
        editor.plist().set(copy.plist_path("name"), name)
        if source and (data := editor.file_bytes(source)) is not None:
            _give_a_map(editor, copy, _unused_file(editor, source.parent, name, source.suffix), data)
    return copy


def rename_level(editor: PackEditor, level: LevelId, name: str) -> None:
    """Renames a level, and the secret exits that lead to it.

    Its map keeps its name, since that is how players' saved progress finds a renamed level.
    """
    old = name_of(editor, level)
    with editor.undo_step(_("Rename a level")):
        editor.plist().set(level.plist_path("name"), name)
        if level.kind is LevelKind.LEVEL:
            _redirect_exits(editor, old, name_of(editor, level))


def move_level(editor: PackEditor, level: LevelId, index: int) -> LevelId:
    moved = LevelId(level.kind, max(0, min(index, len(editor.levels(level.kind)) - 1)))
    with editor.undo_step(_("Move a level")):
        editor.plist().move(level.plist_path(), moved.index)
    return moved


def delete_level(editor: PackEditor, level: LevelId) -> None:
    """Deletes a level, and its map unless something else uses that. Both are kept for `restore_deleted`."""
    path = editor.map_file(level)
    own_map = path if path and _is_only_for(editor, path, level) else None
    with editor.undo_step(_("Delete a level")):
        deleted.back_up(editor, name_of(editor, level), own_map, level)
        if own_map:
            _delete_file(editor, own_map)
        editor.plist().remove(level.plist_path())


def restore_deleted(editor: PackEditor, kept: deleted.DeletedEntry) -> LevelId | None:
    """Puts a deleted piece back, or a deleted level last in its array. It replaces no file."""
    # A deleted piece has no kind.
    level = LevelId(LevelKind(kept.kind), len(editor.levels(LevelKind(kept.kind)))) if kept.kind else None
    with editor.undo_step(_("Bring back {name}", name=kept.name)):
        if level:
            name = _unused_name(editor, kept.name)
            editor.plist().insert(level.plist_path(), kept.keys)
            if name != kept.name:
                editor.plist().set(level.plist_path("name"), name)
        if kept.map_path:
            path = editor.folder / kept.map_path
            if editor.file_bytes(path) is not None:
                path = _unused_file(editor, path.parent, path.stem, path.suffix)
            if level:
                _give_a_map(editor, level, path, kept.map_bytes())
            else:
                editor.write(path, kept.map_bytes())
    return level


def convert_to_tiled(editor: PackEditor, level: LevelId) -> None:
    """Gives a level a Tiled map in place of its text map. This is the remedy for a NeedsTiledMapError."""
    text_map, path = editor.map(level), editor.map_file(level)
    with editor.undo_step(_("Convert to a Tiled map")):
        plist = editor.plist()
        if path and _is_only_for(editor, path, level):
            _delete_file(editor, path)
        size = text_map.width, text_map.height
        map_name = new_map(editor, editor.folder / "maps", name_of(editor, level), world_of(editor, level), size).name
        if plist.get(level.plist_path("layout")) is not None:
            plist.rename(level.plist_path("layout"), "map")
        plist.set(level.plist_path("map"), map_name)
        plist.remove(level.plist_path("legend"))
        editor.map(level).copy_from(text_map)


def upgrade_pack_format(editor: PackEditor) -> None:
    """Lets the pack use all that the game can do. This is the remedy for a NeedsNewerFormatError."""
    with editor.undo_step(_("Raise the pack's format")):
        editor.plist().set(["format"], NEWEST_FORMAT)


def new_map(
    editor: PackEditor, folder: Path, name: str, world: str, size: tuple[int, int], has_ground: bool = True
) -> Path:
    """Within a step, adds a blank map with the world's tiles."""
    built_in = PlistDocument.read(BUILT_IN / "data/worlds.plist")
    tiles = str(editor.plist("worlds").get((world, "tiles")) or built_in.get((world, "tiles"))).strip().casefold()
    tiles = tiles if tiles in (each.stem for each in (BUILT_IN / TILES_FOLDER).glob("*.tsx")) else DEFAULT_WORLD
    path = _unused_file(editor, folder, name, ".tmx")
    for file, data in blank_map(path, editor.folder, *size, tiles, has_ground).items():
        editor.write(file, data)
    return path


def _delete_file(editor: PackEditor, path: Path) -> None:
    editor.write(path, data=None)


def _give_a_map(editor: PackEditor, level: LevelId, path: Path, data: bytes) -> None:
    editor.write(path, data)
    editor.plist().set(level.plist_path("map"), _link_from_the_maps_folder(editor, path))


def _link_from_the_maps_folder(editor: PackEditor, path: Path) -> str:
    any_file_in_the_folder = editor.folder / "maps" / path.name
    return relative_link(referrer=any_file_in_the_folder, target=path)


def _is_only_for(editor: PackEditor, path: Path, level: LevelId) -> bool:
    """Whether the map is a file of the pack that no other level or slot may need."""
    maps = editor.folder / "maps"
    if editor.plist().get(level.plist_path("map")) is None or path.is_relative_to(maps / pieces.PIECES_FOLDER):
        return False
    others = [editor.map_file(other) for other in editor.levels() if other != level]
    if isinstance(default := editor.plist().get(("defaults", "map")), str):
        others.append(paths.normalised(maps / default.strip()))
    is_shared = any(other == path or paths.are_the_same(other, path) for other in others if other)
    is_a_map = path.suffix.lower() in (".tmx", ".txt") and paths.lies_in_after_links(path, editor.folder)
    return is_a_map and not is_shared


def _redirect_exits(editor: PackEditor, old: str, new: str) -> None:
    """Makes the secret exits that lead to the level named `old` lead to `new`, in legends and Tiled maps."""
    plist = editor.plist()
    for legend in [("defaults", "legend"), *(level.plist_path("legend") for level in editor.levels())]:
        for key in _keys_called("leadsTo", plist.get(legend), legend):
            if folded_name(str(plist.get(key))) == folded_name(old):
                plist.set(key, new)
    for level in editor.levels():
        with Report().collecting_errors():  # A map that can't be read is left alone.
            path = editor.map_file(level)
            data = path and path.suffix.lower() == ".tmx" and editor.file_bytes(path)
            # Opening a map is slow, so search its bytes first. Dropping the zero bytes finds the word in UTF-16 too.
            if data and b"leadsto" in data.lower().replace(b"\0", b""):
                document = editor.map(level)
                for cell, things in document.things().items():
                    for thing in things:
                        if folded_name(thing.get("leadsTo")) == folded_name(old):
                            document.paint(thing.with_settings(leadsTo=new), [cell])


def _keys_called(name: str, value: object, path: tuple[str | int, ...]) -> Iterator[tuple[str | int, ...]]:
    """The plist path of every key of that name, at any depth in `value`, which is itself at `path`."""
    if not isinstance(value, dict | list):
        return
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if folded_name(str(key)) == folded_name(name):
            yield (*path, key)
        else:
            yield from _keys_called(name, inner, (*path, key))


def _unused_name(editor: PackEditor, name: str) -> str:
    taken, stem = {folded_name(name_of(editor, level)) for level in editor.levels()}, re.sub(r" \d+$", "", name)
    return next(each for each in chain([name], (f"{stem} {n}" for n in count(2))) if folded_name(each) not in taken)


def _unused_file(editor: PackEditor, folder: Path, name: str, suffix: str) -> Path:
    stem, taken = _stem_for(name), {path.name.casefold() for path in folder.glob("*")}
    candidates = (folder / f"{each}{suffix}" for each in chain([stem], (f"{stem}-{n}" for n in count(2))))
    return next(path for path in candidates if path.name.casefold() not in taken and editor.file_bytes(path) is None)


def _stem_for(name: str) -> str:
    """A file's name that every system and every zip can hold."""
    stem = "-".join(re.findall(r"[a-z0-9]+", name.casefold().replace("'", "")))[:LONGEST_FILE_NAME]
    return f"map-{stem}".rstrip("-") if not stem or RESERVED_ON_WINDOWS.fullmatch(stem) else stem
