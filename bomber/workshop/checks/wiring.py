"""Warns of signals and triggers that lead nowhere, or that can never come about.

A map and all of its pieces are looked at together, so a signal may be sent in one piece and heard in another. A
*part* is the map without its slots, or one piece placed in one slot.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from bomber.generate import Plan
from bomber.generate.parts import MapPart
from bomber.generate.survey import Survey
from bomber.model.fixtures import When
from bomber.model.grid import Cell, in_reading_order, square
from bomber.model.kinds import ItemKind
from bomber.model.pack import LevelSpec
from bomber.model.problem import Report
from bomber.model.reach import possibly_reached
from bomber.model.roles import DOOR_COLOURS, Role
from bomber.model.terrain_kind import ChangeCause, Motion, Mover
from bomber.model.words import quoted
from bomber.pack.spelling import nearest
from bomber.workshop.checks import signals
from bomber.workshop.checks.winnable import item_names_in

BUILT_IN_PHASE_SIGNALS = "phase2", "phase3", "phase4"


def warn_of_wiring_that_does_nothing(spec: LevelSpec, surveyed: Survey, is_proved: bool, report: Report) -> None:
    """Warns of signals that nothing sends or hears, and of triggers and springs that can never work.

    `is_proved` says that a recorded win exists. Without one, another check reports the doors that nothing opens.
    """
    parts = list(surveyed.part.with_descendants())
    heard = {signal for part in parts for signal in signals.heard_in_map(part.painted)}
    sent = {*signals.sent_by_enemies(spec), *(signal for part in parts for signal in signals.sent_in_map(part.painted))}
    for part in parts:
        _warn_of_unheard_signals(part, heard, report)
        for signal, cells in signals.heard_in_map(part.painted).items():
            listeners = cells if is_proved else cells.difference(part.painted.terrain.doors)
            if listeners and signal not in sent:
                cause = f"Nothing sends the signal {quoted(signal)}, which this waits for."
                # A key or a switch can send only the signal that is named after its colour.
                senders = "a key, a switch, a plate or a trigger" if signal in DOOR_COLOURS else "a plate or a trigger"
                remedy = _did_you_mean(signal, sent - heard) or f"Paint {senders} that does."
                report.warn(part.location_of(listeners), cause, remedy)
    _warn_of_triggers_with_no_enemy(spec, parts, report)
    _warn_of_targets_with_no_room(spec, parts, report)


def warn_of_unheard_enemy_signals(specs: Iterable[LevelSpec], report: Report) -> None:
    """Warns of an enemy's signal that is heard in none of its levels. It may well be unheard in some.

    The built-in bosses' signals are left out, since a map that has those bosses need not react to their phases.
    """
    first_levels, heard = dict[tuple[str, str], LevelSpec](), set[tuple[str, str]]()
    for spec in specs:
        for signal, kind in signals.sent_by_enemies(spec).items():
            first_levels.setdefault((signal, kind), spec)
            if any(signal in signals.heard_in_map(template) for template in spec.template.with_its_pieces()):
                heard.add((signal, kind))
    for (signal, kind), spec in first_levels.items():
        if (signal, kind) not in heard and signal not in BUILT_IN_PHASE_SIGNALS:
            remedy = 'Paint a door or a trigger that waits for it, or take "send" out of enemies.plist.'
            report.warn(spec.location, f"Nothing hears the signal {quoted(signal)}, which {kind} sends.", remedy)


def warn_of_unpayable_prices(plan: Plan, found_or_carried: Sequence[ItemKind], report: Report) -> None:
    """Warns of a price in an item that no player can have. Only inventory items can come from an earlier level."""
    names = item_names_in(plan) | {item.name for item in found_or_carried if item.goes_in_inventory}
    for part in plan.survey.part.with_descendants():
        for trigger in part.painted.fixtures.triggers:
            if trigger.price and (item := trigger.price.item) and item not in names:
                cause = f"This trigger's price is paid in {item}, and the level has none."
                remedy = "Paint some, list them under items, or change the price."
                report.warn(part.location_of(trigger.cells), cause, remedy)


def _warn_of_unheard_signals(part: MapPart, heard: set[str], report: Report) -> None:
    """Warns of plates and triggers whose signal nothing hears. Keys and switches have a check of their own."""
    senders = [*signals.sent_by_plates(part.painted).items(), *signals.sent_by_triggers(part.painted).items()]
    senders += [(signal, set(each.cells)) for each in part.painted.fixtures.triggers for signal in each.turns_off]
    for signal, cells in senders:
        if signal not in heard:
            remedy = _did_you_mean(signal, heard) or "Paint a door or a trigger that waits for it."
            report.warn(part.location_of(cells), f"Nothing hears the signal {quoted(signal)}.", remedy)


def _did_you_mean(signal: str, others: Collection[str]) -> str:
    return f"Did you mean {quoted(other)}?" if (other := nearest(signal, others)) else ""


def _warn_of_triggers_with_no_enemy(spec: LevelSpec, parts: list[MapPart], report: Report) -> None:
    # A trigger with When.CLEAR fires once the enemies in it are gone.
    waiting = [(part, each) for part in parts for each in part.painted.fixtures.triggers if each.when is When.CLEAR]
    kinds = {name: kind for name in spec.every_enemy_kind if (kind := spec.rules.enemies.get(name))}
    # Enemies that levels.plist lists, or that another enemy summons, have no painted place.
    may_be_anywhere = any(
        (name in spec.listed_enemy_kinds and not kind.is_friendly) or any(phase.summons for phase in kind.phases)
        for name, kind in kinds.items()
    )
    if not waiting or may_be_anywhere:
        return
    places = [place for part in parts for place in part.painted.enemies.items()]
    triggers = (trigger for part in parts for trigger in part.painted.fixtures.triggers)
    places += [(cell, trigger.enemy) for trigger in triggers if trigger.enemy for cell in trigger.targets]
    covered, walkers = set[Cell](), list[Cell]()
    for cell, name in places:
        if (kind := kinds.get(name or "")) and not kind.is_friendly:
            covered.update(square(cell, kind.size_cells))
            walkers += [cell] if any(phase.steps_per_tick for phase in kind.phases) else []
    outer_map = parts[0].painted  # The first part is the map without its slots.
    covered |= possibly_reached(walkers, outer_map.terrain, outer_map.fixtures)
    for part, trigger in waiting:
        if covered.isdisjoint(trigger.cells):
            cause = "This trigger waits for the enemies in it to be gone, but no enemy is ever in it."
            report.warn(part.location_of(trigger.cells), cause, 'Paint or spawn one there, or change its "when".')


def _warn_of_targets_with_no_room(spec: LevelSpec, parts: list[MapPart], report: Report) -> None:
    """Warns of a trigger or a spring that can never work, as lasting terrain blocks all the cells that it aims at."""
    changed = set[Cell]().union(*(part.painted.fixtures.cells_changed_by_triggers for part in parts))
    # A trigger that changes terrain may make a pushable block.
    may_have_blocks = changed or any(part.painted.terrain.pushable for part in parts)

    def is_blocked(cell: Cell, mover: Mover, part: MapPart) -> bool:
        terrain = part.painted.terrain
        if not (0 <= cell[0] < terrain.width and 0 <= cell[1] < terrain.height):
            return True
        kind = terrain.kind_at(cell)
        # A hole can be FILLED only if there is a block to push in.
        changes = kind.becomes.keys() - (set() if may_have_blocks else {ChangeCause.FILLED})
        is_lasting = not (changes or kind.is_pushable or cell in changed or cell in optional_cells(part))
        return is_lasting and not terrain.can_enter(mover, cell)

    @cache
    def optional_cells(part: MapPart) -> set[Cell]:
        return set[Cell]().union(*map(part.painted.optional_cells, (Role.WALL, Role.TERRAIN)))

    for part in parts:
        terrain = part.painted.terrain
        springs = terrain.layers_where(lambda kind: kind.motion is Motion.LAUNCH)
        # A spring in a piece may have room to land when the piece is in another slot, so only the map's own are judged.
        is_a_piece = bool(part.placements)
        for spring in () if is_a_piece else in_reading_order(springs):
            if all(is_blocked(cell, Mover.HEROES, part) for cell in terrain.jumps_from(spring)):
                spring_kind, _settings = terrain.motion_at(spring)
                cause = f"This throws {spring_kind.launch_cells} cells, and no hero can land there."
                report.warn(part.location_of([spring]), cause, "Move or turn it, or clear the cell where it lands.")
        for trigger in part.painted.fixtures.triggers:
            if trigger.item and all(is_blocked(cell, Mover.HEROES, part) for cell in trigger.targets):
                cause = f"This trigger gives no {trigger.item}, as no hero can stand on its target."
                report.warn(part.location_of(trigger.cells), cause, "Move the target to free floor.")
            if kind := spec.rules.enemies.get(trigger.enemy or ""):
                bodies = (square(corner, kind.size_cells) for corner in trigger.targets)
                if all(any(is_blocked(cell, Mover.ENEMIES, part) for cell in body) for body in bodies):
                    cause = f"This trigger spawns no {kind.name}, as there is no room for one on its target."
                    remedy = "Move the target to free floor."
                    if (size := kind.size_cells) > 1:
                        remedy = f"Make the target the top left of {size}×{size} free cells."
                    report.warn(part.location_of(trigger.cells), cause, remedy)
