"""When a wrong guess is put right, a piece glides from where it was shown to where it really is."""

from math import exp

from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Game
from bomber.ui.board.moment import places_in

GLIDE_SECONDS = 0.07  # In which about two thirds of the way is made up.
LONGEST_GLIDE_STEPS = 4 * STEPS_PER_CELL  # Any further, and it was a teleporter.
SHORTEST_GLIDE_STEPS = STEPS_PER_CELL / 200


class Gliding:
    def __init__(self) -> None:
        self.lags: dict[int, tuple[float, float]] = {}  # By id, in steps.

    def correct(self, predicted: Game, corrected: Game) -> None:
        # A bomb that was missed shifts the ids of those laid after it.
        bombs = [{(bomb.id, bomb.owner, bomb.laid_at) for bomb in game.bombs} for game in (predicted, corrected)]
        before, now = places_in(predicted), places_in(corrected)
        for entity in (before.keys() & now.keys()) - {bomb_id for bomb_id, *_ in bombs[0] ^ bombs[1]}:
            (dx, dy), (was_x, was_y), (x, y) = self.lags.pop(entity, (0, 0)), before[entity], now[entity]
            if 0 < abs(dx := dx + was_x - x) + abs(dy := dy + was_y - y) <= LONGEST_GLIDE_STEPS:
                self.lags[entity] = dx, dy

    def advance(self, seconds: float) -> None:
        left = exp(-seconds / GLIDE_SECONDS)
        self.lags = {
            entity: (dx * left, dy * left)
            for entity, (dx, dy) in self.lags.items()
            if abs(dx) + abs(dy) > SHORTEST_GLIDE_STEPS
        }
