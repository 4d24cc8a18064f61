"""Positions, tints and repeats tiles and image layers, so that the game draws them as Tiled does."""

from dataclasses import replace
from math import ceil, floor

from pytmx import TiledElement, TiledImageLayer, TiledMap

from bomber.model.artwork import Colour, Frame, Layer, Tile, tinted
from bomber.model.problem import SourceLocation, validation_error
from bomber.pack import budget
from bomber.pack.maps.tiled.palette import image_at, picture_in
from bomber.pack.maps.tiled.vocabulary import colour

MOST_REPEATS = 256 * 256


def with_layer_style(tile: Tile, layer: TiledElement, tiled: TiledMap) -> Tile:
    """The tile with its layer's offset, tint and opacity applied."""
    return replace(
        tile,
        tint=_fainter(tinted(tile.tint, colour(layer.tintcolor)), float(layer.opacity)),
        left=tile.left + layer.x / tiled.tilewidth,
        top=tile.top + layer.y / tiled.tileheight,
    )


def fitted_to_cell(tile: Tile) -> Tile:
    return replace(tile, left=0, top=0, width=1, height=1)


def faded(tile: Tile, opacity: float) -> Tile:
    return replace(tile, tint=_fainter(tile.tint, opacity))


def _fainter(tint: Colour, opacity: float) -> Colour:
    return tinted(tint, (255, 255, 255, round(255 * opacity)))


def image_layer(layer: TiledImageLayer, tiled: TiledMap, location: SourceLocation) -> Layer:
    # `trans` is the colour that Tiled treats as transparent, if there is one.
    picture = picture_in(image_at(layer.source), (0, 0, int(layer.width), int(layer.height)), layer.trans)
    width, height = layer.width / tiled.tilewidth, layer.height / tiled.tileheight
    tile = with_layer_style(Tile((Frame(picture),), width=width, height=height), layer, tiled)
    columns = _repeats(tile.left, width, tiled.width) if int(getattr(layer, "repeatx", 0)) else range(1)
    rows = _repeats(tile.top, height, tiled.height) if int(getattr(layer, "repeaty", 0)) else range(1)
    if len(columns) * len(rows) > MOST_REPEATS:
        raise validation_error(location, f"The image repeats over {MOST_REPEATS:,} times.", "Use a larger image.")
    budget.spend(budget.IMAGE_REPEATS, len(columns) * len(rows), location)
    # Every copy is anchored to the top left cell, and offset from there.
    return tuple(
        ((0, 0), replace(tile, left=tile.left + column * width, top=tile.top + row * height))
        for row in rows
        for column in columns
    )


def _repeats(start: float, length: float, extent: int) -> range:
    """Which copies of a repeating image overlap the map along one axis. Copy 0 begins at `start`."""
    return range(floor(-start / length), ceil((extent - start) / length))
