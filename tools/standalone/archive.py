"""Writes the zip that players download."""

import os
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import click

MOST_BYTES = 100_000_000


def write_zip(folder: Path, target: Path, most_bytes: int = MOST_BYTES) -> None:
    """Zips the folder, keeping executable bits and symbolic links. A macOS app's signature depends on its links."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = ZipInfo(name)
                link.external_attr = path.lstat().st_mode << 16  # A zip has the Unix file mode in the high 16 bits.
                archive.writestr(link, os.fspath(path.readlink()))
            else:
                archive.write(path, name)
    if (size := target.stat().st_size) > most_bytes:
        target.unlink()
        raise click.ClickException(f"The zip came to {size / 1e6:.1f} MB, and the limit is {most_bytes / 1e6:g} MB.")
