"""The state and the time from which one frame of the board is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bomber.model.grid import beside
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Game
from bomber.sim.state.entities import HALF_CELL, Entity, Flight

HOP_HEIGHT_CELLS = 0.35
HIGHEST_HOP_CELLS = 1.6


def arc(start: tuple[float, float], end: tuple[float, float], share: float, height: float) -> tuple[float, float]:
    """Returns the point that is `share` (0 to 1) of the way along a parabola which rises `height` in its middle."""
    share = max(0, min(1, share))
    x, y = (one + (other - one) * share for one, other in zip(start, end, strict=True))
    return x, y - height * 4 * share * (1 - share)


def positions_in(game: Game) -> dict[int, tuple[int, int]]:
    """Returns the position in steps of every player, enemy, friend and bomb, by id."""
    return {entity.id: (entity.x, entity.y) for entity in (*game.players, *game.enemies, *game.friends, *game.bombs)}


@dataclass(frozen=True)
class RenderState:
    """The game at a time between its last two ticks. Interpolation keeps motion smooth at any frame rate."""

    game: Game
    seconds: float  # The screen's own clock, for animations that run even when the game does not.
    tick_progress: float = 1  # Ticks since the last tick but one: 0 to 1, or more once the game is over.
    # Each entity's position at the last tick but one, in steps, by id.
    positions_before: Mapping[int, tuple[int, int]] = field(default_factory=dict)
    # The offsets of entities that are gliding to a corrected position, in steps, by id. See gliding.py.
    glide_offsets: Mapping[int, tuple[float, float]] = field(default_factory=dict)
    ghost: Game | None = None  # A friend's game of the same level, whose hero is drawn faintly.

    @property
    def tick(self) -> float:
        return max(0, self.game.tick - 1 + self.tick_progress)

    def position(self, entity: Entity) -> tuple[float, float]:
        """Returns where to draw an entity, in cells. A jump of more than half a cell is not interpolated."""
        x, y = self.positions_before.get(entity.id, (entity.x, entity.y))
        has_jumped = abs(entity.x - x) + abs(entity.y - y) > HALF_CELL
        share = 1 if has_jumped else min(1, self.tick_progress)
        dx, dy = self.glide_offsets.get(entity.id, (0, 0))
        return (x + dx + (entity.x - x) * share) / STEPS_PER_CELL, (y + dy + (entity.y - y) * share) / STEPS_PER_CELL

    def position_in_flight(self, entity: Entity, flight: Flight) -> tuple[float, float]:
        """Returns where to draw a flying entity, in cells. One that flies off an edge comes in at the opposite edge."""
        share = (self.tick - flight.left_at) / (flight.lands_at - flight.left_at)
        # The entity's own cell is where it will land, so the start is `flight.cells` back from there.
        start = beside(entity.cell, flight.way, -flight.cells)
        level = self.game.level
        x, y = arc(start, entity.cell, share, height=0)
        at = (x if -1 <= x <= level.width else x % level.width), (y if -1 <= y <= level.height else y % level.height)
        # The height is added only now, so that a high hop is not taken for flying off the top edge.
        return arc(at, at, share, min(HIGHEST_HOP_CELLS, HOP_HEIGHT_CELLS * (flight.cells + 0.5)))
