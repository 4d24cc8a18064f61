"""What a kind of terrain means to a bot. It is worked out from the kind's traits alone, never from its name.

A *form* is what a cell is now, or what it becomes after changes such as a blast or a timer.
"""

from collections.abc import Container
from typing import NamedTuple

from bomber.model.terrain import TerrainCell
from bomber.model.terrain_kind import ChangeCause, Mover, TerrainKind, TerrainKinds


class Traits(NamedTuple):
    is_lasting_hazard: bool  # It hurts heroes, and no timer ends that.
    is_diggable: bool  # It is in the way, and enough blasts would clear it.
    grows_back: bool  # It is in the way again some time after a blast.
    opens_in_time: bool  # It is in the way until a timer clears it.
    opens_on_a_signal: bool
    shuts_with_its_signal: bool  # It can be crossed only while its signal is on.
    is_fragile: bool  # Walking over it closes the way for good.
    changes_blasts: bool  # How it stops flames may change, other than by breaking once as a plain brick does.


def traits_of(terrain_cell: TerrainCell, kinds: TerrainKinds) -> Traits:
    def is_walkable(form: TerrainCell) -> bool:
        return Mover.HEROES not in kinds[form.kind].blocks and not _is_a_lasting_hazard(kinds[form.kind])

    def clears(form: TerrainCell, *changes: ChangeCause) -> bool:
        return any(map(is_walkable, _forms(form, kinds, changes)))

    def closes(form: TerrainCell, *changes: ChangeCause) -> bool:
        return not all(map(is_walkable, _forms(form, kinds, changes)))

    kind, is_in_the_way = kinds[terrain_cell.kind], not is_walkable(terrain_cell)
    blasted = _forms(terrain_cell, kinds, [ChangeCause.BLASTED])
    changes_underfoot = ChangeCause.ENTERED in kind.becomes or ChangeCause.LEFT in kind.becomes
    worn = (
        _forms(terrain_cell, kinds, [ChangeCause.ENTERED, ChangeCause.LEFT, ChangeCause.TIMED])
        if changes_underfoot
        else []
    )
    return Traits(
        is_lasting_hazard=_is_a_lasting_hazard(kind),
        is_diggable=is_in_the_way and clears(terrain_cell, ChangeCause.BLASTED),
        grows_back=is_in_the_way and any(is_walkable(form) and closes(form, ChangeCause.TIMED) for form in blasted),
        opens_in_time=is_in_the_way and clears(terrain_cell, ChangeCause.TIMED),
        opens_on_a_signal=is_in_the_way and clears(terrain_cell, ChangeCause.SIGNAL_ON),
        shuts_with_its_signal=not is_in_the_way and closes(terrain_cell, ChangeCause.SIGNAL_OFF),
        is_fragile=not all(clears(form, ChangeCause.BLASTED, ChangeCause.TIMED) for form in worn),
        changes_blasts=_changes_blasts(terrain_cell, kinds),
    )


def _is_a_lasting_hazard(kind: TerrainKind) -> bool:
    return Mover.HEROES in kind.hurts and ChangeCause.TIMED not in kind.becomes


def _changes_blasts(terrain_cell: TerrainCell, kinds: TerrainKinds) -> bool:
    kind = kinds[terrain_cell.kind]
    if list(kind.becomes) == [ChangeCause.BLASTED]:
        # Breaking once is what a plain brick does, so only what the blast leaves behind matters.
        terrain_cell = terrain_cell.turned_into(kind.becomes[ChangeCause.BLASTED])
    elif not kind.becomes:
        return kind.explodes
    later_kinds = (kinds[form.kind] for form in _forms(terrain_cell, kinds, list(ChangeCause)))
    return any(Mover.FLAMES in later.blocks or later.explodes for later in later_kinds)


def _forms(terrain_cell: TerrainCell, kinds: TerrainKinds, changes: Container[ChangeCause]) -> list[TerrainCell]:
    """Returns the terrain, and all that any number of these changes can turn it into."""
    forms = [terrain_cell]
    for form in forms:  # The loop appends to the list.
        for change, kind in kinds[form.kind].becomes.items():
            if change in changes and form.turned_into(kind) not in forms:
                forms.append(form.turned_into(kind))
    return forms
