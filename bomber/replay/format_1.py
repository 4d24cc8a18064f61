"""Replays of format 1, which had a level of another shape and a checksum of part of the state."""

from typing import Annotated, Literal
from zlib import crc32

from msgspec import Meta, convert
from msgspec.structs import asdict

from bomber.model.goal import Goal
from bomber.model.grid import DIRECTIONS, Cell, Direction, direction_name
from bomber.model.level_json import SideCells, level_from_json
from bomber.model.party import Party
from bomber.model.rules import Rules
from bomber.model.terrain_kind import TerrainKinds
from bomber.model.value import Value
from bomber.replay import missing_keys
from bomber.replay.commands import CommandRuns
from bomber.sim import Game, Setup

# The keys are the names under which replays store the fields of `Goal`.
BATTLE_GOAL = {"ending": "lastStanding", "fallen_return": False, "fallen_drop_items": True, "takes_extra_time": False}


class _Goal(Value, frozen=True):
    time_limit_ticks: int
    clear_bonus: int
    defeat_all_enemies: bool


class _Level(Value, frozen=True):
    seed: int
    width: SideCells
    height: SideCells
    walls: frozenset[Cell]
    bricks: frozenset[Cell]
    items: list[tuple[Cell, str]]
    exit: Cell | None
    starts: Annotated[tuple[Cell, ...], Meta(min_length=1)]
    enemies: list[tuple[Cell, str]]
    conveyors: list[tuple[Cell, Direction]]
    ice: list[Cell]
    teleporters: list[tuple[Cell, Cell]]
    goal: _Goal


class File1(Value, frozen=True):
    format: Literal[1]
    title: str
    pack_folder: str | None
    level: _Level
    rules: Rules
    terrain_kinds: TerrainKinds
    party: Party
    commands: CommandRuns
    checksums: bytes

    def setup(self) -> Setup:
        """Converts the file to today's `Setup`. In format 1, a game was a battle if the party had teams."""
        old, limit = self.level, self.level.goal.time_limit_ticks
        tasks = [{"type": "defeatAll"}] if old.goal.defeat_all_enemies else []
        keys = missing_keys.GOAL | {"time_limit_ticks": limit}
        keys |= BATTLE_GOAL if self.party.teams else {"clear_bonus": old.goal.clear_bonus, "tasks": tasks}
        goal = convert(keys, Goal)
        if not all(way in DIRECTIONS for _at, way in old.conveyors):
            raise ValueError("a conveyor runs no proper way")
        level_keys = asdict(old) | {
            "items": [{"at": at, "kind": kind} for at, kind in old.items],
            "enemies": [{"at": at, "kind": kind} for at, kind in old.enemies],
            "conveyors": [{"at": at, "direction": direction_name(way)} for at, way in old.conveyors],
            "teleporters": [{"at": at, "to": twin} for at, twin in old.teleporters],
        }
        del level_keys["goal"]
        level = level_from_json(level_keys, goal, self.terrain_kinds)
        return Setup(level, self.rules, self.party)


def tick_hash(game: Game) -> int:
    """Returns the 16-bit checksum that format 1 stores for each tick. This list of values is frozen."""
    counted = game.terrain.bricks, game.items, game.flames, game.terrain.in_reach_of_blasts
    state = (
        [game.score, game.lives, game.ticks_left, *map(len, counted)],
        [(player.x, player.y, player.died_at, len(player.items)) for player in game.players],
        [(enemy.x, enemy.y, enemy.hits_left) for enemy in game.enemies],
        sorted((bomb.x, bomb.y, bomb.goes_off_at or 0) for bomb in game.bombs),
    )
    return crc32(repr(state).encode()) & 0xFFFF
