"""What sends each signal in a level, and what hears it."""

from collections import defaultdict

from bomber.model.fixtures import When
from bomber.model.grid import Cell
from bomber.model.pack import LevelSpec
from bomber.model.template import Template
from bomber.model.terrain import KindTest
from bomber.model.terrain_kind import ChangeCause, with_what_they_become

CellsBySignal = dict[str, set[Cell]]


def heard_in_map(template: Template) -> CellsBySignal:
    """The cells of the doors, other terrain and triggers that wait for each signal."""
    heard = _wired_terrain(template, lambda kind: kind.hears_signals)
    for trigger in template.fixtures.triggers:
        if trigger.when is When.SIGNAL:
            heard[trigger.signal].update(trigger.cells)
    return heard


def sent_in_map(template: Template) -> set[str]:
    """Every signal that something painted can turn on."""
    # A key's or a switch's signal is its colour.
    by_keys_and_switches = template.fixtures.key_and_switch_colours.values()
    return {*by_keys_and_switches, *sent_by_plates(template), *sent_by_triggers(template), *on_from_the_start(template)}


def sent_by_plates(template: Template) -> CellsBySignal:
    return _wired_terrain(template, lambda kind: kind.sends_when_weighted)


def _wired_terrain(template: Template, test: KindTest) -> defaultdict[str, set[Cell]]:
    """The cells whose terrain passes the test, or can turn into a kind that does, by that terrain's signal."""
    wired, kinds = defaultdict[str, set[Cell]](set), template.terrain.kinds
    for terrain_cell, cells in template.terrain.cells_by_terrain.items():
        for stacked in terrain_cell.layers():  # The terrain on top, and any beneath it, such as a plate under a brick.
            if stacked.signal and any(map(test, with_what_they_become([stacked.kind], kinds))):
                wired[stacked.signal].update(cells)
    return wired


def sent_by_triggers(template: Template) -> CellsBySignal:
    sent = defaultdict[str, set[Cell]](set)
    for trigger in template.fixtures.triggers:
        for signal in trigger.turns_on:
            sent[signal].update(trigger.cells)
    return sent


def on_from_the_start(template: Template) -> set[str]:
    """The signals of the doors that are painted open."""
    terrain = template.terrain
    # An open door is a kind that turns into something else when its signal goes off.
    return {
        terrain_cell.signal
        for terrain_cell in terrain.cells_by_terrain
        if ChangeCause.SIGNAL_OFF in terrain.kinds[terrain_cell.kind].becomes
    }


def sent_by_enemies(spec: LevelSpec) -> dict[str, str]:
    """The signals of the phases of the level's enemies, each with the kind that sends it."""
    known_kinds = spec.rules.enemies
    kinds = (known_kinds[name] for name in spec.every_enemy_kind if name in known_kinds)
    return {phase.phase_signal: kind.name for kind in kinds for phase in kind.phases if phase.phase_signal}
