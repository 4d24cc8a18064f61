"""The state of one attempt at a level."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile

from bomber.model.dice import Dice
from bomber.model.grid import Cell, all_cells, flood, in_reading_order
from bomber.model.level import Level
from bomber.model.rules import Rules
from bomber.sim.events import Cue, Event, Happened
from bomber.sim.pieces import Bomb, Enemy, Flame, Player, Powers

MOST_PLAYERS = 4


class Outcome(Enum):
    CLEARED = auto()
    OUT_OF_TIME = auto()
    OUT_OF_LIVES = auto()
    ROUND_OVER = auto()


@dataclass(frozen=True)
class Party:
    """What the players bring into a level: shared lives and score, and each one's items.

    In a battle each has a team's number. Elsewhere all are on one side.
    """

    lives: int
    score: int = 0
    items: tuple[tuple[str, ...], ...] = ((),)
    teams: tuple[int, ...] = ()
    friendly_fire: bool = False

    @staticmethod
    def fresh(rules: Rules, players: int = 1, friendly_fire: bool = False) -> "Party":
        """Each further player brings one more life to share."""
        return Party(rules.lives + players - 1, items=((),) * players, friendly_fire=friendly_fire)

    @staticmethod
    def for_battle(teams: Sequence[int], friendly_fire: bool = False) -> "Party":
        return Party(0, 0, ((),) * len(teams), tuple(teams), friendly_fire)


class Game:
    def __init__(self, level: Level, rules: Rules, party: Party) -> None:
        if not 1 <= len(party.items) <= MOST_PLAYERS:
            raise ValueError(f"a game takes 1 to {MOST_PLAYERS} players")
        self.level = level
        self.rules = rules
        self.first_party = party
        self.is_battle = bool(party.teams)
        self.dice = Dice(level.seed, "play")
        self.tick = 0
        self.ticks_left = level.goal.time_limit_ticks
        self.lives = party.lives
        self.score = party.score
        self.outcome: Outcome | None = None
        self.events: list[Event] = []

        self.floor = set(all_cells(level.width, level.height)) - level.walls
        self.reachable = flood(level.starts[0], self.floor, level.floors.teleporters)
        self.bricks = set(level.bricks)
        self.items = {cell: rules.items[name] for cell, name in level.items.items()}
        self.bombs: dict[Cell, Bomb] = {}
        self.flames: dict[Cell, Flame] = {}
        self.players = [self._new_player(number, items) for number, items in enumerate(party.items)]
        self.enemies: list[Enemy] = []
        for cell in in_reading_order(level.enemies):
            self.add_enemy(level.enemies[cell], cell)

        self.exit_is_revealed = False
        self.enemies_let_out = 0
        self.falls = 0
        self.doomed: list[tuple[int, Cell]] = []  # When each cell is to be walled up, the next one last.
        self.crushed: list[Cell] = []

    @property
    def exit_is_open(self) -> bool:
        return not (self.enemies and self.level.goal.defeat_all_enemies)

    @property
    def standing_players(self) -> list[Player]:
        return [player for player in self.players if player.fell_at is None]

    @property
    def teams_standing(self) -> set[int]:
        return {player.team for player in self.standing_players}

    @property
    def marked_cells(self) -> list[tuple[int, Cell]]:
        """The doomed cells that the players have been warned of."""
        shown_until = self.tick + self.rules.closing_warning_ticks
        return list(takewhile(lambda doom: doom[0] <= shown_until, reversed(self.doomed)))

    @property
    def open_exit(self) -> Cell | None:
        """The exit, if a player could leave by it now."""
        return self.level.exit if self.exit_is_open and self.level.exit not in self.bricks else None

    @property
    def glinting_bricks(self) -> set[Cell]:
        """Once the enemies are gone, nobody should have to bomb every last brick."""
        return set() if self.enemies or self.is_battle else self.bricks & {self.level.exit, *self.items}

    @property
    def party(self) -> Party:
        items = tuple(tuple(item.name for item in player.items) for player in self.players)
        return replace(self.first_party, lives=self.lives, score=self.score, items=items)

    def is_free(self, cell: Cell, passes_bricks: bool = False, passes_bombs: bool = False) -> bool:
        return (
            cell in self.floor
            and (passes_bricks or cell not in self.bricks)
            and (passes_bombs or cell not in self.bombs)
        )

    def cue(self, cue: Cue, cell: Cell) -> None:
        self.events.append(Happened(cue, cell))

    def add_enemy(self, name: str, cell: Cell) -> Enemy:
        kind = self.rules.enemies[name]
        # Staggered, so that enemies of a kind don't all do their trick in step.
        rested_at = self.tick + kind.rest_ticks // 2 + self.dice.below(kind.rest_ticks // 2 + 1)
        self.enemies.append(enemy := Enemy(cell, kind, kind.hits, kind.score, rested_at=rested_at))
        return enemy

    def _new_player(self, number: int, item_names: tuple[str, ...]) -> Player:
        starts = self.level.starts
        start = starts[number] if number < len(starts) else starts[0]
        items = [self.rules.items[name] for name in item_names]
        team = self.first_party.teams[number] if self.is_battle else 0
        return Player(start, number, team, start, items, Powers.of(self.rules, items))
