"""Finds pictures for a replay, whose pack may have changed or gone."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from os.path import expanduser, lexists
from pathlib import Path
from typing import NamedTuple

from bomber.generate import Plan, artwork_of, plan
from bomber.generate.layout import lay_out
from bomber.library.entry import PackCategory, ShelfEntry
from bomber.library.shelf import Shelf
from bomber.model.artwork import Artwork
from bomber.model.pack import LevelSpec, Pack, World
from bomber.model.problem import ValidationError
from bomber.pack import paths
from bomber.pack.maps.plain_look import plain_artwork
from bomber.replay import Replay


class ReplayLooks(NamedTuple):
    pack: Pack
    artwork: Artwork
    world: World
    has_its_own_pack: bool = True  # False if the replay's pack was not found, and the built-in one stands in.


def looks_for(replay: Replay, shelf: Shelf) -> ReplayLooks:
    """The pictures of the level that deals the replay's walls.

    If no pack has that level any more, they are plain tiles, in the world of the level that has its name now.
    """
    own_pack = None
    for pack, is_surely_its_own in _candidates(replay, shelf):
        if replay.pack_name and not is_surely_its_own:
            continue
        if planned := _plan_of(replay, pack, must_have_its_title=not is_surely_its_own):
            artwork = artwork_of(planned, replay.setup.level.seed)
            return ReplayLooks(_with_stand_in_pictures(pack, replay), artwork, planned.spec.world_with_level_music)
        if is_surely_its_own:
            own_pack = own_pack or pack
    pack = own_pack or next(shelf.playable_packs())  # The built-in pack is the first on the shelf.
    world = next((spec.world for spec in _levels_with_its_title(replay, pack) if own_pack), pack.title_world)
    artwork = plain_artwork(replay.setup.level).styled(world.style)
    return ReplayLooks(_with_stand_in_pictures(pack, replay), artwork, world, bool(own_pack))


def _candidates(replay: Replay, shelf: Shelf) -> Iterator[tuple[Pack, bool]]:
    """Yields each pack and whether it is surely the replay's own. The one at the recorded path comes first.

    A replay in an earlier format doesn't know its pack's name.
    """
    built_in, *others = shelf.entries()
    # A replay of the built-in pack records no folder.
    at_recorded_path = [built_in] if replay.pack_folder is None else _entries_at(replay.pack_folder, others)
    for entry in dict.fromkeys([*at_recorded_path, *others] if replay.pack_folder else at_recorded_path):
        if pack := entry.pack:
            is_own_by_location = entry is built_in or (entry in at_recorded_path and not replay.pack_name)
            yield pack, is_own_by_location or pack.name == replay.pack_name


def _entries_at(name: str, entries: list[ShelfEntry]) -> list[ShelfEntry]:
    """The shelf's entries for the pack at the path `name`, or else a new entry that is not on the shelf."""
    if paths.is_on_a_network(name) or not lexists(path := expanduser(name)):  # noqa: PTH111 (Path's can raise)
        return []
    known = [entry for entry in entries if paths.are_the_same(entry.path, Path(path))]
    # A pack that is not on the shelf may be a designer's own folder, which can link tilesets from anywhere.
    return known or [ShelfEntry(Path(path), PackCategory.NOT_INSTALLED, is_untrusted=False)]


def _levels_with_its_title(replay: Replay, pack: Pack) -> list[LevelSpec]:
    return [spec for spec in pack.every_spec if spec.name == replay.title]


def _plan_of(replay: Replay, pack: Pack, must_have_its_title: bool) -> Plan | None:
    """The plan of a level that deals the replay's walls from its seed.

    Other levels are tried only if none has its title any more, since that reads every map of the pack.
    """
    level = replay.setup.level
    for spec in _levels_with_its_title(replay, pack) or (() if must_have_its_title else pack.every_spec):
        with suppress(ValidationError):  # The level has been broken since.
            if spec.size == (level.width, level.height):
                planned = plan(spec)
                # This deals no random bricks, so the terrains are compared with their bricks taken off.
                dealt = lay_out(planned, level.seed).painted
                if (
                    dealt.terrain.with_cells_uncovered(dealt.bricks).non_plain_cells
                    == level.terrain.with_cells_uncovered(level.bricks).non_plain_cells
                ):
                    return planned
    return None


def _with_stand_in_pictures(pack: Pack, replay: Replay) -> Pack:
    """The pack with a borrowed picture for each of the replay's items and enemies that it no longer has."""
    rules = replay.setup.rules
    # Any picture would do. These two kinds come from the built-in pack.
    items = {name: replace(pack.item_looks["reveal"], title=name) for name in rules.items}
    enemies = dict.fromkeys(rules.enemies, pack.enemy_looks["fireSprite"])
    return replace(pack, item_looks=items | dict(pack.item_looks), enemy_looks=enemies | dict(pack.enemy_looks))
