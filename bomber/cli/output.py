"""The files that commands write."""

from collections.abc import Iterator
from contextlib import contextmanager
from os.path import realpath
from pathlib import Path

import click

from bomber.model.words import printable
from bomber.pack.bounds import pack_around
from bomber.pack.files import are_the_same
from bomber.saves.writing import try_writing, write_atomically
from bomber.workshop.check import Checked


def check_output(path: Path, checked: Checked) -> None:
    """For before any long work."""

    target = Path(realpath(path))
    with _blaming(path):
        if path.is_file() and (pack_around(target) or any(are_the_same(path, each) for each in checked.files_sought)):
            raise click.ClickException(printable(f"{path} is part of a pack. Choose another name, or remove it first."))
        if not _is_a_stream(path):
            try_writing(target)


def write_output(path: Path, data: bytes, checked: Checked) -> None:

    check_output(path, checked)
    with _blaming(path):
        if _is_a_stream(path):
            path.write_bytes(data)
        else:
            write_atomically(Path(realpath(path)), data)
    click.echo(printable(f"Wrote {path}"), err=True)


def _is_a_stream(path: Path) -> bool:
    """A device or a pipe, which can't be replaced."""
    return path.exists() and not path.is_file()


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.ClickException(printable(f"Could not write {path}: {error.strerror}.")) from None
