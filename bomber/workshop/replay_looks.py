"""Finds pictures for a replay, whose pack may have changed or gone."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bomber.model.artwork import Artwork
from bomber.model.pack import Pack, World
from bomber.model.problem import RefusalError
from bomber.pack import BUILT_IN
from bomber.pack.plain_look import plain_artwork
from bomber.replay import Replay
from bomber.workshop.check import check_pack


def looks_for(replay: Replay) -> tuple[Pack, Artwork, World]:
    pack, level = _pack_of(replay), replay.setup.level
    # A kind that the pack has lost borrows another's picture.
    pack = replace(
        pack,
        item_looks={name: replace(pack.item_looks["reveal"], title=name) for name in replay.setup.rules.items}
        | dict(pack.item_looks),
        enemy_looks=dict.fromkeys(replay.setup.rules.enemies, pack.enemy_looks["fireSprite"]) | dict(pack.enemy_looks),
    )
    for spec in sorted((*pack.levels, *pack.arenas), key=lambda spec: spec.name != replay.title):
        template = spec.template
        if (template.width, template.height, template.walls, template.floors) == (
            level.width,
            level.height,
            level.walls,
            level.floors,
        ):
            return pack, template.artwork, spec.world
    return pack, plain_artwork(level), pack.title_world


def _pack_of(replay: Replay) -> Pack:
    if replay.pack_folder:
        with suppress(RefusalError, OSError, ValueError):
            return check_pack(Path(replay.pack_folder)).pack
    return check_pack(BUILT_IN).pack
