"""Changes the terrain in play. All changes come through here, which keeps two promises to the player.

Nothing starts to hurt without a warning: such a change is first pending for the rules' warning time, during which its
cell is marked. And nothing solid appears on anybody: such a change stays pending until its cell is empty. A brick
also waits while it would shut a hero in with no room to dodge the bomb that would free them.

A cell has at most one pending change. When a cell changes, its new kind may ask for the next one: after a time, to
match its signal, or by spreading. That never happens in the same tick, so no chain of kinds can loop for ever. Cells
that are alike are handled as one group, which keeps a board full of spikes cheap.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from bomber.model.grid import Cell, neighbours, square, walking_distances, with_neighbours
from bomber.model.terrain import TerrainCell
from bomber.model.terrain_kind import FLOOR, ChangeCause, Mover, TerrainKind
from bomber.sim.state.entities import Enemy
from bomber.sim.state.events import Cue, TerrainChanged
from bomber.sim.state.game import Game
from bomber.sim.state.schedule import NEVER, PendingChange


def apply_cause(game: Game, cells: Iterable[Cell], cause: ChangeCause) -> None:
    """Turns each cell into what its kind becomes by this cause, if it becomes anything."""
    terrain = game.terrain
    for old, group in terrain.group_by_terrain(cells).items():
        if kind := terrain.kinds[old.kind].becomes.get(cause):
            _change_safely(game, group, old, old.turned_into(kind))


def score_a_blasted_brick(game: Game, cell: Cell) -> None:
    # Only a brick that is gone for good scores, or one that grows back could be farmed.
    if game.terrain.kind_at(cell).becomes[ChangeCause.BLASTED] == FLOOR:
        game.score += game.rules.brick_score
    game.emit_cue_at(Cue.BRICK_BROKE, cell)


def lay(game: Game, cells: Iterable[Cell], new: TerrainCell) -> None:
    """Lays new terrain. A block takes the place of any block and keeps the floor. A floor takes the whole cell.

    A cell that an arena has lost to the closing walls stays as it is.
    """
    kinds = game.terrain.kinds
    for old, group in game.terrain.group_by_terrain(cell for cell in cells if cell not in game.fallen_walls).items():
        floor = next((layer for layer in old.layers() if not kinds[layer.kind].is_a_block), None)
        into = new.put_on(floor) if floor and kinds[new.kind].is_a_block else new
        if into != old:
            _change_safely(game, group, old, into)


def change_now(game: Game, cells: Collection[Cell], into: TerrainCell) -> None:
    """Changes the cells with no warning, whatever is on them. They must all be alike."""
    first = min(cells)
    game.events.append(TerrainChanged(game.tick, first, tuple(cells), game.terrain.at(first).kind, into.kind))
    was_spreading = first in game.terrain.spreading
    game.terrain = game.terrain.changed(cells, into)
    if not schedule_own_change(game, cells, into) and game.pending_changes:
        cancel(game, cells)
    if was_spreading:
        _stop_spreading_from(game, cells)
    if game.terrain.spreading:
        spread_near(game, cells)


def cancel(game: Game, cells: Iterable[Cell]) -> None:
    for cell in cells:
        game.pending_changes.pop(cell, None)


def run_due_changes(game: Game) -> None:
    due, next_tick = defaultdict[TerrainCell, list[Cell]](list), NEVER
    for cell, change in game.pending_changes.items():
        if change.due_at <= game.tick:
            due[change.into].append(cell)
        elif change.due_at < next_tick:
            next_tick = change.due_at
    game.next_change_at = next_tick
    # The order is fixed here, because that of a dictionary is no part of the state.
    for cells, into in sorted(((sorted(cells), into) for into, cells in due.items()), key=lambda pair: pair[0]):
        for old, group in game.terrain.group_by_terrain(cells).items():
            _change_when_empty(game, group, old, into)


def warned_changes(game: Game) -> Iterator[tuple[Cell, PendingChange]]:
    """Yields the marked cells: those that will soon hurt or block a hero, and don't yet."""
    terrain, shown_until = game.terrain, game.tick + game.rules.terrain_warning_ticks
    if game.next_change_at <= shown_until:
        for cell, change in game.pending_changes.items():
            if change.due_at <= shown_until:
                old, new = terrain.kind_at(cell), terrain.kinds[change.into.kind]
                if (_is_harmless(old) and not _is_harmless(new)) or _starts_to_hurt(old, new):
                    yield cell, change


def schedule_own_change(game: Game, cells: Collection[Cell], terrain_cell: TerrainCell) -> bool:
    """Schedules the change that this terrain makes by itself, and returns whether it has one."""
    kind = game.terrain.kinds[terrain_cell.kind]
    signal_state = ChangeCause.SIGNAL_ON if terrain_cell.signal in game.signals_on_until else ChangeCause.SIGNAL_OFF
    if terrain_cell.signal and signal_state in kind.becomes:
        later, wait_ticks = kind.becomes[signal_state], 1
    elif ChangeCause.TIMED in kind.becomes:
        later, wait_ticks = kind.becomes[ChangeCause.TIMED], kind.after_ticks
    else:
        return False
    into = terrain_cell.turned_into(later)
    _schedule(game, cells, into, max(1, wait_ticks, _warning_ticks(game, terrain_cell, into)))
    return True


def spread_near(game: Game, cells: Iterable[Cell]) -> None:
    """Lets the spreading terrain on or beside these cells take its open neighbours. It leaves the exits alone."""
    terrain, level = game.terrain, game.level
    for source in sorted(with_neighbours(cells) & terrain.spreading):
        into = TerrainCell(terrain.at(source).kind)
        for cell in neighbours(source):
            coming = game.pending_changes.get(cell)
            is_taken = cell in terrain.spreading or (coming and terrain.kinds[coming.into.kind].spreads)
            is_an_exit = cell == level.exit or cell in level.fixtures.secret_exits
            if cell in terrain.open_to_heroes and not (is_taken or is_an_exit or cell in terrain.hurting_heroes):
                wait_ticks = max(1, terrain.kinds[into.kind].after_ticks, _warning_ticks(game, terrain.at(cell), into))
                _schedule(game, [cell], into, wait_ticks)


def _stop_spreading_from(game: Game, cells: Collection[Cell]) -> None:
    """Calls off the spreading beside these cells that has no source left, as when a trigger drains lava."""
    terrain = game.terrain
    for cell in with_neighbours(cells):
        coming = game.pending_changes.get(cell)
        if coming and terrain.kinds[coming.into.kind].spreads and terrain.spreading.isdisjoint(neighbours(cell)):
            cancel(game, [cell])
            schedule_own_change(game, [cell], terrain.at(cell))


def _change_safely(game: Game, cells: list[Cell], old: TerrainCell, into: TerrainCell) -> None:
    if wait_ticks := _warning_ticks(game, old, into):
        # A warning that is already running is not started again, or stepping on and off would put it off for ever.
        due_at = game.tick + wait_ticks
        running = ((cell, game.pending_changes.get(cell)) for cell in cells)
        cells = [cell for cell, change in running if not change or change.into != into or change.due_at > due_at]
        _schedule(game, cells, into, wait_ticks)
    else:
        _change_when_empty(game, cells, old, into)


def _change_when_empty(game: Game, cells: list[Cell], old: TerrainCell, into: TerrainCell) -> None:
    kinds = game.terrain.kinds
    if newly_blocked := [mover for mover in kinds[into.kind].blocks if mover not in kinds[old.kind].blocks]:
        occupied = cells_under(game, newly_blocked)
        if kinds[into.kind].is_a_brick and Mover.HEROES in newly_blocked:
            occupied |= _ways_out_of_traps(game, set(cells) - occupied)
        _schedule(game, occupied.intersection(cells), into, wait_ticks=1)
        cells = [cell for cell in cells if cell not in occupied]
    if cells:
        change_now(game, cells, into)


def _ways_out_of_traps(game: Game, coming_bricks: set[Cell]) -> set[Cell]:
    """Returns those of the coming bricks that would shut a hero in a straight passage which their own blast fills."""
    floor, ways_out = game.terrain.open_to_heroes - coming_bricks, set[Cell]()
    for player in game.living_players if coming_bricks else ():
        burnt_length = player.powers.blast.range_cells + 1
        passage = walking_distances(player.cell, floor, most=burnt_length)
        is_straight = any(len(set(coordinates)) == 1 for coordinates in zip(*passage, strict=True))
        if is_straight and len(passage) <= burnt_length:
            ways_out |= with_neighbours(passage) & coming_bricks
    return ways_out


def _schedule(game: Game, cells: Collection[Cell], into: TerrainCell, wait_ticks: int) -> None:
    if cells:
        game.pending_changes.update(dict.fromkeys(cells, PendingChange(game.tick + wait_ticks, into)))
        game.next_change_at = min(game.next_change_at, game.tick + wait_ticks)


def _warning_ticks(game: Game, old: TerrainCell, into: TerrainCell) -> int:
    kinds = game.terrain.kinds
    return game.rules.terrain_warning_ticks if _starts_to_hurt(kinds[old.kind], kinds[into.kind]) else 0


def _starts_to_hurt(old: TerrainKind, new: TerrainKind) -> bool:
    """Whether the change brings a new hazard. A solid brick that breaks only shows what was there all along."""
    is_a_solid_brick = old.is_a_brick and Mover.HEROES in old.blocks
    return Mover.HEROES in new.hurts and Mover.HEROES not in old.hurts and not is_a_solid_brick


def _is_harmless(kind: TerrainKind) -> bool:
    """Whether a hero can stand on it unharmed."""
    return Mover.HEROES not in kind.hurts and Mover.HEROES not in kind.blocks


def cells_under(game: Game, movers: Collection[Mover]) -> set[Cell]:
    """Returns the cells that these movers overlap at all, or are on their way into."""
    cells = set[Cell]()
    walkers: list[Enemy] = [
        *(game.enemies if Mover.ENEMIES in movers else ()),
        # Friends are stored as enemies are, but count as heroes here.
        *(game.friends if Mover.HEROES in movers else ()),
    ]
    for walker in walkers:
        cells.update(
            walker.overlapped_cells(walker.size_cells), square(walker.next_cell or walker.cell, walker.size_cells)
        )
    for player in game.living_players if Mover.HEROES in movers else ():
        cells.update(player.overlapped_cells())
    for bomb in game.lying_bombs if Mover.BOMBS in movers else ():
        cells.update(bomb.overlapped_cells())
    return cells
