"""Bombs going off, and what their flames do to the board."""

from bomber.model.grid import Cell, in_reading_order
from bomber.model.kinds import Weakness
from bomber.model.terrain_kind import ChangeCause
from bomber.sim.board import changes, locks
from bomber.sim.board.flames import light, set_flame_kind
from bomber.sim.bombs import aftermath
from bomber.sim.enemies import wounds
from bomber.sim.enemies.spawning import spawn_enemy
from bomber.sim.state import tasks
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, middle_of
from bomber.sim.state.events import Cue, TraitCue, TraitEvent
from bomber.sim.state.game import Game


def set_off_due_bombs(game: Game) -> None:
    """Explodes the bombs whose fuse has run out or that lie in a flame, and every bomb and barrel that they reach."""
    tick, flames = game.tick, game.flames
    chain = [
        bomb
        for bomb in game.bombs
        if (bomb.cell in flames or (bomb.goes_off_at is not None and bomb.goes_off_at <= tick)) and not bomb.is_aloft
    ]
    if not chain:
        return
    game.bombs = [bomb for bomb in game.bombs if bomb not in chain]
    # Breaking a brick replaces `game.terrain`, so `terrain` stays as it was before the blasts.
    terrain, reached = game.terrain, set[Cell]()
    barrels = terrain.explosive
    # The loop appends to the chain. No brick breaks until after the loop, so the order of the bombs never matters.
    for bomb in chain:
        game.emit_cue(Cue.BOMB_WENT_OFF, bomb)
        for direction, ray in bomb.blast.rays(bomb.cell, terrain.in_reach_of_blasts, terrain.bricks).items():
            light(game, ray, direction, bomb.culprit, bomb.thrower_kind)
            chain += [_barrel_as_a_bomb(game, cell, bomb) for cell in ray if cell in barrels and cell not in reached]
            reached.update(ray)
            # A barrel counts as a weakness only if a player set it off. The culprit is that player, or None.
            if bomb.cell in barrels and bomb.culprit is not None:
                wounds.strike_weak_spots(game, Weakness.BARREL, ray)
            for caught in filter(None, map(game.bomb_at, ray)):
                game.bombs.remove(caught)
                chain.append(caught)
    if game.rules.shock_ticks:
        wounds.shock_those_beside(game, reached)
    for cell in in_reading_order(reached):
        _scorch(game, cell)
    changes.apply_cause(
        game, in_reading_order(cell for cell in reached if cell in terrain.non_plain_cells), ChangeCause.BLASTED
    )
    for bomb in chain:
        if (traits := bomb.blast.traits) and bomb.culprit is not None:
            game.events.append(TraitEvent(tick, bomb.cell, TraitCue.WENT_OFF, bomb.blast.kind))
            burnt = bomb.blast.cells(bomb.cell, terrain.in_reach_of_blasts, terrain.bricks)
            set_flame_kind(game, burnt, bomb.blast.kind, hits=1 + traits.extra_hits)
            aftermath.apply_traits(game, bomb.cell, bomb.blast, bomb.culprit, terrain.bricks)


def _barrel_as_a_bomb(game: Game, barrel: Cell, cause: Bomb) -> Bomb:
    """Returns a bomb that stands for the explosion of a barrel."""
    blast = Blast(game.rules.barrel_range_cells)
    return Bomb(
        game.take_id(),
        barrel,
        *middle_of(barrel),
        owner=cause.culprit,
        blast=blast,
        laid_at=game.tick,
        goes_off_at=game.tick,
        thrower_kind=cause.thrower_kind,  # If an enemy threw the bomb, the barrel counts as that enemy's too.
    )


def _scorch(game: Game, cell: Cell) -> None:
    """Applies a blast to the brick, switch, item or exit on the cell."""
    if cell in game.terrain.bricks:
        changes.score_a_blasted_brick(game, cell)
    elif cell in game.level.fixtures.switches and not locks.is_pressed(game, cell):
        locks.press_switch(game, cell)
    elif cell in game.items and not tasks.is_needed_item(game, game.items[cell]):
        del game.items[cell]
        game.emit_cue_at(Cue.ITEM_BURNT, cell)
    # Where the rules clear the way to the exit, an exit that the goal has opened lets out no enemies.
    # An exit that was open from the start has an `exit_opened_at` of 0, and still lets them out.
    elif cell == game.level.exit and not (game.rules.clears_bricks_to_exit and game.exit_opened_at):
        _anger_exit(game, cell)


def _anger_exit(game: Game, cell: Cell) -> None:
    """Lets enemies out of a blasted exit, up to the level's limit."""
    rules = game.rules
    count = min(rules.exit_spawns_per_blast, rules.max_exit_spawns - game.exit_spawn_count)
    if count > 0:
        game.exit_spawn_count += count
        game.emit_cue_at(Cue.EXIT_ANGERED, cell)
    for _ in range(count):
        spawn_enemy(game, rules.exit_spawn_kind, cell)
