"""Finds the fewest bombs that solve each puzzle of a pack: python -m tools.solve_puzzles PACK [NUMBER ...]

It plays the real rules, and tries every order of steps, pushes, kicks, bombs and detonations, with fewest bombs first.
Walking over plain floor changes nothing, so all the plain cells that the hero can reach count as one position.

A first search finds a win that needs no reflexes: each move is made from the middle of a cell with the board at rest,
bombs go only where they look useful, and nothing is pushed while a bomb lies off a plate. A second, *hurried* search
looks for a win with fewer bombs, and has none of those limits. It also walks and detonates while a bomb slides, and
steps half out of a door or off crumbling floor and back.

The puzzle must give the hero a remote, and have no enemy, trigger, ice, conveyor or terrain with a timer.
"""

import sys
from collections import deque
from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import NamedTuple

from bomber.generate import Plan, deal, plan
from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, opposite
from bomber.model.kinds import Ability
from bomber.model.solution import Solution
from bomber.model.terrain_kind import Mover
from bomber.modes.kit import with_kit
from bomber.modes.solutions import solution_of
from bomber.modes.tryout import tryout_setup
from bomber.pack.opening import open_pack
from bomber.sim import Command, Game, Outcome, new_game, step
from bomber.sim.bombs.laying import bombs_in_hand
from bomber.sim.players.pushing import can_push
from bomber.sim.state.command import IDLE

SEED = 1
CELL_TICKS, HALF_CELL_TICKS = 16, 9  # To walk a whole cell, and to get just into the next.
SLIDE_TICKS = 6  # With the tick of rest after it, a kicked bomb slides just under a cell.
MOST_TICKS_TO_REST = 300
MOST_POSITIONS = 200_000
LAY, DETONATE = Command(bomb=True), Command(action=True)


class Position(NamedTuple):
    game: Game
    before: "Position | None" = None
    walked_to: Cell | None = None  # Where the hero went from the position before, to give the commands.
    commands: tuple[Command, ...] = ()


class TooLargeError(Exception):
    """The search gave up before it had tried everything."""


def search(planned: Plan, most_bombs: int, is_hurried: bool) -> Position | None:
    """Returns a win with the fewest bombs, or None if there is none with up to `most_bombs`."""
    spec = planned.spec
    # Only a battle reads `has_monsters`, so it makes no difference to a puzzle.
    first = new_game(with_kit(tryout_setup(deal(planned, SEED), spec.rules, has_monsters=True), spec))
    seen: set[Hashable] = set()
    # The hero first stands still, so that plates which start with a weight on them can act.
    queue = deque(_after(Position(first), first.players[0].cell, [IDLE, IDLE], is_hurried))
    for bombs in range(most_bombs + 1):
        reached = []
        while queue:
            if (position := queue.popleft()).game.outcome is Outcome.CLEARED:
                return position
            region = _walks(position.game)
            if (identity := _identity(position.game, frozenset(region))) not in seen:
                seen.add(identity)
                reached.append((position, list(region)))
                queue.extend(_moves(position, list(region), is_hurried))
            if len(seen) > MOST_POSITIONS:
                raise TooLargeError
        if bombs < most_bombs:
            queue.extend(each for position, cells in reached for each in _bombs_laid(position, cells, is_hurried))
    return None


def solution_for(position: Position) -> Solution:
    commands: list[Command] = []
    while position.before and position.walked_to:
        walk = _walks(position.before.game)[position.walked_to]
        commands[:0] = [*(Command(way) for way in walk for _tick in range(CELL_TICKS)), *position.commands]
        position = position.before
    return solution_of(SEED, commands)


def _identity(game: Game, region: frozenset[Cell]) -> Hashable:
    """Returns what identifies a position, so that the search never visits one twice."""
    bombs = tuple((bomb.cell, bomb.slide_direction) for bomb in sorted(game.bombs, key=lambda bomb: bomb.id))
    terrain = tuple(game.terrain.differences_from(game.level.terrain))
    return region, bombs, terrain, frozenset(game.items), frozenset(game.keys), frozenset(game.signals_on_until)


def _special_cells(game: Game) -> set[Cell | None]:
    """Returns the cells where it matters that the hero steps on or off."""
    terrain = game.terrain
    cells = (
        terrain.plates,
        terrain.moving_floors,
        terrain.changed_by_feet,
        terrain.signal_receiver_cells,
        terrain.hurting_heroes,
    )
    return {game.level.exit, *game.items, *game.keys, *game.level.fixtures.switches}.union(*cells)


def _walks(game: Game) -> dict[Cell, tuple[Direction, ...]]:
    """Returns the shortest walk to each cell that the hero can reach over plain floor."""
    special, cells = _special_cells(game), [game.players[0].cell]
    walks: dict[Cell, tuple[Direction, ...]] = {cells[0]: ()}
    # The list grows as it is walked. On a special cell, or while a bomb slides, every move must be played out.
    for cell in [] if cells[0] in special or _is_sliding(game) else cells:
        for way in DIRECTIONS:
            if (to := beside(cell, way)) not in walks and to not in special and game.is_free(to, Mover.HEROES, way):
                walks[to] = (*walks[cell], way)
                cells.append(to)
    return walks


def _is_sliding(game: Game) -> bool:
    return any(bomb.slide_direction for bomb in game.bombs)


def _moves(position: Position, cells: list[Cell], is_hurried: bool) -> Iterator[Position]:
    game = position.game.copy()
    can_kick = Ability.KICK in game.players[0].powers.abilities
    may_push = is_hurried or all(bomb.cell in game.terrain.plates for bomb in game.bombs)
    for cell in cells:
        game.players[0].put_on(cell)  # Where the hero stood before, they might be in a block's way.
        for way in DIRECTIONS:
            ahead, ticks = beside(cell, way), 0
            if may_push and can_push(game, ahead, way):
                ticks = game.rules.push_ticks + 1
            elif game.bomb_at(ahead):
                ticks = 1 if can_kick else 0
            elif ahead not in cells and game.is_free(ahead, Mover.HEROES, way):
                ticks = CELL_TICKS
            if ticks:
                yield from _after(position, cell, [Command(way)] * ticks, is_hurried)
    if game.bombs:
        yield from _detonations(position, cells, is_hurried)
    if is_hurried:
        yield from _half_steps(position, meanwhile=[])
        if _is_sliding(game):
            yield from _after(position, cells[0], [IDLE] * SLIDE_TICKS, is_hurried)


def _detonations(position: Position, cells: list[Cell], is_hurried: bool) -> Iterator[Position]:
    """Tries each cell, apart from those that the hero could walk to after waiting in safety on another."""
    covered: set[Cell] = set()
    for cell in cells:
        for after in () if cell in covered else _after(position, cell, [DETONATE], is_hurried):
            covered.update(_walks(after.game))
            yield after


def _bombs_laid(position: Position, cells: list[Cell], is_hurried: bool) -> Iterator[Position]:
    game = position.game
    if bombs_in_hand(game, game.players[0]):
        for cell in cells:
            if not game.bomb_at(cell) and (is_hurried or _looks_useful(game, cell)):
                yield from _after(position, cell, [LAY], is_hurried)
        if is_hurried:
            yield from _half_steps(position, meanwhile=[LAY])


def _looks_useful(game: Game, cell: Cell) -> bool:
    """Whether a bomb on the cell could be kicked, weigh on a plate, block a spring, or reach a brick or a switch."""
    terrain, powers = game.terrain, game.players[0].powers
    landings = (landing for spring in terrain.moving_floors for landing in terrain.jumps_from(spring))
    # Blocks and doors are looked through, as they may have moved or opened by the time of the blast.
    in_reach = powers.blast.cells(cell, terrain.in_reach_of_blasts.union(terrain.pushable, terrain.doors))
    is_aimed = not in_reach.isdisjoint([*terrain.bricks, *game.level.fixtures.switches])
    return is_aimed or Ability.KICK in powers.abilities or cell in terrain.plates or cell in landings


def _half_steps(position: Position, meanwhile: list[Command]) -> Iterator[Position]:
    """Steps just into the next cell and back, which keeps a door open and crumbling floor whole."""
    game = position.game
    if (cell := game.players[0].cell) in game.terrain.signal_receiver_cells | game.terrain.changed_by_feet:
        for way in DIRECTIONS:
            if game.is_free(beside(cell, way), Mover.HEROES, way):
                out, back = ([Command(each)] * HALF_CELL_TICKS for each in (way, opposite(way)))
                yield from _after(position, cell, [*out, *meanwhile, *back], is_hurried=True)


def _after(position: Position, cell: Cell, commands: list[Command], is_hurried: bool) -> Iterator[Position]:
    """Yields the position once the commands are given on that cell and the board is at rest, if the hero lives."""
    game, given = position.game.copy(), list[Command]()
    hero = game.players[0]
    hero.put_on(cell)
    hero.cell_stood_on = cell  # Or the rules would take the jump to this cell for a step.
    for tick in range(len(commands) + MOST_TICKS_TO_REST):
        is_changing = game.flames or hero.leap or (_is_sliding(game) and not is_hurried)
        # A signal goes off one tick after its plate is freed, with no event.
        if tick > len(commands) and not (game.events or is_changing):
            yield Position(game, position, cell, tuple(given))
            return
        given.append(commands[tick] if tick < len(commands) else IDLE)
        step(game, given[-1:])
        if game.outcome is Outcome.CLEARED:
            yield Position(game, position, cell, tuple(given))
        if game.outcome or game.deaths:
            return


def report(planned: Plan) -> str:
    par = planned.spec.goal.par_bombs or 0
    try:
        if not (win := search(planned, par, is_hurried=False)):
            return f"no unhurried win within its par of {par}"
        least = win.game.bombs_used
        better_win = search(planned, least - 1, is_hurried=True) if least else None
    except TooLargeError:
        return f"over {MOST_POSITIONS:,} positions, so the search is not complete"
    if better_win:
        moves = solution_for(better_win).moves_as_text
        return f"par {par}, but a hurried win uses {better_win.game.bombs_used}: {moves}"
    return f"par {par}, least {least}: {solution_for(win).moves_as_text}"


if __name__ == "__main__":
    for number, level in enumerate(open_pack(Path(sys.argv[1])).pack.levels, 1):
        # With no numbers on the command line, every puzzle is solved.
        if level.goal.is_a_puzzle and str(number) in (sys.argv[2:] or [str(number)]):
            print(f"{number}. {level.name}: {report(plan(level))}", flush=True)
