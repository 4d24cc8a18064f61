"""What the terrain is going to do, as a player who has learnt its rhythms and can see its timers would read it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, distance
from bomber.model.terrain import Terrain
from bomber.model.terrain_kind import ChangeCause, Motion, Mover
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.board import changes, locks, signals
from bomber.sim.players import walking
from bomber.sim.state.entities import Player
from bomber.sim.state.game import Game
from bomber.sim.state.schedule import NEVER, PendingChange

WATCHED_CELLS = 16  # A preview follows the timers within this distance of the player.
MOST_DUE_TICKS = 40  # A preview stops after this many ticks on which something is due, so quick timers stay cheap.


class ForcedMove(NamedTuple):
    """Where a hero is taken next, the way that they then face, and how long it takes."""

    cell: Cell
    way: Direction
    ticks: float


def forced_move(game: Game, cell: Cell, way: Direction) -> ForcedMove | None:
    """Returns what a spring or a rail does with a hero who enters its cell that way, or None if they keep control."""
    terrain = game.terrain
    kind, settings = terrain.motion_at(cell)
    way = settings.direction or way
    if kind.motion is Motion.LAUNCH:
        # A spring has one landing if it has a direction of its own, and otherwise one for each of `DIRECTIONS`.
        landing = terrain.jumps_from(cell)[0 if settings.direction else DIRECTIONS.index(way)]
        ticks = walking.TAKE_OFF_TICKS + walking.LAUNCH_TICKS_PER_CELL * kind.launch_cells
        return ForcedMove(landing, way, ticks) if terrain.can_enter(Mover.HEROES, landing) else None
    ahead = beside(cell, way)
    if walking.is_a_ride(game, kind) and settings.direction and terrain.can_enter(Mover.HEROES, ahead, way):
        twin = terrain.teleporters.get(ahead)
        end = twin if twin and terrain.can_enter(Mover.HEROES, twin) else ahead
        return ForcedMove(end, way, STEPS_PER_CELL / kind.steps_per_tick)
    return None


def has_timers(game: Game) -> bool:
    """Whether the terrain may change with nobody doing anything."""
    return bool(game.pending_changes) or any(until < NEVER for until in game.signals_on_until.values())


class TerrainPreview:
    """Runs the terrain's timers ahead, by the game's own rules, on a copy in which nothing else happens.

    It runs no triggers. A change that a trigger has begun is left out until its warning has shown for
    `reaction_ticks`. Bombs and blocks keep their plates down, and so do heroes if `heroes_stay`. Times count from now.
    """

    def __init__(self, game: Game, viewer: Player, reaction_ticks: int, heroes_stay: bool) -> None:
        latest_noticed_due_at = game.tick + game.rules.terrain_warning_ticks - reaction_ticks
        pending_changes = {
            cell: change
            for cell, change in game.pending_changes.items()
            if distance(cell, viewer.cell) <= WATCHED_CELLS
            and (change.due_at <= latest_noticed_due_at or _is_expected(game.terrain, cell, change))
        }
        self._game = replace(
            game,
            players=game.players if heroes_stay else [],
            enemies=[],
            friends=[],
            pending_changes=pending_changes,
            signals_on_until=game.signals_on_until.copy(),
            switches_pressed_until=game.switches_pressed_until.copy(),
            events=[],
        )
        self._now, self._due_ticks_left = game.tick, MOST_DUE_TICKS
        self._held_up: dict[Cell, PendingChange] = {}  # The changes that wait for their cell to be empty.
        self._held_signals: dict[str, int] = {}  # When each signal that a weight holds would go off without it.
        self._hold_plates_down()
        # The viewer is put back only now, so that they weigh down no plate in the call above.
        self._game.players = game.players if heroes_stay else [viewer]

    @property
    def terrain(self) -> Terrain:
        return self._game.terrain

    def changes_before(self, ticks: float) -> Iterator[int]:
        """Runs up to that time, and yields the time of each change just after making it."""
        game = self._game
        while (
            self._due_ticks_left
            and (due_at := min([game.next_change_at, *game.signals_on_until.values()])) < self._now + ticks
        ):
            game.tick, before = max(game.tick, due_at), game.terrain
            self._due_ticks_left -= 1
            signals.turn_off_expired_signals(game)
            changes.run_due_changes(game)
            # A change that finds its cell occupied is put off by one tick.
            if game.next_change_at == game.tick + 1:
                self._set_aside_held_up_changes()
            if game.terrain is not before:
                yield game.tick - self._now

    def apply_blast(self, ticks: int, cells: Collection[Cell]) -> None:
        """Applies a chain reaction that burns these cells at that time."""
        game = self._game
        game.tick = max(game.tick, self._now + ticks)
        game.bombs = [bomb for bomb in game.bombs if bomb.cell not in cells]
        for cell in cells:
            if cell in locks.unpressed_switches(game) and cell not in game.terrain.bricks:
                locks.press_switch(game, cell)
        changes.apply_cause(game, cells, ChangeCause.BLASTED)
        if self._held_up:
            game.pending_changes = self._held_up | game.pending_changes
            game.next_change_at, self._held_up = game.tick, {}
        self._hold_plates_down()

    def _set_aside_held_up_changes(self) -> None:
        """Stops trying again on every tick to put something solid on a hero or a bomb."""
        game = self._game
        for cell in changes.cells_under(game, list(Mover)) & game.pending_changes.keys():
            change = game.pending_changes[cell]
            if change.due_at == game.tick + 1 and game.terrain.kinds[change.into.kind].blocks:
                self._held_up[cell] = replace(game.pending_changes.pop(cell), due_at=game.tick)

    def _hold_plates_down(self) -> None:
        """Keeps on the signals of the plates that are weighted, and starts the timers of those that no longer are."""
        game = self._game
        if not game.terrain.plates:
            return
        plates = game.terrain.layers_where(lambda kind: kind.sends_when_weighted)
        for signal, until in self._held_signals.items():
            hold_ticks = max(plate.hold_ticks for plate in plates.values() if plate.signal == signal)
            game.signals_on_until[signal] = max(until, game.tick + hold_ticks)
        weighted = {plates[cell].signal for cell in signals.weighted_plates(game)}
        self._held_signals = {
            signal: game.signals_on_until[signal] for signal in weighted & game.signals_on_until.keys()
        }
        game.signals_on_until |= dict.fromkeys(self._held_signals, NEVER)


def _is_expected(terrain: Terrain, cell: Cell, change: PendingChange) -> bool:
    """Whether a player could tell that the change is coming from the terrain alone."""
    into = change.into
    is_its_own_change = any(
        terrain.at(cell).turned_into(kind) == into for kind in terrain.kind_at(cell).becomes.values()
    )
    return is_its_own_change or terrain.kinds[into.kind].spreads
