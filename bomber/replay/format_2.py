"""The values that a replay of format 2 hashes after each tick. This list is frozen.

The records below are hashed as JSON, with sorted keys and without the fields that are at their default. So their
names and defaults are part of the format. When the game's state changes shape, change only the functions that fill
them in.

A field that ends in `_at` or `_until` is a tick. `x` and `y` are in steps.
"""

from hashlib import blake2b

from msgspec import Struct, json

from bomber.model.grid import Cell, Direction
from bomber.sim import Game
from bomber.sim.board import locks
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Activity, Bomb, Enemy, Flame, Flight, Player, Powers

_encode = json.Encoder(order="sorted").encode

ACTIVITY_NAMES = {Activity.WARNING: "warning", Activity.RUSHING: "rushing", Activity.EMERGING: "emerging"}


class _Record(Struct, omit_defaults=True):
    pass


class _Blast(_Record):
    range_cells: int
    pierces: bool = False


class _Powers(_Record):
    bombs: int
    blast: _Blast
    steps_per_tick: int
    abilities: tuple[str, ...] = ()
    extra_fuse_ticks: int = 0
    mount: str | None = None


class _Flight(_Record):
    way: Direction
    cells: int
    left_at: int
    lands_at: int
    bounces: int = 0


class _Curse(_Record):
    item: str
    caught_at: int
    ends_at: int


class _Entity(_Record):
    id: int
    cell: Cell
    x: int
    y: int


class _Player(_Entity):
    team: int
    start: Cell
    items: tuple[str, ...]
    powers: _Powers
    facing: Direction
    is_walking: bool = False
    momentum: Direction | None = None  # The direction in which the player last moved, which ice keeps up.
    safe_until: int = 0
    fell_at: int | None = None
    dazed_until: int = 0
    curse: _Curse | None = None
    leap: _Flight | None = None
    dashing: Direction | None = None
    is_on_the_rim: bool = False
    crown_ticks: int = 0
    keys: tuple[str, ...] = ()
    bombs_left: int | None = None


class _Enemy(_Entity):
    kind: str
    hits_left: int
    score: int
    steps_per_tick: int
    facing: Direction
    size_cells: int = 1
    looks_left: bool = False
    heading_for: Cell | None = None
    steps_to_go: int = 0
    phase: str | None = None  # What it is doing, as one of the ACTIVITY_NAMES.
    waits_until: int = 0
    rested_at: int = 0  # The tick from which it may start its next special attack.
    safe_until: int = 0
    rush_cells_left: int = 0
    targets: tuple[Cell, ...] = ()  # The cells that its warning marks.
    trick_index: int = 0
    stage: int = 0  # The phase of its fight, if it is a boss.
    summoner: int | None = None
    stunned_until: int = 0
    is_roused: bool = False


class _Bomb(_Entity):
    owner: int | None
    blast: _Blast
    laid_at: int
    goes_off_at: int | None
    sliding: Direction | None = None  # The direction in which it was kicked.
    carried: Direction | None = None  # The direction in which a conveyor is moving it.
    kicker: int | None = None  # The last player to kick, punch or lift it.
    is_aloft: bool = False
    thrown_from: Cell | None = None  # Where an enemy threw it from.
    thrower: str | None = None  # The kind of enemy that threw it.
    is_held: bool = False
    flight: _Flight | None = None  # Set while it flies from a player's throw or punch.
    is_bouncy: bool = False
    was_a_mine: bool = False


class _Mine(_Record):
    cell: Cell
    owner: int
    blast: _Blast
    armed_at: int


class _Crown(_Record):
    cell: Cell
    wearer: int | None = None
    moved_at: int = 0


class _Flame(_Record):
    lit_at: int
    chain: int | None = None  # The tick in which its bombs went off, or None for an enemy's flame.
    kills: int = 0  # The number of enemies killed by all the flames of that chain.
    culprits: tuple[int, ...] = ()  # The players who are responsible for it.
    joins: tuple[Direction, ...] = ()  # The directions in which it is drawn joined to the next flame.


class _Game(_Record):
    setup: None  # It holds nothing, but its name is part of what is hashed.
    ticks_left: int
    lives: int
    score: int
    dice: int  # How many random numbers the game has used.
    terrain: bytes
    next_id: int
    players: list[_Player]
    items: list[tuple[Cell, str]] | dict[Cell, str]  # With no items, it is an empty dictionary.
    tick: int = 0
    outcome: str | None = None
    enemies: tuple[_Enemy, ...] = ()
    bombs: tuple[_Bomb, ...] = ()
    flames: tuple[tuple[Cell, _Flame], ...] = ()
    mines: tuple[_Mine, ...] = ()
    crown: _Crown | None = None
    paint: tuple[tuple[Cell, int], ...] = ()  # Each painted cell, with the team that painted it.
    exit_opened_at: int | None = None
    exit_is_revealed: bool = False
    enemies_let_out: int = 0  # How many enemies have come out of the blasted exit.
    waves: tuple[tuple[str, ...], ...] = ()
    falls: int = 0
    collected: tuple[str, ...] = ()  # The items taken so far that the goal, a price or a shop asks for.


def tick_hash(game: Game) -> int:
    """Returns the 32-bit hash that format 2 stores for each tick."""
    crown = game.crown
    record = _Game(
        setup=None,
        ticks_left=game.ticks_left,
        lives=game.lives,
        score=game.score,
        dice=game.rng.draw_count,
        terrain=_terrain_digest(game),
        next_id=game.next_id,
        players=[*map(_player, game.players)],
        items=sorted(game.items.items()) or {},
        tick=game.tick,
        outcome=game.outcome,
        enemies=tuple(map(_enemy, game.enemies)),
        bombs=tuple(map(_bomb, game.bombs)),
        flames=tuple((cell, _flame(game.flames[cell])) for cell in sorted(game.flames)),
        mines=tuple(_Mine(mine.cell, mine.owner, _blast(mine.blast), mine.armed_at) for mine in game.mines),
        crown=_Crown(crown.cell, crown.wearer, crown.moved_at) if crown else None,
        paint=tuple(sorted(game.paint.items())),
        exit_opened_at=game.exit_opened_at,
        exit_is_revealed=game.exit_is_revealed,
        enemies_let_out=game.exit_spawn_count,
        waves=game.waves_to_come,
        falls=game.deaths,
        collected=game.collected_items,
    )
    return int.from_bytes(blake2b(_encode(record), digest_size=8).digest()) & 0xFFFF_FFFF


def _terrain_digest(game: Game) -> bytes:
    """Hashes how the walls, bricks, doors, keys and switches differ from the level as it was generated."""
    now, dealt, fixtures = game.terrain, game.level.terrain, game.level.fixtures
    changes = {
        "floor": sorted(
            cell for cell in now.changed_cells if (cell in now.in_reach_of_blasts) != (cell in dealt.in_reach_of_blasts)
        ),
        "bricks": sorted(cell for cell in now.changed_cells if (cell in now.bricks) != (cell in dealt.bricks)),
        "doors": sorted((cell, colour) for cell, colour in dealt.doors.items() if now.at(cell) != dealt.at(cell)),
        "keys": sorted(fixtures.keys.items() - game.keys.items()),
        "switches": sorted(
            (cell, each.colour) for cell, each in fixtures.switches.items() if locks.is_pressed(game, cell)
        ),
        # These two are an arena's closing walls: those still to fall, and those that have fallen.
        "doomed": sorted({(wall.tick, wall.cell) for wall in game.walls_to_fall}),
        "crushed": sorted(set(game.fallen_walls)),
    }
    return blake2b(_encode({name: cells for name, cells in changes.items() if cells}), digest_size=8).digest()


def _player(player: Player) -> _Player:
    curse = player.curse
    return _Player(
        id=player.id,
        cell=player.cell,
        x=player.x,
        y=player.y,
        team=player.team,
        start=player.start,
        items=player.items,
        powers=_powers(player.powers),
        facing=player.facing,
        is_walking=player.is_walking,
        momentum=player.momentum,
        safe_until=player.safe_until,
        fell_at=player.died_at,
        dazed_until=player.dazed_until,
        curse=_Curse(curse.item, curse.caught_at, curse.ends_at) if curse else None,
        leap=_flight(player.leap),
        dashing=player.dash_direction,
        is_on_the_rim=player.is_on_the_rim,
        crown_ticks=player.crown_ticks,
        keys=player.keys,
        bombs_left=player.bomb_supply_left,
    )


def _enemy(enemy: Enemy) -> _Enemy:
    return _Enemy(
        id=enemy.id,
        cell=enemy.cell,
        x=enemy.x,
        y=enemy.y,
        kind=enemy.kind,
        hits_left=enemy.hits_left,
        score=enemy.score,
        steps_per_tick=enemy.steps_per_tick,
        facing=enemy.facing,
        size_cells=enemy.size_cells,
        looks_left=enemy.looks_left,
        heading_for=enemy.next_cell,
        steps_to_go=enemy.steps_to_go,
        phase=ACTIVITY_NAMES.get(enemy.activity),
        waits_until=enemy.waits_until,
        rested_at=enemy.attack_ready_at,
        safe_until=enemy.safe_until,
        rush_cells_left=enemy.rush_cells_left,
        targets=enemy.target_cells,
        trick_index=enemy.attack_index,
        stage=enemy.phase,
        summoner=enemy.summoner,
        stunned_until=enemy.stunned_until,
        is_roused=enemy.is_making_a_last_stand,
    )


def _bomb(bomb: Bomb) -> _Bomb:
    return _Bomb(
        id=bomb.id,
        cell=bomb.cell,
        x=bomb.x,
        y=bomb.y,
        owner=bomb.owner,
        blast=_blast(bomb.blast),
        laid_at=bomb.laid_at,
        goes_off_at=bomb.goes_off_at,
        sliding=bomb.slide_direction,
        carried=bomb.conveyor_direction,
        kicker=bomb.last_handler,
        is_aloft=bomb.is_aloft,
        thrown_from=bomb.thrown_from,
        thrower=bomb.thrower_kind,
        is_held=bomb.is_held,
        flight=_flight(bomb.flight),
        is_bouncy=bomb.is_bouncy,
        was_a_mine=bomb.was_a_mine,
    )


def _powers(powers: Powers) -> _Powers:
    blast = _blast(powers.blast)
    return _Powers(
        powers.bomb_capacity, blast, powers.steps_per_tick, powers.abilities, powers.extra_fuse_ticks, powers.mount
    )


def _blast(blast: Blast) -> _Blast:
    return _Blast(blast.range_cells, blast.pierces)


def _flight(flight: Flight | None) -> _Flight | None:
    return _Flight(flight.way, flight.cells, flight.left_at, flight.lands_at, flight.bounces) if flight else None


def _flame(flame: Flame) -> _Flame:
    return _Flame(flame.lit_at, flame.chain_tick, flame.chain_kills, flame.culprits, flame.joined_directions)
