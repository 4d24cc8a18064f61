"""Checks a state that came from another machine, field by field, before the rules play on from it or a view draws it.

It refuses what no game of the level could come to hold: too many of anything, a number out of its range, a name or a
cell that the level lacks, or fields that contradict each other. It doesn't prove that any commands lead to the state.
A new field of the state needs a line here.

A bomblet is a shard, or a bomb that has clung to or run into somebody. A culprit is the player who is responsible for
a blast. The last enemies of a level make a last stand, in which they chase the players.
"""

from collections import Counter
from collections.abc import Collection, Container, Hashable

from bomber.model.bomb_traits import TRAIT_LIMITS, are_within_limits
from bomber.model.grid import DIRECTIONS, Cell, Direction, distance, square
from bomber.model.kinds import SpecialAttack
from bomber.model.units import STEPS_PER_CELL
from bomber.replay.board_check import has_a_valid_board
from bomber.replay.contest_check import has_a_valid_contest
from bomber.replay.state_limits import LARGEST_SCORE, Limits
from bomber.sim import Game, Outcome
from bomber.sim.enemies.special_attacks import SPECIAL_ATTACKS
from bomber.sim.state import tasks
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import (
    HALF_CELL,
    Activity,
    Bomb,
    Bomblet,
    Curse,
    Enemy,
    Entity,
    Flame,
    Flight,
    Mine,
    Player,
    Powers,
    Spark,
)

LARGEST_COUNT = 10**12  # The limit for ticks and ids, on which the rules set no bound.


def is_reachable_state(game: Game, first: Game, limits: Limits) -> bool:
    """Whether `game` could be a later state of the game that began as `first`."""
    return _StateCheck(game, first, limits).passes()


class _StateCheck:
    def __init__(self, game: Game, first: Game, limits: Limits) -> None:
        self._game, self._first, self._limits = game, first, limits
        self._level, self._rules, self._goal = first.level, first.rules, first.goal
        self._non_wall_cells = limits.non_wall_cells
        self._player_ids = range(len(first.players))

    def passes(self) -> bool:
        """Whether every check passes.

        Each check relies on those before it. The lengths come first, so that a huge state is refused quickly.
        """
        game = self._game
        return (
            self._has_valid_lengths()
            and self._has_valid_counters()
            and self._has_valid_progress()
            and has_a_valid_board(game, self._first, self._limits)
            and self._has_valid_ids()
            and all(map(self._is_a_player, game.players, self._first.players))
            and all(map(self._is_an_enemy, (*game.enemies, *game.friends)))
            and all(self._rules.enemies[friend.kind].is_friendly for friend in game.friends)
            and not any(self._rules.enemies[enemy.kind].is_friendly for enemy in game.enemies)
            and all(map(self._is_a_bomb, game.bombs))
            and all(map(self._is_a_mine, game.mines))
            and all(map(self._is_a_bomblet, game.bomblets))
            and all(map(self._is_a_spark, game.sparks.values()))
            and all(
                _are_ticks(frost.thaws_at) and self._has_valid_traits(frost.blast)
                for frost in game.frost_by_enemy.values()
            )
            and all(map(self._is_a_flame, game.flames.values()))
            and has_a_valid_contest(game, self._first, self._limits)
            and {*game.items, *game.flames, *game.sparks, *game.paint} <= self._non_wall_cells
            and set(game.items.values()) <= self._rules.items.keys()
        )

    def _has_valid_lengths(self) -> bool:
        game, limits = self._game, self._limits
        return (
            len(game.players) == len(self._player_ids)
            and len(game.bombs) <= limits.bombs
            and len(game.bomblets) <= limits.bomblets
            and len(game.frost_by_enemy) <= limits.enemies.total()
            and Counter(enemy.kind for enemy in (*game.enemies, *game.friends)) <= limits.enemies
            and _are_distinct_among([mine.owner for mine in game.mines], self._player_ids)
            and sum(len(player.items) for player in game.players) <= limits.items_held(game.deaths)
            and len(game.collected_items) <= limits.items_found
        )

    def _has_valid_counters(self) -> bool:
        game, first, limits = self._game, self._first, self._limits
        return (
            0 <= game.tick <= LARGEST_COUNT
            and first.ticks_left - game.tick <= game.ticks_left <= limits.ticks_left
            and 0 <= game.lives <= max(first.lives, self._rules.max_lives)
            and 0 <= game.score <= LARGEST_SCORE
            and first.rng.draw_count <= game.rng.draw_count <= limits.most_rng_draws(game.tick)
            and first.next_id <= game.next_id <= LARGEST_COUNT
            and 0 <= game.deaths <= game.tick * len(game.players)
            and 0 <= game.exit_spawn_count <= self._rules.max_exit_spawns
        )

    def _has_valid_progress(self) -> bool:
        game, goal = self._game, self._goal
        return (
            # ROUND_OVER is the only outcome of a game with no exit, and is never that of a game with one.
            (game.outcome is None or (game.outcome is Outcome.ROUND_OVER) != goal.has_an_exit)
            and self._is_past(game.exit_opened_at)
            and 0 <= game.bombs_used <= (game.tick * self._limits.bombs if goal.is_a_puzzle else 0)
            # The waves come in order, and the next one comes before the board is left without enemies.
            and (
                not game.waves_to_come
                or (game.waves_to_come == goal.waves[-len(game.waves_to_come) :] and bool(game.enemies))
            )
            and all(
                name in self._rules.items and tasks.is_needed_item(game, name) for name in set(game.collected_items)
            )
        )

    def _has_valid_ids(self) -> bool:
        game = self._game
        ids = [entity.id for entity in (*game.enemies, *game.friends, *game.bombs)]
        # The players have the lowest ids.
        return _are_distinct_among(ids, range(len(game.players), game.next_id))

    def _is_a_player(self, player: Player, at_first: Player) -> bool:
        rules, supply, curse = self._rules, self._goal.bomb_supply, player.curse
        return (
            (player.id, player.team) == (at_first.id, at_first.team)
            and player.start in (at_first.start, *self._limits.checkpoints)
            and (player.cell_stood_on is None or player.cell_stood_on in self._non_wall_cells)
            # A player leans on a block to push it.
            and 0 <= player.leaning_ticks <= rules.push_ticks
            and self._has_a_valid_position(player)
            and _are_directions(player.facing, player.momentum, player.dash_direction)
            and set(player.items) <= rules.items.keys()
            and (curse is None or self._is_a_curse(curse))
            and player.powers == Powers.of(rules, player.items, curse.item if curse else None)
            and _are_ticks(player.safe_until, player.dazed_until)
            and self._is_past(player.died_at)
            and (player.leap is None or self._is_a_flight(player.leap))
            and (not player.is_on_the_rim or (self._goal.has_rim and player.died_at is not None))
            and 0 <= player.crown_ticks <= self._game.tick
            and _are_distinct_among(player.keys, set(self._first.keys.values()))
            and (player.bomb_supply_left is None) == (supply is None)
            and 0 <= (player.bomb_supply_left or 0) <= (supply or 0)
        )

    def _is_a_curse(self, curse: Curse) -> bool:
        item = self._rules.items.get(curse.item)
        return bool(item and item.curse_ticks) and self._is_past(curse.caught_at) and _are_ticks(curse.ends_at)

    def _is_an_enemy(self, enemy: Enemy) -> bool:
        kind, next_cell = self._rules.enemies[enemy.kind], enemy.next_cell
        speeds = [speed for phase in kind.phases for speed in (phase.steps_per_tick, phase.rush_steps_per_tick)]
        fewest_hits = 0 if self._game.outcome is Outcome.FRIEND_LOST else 1  # A lost friend stays on the board.
        return (
            0 <= enemy.phase < len(kind.phases)
            and enemy.size_cells == kind.size_cells
            and fewest_hits <= enemy.hits_left <= kind.phases[enemy.phase].hits
            # An enemy that could be farmed for points is worth none.
            and enemy.score in (0, kind.score)
            and enemy.steps_per_tick in (*speeds, self._rules.last_stand_steps_per_tick)
            and self._has_a_valid_position(enemy)
            and _are_directions(enemy.facing)
            and self._non_wall_cells.issuperset(enemy.cells)
            and (next_cell is None or distance(enemy.cell, next_cell) <= 1)
            and (next_cell is None or self._non_wall_cells.issuperset(square(next_cell, enemy.size_cells)))
            and 0 <= enemy.steps_to_go <= STEPS_PER_CELL
            and _are_ticks(enemy.waits_until, enemy.attack_ready_at, enemy.safe_until, enemy.stunned_until)
            and _are_ticks(enemy.helpless_until)
            and (enemy.summoner is None or len(self._player_ids) <= enemy.summoner < enemy.id)
            and not (enemy.is_making_a_last_stand and kind.is_a_boss_or_nest)
            and self._has_a_valid_attack(enemy)
            and self._has_a_valid_route(enemy)
        )

    def _has_a_valid_route(self, enemy: Enemy) -> bool:
        """A route is listed under the cell where its enemy started. The heading is 1 along it, and -1 going back."""
        if enemy.route_key is None:
            return (enemy.route_index, enemy.route_heading) == (0, 1)
        route = self._level.fixtures.routes.get(enemy.route_key)
        return route is not None and 0 <= enemy.route_index < len(route.cells) and enemy.route_heading in (1, -1)

    def _has_a_valid_attack(self, enemy: Enemy) -> bool:
        phase = self._rules.enemies[enemy.kind].phases[enemy.phase]
        if not 0 <= enemy.attack_index < max(1, len(phase.attacks)):
            return False
        if enemy.activity in (Activity.ROAMING, Activity.EMERGING):
            return not (enemy.target_cells or enemy.rush_cells_left)
        if enemy.is_making_a_last_stand or not phase.attacks:
            return False
        attack, targets = phase.attacks[enemy.attack_index], enemy.target_cells
        if enemy.activity is Activity.RUSHING:
            return SPECIAL_ATTACKS[attack].rushes and not targets and 0 <= enemy.rush_cells_left <= phase.reach_cells
        # What remains is an enemy that warns of its attack. Only a sprint marks no targets.
        is_a_landing = attack in (SpecialAttack.TELEPORT, SpecialAttack.AMBUSH)
        return (
            not enemy.rush_cells_left
            and bool(targets) != (attack is SpecialAttack.SPRINT)
            and len(targets) <= len(self._non_wall_cells)
            and self._non_wall_cells.issuperset(targets)
            and (not is_a_landing or targets == tuple(square(targets[0], enemy.size_cells)))
        )

    def _is_a_bomb(self, bomb: Bomb) -> bool:
        # A player holds it, or it is in flight, or an enemy threw it. Whoever holds it is its `last_handler`.
        ways_to_be_aloft = [bomb.is_held, bomb.flight is not None, bomb.thrown_from is not None]
        return (
            self._has_a_valid_position(bomb)
            and all(player is None or player in self._player_ids for player in (bomb.owner, bomb.last_handler))
            and self._is_a_blast(bomb.blast)
            and self._is_past(bomb.laid_at)
            # A bomb with no fuse is a remote one, which needs an owner to set it off.
            and (bomb.owner is not None if bomb.goes_off_at is None else _are_ticks(bomb.goes_off_at))
            and _are_directions(bomb.slide_direction, bomb.conveyor_direction)
            # A roll's end may be off the map.
            and (bomb.roll_end_cell is None or max(map(abs, bomb.roll_end_cell)) <= LARGEST_COUNT)
            and ways_to_be_aloft.count(True) == (1 if bomb.is_aloft else 0)
            and (bomb.is_aloft or bomb.cell in self._non_wall_cells)
            and not (bomb.is_held and bomb.last_handler is None)
            and (bomb.flight is None or self._is_a_flight(bomb.flight))
            and (bomb.thrown_from is None or bomb.thrown_from in self._non_wall_cells)
            and (bomb.thrower_kind is None or bomb.thrower_kind in self._rules.enemies)
        )

    def _is_a_flight(self, flight: Flight) -> bool:
        longest_side = max(self._level.width, self._level.height)
        return (
            _are_directions(flight.way)
            and 1 <= flight.cells <= max(longest_side, self._rules.throw_cells)
            and self._is_past(flight.left_at)
            and flight.left_at < flight.lands_at <= LARGEST_COUNT
            and 0 <= flight.bounces <= longest_side
        )

    def _is_a_mine(self, mine: Mine) -> bool:
        return mine.cell in self._non_wall_cells and self._is_a_blast(mine.blast) and _are_ticks(mine.armed_at)

    def _is_a_blast(self, blast: Blast) -> bool:
        return 1 <= blast.range_cells <= self._limits.longest_range_cells and self._has_valid_traits(blast)

    def _has_valid_traits(self, blast: Blast) -> bool:
        """A plain blast has neither traits nor a kind of bomb. Any other has both."""
        if blast.traits is None:
            return not blast.kind
        return blast.kind in self._rules.bomb_kinds and are_within_limits(blast.traits)

    def _is_a_bomblet(self, bomblet: Bomblet) -> bool:
        return (
            {bomblet.cell, bomblet.came_from} <= self._non_wall_cells
            and bomblet.culprit in self._player_ids
            and 0
            <= bomblet.blast.range_cells
            <= max(self._limits.longest_range_cells, TRAIT_LIMITS["shard_range_cells"])
            and self._has_valid_traits(bomblet.blast)
            and self._is_past(bomblet.left_at)
            and bomblet.left_at < bomblet.bursts_at <= LARGEST_COUNT
            # Its carrier is the id of the enemy or player that it rides on.
            and (bomblet.carrier is None or 0 <= bomblet.carrier < self._game.next_id)
        )

    def _is_a_spark(self, spark: Spark) -> bool:
        return (
            self._is_past(spark.lit_at)
            and spark.lit_at < spark.ends_at <= LARGEST_COUNT
            and spark.culprit in self._player_ids
            and self._has_valid_traits(spark.blast)
        )

    def _is_a_flame(self, flame: Flame) -> bool:
        return (
            self._is_past(flame.lit_at)
            and self._is_past(flame.chain_tick)
            # Every enemy has had an id, so a chain can't have killed more than there are ids.
            and 0 <= flame.chain_kills <= self._game.next_id
            and _are_distinct_among(flame.culprits, self._player_ids)
            and _are_distinct_among(flame.joined_directions, DIRECTIONS)
            and (flame.enemy_kind is None or flame.enemy_kind in self._rules.enemies)
            and (not flame.bomb_kind or flame.bomb_kind in self._rules.bomb_kinds)
            and 1 <= flame.hits <= 1 + TRAIT_LIMITS["extra_hits"]
        )

    def _has_a_valid_position(self, entity: Entity) -> bool:
        """Whether the entity's cell is on the map, and is the cell that holds its middle."""
        cell: Cell = (entity.x + HALF_CELL) // STEPS_PER_CELL, (entity.y + HALF_CELL) // STEPS_PER_CELL
        return entity.cell == cell and 0 <= cell[0] < self._level.width and 0 <= cell[1] < self._level.height

    def _is_past(self, tick: int | None) -> bool:
        """Whether the tick is not in the future. None, for something that has not happened, passes too."""
        return tick is None or 0 <= tick <= self._game.tick


def _are_ticks(*ticks: int) -> bool:
    return all(0 <= tick <= LARGEST_COUNT for tick in ticks)


def _are_directions(*ways: Direction | None) -> bool:
    return all(way is None or way in DIRECTIONS for way in ways)


def _are_distinct_among(values: Collection[Hashable], allowed: Container[object]) -> bool:
    return all(value in allowed for value in values) and len(set(values)) == len(values)
