"""Places random walls as a designer would: pillars, lines and corners that line up, with few dead ends.

Walls are added in up to four passes, which stop as soon as there are enough. In the first three, `Connectivity` rejects
any wall that would cut the floor.

- Strokes are drawn between the posts of a grid, so that they line up. A stroke ends at the first cell where a wall is
  not allowed or would be untidy.
- Single tidy walls go on random cells.
- Single walls go on random cells, tidy or not.
- If there are still too few, the walls so far have made the paths wind through all the remaining cells. The layout then
  falls back on the spare cells from wall_room.py, of which the plan has checked that there are enough.

A group is a cell with its mirror images. The spare groups can all be walls at once without cutting the floor.
"""

from collections.abc import Iterator, Sequence, Set
from itertools import chain, filterfalse

from bomber.generate.connectivity import NEIGHBOUR_OFFSETS, Connectivity
from bomber.generate.symmetric import Group
from bomber.model.grid import DIRECTIONS, Cell, beside, in_reading_order, with_neighbours
from bomber.model.rng import Rng

# A stroke's number of legs is drawn from these. A leg runs from post to post. A stroke of 0 legs is a pillar.
LEG_COUNTS = 0, 0, 1, 1, 1, 2, 2, 3
LONGEST_LEG_CELLS = 3


def random_walls(
    count: int,
    connectivity: Connectivity,
    painted: Set[Cell],
    allowed: Sequence[Group],
    spare: Sequence[Group],
    rng: Rng,
) -> list[Cell]:
    """The cells of `count` groups of random walls. It can't fail, because there are at least `count` spare groups.

    `painted` is the cells of the walls and other obstacles already there. `allowed` is the groups where a wall may go.
    """
    floor = frozenset(connectivity.open)
    built: list[Group] = []
    group_of = {cell: group for group in allowed for cell in group}
    for stroke in _strokes(floor, painted, connectivity, rng):
        for cell in stroke:
            if len(built) == count:
                return list(chain(*built))
            if cell in connectivity.open:
                if cell not in group_of or not connectivity.try_walls(group_of[cell], must_be_tidy=True):
                    break
                built.append(group_of[cell])
    for must_be_tidy in (True, False):
        for group in rng.shuffled(allowed):
            if len(built) < count and group[0] in connectivity.open and connectivity.try_walls(group, must_be_tidy):
                built.append(group)
    return list(chain(*(built if len(built) == count else _walls_from_spare(count, built, spare, floor))))


def _strokes(floor: Set[Cell], painted: Set[Cell], connectivity: Connectivity, rng: Rng) -> Iterator[list[Cell]]:
    """Yields a random stroke, as a list of cells, from each post in random order.

    The posts are the painted walls and, away from those, every second cell counting in from the floor's edges.
    """
    xs, ys = zip(*floor, strict=True)
    columns, rows = (
        [at for at in range(first, last) if min(at - first, last - at) % 2]
        for first, last in ((min(xs), max(xs)), (min(ys), max(ys)))
    )
    crowded = {(x + dx, y + dy) for x, y in painted for dx, dy in NEIGHBOUR_OFFSETS}
    posts = ({(x, y) for y in rows for x in columns} - crowded) | painted

    def is_taken(cell: Cell) -> bool:
        """Whether an earlier stroke has this cell. Strokes that joined up would grow into a few long fences."""
        return cell in floor and cell not in connectivity.open

    for post in filterfalse(is_taken, rng.shuffled(in_reading_order(posts))):
        stroke, direction = [post], rng.choice(DIRECTIONS)
        for _ in range(rng.choice(LEG_COUNTS)):
            leg = [beside(stroke[-1], direction)]
            while leg[-1] not in posts and len(leg) < LONGEST_LEG_CELLS:
                leg.append(beside(leg[-1], direction))
            if not any(map(is_taken, leg)):
                stroke += leg
            if stroke[-1] not in floor and stroke[-1] not in painted:
                break  # It has left the map.
            # Go straight on, or turn to either side.
            direction = rng.choice((direction, (direction[1], direction[0]), (-direction[1], -direction[0])))
        yield stroke


def _walls_from_spare(count: int, built: Sequence[Group], spare: Sequence[Group], floor: Set[Cell]) -> list[Group]:
    """`count` spare groups, for when the walls in `built` leave no cell that can take another.

    The built walls that are not spare are removed, which reopens the short paths. The other spare groups are then
    filled, starting with the farthest from those paths, so that the ones left open stay connected.
    """
    kept = set(built).intersection(spare)
    waiting = {cell: group for group in spare if group not in kept for cell in group}
    nearest_first: dict[Group, None] = {}
    frontier = set(floor).difference(*spare)
    while frontier := with_neighbours(frontier).intersection(waiting):
        nearest_first |= dict.fromkeys(waiting.pop(cell) for cell in in_reading_order(frontier))
    return [*(group for group in built if group in kept), *reversed(nearest_first)][:count]
