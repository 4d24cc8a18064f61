"""The crown: a rival's touch takes it, and its wearer drops it on dying or being dazed."""

from bomber.model.grid import Cell, in_reading_order, steps_from
from bomber.sim.board.refuge import safe_cell_near
from bomber.sim.state.entities import Crown, Player
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


def in_the_middle(game: Game) -> Crown:
    """Returns the crown, placed where the longest walk from any player's start is shortest.

    That way no wall puts it out of some players' way. Ties go to the cell nearest the centre, and then to chance.
    """
    terrain, area = game.terrain, game.level.play_area
    walks = [steps_from(player.start, area) for player in game.players]
    cells = in_reading_order(cell for cell in area.difference(terrain.teleporters) if _can_lie_on(game, cell)) or [
        game.players[0].start
    ]
    furthest = [max(walk.get(cell, len(cells)) for walk in walks) for cell in cells]
    off_centre = [abs(2 * x + 1 - game.level.width) + abs(2 * y + 1 - game.level.height) for x, y in cells]
    ranks = list(zip(furthest, off_centre, strict=True))
    best = min(ranks)
    return Crown(game.rng.any_of([cell for cell, rank in zip(cells, ranks, strict=True) if rank == best]))


def run_one_tick(game: Game, crown: Crown) -> None:
    """Runs the crown for one tick: it is picked up, dropped or snatched, and its wearer's time is counted."""
    able_players = [player for player in game.living_players if game.tick >= player.dazed_until and not player.leap]
    if crown.wearer is None:
        if not _can_lie_on(game, crown.cell):
            game.crown = crown = Crown(safe_cell_near(game, crown.cell), wearer=None, moved_at=crown.moved_at)
        takers = [
            player for player in able_players if player.cell == crown.cell and crown.cell not in game.terrain.bricks
        ]
    elif (wearer := game.players[crown.wearer]).died_at is not None or game.tick < wearer.dazed_until:
        game.crown, takers = Crown(wearer.cell, wearer=None, moved_at=game.tick), []
        game.cue(Cue.CROWN_DROPPED, wearer)
    else:
        wearer.crown_ticks += 1
        takers = [player for player in able_players if _snatches(game, player, wearer, crown)]
    if takers:
        taker = game.rng.any_of(takers)
        game.crown = Crown(taker.cell, wearer=taker.id, moved_at=game.tick)
        game.cue(Cue.CROWN_TAKEN, taker)


def _can_lie_on(game: Game, cell: Cell) -> bool:
    """Whether a player could get to the crown there, by bombing or with a key if need be."""
    terrain = game.terrain
    can_be_opened = cell in terrain.bricks or terrain.kind_at(cell).is_a_door
    return can_be_opened or (cell in terrain.open_to_heroes and cell not in terrain.hurting_heroes)


def _snatches(game: Game, player: Player, wearer: Player, crown: Crown) -> bool:
    is_grace_over = game.tick >= crown.moved_at + game.rules.touch_grace_ticks
    return is_grace_over and player.team != wearer.team and player.touches(wearer, game.rules.touch_steps)
