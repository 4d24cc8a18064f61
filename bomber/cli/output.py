"""Writes the files that commands are asked for, and never over a pack's own."""

from collections.abc import Iterator
from contextlib import contextmanager
from os.path import realpath
from pathlib import Path

import click

from bomber.model.words import printable
from bomber.pack.opening import OpenPack
from bomber.pack.paths import are_the_same, pack_around
from bomber.saves.writing import check_writable, write_atomically


def check_output(path: Path, opened: OpenPack) -> None:
    """Makes sure that the file can be written and is no part of a pack. Call it before any long work."""
    target = Path(realpath(path))
    with _reporting_write_errors(path):
        if path.is_file() and (
            pack_around(target) or any(are_the_same(path, file) for file in opened.files.files_looked_for)
        ):
            raise click.ClickException(printable(f"{path} is part of a pack. Choose another name, or remove it first."))
        if not _is_a_stream(path):
            check_writable(target)


def write_output(path: Path, data: bytes, opened: OpenPack) -> None:
    check_output(path, opened)
    with _reporting_write_errors(path):
        if _is_a_stream(path):
            path.write_bytes(data)
        else:
            write_atomically(Path(realpath(path)), data)
    click.echo(printable(f"Wrote {path}"), err=True)


def _is_a_stream(path: Path) -> bool:
    """Whether the path is a device or a pipe, which can be written to but not replaced."""
    return path.exists() and not path.is_file()


@contextmanager
def _reporting_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.ClickException(printable(f"Could not write {path}: {error.strerror}.")) from None
