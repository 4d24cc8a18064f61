"""What a bot can see of switches, plates, blocks and the terrain's timers."""

from collections.abc import Iterator

from bomber.bots.bitboard import CellBitmask
from bomber.bots.perception.base import BaseView
from bomber.model.grid import Cell, Direction, in_reading_order
from bomber.model.terrain_kind import ChangeCause
from bomber.sim import foresight
from bomber.sim.board import locks
from bomber.sim.campaign import exits
from bomber.sim.players import pushing


class TerrainView(BaseView):
    @property
    def switches(self) -> CellBitmask:
        """The switches that are up."""
        return self.board.cells(locks.unpressed_switches(self._game))

    @property
    def lasting_switches(self) -> CellBitmask:
        """The switches that are up, and have no timer, so that they stay down once pressed."""
        return self.board.cells(self._switches_that_stay_down())

    @property
    def plates(self) -> frozenset[Cell]:
        return self._game.terrain.plates

    @property
    def blocks(self) -> list[Cell]:
        """The terrain that can be pushed."""
        return in_reading_order(self._game.terrain.pushable)

    def can_push(self, block: Cell, way: Direction) -> bool:
        return pushing.can_push(self._game, block, way)

    def can_be_filled(self, cell: Cell) -> bool:
        """Whether the terrain changes when a block is pushed into it, as a pit does."""
        return ChangeCause.FILLED in self._game.terrain.kind_at(cell).becomes

    def timed_switches_and_plates(self) -> Iterator[tuple[Cell, str, int]]:
        """Yields each timed switch and plate in sight, with its signal and the ticks for which that stays on."""
        game = self._game
        for cell, switch in game.level.fixtures.switches.items():
            if switch.hold_ticks and cell not in game.terrain.bricks:  # A switch's signal is its colour.
                yield cell, switch.colour, switch.hold_ticks
        # A plate under something that blocks heroes, such as a brick, is out of sight.
        for cell in game.terrain.plates & game.terrain.open_to_heroes:
            yield cell, game.terrain.at(cell).signal, game.terrain.at(cell).hold_ticks

    def preview_terrain(self, heroes_stay: bool) -> foresight.TerrainPreview:
        """Returns a copy that runs the terrain's timers ahead. With `heroes_stay`, heroes keep their plates down."""
        return foresight.TerrainPreview(self._game, self.me, self.skill.reaction_ticks, heroes_stay)

    @property
    def glinting_bricks(self) -> CellBitmask:
        """The bricks that glint to show that they hide something."""
        return self.board.cells(exits.glinting_bricks(self._game))
