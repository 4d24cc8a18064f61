"""What each of a map's tiles looks like and means.

A gid (global tile ID) numbers a tile across all of a map's tilesets.

The map has been rewritten before pytmx reads it, which gives a tile's `details` some keys that Tiled doesn't write:
"kind" is the custom property of that name, "collisionshape" marks a tile that has one, and "partwidth" and "partheight"
are the size of the part of its image that it shows. Its "type" is its class.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from math import prod
from pathlib import Path
from typing import Any

from pytmx import TiledMap, TiledTileset

from bomber.model.artwork import Flips, Frame, ImageFile, ImageRegion, Tile
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import SLOT_AND_ZONE_ROLES, Role
from bomber.model.words import quoted
from bomber.pack.maps.conventions import Conventions, role_for_terrain_kind
from bomber.pack.maps.names import role_named
from bomber.pack.maps.tiled.vocabulary import colour, properties_of
from bomber.pack.media.pictures import read_image


@dataclass(frozen=True)
class TileInfo:
    """The picture, class and properties of one tile of a tileset, with one combination of flips."""

    tiled_gid: int
    tile: Tile
    size_px: tuple[int, int]
    offset_px: tuple[float, float]
    class_name: str
    role: Role | None
    own_kind: str | None  # The tile's own "kind" property.
    kind: str  # The tile's own kind, or else its class's default.
    own_properties: dict[str, str]  # Its custom properties, apart from "kind".
    settings: dict[str, str]  # Those properties over its class's defaults, with names in lower case.
    object_alignment: str
    has_collision_shape: bool  # Whether it has a shape from Tiled's collision editor.


class TilePalette:
    """Looks up the tiles in all of a map's tilesets."""

    def __init__(self, tiled: TiledMap, conventions: Conventions, location: SourceLocation, report: Report) -> None:
        self._tiled, self._conventions = tiled, conventions
        self._image = cache(image_at)  # Without the cache, each tile would ask the disk whether its image has changed.
        self._tilesets = sorted(tiled.tilesets, key=lambda tileset: -tileset.firstgid)
        # pytmx renumbers tiles, with a gid for each flip of a tile. `tiledgidmap` leads back to Tiled's gids.
        self._details: dict[int, dict[str, Any]] = {
            tiled.tiledgidmap[gid]: details for gid, details in tiled.tile_properties.items()
        }
        self._flips = {
            gid: Flips(bool(flags.flipped_diagonally), bool(flags.flipped_horizontally), bool(flags.flipped_vertically))
            for variants in tiled.gidmap.values()
            for gid, flags in variants
        }
        for tileset in filter(lambda tileset: tileset.source and tileset.columns, self._tilesets):
            columns, _rows = _grid(tileset)
            if columns != tileset.columns:
                report.warn(
                    location.at(f"tileset {quoted(tileset.name)}"),
                    f"Its image now has {columns} columns of tiles, not {tileset.columns}, so tiles may have shifted.",
                    "Open the map in Tiled, let it adjust the tiles, and save the map and the tileset.",
                )

    def tile_info(self, gid: int) -> TileInfo | None:
        """The tile with one of pytmx's gids, or None if no tileset has it."""
        tiled_gid = self._tiled.tiledgidmap.get(gid, 0)  # Tiled's gid 0 means no tile.
        return self.flipped_tile(tiled_gid, self._flips.get(gid, Flips()))

    @property
    def images(self) -> frozenset[Path]:
        sources = [tileset.source for tileset in self._tilesets] + [
            details.get("source") for details in self._details.values()
        ]
        return frozenset(map(Path, filter(None, sources)))

    @property
    def unused_gid(self) -> int:
        """The first of Tiled's gids that comes after all the tilesets."""
        # A tileset with no single image counts as one tile here. Its tiles are all in `_details`.
        ends = (tileset.firstgid + prod(_grid(tileset) if tileset.source else ()) for tileset in self._tilesets)
        return max([*ends, *(gid + 1 for gid in self._details)], default=1)

    def all_with(self, role: Role) -> Iterator[TileInfo]:
        tile_infos = (self.flipped_tile(gid, Flips()) for gid in self._gids_with(role))
        return (tile_info for tile_info in tile_infos if tile_info and tile_info.role is role)

    def tileset_has(self, tile_info: TileInfo, role: Role) -> bool:
        """Whether any tile in the same tileset as this one has the class for `role`."""
        return any(self._tileset_of(gid) is self._tileset_of(tile_info.tiled_gid) for gid in self._gids_with(role))

    def name_of(self, tile_info: TileInfo) -> str:
        """A tile's name for messages, made of the ID that Tiled shows for it and its tileset's name."""
        tileset = self._tileset_of(tile_info.tiled_gid)
        assert tileset
        return f"tile {tile_info.tiled_gid - tileset.firstgid} of {quoted(tileset.name)}"

    def _gids_with(self, role: Role) -> list[int]:
        def has_the_role(details: dict[str, Any]) -> bool:
            named = role_named(details.get("type", ""))
            # Before format 3 of packs, the class "terrain" had no meaning.
            is_terrain = named is Role.TERRAIN and self._conventions.is_format_3_or_later
            return named is role or (is_terrain and role_for_terrain_kind(details.get("kind", "")) is role)

        return [gid for gid in sorted(self._details) if has_the_role(self._details[gid])]

    def _tileset_of(self, tiled_gid: int) -> TiledTileset | None:
        return next((tileset for tileset in self._tilesets if tileset.firstgid <= tiled_gid), None)

    def flipped_tile(self, tiled_gid: int, flips: Flips) -> TileInfo | None:
        """The tile with one of Tiled's gids, or None if no tileset has it."""
        tileset = self._tileset_of(tiled_gid)
        if tileset is None or (picture := self._picture(tileset, tiled_gid)) is None:
            return None
        details = self._details.get(tiled_gid, {})
        frames = [
            Frame(shown, frame.duration)
            for frame in details.get("frames", ())
            if (shown := self._picture(tileset, self._tiled.tiledgidmap[frame.gid]))
        ]
        left, top, right, bottom = picture.box_px
        size, offset = (right - left, bottom - top), (float(tileset.offset[0]), float(tileset.offset[1]))
        tile = self._on_its_cell(Tile(tuple(frames or [Frame(picture)]), flips=flips), tileset, size, offset)
        class_name, properties = details.get("type", ""), properties_of(details)
        settings = self._conventions.with_class_defaults(class_name, properties)
        kind = details.get("kind", settings.get("kind", ""))
        role = self._conventions.role_of(class_name, kind, settings)
        return TileInfo(
            tiled_gid=tiled_gid,
            tile=tile,
            size_px=size,
            offset_px=offset,
            class_name=class_name,
            # In Tiled, slots, zones and triggers are shapes on an object layer, so no tile is one.
            role=None if role in (*SLOT_AND_ZONE_ROLES, Role.TRIGGER) else role,
            own_kind=details.get("kind"),
            kind=kind,
            own_properties=properties,
            settings=settings,
            object_alignment=getattr(tileset, "objectalignment", "unspecified"),
            has_collision_shape="collisionshape" in details,
        )

    def _picture(self, tileset: TiledTileset, tiled_gid: int) -> ImageRegion | None:
        """The part of an image that a tile shows, or None if the tileset has no such tile."""
        # A tileset with a `source` is cut from one image. In any other, each tile has its own image.
        if tileset.source:
            columns, rows = _grid(tileset)
            if not 0 <= (index := tiled_gid - tileset.firstgid) < columns * rows:
                return None
            width, height = tileset.tilewidth, tileset.tileheight
            left = tileset.margin + index % columns * (width + tileset.spacing)
            top = tileset.margin + index // columns * (height + tileset.spacing)
            return picture_in(self._image(tileset.source), (left, top, left + width, top + height), tileset.trans)
        details = self._details.get(tiled_gid, {})
        if not details.get("source"):
            return None
        left, top = int(details.get("x", 0)), int(details.get("y", 0))
        right = min(left + int(details.get("partwidth", details["width"])), int(details["width"]))
        bottom = min(top + int(details.get("partheight", details["height"])), int(details["height"]))
        box_px, is_empty = (left, top, right, bottom), right <= left or bottom <= top
        return None if is_empty else picture_in(self._image(details["source"]), box_px, details["trans"])

    def _on_its_cell(
        self, tile: Tile, tileset: TiledTileset, size_px: tuple[int, int], offset_px: tuple[float, float]
    ) -> Tile:
        """The tile placed as Tiled draws it: on its cell's bottom left corner, or fitted to the grid."""
        cell_width, cell_height = self._tiled.tilewidth, self._tiled.tileheight
        width, height = size_px[::-1] if tile.flips.diagonal else size_px
        scale_x = scale_y = 1.0
        inset_x = inset_y = 0.0
        if getattr(tileset, "tilerendersize", "tile") == "grid":
            scale_x, scale_y = cell_width / width, cell_height / height
            if getattr(tileset, "fillmode", "stretch") == "preserve-aspect-fit":
                scale_x = scale_y = min(scale_x, scale_y)
                inset_x, inset_y = (cell_width - width * scale_x) / 2, (cell_height - height * scale_y) / 2
        return replace(
            tile,
            left=(inset_x + offset_px[0] * scale_x) / cell_width,
            top=1 + ((offset_px[1] - height) * scale_y - inset_y) / cell_height,
            width=width * scale_x / cell_width,
            height=height * scale_y / cell_height,
        )


def image_at(source: str) -> ImageFile:
    return read_image(Path(source), SourceLocation(Path(source)))


def picture_in(image: ImageFile, box_px: tuple[int, int, int, int], trans: str | None) -> ImageRegion:
    """A rectangle of an image. `trans` is the colour that Tiled treats as transparent, if any."""
    return ImageRegion(image, box_px, colour_key=colour(trans) if trans else None)


def _grid(tileset: TiledTileset) -> tuple[int, int]:
    """The columns and rows of a tileset's image, counted as Tiled does: the margin is only before the first tile."""
    spare = tileset.spacing - tileset.margin
    columns = (tileset.width + spare) // (tileset.tilewidth + tileset.spacing)
    rows = (tileset.height + spare) // (tileset.tileheight + tileset.spacing)
    return max(0, columns), max(0, rows)
