"""Writes the build's `licences` folder. Every bundled file is traced to its package, so no licence is missed."""

import shutil
from collections.abc import Iterable
from pathlib import Path

import click

from bomber.paint.fonts import Face
from tools.standalone import HERE, ROOT
from tools.standalone.owners import Owner, Owners, python_itself

OWN_FOLDERS = "bomber", "data", "maps", "packs", "tools"


def write_licences(bundled: Iterable[Path], folder: Path) -> None:
    owners, needed, faults = Owners(), {python_itself()}, []
    for path in {path.resolve() for path in bundled}:
        if owner := owners.of(path):
            needed.add(owner)
        elif not any(path.is_relative_to(ROOT.resolve() / own) for own in OWN_FOLDERS):
            faults.append(f"Nothing says where {path} comes from, so its licence is unknown.")
    needed = {owner for owner in needed if owner.name != "bomber"}
    faults += [f"{owner.name} would be bundled, and has no licence text." for owner in needed if not owner.texts]
    if faults:
        raise click.ClickException("\n".join(sorted(faults)))
    # The texts that the libraries leave out, mostly those of other people's code and data that they have built in.
    shutil.copytree(HERE / "texts/licences", folder)
    # Each of the game's fonts has its licence in a text file beside it.
    for face in Face:
        (folder / face.file.stem).mkdir()
        shutil.copy(face.file.with_suffix(".txt"), folder / face.file.stem / "LICENSE.txt")
    for owner in needed:
        _write(owner, folder / owner.name)


def _write(owner: Owner, folder: Path) -> None:
    for name, text in owner.texts:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text)
