"""The rules of play: `step(game, commands) -> events`, 60 times a second, in whole numbers."""

from bomber.sim.command import Command
from bomber.sim.game import Game, Outcome
from bomber.sim.tick import step

__all__ = ["Command", "Game", "Outcome", "step"]
