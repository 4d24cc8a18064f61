"""Players that the computer steers, through the same commands and with the same view as a person.

A bot decides once for each cell that it walks (bot.py, planner.py). It never runs the rules to see ahead. Instead it
works on sets of cells, each held in one integer (bitboard.py), in this order:

    1. Look. `WorldView` gathers what a person could see (perception/). The terrain is known by its traits
       (terrain_map.py, traits.py), which also say where each step leads (special_floors.py) and what can be reached
       (reach.py).
    2. Forecast. The time ahead is cut into time steps of one cell's walk. Fuses, chain reactions, flames, the terrain's
       timers and closing walls give a set of deadly cells for each (forecast.py), as do enemies (enemy_paths.py).
    3. Find the safe steps. The danger map searches backwards from the last time step, for the cells from which some
       path avoids every deadly set (danger_map.py, pathfinder.py). The bot tries its most careful standard of
       safety first, and lowers it until one of its five steps (four directions, or standing) passes (safety.py).
    4. Choose. The goal gives cells to go to and cells to bomb (objectives.py, battle_objectives.py, escort.py), or if
       it is out of reach, other things to try (detours.py). Of the safe steps, the bot takes one that leads out of a
       blast's line, or else towards a destination (step_choice.py).
    5. Try a bomb. It adds an imagined bomb to the danger map, and lays a real one only if that would hit a target
       and still leave a safe step (tactics.py). Kicks, punches and throws are judged in the same way (moves.py),
       against rivals (tactics.py) and enemies (enemy_attacks.py). A kind of bomb may reach further, or be rolled
       (bomb_kinds.py).

`Locomotion` then turns the chosen step into a command for each tick (locomotion.py).
"""

from bomber.bots.bot import Bot
from bomber.bots.terrain_map import TerrainMap

__all__ = ["Bot", "TerrainMap"]
