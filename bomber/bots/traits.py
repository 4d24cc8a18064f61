"""What a kind of terrain means to a bot. It is worked out from the kind's traits alone, never from its name."""

from collections.abc import Container
from typing import NamedTuple

from bomber.model.terrain import TerrainCell
from bomber.model.terrain_kind import Change, Mover, TerrainKind, TerrainKinds


class Traits(NamedTuple):
    is_lasting_hazard: bool  # It hurts heroes, and no timer ends that.
    is_diggable: bool  # It is in the way, and enough blasts would clear it.
    grows_back: bool  # It is in the way again some time after a blast.
    opens_in_time: bool  # It is in the way until a timer clears it.
    opens_on_a_signal: bool
    shuts_with_its_signal: bool  # It can be crossed only while its signal is on.
    is_fragile: bool  # Walking over it closes the way for good.
    changes_blasts: bool  # How it stops flames may change, other than by breaking once as a plain brick does.


def traits_of(value: TerrainCell, kinds: TerrainKinds) -> Traits:
    def is_walkable(stage: TerrainCell) -> bool:
        return Mover.HEROES not in kinds[stage.kind].blocks and not _is_a_lasting_hazard(kinds[stage.kind])

    def clears(stage: TerrainCell, *changes: Change) -> bool:
        return any(map(is_walkable, _stages(stage, kinds, changes)))

    def closes(stage: TerrainCell, *changes: Change) -> bool:
        return not all(map(is_walkable, _stages(stage, kinds, changes)))

    kind, is_in_the_way = kinds[value.kind], not is_walkable(value)
    blasted = _stages(value, kinds, [Change.BLASTED])
    is_worn_by_feet = Change.ENTERED in kind.becomes or Change.LEFT in kind.becomes
    worn = _stages(value, kinds, [Change.ENTERED, Change.LEFT, Change.TIMED]) if is_worn_by_feet else []
    return Traits(
        is_lasting_hazard=_is_a_lasting_hazard(kind),
        is_diggable=is_in_the_way and clears(value, Change.BLASTED),
        grows_back=is_in_the_way and any(is_walkable(stage) and closes(stage, Change.TIMED) for stage in blasted),
        opens_in_time=is_in_the_way and clears(value, Change.TIMED),
        opens_on_a_signal=is_in_the_way and clears(value, Change.SIGNAL_ON),
        shuts_with_its_signal=not is_in_the_way and closes(value, Change.SIGNAL_OFF),
        is_fragile=not all(clears(stage, Change.BLASTED, Change.TIMED) for stage in worn),
        changes_blasts=_changes_blasts(value, kinds),
    )


def _is_a_lasting_hazard(kind: TerrainKind) -> bool:
    return Mover.HEROES in kind.hurts and Change.TIMED not in kind.becomes


def _changes_blasts(value: TerrainCell, kinds: TerrainKinds) -> bool:
    kind = kinds[value.kind]
    if list(kind.becomes) == [Change.BLASTED]:
        value = value.turned_into(kind.becomes[Change.BLASTED])  # The first blast needs no care: see what it leaves.
    elif not kind.becomes:
        return kind.explodes
    later = (kinds[stage.kind] for stage in _stages(value, kinds, list(Change)))
    return any(Mover.FLAMES in stage.blocks or stage.explodes for stage in later)


def _stages(value: TerrainCell, kinds: TerrainKinds, changes: Container[Change]) -> list[TerrainCell]:
    """Returns the terrain, and all that any number of these changes can turn it into."""
    stages = [value]
    for stage in stages:  # The loop appends to the list.
        for change, kind in kinds[stage.kind].becomes.items():
            if change in changes and stage.turned_into(kind) not in stages:
                stages.append(stage.turned_into(kind))
    return stages
