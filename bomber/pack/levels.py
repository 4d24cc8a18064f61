"""levels.plist, which ties a pack together."""

from pathlib import Path

from bomber.model.level import Goal
from bomber.model.pack import LevelSpec, Pack
from bomber.model.problem import Place, Report, refusal
from bomber.model.template import Template
from bomber.model.units import ticks
from bomber.pack import files
from bomber.pack.content import Content
from bomber.pack.maps import Maps
from bomber.pack.plist import read_plist
from bomber.pack.tables import WORLD, LevelsFile, LevelTable

MOST_LEVELS = 1000
TITLE_WORLD = "title"
DEFAULT_WORLD = "orchard"


def read_pack(folder: Path, report: Report) -> tuple[Pack | None, list[LevelSpec]]:
    """The pack if it is free of errors, and in any case the levels that are, for further checks."""
    content = Content(folder, report)
    maps = Maps(folder / "maps", content.names, report)
    name, specs = "", []
    with report.catching():
        path = files.find("data/levels.plist", Place(folder), "file", folder)
        name, entries = _read_levels_file(path, content, report)
        for number, entry in enumerate(entries, 1):
            with report.catching():
                specs += _read_level(entry, Place(path).at(f"level {number}"), number, content, maps, report)
    return _pack(name, folder, specs, content, report), specs


def read_map_alone(path: Path, folder: Path, report: Report) -> Pack | None:
    """One map as a pack of one level with no counts yet, under the rules of the pack in `folder`."""
    content = Content(folder, report)
    specs = []
    with report.catching():
        template = Maps(path.parent, content.names, report).named(path.name, Place(path))
        specs += _spec(LevelTable.model_validate({"brickCount": 0}), Place(path), path.stem, template, content)
    return _pack(path.name, folder, specs, content, report)


def _read_levels_file(path: Path, content: Content, report: Report) -> tuple[str, list[object]]:
    raw = read_plist(path, report)
    checked = LevelsFile.read(raw, Place(path), report, content.names)
    # The levels are worth checking even if a key beside them is wrong.
    entries = spelt.get("levels") if isinstance(spelt := LevelsFile.spelt(raw), dict) else None
    entries = entries if isinstance(entries, list) else []
    if len(entries) > MOST_LEVELS:
        cause = f"The pack has {len(entries):,} levels, and the limit is {MOST_LEVELS:,}."
        raise refusal(Place(path).at("levels"), cause, "Split it into several packs.")
    return checked.name if checked else "", entries


def _read_level(
    entry: object, place: Place, number: int, content: Content, maps: Maps, report: Report
) -> list[LevelSpec]:
    table = LevelTable.read(entry, place, report, content.names)
    # And a level's map is worth checking even if one of its counts is wrong.
    keys = LevelTable.spelt(entry)
    match keys:
        case {"map": _, "layout": _}:
            raise refusal(place, "The level has both a map and a layout.", "Remove one of them.")
        case {"map": str(name)}:
            template = maps.named(name, place.at("map"))
        case {"layout": str(layout)}:
            template = maps.laid_out(layout, place.at("layout"))
        case _ if table:
            remedy = "Add map, with a file's name under maps/, or layout, with a text map."
            raise refusal(place, "The level has no map.", remedy)
        case _:
            return []
    return _spec(table, place, f"Level {number}", template, content) if table else []


def _spec(table: LevelTable, place: Place, default_name: str, template: Template, content: Content) -> list[LevelSpec]:
    world = content.worlds.get(table.world or DEFAULT_WORLD)
    weights = {name: item.weight for name, item in content.items.items()}
    if world is None:
        return []
    spec = LevelSpec(
        place=place,
        name=table.name or default_name,
        template=template,
        brick_count=table.brick_count,
        item_count=table.item_count,
        enemies=table.enemies,
        item_weights=weights if table.item_weights is None else table.item_weights,
        goal=Goal(ticks(table.time_limit), table.clear_bonus, table.defeat_all_enemies),
        world=world,
        tutorial=table.tutorial,
    )
    return [spec]


def _pack(name: str, folder: Path, specs: list[LevelSpec], content: Content, report: Report) -> Pack | None:
    for world in (TITLE_WORLD, DEFAULT_WORLD):
        if world not in content.names[WORLD] and not report.has_errors:
            report.error(Place(files.BUILT_IN / "data/worlds.plist"), f"The world {world} is missing.", "Put it back.")
    if report.has_errors or content.rules is None:
        return None
    return Pack(
        name=name or folder.resolve().name,
        folder=None if content.is_built_in else folder.resolve(),
        levels=tuple(specs),
        rules=content.rules.rules(content.items, content.enemies),
        filling=content.rules.filling(),
        item_looks=content.item_looks,
        enemy_looks=content.enemy_looks,
        title_world=content.worlds[TITLE_WORLD],
    )
