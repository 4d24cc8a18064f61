"""Random edits of a pack, and what a pack's files and maps hold."""

from bomber.model.grid import DIRECTION_NAMES, rectangle
from bomber.model.pack import LevelKind
from bomber.model.roles import Role
from bomber.pack.documents.map_document import NeedsNewerFormatError, NeedsTiledMapError
from bomber.pack.documents.things import Area, Thing
from bomber.studio import level_list

THINGS = [
    *map(
        Thing, [Role.WALL, Role.BRICK, Role.BARREL, Role.EXIT, Role.ITEM, Role.START, Role.ENEMY, Role.CLEAR, Role.ICE]
    ),
    *(Thing.of(Role.CONVEYOR, direction=name) for name in DIRECTION_NAMES),
    *(Thing.of(role, "green") for role in (Role.DOOR, Role.KEY, Role.SWITCH)),
    *(Thing.of(Role.TERRAIN, kind) for kind in ("crate", "water", "spring")),
    Thing.of(Role.TERRAIN, "arrow", direction="up"),
    Thing.of(Role.TERRAIN, "plate", signal="vault", seconds=2.5),
    Thing.of(Role.DOOR, signal="vault"),
    Thing.of(Role.WALL, chance=0.5),
    Thing.of(Role.TELEPORTER, "cross"),
    Thing.of(Role.ITEM, "gem"),
    Thing.of(Role.ITEM, "bomb"),
    Thing.of(Role.ENEMY, "ghost"),
    Thing.of(Role.EXIT, leadsTo="Cave & <Co>"),
]
AREAS = [
    Thing.of(Role.TRIGGER, say='Two\n"lines" & <more>', repeat=True),
    Thing.of(Role.TRIGGER, spawn="ghost", delay=1),
    Thing.of(Role.ZONE, brickCount="2-3"),
    Thing.of(Role.SLOT, "room", mirror=False),
]


def bytes_in(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def contents_of(document):
    things = {cell: set(things) for cell, things in document.things().items()}
    return (document.width, document.height), things, set(document.areas()), document.routes()


def agrees_with_the_reader(editor, level):
    """Whether the game finds on the map what the document says is there. A map with an error has nothing to compare."""
    document, spec = editor.map(level), editor.read(level).spec
    if spec is None:
        return True
    template, fixtures = spec.template, spec.template.fixtures
    found = {
        Role.START: template.starts,
        Role.CLEAR: template.clear_cells,
        Role.ENEMY: template.enemies,
        Role.ITEM: template.items,
        Role.EXIT: [*template.exits, *fixtures.secret_exits],
        Role.KEY: fixtures.keys,
        Role.SWITCH: fixtures.switches,
        Role.WALL: [*template.terrain.walls, *(cell for role, cell in template.chances if role is Role.WALL)],
    }
    things = document.things()
    for role, cells in found.items():
        assert {cell for cell in things if any(thing.role is role for thing in things[cell])} == set(cells), role
    for cell in things.keys() - set(found[Role.WALL]):
        layers = {(layer.kind, layer.direction) for layer in template.terrain.at(cell).layers()}
        for thing in things[cell]:
            if thing.role in (Role.TERRAIN, Role.CONVEYOR, Role.ICE, Role.BARREL):
                assert (thing.kind or thing.role, DIRECTION_NAMES.get(thing.get("direction"))) in layers
    triggers = [area for area in document.areas() if area.thing.role is Role.TRIGGER]
    assert {(area.cells, area.target or area.cells) for area in triggers} == {
        (frozenset(trigger.cells), frozenset(trigger.targets)) for trigger in fixtures.triggers
    }
    return document.routes().keys() == fixtures.routes.keys()


def edit_a_map(editor, level, random):
    """Makes one random edit, checks that it took effect, and does whatever the editor says is needed first."""
    state = random.getstate()
    for _attempt in range(3):
        random.setstate(state)
        try:
            with editor.undo_step("Edit"):
                return _edit(editor.map(level), random)
        except NeedsNewerFormatError:
            level_list.upgrade_pack_format(editor)
        except NeedsTiledMapError:
            level_list.upgrade_pack_format(editor)
            level_list.convert_to_tiled(editor, level)
    raise AssertionError("The edit was still refused.")


def _edit(document, random):
    def cell():
        return (
            (0, 0) if random.random() < 0.2 else (random.randrange(document.width), random.randrange(document.height))
        )

    def box():
        cells = rectangle(cell(), random.randint(1, 3), random.randint(1, 2))
        return frozenset((x, y) for x, y in cells if x < document.width and y < document.height)

    before, cells, choice = contents_of(document)[1], box(), random.randrange(14)
    areas = document.areas()
    if choice < 6:
        document.paint(thing := random.choice(THINGS), cells)
        assert all(thing in document.at(each) for each in cells)
    elif choice == 6:
        document.erase(cells)
        assert not any(map(document.at, cells))
    elif choice == 7:
        return document.move(cells, (random.randint(-2, 2), random.randint(-2, 2)))
    elif choice == 8:
        return document.mirror(random.choice([cells, None]), upside_down=random.random() < 0.5)
    elif choice == 9:
        sides = (max(3, side + random.randint(-2, 2)) for side in (document.width, document.height))
        return document.resize(*sides, shift=(random.randint(-1, 1), random.randint(-1, 1)))
    elif choice == 10:
        thing = random.choice(AREAS[:2] * 3 + AREAS)
        cells |= box() if thing.role is Role.TRIGGER and random.random() < 0.3 else frozenset()
        document.add_area(area := Area(thing, cells, box() if thing.get("spawn") else frozenset()))
        assert any((new.thing, new.target) == (thing, area.target) and cells <= new.cells for new in document.areas())
    elif choice == 11 and areas:
        old = random.choice(areas)
        document.change_area(old, Area(old.thing, cells, old.target))
    elif choice == 12 and areas:
        document.remove_area(random.choice(areas))
        assert len(document.areas()) == len(areas) - 1
    else:
        walker, end = min(cells), cell()
        document.paint(Thing.of(Role.ENEMY, "hound"), [walker])
        document.set_route(walker, points := (walker, end, walker)[: random.choice([2, 3])])
        assert document.routes().get(walker) == (points if end != walker else None)
    after = contents_of(document)[1]
    assert {at: after[at] for at in after if at not in cells} == {at: before[at] for at in before if at not in cells}
    return None


def edit_the_levels(editor, level, random):
    """Makes one random change to the list of levels, and returns a level to go on with."""
    match random.randrange(6):
        case 0:
            return level_list.add_level(editor, random.choice([LevelKind.LEVEL, LevelKind.ARENA]), "New", "glacier")
        case 1:
            return level_list.copy_level(editor, level)
        case 2:
            level_list.rename_level(editor, level, random.choice(["Ünder <Ground>", "New"]))
        case 3:
            return level_list.move_level(editor, level, random.randrange(4))
        case 4 if len(editor.levels()) > 1:
            level_list.delete_level(editor, level)
            return random.choice(editor.levels())
        case _:
            with editor.undo_step("Tune"):
                editor.plist().set(level.plist_path("enemies", "ghost"), random.choice([1, "2-3"]))
                editor.plist().remove(level.plist_path("itemCount"))
                editor.plist("rules").set(["lastStand"], 1)
    return level
