"""Tells whether a level needs a recorded solution, because no safe way is sure to lead to all that its goal needs.

A *doubt* is a problem that a solution would settle. A *flood* is terrain that spreads.
A *part* is the map without its slots, or one piece in its slot. Each part has a survey of its own.
"""

from collections import deque
from collections.abc import Iterator

from bomber.generate.survey import Survey, cached_per_survey
from bomber.model.goal import Escort
from bomber.model.grid import Cell, in_reading_order, neighbours
from bomber.model.pack import LevelSpec
from bomber.model.problem import Problem
from bomber.model.terrain_kind import BRICK, ChangeCause, with_what_they_become
from bomber.model.words import quoted


def needs_a_solution(spec: LevelSpec, surveyed: Survey) -> bool:
    return any(survey.doubts for survey in surveyed.with_descendants()) or any(doubts_about_the_goal(spec, surveyed))


def doubts_about_the_goal(spec: LevelSpec, surveyed: Survey) -> Iterator[Problem]:
    """Yields a warning for each thing that the goal needs and no safe way leads to, and for an escort or a flood."""
    for survey in surveyed.with_descendants():
        part = survey.part
        for thing, cells in _needed_cells(spec, survey).items():
            if unsure := cells - survey.surely_reached:
                in_the_way = _what_is_in_the_way(survey, in_reading_order(unsure)[0])
                cause = f"{thing} lies past {in_the_way}, so the level is unproved."
                yield Problem(part.location_of(unsure), cause, "Give it a safe way.", is_warning=True)
        for trigger in part.painted.fixtures.triggers:
            if trigger.item in spec.items_to_collect:
                cause = f"The goal may need the {trigger.item} that this trigger gives, so the level is unproved."
                yield Problem(part.location_of(trigger.cells), cause, "Paint the item instead.", is_warning=True)
        if sources := _where_a_flood_begins(survey):
            cause = "This terrain spreads, and may close the way to the exit, so the level is unproved."
            yield Problem(part.location_of(sources), cause, "Use a kind that stays put.", is_warning=True)
    for task in spec.goal.tasks:
        if isinstance(task, Escort) and _is_a_friend_here(task.kind, spec):
            cause = f"Only play can show that {task.kind} gets to the exit, so the level is unproved."
            remedy = "Keep its way short and safe."
            if not spec.rules.enemies[task.kind].steps_per_tick:
                cause = f"The friend {quoted(task.kind)} stands still, so it can't walk to the exit."
                remedy = "Give it a speed in data/enemies.plist, or escort another kind."
            yield Problem(spec.location.at("escort"), cause, remedy, is_warning=True)


@cached_per_survey
def _what_is_in_the_way(survey: Survey, target: Cell) -> str:
    """Names the first obstacle between the safe floor and the target, with its place."""
    painted = survey.part.painted
    # Water and pits mostly serve as a puzzle's walls, so a way that crosses none is the likelier to be meant.
    gaps = set(painted.terrain.layers_where(lambda kind: ChangeCause.FILLED in kind.becomes)) - survey.surely_reached
    if (cell := _first_obstacle(survey, target, gaps) or _first_obstacle(survey, target, set())) is None:
        return "a hazard, a puzzle, or a door that may not stay open"
    # A location's last step names the cell in words, such as "cell (3, 4)".
    place = survey.part.location_of([cell]).path_within_file[-1]
    if signal := painted.terrain.doors.get(cell):
        return f"the door on {place}, whose signal {quoted(signal)} is not sure to come on and stay on"
    if cell in painted.fixtures.cells_changed_by_triggers:
        return f"{place}, which a trigger changes"
    if signal := painted.terrain.at(cell).signal:
        return f"{place}, which changes with the signal {quoted(signal)}"
    under_bricks = (layer.kind for layer in painted.terrain.at(cell).layers() if layer.kind != BRICK)
    return f"the terrain {quoted(next(under_bricks, BRICK))} on {place}"


def _first_obstacle(survey: Survey, target: Cell, avoided: set[Cell]) -> Cell | None:
    """The first obstacle on the way that has the fewest, or None if this part shows no way on foot.

    This is a 0-1 breadth-first search, backwards from the target. It takes free cells before obstacles, so it meets the
    safe floor by the way with the fewest obstacles. If it meets none, as in a piece whose only gap is a door, the way
    in from the next part counts instead.
    """
    part = survey.part
    changed = part.painted.fixtures.cells_changed_by_triggers
    unseen = set(part.cells - (part.painted.walls - changed) - {target}) - (avoided - changed)
    obstacles = part.painted.obstacles.union(part.painted.terrain.doors) - survey.surely_reached
    # Each entry is a cell, and the obstacle nearest to it on the way from it to the target.
    queue = deque([(target, target if target in obstacles else None)])
    from_outside = None
    while queue:
        cell, obstacle = queue.popleft()
        if cell in survey.surely_reached:
            return obstacle
        if cell in part.cells_beside_other_parts:
            from_outside = from_outside or obstacle
        for other in filter(unseen.__contains__, neighbours(cell)):
            unseen.remove(other)
            if other in obstacles:
                queue.append((other, other))
            else:
                queue.appendleft((other, obstacle))
    return from_outside


def _needed_cells(spec: LevelSpec, survey: Survey) -> dict[str, set[Cell]]:
    """The cells of one part that the goal needs a hero to get to, by the words that name them in a message."""
    painted = survey.part.painted
    spawning_triggers = (
        each for each in painted.fixtures.triggers if each.enemy and _must_be_defeated(each.enemy, spec)
    )
    return {
        "This exit": set(painted.exits),
        "An item that the goal asks for": {
            cell for cell, kind in painted.items.items() if kind in spec.items_to_collect
        },
        "An enemy that must be defeated": {
            *(cell for cell, kind in painted.enemies.items() if _must_be_defeated(kind, spec)),
            *(
                cell
                for trigger in spawning_triggers
                for cell in survey.part.cells.intersection(trigger.targets) - painted.walls
            ),
        },
    }


def _is_a_friend_here(name: str, spec: LevelSpec) -> bool:
    kind = spec.rules.enemies.get(name)
    return kind is not None and kind.is_friendly and name in spec.every_enemy_kind


def _must_be_defeated(name: str | None, spec: LevelSpec) -> bool:
    """Whether the goal is to defeat this kind. None stands for any of the kinds that the level lists."""
    kinds = filter(None, map(spec.rules.enemies.get, [name] if name else spec.listed_enemy_kinds))
    return any(spec.goal.requires_defeating(kind.name) and not kind.is_friendly for kind in kinds)


@cached_per_survey
def _where_a_flood_begins(survey: Survey) -> set[Cell]:
    terrain, triggers = survey.part.painted.terrain, survey.part.painted.fixtures.triggers

    def may_spread(name: str) -> bool:
        return any(kind.spreads for kind in with_what_they_become([name], terrain.kinds))

    floods = (trigger for trigger in triggers if trigger.terrain and may_spread(trigger.terrain))
    return set(terrain.layers_where(lambda kind: may_spread(kind.name))).union(*(trigger.targets for trigger in floods))
