"""Holds the reading of someone else's pack within that pack."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from os.path import abspath, realpath
from pathlib import Path

_seal = ContextVar[tuple[Path, ...]]("seal", default=())


@contextmanager
def sealed_in(pack: Path, *lent: Path) -> Iterator[None]:
    """Within the block, `files.find` refuses all that lies outside the pack and the folders that it is lent."""
    token = _seal.set((pack, *lent))
    try:
        yield
    finally:
        _seal.reset(token)


def lies_in(path: Path, folder: Path) -> bool:
    """By its spelling alone, since merely looking at a network path sends a request."""
    whole = Path(abspath(path))  # noqa: PTH100
    return whole.is_relative_to(abspath(folder)) or whole.is_relative_to(realpath(folder))  # noqa: PTH100


def really_lies_in(path: Path, folder: Path) -> bool:
    """By its spelling, and wherever its links lead."""
    return lies_in(path, folder) and lies_in(Path(realpath(path)), folder)


def is_on_a_network(name: str) -> bool:
    return bool(re.match(r"[/\\]([/\\]|\?\?[/\\])", name))


def may_be_read(path: Path) -> bool:
    if not (seal := _seal.get()):
        return True
    pack, *lent = seal
    return really_lies_in(path, pack) or any(lies_in(path, folder) for folder in lent)
