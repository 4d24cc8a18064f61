"""Lists the moves that a bot could make with its powers from where it stands: kicks, punches, throws and the like.

Each move comes with the danger as it would then be.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.forecast import Fuse, fuse_of, fuse_of_a_new_bomb
from bomber.bots.locomotion import Steps
from bomber.bots.perception import WorldView
from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, opposite
from bomber.model.kinds import Ability
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Command
from bomber.sim.bombs.throwing import flight_ticks
from bomber.sim.players.buttons import PlayerAction
from bomber.sim.state.command import IDLE
from bomber.sim.state.entities import Bomb

PAUSE = (IDLE,) * 5  # A bot waits this long between presses, as no finger is quicker.
LAY, PRESS_ACTION = Command(bomb=True), Command(action=True)
KICK_TICKS = 2  # The first tick may go on walking up to the middle of the cell, which comes before a kick.

Script = tuple[Command, ...]  # One command for each tick.


class AbilityMove(NamedTuple):
    """The commands of a move, the danger after it, and the cells of the rivals that it would daze."""

    script: Script
    danger_after: DangerMap
    dazed_rival_cells: CellBitmask = 0
    end_cell: CellBitmask = 0  # The cell that the bot ends in, if the move takes it off its own.


def with_a_bomb_at_hand(view: WorldView, danger: DangerMap) -> Iterator[AbilityMove]:
    """Yields the kicks, punches and throws of the bombs beside the bot."""
    me, abilities = view.me, view.me.powers.abilities
    for way in DIRECTIONS if view.board.neighbours_of(view.here) & danger.bomb_cells else ():
        if not (bomb := view.bomb_at(beside(me.cell, way))):
            continue
        if Ability.KICK in abilities and not (view.passes_bombs or bomb.slide_direction):
            yield from _kicked(view, danger, bomb, way)
        action = view.action_facing(way) if Ability.PUNCH in abilities or Ability.LIFT in abilities else None
        if action is PlayerAction.PUNCH:
            fuse = fuse_of(bomb, view)
            yield _sent_flying(
                view, danger.without(fuse), fuse, bomb.cell, way, bomb.is_bouncy, Command(way, action=True)
            )
        # A bomb under the bot would be lifted instead of this one.
        elif action is PlayerAction.LIFT and not view.here & danger.bomb_cells:
            fuse, lifting = fuse_of(bomb, view), (Command(way, action=True), *PAUSE)
            yield from _thrown(view, danger.without(fuse), fuse, bomb.is_bouncy, lifting)


def with_a_new_bomb(view: WorldView, danger: DangerMap) -> Iterator[AbilityMove]:
    """Yields the moves that lay a line of bombs, or lay one and throw it at once."""
    me, board, abilities = view.me, view.board, view.me.powers.abilities
    if not (view.here & _firm_ground(view, danger) and view.has_a_bomb(me)):
        return
    for way in DIRECTIONS if Ability.LINE in abilities else ():
        if cells := [board.bit(cell) for cell in view.line_towards(way)]:
            fuses = [fuse_of_a_new_bomb(me, cell, view) for cell in (view.here, *cells)]
            # The bot turns with the first press. Steering during the second could kick the line that it lays.
            yield AbilityMove(
                (Command(way, bomb=True), *PAUSE, LAY), danger.with_bombs(fuses, blocked=view.here + sum(cells))
            )
    # With a bomb beside it, the bot might punch that one instead of lifting the new one.
    if Ability.LIFT in abilities and not board.neighbours_of(view.here) & danger.bomb_cells:
        fuse = fuse_of_a_new_bomb(me, view.here, view)
        yield from _thrown(view, danger, fuse, Ability.BOUNCE in abilities, (LAY, *PAUSE, PRESS_ACTION, *PAUSE))


def with_a_new_bomb_to_punch(view: WorldView, danger: DangerMap, steps: Steps) -> Iterator[AbilityMove]:
    """Yields the moves that lay a bomb, step back from it by one of the `steps`, turn round and punch it."""
    me, abilities = view.me, view.me.powers.abilities
    for way, behind, laying in _steps_back_from_a_new_bomb(view, danger, steps) if Ability.PUNCH in abilities else ():
        fuse, script = fuse_of_a_new_bomb(me, view.here, view), (*laying, Command(way, action=True))
        move = _sent_flying(view, danger, fuse, me.cell, way, Ability.BOUNCE in abilities, *script)
        yield move._replace(end_cell=behind)


def with_a_new_bomb_to_kick(view: WorldView, danger: DangerMap, steps: Steps, at: CellBitmask) -> Iterator[AbilityMove]:
    """Yields the moves that lay a bomb, step back from it by one of the `steps`, and kick it towards a cell of `at`."""
    me, board = view.me, view.board
    for way, behind, laying in _steps_back_from_a_new_bomb(view, danger, steps):
        # A target must be beyond the next cell, so that the bomb can slide, and be reached in a third of a fuse.
        path = view.path_of_a_bomb(me.cell, way, view.rules.fuse_ticks // 3)
        if path & at and not board.shifted(view.here, way) & at and not path & (danger.bomb_cells | view.flames):
            after = danger.with_bombs([fuse_of_a_new_bomb(me, path & at, view)])
            yield AbilityMove(laying + (Command(way),) * KICK_TICKS, after, end_cell=behind)


def _steps_back_from_a_new_bomb(
    view: WorldView, danger: DangerMap, steps: Steps
) -> Iterator[tuple[Direction, CellBitmask, Script]]:
    """Yields each way that the bot could face a bomb laid here, the cell that it steps back to, and the commands."""
    me, board = view.me, view.board
    footing = _firm_ground(view, danger) & board.walkable_floor & ~board.fragile & ~danger.blast_cells & ~view.flames
    ticks_per_cell = round(STEPS_PER_CELL / me.powers.steps_per_tick)
    for way in DIRECTIONS if view.here & footing and view.has_a_bomb(me) else ():
        # A step onto a teleporter or a spring ends somewhere else.
        if behind := steps.get(opposite(way), 0) & board.shifted(view.here, opposite(way)) & footing:
            back = Command(opposite(way))
            yield way, behind, (back._replace(bomb=True), *(back,) * (ticks_per_cell - 1))


def with_a_held_bomb(view: WorldView, danger: DangerMap, bomb: Bomb) -> Iterator[AbilityMove]:
    """Yields a throw of the held bomb in each direction."""
    return _thrown(view, danger, fuse_of(bomb, view), bomb.is_bouncy, lifting=())


def with_a_kicked_bomb(view: WorldView, danger: DangerMap) -> Iterator[AbilityMove]:
    """Yields the moves that stop a bomb that the bot kicked, where it is now."""
    for bomb in view.known_bombs:
        if (
            bomb.slide_direction
            and bomb.last_handler == view.me.id
            and view.action_facing(view.me.facing) is PlayerAction.STOP
        ):
            fuse, cell = fuse_of(bomb, view), view.board.bit(bomb.cell)
            yield AbilityMove(
                (PRESS_ACTION,), danger.without(fuse).with_bombs([fuse._replace(cells=cell)], blocked=cell)
            )


def _firm_ground(view: WorldView, danger: DangerMap) -> CellBitmask:
    """Returns the cells on which a new bomb, and the bot, would stay put."""
    floors = view.board.special_floors
    return view.board.bomb_ground & ~(danger.bomb_cells | floors.conveyor_cells | floors.ice)


def _kicked(view: WorldView, danger: DangerMap, bomb: Bomb, way: Direction) -> Iterator[AbilityMove]:
    """Yields the move that kicks the bomb that way, if it has room to slide."""
    board, fuse = view.board, fuse_of(bomb, view)
    path, obstacles = view.path_of_a_bomb(bomb.cell, way, fuse.ticks), danger.bomb_cells | view.rival_cells
    end = start = board.bit(bomb.cell)
    for cell in view.slide_of_a_bomb(bomb.cell, way, fuse.ticks):
        if board.bit(cell) & obstacles & ~start:
            break
        end = board.bit(cell)
    if end != start:
        # A bomb that rebounds, or may meet a flame or be carried on, could go off anywhere on its way.
        may_go_off_on_the_way = bomb.is_bouncy or path & (
            danger.without(fuse).blast_cells | view.flames | board.special_floors.conveyor_cells
        )
        kicked = [fuse._replace(cells=path if may_go_off_on_the_way else end)]
        yield AbilityMove((Command(way),) * KICK_TICKS, danger.without(fuse).with_bombs(kicked, blocked=end))


def _thrown(view: WorldView, danger: DangerMap, fuse: Fuse, is_bouncy: bool, lifting: Script) -> Iterator[AbilityMove]:
    """Yields a throw in each direction. Each begins with `lifting`, the commands that pick the bomb up."""
    for way in DIRECTIONS:
        yield _sent_flying(view, danger, fuse, view.me.cell, way, is_bouncy, *lifting, Command(way, action=True))


def _sent_flying(
    view: WorldView, danger: DangerMap, fuse: Fuse, origin: Cell, way: Direction, is_bouncy: bool, *script: Command
) -> AbilityMove:
    """Returns the move that throws or punches a bomb that way from `origin`."""
    cells = view.rules.throw_cells
    # The two landings differ if the bomb bounces off a player, who may step aside.
    earliest, latest = view.landings_of(beside(origin, way, cells), way, flight_ticks(cells), is_bouncy)
    at = view.board.cells({earliest.cell, latest.cell})
    after = danger.with_bombs([Fuse(fuse.ticks + latest.ticks, at, fuse.blast, aloft_ticks=earliest.ticks)], blocked=at)
    return AbilityMove(script, after, view.board.cells(set(latest.bounce_cells)) & view.rival_cells)
