"""Lets the code that reads a pack see unsaved edits. A draft is the bytes that stand in for a file's own."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from os.path import abspath
from pathlib import Path

# The keys come from `abspath`, which removes ".." without asking the disk, as no method of `Path` does.
_drafts = ContextVar[Mapping[str, bytes] | None]("drafts", default=None)


@contextmanager
def in_place_of_files(drafts: Mapping[Path, bytes]) -> Iterator[None]:
    """Within the block, and on this thread only, these files are read from their drafts."""
    token = _drafts.set({**(_drafts.get() or {}), **{abspath(path): data for path, data in drafts.items()}})  # noqa: PTH100
    try:
        yield
    finally:
        _drafts.reset(token)


def bytes_for(path: Path) -> bytes | None:
    """Returns the file's draft, or None if it has none."""
    return drafts.get(abspath(path)) if (drafts := _drafts.get()) else None  # noqa: PTH100
