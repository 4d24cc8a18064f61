"""The items and enemies that a player can meet in a pack."""

from bomber.model.pack import Look, Pack


def enemies_in(pack: Pack) -> list[Look]:
    """An endless mode with no stages draws on every ordinary kind."""
    met = {kind for spec in pack.every_spec for kind in (*spec.enemy_kinds, spec.rules.anger_kind)}
    kinds = pack.rules.enemies
    met |= {stage.summons for name in met for stage in kinds[name].stages if stage.summons}
    if not pack.endless.stages:
        met |= {name for name, kind in kinds.items() if not kind.is_a_set_piece}
    return [look for name, look in pack.enemy_looks.items() if name in met]


def items_in(pack: Pack) -> list[Look]:
    met = set(pack.head_start)
    for spec in pack.every_spec:
        painted = (kind for each in spec.template.with_its_pieces() for kind in each.items.values() if kind)
        met.update(filter(spec.item_weights.get, spec.item_weights), spec.items, spec.kit, spec.rules.spares, painted)
        met.update(kind for each in pack.upgrades.values() for kind in each.modifier.kit if spec.offers_an_upgrade)
    return [look for name, look in pack.item_looks.items() if name in met]
