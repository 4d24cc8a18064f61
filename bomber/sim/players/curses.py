"""How a curse is caught, wears off, or passes to a player whom its bearer touches."""

from bomber.model.grid import opposite
from bomber.sim.state.command import Command
from bomber.sim.state.entities import Curse, Player, Powers
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


def catch(game: Game, player: Player, item: str, ends_at: int | None = None) -> None:
    """Gives the player a curse, which replaces any that they have."""
    player.curse = Curse(item, game.tick, ends_at or game.tick + game.rules.items[item].curse_ticks)
    player.powers = Powers.of(game.rules, player.items, item)


def lift(game: Game, player: Player) -> None:
    """Takes the curse off the player."""
    player.curse, player.powers = None, Powers.of(game.rules, player.items)


def expire_or_pass_on(game: Game, player: Player, curse: Curse) -> None:
    """Ends the curse if its time is up, or else passes it to an uncursed player whom its bearer touches."""
    if game.tick >= curse.ends_at:
        lift(game, player)
        game.emit_cue(Cue.CURSE_ENDED, player)
    # A curse that was just caught stays for a moment, or it would pass straight back.
    elif game.tick >= curse.caught_at + game.rules.touch_grace_ticks:
        touched = (other for other in game.living_players if player.touches(other, game.rules.touch_steps))
        if victim := next((other for other in touched if not other.curse), None):
            lift(game, player)
            # The victim gets only the time that is left, or two players could swap the curse all round long.
            catch(game, victim, curse.item, curse.ends_at)
            game.emit_cue(Cue.CURSE_PASSED, victim)


def reversed_command(command: Command) -> Command:
    """Returns the command with its directions turned round, for a curse that reverses the controls."""
    move, fallback = (way and opposite(way) for way in (command.move, command.fallback_move))
    return command._replace(move=move, fallback_move=fallback)
