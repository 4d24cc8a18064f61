"""Measures what a snapshot, a restore, a rollback and a hash cost in a busy round."""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import perf_counter
from timeit import repeat

from bomber.generate import deal
from bomber.model.goal import Ending, Goal
from bomber.model.grid import all_cells
from bomber.model.level import Level
from bomber.model.party import Party
from bomber.model.terrain import Terrain, TerrainCell
from bomber.modes.attempt import Attempt
from bomber.modes.seats import Seat
from bomber.modes.tryout import tryout_setup
from bomber.net.rollback.input_log import COMMAND_BY_CODE
from bomber.pack import BUILT_IN
from bomber.replay import Timeline
from bomber.sim import Game, Setup, new_game, state_hash, step
from bomber.sim.state.command import IDLE
from bomber.workshop.check import CheckedPack, check_pack
from tools.random_boards import random_commands

SEEDS = 3
PREDICTED_TICKS = 8
SPIKES = [TerrainCell("spikes"), TerrainCell("spikesUp")]
CHANGING_BOARDS = {
    "spikes alone": SPIKES[:1],  # All 296 cells change in the same tick.
    "mixed terrain": [
        *SPIKES,
        *map(TerrainCell, ("bramble", "brambleStump", "crumbling", "crate")),
        *(TerrainCell(kind, signal="red") for kind in ("plate", "door")),
    ],
}


def run() -> None:
    checked = check_pack(BUILT_IN)
    game = _busiest_moment(checked)
    print(
        f"  {len(game.players)} players, {len(game.enemies)} enemies, {len(game.bombs)} bombs, {len(game.items)} items"
    )
    print(f"  a snapshot  {_best_ms(game.copy):.4f} ms")
    print(f"  a restore   {median(_ms_to_restore(game) for _ in range(500)):.4f} ms, of {PREDICTED_TICKS} ticks")
    times = sorted(_ms_to_play_again(game, seed) for seed in range(500))
    percentile_99 = times[494]  # The 495th of the 500.
    print(f"  a rollback  {median(times):.2f} ms, or {percentile_99:.2f} at the 99th percentile, played again")
    print(f"  a hash      {_best_ms(partial(state_hash, game)):.4f} ms")
    for name, kinds in CHANGING_BOARDS.items():
        moments = _moments_on_changing_terrain(checked, kinds)
        times = sorted(_ms_to_play_again(game, seed) for seed, game in enumerate(moments))
        print(f"  on {name}  {median(times):.2f} ms, or {times[len(times) * 99 // 100]:.2f} at the 99th percentile")


def _moments_on_changing_terrain(checked: CheckedPack, kinds: list[TerrainCell]) -> list[Game]:
    """Returns each tick's state in a round of four players on a 30×10 board, whose other cells all have these kinds."""
    rng, starts = Random(1), ((0, 0), (29, 0), (0, 9), (29, 9))
    cells = {cell: rng.choice(kinds) for cell in all_cells(30, 10) if cell not in starts}
    terrain = Terrain(30, 10, checked.pack.terrain_kinds, cells)
    # Dead players respawn in the paint contest, so the round lasts through all the ticks.
    goal = Goal.of_a_battle(time_limit_ticks=10_000, ending=Ending.PAINT)
    level = Level(seed=1, terrain=terrain, items={}, exit=None, starts=starts, enemies={}, goal=goal)
    game, moments = new_game(Setup(level, checked.pack.rules, Party.for_battle(teams=range(4)))), []
    for commands in random_commands(rng, players=4, ticks=1000):
        step(game, commands)
        moments.append(game.copy())
    return moments


def _busiest_moment(checked: CheckedPack) -> Game:
    """Returns the state with the most enemies and bombs, since entities cost the most to copy.

    It is taken from experts' rounds in every arena, with monsters, before the first death.
    """
    moments = []
    for plan in checked.arena_plans:
        seats = [Seat(bot_skill=checked.pack.skills["expert"])] * plan.spec.template.start_count
        for seed in range(SEEDS):
            attempt = Attempt(tryout_setup(deal(plan, seed), checked.pack.rules, has_monsters=True), seats)
            while not attempt.game.deaths:
                moments.append(attempt.game.copy())
                attempt.advance()
            moments = [max(moments, key=lambda game: (len(game.enemies) + len(game.bombs), len(game.flames)))]
    return moments[0]


def _best_ms(work: Callable[[], object]) -> float:
    """Returns the milliseconds that one call takes, which is the same number as the seconds that 1,000 take."""
    return min(repeat(work, number=1000, repeat=5))


def _ms_to_restore(game: Game) -> float:
    """Times the first half of a rollback: dropping the predicted ticks, without playing them again."""
    timeline = Timeline(game.setup)
    timeline.game = game.copy()
    for _ in range(PREDICTED_TICKS):
        timeline.predict([IDLE] * len(game.players))
    start = perf_counter()
    timeline.roll_back(game.tick)
    return (perf_counter() - start) * 1000


def _ms_to_play_again(game: Game, seed: int) -> float:
    """Times a rollback in which every command of every player was mispredicted."""
    rng, timeline = Random(seed), Timeline(game.setup)
    timeline.game = game.copy()
    wrong, right = (
        [rng.choices(COMMAND_BY_CODE, k=len(game.players)) for _ in range(PREDICTED_TICKS)] for _ in range(2)
    )
    for commands in wrong:
        timeline.predict(commands)
    start = perf_counter()
    timeline.roll_back(game.tick)
    for commands in right:
        timeline.predict(commands)
    return (perf_counter() - start) * 1000
