"""The most of each thing that a game can come to hold, worked out from its first state."""

from collections import Counter
from functools import cached_property
from itertools import chain

from bomber.model.bomb_traits import MOST_SHARDS
from bomber.model.grid import Cell, all_cells
from bomber.model.kinds import SpecialAttack
from bomber.model.pack import MOST_ENEMIES
from bomber.model.terrain import PLAIN_FLOOR
from bomber.model.terrain_kind import FLOOR, WALL, with_what_they_become
from bomber.sim import Game

LARGEST_SCORE = 10**18  # Far beyond any run, and small enough to send.
MOST_DRAWS = 10**7  # The most random numbers that a game can use. Restoring a state draws them all again.
MOST_DRAWS_PER_TICK = 50  # The limit for each player and enemy. Aiming a rain of flames takes the most.
MOST_JUGGLED_BOMBS = 10  # How many of other players' bombs one player can keep in the air past their fuses.
MOST_GIFTS = 100_000  # How many items a trigger that repeats, or perks, can give in a game.
MOST_BYTES_PER_THING = 800  # One thing's size in a snapshot, without its names. An enemy is the largest.
MOST_NAMES_PER_THING = 4
MOST_BYTES_PER_CELL = 8  # The size of one cell's coordinates in a snapshot.


class Limits:
    """The upper limits that a state from another machine is checked against."""

    def __init__(self, first: Game) -> None:
        self._first, self._level, self._rules = first, first.level, first.rules
        self._triggers = first.level.fixtures.triggers
        # Every layer of each different terrain that the level begins with. Ice under a brick is two layers.
        self._dealt_layers = [layer for stack in first.terrain.cells_by_terrain for layer in stack.layers()]

    @cached_property
    def non_wall_cells(self) -> frozenset[Cell]:
        """The cells that are not walls for good."""
        level = self._level
        walls = level.walls - level.fixtures.cells_changed_by_triggers
        return frozenset(all_cells(level.width, level.height)) - walls

    @cached_property
    def terrain_kinds(self) -> set[str]:
        """The kinds of terrain that the level has, or can come to have."""
        names = [FLOOR, WALL, self._rules.closing_kind, *(layer.kind for layer in self._dealt_layers)]
        names += [trigger.terrain for trigger in self._triggers if trigger.terrain]
        names += [
            phase.trail_terrain
            for name in self.enemies
            for phase in self._rules.enemies[name].phases
            if phase.trail_terrain
        ]
        return {kind.name for kind in with_what_they_become(names, self._level.terrain.kinds)}

    @cached_property
    def terrain_settings(self) -> set[tuple[str, int, Cell | None]]:
        """The signal, plate's hold time and twin teleporter that a layer of terrain can have. Play adds no others."""
        return {(layer.signal, layer.hold_ticks, layer.teleports_to) for layer in (PLAIN_FLOOR, *self._dealt_layers)}

    @cached_property
    def signals(self) -> set[str]:
        signals = {
            *self._level.fixtures.key_and_switch_colours.values(),
            *(layer.signal for layer in self._dealt_layers),
        }
        signals.update(signal for trigger in self._triggers for signal in trigger.turns_on)
        return signals | {phase.phase_signal for kind in self._rules.enemies.values() for phase in kind.phases}

    @cached_property
    def checkpoints(self) -> list[Cell]:
        return [trigger.central_target for trigger in self._triggers if trigger.is_a_checkpoint]

    @cached_property
    def enemies(self) -> Counter[str]:
        """The most enemies of each kind that can be on the board at once. A summoned enemy can't summon."""
        level, rules = self._level, self._rules
        counts = Counter(chain(level.enemies.values(), *level.goal.waves))
        for trigger in self._triggers:
            if trigger.enemy:
                counts[trigger.enemy] += MOST_ENEMIES if trigger.repeats else len(trigger.targets)
        counts[rules.exit_spawn_kind] += rules.max_exit_spawns
        for name, count in list(counts.items()):
            for phase in rules.enemies[name].phases:
                if phase.summons:
                    counts[phase.summons] += count * phase.max_summoned
        return counts

    @cached_property
    def bombs(self) -> int:
        """The most bombs at once: each player's own, their tripped mines, those kept in the air, and enemies'."""
        rules = self._rules
        # A player has one mine at a time, but can arm and trip more while the fuse of the first one burns.
        sprung_mines = rules.mine_fuse_ticks // max(1, rules.mine_arming_ticks) + 1
        for_each_player = max(rules.bombs, rules.max_bombs) + sprung_mines + MOST_JUGGLED_BOMBS
        # An enemy can throw once in each warning time, so this many of its bombs' fuses can burn at once.
        thrown = sum(
            count * (rules.fuse_ticks // max(1, phase.warning_ticks) + 2)
            for name, count in self.enemies.items()
            for phase in rules.enemies[name].phases
            if SpecialAttack.THROW in phase.attacks
        )
        return len(self._first.players) * for_each_player + thrown

    @cached_property
    def bomblets(self) -> int:
        """The most small bombs at once: from each bomb and enemy, its shards and a lightning bolt at each rival."""
        return (self.bombs + self.enemies.total()) * (1 + MOST_SHARDS) * len(self._first.players)

    @cached_property
    def longest_range_cells(self) -> int:
        rules = self._rules
        thrown = (phase.bomb_range_cells or 0 for kind in rules.enemies.values() for phase in kind.phases)
        return max(rules.range_cells, rules.max_range_cells, *thrown)

    @cached_property
    def ticks_left(self) -> int:
        """The most time that can be left on the level's clock, since items can add to it."""
        most_ticks_from_an_item = max((item.clock_ticks for item in self._rules.items.values()), default=0)
        return self._first.ticks_left + self.items_found * most_ticks_from_an_item

    @property
    def items_found(self) -> int:
        """The most items that players can pick up. A player who has no use for an item gets a second one too."""
        given = (MOST_GIFTS if each.repeats else len(each.targets) for each in self._triggers if each.item)
        dropped = MOST_GIFTS if any(perk.drops for perk in self._rules.perks) else 0
        return 2 * (len(self._level.items) + sum(given) + dropped)

    def items_held(self, deaths: int) -> int:
        """Returns the most items that all the players together can hold.

        A player who comes back from the rim gets their starting items again.
        """
        returns = deaths if self._level.goal.has_rim else 0
        return self.items_found + (1 + returns) * sum(len(player.items) for player in self._first.players)

    def most_rng_draws(self, tick: int) -> int:
        """Returns the most random numbers that the game can have used by that tick."""
        entities = len(self._first.players) + self.enemies.total()
        return min(MOST_DRAWS, self._first.rng.draw_count + tick * entities * MOST_DRAWS_PER_TICK)

    @property
    def snapshot_bytes(self) -> int:
        """The size of the largest snapshot.

        It allows each cell to hold one of everything, and each enemy to aim at every cell.
        """
        cells, enemies = self._level.width * self._level.height, self.enemies.total()
        longest_name = max(
            len(name.encode())
            for name in (
                *self._rules.items,
                *self._rules.enemies,
                *self._rules.bomb_kinds,
                *self.terrain_kinds,
                *self.signals,
            )
        )
        # The size is checked before a snapshot is decoded, so its number of deaths is not known yet.
        things = (
            cells + len(self._triggers) + enemies + self.bombs + self.items_held(deaths=0) + len(self._first.players)
        )
        things += self.bomblets
        return (
            things * (MOST_BYTES_PER_THING + MOST_NAMES_PER_THING * longest_name)
            + MOST_BYTES_PER_CELL * enemies * cells
        )
