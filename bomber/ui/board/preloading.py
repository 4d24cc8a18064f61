"""Makes the textures that a level will need while it opens, since making them at the first blast would drop a frame."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from arcade import Texture

from bomber.model.bomb_traits import PLAIN
from bomber.model.pack import Pack
from bomber.sim import Game, Setup
from bomber.ui.board import shapes
from bomber.ui.board.effects import EFFECT_CELLS
from bomber.ui.board.figures import figure_size_cells
from bomber.ui.board.flames import flame_sheet
from bomber.ui.board.viewport import FIGURE_SIZE_CELLS, Viewport
from bomber.ui.draw import sides, textures

MOST_KINDS_OF_RUBBLE = 8


def textures_to_preload(
    setup: Setup, pack: Pack, viewport: Viewport, rubble: Iterable[list[Texture]]
) -> Iterator[Iterable[Texture]]:
    """Yields the textures in small groups, each of which is to be loaded in one frame."""
    yield shapes.streak(), shapes.cloud(), shapes.scorch()
    if set(_bomb_kinds(setup)) - {PLAIN, ""}:  # Earlier replays name no kind of bomb.
        yield shapes.cell_square(), shapes.corners(), shapes.dashes(), shapes.hoop(), shapes.splinter()
        yield shapes.whirl(), shapes.ice_block()
        yield [shapes.bolt(form, width) for form in range(shapes.BOLT_FORMS) for width in shapes.BOLT_WIDTHS]
    yield from islice(rubble, MOST_KINDS_OF_RUBBLE)
    # Reversed, the list begins with the effects of a blast, and ends with the items.
    for sheet, cells in reversed(_sheets_needed(setup, pack)):
        yield chain.from_iterable(textures.frames(sheet, pack.theme, viewport.px(cells)))


def sheets_on_show(game: Game, pack: Pack) -> list[tuple[textures.Sheet, float]]:
    """Returns the sprite sheets of the heroes and enemies on the board, each with its size in cells."""
    heroes = ((sides.hero_sheet(game.setup.party, player.id), FIGURE_SIZE_CELLS) for player in game.players)
    enemies = (
        (textures.Sheet.of(pack.enemy_looks[kind].in_phase(0)), figure_size_cells(game.rules.enemies[kind]))
        for kind in dict.fromkeys(enemy.kind for enemy in (*game.enemies, *game.friends))
    )
    return [*heroes, *enemies]


def _bomb_kinds(setup: Setup) -> list[str]:
    """Returns the kinds of bomb that players have or can find."""
    items = (setup.rules.items[name] for name in chain(*setup.party.items, setup.level.items.values()))
    return [PLAIN, setup.rules.bomb_kind, *(item.bomb_kind for item in items if item.bomb_kind)]


def _sheets_needed(setup: Setup, pack: Pack) -> list[tuple[textures.Sheet, float]]:
    """Returns the sprite sheets that a level will need, each with its size in cells."""
    # An exit that is blasted lets out enemies, so their kind is needed too.
    kinds = dict.fromkeys([setup.rules.exit_spawn_kind, *setup.level.enemies.values(), *chain(*setup.level.goal.waves)])
    enemies = [
        (textures.Sheet.of(pack.enemy_looks[kind].in_phase(phase)), figure_size_cells(kind_in_phase))
        for kind in kinds
        for phase, kind_in_phase in enumerate(setup.rules.enemies[kind].phases)
    ]
    items = [textures.Sheet.of(pack.item_looks[kind]) for kind in dict.fromkeys(setup.level.items.values())]
    heroes = [sides.hero_sheet(setup.party, player) for player in range(setup.party.player_count)]
    flames = dict.fromkeys(flame_sheet(pack, kind) for kind in _bomb_kinds(setup))
    bombs = dict.fromkeys(textures.bomb_sheet(pack.bomb_look(kind)) for kind in _bomb_kinds(setup))
    return [
        *((sheet, 1) for sheet in (*items, textures.EXIT_BARS, textures.TARGET, *flames)),
        *((sheet, FIGURE_SIZE_CELLS) for sheet in (*heroes, *bombs)),
        *enemies,
        *EFFECT_CELLS.items(),
    ]
