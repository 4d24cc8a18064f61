"""Smooths the corrections that rollback makes in a network game.

When a prediction was wrong, an entity's position jumps. The jump is kept as an offset that is added to the position at
which the entity is drawn. The offset decays exponentially, so the entity glides from where it was shown to where it
really is. The game's state is never changed.
"""

from math import exp

from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Game
from bomber.ui.board.render_state import positions_in

GLIDE_SECONDS = 0.07  # The time in which an offset shrinks by about two thirds.
LONGEST_GLIDE_STEPS = 4 * STEPS_PER_CELL  # A longer jump is taken for a teleport, and is not smoothed.
SHORTEST_GLIDE_STEPS = STEPS_PER_CELL / 200


class Gliding:
    def __init__(self) -> None:
        self.offsets: dict[int, tuple[float, float]] = {}  # Each entity's offset in steps, by its id.

    def correct(self, predicted: Game, corrected: Game) -> None:
        # A bomb that the prediction missed shifts the ids of later ones, so only bombs that match in both states glide.
        predicted_bombs, corrected_bombs = (
            {(bomb.id, bomb.owner, bomb.laid_at) for bomb in game.bombs} for game in (predicted, corrected)
        )
        before, now = positions_in(predicted), positions_in(corrected)
        mismatched = {bomb_id for bomb_id, *_ in predicted_bombs ^ corrected_bombs}
        for entity in (before.keys() & now.keys()) - mismatched:
            dx, dy = self.offsets.pop(entity, (0, 0))
            (was_x, was_y), (x, y) = before[entity], now[entity]
            dx, dy = dx + was_x - x, dy + was_y - y
            if 0 < abs(dx) + abs(dy) <= LONGEST_GLIDE_STEPS:
                self.offsets[entity] = dx, dy

    def advance(self, seconds: float) -> None:
        share_left = exp(-seconds / GLIDE_SECONDS)
        self.offsets = {
            entity: (dx * share_left, dy * share_left)
            for entity, (dx, dy) in self.offsets.items()
            if abs(dx) + abs(dy) > SHORTEST_GLIDE_STEPS
        }
