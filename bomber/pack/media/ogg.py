"""Takes the sound out of an Ogg file that has several tracks, such as a song and its cover picture.

The decoder reads only a file with one track. An Ogg file is a series of pages, each marked with the number of its
track, so the pages of the Vorbis track, joined in order, are a whole file themselves.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

SIGNATURE = b"OggS"
HEADER_BYTES = 27  # A page header's last byte is its number of segments, whose sizes follow.
FLAGS_OFFSET = 5
TRACK_NUMBER_BYTES = slice(14, 18)
BEGINS_A_TRACK = 0x02  # One of a page's flags.
VORBIS_HEADER = b"\x01vorbis"


class _Page(NamedTuple):
    track: bytes
    is_first: bool
    start: int
    body_start: int
    end: int


def vorbis_track_of(data: bytes) -> bytes:
    """The first Vorbis track as a file of its own. Any file but an Ogg with several tracks is returned unchanged."""
    first_pages = list(takewhile(lambda page: page.is_first, _pages(data)))
    tracks = [page.track for page in first_pages if data.startswith(VORBIS_HEADER, page.body_start)]
    if len(first_pages) == 1 or not tracks:
        return data
    return b"".join(data[page.start : page.end] for page in _pages(data) if page.track == tracks[0])


def _pages(data: bytes) -> Iterator[_Page]:
    """The file's pages, up to its end or to where it is damaged."""
    start = 0
    while data.startswith(SIGNATURE, start) and len(header := data[start : start + HEADER_BYTES]) == HEADER_BYTES:
        body_start = start + HEADER_BYTES + header[-1]
        end = body_start + sum(data[start + HEADER_BYTES : body_start])
        yield _Page(header[TRACK_NUMBER_BYTES], bool(header[FLAGS_OFFSET] & BEGINS_A_TRACK), start, body_start, end)
        start = end
