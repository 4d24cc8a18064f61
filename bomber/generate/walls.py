"""Random walls, laid as a designer would: pillars, runs and corners that line up, with few dead ends."""

from collections.abc import Iterator, Sequence, Set
from itertools import chain, filterfalse

from bomber.generate.connectivity import RING, Connectivity
from bomber.generate.symmetric import Group
from bomber.model.grid import DIRECTIONS, Cell, around, beside, in_reading_order
from bomber.model.rng import Rng

LEGS = 0, 0, 1, 1, 1, 2, 2, 3  # How many a stroke has, each from one post to the next. With none it is a pillar.
LONGEST_LEG_CELLS = 3


def random_walls(
    count: int,
    connectivity: Connectivity,
    painted: Set[Cell],
    allowed: Sequence[Group],
    spare: Sequence[Group],
    rng: Rng,
) -> list[Cell]:
    """`count` groups. There are at least as many `spare` ones, which is why it can't fail."""
    floor, built = frozenset(connectivity.open), list[Group]()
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
    return list(chain(*(built if len(built) == count else _crammed(count, built, spare, floor))))


def _strokes(floor: Set[Cell], painted: Set[Cell], connectivity: Connectivity, rng: Rng) -> Iterator[list[Cell]]:
    """Posts are the painted walls, and where there are none near, every other cell in from the floor's edges."""
    xs, ys = zip(*floor, strict=True)
    columns, rows = (
        [at for at in range(first, last) if min(at - first, last - at) % 2]
        for first, last in ((min(xs), max(xs)), (min(ys), max(ys)))
    )
    crowded = {(x + dx, y + dy) for x, y in painted for dx, dy in RING}
    posts = {(x, y) for y in rows for x in columns} - crowded | painted

    def is_taken(cell: Cell) -> bool:
        """By an earlier stroke. Strokes that ran into each other would grow into a few long fences."""
        return cell in floor and cell not in connectivity.open

    for post in filterfalse(is_taken, rng.shuffled(in_reading_order(posts))):
        stroke, way = [post], rng.choice(DIRECTIONS)
        for _ in range(rng.choice(LEGS)):
            leg = [beside(stroke[-1], way)]
            while leg[-1] not in posts and len(leg) < LONGEST_LEG_CELLS:
                leg.append(beside(leg[-1], way))
            if not any(map(is_taken, leg)):
                stroke += leg
            if stroke[-1] not in floor and stroke[-1] not in painted:
                break  # It has left the map.
            way = rng.choice((way, (way[1], way[0]), (-way[1], -way[0])))
        yield stroke


def _crammed(count: int, built: Sequence[Group], spare: Sequence[Group], floor: Set[Cell]) -> list[Group]:
    """The ways have grown so long that no cell is left. So short ones open, and the cells farthest off fill."""
    kept = set(built).intersection(spare)
    waiting = {cell: group for group in spare if group not in kept for cell in group}
    nearest_first: dict[Group, None] = {}
    wave = set(floor).difference(*spare)
    while wave := around(wave).intersection(waiting):
        nearest_first |= dict.fromkeys(waiting.pop(cell) for cell in in_reading_order(wave))
    return [*(group for group in built if group in kept), *reversed(nearest_first)][:count]
