"""Checks that secret exits lead to levels, and that secret levels can be found."""

from collections import defaultdict

from bomber.model.pack import LevelSpec, Pack
from bomber.model.problem import Report
from bomber.model.words import quoted
from bomber.modes.order import level_named, main_path
from bomber.pack.spelling import nearest


def check_secrets(pack: Pack, report: Report) -> None:
    targets = {index: _levels_led_to(spec, pack, report) for index, spec in enumerate(pack.levels)}
    campaign_maps = {template.location for spec in pack.levels for template in spec.template.with_its_pieces()}
    for stage in pack.endless.stages:
        for template in stage.template.with_its_pieces():
            # A map that the campaign uses too has a use for its secret exit there.
            if template.fixtures.secret_exits and template.location not in campaign_maps:
                cause = "The endless mode has no secret levels, so this works as a plain exit."
                report.warn(template.location.at_cells(template.fixtures.secret_exits), cause, "Take leadsTo away.")
    if pack.levels and all(spec.is_secret for spec in pack.levels):
        cause = "Every level is secret, so the campaign has nowhere to begin."
        report.warn(pack.levels[0].location.at("secret"), cause, "Take secret out of the first level.")
    findable = main_path(pack)  # It starts with the indexes of the levels that are not secret.
    for index in findable:  # The loop appends to the list.
        if targets[index]:
            findable += sorted(targets[index].difference(findable))
    for index in sorted(targets.keys() - findable):
        spec = pack.levels[index]
        remedy = f"Give an exit in another level the property leadsTo, with the name {quoted(spec.name)}."
        report.warn(spec.location.at("secret"), "No exit that a player can find leads to this secret level.", remedy)


def _levels_led_to(spec: LevelSpec, pack: Pack, report: Report) -> set[int]:
    """Returns the indexes of the levels that this one's secret exits lead to, and reports a name that is no level's."""
    indexes = set[int]()
    for template in spec.template.with_its_pieces():
        cells_by_name = defaultdict(list)
        for cell, name in template.fixtures.secret_exits.items():
            cells_by_name[name].append(cell)
        for name, cells in cells_by_name.items():
            if (index := level_named(pack, name)) is not None:
                indexes.add(index)
            else:
                guess = nearest(name, [level.name for level in pack.levels])
                remedy = f"Did you mean {quoted(guess)}?" if guess else "Give a level that name, or take leadsTo away."
                cause = f"This exit leads to {quoted(name)}, and no level has that name."
                report.error(template.location.at_cells(cells), cause, remedy)
    return indexes
