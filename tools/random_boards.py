"""Makes games on boards full of random terrain and triggers, and checks the rules' promises as they are played."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from msgspec import structs

from bomber.model.bomb_traits import TRAIT_LIMITS, BombTraits
from bomber.model.fixtures import Fixtures, Price, Route, Switch, Trigger, When
from bomber.model.goal import CONTESTS, DefeatAll, Escort, Goal
from bomber.model.grid import DIRECTIONS, Cell, all_cells, beside, rectangle
from bomber.model.level import Level
from bomber.model.party import Party
from bomber.model.rules import Rules
from bomber.model.terrain import PLAIN_FLOOR, Terrain, TerrainCell
from bomber.model.terrain_kind import ChangeCause, Motion, Mover, TerrainKind, TerrainKinds
from bomber.replay import Timeline
from bomber.replay.snapshot import game_from_snapshot, snapshot_of
from bomber.sim import Command, Game, Setup, new_game, state_hash, step
from bomber.sim.board import changes

SWITCH_COLOURS = "red", "blue"
SIGNALS = *SWITCH_COLOURS, "ping"
KITS = (), ("kick",), ("glove", "bomb"), ("hopper",), ("boar", "punch"), ("brickPass", "mine"), ("remote", "speed")
ENEMIES = "fireSprite", "ghost", "ram", "hound", "drake", "duckling", "duckling", "pedlar"
ITEMS = "gem", "bomb", "range"
MADE_UP_KINDS = [f"madeUp{number}" for number in range(4)]
MISPREDICTED_TICKS = 2  # How many ticks of wrong commands the second copy plays before each rollback.
RESTORE_EVERY_TICKS = 25


def random_setup(rng: Random, rules: Rules, built_in: TerrainKinds) -> Setup:
    """Returns a level or a battle on a small board, with terrain and bombs of built-in kinds and random traits."""
    # Teleporters need to come in pairs, so one pair is placed separately.
    names = [name for name in (*built_in, *MADE_UP_KINDS) if name != "teleporter"]
    kinds = {**built_in, **{name: _random_kind(name, names, rng) for name in MADE_UP_KINDS}}
    width, height, players = rng.randint(6, 12), rng.randint(5, 8), rng.randint(1, 4)
    cells = iter(rng.sample(all_cells(width, height), width * height))

    def take(count: int) -> list[Cell]:
        return [next(cells) for _ in range(count)]

    starts, (exit_cell, secret, key, switch, teleporter, twin) = take(players), take(6)
    enemies = {cell: rng.choice(ENEMIES) for cell in take(rng.randint(0, 4))}
    items = {cell: rng.choice(ITEMS) for cell in take(3)}
    palette = rng.sample(names, rng.randint(2, 10))
    terrain = {cell: _random_cell(palette, kinds, rng) for cell in cells if rng.random() < 0.6}
    terrain |= {
        teleporter: TerrainCell("teleporter", teleports_to=twin),
        twin: TerrainCell("teleporter", teleports_to=teleporter),
    }
    is_a_battle = players > 1 and rng.random() < 0.5
    tasks = rng.choice([(DefeatAll(),), (DefeatAll(), Escort("duckling"))])
    ending = rng.choice(CONTESTS)
    fixtures = Fixtures(
        keys={key: "red"},
        switches={switch: Switch(rng.choice(SWITCH_COLOURS), hold_ticks=rng.choice([0, 30]))},
        triggers=tuple(_random_trigger(width, height, names, rng) for _ in range(rng.randint(0, 6))),
        routes={cell: _random_route(cell, width, height, rng) for cell in enemies if rng.random() < 0.5},
        secret_exits={} if is_a_battle else {secret: "Elsewhere"},
    )
    level = Level(
        seed=rng.randrange(1000),
        terrain=Terrain(width, height, kinds, non_plain_cells={}).with_cells(terrain),
        items=items,
        exit=None if is_a_battle else exit_cell,
        starts=tuple(starts),
        enemies=enemies,
        goal=Goal.of_a_battle(time_limit_ticks=600, ending=ending, has_rim=rng.random() < 0.5)
        if is_a_battle
        else Goal(time_limit_ticks=3000, clear_bonus=0, tasks=tasks),
        fixtures=fixtures,
    )
    kits = tuple(rng.choice(KITS) for _ in starts)
    party = Party(lives=9, score=300, items=kits, teams=tuple(range(players)) if is_a_battle else ())
    bombs = {"bomb_kind": rng.choice(list(rules.bomb_kinds)), "bomb_traits": _random_traits(rng)}
    return Setup(level, structs.replace(rules, fuse_ticks=60, death_ticks=20, **bombs), party)


def _random_traits(rng: Random) -> BombTraits:
    chance = rng.choice([0, 0.2, 0.7])
    return BombTraits(**{trait: rng.randint(1, most) for trait, most in TRAIT_LIMITS.items() if rng.random() < chance})


def _random_kind(name: str, names: Sequence[str], rng: Random) -> TerrainKind:
    is_pushable, motion = rng.random() < 0.15, rng.choice([None, None, *Motion])
    return TerrainKind(
        name=name,
        blocks=tuple(mover for mover in Mover if is_pushable or rng.random() < 0.3),
        hurts=tuple(mover for mover in (Mover.HEROES, Mover.ENEMIES) if rng.random() < 0.25),
        becomes={change: rng.choice(names) for change in ChangeCause if rng.random() < 0.3},
        after_ticks=rng.randint(6, 90),
        is_pushable=is_pushable,
        is_one_way=rng.random() < 0.2,
        spreads=rng.random() < 0.1,
        sends_when_weighted=rng.random() < 0.2,
        motion=motion,
        steps_per_tick=rng.choice([0, 100, 2000]),
        launch_cells=rng.randint(2, 4) if motion is Motion.LAUNCH else 0,
    )


def _random_cell(palette: Sequence[str], kinds: TerrainKinds, rng: Random) -> TerrainCell:
    kind = kinds[rng.choice(palette)]
    # These basic kinds get only the settings that they use. Any other kind gets a direction, a signal and a hold.
    if kind.name in ("floor", "wall", "brick", "barrel", "ice"):
        value = TerrainCell(kind.name)
    elif kind.name in ("conveyor", "door"):
        value = TerrainCell("conveyor", rng.choice(DIRECTIONS)) if kind.motion else TerrainCell("door", signal="red")
    else:
        value = TerrainCell(kind.name, rng.choice(DIRECTIONS), rng.choice(SIGNALS), hold_ticks=rng.choice([0, 20]))
    floor = rng.choice([PLAIN_FLOOR, PLAIN_FLOOR, TerrainCell("ice"), TerrainCell("plate", signal="blue")])
    return value.put_on(floor) if kind.is_a_block else value


def _random_trigger(width: int, height: int, terrain: Sequence[str], rng: Random) -> Trigger:
    def area() -> tuple[Cell, ...]:
        across, down = rng.randint(1, 3), rng.randint(1, 3)
        return tuple(rectangle((rng.randint(0, width - across), rng.randint(0, height - down)), across, down))

    def maybe(options: Sequence[str]) -> str | None:
        return rng.choice(options) if rng.random() < 0.3 else None

    cells, when = area(), rng.choice(list(When))
    return Trigger(
        cells=cells,
        targets=rng.choice([cells, area()]),
        when=when,
        signal=rng.choice(SIGNALS),
        repeats=rng.random() < 0.5,
        delay_ticks=rng.choice([0, 0, 10, 70]),
        price=rng.choice([None, Price(100), Price(1, item="gem"), Price(1, item="bomb")])
        if when is When.ENTER
        else None,
        turns_on=tuple(filter(None, [maybe(SIGNALS)])),
        turns_off=tuple(filter(None, [maybe(SIGNALS)])),
        terrain=maybe(terrain),
        direction=rng.choice(DIRECTIONS),
        # A trigger that repeats on a signal which it sends itself would flood the board with enemies.
        enemy=maybe(ENEMIES) if when is not When.SIGNAL else None,
        item=maybe(ITEMS),
        speech=maybe(["Hello."]) or "",
        is_a_checkpoint=rng.random() < 0.2,
    )


def _random_route(start: Cell, width: int, height: int, rng: Random) -> Route:
    cells = [start]
    for _ in range(rng.randint(0, 8)):
        x, y = beside(cells[-1], rng.choice(DIRECTIONS))
        if 0 <= x < width and 0 <= y < height:
            cells.append((x, y))
    return Route(tuple(cells))


def random_commands(rng: Random, players: int, ticks: int) -> Iterator[list[Command]]:
    """Yields each tick's commands. A player holds a direction for a while, as a person does."""
    ways = [rng.choice(DIRECTIONS) for _ in range(players)]
    for _ in range(ticks):
        ways = [rng.choice(DIRECTIONS) if rng.random() < 0.04 else way for way in ways]
        yield [Command(way, bomb=rng.random() < 0.01, action=rng.random() < 0.02) for way in ways]


def broken_invariants(setup: Setup, rng: Random, ticks: int) -> Iterator[str]:
    """Plays the game at random, and yields each promise that it breaks.

    A second copy is rolled back on every tick, and now and then restored from a snapshot. It must stay the same.
    """
    game, timeline, players = new_game(setup), Timeline(setup), setup.party.player_count
    warned_ticks: dict[Cell, int] = {}  # For how long each cell has shown a warning that its terrain will change.
    mispredictions = random_commands(Random(0), players, ticks * MISPREDICTED_TICKS)
    for commands in random_commands(rng, players, ticks):
        before = game.terrain
        warned_ticks = {cell: warned_ticks.get(cell, 0) + 1 for cell, _change in changes.warned_changes(game)}
        step(game, commands)
        for _ in range(MISPREDICTED_TICKS):
            timeline.predict(next(mispredictions))
        timeline.roll_back(game.tick - 1)
        timeline.play(commands)
        if timeline.game != game or state_hash(timeline.game) != state_hash(game):
            yield f"a rollback changed tick {game.tick}"
        yield from (f"{promise}, at tick {game.tick}" for promise in _broken_promises(game, before, warned_ticks))
        if game.outcome:
            return
        if game.tick % RESTORE_EVERY_TICKS == 0:
            try:
                timeline.adopt(game_from_snapshot(snapshot_of(game), setup))
            except ValueError:
                yield f"the snapshot of tick {game.tick} was refused"


def _broken_promises(game: Game, before: Terrain, warned_ticks: dict[Cell, int]) -> Iterator[str]:
    terrain = game.terrain
    for player in game.living_players:
        passes_bricks = "brickPass" in player.items
        is_in_a_block = not terrain.can_enter(Mover.HEROES, player.cell, passes_bricks=passes_bricks)
        if is_in_a_block and player.cell in before.open_to_heroes and player.cell not in game.fallen_walls:
            yield "something solid appeared on a hero"
    for cell in (terrain.hurting_heroes - before.hurting_heroes) & before.open_to_heroes:
        if warned_ticks.get(cell, 0) < game.rules.terrain_warning_ticks - 1 and cell in terrain.open_to_heroes:
            yield f"{cell} began to hurt with no full warning"
    if terrain is not before:
        # A terrain caches its sets of cells as attributes. The copy has none yet, so it works each one out again.
        fresh = replace(terrain)
        if any(getattr(fresh, name) != cells for name, cells in vars(terrain).items()):
            yield "an index of the terrain is stale"
    for entity in (*game.players, *game.enemies, *game.friends, *game.lying_bombs):
        if not (0 <= entity.cell[0] < terrain.width and 0 <= entity.cell[1] < terrain.height):
            yield "something left the map"
