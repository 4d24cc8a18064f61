"""The crown: a rival's touch takes it, and its wearer drops it on dying or being dazed."""

from bomber.sim.battle.places import can_hold_a_prize
from bomber.sim.board.refuge import safe_cell_near
from bomber.sim.state.entities import Crown, Player
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


def run_one_tick(game: Game, crown: Crown) -> None:
    """Runs the crown for one tick: it is picked up, dropped or snatched, and its wearer's time is counted."""
    able_players = [player for player in game.living_players if game.tick >= player.dazed_until and not player.leap]
    if crown.wearer is None:
        if not can_hold_a_prize(game, crown.cell):
            game.crown = crown = Crown(safe_cell_near(game, crown.cell), wearer=None, moved_at=crown.moved_at)
        takers = [
            player for player in able_players if player.cell == crown.cell and crown.cell not in game.terrain.bricks
        ]
    elif (wearer := game.players[crown.wearer]).died_at is not None or game.tick < wearer.dazed_until:
        game.crown, takers = Crown(wearer.cell, wearer=None, moved_at=game.tick), []
        game.emit_cue(Cue.CROWN_DROPPED, wearer)
    else:
        wearer.crown_ticks += 1
        takers = [player for player in able_players if _snatches(game, player, wearer, crown)]
    if takers:
        taker = game.rng.choice_if_several(takers)
        game.crown = Crown(taker.cell, wearer=taker.id, moved_at=game.tick)
        game.emit_cue(Cue.CROWN_TAKEN, taker)


def _snatches(game: Game, player: Player, wearer: Player, crown: Crown) -> bool:
    is_grace_over = game.tick >= crown.moved_at + game.rules.touch_grace_ticks
    return is_grace_over and player.team != wearer.team and player.touches(wearer, game.rules.touch_steps)
