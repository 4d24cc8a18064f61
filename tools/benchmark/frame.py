"""Measures the CPU time of a busy frame, against arcade drawing three full tile layers, and with drawing left out.

The graphics are in Low quality, unless a scene says otherwise.
"""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import process_time, thread_time
from unittest.mock import patch

import arcade
import pyglet

from bomber.model.goal import Ending
from bomber.model.grid import in_reading_order
from bomber.model.party import MOST_PLAYERS
from bomber.model.rng import Rng
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.seats import Seat
from bomber.modes.terms import arenas_for
from bomber.pack import BUILT_IN
from bomber.saves.match import MatchSettings
from bomber.saves.options import Quality
from bomber.sim import Game
from bomber.sim.players import pickups
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, middle_of
from bomber.ui.app import App
from bomber.ui.screens.play.play import PlayScreen
from tools.benchmark.window import open_game, play_a_frame, show_level

ENEMIES = {"fireSprite": 2, "ghost": 2, "hound": 2, "jelly": 2, "scarab": 2}
BOMBS, BOMB_RANGE, FUSE_TICKS = 8, 3, 40
FRAMES_PER_ROUND, ROUNDS = 120, 3
# The OpenGL functions that fill pixels. They are patched out to time a frame without the graphics driver's share.
DRAW_CALLS = "glDrawArrays", "glDrawArraysInstanced", "glDrawElementsInstanced"


def run() -> None:
    app = open_game()
    classic = replace(app.pack.levels[0], brick_count=80, enemies=ENEMIES, tutorial=False, story="")
    app.pack = replace(app.pack, levels=(classic,))
    baseline = _baseline(app)
    scenes: dict[str, Callable[[App, int], Iterator[None]]] = {
        "a busy level": _in_a_level,
        "a busy level, with the whole board shown": _from_afar,
        "eight players": partial(_in_a_battle, Ending.LAST_STANDING),
        "eight players, with the floor painted": partial(_in_a_battle, Ending.PAINT),
        "a busy level, in High quality": _in_high_quality,
    }
    for title, busy_frames in scenes.items():
        print(f"  {title}")
        app.options.quality, app.options.close_camera = Quality.LOW, True
        _measure(app, baseline, busy_frames)
    app.on_close()


def _measure(app: App, baseline: Callable[[], None], busy_frames: Callable[[App, int], Iterator[None]]) -> None:
    rounds = [(_cpu_ms(app, baseline), _cpu_ms(app, busy_frames(app, seed).__next__)) for seed in range(ROUNDS)]
    print(f"    three tile layers  {median(theirs for theirs, _ in rounds):.1f} ms of CPU a frame")
    print(f"    a busy frame       {median(ours for _, ours in rounds):.1f} ms")
    print(f"    ratio              {median(ours / theirs for theirs, ours in rounds):.2f}")

    times = []
    with ExitStack() as stack:
        for name in DRAW_CALLS:
            stack.enter_context(patch.object(pyglet.gl, name, lambda *_: None))
        for seed in range(ROUNDS):
            frames = busy_frames(app, seed)
            for _ in range(FRAMES_PER_ROUND):
                start = thread_time()
                next(frames)
                times.append((thread_time() - start) * 1000)
                app.flip()
    print(f"    all but the pixels {median(times):.2f} ms, {quantiles(times, n=100)[-1]:.2f} at the 99th percentile")


def _cpu_ms(app: App, draw: Callable[[], None]) -> float:
    start = process_time()
    for _ in range(FRAMES_PER_ROUND):
        draw()
        app.flip()
        app.ctx.finish()
    return (process_time() - start) * 1000 / FRAMES_PER_ROUND


def _in_a_level(app: App, seed: int) -> Iterator[None]:
    """Returns the frames of a level with eight bombs on the board, one exploding every five ticks. Nobody is hurt."""
    show_level(app, Adventure(app.pack, keep_replay=app.keep_replay), index=0, seed=seed)
    screen, rng = app.screens[0], Rng(seed, "benchmark")
    assert isinstance(screen, PlayScreen)
    game = screen.game
    for enemy in game.enemies:
        enemy.safe_until = 10**6
    # With the count at `max_exit_spawns`, a blast on the exit lets out no more enemies.
    game.players[0].safe_until, game.exit_spawn_count = 60 * TICKS_PER_SECOND, game.rules.max_exit_spawns
    return _with_bombs(app, game, rng)


def _from_afar(app: App, seed: int) -> Iterator[None]:
    app.options.close_camera = False
    return _in_a_level(app, seed)


def _in_high_quality(app: App, seed: int) -> Iterator[None]:
    app.options.quality = Quality.HIGH
    return _in_a_level(app, seed)


def _in_a_battle(contest: Ending, app: App, seed: int) -> Iterator[None]:
    """Returns the frames of a battle of eight regular bots, ten seconds in, with eight extra bombs on the board.

    Flames don't hurt the bots.
    """
    seats = [Seat(bot_skill=app.pack.skills["regular"], team=team) for team in range(MOST_PLAYERS)]
    arenas = arenas_for(MOST_PLAYERS, app.pack, settings := MatchSettings(contest=contest))
    battle = Battle(app.pack, seats, [arenas[seed % len(arenas)]], settings, app.keep_replay)
    battle.begin(seed)
    game = battle.game
    for player in game.players:
        pickups.set_items(game, player, [*player.items, "flameGuard"])
    while game.tick < 10 * TICKS_PER_SECOND:
        battle.advance()
    if contest is Ending.PAINT:
        game.paint |= {cell: sum(cell) % MOST_PLAYERS for cell in game.terrain.open_to_heroes}
    app.flows.battle(battle, app.quit)
    while game.tick == 10 * TICKS_PER_SECOND:  # The game stands still until the round's opening banner has gone.
        play_a_frame(app)
    return _with_bombs(app, game, Rng(seed, "benchmark"))


def _with_bombs(app: App, game: Game, rng: Rng) -> Iterator[None]:
    """Returns an iterator that plays one frame at each step, and keeps adding bombs."""

    def frames() -> Iterator[None]:
        added_at = None
        while True:
            # The game may freeze briefly after a hit, so several frames can show the same tick.
            if game.tick % (FUSE_TICKS // BOMBS) == 0 and game.tick != added_at:
                added_at = game.tick
                _add_bomb(game, rng)
            play_a_frame(app)
            yield

    busy = frames()
    for _ in range(FUSE_TICKS):  # It takes one fuse for the board to fill with bombs.
        next(busy)
    return busy


def _add_bomb(game: Game, rng: Rng) -> None:
    cell = rng.choice(in_reading_order(filter(game.is_free, game.terrain.in_reach_of_blasts - game.flames.keys())))
    bomb = Bomb(
        game.take_id(),
        cell,
        *middle_of(cell),
        owner=0,
        blast=Blast(BOMB_RANGE),
        laid_at=game.tick,
        goes_off_at=game.tick + FUSE_TICKS,
    )
    game.bombs.append(bomb)


def _baseline(app: App) -> Callable[[], None]:
    """Returns a function that draws three full tile layers with plain arcade."""
    data = f'<data encoding="csv">{",".join(["1"] * 300)}</data>'
    layers = "".join(f'<layer id="{id_}" name="{id_}" width="30" height="10">{data}</layer>' for id_ in (1, 2, 3))
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "full.tmx")).write_text(
            '<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="30" '
            'height="10" tilewidth="128" tileheight="128" infinite="0" nextlayerid="4" nextobjectid="1">'
            f'<tileset firstgid="1" source="{BUILT_IN / "maps/tiles/orchard.tsx"}"/>{layers}</map>'
        )
        scene = arcade.Scene.from_tilemap(arcade.load_tilemap(path, scaling=app.width / 30 / 128))

    def draw() -> None:
        app.clear()
        app.surface.set_origin(0, app.height)  # Plain arcade has (0, 0) at the bottom left of the window.
        scene.draw()

    return draw
