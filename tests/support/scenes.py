"""Games set up from small ASCII maps.

X wall   # brick   E exit under a brick   e open exit   1-4 players   s an enemy that stands still
~ ice   ^>v< conveyors   @ a pair of teleporters
! barrel   [ red door   ( red key   ] blue door   ) blue switch
Any other letter is named by a keyword: an item or enemy kind, in capitals to put it under a brick, or a terrain kind or
`TerrainCell`. A `Trigger` covers the cells of its letter, and a `Switch` lies on them.
"""

import dataclasses
from functools import cache

from msgspec.structs import replace

from bomber.model.fixtures import Fixtures, Switch, Trigger, When
from bomber.model.goal import DefeatAll, Ending, Goal
from bomber.model.grid import DIRECTIONS
from bomber.model.level import Level
from bomber.model.party import Party
from bomber.model.terrain import Terrain, TerrainCell
from bomber.model.units import STEPS_PER_CELL, ticks
from bomber.pack import BUILT_IN
from bomber.pack.built_in_terrain import built_in_terrain_kinds
from bomber.pack.maps.text_map import read_text_map
from bomber.pack.opening import open_pack
from bomber.sim import Command, Setup, new_game, step
from bomber.sim.state.events import CueEvent

BOMB = Command(bomb=True)
ACTION = Command(action=True)
FUSE, FLAME = 150, 30
TICKS_PER_CELL = 16
DEFEAT_ALL = (DefeatAll(),)
TERRAIN = {
    "X": TerrainCell("wall"),
    "!": TerrainCell("barrel"),
    "~": TerrainCell("ice"),
    "[": TerrainCell("door", signal="red"),
    "]": TerrainCell("door", signal="blue"),
    **{char: TerrainCell("conveyor", way) for char, way in zip("^>v<", DIRECTIONS, strict=True)},
}
FIREPROOF = ["flameGuard"]


@cache
def default_rules():
    rules = open_pack(BUILT_IN).pack.rules
    statue = replace(rules.enemies["fireSprite"], name="statue", steps_per_tick=0)
    return replace(rules, enemies={**rules.enemies, "statue": statue})


def trigger(when=When.ENTER, targets=(), **fields):
    """A trigger for a letter of a scene, which gives it its cells."""
    return Trigger((), tuple(targets), when, **fields)


def level_from(
    picture,
    seed=1,
    seconds=240,
    tasks=DEFEAT_ALL,
    is_arena=False,
    supply=None,
    carries_items=True,
    contest=Ending.LAST_STANDING,
    has_rim=False,
    waves=(),
    terrain_kinds=(),
    routes=None,
    secret_exits=None,
    **letters,
):
    rows = picture.split()
    cells = {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}
    named = {cell: {"s": "statue", **letters}.get(char.lower()) for cell, char in cells.items()}
    rules, pads = default_rules(), [cell for cell, char in cells.items() if char == "@"]
    goal = Goal.of_a_battle(ticks(seconds), contest, has_rim) if is_arena else Goal(ticks(seconds), 1000, tasks)
    kinds = {**built_in_terrain_kinds(), **{kind.name: kind for kind in terrain_kinds}}
    terrain = {cell: TERRAIN[char] for cell, char in cells.items() if char in TERRAIN}
    terrain |= {pad: TerrainCell("teleporter", teleports_to=twin) for pad, twin in zip(pads, pads[::-1], strict=True)}
    terrain |= {cell: TerrainCell(name) for cell, name in named.items() if isinstance(name, str) and name in kinds}
    terrain |= {cell: value for cell, value in named.items() if isinstance(value, TerrainCell)}
    bricks = [cell for cell, char in cells.items() if char in "#E" or (named[cell] and char.isupper())]
    switches = {cell: Switch("blue") for cell, char in cells.items() if char == ")"}
    switches |= {cell: value for cell, value in named.items() if isinstance(value, Switch)}
    triggers = []
    for letter, value in letters.items():
        area = tuple(cell for cell, char in cells.items() if char.lower() == letter)
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, Trigger):
                triggers.append(replace(each, cells=area, targets=each.targets or area))
    named = {cell: name for cell, name in named.items() if isinstance(name, str)}
    return Level(
        seed=seed,
        terrain=Terrain(len(rows[0]), len(rows), kinds, terrain).with_blocks_on(bricks, "brick"),
        items={cell: name for cell, name in named.items() if name in rules.items},
        exit=next((cell for cell, char in cells.items() if char in "Ee"), None),
        starts=tuple(sorted((cell for cell, char in cells.items() if char in "1234"), key=cells.get)),
        enemies={cell: name for cell, name in named.items() if name in rules.enemies},
        goal=replace(goal, bomb_supply=supply, carries_items=carries_items, waves=waves),
        fixtures=Fixtures(
            {cell: "red" for cell, char in cells.items() if char == "("},
            switches,
            tuple(triggers),
            routes or {},
            secret_exits or {},
        ),
    )


def on(spec, text_map, **changes):
    """A level's spec, moved to a text map whose rows are parted by spaces."""
    return dataclasses.replace(spec, template=read_text_map(text_map.replace(" ", "\n"), spec.location), **changes)


def clear_bricks(game, *cells):
    for cell in cells or game.terrain.bricks:
        game.terrain = game.terrain.changed([cell], game.terrain.at(cell).turned_into("floor"))


def put_terrain(game, cell, kind, **settings):
    game.terrain = game.terrain.changed([cell], TerrainCell(kind, **settings))


class Scene:
    def __init__(self, picture, holding=(), lives=3, rules=None, kinds=None, teams=(), friendly_fire=False, **options):
        """`rules` changes some of the rules, and `kinds` some fields of every kind of enemy."""
        level = level_from(picture, is_arena=bool(teams), **options)
        enemies = {name: replace(kind, **kinds or {}) for name, kind in default_rules().enemies.items()}
        party = Party(lives, items=(tuple(holding),) * len(level.starts), teams=teams, friendly_fire=friendly_fire)
        self.game = new_game(Setup(level, replace(default_rules(), enemies=enemies, **rules or {}), party))
        self.player = self.game.players[0]
        self.events = []

    def run(self, tick_count, *commands):
        """Players with no command stand idle."""
        padded = [*commands, *[Command()] * len(self.game.players)][: len(self.game.players)]
        for _ in range(tick_count):
            self.events += step(self.game, padded)
        return self

    def run_until(self, condition, *commands, most=2000):
        for _ in range(most):
            if condition():
                return self
            self.run(1, *commands)
        raise AssertionError("it never happened")

    def walk(self, direction, cells=1):
        return self.run(round(cells * STEPS_PER_CELL / self.player.powers.steps_per_tick), Command(direction))

    def bomb(self):
        return self.run(1, BOMB)

    def act(self, way=None):
        return self.run(1, Command(way, action=True))

    def until_blast(self):
        before = len(self.cues("BOMB_WENT_OFF"))
        return self.run_until(lambda: len(self.cues("BOMB_WENT_OFF")) > before)

    def cues(self, name):
        return [event.cell for event in self.events if isinstance(event, CueEvent) and event.cue.name == name]

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def rested(self):
        """Each enemy is ready for its special attack at once."""
        for enemy in self.game.enemies:
            enemy.attack_ready_at = 0
        return self

    def clear_bricks(self):
        clear_bricks(self.game)
        return self

    def unhurtable(self):
        for player in self.game.players:
            player.safe_until = 10**6
        return self

    def ticks_until(self, cue, *commands, most=2000):
        started_at, before = self.game.tick, len(self.cues(cue))
        return self.run_until(lambda: len(self.cues(cue)) > before, *commands, most=most).game.tick - started_at

    @property
    def rival(self):
        return self.game.players[1]

    @property
    def enemy(self):
        return self.game.enemies[0]

    @property
    def bomb_cells(self):
        return [bomb.cell for bomb in self.game.bombs]

    @property
    def bombs_at(self):
        return [(bomb.x / STEPS_PER_CELL, bomb.y / STEPS_PER_CELL) for bomb in self.game.bombs]

    @property
    def at(self):
        return self.player.x / STEPS_PER_CELL, self.player.y / STEPS_PER_CELL

    @property
    def is_down(self):
        return self.player.died_at is not None
