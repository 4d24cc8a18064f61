"""The rules of play: `step(game, commands) -> events`, 60 times a second, in whole numbers."""

from bomber.sim.first_state import new_game
from bomber.sim.hashing import state_hash
from bomber.sim.state.command import Command
from bomber.sim.state.game import Game, Outcome, Setup
from bomber.sim.tick import step

__all__ = ["Command", "Game", "Outcome", "Setup", "new_game", "state_hash", "step"]
