"""Chooses the new enemies, friends and terrain that a level's opening banner introduces."""

from collections.abc import Sequence

from bomber.language import N_
from bomber.model.pack import Look, Pack, World
from bomber.sim import Game
from bomber.ui.draw import textures
from bomber.ui.hud.already_shown import AlreadyShown
from bomber.ui.hud.banners import Newcomer

CARDS_PER_PAGE = 3
MOST_PAGES = 3


def newcomer_pages(
    game: Game, pack: Pack, world: World, new_looks: Sequence[Look], already_shown: AlreadyShown
) -> list[tuple[Newcomer, ...]]:
    """Returns pages of cards for the new bosses, friends and enemies. New terrain fills what is left of one page."""
    kinds = [game.rules.enemies[name] for name, look in pack.enemy_looks.items() if look in new_looks]
    newcomers = []
    # Bosses, which are the enemies with `later_phases`, come first, and friends come next.
    for kind in sorted(kinds, key=lambda kind: (not kind.later_phases, not kind.is_friendly)):
        look = pack.enemy_looks[kind.name]
        tag = N_("Friend") if kind.is_friendly else N_("Boss") if kind.later_phases else N_("New enemy")
        newcomers.append(
            Newcomer(tag, look.title, look.description, textures.Sheet.of(look), look.frames, kind.is_elite)
        )
    # A battle, which has no exit, starts at once and so introduces no terrain. Kinds with no picture, such as bricks,
    # are in every level or explain themselves.
    terrain_names = {terrain_cell.kind for terrain_cell in game.level.terrain.non_plain_cells.values()}
    if game.goal.has_an_exit:
        for name in sorted(terrain_names):
            terrain = pack.terrain_looks[name].in_world(world.name)
            is_new = name not in already_shown.terrain_explained
            if terrain.picture and terrain.description and is_new and len(newcomers) < CARDS_PER_PAGE:
                already_shown.terrain_explained.add(name)
                sheet = textures.Sheet(terrain.picture, terrain.frames)
                newcomers.append(Newcomer(N_("Terrain"), terrain.title, terrain.description, sheet))
    starts = range(0, len(newcomers), CARDS_PER_PAGE)[:MOST_PAGES]
    return [tuple(newcomers[start : start + CARDS_PER_PAGE]) for start in starts]
