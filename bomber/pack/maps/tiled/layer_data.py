"""Decodes a tile layer's global tile IDs (gids) from any of Tiled's encodings."""

import base64
import struct
import zlib
from xml.etree.ElementTree import Element

import zstandard

from bomber.model.grid import Cell
from bomber.model.problem import SourceLocation, validation_error
from bomber.model.words import quoted
from bomber.pack.maps.map_size import MOST_CELLS_PER_SIDE
from bomber.pack.maps.tiled.vocabulary import RESAVE_REMEDY

GID_BYTES = 4
HEXAGONAL_TURN = 0x10000000  # This gid flag means nothing on a square grid, but stays set when a map is converted.


def read_gids(layer: Element, width: int, height: int, location: SourceLocation) -> list[int]:
    """The layer's gids in reading order, with 0 for an empty cell."""
    data = layer.find("data")
    if data is None:
        raise validation_error(location, "The layer has no data.", RESAVE_REMEDY)
    # An empty layer of an infinite map has no chunk at all.
    if data.find("chunk") is not None or not (len(data) or (data.text or "").strip()):
        return _join_chunks(data, width, height, location)
    return _decode(data, data, width * height, location)


def _join_chunks(data: Element, width: int, height: int, location: SourceLocation) -> list[int]:
    """The gids of a layer of an infinite map, which Tiled stores as rectangular chunks."""
    gids = [0] * (width * height)
    outside: list[Cell] = []
    cells_left = (2 * MOST_CELLS_PER_SIDE) ** 2  # A limit on all the chunks together, which may overhang the map.
    for chunk in data.iterfind("chunk"):
        try:
            left, top, columns, rows = (int(chunk.attrib[name]) for name in ("x", "y", "width", "height"))
        except (KeyError, ValueError):
            raise validation_error(location, "A <chunk> has no proper place or size.", RESAVE_REMEDY) from None
        cells_left -= columns * rows
        if cells_left < 0 or min(columns, rows) < 1:
            raise validation_error(location, "The layer's chunks are far larger than the map.", RESAVE_REMEDY)
        for index, gid in enumerate(_decode(chunk, data, columns * rows, location)):
            x, y = left + index % columns, top + index // columns
            if 0 <= x < width and 0 <= y < height:
                gids[y * width + x] = gid
            elif gid:
                outside.append((x, y))
    if outside:
        raise validation_error(
            location.at_cells(outside),
            f"The map is infinite, and has tiles outside its declared {width}×{height}.",
            "In Map > Map Properties, untick Infinite: Tiled then fits the map to its tiles.",
        )
    return gids


def _decode(holder: Element, data: Element, count: int, location: SourceLocation) -> list[int]:
    """Decodes `count` gids from `holder`, which is a <chunk> or the <data> itself. `data` names the encoding."""
    encoding, text = data.get("encoding"), holder.text or ""
    try:
        if encoding is None:
            gids = [int(tile.get("gid", 0)) for tile in holder.iterfind("tile")]
        elif encoding == "csv":
            gids = list(map(int, text.strip().removesuffix(",").split(",")))
        elif encoding == "base64":
            raw = _inflate(base64.b64decode(text), data.get("compression", ""), GID_BYTES * count, location)
            gids = list(struct.unpack(f"<{len(raw) // GID_BYTES}I", raw))
        else:
            raise validation_error(
                location, f"The encoding {quoted(encoding)} is unknown.", "Set Tile Layer Format to CSV."
            )
        if gids and not 0 <= min(gids) <= max(gids) < 2**32:
            raise ValueError(encoding)
    except (ValueError, struct.error, zlib.error):
        raise validation_error(location, f"The layer's {encoding or 'XML'} data is damaged.", RESAVE_REMEDY) from None
    if len(gids) != count:
        raise validation_error(
            location, f"The layer has {len(gids):,} cells where the map has {count:,}.", RESAVE_REMEDY
        )
    return [gid & ~HEXAGONAL_TURN for gid in gids]


def _inflate(packed: bytes, compression: str, size: int, location: SourceLocation) -> bytes:
    """Decompresses a layer's data, and rejects it as soon as it grows past `size` bytes."""
    match compression:
        case "":
            return packed
        case "zlib" | "gzip":
            # Adding 32 accepts either header.
            raw = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, size + 1)
        case "zstd":
            try:
                raw = zstandard.ZstdDecompressor().stream_reader(packed).read(size + 1)
            except zstandard.ZstdError:
                raise ValueError(compression) from None
        case _:
            cause = f"The compression {quoted(compression)} is unknown."
            raise validation_error(location, cause, "Set Tile Layer Format to CSV.")
    if len(raw) > size:
        raise validation_error(
            location,
            f"The layer's data inflates past the limit of its map's {size // GID_BYTES:,} cells.",
            RESAVE_REMEDY,
        )
    return raw
