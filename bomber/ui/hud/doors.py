"""Finds the door that shuts the players off from the exit."""

from collections.abc import Iterable
from functools import cached_property
from math import dist

from bomber.model.grid import Cell, all_cells, in_reading_order, neighbours
from bomber.model.level import Level
from bomber.model.reach import flood_with_jumps
from bomber.model.terrain import Terrain
from bomber.model.terrain_kind import ChangeCause, Mover, TerrainKind
from bomber.sim import Game


class DoorFinder:
    """Flood fills from the heroes, over all but the shut doors and whatever can never be passed.

    Whatever can be broken, pushed, filled, jumped or changed by a trigger counts as passable, so a door is blamed only
    if there is surely no way round it. The fill is repeated only when a door opens or shuts, or a hero leaves its area.
    """

    def __init__(self, level: Level) -> None:
        self._level = level
        self._terrain: Terrain | None = None
        self._shut: set[Cell] = set()
        self._reached: set[Cell] = set()
        self._in_the_way: list[Cell] = []
        self._seen: set[Cell] = set()

    def signal_in_the_way(self, game: Game) -> str | None:
        """Returns the signal of a door in the way, or None. In the dark, it tells only of a door that has been seen."""
        terrain, heroes = game.terrain, [player.cell for player in game.players]
        if terrain is not self._terrain:
            self._terrain = terrain
            shut = {cell for cell in terrain.signal_receiver_cells if terrain.kind_at(cell).is_a_door}
            if shut != self._shut:
                self._shut, self._reached, self._in_the_way = shut, set(), []
        if self._shut and not self._reached.issuperset(heroes):
            self._search(heroes)
        doors = self._in_the_way
        if (sight := game.sight_cells) is not None:
            self._seen.update(door for door in doors for hero in heroes if dist(door, hero) <= sight)
            doors = [door for door in doors if door in self._seen]
        signals = [terrain.at(door).signal for door in doors]
        # A team shares its keys, so the first player holds them all. A door whose key they have comes first.
        return max(signals, key=game.players[0].keys.__contains__, default=None)

    def _search(self, heroes: Iterable[Cell]) -> None:
        self._reached = reached = flood_with_jumps(heroes, self._passable - self._shut, self._level.terrain)
        doors = () if self._level.exit in reached else self._shut
        self._in_the_way = in_reading_order(door for door in doors if not reached.isdisjoint(neighbours(door)))

    @cached_property
    def _passable(self) -> set[Cell]:
        terrain = self._level.terrain

        def is_a_lasting_barrier(kind: TerrainKind) -> bool:
            # `becomes` is keyed by what can change the terrain. With no block to push, nothing can be filled in.
            changes = kind.becomes.keys() if terrain.pushable else kind.becomes.keys() - {ChangeCause.FILLED}
            return Mover.HEROES in kind.blocks and not (changes or kind.is_pushable)

        # A cell's terrain may be a stack, such as a brick on ice. A barrier in any layer of it counts.
        barriers = terrain.layers_where(is_a_lasting_barrier).keys() - self._level.fixtures.cells_changed_by_triggers
        return set(all_cells(terrain.width, terrain.height)) - barriers
