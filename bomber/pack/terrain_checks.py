"""Checks of a pack's kinds of terrain whose keys are each valid, but that don't fit the game or each other."""

from collections.abc import Mapping

from msgspec.structs import replace

from bomber.model.passage import Passage, passage_of
from bomber.model.problem import Report, SourceLocation
from bomber.model.terrain_kind import (
    BRICK,
    FLOOR,
    ChangeCause,
    Motion,
    Mover,
    TerrainKind,
    TerrainKinds,
    with_what_they_become,
)
from bomber.model.words import quoted
from bomber.pack import paths
from bomber.pack.built_in_terrain import built_in_terrain_kinds
from bomber.pack.tables.terrain_table import TerrainTable

# The generator lays these or counts on them, and maps and JSON have classes and lists that are named after them.
FIXED_KINDS = FLOOR, "wall", BRICK, "barrel", "door", "openDoor", "conveyor", "ice", "teleporter"


def checked_terrain(tables: Mapping[str, tuple[TerrainTable, SourceLocation]], report: Report) -> TerrainKinds:
    """The pack's kinds. One with a mistake has a stand-in, so that the maps can still be checked."""
    kinds = {name: table.kind(name) for name, (table, _location) in tables.items()}
    kinds |= {name: TerrainKind(name) for kind in kinds.values() for name in kind.becomes.values() if name not in kinds}
    for name, (table, location) in tables.items():
        # The file is in data/, so this is the folder of its pack.
        if paths.is_built_in(location.file.parent.parent):
            continue
        if name in FIXED_KINDS and not _does_as_the_game_expects(kinds[name], kinds):
            may_change = "its looks and sound" + (", and what a blast turns it into" if name == BRICK else "")
            remedy = f"Change only {may_change}. For anything else, add a kind with a new name."
            report.error(location, f"The game counts on what {quoted(name)} does, and this changes it.", remedy)
            kinds[name] = built_in_terrain_kinds()[name]
        elif name not in built_in_terrain_kinds():
            _warn_of_a_new_kind(table, location, report)
    return kinds


def _does_as_the_game_expects(kind: TerrainKind, kinds: TerrainKinds) -> bool:
    """Whether a fixed kind has its built-in rules.

    Each may change how far it lights, apart from floor, which is skipped when a level is lit. A brick may turn into
    something else, as long as blasts clear it for good.
    """
    built_in = built_in_terrain_kinds()[kind.name]
    if kind.name == BRICK and kind.is_a_brick and passage_of(BRICK, kinds) is Passage.BREAKABLE:
        forms = with_what_they_become([BRICK], kinds)
        if not any(form.needs_a_direction or form.explodes or ChangeCause.TIMED in form.becomes for form in forms):
            built_in = replace(built_in, becomes=kind.becomes)
    return kind == (built_in if kind.name == FLOOR else replace(built_in, light_cells=kind.light_cells))


def _warn_of_a_new_kind(table: TerrainTable, location: SourceLocation, report: Report) -> None:
    if not table.picture:
        cause = "This kind has no picture, so it shows as itself only where a tile of your own is painted."
        report.warn(location, cause, "Add picture, with the name of a file in data/.")
    if table.after and not (table.spreads or ChangeCause.TIMED in table.becomes):
        report.warn(location.at("after"), "Nothing happens after this time.", 'Add "timed" to becomes, or spreads.')
    if Mover.HEROES in table.blocks and table.becomes.keys() == {ChangeCause.ENTERED}:
        cause = "This kind blocks heroes, so none can enter it, and it never changes."
        report.warn(location.at("becomes"), cause, 'Take heroes out of blocks, or use the change "blasted".')
    if table.speed and table.moves is not Motion.CARRY:
        report.warn(location.at("speed"), "Only terrain that carries has a speed.", 'Set moves to "carry".')
    if "distance" in table.model_fields_set and table.moves is not Motion.LAUNCH:
        report.warn(location.at("distance"), "Only terrain that launches has a distance.", 'Set moves to "launch".')
