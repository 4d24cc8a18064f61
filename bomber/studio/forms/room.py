"""How much room a level has left for more random bricks, items, enemies and walls.

A count may be a range, and then its upper end is used.
"""

from typing import NamedTuple

from bomber.generate import room
from bomber.generate.plan import Plan
from bomber.model.count import greatest_value_of, total
from bomber.model.pack import MOST_ENEMIES


class Room(NamedTuple):
    used: int
    left: int


def room_left(plan: Plan, key: str) -> Room | None:
    """The room for the count with that plist key, or None if it has no limit.

    It is also None for wallCount in a level with no random walls, as the plan has not worked out the room for them.
    """
    spec, surveyed = plan.spec, plan.survey
    # Random walls and enemies take up cells that bricks could have, so this limits them too.
    free_cells = plan.room_for_bricks - greatest_value_of(spec.brick_count)
    enemies = greatest_value_of(total(spec.enemies.values()))

    def free_for_enemies() -> int:
        return min(free_cells, room.room_for_enemies(spec, surveyed) - room.enemy_cell_count(spec))

    match key:
        case "brickCount":
            used, left = greatest_value_of(spec.brick_count), free_cells
        case "itemCount":
            used = greatest_value_of(total([spec.item_count, *spec.items.values()]))
            left = room.room_for_items(spec, surveyed) - used
        case "enemies":
            used, left = enemies, min(free_for_enemies(), MOST_ENEMIES - enemies)
        case "wallCount" if plan.spare_for_walls:
            # The map and each piece in it is a part, with groups of cells that can all become walls. A group is a
            # cell and its mirror images, one for each of `flips`.
            spare = surveyed.least_over_deals(lambda part: len(plan.spare_for_walls[part])) * len(spec.symmetry.flips)
            used = greatest_value_of(spec.wall_count)
            left = min(spare - used, free_for_enemies() if enemies else free_cells)
        case _:
            return None
    return Room(used, max(0, left))
