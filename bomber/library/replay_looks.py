"""Finds pictures for a replay, whose pack may have changed or gone."""

from collections.abc import Iterator
from dataclasses import replace
from os.path import expanduser, lexists
from pathlib import Path
from typing import NamedTuple

from bomber.generate import Plan, artwork_of
from bomber.generate.layout import lay_out
from bomber.library.entry import Entry, Standing
from bomber.library.shelf import Shelf
from bomber.model.artwork import Artwork
from bomber.model.pack import Pack, World
from bomber.pack import files, seal
from bomber.pack.maps.plain_look import plain_artwork
from bomber.replay import Replay
from bomber.workshop.check import Checked


class Looks(NamedTuple):
    pack: Pack
    artwork: Artwork
    world: World
    is_its_own: bool = True  # Or else its pack was not found, and the built-in one stands in.


def looks_for(replay: Replay, shelf: Shelf) -> Looks:
    namesake = None
    for checked, is_surely_its_own in _candidates(replay, shelf):
        if replay.pack_name and not is_surely_its_own:
            continue
        plan = _plan_of(replay, checked)
        if plan and (is_surely_its_own or plan.spec.name == replay.title):
            artwork = artwork_of(plan, replay.setup.level.seed)
            return Looks(_with_every_kind(checked.pack, replay), artwork, plan.spec.setting)
        namesake = namesake or (checked if is_surely_its_own else None)
    pack = (namesake or next(shelf.sound_packs())).pack
    return Looks(_with_every_kind(pack, replay), plain_artwork(replay.setup.level), pack.title_world, bool(namesake))


def _candidates(replay: Replay, shelf: Shelf) -> Iterator[tuple[Checked, bool]]:
    """Where it was recorded, then every other on the shelf. An earlier format doesn't know its pack's name."""
    built_in, *others = shelf.entries()
    home = [built_in] if replay.pack_folder is None else _where_it_was(replay.pack_folder, others)
    for entry in dict.fromkeys([*home, *others] if replay.pack_folder else home):
        if checked := entry.check().checked:
            is_at_home = entry is built_in or (entry in home and not replay.pack_name)
            yield checked, is_at_home or checked.pack.name == replay.pack_name


def _where_it_was(name: str, entries: list[Entry]) -> list[Entry]:
    if seal.is_on_a_network(name) or not lexists(path := expanduser(name)):  # noqa: PTH111 (Path's may raise)
        return []
    known = [entry for entry in entries if files.are_the_same(entry.path, Path(path))]
    return known or [Entry(Path(path), Standing.VISITING, is_foreign=False)]


def _plan_of(replay: Replay, checked: Checked) -> Plan | None:
    """One that deals the same walls from that seed."""
    level, plans = replay.setup.level, (*checked.plans, *checked.arena_plans, *checked.stage_plans)
    for plan in sorted(plans, key=lambda plan: plan.spec.name != replay.title):
        if plan.spec.size == (level.width, level.height):
            dealt = lay_out(plan, level.seed).painted
            if (dealt.walls, dealt.floors) == (level.walls, level.floors):
                return plan
    return None


def _with_every_kind(pack: Pack, replay: Replay) -> Pack:
    """A kind that the pack has lost borrows another's picture."""
    rules = replay.setup.rules
    items = {name: replace(pack.item_looks["reveal"], title=name) for name in rules.items}
    enemies = dict.fromkeys(rules.enemies, pack.enemy_looks["fireSprite"])
    return replace(pack, item_looks=items | dict(pack.item_looks), enemy_looks=enemies | dict(pack.enemy_looks))
