"""A bot's map of the terrain and the items, as sets of cells (see bitboard.py).

It follows the game by comparing the terrain with the one that it last read. So it copes with any change, forwards or
after a rollback.
"""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass

from bomber.bots.bitboard import Bitboard, CellBitmask
from bomber.bots.special_floors import SpecialFloors
from bomber.bots.traits import Traits, traits_of
from bomber.model.grid import Cell, all_cells
from bomber.model.level import Level
from bomber.model.terrain import Terrain, TerrainCell
from bomber.model.terrain_kind import Mover
from bomber.sim import Game
from bomber.sim.state.blast import Blast


@dataclass
class _CellSet:
    """Wraps a bitboard so that the rules can test it with `cell in cells`."""

    cells: CellBitmask
    stride: int  # The number of bits in one row.

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, tuple) and bool((self.cells >> (cell[1] * self.stride + cell[0])) & 1)


class TerrainMap(Bitboard):
    open_cells: CellBitmask  # Where the terrain lets a hero in, even to their harm.
    # Where a hero can walk. It includes the hazards that come and go, but not those that last.
    walkable_floor: CellBitmask
    enemy_ground: CellBitmask  # It includes the hazards that come and go, as enemies cross those when they are off.
    bomb_ground: CellBitmask
    floor_or_breakable: CellBitmask
    hazards: CellBitmask  # The ground that hurts now.
    bricks: CellBitmask  # They burn, and stop the flame.
    flame_barriers: CellBitmask  # They stop a flame before it, as walls do, but may open or move: doors and crates.
    barrels: CellBitmask
    concealing_cells: CellBitmask  # They hide whatever is on the cell.
    diggable: CellBitmask  # They can be blasted open.
    regrowing: CellBitmask
    opening_in_time: CellBitmask  # They are in the way until a timer clears them.
    fragile: CellBitmask  # They give way when walked on.
    # Where the way that the terrain stops flames may change, other than by breaking once as a plain brick does.
    changeable_flame_blockers: CellBitmask
    shut_by_signal: dict[str, CellBitmask]  # What each signal would clear out of the way.
    open_by_signal: dict[str, CellBitmask]  # What each signal keeps open.
    may_be_divided: bool  # Whether anything but walls and bricks may keep a hero from part of the floor.
    special_floors: SpecialFloors
    # The items that nothing hides. `items` includes the mounts, but not the curses.
    items: CellBitmask
    curses: CellBitmask
    mounts: CellBitmask

    def __init__(self, level: Level) -> None:
        super().__init__(level.width)
        inset = max(0, min(level.width, level.height) // 2 - 1)
        # The few cells at the centre of the map.
        self.middle = self.cells(
            (x, y) for y in range(inset, level.height - inset) for x in range(inset, level.width - inset)
        )
        self._play_area, self._all_cells = self.cells(level.play_area), frozenset(all_cells(level.width, level.height))
        self._terrain: Terrain | None = None
        self._items_read: dict[Cell, str] = {}
        self._groups = defaultdict[TerrainCell, CellBitmask](int)  # All but the plain floor, grouped by terrain.
        self._traits: dict[TerrainCell, Traits] = {}
        self._indexes: dict[str, tuple[Set[Cell], CellBitmask]] = {}  # Each index of the terrain, as it was last read.
        self.open_cells = self.walkable_floor = 0
        self._walls, self._unwalled = 0, self._all_cells
        # The cells that burn, by the bomb's cell, its blast, and the bricks and the barriers in its line.
        self._blast_cache: dict[tuple[CellBitmask, Blast, CellBitmask, CellBitmask], CellBitmask] = {}

    def update(self, game: Game) -> None:
        """Brings the sets up to date with the game's terrain and items, if those have changed."""
        if game.terrain is not self._terrain:
            self._read_terrain(game)
        elif game.items == self._items_read:
            return
        self._items_read, self.items, self.curses, self.mounts = game.items.copy(), 0, 0, 0
        kinds, hidden = game.rules.items, self.bricks | self.concealing_cells
        for cell, name in game.items.items():
            if bit := self.bit(cell) & ~hidden:
                self.curses |= bit if kinds[name].curse_ticks else 0
                self.mounts |= bit if kinds[name].is_mount else 0
                self.items |= bit & ~self.curses

    def _read_terrain(self, game: Game) -> None:
        terrain, earlier = game.terrain, self._terrain
        # A changed cell is among these twice, with its old terrain and its new. So `^=` moves it between two groups.
        changes = (
            terrain.non_plain_cells.items() ^ earlier.non_plain_cells.items()
            if earlier
            else terrain.non_plain_cells.items()
        )
        for cell, terrain_cell in changes:
            self._groups[terrain_cell] ^= self.bit(cell)
        self._terrain, was_open, was_walkable = terrain, self.open_cells, self.walkable_floor
        lasting_hazards = self._read_traits(terrain)
        walls, self.open_cells = self._read_index("walls"), self._read_index("open_to_heroes")
        self.bricks, self.barrels = self._read_index("bricks"), self._read_index("explosive")
        self.flame_barriers = self._play_area & ~self._read_index("in_reach_of_blasts") & ~walls
        self.walkable_floor = self.open_cells & self._play_area & ~lasting_hazards
        self.hazards = self._read_index("hurting_heroes") & self.walkable_floor
        self.enemy_ground = self._read_index("open_to_enemies") & self._play_area | self.hazards
        self.bomb_ground = self._read_index("open_to_bombs")
        self.floor_or_breakable = self.walkable_floor | (self.bricks | self.diggable) & self._play_area
        if walls != self._walls:
            # A new wall shortens the blasts that reached its cell, and a gap lengthens those that stopped beside it.
            changed = walls ^ self._walls | self.neighbours_of(self._walls & ~walls)
            for key in [key for key, burnt in self._blast_cache.items() if burnt & changed]:
                del self._blast_cache[key]
            self._walls, self._unwalled = walls, self._all_cells - terrain.walls
        if (
            not earlier
            or _has_a_special_floor_changed(terrain, earlier, {cell for cell, _value in changes})
            or (self.open_cells ^ was_open | self.walkable_floor ^ was_walkable)
            & self.special_floors.cells_affecting_steps
        ):
            self.special_floors = SpecialFloors(self, game, self.walkable_floor)
        in_the_way = self._play_area & ~(self.walkable_floor | self.diggable | walls)
        self.may_be_divided = bool(
            in_the_way or self.fragile or self.open_by_signal or self.special_floors.has_one_way_trips
        )

    def _read_traits(self, terrain: Terrain) -> CellBitmask:
        """Updates the sets that come from `Traits`, and returns the lasting hazards."""
        lasting_hazards = self.diggable = self.regrowing = self.opening_in_time = 0
        self.fragile = self.changeable_flame_blockers = self.concealing_cells = 0
        self.shut_by_signal, self.open_by_signal = defaultdict(int), defaultdict(int)
        for terrain_cell, cells in self._groups.items():
            if not cells:
                continue
            if not (traits := self._traits.get(terrain_cell)):
                traits = self._traits[terrain_cell] = traits_of(terrain_cell, terrain.kinds)
            kind = terrain.kinds[terrain_cell.kind]
            lasting_hazards |= cells if traits.is_lasting_hazard else 0
            self.diggable |= cells if traits.is_diggable else 0
            self.regrowing |= cells if traits.grows_back else 0
            self.opening_in_time |= cells if traits.opens_in_time else 0
            self.fragile |= cells if traits.is_fragile else 0
            self.changeable_flame_blockers |= cells if traits.changes_blasts else 0
            self.concealing_cells |= cells if kind.covers else 0
            # Terrain that spreads may turn up on any cell.
            if kind.spreads and (Mover.FLAMES in kind.blocks or kind.explodes):
                self.changeable_flame_blockers |= self._play_area
            if terrain_cell.signal and traits.opens_on_a_signal:
                self.shut_by_signal[terrain_cell.signal] |= cells
            if terrain_cell.signal and traits.shuts_with_its_signal:
                self.open_by_signal[terrain_cell.signal] |= cells
        return lasting_hazards

    def _read_index(self, name: str) -> CellBitmask:
        """Returns one of the terrain's indexes (a named set of cells, such as "walls") as a bitboard, and keeps it."""
        assert self._terrain
        cells = self.named_cells_of(self._terrain, name)
        self._indexes[name] = getattr(self._terrain, name), cells
        return cells

    def named_cells_of(self, terrain: Terrain, name: str) -> CellBitmask:
        """Returns an index of any terrain as a bitboard. It converts only the cells that differ from the map's own."""
        index, (known, cells) = getattr(terrain, name), self._indexes.get(name, (frozenset(), 0))
        return cells if index is known else cells ^ self.cells(index ^ known)

    def obstacles_in(self, terrain: Terrain) -> tuple[CellBitmask, CellBitmask, CellBitmask]:
        """Returns the bricks, the barriers and the barrels of a terrain that is to come."""
        barriers = self._play_area & ~self.named_cells_of(terrain, "in_reach_of_blasts") & ~self._walls
        return self.named_cells_of(terrain, "bricks"), barriers, self.named_cells_of(terrain, "explosive")

    def burnt_by(
        self, blast: Blast, origins: CellBitmask, bricks: CellBitmask, barriers: CellBitmask | None = None
    ) -> CellBitmask:
        """Returns the cells that bombs on `origins` would burn, if `bricks` were the bricks left standing.

        Without `barriers`, those are as they are now.
        """
        burnt, cache, barriers = 0, self._blast_cache, self.flame_barriers if barriers is None else barriers
        while origins:
            rest = origins & (origins - 1)  # All but the lowest bit.
            origin, origins = origins ^ rest if rest else origins, rest
            # Only what is in the blast's line is in the cache's key, so an answer outlasts changes elsewhere.
            blasted = cache.get((origin, blast, 0, 0)) or self._ask_the_rules(origin, blast, bricks=0, barriers=0)
            if bricks & blasted or barriers & blasted:
                key = origin, blast, bricks & blasted, barriers & blasted
                blasted = cache.get(key) or self._ask_the_rules(*key)
            burnt |= blasted
        return burnt

    def _ask_the_rules(
        self, origin: CellBitmask, blast: Blast, bricks: CellBitmask, barriers: CellBitmask
    ) -> CellBitmask:
        """Works out one blast with the game's own rules, and caches it."""
        in_reach_of_blasts = self._unwalled.difference(self.each_cell(barriers)) if barriers else self._unwalled
        in_the_way = _CellSet(bricks, self.stride) if bricks else ()
        burnt = self.cells(blast.cells(self.first_cell(origin), in_reach_of_blasts, in_the_way))
        self._blast_cache[origin, blast, bricks, barriers] = burnt
        return burnt


def _has_a_special_floor_changed(terrain: Terrain, earlier: Terrain, changed: set[Cell]) -> bool:
    """Whether any of the changed cells is, or was, a floor that moves things or is one-way."""
    return not all(
        map(changed.isdisjoint, (terrain.moving_floors, terrain.one_way, earlier.moving_floors, earlier.one_way))
    )
