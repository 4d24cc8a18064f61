"""Finds pictures for a replay, whose pack may have changed or gone."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bomber.generate import artwork_of
from bomber.generate.layout import lay_out
from bomber.model.artwork import Artwork
from bomber.model.pack import Pack, World
from bomber.model.problem import RefusalError
from bomber.pack import BUILT_IN
from bomber.pack.plain_look import plain_artwork
from bomber.replay import Replay
from bomber.workshop.check import Checked, check_pack


def looks_for(replay: Replay) -> tuple[Pack, Artwork, World]:
    checked = _pack_of(replay)
    pack, level = checked.pack, replay.setup.level
    # A kind that the pack has lost borrows another's picture.
    pack = replace(
        pack,
        item_looks={name: replace(pack.item_looks["reveal"], title=name) for name in replay.setup.rules.items}
        | dict(pack.item_looks),
        enemy_looks=dict.fromkeys(replay.setup.rules.enemies, pack.enemy_looks["fireSprite"]) | dict(pack.enemy_looks),
    )
    for plan in sorted(
        (*checked.plans, *checked.arena_plans, *checked.stage_plans), key=lambda plan: plan.spec.name != replay.title
    ):
        if plan.spec.size == (level.width, level.height):
            dealt = lay_out(plan, level.seed).painted
            if (dealt.walls, dealt.floors) == (level.walls, level.floors):
                return pack, artwork_of(plan, level.seed), plan.spec.setting
    return pack, plain_artwork(level), pack.title_world


def _pack_of(replay: Replay) -> Checked:
    if replay.pack_folder:
        with suppress(RefusalError, OSError, ValueError):
            return check_pack(Path(replay.pack_folder))
    return check_pack(BUILT_IN)
