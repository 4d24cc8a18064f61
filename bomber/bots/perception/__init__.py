"""What a person can see of a game at one moment. The rest of a bot knows the game only through this."""

from bomber.bots.perception.bombs import BombView
from bomber.bots.perception.enemies import EnemyView
from bomber.bots.perception.goals import GoalView
from bomber.bots.perception.players import PlayerView
from bomber.bots.perception.terrain import TerrainView


class WorldView(BombView, EnemyView, GoalView, PlayerView, TerrainView):
    """A view of the game for one decision. It refers to the game's own entities, so it must not be kept.

    Its fields are in base.py. Each of its other base classes answers the questions on one subject, when they are asked.
    """
