"""The items, enemies, friends and terrain that a player can meet in a pack.

Enemies and items are looked for in levels.plist first. Maps are read only for a kind that is not listed there, and only
until that kind is found.
"""

from collections.abc import Iterable, Iterator

from bomber.model.pack import LevelSpec, Pack
from bomber.model.terrain_kind import BRICK, WALL, with_what_they_become


def enemies_in(pack: Pack) -> Iterator[str]:
    """The enemies and friends that the levels have, and those that these summon."""
    specs, kinds = pack.every_spec, pack.rules.enemies
    # A blast on the exit lets out enemies of the `exit_spawn_kind`.
    listed = {kind for spec in specs for kind in (*spec.listed_enemy_kinds, *spec.elites, spec.rules.exit_spawn_kind)}

    def is_in_a_level(name: str) -> bool:
        # `every_enemy_kind` has to read the map, so it is asked last.
        return name in listed or any(name in spec.every_enemy_kind for spec in specs)

    def can_be_met(name: str) -> bool:
        # An endless mode with no stages picks its own kinds.
        is_in_the_endless_mode = not pack.endless.stages and kinds[name].may_be_auto_placed
        summoners = (other for other, kind in kinds.items() if any(phase.summons == name for phase in kind.phases))
        return is_in_the_endless_mode or is_in_a_level(name) or any(map(is_in_a_level, summoners))

    return filter(can_be_met, pack.enemy_looks)


def items_in(pack: Pack) -> Iterator[str]:
    """The items that the levels hide or hand out, and those that upgrades and handicaps give."""
    specs, listed = pack.every_spec, set(pack.handicap_items)
    for spec in specs:
        listed.update(
            filter(spec.item_weights.get, spec.item_weights), spec.items, spec.kit, spec.rules.substitute_items
        )
        if spec.offers_an_upgrade:
            for upgrade in filter(lambda upgrade: upgrade.weight, pack.upgrades.values()):
                listed.update(upgrade.modifier.kit, *(perk.drops for perk in upgrade.perks))

    def can_be_met(name: str) -> bool:
        return name in listed or any(
            name in template.items.values() or any(trigger.item == name for trigger in template.fixtures.triggers)
            for spec in specs
            for template in spec.readable_maps()
        )

    return filter(can_be_met, pack.item_looks)


def terrain_in(pack: Pack, specs: Iterable[LevelSpec]) -> list[str]:
    """The kinds of terrain that these levels have or can come to have, if they have a description."""
    names = {WALL, BRICK}
    for template in (template for spec in specs for template in spec.readable_maps()):
        # A cell can hold several kinds, one beneath another, such as a crate on ice.
        names.update(each.kind for stack in template.terrain.cells_by_terrain for each in stack.layers())
        names.update(trigger.terrain for trigger in template.fixtures.triggers if trigger.terrain)
    met = {kind.name for kind in with_what_they_become(names, pack.terrain_kinds)}
    return [name for name, look in pack.terrain_looks.items() if name in met and look.description]
