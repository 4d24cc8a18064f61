"""Builds the artwork of one deal: the map's own, with that of the pieces in its slots drawn in."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil

from bomber.generate.layout import chosen_parts
from bomber.generate.plan import Plan
from bomber.generate.templates import Placement
from bomber.model.artwork import Artwork, Layer, Stamp, Tile
from bomber.model.grid import Cell


def artwork_of(plan: Plan, seed: int) -> Artwork:
    """The artwork for one seed's deal.

    A piece keeps only the tiles from images that the map uses too, so it takes on the look of any map that it is in.
    Its special floors, which are conveyors, ice and teleporters, are always drawn.
    """
    # `root` is the map without its slots, and `parts` are the pieces in them.
    root, *parts = (survey.part for survey in chosen_parts(plan.survey, seed))
    map_art = plan.spec.template.artwork
    if not parts:
        return map_art.styled(plan.spec.world.style)

    def uses_the_maps_images(tile: Tile) -> bool:
        return tile.frames[0].picture.file.path in map_art.images

    def kept(stamps: Iterable[Stamp], placement: Placement) -> Layer:
        return tuple(_placed(cell, tile, placement) for cell, tile in stamps if uses_the_maps_images(tile))

    # `below` and `above` are the layers under and over the blocks.
    below, above, exits = list(map_art.layers_below), list(map_art.layers_above), dict(map_art.painted_exits)
    blocks = {
        role: {cell: tiles[cell] for cell in root.cells.intersection(tiles)} for role, tiles in map_art.blocks.items()
    }
    terrain = {kind: dict(tiles) for kind, tiles in map_art.painted_terrain.items()}
    floors = list[Stamp]()
    for part in parts:
        for placement in part.placements:  # A piece lies once in each of the slots that mirror each other.
            piece_art = placement.piece.artwork
            below += [kept(layer, placement) for layer in piece_art.layers_below]
            below.append(tuple(_placed(cell, tile, placement) for cell, tile in piece_art.special_floors))
            floors += below[-1]
            above += [kept(layer, placement) for layer in piece_art.layers_above]
            for kind, painted in piece_art.painted_terrain.items():
                terrain.setdefault(kind, {}).update(_placed(cell, tile, placement) for cell, tile in painted.items())
            for tiles, painted in (
                *((blocks[role], piece_art.blocks[role]) for role in piece_art.blocks),
                (exits, piece_art.painted_exits),
            ):
                tiles.update((cell, tile) for cell, tile in kept(painted.items(), placement) if cell in part.cells)
    # The map's own special floors are drawn again on top, so that a piece placed around them doesn't hide them.
    below.append(tuple((cell, tile) for cell, tile in map_art.special_floors if cell in root.cells_beside_other_parts))
    return replace(
        map_art,
        layers_below=tuple(filter(None, below)),
        layers_above=tuple(filter(None, above)),
        blocks=blocks,
        painted_exits=exits,
        special_floors=(*map_art.special_floors, *floors),
        painted_terrain=terrain,
    ).styled(plan.spec.world.style)


def _placed(cell: Cell, tile: Tile, placement: Placement) -> Stamp:
    """A piece's tile, moved and mirrored to where the piece lies on the map.

    When a piece is mirrored top to bottom, a picture stays upright with its foot on its cell. Only a conveyor's is
    flipped, because it shows a direction.
    """
    flips = tile.flips
    if placement.flips.horizontal:
        flips = flips._replace(horizontal=not flips.horizontal)
        tile = replace(tile, left=1 - tile.left - tile.width, clockwise_degrees=-tile.clockwise_degrees)
    if placement.flips.vertical:
        is_a_belt = any(terrain.direction for terrain in placement.piece.terrain.at(cell).layers())
        flips = flips._replace(vertical=flips.vertical != is_a_belt)
        # A tile's measures are in cells. One whose foot is some rows below its own cell moves as many rows above it.
        tile = replace(tile, top=tile.top - 2 * (ceil(tile.top + tile.height - 0.5) - 1))
    return placement.corner_of(cell), replace(tile, flips=flips)
