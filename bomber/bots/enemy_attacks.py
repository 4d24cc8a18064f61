"""Finds the kicks, punches, throws, lines and mines that would catch an enemy.

A move is worth making if its flames would be where more enemies are likely to be than without it.
"""

from collections.abc import Iterator, Sequence

from bomber.bots import escort, moves
from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.enemy_paths import likely_cells
from bomber.bots.forecast import Fuse, fuse_of_a_new_bomb
from bomber.bots.locomotion import Steps
from bomber.bots.moves import AbilityMove
from bomber.bots.perception import WorldView
from bomber.model.grid import distance
from bomber.model.kinds import Ability
from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.sim.players.buttons import PlayerAction
from bomber.sim.state.entities import Enemy

NEW_BOMB_ABILITIES = frozenset({Ability.LINE, Ability.LIFT, Ability.PUNCH})  # These can start from a new bomb.
NEAR_CELLS = 10  # Enemies further off than this are left alone.
MINE_FORESIGHT_SECONDS = 2, 3, 4  # A mine is set where an enemy is likely to be after one of these times.
MINE_KEPT_CELLS = 3  # An enemy this near a mine may soon step on it, so the mine is left where it is.


def ranked_attacks(
    view: WorldView, danger: DangerMap, safe_steps: Steps, cells_to_spare: CellBitmask
) -> list[AbilityMove]:
    """Returns the moves that catch more enemies and burn none of `cells_to_spare`, with those that catch most first."""
    me = view.me
    # A limited supply of bombs is kept for sure shots.
    may_lay = (
        me.bomb_supply_left is None and NEW_BOMB_ABILITIES.intersection(me.powers.abilities) and view.has_a_bomb(me)
    )
    if not (may_lay or view.board.neighbours_of(view.here) & danger.bomb_cells):
        return []
    if not (enemies := [enemy for enemy in view.enemies if distance(enemy.cell, me.cell) <= NEAR_CELLS]):
        return []
    catch = _Catch(view, enemies)
    gains = catch.gains(list(moves.with_a_bomb_at_hand(view, danger)), over=danger)
    if may_lay:
        laying = [*moves.with_a_new_bomb(view, danger), *moves.with_a_new_bomb_to_punch(view, danger, safe_steps)]
        # These have to do better than simply laying a bomb.
        gains += catch.gains(laying, over=danger.with_bombs([fuse_of_a_new_bomb(me, view.here, view)]))
    # A cell that will burn anyway is no reason to give up a move.
    spared = (cells_to_spare | (view.teammate_cells if view.friendly_fire else 0)) & ~danger.blast_cells
    return [
        move
        for gain, move in sorted(gains, key=lambda pair: -pair[0])
        if gain > 0
        and not move.danger_after.blast_cells & spared
        and (not view.escorted_friends or escort.all_can_flee(view, move.danger_after))
    ]


def wants_a_mine(view: WorldView, danger: DangerMap) -> bool:
    """Whether to set a mine here: an enemy is on its way to this cell, and none is near the bot's last mine."""
    me, last_mine = view.me, view.my_mine
    is_under_attack = any(view.here & struck for _ticks, struck in view.enemy_strikes)
    if me.bomb_supply_left is not None or view.here & danger.blast_cells or is_under_attack or view.escorted_friends:
        return False
    if last_mine and any(distance(enemy.cell, last_mine) <= MINE_KEPT_CELLS for enemy in view.enemies):
        return False
    is_on_a_path = any(
        view.is_a_chaser(enemy) or likely_cells(enemy, seconds * TICKS_PER_SECOND, view) & view.here
        for enemy in view.enemies
        if MINE_KEPT_CELLS <= distance(enemy.cell, me.cell) <= NEAR_CELLS
        for seconds in MINE_FORESIGHT_SECONDS
    )
    is_a_new_place = last_mine is None or distance(last_mine, me.cell) > MINE_KEPT_CELLS
    return is_on_a_path and is_a_new_place and view.action_facing(me.facing) is PlayerAction.MINE


def mines_about_to_trip(view: WorldView) -> Iterator[Fuse]:
    """Yields each mine that an enemy is near, as a bomb that goes off when it would if the enemy walked onto it."""
    for mine in view.known_mines:
        # An enemy may already be at the edge of its cell, so the soonest arrival is a cell short of the gap.
        arrivals = [
            max(0, gap - 1) * STEPS_PER_CELL // enemy.steps_per_tick
            for enemy in view.enemies
            if enemy.steps_per_tick and (gap := distance(enemy.cell, mine.cell)) <= MINE_KEPT_CELLS
        ]
        if arrivals:
            yield Fuse(min(arrivals) + view.rules.mine_fuse_ticks, view.board.bit(mine.cell), mine.blast)


class _Catch:
    """Counts the enemies that the blasts of a danger map are likely to catch."""

    def __init__(self, view: WorldView, enemies: Sequence[Enemy]) -> None:
        self._view, self._enemies = view, enemies
        self._likely: dict[int, list[CellBitmask]] = {}  # By ticks from now, where each enemy is likely to be.

    def gains(self, candidates: Sequence[AbilityMove], over: DangerMap) -> list[tuple[int, AbilityMove]]:
        """Returns each move, with how many more enemies it catches than the bombs of `over` do."""
        before = self._count(over) if candidates else 0
        return [(self._count(move.danger_after) - before, move) for move in candidates]

    def _count(self, danger: DangerMap) -> int:
        caught: set[int] = set()
        for ticks, burnt in danger.burns:
            if ticks not in self._likely:
                self._likely[ticks] = [likely_cells(enemy, ticks, self._view) for enemy in self._enemies]
            caught.update(index for index, cells in enumerate(self._likely[ticks]) if cells & burnt)
        return len(caught)
