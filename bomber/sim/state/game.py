"""One attempt at a level, as a value: a frozen setup, and a state that can be copied and compared."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from bomber.model.goal import Goal
from bomber.model.grid import Cell, Direction
from bomber.model.kinds import Behaviour, EnemyKind, SpecialAttack
from bomber.model.level import Level
from bomber.model.party import MOST_PLAYERS, Party
from bomber.model.rng import CountedRng
from bomber.model.rules import Rules
from bomber.model.terrain import Terrain
from bomber.model.terrain_kind import Mover
from bomber.sim.state.entities import Bomb, Bomblet, Crown, Enemy, Entity, Flag, Flame, Frost, Hill, Mine, Player, Spark
from bomber.sim.state.events import Cue, CueEvent, Event
from bomber.sim.state.schedule import FallingWall, PendingChange, PendingTrigger


class Outcome(StrEnum):
    CLEARED = auto()
    OUT_OF_TIME = auto()
    OUT_OF_LIVES = auto()
    OUT_OF_BOMBS = auto()
    FRIEND_LOST = auto()
    ROUND_OVER = auto()


@dataclass(frozen=True)
class Setup:
    """Everything that a game starts from. The setup and the commands together decide the whole game."""

    level: Level
    rules: Rules
    party: Party

    def __post_init__(self) -> None:
        if not 1 <= self.party.player_count <= MOST_PLAYERS:
            raise ValueError(f"a game takes 1 to {MOST_PLAYERS} players")


class Game(Struct, kw_only=True, omit_defaults=True):
    """The state of a game.

    Only the entities, the RNG and the lists and dictionaries below change in place. Every other value is replaced when
    it changes, so copies can share it.
    """

    setup: Setup
    tick: int = 0
    ticks_left: int
    lives: int
    score: int
    outcome: Outcome | None = None
    rng: CountedRng

    terrain: Terrain
    pending_changes: dict[Cell, PendingChange] = field(default_factory=dict)
    next_change_at: int  # No pending change is due before this tick.
    walls_to_fall: tuple[FallingWall, ...] = ()  # The closing walls, the next one first.
    fallen_walls: tuple[Cell, ...] = ()  # The cells on which closing walls have fallen.

    keys: dict[Cell, str] = field(default_factory=dict)  # The colour of each key that is not taken yet.
    switches_pressed_until: dict[Cell, int] = field(default_factory=dict)
    signals_on_until: dict[str, int] = field(default_factory=dict)  # It has only the signals that are on.
    # A trigger is known by its index in the level's list.
    pending_triggers: dict[int, PendingTrigger] = field(default_factory=dict)  # Fired, but yet to act.
    fired_triggers: tuple[int, ...] = ()  # All that have ever fired.
    triggers_with_enemies: tuple[int, ...] = ()  # The triggers that wait for the enemies in them to be gone.

    next_id: int
    players: list[Player]  # A player's id is their index in this list.
    enemies: list[Enemy] = field(default_factory=list)
    friends: list[Enemy] = field(default_factory=list)
    bombs: list[Bomb] = field(default_factory=list)
    flames: dict[Cell, Flame] = field(default_factory=dict)
    items: dict[Cell, str]
    mines: tuple[Mine, ...] = ()
    bomblets: tuple[Bomblet, ...] = ()  # Small bombs, such as shards, that burst into sparks.
    sparks: dict[Cell, Spark] = field(default_factory=dict)
    frost_by_enemy: dict[int, Frost] = field(default_factory=dict)  # By the enemy's id.
    crown: Crown | None = None
    paint: dict[Cell, int] = field(default_factory=dict)  # The team that has painted each cell.
    hill: Hill | None = None
    flags: tuple[Flag, ...] = ()
    team_points: dict[int, int] = field(default_factory=dict)  # Each team's ticks on the hill, or flags captured.

    exit_opened_at: int | None = None  # None while the exit is barred, and 0 if it was open from the start.
    exit_is_revealed: bool = False
    exit_spawn_count: int = 0  # How many enemies have come out of the blasted exit.
    waves_to_come: tuple[tuple[str, ...], ...] = ()
    deaths: int = 0
    bombs_used: int = 0  # The bombs and mines that all the players have laid. Only a puzzle counts them.
    collected_items: tuple[str, ...] = ()  # The items taken so far that the goal, a price or a shop asks for.
    secret_exit_taken: str | None = None  # If the players took one, the name of the level that it leads to.
    events: list[Event] = field(default_factory=list)  # The events of the last tick.

    def copy(self) -> Self:
        return replace(
            self,
            rng=self.rng.copy(),
            # `replace` with no changes makes a shallow copy.
            players=[*map(replace, self.players)],
            enemies=[*map(replace, self.enemies)],
            friends=[*map(replace, self.friends)],
            pending_changes=self.pending_changes.copy(),
            keys=self.keys.copy(),
            switches_pressed_until=self.switches_pressed_until.copy(),
            signals_on_until=self.signals_on_until.copy(),
            pending_triggers=self.pending_triggers.copy(),
            bombs=[*map(replace, self.bombs)],
            flames=self.flames.copy(),
            sparks=self.sparks.copy(),
            frost_by_enemy=self.frost_by_enemy.copy(),
            items=self.items.copy(),
            paint=self.paint.copy(),
            team_points=self.team_points.copy(),
            events=self.events.copy(),
        )

    @property
    def level(self) -> Level:
        return self.setup.level

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def goal(self) -> Goal:
        return self.setup.level.goal

    @property
    def party(self) -> Party:
        """The party with its current lives, score and items."""
        items = tuple(player.items for player in self.players)
        return replace(self.setup.party, lives=self.lives, score=self.score, items=items)

    @property
    def living_players(self) -> list[Player]:
        return [player for player in self.players if player.died_at is None]

    @property
    def lying_bombs(self) -> list[Bomb]:
        """The bombs that are on the floor, rather than held or in the air."""
        return [bomb for bomb in self.bombs if not bomb.is_aloft]

    def kind_of(self, enemy: Enemy) -> EnemyKind:
        """Returns the enemy's kind as it is now: in its current phase, or as changed for a last stand."""
        kind = self.setup.rules.enemies[enemy.kind]
        if enemy.is_making_a_last_stand:
            return _for_a_last_stand(kind, self.setup.rules.last_stand_steps_per_tick)
        return kind.later_phases[enemy.phase - 1] if enemy.phase else kind

    @property
    def sight_cells(self) -> float | None:
        """How far a hero sees, if the level is dark or an enemy has put the lights out."""
        limits = [self.level.sight_cells, *(self.kind_of(enemy).sight_cells for enemy in self.enemies)]
        return min(filter(None, limits), default=None)

    def hits_to_defeat(self, enemy: Enemy) -> int:
        """Returns the hits needed to defeat the enemy, counting its later phases."""
        return enemy.hits_left + sum(phase.hits for phase in self.rules.enemies[enemy.kind].later_phases[enemy.phase :])

    def team_of(self, player: Player) -> list[Player]:
        return [other for other in self.players if other.team == player.team]

    def bomb_at(self, cell: Cell) -> Bomb | None:
        for bomb in self.bombs:
            if bomb.cell == cell and not bomb.is_aloft:
                return bomb
        return None

    def is_free(
        self,
        cell: Cell,
        mover: Mover = Mover.BOMBS,
        way: Direction | None = None,
        passes_bricks: bool = False,
        passes_bombs: bool = False,
    ) -> bool:
        """Whether the terrain lets the mover into the cell, and no bomb is there. Players and enemies don't count.

        `way` is the direction in which the mover enters. Without it, one-way terrain bars nobody.
        """
        return self.terrain.can_enter(mover, cell, way, passes_bricks) and (
            passes_bombs or not self.bombs or self.bomb_at(cell) is None
        )

    def is_a_barrier_to_enemies(self, bomb: Bomb) -> bool:
        """Whether the bomb blocks enemies.

        A remote bomb does so only for a while, or it would be a shelter for ever.
        """
        limit = self.setup.rules.remote_barrier_ticks
        # Only a remote bomb has no `goes_off_at`. With a limit of 0, it blocks for ever.
        has_waited_too_long = bomb.goes_off_at is None and 0 < limit <= self.tick - bomb.laid_at
        return not (bomb.is_aloft or has_waited_too_long)

    def is_free_for_enemies(
        self, cell: Cell, passes_bricks: bool = False, passes_bombs: bool = False, way: Direction | None = None
    ) -> bool:
        if not self.terrain.can_enter(Mover.ENEMIES, cell, way, passes_bricks):
            return False
        return passes_bombs or not (self.bombs and (bomb := self.bomb_at(cell)) and self.is_a_barrier_to_enemies(bomb))

    def is_vacant(self, cell: Cell) -> bool:
        """Whether a bomb could go on the cell, and it has no player, enemy or friend in it."""
        return (
            self.is_free(cell)
            and all(player.cell != cell for player in self.living_players)
            and all(cell not in enemy.cells for enemy in self.enemies)
            and all(friend.cell != cell for friend in self.friends)
        )

    def may_harm(self, culprit: int, victim: Player) -> bool:
        """Whether one player's bomb can hurt another player: a rival, or with friendly fire a teammate."""
        return culprit != victim.id and (self.players[culprit].team != victim.team or self.setup.party.friendly_fire)

    def take_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def emit_cue(self, cue: Cue, entity: Entity) -> None:
        """Records an event that happened to the entity, on its cell."""
        self.events.append(CueEvent(self.tick, entity.cell, entity.id, cue))

    def emit_cue_at(self, cue: Cue, cell: Cell) -> None:
        self.events.append(CueEvent(self.tick, cell, entity=None, cue=cue))


@lru_cache(maxsize=64)
def _for_a_last_stand(kind: EnemyKind, least_speed: int) -> EnemyKind:
    """Returns the kind as one of a level's last enemies: it pursues players over bricks, with no attack or shield."""
    speed = max(kind.steps_per_tick, least_speed)
    return replace(
        kind,
        steps_per_tick=speed,
        behaviour=Behaviour.PURSUE,
        passes_bricks=True,
        attack=SpecialAttack.NONE,
        has_a_shield=False,
    )
