"""What a player has met in a pack. Cleared levels count too, so progress from before the journal fills it."""

from bomber.model.pack import Pack
from bomber.modes.catalogue import terrain_in
from bomber.saves.journal import Journal
from bomber.saves.progress import Progress


def all_that_was_met(pack: Pack, progress: Progress) -> Journal:
    """Returns the journal with the enemies, items and terrain of the cleared levels. It reads their maps."""
    cleared = [spec for spec, best in zip(pack.levels, progress.bests, strict=True) if best]
    runs = *progress.campaign_runs.values(), *progress.endless_runs.values()
    met = Journal(
        enemies={*progress.enemies_met, *(kind for spec in cleared for kind in spec.enemy_kinds)},
        items={name for spec in cleared for name in (*spec.kit, *spec.items_to_collect)}
        | {name for run in runs for held in run.items for name in held},
        # `terrain_in` counts walls and bricks even when it is given no levels.
        terrain=set(terrain_in(pack, cleared)) if cleared else set(),
    )
    met.merge(progress.journal)
    return met
