"""What a bot knows of the traits of bombs: whom they would catch, when to bowl, and where a rival's sparks will fall.

To *bowl* is to lay a rolling bomb while running. A *bomblet* is a small bomb that bursts into sparks, such as a shard.
"""

from collections.abc import Iterator, Sequence

from bomber.bots import escort
from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.enemy_paths import likely_cells
from bomber.bots.forecast import Burn, SparkFall, fuse_of_a_new_bomb
from bomber.bots.moves import AbilityMove
from bomber.bots.perception import WorldView
from bomber.model.bomb_traits import NO_TRAITS, BombTraits
from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, distance
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Command
from bomber.sim.state.blast import BOMBLET_TICKS, Blast
from bomber.sim.state.entities import Enemy

FOLLOW_UP_CELLS = 12  # The furthest that a bot runs to a frozen enemy.


def would_catch(view: WorldView, blast: Blast, origin: Cell, ticks: int, enemies: Sequence[Enemy]) -> bool:
    """Whether the traits of a bomb on `origin` that goes off in `ticks` are likely to catch one of the enemies."""
    traits, area, cells = blast.traits or NO_TRAITS, view.area_of(blast, origin), view.board.cells
    # These are the cells and the enemies that its frost, its lightning or its pull could catch.
    in_reach, catchable = cells(area.in_trait_reach), enemies
    # A frost that can shatter gives one hit to an enemy that it can't freeze.
    unfreezable = (
        [enemy for enemy in enemies if not view.can_be_frozen_or_dragged(enemy)] if traits.shatter_hits else []
    )
    if in_reach and not traits.lightning_jumps:
        # Freezing or dragging an enemy is only of use if the way to it is open.
        in_reach &= view.board.spread(view.board.bit(origin), FOLLOW_UP_CELLS, within=view.board.walkable_floor)
        catchable = [
            enemy
            for enemy in enemies
            if view.can_be_frozen_or_dragged(enemy) and enemy.helpless_until < view.tick + ticks
        ]
    # Each entry is the cells that a trait reaches, the enemies that it works on, and the times at which to look.
    # A pull begins before the blast, and a bomb clings at any time.
    reaches = [
        (cells(area.splashed), enemies, [ticks]),
        (cells(area.sharded), enemies, [ticks + BOMBLET_TICKS]),
        (cells(area.chilled), unfreezable, [ticks]),
        (in_reach, catchable, {ticks, max(0, ticks - traits.pull_ticks)}),
        (cells(area.in_cling_reach), enemies, [0, ticks // 2, ticks]),
    ]
    return any(
        likely_cells(enemy, when, view) & reached
        for reached, prey, times in reaches
        for enemy in (prey if reached else ())
        for when in times
    )


def frozen_enemy_cells_in_reach(view: WorldView) -> CellBitmask:
    """Returns the cells of the frozen enemies that the bot could run to and shatter before they thaw."""
    board, cells = view.board, 0
    for enemy, ticks_left in view.brittle_enemies:
        running_cells = min(FOLLOW_UP_CELLS, ticks_left * view.me.powers.steps_per_tick // STEPS_PER_CELL)
        cells |= board.bit(enemy.cell) & board.spread(
            view.here, running_cells, within=board.walkable_floor & ~view.bomb_cells
        )
    return cells


def would_roll(view: WorldView, command: Command) -> bool:
    """Whether the command would lay a bomb on the run, and so bowl it."""
    me, traits = view.me, view.me.powers.blast.traits
    return bool(traits and traits.roll_cells and command.bomb and me.is_walking and command.move == me.facing)


def bowling_moves(
    view: WorldView, danger: DangerMap, traits: BombTraits, cells_to_spare: CellBitmask
) -> Iterator[AbilityMove]:
    """Yields the moves that bowl a bomb into an enemy or a rival, and could burn none of `cells_to_spare`."""
    me, board, floors = view.me, view.board, view.board.special_floors
    if not (
        view.here & board.bomb_ground & ~(danger.bomb_cells | floors.conveyor_cells | floors.ice)
        and view.has_a_bomb(me)
    ):
        return
    # An enemy beyond the bomb's roll may still walk to meet it.
    near = [enemy for enemy in view.enemies if distance(enemy.cell, me.cell) <= 2 * traits.roll_cells]
    # Cells that other bombs will burn anyway need not be spared.
    spared = (cells_to_spare | (view.teammate_cells if view.friendly_fire else 0)) & ~danger.blast_cells
    for way in DIRECTIONS if near or view.near_rivals else ():
        if not (meeting := _meeting_cell(view, danger, way, traits, near)):
            continue
        # The target may turn aside, or stop the bomb early, so it could go off anywhere on its way.
        first_cell, cells_left = beside(me.cell, way), traits.roll_cells - 1  # A bowled bomb starts in the next cell.
        path = view.path_of_a_bomb(first_cell, way, _ticks_to_roll(view, cells_left))
        after = danger.with_bombs([fuse_of_a_new_bomb(me, path, view)])
        if not board.burnt_by(me.powers.blast, meeting, board.bricks) & spared and (
            not view.escorted_friends or escort.all_can_flee(view, after)
        ):
            run_up = () if me.is_walking and me.facing == way else (Command(way),)
            yield AbilityMove((*run_up, Command(way, bomb=True)), after)


def _meeting_cell(
    view: WorldView, danger: DangerMap, way: Direction, traits: BombTraits, enemies: Sequence[Enemy]
) -> CellBitmask:
    """Returns the cell in which a bomb bowled that way is likely to meet an enemy or a rival, or 0."""
    path = view.slide_of_a_bomb(view.me.cell, way, _ticks_to_roll(view, traits.roll_cells))[: traits.roll_cells]
    for cells_away, cell in enumerate(map(view.board.bit, path), 1):
        if cell & (danger.bomb_cells | view.flames | view.teammate_cells):
            break
        ticks = _ticks_to_roll(view, cells_away)
        # A rival in the next cell would keep the bomb from leaving the bot's own.
        if cell & view.rival_cells and cells_away > 1:
            return cell
        for enemy in enemies:
            has_no_guard = enemy.safe_until <= view.tick + ticks
            is_a_target = has_no_guard and not set(enemy.cells).isdisjoint(path)
            # `likely_cells` adds half a flame's life to the time. An impact is instant, so that is taken off again.
            if is_a_target and cell & likely_cells(enemy, ticks - view.rules.flame_ticks // 2, view):
                return cell
    return 0


def _ticks_to_roll(view: WorldView, cells: int) -> int:
    return cells * STEPS_PER_CELL // max(1, view.rules.kick_steps_per_tick)


def rival_sparks(view: WorldView, burns: Sequence[Burn]) -> list[SparkFall]:
    """Returns when and where rivals' sparks are or will be: those alight, and those of their bomblets and bombs."""
    board, now, flame_ticks = view.board, view.tick, view.rules.flame_ticks
    falls = [
        SparkFall(first_tick=0, last_tick=ends_at - now, cells=board.bit(cell)) for cell, ends_at in view.rival_sparks
    ]
    for bomblet in view.bomblets:
        # A bomblet that rides on the bot goes wherever it goes, so it can't be dodged.
        if bomblet.carrier != view.me.id and view.is_a_rival(bomblet.culprit):
            area, ticks = view.area_of(bomblet.blast, bomblet.cell), bomblet.bursts_at - now
            lasting = flame_ticks + (bomblet.blast.traits or NO_TRAITS).ember_ticks
            falls.append(SparkFall(ticks, ticks + lasting, board.cells(area.burnt | area.splashed)))
    for bomb in view.known_bombs:
        traits, cell = bomb.blast.traits, board.bit(bomb.cell)
        if not (traits and (traits.splash_cells or traits.ember_ticks or traits.shards)):
            continue
        if bomb.is_aloft or not view.is_a_rival(bomb.culprit):
            continue
        if times := [ticks for ticks, burnt in burns if burnt & cell]:
            area, ticks, lasting = view.area_of(bomb.blast, bomb.cell), min(times), flame_ticks + traits.ember_ticks
            falls.append(SparkFall(ticks, ticks + lasting, board.cells(area.burnt | area.splashed)))
            if traits.shards:
                ticks += BOMBLET_TICKS
                falls.append(SparkFall(ticks, ticks + lasting, board.cells(area.sharded)))
    return falls


def cells_rival_traits_reach(view: WorldView) -> CellBitmask:
    """Returns the cells in which a rival's bomb would chill the bot, send a bolt at it, or cling to it."""
    cells = 0
    for bomb in view.known_bombs:
        traits = bomb.blast.traits
        if (
            traits
            and (traits.freeze_ticks or traits.lightning_jumps or traits.cling_cells)
            and view.is_a_rival(bomb.culprit)
        ):
            area = view.area_of(bomb.blast, bomb.cell)
            cells |= view.board.cells(area.in_trait_reach | area.in_cling_reach)
    return cells
