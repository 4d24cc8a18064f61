"""The tiles of one layer of a Tiled map, written back in the layer's own encoding.

A *gid* is Tiled's number for a tile, or 0 for none. An infinite map stores a layer as rectangular *chunks*.
"""

import base64
import gzip
import re
import struct
import zlib
from collections.abc import Callable, Mapping
from xml.etree import ElementTree

import zstandard

from bomber.model.grid import Cell, all_cells, rectangle
from bomber.model.problem import SourceLocation
from bomber.pack.documents.markup import Tag, is_a_comment, new_tag
from bomber.pack.maps.tiled.layer_data import read_gids

CHUNK_SIDE = 16  # Tiled's default, in cells.
COMPRESSORS: Mapping[str, Callable[[bytes], bytes]] = {
    "": bytes,
    "zlib": zlib.compress,
    # With no time stamp, the same tiles always give the same bytes.
    "gzip": lambda raw: gzip.compress(raw, compresslevel=6, mtime=0),
    "zstd": zstandard.compress,
}


class EditableTileLayer:
    def __init__(self, tag: Tag, width: int, height: int, is_infinite: bool, location: SourceLocation) -> None:
        self.tag, self.name = tag, tag.get("name")
        self._width, self._height = width, height
        self.gids = read_gids(ElementTree.fromstring(str(tag)), width, height, location)  # In reading order.
        self._data = tag.tags("data")[0]
        self._has_chunks = bool(self._data.tags("chunk")) or (is_infinite and not self._has_tiles(self._data))

    def __getitem__(self, cell: Cell) -> int:
        x, y = cell
        return self.gids[y * self._width + x] if 0 <= x < self._width and 0 <= y < self._height else 0

    def by_cell(self) -> dict[Cell, int]:
        return dict(zip(all_cells(self._width, self._height), self.gids, strict=True))

    def update(self, gids: Mapping[Cell, int]) -> None:
        changed = {cell for cell, gid in gids.items() if self[cell] != gid}
        for x, y in changed:
            self.gids[y * self._width + x] = gids[x, y]
        if changed and not self._has_chunks:
            self._write(self._data, self.gids, self._width, {y * self._width + x for x, y in changed})
        while changed and self._has_chunks:
            chunk = self._chunk_at(min(changed))
            cells = _cells_of(chunk)
            indexes = {index for index, cell in enumerate(cells) if cell in changed}
            self._write(chunk, [self[cell] for cell in cells], int(chunk.get("width")), indexes)
            changed.difference_update(cells)

    def replace(self, width: int, height: int, gids: Mapping[Cell, int]) -> None:
        """Gives the layer another size, and only these tiles."""
        self._width, self._height, self.gids = width, height, [0] * (width * height)
        self.tag.update({"width": width, "height": height})
        self._data.set_parts(list(filter(is_a_comment, self._data.parts)))
        cells = all_cells(width, height)
        if self._has_chunks:
            self.update({cell: gids.get(cell, 0) for cell in cells})
        else:
            self.gids = [gids.get(cell, 0) for cell in cells]
            self._write(self._data, self.gids, width, changed=set())

    def _chunk_at(self, cell: Cell) -> Tag:
        """The <chunk> that holds the cell. One is added if there is none."""
        chunks = self._data.tags("chunk")
        if found := [chunk for chunk in chunks if cell in _cells_of(chunk)]:
            return found[-1]  # Where chunks overlap, the last one counts when the layer is read.
        width, height = (int(chunks[0].get(name)) if chunks else CHUNK_SIDE for name in ("width", "height"))
        left, top = cell[0] // width * width, cell[1] // height * height
        return self._data.add(new_tag("chunk", x=left, y=top, width=width, height=height))

    def _write(self, holder: Tag, gids: list[int], width: int, changed: set[int]) -> None:
        """Writes a <data> or <chunk>. If it has its tiles already, only those with a changed index are touched."""
        encoding, text = self._data.get("encoding"), holder.text
        if encoding == "base64":
            packed = COMPRESSORS[self._data.get("compression")](struct.pack(f"<{len(gids)}I", *gids))
            space = self._data.space_before()
            before, _old, after = text.partition(text.strip()) if text.strip() else (f"{space} ", "", space)
            holder.set_text(before + base64.b64encode(packed).decode() + after)
        elif encoding == "csv" and text.strip():
            numbers = text.split(",")
            for index in changed:
                numbers[index] = re.sub(r"\S+", str(gids[index]), numbers[index])
            holder.set_text(",".join(numbers))
        elif encoding == "csv":
            rows = (",".join(map(str, gids[start : start + width])) for start in range(0, len(gids), width))
            holder.set_text("\n" + ",\n".join(rows) + "\n")
        elif tiles := holder.tags("tile"):
            for index in changed:
                # None leaves the attribute out.
                tiles[index].set("gid", gids[index] or None)
        else:
            space = holder.add(new_tag("tile")).space_before()
            parts = (part for gid in gids for part in (space, new_tag("tile", gid=gid or None)))
            # The tile above was added only to learn the indentation. Replace it and the space before it.
            holder.splice(slice(-3, -1), list(parts))

    @staticmethod
    def _has_tiles(holder: Tag) -> bool:
        return bool(holder.tags("tile") or holder.text.strip())


def _cells_of(chunk: Tag) -> list[Cell]:
    left, top, width, height = (int(chunk.get(name)) for name in ("x", "y", "width", "height"))
    return rectangle((left, top), width, height)
